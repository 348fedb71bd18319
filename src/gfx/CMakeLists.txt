target_sources(kaze PRIVATE buffer.c device.c draw.c program.c sampler.c target.c texture.c)
target_link_libraries(kaze PRIVATE PkgConfig::EPOXY)
