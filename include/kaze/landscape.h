/* A terrain as it is drawn: in patches that are as coarse as the eye allows, all in one draw call.
 * docs/terrain.md is the guide. */
#pragma once

#include <kaze/terrain.h>
#include <kaze/world.h>

typedef struct KzLandscape KzLandscape;

typedef struct KzGroundLook {
    KzColor color; /* Zero goes by height and slope: meadow, rock and snow. */
    bool water;    /* It ripples, and grows darker away from its shore. */
} KzGroundLook;

typedef struct KzLandscapeDesc {
    const KzTerrain *terrain; /* Required. Nothing is kept of it. */
    KzGroundLook looks[KZ_TERRAIN_MAX_TYPES];
    const char *shader;                          /* A file with a game's own surface(); or NULL. */
    KzTextureMap textures[KZ_MATERIAL_TEXTURES]; /* For that shader. */
    float tolerance; /* Pixels by which the ground may stray from its finest mesh. 0 means 1.5. */
} KzLandscapeDesc;

/* The caller destroys it before the world. On failure returns NULL. */
KzLandscape *kz_landscape_create(KzWorld *world, const KzLandscapeDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_landscape_destroy(KzLandscape *landscape);
