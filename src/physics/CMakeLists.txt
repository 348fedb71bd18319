target_sources(kaze-base PRIVATE
    body.c bullet_query.cpp bullet_shape.cpp bullet_world.cpp controller.c events.c query.c
    shape.c slide.c world.c)
target_link_libraries(kaze-base PRIVATE PkgConfig::BULLET)
