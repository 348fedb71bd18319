/* A model's materials and images, as the renderer's. */
#include "character/model.h"

#include "core/memory.h"

/* Where a Desc reads 0 as its default, this stands for a true 0. */
#define NEXT_TO_NOTHING 1e-6f

/* One image can be read both as colours and as data. */
typedef struct ImageTextures {
    KzTextureId srgb, linear;
} ImageTextures;

typedef struct Converter {
    KzAssets *assets;
    KzModelData *data;
    ImageTextures *textures; /* For each image; each is made when it is first needed. */
    KzTextureId placeholder;
} Converter;

static float nonzero(float value)
{
    return value == 0 ? NEXT_TO_NOTHING : value;
}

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

static KzTextureId create_texture(KzAssets *assets, const KzImageData *source, bool linear,
                                  KzError *err)
{
    /* By its path, the bank shares it with every other model that names the file. */
    if (source->path)
        return kz_texture_create(assets, &(KzTextureDesc){.path = source->path, .linear = linear},
                                 err);
    KzImage image;
    if (!kz_image_decode(source->bytes, source->size, source->label, &image, err))
        return (KzTextureId){0};
    KzTextureId texture =
        kz_texture_create(assets, &(KzTextureDesc){.image = &image, .linear = linear}, err);
    kz_image_free(&image);
    return texture;
}

/* Zero if the image is missing or damaged. */
static KzTextureId texture_of(Converter *converter, int image, bool linear)
{
    KzImageData *source = &converter->data->images[image];
    KzTextureId *texture =
        linear ? &converter->textures[image].linear : &converter->textures[image].srgb;
    if (texture->generation || (!source->path && !source->bytes)) return *texture;
    KzError fault;
    *texture = create_texture(converter->assets, source, linear, &fault);
    if (!texture->generation) kz_model_lose_image(converter->data, source, fault.cause);
    return *texture;
}

static KzMap convert_map(Converter *converter, const KzMapData *map, bool linear)
{
    static const KzWrap wraps[] = {[KZ_MAP_REPEAT] = KZ_WRAP_REPEAT,
                                   [KZ_MAP_CLAMP] = KZ_WRAP_CLAMP,
                                   [KZ_MAP_MIRROR] = KZ_WRAP_MIRROR};
    if (map->image < 0) return (KzMap){0};
    return (KzMap){
        .texture = texture_of(converter, map->image, linear),
        .sampler = {wraps[map->wrap_u], wraps[map->wrap_v], map->nearest, map->no_mipmaps},
        .second_uvs = map->second_uvs,
        .offset = map->offset,
        .rotation = map->rotation,
        .scale = kz_vec2(nonzero(map->scale.x), nonzero(map->scale.y)),
    };
}

/* A lost map leaves its factor at full strength, which would turn the whole surface to metal or to
 * light. So those factors go too, and only a lost colour map is shown as lost. */
static void cover_lost_maps(Converter *converter, const KzMaterialData *material,
                            KzMaterialDesc *desc)
{
    if (material->metal_roughness_map.image >= 0 && !desc->metal_roughness_map.texture.generation)
        desc->metallic = 0;
    if (material->emission_map.image >= 0 && !desc->emission_map.texture.generation)
        desc->emission = (KzColor){0};
    if (material->color_map.image < 0 || desc->color_map.texture.generation) return;
    if (!converter->placeholder.generation)
        converter->placeholder = create_placeholder(converter->assets);
    desc->color_map.texture = converter->placeholder;
}

static void convert_lighting(Converter *converter, const KzMaterialData *material,
                             KzMaterialDesc *desc)
{
    desc->metallic = material->metallic;
    desc->smoothness = 1 - material->roughness;
    desc->metal_roughness_map = convert_map(converter, &material->metal_roughness_map, true);
    desc->normal_map = convert_map(converter, &material->normal_map, true);
    desc->normal_strength = nonzero(material->normal_strength);
    desc->occlusion_map = convert_map(converter, &material->occlusion_map, true);
    desc->occlusion_strength = nonzero(material->occlusion_strength);
    float brightest = glms_vec3_max(material->emission);
    if (brightest <= 0) return;
    desc->emission_strength = fmaxf(brightest, 1);
    desc->emission =
        kz_color_from_linear(glms_vec3_divs(material->emission, desc->emission_strength), 1);
    desc->emission_map = convert_map(converter, &material->emission_map, false);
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
        .shading = material->unlit ? KZ_SHADING_UNLIT : KZ_SHADING_PBR,
        .color = kz_color_from_linear(material->color, nonzero(material->alpha)),
        .color_map = convert_map(converter, &material->color_map, false),
        .alpha_mode = convert_coverage(material),
        .alpha_cutoff = material->alpha_cutoff,
        .double_sided = material->double_sided,
    };
    if (!material->unlit) convert_lighting(converter, material, &desc);
    cover_lost_maps(converter, material, &desc);
    return desc;
}

bool kz_model_create_materials(KzModel *model, KzAssets *assets, KzError *err)
{
    KzModelData *data = model->data;
    Converter converter = {assets, data, kz_alloc(data->image_count, sizeof(ImageTextures))};
    bool ok = true;
    for (int i = 0; i < data->material_count && ok; i++) {
        KzMaterialDesc desc = convert_material(&converter, &data->materials[i]);
        model->materials[i] = kz_material_create(assets, &desc, err);
        ok = model->materials[i].generation != 0;
    }
    /* From here on, the materials are the textures' users. */
    for (int i = 0; i < data->image_count; i++) {
        kz_texture_release(assets, converter.textures[i].srgb);
        kz_texture_release(assets, converter.textures[i].linear);
    }
    kz_texture_release(assets, converter.placeholder);
    free(converter.textures);
    return ok;
}
