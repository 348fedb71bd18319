#include "formats/vrm/reader.h"

int kz_vrm_link(KzGltf *gltf, const json_t *value, int count, const char *kind)
{
    double number = json_number_value(value);
    if (!json_is_number(value) || number < 0 || gltf->failed) return -1;
    if (number < count) return (int)number;
    kz_model_warn(gltf->model, "%s %d names %s %g, but there are %d",
                  gltf->place.kind ? gltf->place.kind : "extension", gltf->place.index, kind,
                  number, count);
    return -1;
}

int kz_vrm_node(KzGltf *gltf, const json_t *object, const char *key)
{
    return kz_vrm_link(gltf, kz_gltf_field(object, key), gltf->model->node_count, "node");
}

json_t *kz_vrm_list(KzGltf *gltf, const json_t *object, const char *key)
{
    json_t *list = kz_gltf_array(gltf, object, key);
    if (json_array_size(list) <= KZ_VRM_MAX_ITEMS) return list;
    kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "there are %zu %s, and the limit is %d",
                   json_array_size(list), key, KZ_VRM_MAX_ITEMS);
    return NULL;
}

vec3s kz_vrm_vector(KzGltf *gltf, const json_t *object, const char *key, vec3s fallback)
{
    kz_gltf_numbers(gltf, object, key, fallback.raw, 3);
    return fallback;
}

vec3s kz_vrm0_vector(KzGltf *gltf, const json_t *object, const char *key, vec3s fallback)
{
    json_t *vector = kz_gltf_object(gltf, object, key);
    if (!vector) return fallback;
    return kz_vec3(-kz_gltf_number(gltf, vector, "x", 0), kz_gltf_number(gltf, vector, "y", 0),
                   kz_gltf_number(gltf, vector, "z", 0));
}
