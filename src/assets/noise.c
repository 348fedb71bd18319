#include "assets/texture.h"

#include "core/memory.h"

#include <kaze/random.h>

#include <limits.h>

enum { SIDE = 256, PERIOD = 16, ROUGH_OCTAVES = 3, LATTICE = PERIOD << (ROUGH_OCTAVES - 1) };

/* Adds gradient noise that repeats `period` times, to one channel. */
static void add_octave(float *channel, int period, float strength, KzRandom *random)
{
    vec2s slopes[LATTICE][LATTICE];
    for (int i = 0; i < period * period; i++)
        for (int axis = 0; axis < 2; axis++)
            slopes[i / period][i % period].raw[axis] = kz_random_range(random, -strength, strength);
    int span = SIDE / period;
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        int x = (int)(i % SIDE), y = (int)(i / SIDE);
        vec2s within = kz_vec2((x % span + 0.5f) / span, (y % span + 0.5f) / span);
        float corners[4];
        for (int k = 0; k < 4; k++) {
            int right = k % 2, down = k / 2;
            corners[k] =
                glms_vec2_dot(slopes[(y / span + down) % period][(x / span + right) % period],
                              kz_vec2(within.x - right, within.y - down));
        }
        float across = glm_smooth(within.x);
        channel[4 * i] += glm_lerp(glm_lerp(corners[0], corners[1], across),
                                   glm_lerp(corners[2], corners[3], across), glm_smooth(within.y));
    }
}

KzTextureId kz_texture_create_noise(KzAssets *assets)
{
    const char *key = "(noise)";
    KzHandle handle = kz_asset_share(assets, &kz_texture_kind, key);
    if (handle.generation) return KZ_ID(KzTextureId, handle);
    float *texels = kz_alloc((size_t)SIDE * SIDE, 4 * sizeof *texels);
    KzRandom random = kz_random_seed(0);
    for (int channel = 0; channel < 4; channel++)
        for (int octave = 0; octave < (channel < 2 ? ROUGH_OCTAVES : 1); octave++)
            add_octave(texels + channel, PERIOD << octave, 1.9f / (float)(1 << octave), &random);
    KzGfxTextureDesc storage = {KZ_GFX_RGBA16F, .width = SIDE, .height = SIDE, .levels = INT_MAX,
                                .pixels = texels};
    handle = kz_asset_add(assets, &kz_texture_kind, key,
                          kz_gfx_texture_create(kz_assets_gfx(assets), &storage));
    free(texels);
    return KZ_ID(KzTextureId, handle);
}
