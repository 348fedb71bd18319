/* A world's sky, baked into a cube whose smaller levels are its blurred reflections. */
#pragma once

#include "render/renderer.h"

#include <kaze/look.h>

/* The zero value is empty. */
typedef struct KzSkyMap {
    /* What to bake. */
    KzSkyKind kind;
    KzTextureId images[6];
    KzPassArguments paint; /* For shaders/sky_paint.glsl, less the face. */

    /* The result. */
    KzGfxTexture *cube; /* NULL while it needs baking. */
    const KzBudget *budget;
    float rough_level;               /* The first level that is blurred for a roughness. */
    vec3s ambient[KZ_AMBIENT_TERMS]; /* As kz_ambient in shaders/sky.glsl reads them. */
} KzSkyMap;

/* Takes a look with its defaults written out. On failure the sky stays as it was. */
bool kz_sky_set(KzSkyMap *sky, KzAssets *assets, const KzLook *look, KzError *err);

/* Bakes it, if the sky or the quality has changed. */
void kz_sky_bake(KzSkyMap *sky, KzAssets *assets, KzRenderer *renderer);

void kz_sky_free(KzSkyMap *sky, KzAssets *assets);
