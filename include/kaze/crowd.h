/* Many copies of one model: a forest, a fence, an army. Each is drawn whole, then simplified, then
 * as an impostor, wherever the change cannot be seen. docs/crowds.md is the guide. */
#pragma once

#include <kaze/model.h>
#include <kaze/world.h>

enum { KZ_CROWD_MAX_CLIPS = 16 };

typedef struct KzCrowd KzCrowd;

/* A call given a stale id warns, and does nothing. */
typedef struct KzCopyId {
    uint32_t index, generation;
} KzCopyId;

typedef struct KzCrowdDesc {
    const char *path;       /* Any model's file; or */
    const KzMeshData *mesh; /* a mesh, which keeps still. */
    KzMaterialId material;  /* Its settings are copied, and replace those of every part. */
    /* The model's own, or stock motions, that copies may play. */
    const char *clips[KZ_CROWD_MAX_CLIPS];
    /* Pixels across, below which a copy is an impostor: a power of two from 8 to 128. 0 means 64,
     * or 32 with clips. */
    int impostor_size;
    bool no_impostor; /* Below that size it fades away instead, as grass may. */
    bool no_shadow;
} KzCrowdDesc;

typedef struct KzCopy {
    KzTransform transform;
    KzColor tint; /* Zero is white. Its alpha is ignored. */
    vec2s data;   /* Reaches a game's shader as kz_data. */
    int clip;     /* In the desc's `clips`. */
    float phase;  /* From 0, its start, to 1, its end. Past those it loops. */
    bool hidden;
    bool minor; /* As in KzObjectDesc. Only kz_copy_create reads it. */
} KzCopy;

/* Keeps no pointer from `desc`. The caller destroys it before the world. On failure returns NULL.
 */
KzCrowd *kz_crowd_create(KzWorld *world, const KzCrowdDesc *desc, KzError *err);

/* Also removes its copies. NULL is ignored. */
void kz_crowd_destroy(KzCrowd *crowd);

/* A copy that is never set again costs the least. On failure returns a zero id. */
KzCopyId kz_copy_create(KzCrowd *crowd, const KzCopy *copy, KzError *err);
void kz_copy_set(KzCrowd *crowd, KzCopyId id, const KzCopy *copy);
void kz_copy_destroy(KzCrowd *crowd, KzCopyId id);
