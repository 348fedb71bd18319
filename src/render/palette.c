/* Room for joint matrices and morph weights. shaders/vertex.glsl describes the layout. */
#include "render/world.h"

#include <string.h>

static uint32_t weights_offset(KzPalette palette)
{
    return 1 + 3 * palette.joint_count;
}

static uint32_t texel_count(KzPalette palette)
{
    return weights_offset(palette) + (palette.weight_count + 1) / 2;
}

/* Palettes come in few sizes, one for each skin, so only an exact fit is reused. */
static uint32_t reserve(KzPalettes *palettes, uint32_t count)
{
    for (uint32_t i = 0; i < palettes->vacant.count; i++) {
        KzSpan span = palettes->vacant.items[i];
        if (span.count != count) continue;
        palettes->vacant.items[i] = palettes->vacant.items[--palettes->vacant.count];
        return span.first;
    }
    uint32_t first = palettes->texels.count;
    KZ_RESIZE(palettes->texels, first + count);
    return first;
}

KzPalette kz_palette_create(KzWorld *world, uint32_t joint_count, uint32_t weight_count)
{
    KzPalette palette = {0, joint_count, weight_count};
    palette.first = reserve(&world->palettes, texel_count(palette));
    vec4s *texels = world->palettes.texels.items + palette.first;
    memset(texels, 0, texel_count(palette) * sizeof *texels);
    world->palettes.have_changed = true;
    texels[0].x = (float)weights_offset(palette);
    return palette;
}

void kz_palette_destroy(KzWorld *world, KzPalette palette)
{
    *KZ_PUSH(world->palettes.vacant) = (KzSpan){palette.first, texel_count(palette)};
}

void kz_palettes_touch(KzWorld *world)
{
    world->palettes.have_changed = true;
}

float *kz_palette_joints(KzWorld *world, KzPalette palette)
{
    return (float *)(world->palettes.texels.items + palette.first + 1);
}

void kz_palette_set_weights(KzWorld *world, KzPalette palette, const float *weights)
{
    vec4s *texels = world->palettes.texels.items + palette.first;
    vec2s *pairs = (vec2s *)(texels + weights_offset(palette));
    uint32_t count = 0;
    for (uint32_t i = 0; i < palette.weight_count; i++)
        if (weights[i] != 0) pairs[count++] = kz_vec2((float)i, weights[i]);
    texels[0].y = (float)count;
}

void kz_palette_set_picture(KzWorld *world, KzPalette palette, int picture)
{
    world->palettes.texels.items[palette.first].z = (float)picture;
    world->palettes.have_changed = true;
}
