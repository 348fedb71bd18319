/* The inside of a world. */
#pragma once

#include "core/lease.h"
#include "render/batch.h"
#include "render/deform.h"
#include "render/overlays.h"
#include "render/renderer.h"
#include "render/sky.h"
#include "render/table.h"

#include <kaze/look.h>

/* A draw list's sort key holds an object's slot in this many bits. */
enum { KZ_OBJECT_SLOT_BITS = 24 };

typedef struct KzObject {
    KzInstance instance;
    KzBox bounds; /* World space. */
    uint32_t batch;
    uint8_t shadow; /* A KzShadow. */
    bool hidden, minor;
} KzObject;

typedef struct KzSpan {
    uint32_t first, count;
} KzSpan;

/* The texels of every palette, as the vertex shader reads them. */
typedef struct KzPalettes {
    KZ_ARRAY(vec4s) texels;
    KZ_ARRAY(KzSpan) vacant;
    KzTable table;
    bool have_changed; /* Since the table was written. */
} KzPalettes;

/* Something that is told of each frame before it is drawn. */
typedef struct KzWatcher {
    void (*watch)(void *state, const KzFrameUniforms *frame);
    void *state;
} KzWatcher;

/* Mirrors the attributes of shaders/lines.glsl. */
typedef struct KzDebugLine {
    vec3s from, to;
    uint8_t color[4];
} KzDebugLine;

/* What a world's batches come to, in this frame. */
typedef struct KzSurvey {
    bool can_hide;         /* Some could serve as occluders. */
    float overreach;       /* Metres, at most, that anything is drawn outside its bounds. */
    uint64_t caster_edits; /* Changes when a material's shadow may have. */
} KzSurvey;

struct KzWorld {
    uint64_t serial; /* No other world of its app has had it. */
    KzAssets *assets;
    KzHandle renderer_handle;
    KzRenderer *renderer;
    KzMachine *machine;
    KzMaterialId default_material;

    KzPool objects;
    KzBatches batches;
    KzSpatial spatial;
    KzIndexList sharp_casters; /* The objects with KZ_SHADOW_SHARP. */
    KzPalettes palettes;
    KzPool lights; /* Of KzLightDesc, with the defaults written out. */
    KzLook look;   /* Likewise, and with no paths. */
    KzSkyMap sky;
    KZ_ARRAY(KzDebugLine) lines;
    KzOverlays overlays;
    KzWorldGuest *characters;
    KZ_ARRAY(KzWatcher) watchers;
    struct KzEffects *effects; /* Particles and trails. NULL until there are any. */
    uint64_t still_edits; /* How often a caster that shadows may have kept has left the tree. */
    KzSurvey survey;
    bool no_occlusion_culling;
    KzWorldStats stats;
    KzLease lease;
};

static inline KzObject *kz_object_at(const KzWorld *world, uint32_t slot)
{
    return (KzObject *)(void *)world->objects.items + slot;
}

/* A list's objects lie all over memory, so a loop sends for each this many turns ahead. */
enum { KZ_OBJECTS_AHEAD = 12 };

static inline void kz_object_prefetch(const KzWorld *world, uint32_t slot)
{
    __builtin_prefetch(kz_object_at(world, slot));
    __builtin_prefetch(&kz_object_at(world, slot)->hidden);
}

static inline const KzObject *kz_object_in_turn(const KzWorld *world, const KzIndexList *list,
                                                uint32_t turn)
{
    if (turn + KZ_OBJECTS_AHEAD < list->count)
        kz_object_prefetch(world, list->items[turn + KZ_OBJECTS_AHEAD]);
    return kz_object_at(world, list->items[turn]);
}

static inline bool kz_object_is_shown(const KzObject *object, const KzListDesc *desc)
{
    return !object->hidden && !(object->minor && desc->no_minor);
}

/* The level to draw, or KZ_NO_ITEM if there is nothing at this distance. */
uint32_t kz_pick_level(const KzMesh *mesh, const KzObject *object, const KzListDesc *desc);

/* The indices of one of a run's levels. An impostor has six vertices and no mesh. */
KzMeshLevel kz_batch_level(const KzBatch *batch, uint32_t level);

static inline bool kz_object_casts(const KzObject *object, const KzBatch *batch,
                                   const KzListDesc *desc)
{
    return desc->casters >> object->shadow & 1 && batch->material->casts_shadow &&
           glms_vec3_distance2(object->bounds.min, object->bounds.max) >=
               desc->least_size * desc->least_size;
}

/* Whether it has dissolved wholly, into its impostor or into nothing. */
bool kz_object_is_far(const KzObject *object, const KzMaterial *material, const KzListDesc *desc);

void kz_world_survey(KzWorld *world);

/* Builds the renderer's list for the camera, once the world is surveyed. On any thread. */
void kz_sight_list(const KzWorld *world, const KzFrameUniforms *frame);

void kz_world_unwatch(KzWorld *world, const void *state);

/* Gives shaders the frame, and the palettes. */
void kz_world_upload_frame(KzWorld *world, const KzFrameUniforms *frame);

/* Fills the look's part of a frame. The sky must be baked, unless the look is plain. */
void kz_look_set_uniforms(const KzWorld *world, KzFrameUniforms *frame);

/* Draws and forgets the world's debug lines, in the current pass. */
void kz_debug_flush(KzWorld *world, bool linear_target);
