/* What a benchmark scene is given, and what it provides. docs/performance.md defines the scenes. */
#pragma once

#include <kaze/kaze.h>

typedef struct Stage {
    int count;         /* How many things to hold. */
    const char *model; /* NULL unless the scene needs one. */
    bool plain;        /* The peers' shading. */
    KzWorld *world;    /* It starts empty. */
    KzCanvas *canvas;
    KzTextureId texture; /* The scene's own. */
    void *items;         /* `count` of the scene's own, zeroed. */
    int joints;          /* A scene that is measured by the joint sets how many it poses. */
    bool is_over;        /* The last frame is being drawn again, for a screenshot. */
    KzModelData *data;   /* The scene's to load. It is freed after `clear`. */
} Stage;

/* Any callback but `frame` may be NULL. */
typedef struct BenchScene {
    const char *name;
    int count; /* Unless --count gives another. */
    size_t item_size;
    bool needs_model, draws;
    bool (*fill)(Stage *stage, KzError *err);
    void (*frame)(Stage *stage, int frame); /* This alone is timed. */
    void (*tidy)(Stage *stage);             /* After each frame. */
    void (*clear)(Stage *stage);            /* At the end, even if `fill` failed. */
} BenchScene;

extern const BenchScene city_scene, crowd_scene, load_scene, pose_scene, sprites_scene;

/* The scenes' only source of randomness, shared with the peers. */
static inline uint32_t scene_hash(uint32_t x)
{
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

/* From 0 up to 1. */
static inline float scene_unit(uint32_t x)
{
    return (float)(scene_hash(x) >> 8) / (1 << 24);
}

/* A model's first clip. An avatar comes with none, and walks. */
static inline int scene_clip(const KzModelData *model)
{
    return kz_model_data_facts(model).clips ? 0 : KZ_MOTION_WALK;
}

static inline bool scene_light(const Stage *stage, vec3s sun, KzError *err)
{
    KzLook look = {.sun.direction = sun,
                   .sky = {KZ_SKY_COLOR, .horizon = kz_rgb(0x66bfff)},
                   .plain = stage->plain};
    return kz_world_set_look(stage->world, &look, err);
}
