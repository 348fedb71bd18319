kaze_sources(kaze)
target_link_libraries(kaze PRIVATE PkgConfig::JANSSON)
