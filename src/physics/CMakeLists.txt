kaze_sources(kaze-base)
target_link_libraries(kaze-base PRIVATE PkgConfig::BULLET box2d::box2d)
