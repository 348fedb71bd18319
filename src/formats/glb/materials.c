#include "formats/glb/writer.h"

#include <string.h>

int kz_glb_add_image(KzGlb *glb, const void *data, size_t size)
{
    bool is_png = size > 4 && memcmp(data, "\x89PNG", 4) == 0;
    if (!is_png && !(size > 2 && memcmp(data, "\xff\xd8", 2) == 0))
        return kz_glb_fail(glb, "an image is neither PNG nor JPEG");
    json_t *image =
        json_pack("{s:i, s:s}", "bufferView", kz_glb_view(glb, data, size, KZ_GLB_OTHER),
                  "mimeType", is_png ? "image/png" : "image/jpeg");
    int number = kz_glb_append(glb->root, "images", image);
    return kz_glb_append(glb->root, "textures", json_pack("{s:i}", "source", number - 1));
}

static void set_map(KzGlb *glb, json_t *owner, const char *key, int image)
{
    if (image && kz_glb_item(glb, "images", image))
        json_object_set_new(owner, key, json_pack("{s:i}", "index", image - 1));
}

static void add_extension(KzGlb *glb, json_t *owner, const char *name, json_t *extension)
{
    if (!json_object_get(owner, "extensions"))
        json_object_set_new(owner, "extensions", json_object());
    json_object_set_new(json_object_get(owner, "extensions"), name, extension);
    json_t *used = json_object_get(glb->root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++)
        if (strcmp(json_string_value(json_array_get(used, i)), name) == 0) return;
    kz_glb_append(glb->root, "extensionsUsed", json_string(name));
}

static json_t *base_json(KzGlb *glb, const KzGlbMaterial *material)
{
    KzColor color = kz_color_or(material->color, (KzColor){1, 1, 1, 1});
    vec4s factor = glms_vec4_clamp(glms_vec4(kz_color_to_linear(color), color.a), 0, 1);
    json_t *json = json_object();
    json_object_set_new(json, "baseColorFactor", kz_glb_numbers(glb, factor.raw, 4));
    json_object_set_new(json, "metallicFactor", json_real(glm_clamp_zo(material->metallic)));
    json_object_set_new(json, "roughnessFactor", json_real(1 - glm_clamp_zo(material->smoothness)));
    set_map(glb, json, "baseColorTexture", material->color_image);
    set_map(glb, json, "metallicRoughnessTexture", material->metal_roughness_image);
    return json;
}

static void add_emission(KzGlb *glb, json_t *json, const KzGlbMaterial *material)
{
    vec3s emission = glms_vec3_clamp(kz_color_to_linear(material->emission), 0, 1);
    if (!glms_vec3_eq(emission, 0))
        json_object_set_new(json, "emissiveFactor", kz_glb_numbers(glb, emission.raw, 3));
    set_map(glb, json, "emissiveTexture", material->emission_image);
    if (isnormal(material->emission_strength) && material->emission_strength > 0)
        add_extension(glb, json, "KHR_materials_emissive_strength",
                      json_pack("{s:f}", "emissiveStrength", material->emission_strength));
}

int kz_glb_add_material(KzGlb *glb, const KzGlbMaterial *material)
{
    json_t *json = json_pack("{s:o}", "pbrMetallicRoughness", base_json(glb, material));
    kz_glb_set_name(json, material->name);
    set_map(glb, json, "normalTexture", material->normal_image);
    set_map(glb, json, "occlusionTexture", material->occlusion_image);
    add_emission(glb, json, material);
    if (material->blended) {
        json_object_set_new(json, "alphaMode", json_string("BLEND"));
    } else if (material->alpha_cutoff > 0) {
        json_object_set_new(json, "alphaMode", json_string("MASK"));
        json_object_set_new(json, "alphaCutoff", json_real(material->alpha_cutoff));
    }
    if (material->double_sided) json_object_set_new(json, "doubleSided", json_true());
    if (material->unlit) add_extension(glb, json, "KHR_materials_unlit", json_object());
    int number = kz_glb_append(glb->root, "materials", json);
    return glb->fault.code ? 0 : number;
}
