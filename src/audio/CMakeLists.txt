kaze_sources(kaze)
target_link_libraries(kaze PRIVATE PkgConfig::OPENAL)

file(GLOB cues CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cues/*.ogg)
kaze_embed(kaze kz_cue_files ${cues})
