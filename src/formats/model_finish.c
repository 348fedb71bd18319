/* The last steps of reading a model, which are the same for every format. */
#include "formats/model.h"

#include "core/memory.h"

#include <stdlib.h>

static bool out_of_memory(const char *path, KzError *err)
{
    return kz_error_set(err, KZ_ERROR_LIMIT, path, "the model needs too much memory");
}

/* From each node, climbs to one that is placed already, and then places those that it passed. */
static bool order_nodes(KzModelData *model, int *depths, const char *path, KzError *err)
{
    enum { UNSEEN = 0, CLIMBING = -1 };
    int placed = 0;
    for (int start = 0; start < model->node_count; start++) {
        int length = 0, node = start;
        for (; node >= 0 && depths[node] == UNSEEN; node = model->nodes[node].parent, length++)
            depths[node] = CLIMBING;
        if (node >= 0 && depths[node] == CLIMBING)
            return kz_error_set(err, KZ_ERROR_FORMAT, path, "node %d is its own ancestor", node);
        int base_depth = node >= 0 ? depths[node] : 0;
        if (base_depth + length > KZ_MODEL_MAX_DEPTH)
            return kz_error_set(err, KZ_ERROR_LIMIT, path, "nodes are nested more than %d deep",
                                KZ_MODEL_MAX_DEPTH);
        node = start;
        for (int i = length - 1; i >= 0; i--, node = model->nodes[node].parent) {
            model->order[placed + i] = node;
            depths[node] = base_depth + i + 1;
        }
        placed += length;
    }
    return true;
}

static bool link_nodes(KzModelData *model, const char *path, KzError *err)
{
    model->order = kz_arena_alloc(&model->arena, model->node_count, sizeof(int));
    model->parents = kz_arena_alloc(&model->arena, model->node_count, sizeof(int));
    if (!model->order || !model->parents) return out_of_memory(path, err);
    for (int i = 0; i < model->node_count; i++) model->parents[i] = model->nodes[i].parent;
    int *depths = kz_alloc(model->node_count, sizeof(int));
    bool ok = order_nodes(model, depths, path, err);
    free(depths);
    if (!ok) return false;

    for (int i = 0; i < model->node_count; i++) {
        KzNodeData *node = &model->nodes[model->order[i]];
        if (node->parent >= 0) node->shown |= model->nodes[node->parent].shown;
    }
    for (int i = 0; i < model->skin_count; i++) {
        KzSkinData *skin = &model->skins[i];
        if (skin->joint_count > KZ_MODEL_MAX_DEFORMERS - model->skin_joint_count)
            return kz_error_set(err, KZ_ERROR_LIMIT, path, "the skins have more than %d joints",
                                KZ_MODEL_MAX_DEFORMERS);
        skin->first_joint = model->skin_joint_count;
        model->skin_joint_count += skin->joint_count;
        for (int joint = 0; joint < skin->joint_count; joint++)
            model->nodes[skin->nodes[joint]].is_joint = true;
    }
    return true;
}

static bool measure_joints(KzShapeData *shape, KzArena *arena)
{
    const KzMeshData *mesh = &shape->mesh;
    size_t influences = (size_t)mesh->vertex_count * 4;
    int joint_count = 0;
    for (size_t i = 0; i < influences; i++)
        if (mesh->joints[i] >= joint_count) joint_count = mesh->joints[i] + 1;
    KzJointBox *boxes = kz_arena_alloc(arena, joint_count, sizeof *boxes);
    if (!boxes) return false;
    for (int joint = 0; joint < joint_count; joint++)
        boxes[joint] = (KzJointBox){kz_box_empty(), .joint = joint};
    for (size_t i = 0; i < influences; i++) {
        KzBox *box = &boxes[mesh->joints[i]].box;
        if (mesh->weights[i] > 0) *box = kz_box_add_point(*box, mesh->positions[i / 4]);
    }
    for (int joint = 0; joint < joint_count; joint++)
        if (!kz_box_is_empty(boxes[joint].box)) boxes[shape->joint_box_count++] = boxes[joint];
    shape->joint_boxes = boxes;
    return true;
}

static KzBox add_points(KzBox box, const vec3s *points, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) box = kz_box_add_point(box, points[i]);
    return box;
}

static bool measure_shape(KzShapeData *shape, KzArena *arena)
{
    const KzMeshData *mesh = &shape->mesh;
    shape->bounds = add_points(kz_box_empty(), mesh->positions, mesh->vertex_count);
    shape->morph_boxes = kz_arena_alloc(arena, mesh->morph_count, sizeof(KzBox));
    if (!shape->morph_boxes) return false;
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        const KzMorphTarget *morph = &mesh->morphs[i];
        if (morph->positions)
            shape->morph_boxes[i] = add_points((KzBox){0}, morph->positions, morph->count);
    }
    return !mesh->joints || measure_joints(shape, arena);
}

static bool add_parts(KzModelData *model, int node, const char *path, KzError *err)
{
    const KzMeshGroup *mesh = &model->meshes[model->nodes[node].mesh];
    for (int i = 0; i < mesh->surface_count; i++) {
        KzSurfaceData surface = mesh->surfaces[i];
        const KzShapeData *shape = &model->shapes[surface.shape];
        int skin = shape->joint_box_count ? model->nodes[node].skin : -1;
        int last_joint = skin < 0 ? 0 : shape->joint_boxes[shape->joint_box_count - 1].joint;
        if (skin >= 0 && last_joint >= model->skins[skin].joint_count)
            return kz_error_set(err, KZ_ERROR_FORMAT, path,
                                "node %d: its mesh follows joint %d, but its skin has %d", node,
                                last_joint, model->skins[skin].joint_count);
        model->parts[model->part_count++] =
            (KzPartData){node, surface.shape, surface.material, skin};
    }
    return true;
}

static bool list_parts(KzModelData *model, const char *path, KzError *err)
{
    int64_t parts = 0, deformers = 0;
    for (int i = 0; i < model->node_count; i++) {
        const KzNodeData *node = &model->nodes[i];
        if (!node->shown || node->mesh < 0) continue;
        int64_t surfaces = model->meshes[node->mesh].surface_count;
        int joints = node->skin >= 0 ? model->skins[node->skin].joint_count : 0;
        parts += surfaces;
        deformers += surfaces * (joints + node->weight_count);
    }
    if (parts > KZ_MODEL_MAX_ITEMS || deformers > KZ_MODEL_MAX_DEFORMERS)
        return kz_error_set(err, KZ_ERROR_LIMIT, path,
                            "the scene draws %lld parts with %lld joints and morph targets, and "
                            "the limits are %d and %d",
                            (long long)parts, (long long)deformers, KZ_MODEL_MAX_ITEMS,
                            KZ_MODEL_MAX_DEFORMERS);
    model->parts = kz_arena_alloc(&model->arena, (size_t)parts, sizeof *model->parts);
    if (!model->parts) return out_of_memory(path, err);
    for (int i = 0; i < model->node_count; i++)
        if (model->nodes[i].shown && model->nodes[i].mesh >= 0 && !add_parts(model, i, path, err))
            return false;
    return true;
}

bool kz_model_finish(KzModelData *model, const char *path, KzError *err)
{
    for (int i = 0; i < model->shape_count; i++)
        if (!measure_shape(&model->shapes[i], &model->arena)) return out_of_memory(path, err);
    return link_nodes(model, path, err) && list_parts(model, path, err);
}
