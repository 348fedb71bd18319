/* A model's materials and images, as the renderer's. */
#include "character/model_draft.h"

#include "character/material_values.h"
#include "character/ramps.h"

/* What writes depth goes before other translucents, and an MMD model's list keeps its order. */
enum { ORDER_MMD = -30000, ORDER_WRITES_DEPTH = -100 };

typedef struct Converter {
    KzAssets *assets; /* NULL in a rehearsal, which only finds out what images are wanted. */
    KzModelData *data;
    KzDraftImage *images;
    KzTextureId placeholder, shared_ramps[KZ_MMD_SHARED_RAMPS + 1];
} Converter;

/* A grey check: plainly not the artist's work, yet the model's shape and tints still show. */
static KzTextureId create_placeholder(KzAssets *assets)
{
    enum { SIDE = 64, SQUARE = 8, LIGHT = 230, DARK = 150 };
    uint8_t pixels[SIDE * SIDE][4];
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i][0] = pixels[i][1] = pixels[i][2] =
            (i / SIDE / SQUARE + i % SIDE / SQUARE) % 2 ? DARK : LIGHT;
        pixels[i][3] = 255;
    }
    KzImage image = {SIDE, SIDE, KZ_PIXEL_RGBA8, pixels};
    return kz_texture_create(assets, &(KzTextureDesc){.image = &image}, NULL);
}

/* Zero if the image is missing or damaged. */
static KzTextureId texture_of(Converter *converter, int image, bool linear)
{
    converter->images[image].is_wanted[linear] = true;
    return converter->images[image].textures[linear];
}

static KzTextureMap convert_map(Converter *converter, const KzMapData *map, bool linear)
{
    static const KzWrap wraps[] = {[KZ_MAP_REPEAT] = KZ_WRAP_REPEAT,
                                   [KZ_MAP_CLAMP] = KZ_WRAP_CLAMP,
                                   [KZ_MAP_MIRROR] = KZ_WRAP_MIRROR};
    if (map->image < 0) return (KzTextureMap){0};
    return (KzTextureMap){
        .texture = texture_of(converter, map->image, linear),
        .sampler = {wraps[map->wrap_u], wraps[map->wrap_v], map->nearest, map->no_mipmaps},
        .second_uvs = map->second_uvs,
        .offset = map->offset,
        .rotation = map->rotation,
        .scale = kz_vec2(kz_nonzero(map->scale.x), kz_nonzero(map->scale.y)),
    };
}

/* Of all the maps, only a lost colour map is shown as lost. */
static KzTextureMap convert_color_map(Converter *converter, const KzMapData *source)
{
    KzTextureMap map = convert_map(converter, source, false);
    if (source->image < 0 || map.texture.generation || !converter->assets) return map;
    if (!converter->placeholder.generation)
        converter->placeholder = create_placeholder(converter->assets);
    map.texture = converter->placeholder;
    return map;
}

static void convert_lit(Converter *converter, const KzMaterialData *material, KzMaterialDesc *desc)
{
    desc->normal_map = convert_map(converter, &material->normal_map, true);
    desc->normal_strength = kz_nonzero(material->normal_strength);
    desc->emission_map = convert_map(converter, &material->emission_map, false);
}

static void convert_pbr(Converter *converter, const KzMaterialData *material, KzMaterialDesc *desc)
{
    convert_lit(converter, material, desc);
    desc->metal_roughness_map = convert_map(converter, &material->metal_roughness_map, true);
    /* Without its map, the factor would turn the whole surface to metal. */
    bool lost_map =
        material->metal_roughness_map.image >= 0 && !desc->metal_roughness_map.texture.generation;
    desc->metallic = lost_map ? 0 : glm_clamp_zo(material->metallic);
    desc->smoothness = glm_clamp_zo(1 - material->roughness);
    desc->occlusion_map = convert_map(converter, &material->occlusion_map, true);
    desc->occlusion_strength = kz_nonzero(material->occlusion_strength);
}

static void convert_mtoon(Converter *converter, const KzMaterialData *material,
                          KzMaterialDesc *desc)
{
    const KzMToonData *mtoon = &material->mtoon;
    convert_lit(converter, material, desc);
    desc->shading = KZ_SHADING_TOON;
    desc->no_vertex_colors = true;
    if (desc->alpha_mode == KZ_ALPHA_BLEND) {
        desc->writes_depth = mtoon->writes_depth;
        desc->order = mtoon->queue_offset + (mtoon->writes_depth ? ORDER_WRITES_DEPTH : 0);
    }
    desc->toon = (KzToon){
        .shade_map = convert_color_map(converter, &mtoon->shade_map),
        .own_shade = true,
        .shift = mtoon->shift,
        .shift_map = convert_map(converter, &mtoon->shift_map, true),
        .shift_map_scale = mtoon->shift_map_scale,
        .softness = 1 - mtoon->toony,
        .relief = 1 - mtoon->gi_equalization,
        .rim_power = kz_nonzero(fmaxf(mtoon->rim_power, 0)),
        .rim_lift = mtoon->rim_lift,
        .rim_glow = 1 - mtoon->rim_lighting_mix,
        .rim_map = convert_map(converter, &mtoon->rim_map, false),
        .matcap_map = convert_map(converter, &mtoon->matcap_map, false),
    };
    desc->outline = (KzOutline){
        .mode =
            mtoon->outline_mode == KZ_MTOON_OUTLINE_SCREEN ? KZ_OUTLINE_SCREEN : KZ_OUTLINE_WORLD,
        .width_map = convert_map(converter, &mtoon->outline_width_map, true),
        .lighting = mtoon->outline_lighting_mix,
    };
    desc->uv_motion = (KzUvMotion){mtoon->scroll, mtoon->spin,
                                   convert_map(converter, &mtoon->motion_mask_map, true)};
}

static KzTextureId ramp_of(Converter *converter, const KzMmdMaterialData *mmd)
{
    KzTextureId own = {0};
    if (mmd->ramp_image >= 0) own = texture_of(converter, mmd->ramp_image, false);
    if (own.generation || mmd->shared_ramp < 1 || mmd->shared_ramp > KZ_MMD_SHARED_RAMPS)
        return own;
    KzTextureId *shared = &converter->shared_ramps[mmd->shared_ramp];
    if (!shared->generation && converter->assets)
        *shared = kz_shared_ramp_create(converter->assets, mmd->shared_ramp);
    return *shared;
}

static void convert_mmd(Converter *converter, const KzMaterialData *material, KzMaterialDesc *desc)
{
    const KzMmdMaterialData *mmd = &material->mmd;
    desc->shading = KZ_SHADING_MMD;
    desc->order = ORDER_MMD + (int)(material - converter->data->materials);
    desc->writes_depth = true;
    desc->alpha_cutoff = 0;
    desc->no_shadow = !mmd->casts_shadow;
    desc->takes_no_shadow = !mmd->receives_shadow;
    desc->outline.mode = KZ_OUTLINE_SCREEN;
    desc->mmd.ramp_map = (KzTextureMap){ramp_of(converter, mmd), {KZ_WRAP_CLAMP, KZ_WRAP_CLAMP}};
    if (mmd->sphere_mode == KZ_MMD_SPHERE_NONE || mmd->sphere_image < 0) return;
    desc->mmd.sphere_map.texture = texture_of(converter, mmd->sphere_image, false);
    desc->mmd.sphere_map.second_uvs = mmd->sphere_mode == KZ_MMD_SPHERE_SUBTEXTURE;
    desc->mmd.sphere_adds = mmd->sphere_mode == KZ_MMD_SPHERE_ADD;
}

static KzAlphaMode convert_coverage(const KzMaterialData *material)
{
    if (material->coverage == KZ_COVERAGE_BLEND) return KZ_ALPHA_BLEND;
    /* A cutoff of 0 cuts nothing away. */
    bool has_holes = material->coverage == KZ_COVERAGE_MASK && material->alpha_cutoff > 0;
    return has_holes ? KZ_ALPHA_MASK : KZ_ALPHA_OPAQUE;
}

static KzMaterialDesc convert_material(Converter *converter, const KzMaterialData *material)
{
    KzMaterialDesc desc = {
        .color_map = convert_color_map(converter, &material->color_map),
        .alpha_mode = convert_coverage(material),
        .alpha_cutoff = material->alpha_cutoff,
        .double_sided = material->double_sided,
    };
    if (material->style == KZ_STYLE_MMD)
        convert_mmd(converter, material, &desc);
    else if (material->style == KZ_STYLE_MTOON)
        convert_mtoon(converter, material, &desc);
    else if (material->unlit)
        desc.shading = KZ_SHADING_UNLIT;
    else
        convert_pbr(converter, material, &desc);
    return desc;
}

void kz_model_want_images(KzModelDraft *draft)
{
    Converter rehearsal = {NULL, draft->data, draft->images};
    for (int i = 0; i < draft->data->material_count; i++)
        convert_material(&rehearsal, &draft->data->materials[i]);
}

bool kz_model_create_materials(KzModel *model, KzDraftImage *images, KzAssets *assets, KzError *err)
{
    KzModelData *data = model->data;
    Converter converter = {assets, data, images};
    bool ok = true;
    for (int i = 0; i < data->material_count && ok; i++) {
        KzMaterialDesc desc = convert_material(&converter, &data->materials[i]);
        KzMaterialValues values = kz_material_values(&data->materials[i]);
        kz_material_values_apply(&values, &data->materials[i], assets, &desc);
        model->materials[i] = kz_material_create(assets, &desc, err);
        ok = model->materials[i].generation != 0;
    }
    /* From here on, the materials are the textures' users. */
    for (int i = 0; i < KZ_COUNT(converter.shared_ramps); i++)
        kz_texture_release(assets, converter.shared_ramps[i]);
    kz_texture_release(assets, converter.placeholder);
    return ok;
}
