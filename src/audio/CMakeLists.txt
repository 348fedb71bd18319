kaze_sources(kaze)
target_link_libraries(kaze PRIVATE PkgConfig::OPENAL)

file(GLOB cues CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cues/*.ogg)
kaze_embed(kaze kz_cue_files ${cues})
file(GLOB stock CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} stock/*.ogg)
kaze_embed(kaze kz_stock_sounds ${stock})
