/* The sun's shadow: cascades around the camera, then one layer fitted to the sharp casters. */
#pragma once

#include "render/uniforms.h"

#include <kaze/world.h>

/* The zero value has no storage yet. */
typedef struct KzShadowMap {
    KzGfxTexture *texture;
    KzGfxTarget *layers[KZ_MAX_CASCADES + 1];
} KzShadowMap;

/* Fills the shadows' part of a frame whose camera and sun are set. */
void kz_shadows_plan(const KzWorld *world, KzFrameUniforms *frame);

/* Draws the layers as planned, and binds them. The frame's uniforms must be bound. */
void kz_shadows_draw(const KzWorld *world, const KzFrameUniforms *frame);

void kz_shadow_map_free(KzShadowMap *map, KzGfx *gfx);
