#include "render/world.h"

#include <kaze/light.h>

static KzLightDesc resolve(KzLightDesc light)
{
    light.color = kz_color_or(light.color, kz_rgb(0xffffff));
    light.intensity = kz_or(light.intensity, 10);
    light.range = light.range > 0 ? light.range : 10;
    light.direction = glms_vec3_normalize(light.direction);
    light.cone = glm_clamp(kz_or(light.cone, KZ_PI / 4), 0.001f, KZ_PI);
    light.hardness = glm_clamp_zo(light.hardness);
    return light;
}

static bool check(const KzLightDesc *desc, KzError *err)
{
    return kz_field_is_within(glms_vec3_norm(desc->position), "KzLightDesc.position", 0, FLT_MAX,
                              err) &&
           kz_field_is_within(desc->intensity, "KzLightDesc.intensity", 0, FLT_MAX, err) &&
           kz_field_is_within(desc->range, "KzLightDesc.range", 0, FLT_MAX, err) &&
           kz_field_is_within(desc->cone, "KzLightDesc.cone", 0, KZ_PI, err) &&
           kz_field_is_within(desc->hardness, "KzLightDesc.hardness", 0, 1, err);
}

KzLightId kz_light_create(KzWorld *world, const KzLightDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzLightDesc, desc);
    if (!check(desc, err)) return (KzLightId){0};
    KzHandle handle;
    *(KzLightDesc *)kz_pool_add(&world->lights, &handle) = resolve(*desc);
    return KZ_ID(KzLightId, handle);
}

void kz_light_set(KzWorld *world, KzLightId light, const KzLightDesc *desc)
{
    desc = KZ_OR_EMPTY(KzLightDesc, desc);
    KzLightDesc *found = KZ_EXPECT(kz_pool_find(&world->lights, KZ_HANDLE(light)), light);
    if (found && check(desc, NULL)) *found = resolve(*desc);
}

void kz_light_destroy(KzWorld *world, KzLightId light)
{
    KZ_EXPECT(kz_pool_find(&world->lights, KZ_HANDLE(light)), light);
    kz_pool_remove(&world->lights, KZ_HANDLE(light));
}
