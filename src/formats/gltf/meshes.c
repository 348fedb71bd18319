#include "formats/gltf/reader.h"

#include <stdlib.h>

/* Text that is the same for primitives that differ only in material. The caller frees it. */
static char *geometry_key(json_t *primitive)
{
    json_t *geometry = json_copy(primitive);
    json_object_del(geometry, "material");
    char *key = json_dumps(geometry, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(geometry);
    return key;
}

/* The primitive's shape, or -1. `known` maps the keys of those read so far to their shapes. */
static int find_or_read_shape(KzGltf *gltf, json_t *primitive, json_t *known)
{
    KzModelData *model = gltf->model;
    char *key = geometry_key(primitive);
    json_t *earlier = json_object_get(known, key);
    int shape = earlier ? (int)json_integer_value(earlier) : -1;
    KzMeshData mesh = {0};
    if (!earlier && kz_gltf_read_shape(gltf, primitive, &mesh)) {
        shape = model->shape_count++;
        model->shapes[shape].mesh = mesh;
        json_object_set_new(known, key, json_integer(shape));
    }
    kz_arena_free(&gltf->scratch);
    free(key);
    return shape;
}

/* A primitive that names no material gets the default one, which lies just past the file's own. */
static int read_material_index(KzGltf *gltf, const json_t *primitive)
{
    int material = kz_gltf_index(gltf, primitive, "material", "materials");
    if (material >= 0) return material;
    gltf->model->material_count = kz_gltf_count(gltf, "materials") + 1;
    return gltf->model->material_count - 1;
}

/* The names are a convention among exporters, so ones that are amiss are no error. */
static void read_morph_names(KzGltf *gltf, const json_t *json, KzMeshGroup *mesh)
{
    json_t *first_primitive = json_array_get(kz_gltf_field(json, "primitives"), 0);
    json_t *names = kz_gltf_field(kz_gltf_field(json, "extras"), "targetNames");
    if (!names) names = kz_gltf_field(kz_gltf_field(first_primitive, "extras"), "targetNames");
    mesh->morph_names = kz_gltf_alloc(gltf, mesh->morph_count, sizeof *mesh->morph_names);
    for (int i = 0; mesh->morph_names && i < mesh->morph_count; i++) {
        const char *name = json_string_value(json_array_get(names, i));
        mesh->morph_names[i] = kz_gltf_keep(gltf, name ? name : "");
    }
}

static void read_mesh(KzGltf *gltf, int index, json_t *known)
{
    json_t *json = kz_gltf_enter(gltf, "meshes", "mesh", index);
    json_t *primitives = kz_gltf_array(gltf, json, "primitives");
    KzMeshGroup *mesh = &gltf->model->meshes[index];
    mesh->surfaces = kz_gltf_alloc(gltf, json_array_size(primitives), sizeof *mesh->surfaces);
    for (size_t i = 0; i < json_array_size(primitives) && !gltf->failed; i++) {
        json_t *primitive = json_array_get(primitives, i);
        int morph_count = (int)json_array_size(kz_gltf_array(gltf, primitive, "targets"));
        if (morph_count > mesh->morph_count) mesh->morph_count = morph_count;
        int shape = find_or_read_shape(gltf, primitive, known);
        if (shape < 0)
            kz_model_warn(gltf->model, "mesh %d has a primitive with nothing to draw", index);
        else
            mesh->surfaces[mesh->surface_count++] =
                (KzSurfaceData){shape, read_material_index(gltf, primitive)};
    }
    read_morph_names(gltf, json, mesh);
}

void kz_gltf_read_meshes(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    size_t primitive_count = 0;
    model->mesh_count = kz_gltf_count(gltf, "meshes");
    for (int i = 0; i < model->mesh_count; i++) {
        json_t *mesh = kz_gltf_enter(gltf, "meshes", "mesh", i);
        primitive_count += json_array_size(kz_gltf_array(gltf, mesh, "primitives"));
    }
    model->meshes = kz_gltf_alloc(gltf, model->mesh_count, sizeof *model->meshes);
    model->shapes = kz_gltf_alloc(gltf, primitive_count, sizeof *model->shapes);
    json_t *known = json_object();
    for (int i = 0; i < model->mesh_count && !gltf->failed; i++) read_mesh(gltf, i, known);
    json_decref(known);
}
