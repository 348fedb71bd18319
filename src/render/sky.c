/* Gathers what a sky is made from, and notices when that changes. */
#include "render/sky.h"

static vec4s linear(KzColor color, float gain, float w)
{
    return glms_vec4(glms_vec3_scale(kz_color_to_linear(color), gain), w);
}

static KzPassArguments paint_arguments(const KzLook *look)
{
    const KzSky *sky = &look->sky;
    vec3s sun = look->sun.direction;
    if (sky->kind == KZ_SKY_COLOR) return (KzPassArguments){{{{0}}, linear(sky->horizon, 1, 0)}};
    return (KzPassArguments){{
        {{0, glm_clamp_zo(sky->clouds)}},
        linear(sky->zenith, 1, sun.x),
        linear(sky->middle, 1, sun.y),
        linear(sky->horizon, 1, sun.z),
        linear(sky->ground, 1, 0),
        linear(sky->glow, 2, 0),
        linear(sky->cloud_lit, 1, 0),
        linear(sky->cloud_shade, 1, 0),
    }};
}

static bool load_images(KzSkyMap *sky, KzAssets *assets, const KzSky *desc, KzError *err)
{
    for (int i = 0; i < (desc->kind == KZ_SKY_CUBE ? 6 : 1); i++) {
        if (!desc->paths[i])
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzSky.paths[%d] is missing", i);
        KzTextureDesc texture = {.path = desc->paths[i], .no_mipmaps = true};
        sky->images[i] = kz_texture_create(assets, &texture, err);
        if (!sky->images[i].generation) return false;
        vec2s size = kz_texture_size(assets, sky->images[i]);
        if (desc->kind == KZ_SKY_CUBE && size.x != size.y)
            return kz_error_set(err, KZ_ERROR_FORMAT, desc->paths[i],
                                "a face of the sky must be square, not %.0f x %.0f", size.x,
                                size.y);
    }
    return true;
}

static bool same_source(const KzSkyMap *a, const KzSkyMap *b)
{
    bool same = a->kind == b->kind;
    for (int i = 0; i < KZ_COUNT(a->images); i++)
        same = same && KZ_SAME_ID(a->images[i], b->images[i]);
    for (int i = 0; i < KZ_PASS_ARGUMENTS; i++)
        same = same && glms_vec4_eqv(a->paint.values[i], b->paint.values[i]);
    return same;
}

/* It is baked again when it is next drawn. */
static bool follow_images(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path, (void)err;
    KzSkyMap *sky = subject;
    kz_gfx_texture_destroy(kz_assets_gfx(assets), sky->cube);
    sky->cube = NULL;
    return true;
}

bool kz_sky_set(KzSkyMap *sky, KzAssets *assets, const KzLook *look, KzError *err)
{
    KzSkyMap next = {.kind = look->sky.kind};
    bool ok = true;
    switch (next.kind) {
    case KZ_SKY_PROCEDURAL:
    case KZ_SKY_COLOR: next.paint = paint_arguments(look); break;
    case KZ_SKY_PANORAMA:
    case KZ_SKY_CUBE: ok = load_images(&next, assets, &look->sky, err); break;
    default: ok = kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzSky.kind is unknown");
    }
    if (ok && !same_source(sky, &next)) {
        kz_sky_free(sky, assets);
        *sky = next;
        for (int i = 0; i < KZ_COUNT(sky->images) && sky->images[i].generation; i++)
            kz_watch_file(assets, look->sky.paths[i], follow_images, sky);
    } else {
        kz_sky_free(&next, assets);
    }
    return ok;
}

void kz_sky_free(KzSkyMap *sky, KzAssets *assets)
{
    for (int i = 0; i < KZ_COUNT(sky->images); i++) kz_texture_release(assets, sky->images[i]);
    kz_gfx_texture_destroy(kz_assets_gfx(assets), sky->cube);
    kz_watch_forget(assets, sky);
    *sky = (KzSkyMap){0};
}
