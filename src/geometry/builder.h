/* The builder's state, shared by the files that add shapes to it. */
#pragma once

#include <kaze/builder.h>

#include "core/array.h"

/* What a push saves. */
typedef struct KzBuilderState {
    vec3s axes[3], origin; /* The transform. */
    vec3s normal_axes[3];  /* Its inverse transpose, up to a positive factor. */
    bool mirrored;
    uint8_t color[4];
    vec2s uv2;
    float from, to; /* The range. `to` may be infinite. */
} KzBuilderState;

/* Consecutive indices that share a range. */
typedef struct KzBuilderRun {
    uint32_t first, count;
    float from, to;
} KzBuilderRun;

struct KzBuilder {
    KzBuilderState stack[KZ_BUILDER_MAX_DEPTH + 1];
    int depth;
    KzError error; /* The first fault. */
    KZ_ARRAY(vec3s) positions, normals;
    KZ_ARRAY(vec2s) uvs, uvs2;
    KZ_ARRAY(uint8_t) colors;
    KZ_ARRAY(uint32_t) indices, level_indices;
    KZ_ARRAY(KzBuilderRun) runs;
};

/* Records `cause` as the builder's fault unless `ok`. Returns whether it may still add shapes. */
static inline bool kz_builder_check(KzBuilder *builder, bool ok, const char *cause)
{
    if (builder->error.code != KZ_OK) return false;
    if (!ok) kz_error_set(&builder->error, KZ_ERROR_ARGUMENT, NULL, "mesh builder: %s", cause);
    return ok;
}
