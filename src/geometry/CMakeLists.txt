target_sources(kaze-base PRIVATE builder.c faces.c surfaces.c)
