/* Images, and the materials that read them through textures and samplers. */
#include "formats/gltf/reader.h"

#include <stdio.h>
#include <string.h>

/* glTF's samplers use OpenGL's numbers. */
enum { NEAREST = 9728, LINEAR = 9729, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static void keep_bytes(KzGltf *gltf, KzImageData *image, const uint8_t *data, size_t size)
{
    uint8_t *copy = kz_gltf_alloc(gltf, size, 1);
    if (!copy) return;
    image->bytes = memcpy(copy, data, size);
    image->size = size;
}

static void read_image_uri(KzGltf *gltf, const char *uri, KzImageData *image)
{
    char path[KZ_PATH_MAX];
    KzBytes bytes;
    KzError fault;
    if (!kz_gltf_resolve_uri(gltf, uri, &bytes, path, &fault)) {
        if (fault.file[0]) image->label = kz_gltf_keep(gltf, fault.file);
        kz_model_lose_image(gltf->model, image, fault.cause);
    } else if (bytes.data) {
        keep_bytes(gltf, image, bytes.data, bytes.size);
        kz_bytes_free(&bytes);
    } else {
        image->path = image->label = kz_gltf_keep(gltf, path);
    }
}

static void read_image(KzGltf *gltf, int index, KzImageData *image)
{
    json_t *json = kz_gltf_enter(gltf, "images", "image", index);
    const char *name = kz_gltf_text(gltf, json, "name"), *uri = kz_gltf_text(gltf, json, "uri");
    char label[128];
    snprintf(label, sizeof label, "image %d%s%s", index, name[0] ? ", " : "", name);
    image->label = kz_gltf_keep(gltf, label);

    int view = kz_gltf_index(gltf, json, "bufferView", "bufferViews");
    if (view >= 0) {
        size_t stride;
        KzSlice bytes = kz_gltf_view(gltf, view, &stride);
        keep_bytes(gltf, image, bytes.data, bytes.size);
    } else if (uri[0]) {
        read_image_uri(gltf, uri, image);
    } else {
        kz_model_lose_image(gltf->model, image, "it has no URI and no buffer view");
    }
}

void kz_gltf_read_images(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    model->image_count = kz_gltf_count(gltf, "images");
    model->images = kz_gltf_alloc(gltf, model->image_count, sizeof *model->images);
    for (int i = 0; i < model->image_count && !gltf->failed; i++)
        read_image(gltf, i, &model->images[i]);
}

static KzMapWrap read_wrap(KzGltf *gltf, const json_t *sampler, const char *key)
{
    int wrap = kz_gltf_integer(gltf, sampler, key, 0);
    if (wrap == CLAMP_TO_EDGE) return KZ_MAP_CLAMP;
    return wrap == MIRRORED_REPEAT ? KZ_MAP_MIRROR : KZ_MAP_REPEAT;
}

void kz_gltf_read_texture(KzGltf *gltf, int index, KzMapData *map)
{
    KzGltfPlace caller = gltf->place;
    json_t *texture = kz_gltf_enter(gltf, "textures", "texture", index);
    map->image = kz_gltf_index(gltf, texture, "source", "images");
    if (map->image < 0)
        kz_model_warn(gltf->model, "texture %d has no image that Kaze reads", index);
    int sampler_index = kz_gltf_index(gltf, texture, "sampler", "samplers");
    if (sampler_index >= 0) {
        json_t *sampler = kz_gltf_enter(gltf, "samplers", "sampler", sampler_index);
        int minify = kz_gltf_integer(gltf, sampler, "minFilter", 0);
        map->no_mipmaps = minify == NEAREST || minify == LINEAR;
        map->nearest = kz_gltf_integer(gltf, sampler, "magFilter", 0) == NEAREST;
        map->wrap_u = read_wrap(gltf, sampler, "wrapS");
        map->wrap_v = read_wrap(gltf, sampler, "wrapT");
    }
    gltf->place = caller;
}

KzMapData kz_gltf_read_map(KzGltf *gltf, const json_t *owner, const char *key)
{
    KzMapData map = KZ_NO_MAP;
    json_t *info = kz_gltf_object(gltf, owner, key);
    if (!info) return map;
    int texture = gltf->is_vrm ? kz_gltf_index(gltf, info, "index", "textures")
                               : kz_gltf_required_index(gltf, info, "index", "textures");
    if (texture >= 0) kz_gltf_read_texture(gltf, texture, &map);

    json_t *transform = kz_gltf_extension(gltf, info, "KHR_texture_transform");
    kz_gltf_numbers(gltf, transform, "offset", map.offset.raw, 2);
    kz_gltf_numbers(gltf, transform, "scale", map.scale.raw, 2);
    map.rotation = kz_gltf_number(gltf, transform, "rotation", 0);
    int set =
        kz_gltf_integer(gltf, transform, "texCoord", kz_gltf_integer(gltf, info, "texCoord", 0));
    if (set > 1)
        kz_model_warn(gltf->model, "TEXCOORD_%d is not read, so TEXCOORD_0 stands in for it", set);
    map.second_uvs = set == 1;
    return map;
}

/* With NULL for `json`, this is glTF's default material. */
static KzMaterialData read_material(KzGltf *gltf, const json_t *json)
{
    static const char *const coverages[] = {"OPAQUE", "MASK", "BLEND", NULL};
    json_t *pbr = kz_gltf_object(gltf, json, "pbrMetallicRoughness");
    json_t *glow = kz_gltf_extension(gltf, json, "KHR_materials_emissive_strength");
    float color[4] = {1, 1, 1, 1};
    vec3s emission = {0};
    kz_gltf_numbers(gltf, pbr, "baseColorFactor", color, 4);
    kz_gltf_numbers(gltf, json, "emissiveFactor", emission.raw, 3);

    KzMaterialData material = {.name = kz_gltf_keep(gltf, kz_gltf_text(gltf, json, "name"))};
    material.color = kz_vec3(color[0], color[1], color[2]);
    material.alpha = color[3];
    material.emission =
        glms_vec3_scale(emission, kz_gltf_number(gltf, glow, "emissiveStrength", 1));
    material.coverage = kz_gltf_choice(gltf, json, "alphaMode", coverages);
    material.alpha_cutoff = kz_gltf_number(gltf, json, "alphaCutoff", 0.5f);
    material.metallic = glm_clamp_zo(kz_gltf_number(gltf, pbr, "metallicFactor", 1));
    material.roughness = glm_clamp_zo(kz_gltf_number(gltf, pbr, "roughnessFactor", 1));
    material.unlit = kz_gltf_extension(gltf, json, "KHR_materials_unlit") != NULL;
    material.double_sided = kz_gltf_flag(gltf, json, "doubleSided");
    material.color_map = kz_gltf_read_map(gltf, pbr, "baseColorTexture");
    material.metal_roughness_map = kz_gltf_read_map(gltf, pbr, "metallicRoughnessTexture");
    material.normal_map = kz_gltf_read_map(gltf, json, "normalTexture");
    material.occlusion_map = kz_gltf_read_map(gltf, json, "occlusionTexture");
    material.emission_map = kz_gltf_read_map(gltf, json, "emissiveTexture");
    material.normal_strength =
        kz_gltf_number(gltf, kz_gltf_field(json, "normalTexture"), "scale", 1);
    material.occlusion_strength =
        kz_gltf_number(gltf, kz_gltf_field(json, "occlusionTexture"), "strength", 1);
    kz_gltf_read_mtoon(gltf, json, &material);
    return material;
}

void kz_gltf_read_materials(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    int count = model->material_count = kz_gltf_count(gltf, "materials");
    /* The default follows the file's own, and is counted only if a primitive needs it. */
    model->materials = kz_gltf_alloc(gltf, count + 1, sizeof *model->materials);
    if (!model->materials) return;
    model->materials[count] = read_material(gltf, NULL);
    for (int i = 0; i < count && !gltf->failed; i++)
        model->materials[i] = read_material(gltf, kz_gltf_enter(gltf, "materials", "material", i));
}
