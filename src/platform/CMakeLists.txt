target_sources(kaze PRIVATE keys.c sdl2.c)
target_link_libraries(kaze PRIVATE PkgConfig::SDL2)
