target_sources(kaze-base PRIVATE
    affine.c arena.c array.c camera.c color.c embedded.c error.c file.c hash.c log.c math.c memory.c
    mounts.c path.c pool.c random.c reader.c sort.c text.c version.c)
