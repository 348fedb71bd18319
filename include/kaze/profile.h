/* Where a frame's time and the assets' memory go. F3 shows these, and --trace saves them. */
#pragma once

#include <kaze/assets.h>

/* Each moment of a frame belongs to one of these. */
typedef enum KzPhase {
    KZ_PHASE_INPUT,
    KZ_PHASE_LOADING,    /* Reloads, and putting what was read in the background on the GPU. */
    KZ_PHASE_SIMULATION, /* `control`, `tick` and `hash`. */
    KZ_PHASE_UPDATE,
    KZ_PHASE_SOUND,
    KZ_PHASE_POSES, /* Of characters, with their springs. */
    KZ_PHASE_CULLING,
    KZ_PHASE_SHADOWS,
    KZ_PHASE_SCENE,   /* The rest of kz_world_draw. */
    KZ_PHASE_CANVAS,  /* The rest of `draw`. */
    KZ_PHASE_PRESENT, /* Waiting for the GPU and the display. */
    KZ_PHASE_COUNT,
} KzPhase;

const char *kz_phase_name(KzPhase phase);

/* One frame, over all the worlds that it drew. */
typedef struct KzProfile {
    float milliseconds[KZ_PHASE_COUNT]; /* By the clock, on the app's thread. */
    int objects, culled_objects;
    int64_t triangles; /* That the camera sees. */
} KzProfile;

/* A file's assets, or all of one kind that were made in code. */
typedef struct KzAssetMemory {
    const char *kind;
    const char *name; /* NULL if it was made in code. It lasts as long as the asset. */
    size_t bytes;     /* On the CPU and the GPU. */
} KzAssetMemory;

/* Lists the largest, at most `capacity` of them, and returns how many it wrote. `total`, which may
 * be NULL, gets the bytes of all. A model's meshes and the images inside it count as its own. */
int kz_assets_memory(const KzAssets *assets, KzAssetMemory *largest, int capacity, size_t *total);
