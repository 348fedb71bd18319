/* The sun's shadow: cascades around the camera, then one layer fitted to the sharp casters. */
#pragma once

#include "render/draw_list.h"

/* All that the shadows of a cascade's still casters depend on. */
typedef struct KzCascadeKey {
    float numbers[16];
    uint64_t world, still_edits, caster_edits;
} KzCascadeKey;

/* The still casters are drawn into a layer that is kept until its key changes. Each frame starts
 * from a copy of that, and adds the rest. */
typedef struct KzShadowLayer {
    KzGfxTarget *target, *kept;
    KzCascadeKey key;
    KzIndexList restless; /* Casters that keep their place, but not their shape. */
    KzBoxBlocks restless_boxes;
    KzDrawList still, moving;
    bool is_stale;   /* `still` is new in this frame. */
    bool has_moving; /* `target` holds more than `kept` does. */
} KzShadowLayer;

/* The zero value has no storage yet. */
typedef struct KzShadowMap {
    KzGfxTexture *texture, *kept;
    KzShadowLayer layers[KZ_MAX_CASCADES + 1];
} KzShadowMap;

/* cascades.c */

/* Fills the shadows' part of a frame whose camera and sun are set. */
void kz_shadows_plan(const KzWorld *world, KzFrameUniforms *frame);

/* The rows that take a point to a layer's clip space. */
KzPassArguments kz_shadow_rows(const KzFrameUniforms *frame, int layer);

/* Around all that can shade a cascade. */
KzFrustum kz_cascade_frustum(const KzFrameUniforms *frame, int layer);

/* The width of one, in metres. */
float kz_cascade_texel(const KzFrameUniforms *frame, int layer);

/* Around all whose shadow can fall in the camera's view. */
KzFrustum kz_cascade_shading_view(const KzWorld *world, const KzFrameUniforms *frame, int layer);

/* How a cascade picks its casters and their levels. This too changes only in steps. */
KzListDesc kz_cascade_list_desc(const KzWorld *world, const KzFrameUniforms *frame, int layer);

/* shadows.c, in this order */

void kz_shadows_begin(const KzWorld *world, const KzFrameUniforms *frame);

/* Finds one layer's casters. Each layer may be given to a thread of its own. */
void kz_shadows_list(const KzWorld *world, const KzFrameUniforms *frame, int layer);

/* Draws the layers that have changed, and binds them all. The frame's uniforms must be bound. */
void kz_shadows_draw(const KzWorld *world, const KzFrameUniforms *frame);

void kz_shadow_map_free(KzShadowMap *map, KzGfx *gfx);
