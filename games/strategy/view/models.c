/* Each model is a crowd, and all of them share one shader. */
#include "view/parts.h"

#include <stdio.h>

/* Liu's is deeper than the grass, so that his men show on it. */
const uint32_t FACTION_COLORS[FACTIONS] = {0x00a478, 0x3468e0, 0xd23a2c};

static const struct {
    const char *name;
    int impostor_size;
    bool has_holes, is_slight;
} MODELS[MODEL_COUNT] = {
    {"spearman"},
    {"archer"},
    {"horseman"},
    {"officer"},
    {"mount", .is_slight = true},
    {"tree", 64, true},
    {"pine", 64, true},
    {"willow", 64, true},
    {"stone", 16},
    {"reeds", 8, .is_slight = true},
    {"grass", 16, .is_slight = true},
    {"flowers", 16, .is_slight = true},
    {"wall", 8},
    {"gatehouse", 8},
    {"door", 8},
    {"tower", 32},
    {"palace", 32},
    {"house", 32},
    {"pagoda", 32},
    {"farm", 32},
    {"junk", 32},
    {"fence", 16},
    {"banner", 16, true},
    {"arrow", 8, .is_slight = true},
};

/* The three lords' characters, side by side. */
static KzTextureId make_letters(KzAssets *assets, KzError *err)
{
    KzImage image;
    if (!kz_text_render(assets, &(KzTextStyle){.size = 128, .line_spacing = 1, .weight = 2},
                        "劉曹孫", &image, err))
        return (KzTextureId){0};
    KzTextureId letters = kz_texture_create(assets, &(KzTextureDesc){.image = &image}, err);
    kz_image_free(&image);
    return letters;
}

static bool load_crowds(Scene *scene, KzMaterialId with_holes, KzError *err)
{
    for (Model model = 0; model < MODEL_COUNT; model++) {
        char path[64];
        snprintf(path, sizeof path, "strategy/models/%s.glb", MODELS[model].name);
        KzCrowdDesc desc = {path,
                            .material = MODELS[model].has_holes ? with_holes : scene->paint,
                            .clips = {model <= MOUNT ? "stand" : NULL, "walk", "fight", "fall",
                                      model >= HORSEMAN ? "gallop" : NULL},
                            MODELS[model].impostor_size,
                            MODELS[model].is_slight,
                            MODELS[model].is_slight && model != MOUNT};
        scene->crowds[model] = kz_crowd_create(scene->world, &desc, err);
        if (!scene->crowds[model]) return false;
    }
    return true;
}

bool models_load(Scene *scene, KzError *err)
{
    KzAssets *assets = kz_world_assets(scene->world);
    scene->noise = kz_texture_create_noise(assets);
    KzMaterialDesc desc = {.double_sided = true,
                           .tint_by_alpha = true,
                           .vertex_reach = 0.6f,
                           .textures = {{scene->noise}, {make_letters(assets, err)}}};
    if (desc.textures[1].texture.generation)
        desc.shader = kz_shader_load(assets, "strategy/shaders/models.glsl", err);
    scene->paint = kz_material_create(assets, &desc, NULL);
    desc.alpha_mode = KZ_ALPHA_MASK;
    KzMaterialId with_holes = kz_material_create(assets, &desc, NULL);
    bool ok = desc.shader.generation && load_crowds(scene, with_holes, err);
    kz_material_release(assets, with_holes);
    kz_shader_release(assets, desc.shader);
    kz_texture_release(assets, desc.textures[1].texture);
    return ok;
}

void models_free(Scene *scene)
{
    for (Model model = 0; model < MODEL_COUNT; model++) kz_crowd_destroy(scene->crowds[model]);
    kz_material_release(kz_world_assets(scene->world), scene->paint);
    kz_texture_release(kz_world_assets(scene->world), scene->noise);
}
