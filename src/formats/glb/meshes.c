#include "core/memory.h"
#include "formats/glb/writer.h"

static bool check_indices(KzGlb *glb, const uint32_t *indices, uint32_t count, uint32_t vertices)
{
    for (uint32_t i = 0; i < count; i++)
        if (indices[i] >= vertices)
            return kz_glb_fail(glb, "a mesh names vertex %u, but has %u", indices[i], vertices);
    return true;
}

static KzMeshLevel nearest_level(const KzMeshData *mesh)
{
    return mesh->level_count ? mesh->levels[0] : (KzMeshLevel){0, mesh->index_count};
}

static bool check_surface(KzGlb *glb, const KzGlbSurface *surface)
{
    const KzMeshData *mesh = &surface->mesh;
    KzMeshLevel level = nearest_level(mesh);
    if (!mesh->positions || !mesh->indices || !level.index_count ||
        (uint64_t)level.first_index + level.index_count > mesh->index_count)
        return kz_glb_fail(glb, "a mesh has no positions, or too few indices");
    if ((unsigned)mesh->primitive > KZ_PRIMITIVE_POINTS)
        return kz_glb_fail(glb, "no primitive is %d", (int)mesh->primitive);
    for (uint32_t i = 0; i < mesh->morph_count; i++)
        check_indices(glb, mesh->morphs[i].vertices, mesh->morphs[i].count, mesh->vertex_count);
    if (surface->material) kz_glb_item(glb, "materials", surface->material);
    return check_indices(glb, mesh->indices, mesh->index_count, mesh->vertex_count) &&
           !glb->fault.code;
}

static void set_index(json_t *object, const char *key, int index)
{
    json_object_set_new(object, key, json_integer(index));
}

static void set_floats(KzGlb *glb, json_t *attributes, const char *name, const void *data,
                       uint32_t count, int width)
{
    if (data)
        set_index(attributes, name,
                  kz_glb_accessor(glb, data, count, width, KZ_GLB_FLOAT, KZ_GLB_VERTICES));
}

/* glTF's are linear, which takes more than a byte in the darks. */
static void set_colors(KzGlb *glb, json_t *attributes, const KzMeshData *mesh)
{
    size_t count = (size_t)mesh->vertex_count * 4;
    uint16_t *colors = kz_alloc(count, sizeof *colors);
    for (size_t i = 0; i < count; i++) {
        float value = (float)mesh->colors[i] / UINT8_MAX;
        if (i % 4 < 3) value = kz_color_to_linear((KzColor){value, 0, 0, 1}).x;
        colors[i] = (uint16_t)lroundf(value * UINT16_MAX);
    }
    int index = kz_glb_accessor(glb, colors, mesh->vertex_count, 4, KZ_GLB_U16, KZ_GLB_VERTICES);
    json_object_set_new(kz_glb_item(glb, "accessors", index + 1), "normalized", json_true());
    set_index(attributes, "COLOR_0", index);
    free(colors);
}

static json_t *attributes_json(KzGlb *glb, const KzMeshData *mesh)
{
    json_t *json = json_object();
    uint32_t count = mesh->vertex_count;
    set_index(json, "POSITION",
              kz_glb_bounded(glb, (const float *)mesh->positions, count, 3, KZ_GLB_VERTICES));
    set_floats(glb, json, "NORMAL", mesh->normals, count, 3);
    set_floats(glb, json, "TANGENT", mesh->tangents, count, 4);
    set_floats(glb, json, "TEXCOORD_0", mesh->uvs ? mesh->uvs : mesh->uvs2, count, 2);
    set_floats(glb, json, "TEXCOORD_1", mesh->uvs2, count, 2);
    if (mesh->colors) set_colors(glb, json, mesh);
    if (mesh->joints && mesh->weights) {
        set_index(json, "JOINTS_0",
                  kz_glb_accessor(glb, mesh->joints, count, 4, KZ_GLB_U16, KZ_GLB_VERTICES));
        set_floats(glb, json, "WEIGHTS_0", mesh->weights, count, 4);
    }
    return json;
}

/* Offsets for every vertex. The caller frees them. */
static float *spread(KzMorphTarget morph, const vec3s *offsets, uint32_t vertex_count)
{
    vec3s *all = kz_alloc(vertex_count, sizeof *all);
    for (uint32_t i = 0; offsets && i < morph.count; i++) all[morph.vertices[i]] = offsets[i];
    return (float *)all;
}

static json_t *target_json(KzGlb *glb, KzMorphTarget morph, uint32_t count)
{
    float *positions = spread(morph, morph.positions, count);
    float *normals = morph.normals ? spread(morph, morph.normals, count) : NULL;
    json_t *json = json_object();
    set_index(json, "POSITION", kz_glb_bounded(glb, positions, count, 3, KZ_GLB_VERTICES));
    set_floats(glb, json, "NORMAL", normals, count, 3);
    free(positions);
    free(normals);
    return json;
}

static json_t *surface_json(KzGlb *glb, const KzGlbSurface *surface, uint32_t morph_count)
{
    static const int modes[] = {
        [KZ_PRIMITIVE_TRIANGLES] = 4, [KZ_PRIMITIVE_LINES] = 1, [KZ_PRIMITIVE_POINTS] = 0};
    const KzMeshData *mesh = &surface->mesh;
    KzMeshLevel level = nearest_level(mesh);
    json_t *json = json_pack("{s:o, s:i}", "attributes", attributes_json(glb, mesh), "mode",
                             modes[mesh->primitive]);
    set_index(json, "indices",
              kz_glb_accessor(glb, mesh->indices + level.first_index, level.index_count, 1,
                              KZ_GLB_U32, KZ_GLB_INDICES));
    if (surface->material) set_index(json, "material", surface->material - 1);
    /* Every surface of a mesh must have as many targets. */
    for (uint32_t i = 0; i < morph_count && !glb->fault.code; i++) {
        KzMorphTarget morph = i < mesh->morph_count ? mesh->morphs[i] : (KzMorphTarget){0};
        kz_glb_append(json, "targets", target_json(glb, morph, mesh->vertex_count));
    }
    return json;
}

static void add_facts(KzGlbMeshFacts *facts, const KzMeshData *mesh)
{
    if ((int)mesh->morph_count > facts->morph_count) facts->morph_count = (int)mesh->morph_count;
    for (size_t i = 0; mesh->joints && i < (size_t)mesh->vertex_count * 4; i++)
        if (mesh->joints[i] >= facts->joint_count) facts->joint_count = mesh->joints[i] + 1;
}

int kz_glb_add_mesh(KzGlb *glb, const KzGlbMesh *mesh)
{
    KzGlbMeshFacts facts = {0};
    if (mesh->surface_count < 1) return kz_glb_fail(glb, "a mesh has no surfaces");
    for (int i = 0; i < mesh->surface_count; i++) {
        if (!check_surface(glb, &mesh->surfaces[i])) return 0;
        add_facts(&facts, &mesh->surfaces[i].mesh);
    }
    json_t *json = json_object();
    kz_glb_set_name(json, mesh->name);
    for (int i = 0; i < mesh->surface_count; i++)
        kz_glb_append(json, "primitives", surface_json(glb, &mesh->surfaces[i], facts.morph_count));
    if (mesh->morph_names && facts.morph_count) {
        json_t *extras = json_object();
        for (int i = 0; i < facts.morph_count; i++)
            kz_glb_append(extras, "targetNames", kz_glb_text(mesh->morph_names[i]));
        json_object_set_new(json, "extras", extras);
    }
    *KZ_PUSH(glb->meshes) = facts;
    int number = kz_glb_append(glb->root, "meshes", json);
    return glb->fault.code ? 0 : number;
}
