/* A model's one list of vertices, and how it becomes a shape for each material. */
#include "formats/mmd/reader.h"
#include "formats/subset.h"

/* Each material's shape is cut out by a pass over all the vertices and morph offsets. */
static const int64_t max_cutting_work = (int64_t)1 << 31;

void kz_mmd_allocate_vertices(KzMmdFile *file, int count)
{
    KzMmdMesh *mesh = &file->mesh;
    mesh->vertex_count = count;
    mesh->positions = kz_mmd_scratch(file, count, sizeof(vec3s));
    mesh->normals = kz_mmd_scratch(file, count, sizeof(vec3s));
    mesh->uvs = kz_mmd_scratch(file, count, sizeof(vec2s));
    mesh->joints = kz_mmd_scratch(file, count, 4 * sizeof(uint16_t));
    mesh->weights = kz_mmd_scratch(file, count, 4 * sizeof(float));
    mesh->outline_scales = kz_mmd_scratch(file, count, sizeof(float));
}

void kz_mmd_read_surface_point(KzMmdFile *file, int vertex)
{
    const float least_length = 1e-6f;
    KzMmdMesh *mesh = &file->mesh;
    mesh->positions[vertex] = kz_mmd_point(file);
    vec3s normal = kz_mmd_direction(file);
    float length = glms_vec3_norm(normal);
    mesh->normals[vertex] = length > least_length ? glms_vec3_divs(normal, length) : GLMS_YUP;
    mesh->uvs[vertex] = kz_mmd_pair(file);
}

void kz_mmd_read_faces(KzMmdFile *file)
{
    /* MMD's front faces wind clockwise. */
    static const int corners[3] = {0, 2, 1};
    KzMmdMesh *mesh = &file->mesh;
    int count =
        kz_mmd_section(file, "face", 4, file->index_sizes[KZ_PMX_VERTEX], KZ_MODEL_MAX_ELEMENTS);
    if (count % 3) kz_mmd_fail(file, KZ_ERROR_FORMAT, "%d corners do not make triangles", count);
    mesh->index_count = count;
    mesh->indices = kz_mmd_scratch(file, count, sizeof *mesh->indices);
    for (int face = 0; kz_mmd_has(file, face, count / 3); face++) {
        for (int i = 0; i < 3; i++) {
            int vertex = kz_pmx_index(file, KZ_PMX_VERTEX);
            if (vertex < 0 || vertex >= mesh->vertex_count)
                kz_mmd_fail(file, KZ_ERROR_FORMAT, "it uses vertex %d, but there are %d", vertex,
                            mesh->vertex_count);
            mesh->indices[3 * face + corners[i]] = (uint32_t)vertex;
        }
    }
}

/* Files do not promise that weights sum to 1, nor that an unused one has a bone. */
static void settle_weights(KzMmdFile *file)
{
    const float least_total = 1e-6f;
    for (int vertex = 0; vertex < file->mesh.vertex_count; vertex++) {
        uint16_t *joints = file->mesh.joints + 4 * (size_t)vertex;
        float *weights = file->mesh.weights + 4 * (size_t)vertex, total = 0;
        for (int i = 0; i < 4; i++) {
            bool is_lost = joints[i] >= file->rig->bone_count;
            if (is_lost && joints[i] != KZ_MMD_NO_JOINT && weights[i] > 0)
                kz_model_warn(file->model, "vertices follow bones that are not there");
            if (is_lost) joints[i] = 0;
            if (is_lost || weights[i] < 0) weights[i] = 0;
            total += weights[i];
        }
        for (int i = 0; i < 4; i++) weights[i] = total > least_total ? weights[i] / total : i == 0;
    }
}

static void make_skin(KzMmdFile *file)
{
    int count = file->rig->bone_count;
    KzSkinData *skin = kz_mmd_alloc(file, 1, sizeof *skin);
    int *nodes = kz_mmd_alloc(file, count, sizeof *nodes);
    KzAffine *binds = kz_mmd_alloc(file, count, sizeof *binds);
    if (!skin || !nodes || !binds) return;
    for (int bone = 0; bone < count; bone++) {
        nodes[bone] = bone;
        binds[bone] = KZ_AFFINE_IDENTITY;
        for (int i = 0; i < 3; i++) binds[bone].rows[i][3] = -file->rig->bones[bone].origin.raw[i];
    }
    *skin = (KzSkinData){count, nodes, binds};
    file->model->skins = skin;
    file->model->skin_count = 1;
}

static KzMeshData whole_mesh(const KzMmdFile *file, int material)
{
    const KzMmdMesh *mesh = &file->mesh;
    bool is_skinned = file->rig->bone_count > 0;
    bool has_subtexture =
        file->model->materials[material].mmd.sphere_mode == KZ_MMD_SPHERE_SUBTEXTURE;
    return (KzMeshData){.primitive = mesh->runs[material].primitive,
                        .vertex_count = mesh->vertex_count,
                        .index_count = mesh->index_count,
                        .indices = mesh->indices,
                        .positions = mesh->positions,
                        .normals = mesh->normals,
                        .uvs = mesh->uvs,
                        .uvs2 = has_subtexture ? mesh->uvs2 : NULL,
                        .colors = mesh->runs[material].is_colored ? mesh->colors : NULL,
                        .joints = is_skinned ? mesh->joints : NULL,
                        .weights = is_skinned ? mesh->weights : NULL,
                        .outline_scales = mesh->outline_scales,
                        .spherical_blends = mesh->blends,
                        .spherical_blend_count = is_skinned ? mesh->blend_count : 0,
                        .morphs = mesh->targets,
                        .morph_count = mesh->target_count};
}

/* A material that is drawn as lines still lists triangles. */
static void trace_sides(KzMmdFile *file, KzMeshData *mesh)
{
    uint32_t *ends = kz_mmd_alloc(file, mesh->index_count, 2 * sizeof *ends);
    for (size_t i = 0; ends && i < mesh->index_count; i++) {
        ends[2 * i] = mesh->indices[i];
        ends[2 * i + 1] = mesh->indices[i % 3 == 2 ? i - 2 : i + 1];
    }
    mesh->indices = ends;
    mesh->index_count *= 2;
}

static void cut_shapes(KzMmdFile *file, KzMeshGroup *group)
{
    KzModelData *model = file->model;
    uint32_t first = 0;
    file->section = "material";
    for (int i = 0; kz_mmd_has(file, i, model->material_count); i++) {
        uint32_t count = file->mesh.runs[i].index_count, left = file->mesh.index_count - first;
        if (count > left || count % 3) {
            kz_mmd_fail(file, KZ_ERROR_FORMAT, "it draws %u corners of triangles, and %u are left",
                        count, left);
            return;
        }
        if (count == 0) continue;
        KzMeshData whole = whole_mesh(file, i), *part = &model->shapes[model->shape_count].mesh;
        if (!kz_mesh_subset(&whole, first, count, &model->arena, part))
            kz_mmd_fail(file, KZ_ERROR_LIMIT, "it needs too much memory for its size");
        if (part->primitive == KZ_PRIMITIVE_LINES) trace_sides(file, part);
        group->surfaces[group->surface_count++] = (KzSurfaceData){model->shape_count++, i};
        first += count;
    }
}

void kz_mmd_finish_mesh(KzMmdFile *file)
{
    KzModelData *model = file->model;
    const KzMmdMesh *mesh = &file->mesh;
    int64_t work = mesh->vertex_count;
    for (int i = 0; i < mesh->target_count; i++) work += mesh->targets[i].count;
    if (work * model->material_count > max_cutting_work)
        kz_mmd_fail(file, KZ_ERROR_LIMIT, "%d materials are too many for so large a mesh",
                    model->material_count);

    KzMeshGroup *group = kz_mmd_alloc(file, 1, sizeof *group);
    KzSurfaceData *surfaces = kz_mmd_alloc(file, model->material_count, sizeof *surfaces);
    model->shapes = kz_mmd_alloc(file, model->material_count, sizeof *model->shapes);
    model->rest_weights = kz_mmd_alloc(file, mesh->target_count, sizeof(float));
    if (!kz_mmd_ok(file)) return;
    *group = (KzMeshGroup){surfaces, 0, mesh->target_count, mesh->target_names};
    model->meshes = group;
    model->mesh_count = 1;
    model->weight_count = mesh->target_count;
    settle_weights(file);
    if (file->rig->bone_count) make_skin(file);
    cut_shapes(file, group);

    model->rest[model->node_count] = kz_transform_resolve((KzTransform){0});
    model->nodes[model->node_count++] = (KzNodeData){.name = "mesh",
                                                     .parent = -1,
                                                     .skin = model->skin_count - 1,
                                                     .weight_count = mesh->target_count,
                                                     .shown = true};
}
