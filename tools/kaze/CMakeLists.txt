# The target cannot be called kaze, as the library is.
kaze_program(kaze-tool arguments.c inspect.c main.c orbit.c output.c pose.c stage.c view.c)
target_link_libraries(kaze-tool PRIVATE PkgConfig::JANSSON)
set_target_properties(kaze-tool PROPERTIES OUTPUT_NAME kaze)
