#include "view/city/materials.h"

#include "view/city/letters.h"
#include "view/city/parts.h"

#include <string.h>

static const char *const SHADERS[LAYER_FACADE + 1] = {
    [LAYER_SOLID] = "ninja/city/solid.glsl",     [LAYER_SIGN] = "ninja/city/sign.glsl",
    [LAYER_SHOP] = "ninja/city/shop.glsl",       [LAYER_FOLIAGE] = "ninja/city/foliage.glsl",
    [LAYER_VEHICLE] = "ninja/city/vehicle.glsl", [LAYER_ROAD] = "ninja/city/road.glsl",
    [LAYER_GROUND] = "ninja/city/ground.glsl",   [LAYER_WATER] = "ninja/city/water.glsl",
    [LAYER_LAND] = "ninja/city/land.glsl",       [LAYER_FACADE] = "ninja/city/facade.glsl",
};

/* Tells facade.glsl where the real piers and bands are, so that its painted ones match. */
static void describe_facade(const FacadeStyle *style, float params[KZ_MATERIAL_PARAMS])
{
    vec3s pier = kz_color_to_linear(kz_rgb(style->pier_paint));
    vec3s band = kz_color_to_linear(kz_rgb(style->band_paint));
    const float rows[4][4] = {
        {style->pier / style->bay, style->band / CITY_FLOOR_HEIGHT, style->pier_depth / style->bay,
         style->band_depth / CITY_FLOOR_HEIGHT},
        {pier.x, pier.y, pier.z, (style->pier_paint & PAINT_TINTED) != 0},
        {band.x, band.y, band.z, (style->band_paint & PAINT_TINTED) != 0},
        {style->mirror},
    };
    memcpy(params, rows, sizeof rows);
}

KzMaterialId material_create(KzAssets *assets, Layer layer, KzTextureId letters, KzError *err)
{
    KzMaterialDesc desc = {
        .shader = kz_shader_load(assets, SHADERS[layer < LAYER_FACADE ? layer : LAYER_FACADE], err),
        .vertex_reach = 0.08f, /* Of leaves in the breeze. */
    };
    if (desc.shader.generation == 0) return (KzMaterialId){0};
    if (layer == LAYER_SIGN)
        desc.textures[0] =
            (KzTextureMap){letters, {KZ_WRAP_CLAMP, KZ_WRAP_CLAMP, .no_mipmaps = true}};
    if (layer >= LAYER_FACADE)
        describe_facade(facade_style((CityFacade)(layer - LAYER_FACADE)), desc.params);
    KzMaterialId material = kz_material_create(assets, &desc, err);
    kz_shader_release(assets, desc.shader);
    return material;
}

bool materials_create(KzAssets *assets, KzMaterialId materials[LAYER_COUNT], KzError *err)
{
    KzTextureId letters = letters_create(assets, err);
    bool ok = letters.generation != 0;
    for (int layer = 0; ok && layer < LAYER_COUNT; layer++) {
        materials[layer] = material_create(assets, (Layer)layer, letters, err);
        ok = materials[layer].generation != 0;
    }
    kz_texture_release(assets, letters);
    return ok;
}

static KzColor linear(float red, float green, float blue)
{
    return kz_color_from_linear(kz_vec3(red, green, blue), 1);
}

KzLook evening_look(void)
{
    return (KzLook){
        .sun = {.direction = kz_vec3(-0.9f, 0.32f, 0.2f),
                .color = linear(1, 0.55f, 0.21f),
                .intensity = 2.15f,
                .hardness = 0.9f,
                .shadow_distance = 700},
        .sky = {.zenith = linear(0.04f, 0.14f, 0.45f),
                .middle = linear(0.2f, 0.34f, 0.62f),
                .horizon = linear(1.15f, 0.42f, 0.28f),
                .ground = linear(0.33f, 0.31f, 0.58f),
                .glow = linear(1, 0.4f, 0.07f),
                .clouds = 0.8f,
                .cloud_lit = linear(1.65f, 1, 0.55f),
                .cloud_shade = linear(0.46f, 0.3f, 0.52f)},
        .ambient = {.above = linear(0.2f, 0.26f, 0.56f), .below = linear(0.23f, 0.17f, 0.28f)},
        .haze = {.density = 0.00062f,
                 .start = 120,
                 .height = 230,
                 .color = linear(0.33f, 0.31f, 0.58f),
                 .sunward = linear(0.68f, 0.31f, 0.14f)},
        .finish = {.tone_map = KZ_TONE_FILM,
                   .contrast = 0.55f,
                   .vignette = 0.3f,
                   .bloom = 0.24f,
                   .ink = 0.85f},
    };
}
