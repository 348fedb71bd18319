/* A look's defaults, and its form as uniforms. */
#include "render/world.h"

#include <string.h>

static void resolve_sun(KzSun *sun)
{
    if (glms_vec3_eq(sun->direction, 0)) sun->direction = kz_vec3(0.45f, 0.75f, 0.5f);
    sun->direction = glms_vec3_normalize(sun->direction);
    sun->color = kz_color_or(sun->color, kz_rgb(0xfff4e2));
    sun->intensity = sun->off ? 0 : kz_or(sun->intensity, 1);
    sun->hardness = glm_clamp_zo(sun->hardness);
    if (!(sun->shadow_distance > 0)) sun->shadow_distance = 150;
}

static void resolve_sky(KzSky *sky)
{
    sky->intensity = kz_or(sky->intensity, 1);
    sky->zenith = kz_color_or(sky->zenith, kz_rgb(0x4a7fd0));
    sky->middle = kz_color_or(sky->middle, kz_rgb(0x8ab6ea));
    sky->horizon = kz_color_or(sky->horizon, kz_rgb(0xcfdfee));
    sky->ground = kz_color_or(sky->ground, kz_rgb(0x8c867c));
    sky->glow = kz_color_or(sky->glow, kz_rgb(0xb4b0a8));
    sky->cloud_lit = kz_color_or(sky->cloud_lit, kz_rgb(0xffffff));
    sky->cloud_shade = kz_color_or(sky->cloud_shade, kz_rgb(0xa9b8d4));
}

static void resolve_finish(KzFinish *finish)
{
    finish->bloom = finish->no_bloom ? 0 : kz_or(finish->bloom, 0.2f);
    finish->occlusion = finish->no_occlusion ? 0 : kz_or(finish->occlusion, 1);
    finish->ink_color = kz_color_or(finish->ink_color, kz_rgb(0x9586a2));
}

bool kz_world_set_look(KzWorld *world, const KzLook *look, KzError *err)
{
    look = KZ_OR_EMPTY(KzLook, look);
    KzLook resolved = *look;
    resolve_sun(&resolved.sun);
    resolve_sky(&resolved.sky);
    resolve_finish(&resolved.finish);
    resolved.ambient.intensity = kz_or(look->ambient.intensity, 1);
    resolved.haze.color = kz_color_or(look->haze.color, resolved.sky.horizon);
    if (!kz_sky_set(&world->sky, world->assets, &resolved, err)) return false;
    memset(resolved.sky.paths, 0, sizeof resolved.sky.paths);
    world->look = resolved;
    return true;
}

static bool is_set(KzColor color)
{
    return color.r != 0 || color.g != 0 || color.b != 0 || color.a != 0;
}

static vec3s sky_ambient_term(const KzWorld *world, int term)
{
    const KzSky *sky = &world->look.sky;
    vec3s light = glms_vec3_scale(world->sky.ambient[term], sky->intensity);
    if (sky->kind == KZ_SKY_PANORAMA || sky->kind == KZ_SKY_CUBE) return light;
    /* A painted sky is bluer and brighter beside its sun than a real one, so its light is eased. */
    float grey = glms_vec3_dot(light, kz_vec3(0.2126f, 0.7152f, 0.0722f));
    return glms_vec3_scale(glms_vec3_lerp(light, glms_vec3_broadcast(grey), 0.5f), 0.8f);
}

static void set_ambient(const KzWorld *world, KzFrameUniforms *frame)
{
    const KzAmbient *ambient = &world->look.ambient;
    vec3s terms[KZ_AMBIENT_TERMS] = {0};
    if (is_set(ambient->above)) {
        vec3s above = kz_color_to_linear(ambient->above);
        terms[0] = glms_vec3_center(
            above, kz_color_to_linear(kz_color_or(ambient->below, ambient->above)));
        terms[2] = glms_vec3_sub(above, terms[0]);
    } else {
        for (int i = 0; i < KZ_AMBIENT_TERMS; i++) terms[i] = sky_ambient_term(world, i);
    }
    for (int i = 0; i < KZ_AMBIENT_TERMS; i++)
        frame->ambient_terms[i] = glms_vec4(glms_vec3_scale(terms[i], ambient->intensity), 0);
}

static void set_haze(const KzHaze *haze, KzFrameUniforms *frame)
{
    frame->haze_density = haze->density;
    frame->haze_start = haze->start;
    frame->haze_thinning = haze->height > 0 ? 1 / haze->height : 0;
    frame->haze_color = frame->haze_sunward = kz_color_to_linear(haze->color);
    if (is_set(haze->sunward))
        frame->haze_sunward = glms_vec3_scale(kz_color_to_linear(haze->sunward), 2);
}

void kz_look_set_uniforms(const KzWorld *world, KzFrameUniforms *frame)
{
    const float disc_brightness = 14; /* Times the sun's light on a wall. */
    const KzLook *look = &world->look;
    frame->sun_direction = look->sun.direction;
    frame->sun_hardness = look->sun.hardness;
    frame->sun_color = glms_vec3_scale(kz_color_to_linear(look->sun.color), look->sun.intensity);
    frame->sun_disc = look->sky.kind == KZ_SKY_PROCEDURAL ? disc_brightness : 0;
    frame->sky_intensity = look->sky.intensity;
    frame->sky_rough_level = world->sky.rough_level;
    set_ambient(world, frame);
    set_haze(&look->haze, frame);

    const KzFinish *finish = &look->finish;
    frame->occlusion = finish->occlusion;
    frame->ink = glm_clamp_zo(finish->ink);
    frame->ink_color = kz_color_to_linear(finish->ink_color);
    frame->exposure = exp2f(finish->exposure);
    frame->contrast = finish->contrast;
    frame->vignette = finish->vignette;
    frame->bloom = finish->bloom;
    frame->tone_map = (int32_t)finish->tone_map;
}
