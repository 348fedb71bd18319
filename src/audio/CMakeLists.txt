kaze_sources(kaze)
set_source_files_properties(speaker.c TARGET_DIRECTORY kaze PROPERTIES
    COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(kaze PRIVATE PkgConfig::OPENAL)

file(GLOB cues CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cues/*.ogg)
kaze_embed(kaze kz_cue_files ${cues})
