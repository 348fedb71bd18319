# The target cannot be called kaze, as the library is.
kaze_program(kaze-tool)
kaze_sources(kaze-tool)
pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)
target_include_directories(kaze-tool PRIVATE .)
target_link_libraries(kaze-tool PRIVATE PkgConfig::JANSSON PkgConfig::ASSIMP)
set_target_properties(kaze-tool PROPERTIES OUTPUT_NAME kaze)
