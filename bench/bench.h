/* What a benchmark scene is given, and what it provides. docs/performance.md defines the scenes. */
#pragma once

#include <kaze/kaze.h>

typedef struct BenchOptions {
    int count;  /* 0 is the scene's own. */
    bool plain; /* The peers' shading. */
} BenchOptions;

typedef struct BenchScene {
    const char *name;
    /* Fills an empty world. */
    bool (*create)(KzWorld *world, const BenchOptions *options, KzError *err);
    void (*draw)(KzWorld *world, int frame);
} BenchScene;

extern const BenchScene city_scene;

/* The scenes' only source of randomness, shared with the peers. */
static inline uint32_t scene_hash(uint32_t x)
{
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}
