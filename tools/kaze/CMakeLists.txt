# The target cannot be called kaze, as the library is.
kaze_program(kaze-tool)
kaze_sources(kaze-tool)
target_link_libraries(kaze-tool PRIVATE PkgConfig::JANSSON)
set_target_properties(kaze-tool PROPERTIES OUTPUT_NAME kaze)
