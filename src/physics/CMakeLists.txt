kaze_sources(kaze-base)
target_link_libraries(kaze-base PRIVATE PkgConfig::BULLET)
