/* Nodes, skins, and the scene that is shown. */
#include "formats/gltf/reader.h"

static KzTransform read_transform(KzGltf *gltf, const json_t *json)
{
    KzTransform transform = kz_transform_resolve((KzTransform){0});
    float matrix[16];
    if (kz_gltf_numbers(gltf, json, "matrix", matrix, 16)) {
        KzAffine affine = kz_affine_from_matrix(matrix);
        transform = kz_affine_to_transform(&affine);
    }
    kz_gltf_numbers(gltf, json, "translation", transform.position.raw, 3);
    kz_gltf_numbers(gltf, json, "rotation", transform.rotation.raw, 4);
    kz_gltf_numbers(gltf, json, "scale", transform.scale.raw, 3);
    transform.rotation = glms_quat_normalize(transform.rotation);
    return transform;
}

static void adopt_children(KzGltf *gltf, const json_t *json, int parent)
{
    json_t *children = kz_gltf_array(gltf, json, "children");
    for (size_t i = 0; i < json_array_size(children); i++) {
        int child = kz_gltf_index_value(gltf, json_array_get(children, i), "children", "nodes");
        if (child < 0) return;
        int *owner = &gltf->model->nodes[child].parent;
        if (*owner >= 0 && *owner != parent)
            kz_gltf_fail(gltf, "its child %d is also a child of node %d", child, *owner);
        *owner = parent;
    }
}

static void read_node(KzGltf *gltf, int index)
{
    KzModelData *model = gltf->model;
    json_t *json = kz_gltf_enter(gltf, "nodes", "node", index);
    KzNodeData *node = &model->nodes[index];
    node->name = kz_gltf_keep(gltf, kz_gltf_text(gltf, json, "name"));
    node->mesh = kz_gltf_index(gltf, json, "mesh", "meshes");
    node->skin = kz_gltf_index(gltf, json, "skin", "skins");
    node->first_weight = model->weight_count;
    node->weight_count = node->mesh >= 0 ? model->meshes[node->mesh].morph_count : 0;
    model->weight_count += node->weight_count;
    if (model->weight_count > KZ_MODEL_MAX_DEFORMERS)
        kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "the nodes have more than %d morph weights",
                       KZ_MODEL_MAX_DEFORMERS);
    model->rest[index] = read_transform(gltf, json);
    adopt_children(gltf, json, index);
}

/* A node's own morph weights, or else its mesh's. */
static void read_rest_weights(KzGltf *gltf, int index)
{
    const KzNodeData *node = &gltf->model->nodes[index];
    if (!node->weight_count) return;
    json_t *owner = kz_gltf_enter(gltf, "nodes", "node", index);
    if (!kz_gltf_field(owner, "weights")) owner = kz_gltf_enter(gltf, "meshes", "mesh", node->mesh);
    kz_gltf_numbers(gltf, owner, "weights", gltf->model->rest_weights + node->first_weight,
                    node->weight_count);
}

void kz_gltf_read_nodes(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    int count = model->node_count = kz_gltf_count(gltf, "nodes");
    model->nodes = kz_gltf_alloc(gltf, count, sizeof *model->nodes);
    model->rest = kz_gltf_alloc(gltf, count, sizeof *model->rest);
    for (int i = 0; i < count && !gltf->failed; i++) model->nodes[i].parent = -1;
    for (int i = 0; i < count && !gltf->failed; i++) read_node(gltf, i);
    model->rest_weights = kz_gltf_alloc(gltf, model->weight_count, sizeof(float));
    for (int i = 0; i < count && !gltf->failed; i++) read_rest_weights(gltf, i);
}

static void read_inverse_binds(KzGltf *gltf, int index, KzSkinData *skin)
{
    KzGltfAccessor accessor;
    if (!kz_gltf_accessor(gltf, index, &accessor) ||
        !kz_gltf_expect(gltf, &accessor, "inverseBindMatrices", 16, skin->joint_count))
        return;
    float *matrices = kz_gltf_scratch(gltf, skin->joint_count, 16 * sizeof(float));
    if (!kz_gltf_floats(gltf, &accessor, (KzGltfPicks){skin->joint_count}, matrices)) return;
    for (int i = 0; i < skin->joint_count; i++)
        skin->inverse_binds[i] = kz_affine_from_matrix(matrices + 16 * i);
}

static void read_skin(KzGltf *gltf, const json_t *json, KzSkinData *skin)
{
    json_t *joints = kz_gltf_array(gltf, json, "joints");
    skin->joint_count = (int)json_array_size(joints);
    skin->nodes = kz_gltf_alloc(gltf, skin->joint_count, sizeof *skin->nodes);
    skin->inverse_binds = kz_gltf_alloc(gltf, skin->joint_count, sizeof *skin->inverse_binds);
    for (int i = 0; i < skin->joint_count && !gltf->failed; i++) {
        skin->nodes[i] = kz_gltf_index_value(gltf, json_array_get(joints, i), "joints", "nodes");
        skin->inverse_binds[i] = KZ_AFFINE_IDENTITY;
    }
    int binds = kz_gltf_index(gltf, json, "inverseBindMatrices", "accessors");
    if (binds >= 0) read_inverse_binds(gltf, binds, skin);
}

void kz_gltf_read_skins(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    model->skin_count = kz_gltf_count(gltf, "skins");
    model->skins = kz_gltf_alloc(gltf, model->skin_count, sizeof *model->skins);
    for (int i = 0; i < model->skin_count && !gltf->failed; i++)
        read_skin(gltf, kz_gltf_enter(gltf, "skins", "skin", i), &model->skins[i]);
}

/* The default scene; failing that the first; failing that every node. */
void kz_gltf_read_scene(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    if (kz_gltf_count(gltf, "scenes") == 0) {
        for (int i = 0; i < model->node_count; i++) model->nodes[i].shown = true;
        return;
    }
    int index = kz_gltf_index(gltf, gltf->root, "scene", "scenes");
    json_t *scene = kz_gltf_enter(gltf, "scenes", "scene", index < 0 ? 0 : index);
    json_t *roots = kz_gltf_array(gltf, scene, "nodes");
    for (size_t i = 0; i < json_array_size(roots); i++) {
        int root = kz_gltf_index_value(gltf, json_array_get(roots, i), "nodes", "nodes");
        if (root >= 0) model->nodes[root].shown = true;
    }
}
