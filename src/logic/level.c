#include "logic/level.h"

#include "anim/pose.h"
#include "core/memory.h"
#include "core/misuse.h"
#include "physics/world.h"

#include <kaze/hash.h>

#include <string.h>

/* The hash */

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return kz_hash_bytes(hash, text, strlen(text) + 1);
}

static uint64_t hash_properties(uint64_t hash, KzProperties list)
{
    for (int i = 0; i < list.count; i++) {
        const KzProperty *property = &list.items[i];
        int64_t bits;
        memcpy(&bits, &property->number, sizeof bits);
        hash = kz_hash_int(hash_text(hash_text(hash, property->name), property->text), bits);
    }
    return kz_hash_int(hash, list.count);
}

static uint64_t hash_mesh(const KzMeshData *mesh)
{
    uint64_t hash = kz_hash_int(0, mesh->primitive);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) hash = kz_hash_vec3(hash, mesh->positions[i]);
    for (uint32_t i = 0; i < mesh->index_count; i++) hash = kz_hash_int(hash, mesh->indices[i]);
    return hash;
}

static uint64_t hash_level(const KzModelData *model)
{
    uint64_t hash = hash_properties(0, kz_extras_of(model, -1));
    for (int node = 0; node < model->node_count; node++) {
        if (!model->nodes[node].shown) continue;
        KzTransform rest = model->rest[node];
        hash = kz_hash_int(hash_text(hash, model->nodes[node].name), model->nodes[node].parent);
        hash = kz_hash_vec3(kz_hash_vec3(hash, rest.position), rest.scale);
        for (int i = 0; i < 4; i++) hash = kz_hash_float(hash, rest.rotation.raw[i]);
        hash = hash_properties(hash, kz_extras_of(model, node));
    }
    uint64_t *shapes = kz_alloc(model->shape_count, sizeof *shapes);
    for (int i = 0; i < model->shape_count; i++) shapes[i] = hash_mesh(&model->shapes[i].mesh);
    for (int i = 0; i < model->part_count; i++)
        hash = kz_hash_int(kz_hash_int(hash, model->parts[i].node),
                           (int64_t)shapes[model->parts[i].shape]);
    free(shapes);
    return hash;
}

/* Life */

KzLevel *kz_level_load(const KzFiles *files, const KzLevelDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzLevelDesc, desc);
    if (!desc->path) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzLevelDesc.path is required");
        return NULL;
    }
    KzModelData *model = kz_model_data_load(files, desc->path, err);
    if (!model) return NULL;
    KzLevel *level = KZ_NEW(KzLevel);
    *level = (KzLevel){
        .model = model,
        .rest = kz_pose_create(model),
        .physics = desc->physics,
        .bodies = kz_alloc(model->node_count, sizeof(KzBodyId)),
        .facts = {.nodes = model->node_count,
                  .bounds = model->bounds,
                  .properties = kz_extras_of(model, -1),
                  .hash = hash_level(model)},
    };
    if (desc->physics) desc->physics->lease.borrowers++;
    if (!desc->physics || kz_level_create_bodies(level, desc, err)) return level;
    kz_level_destroy(level);
    return NULL;
}

void kz_level_destroy(KzLevel *level)
{
    if (!level) return;
    for (int node = 0; level->physics && node < level->model->node_count; node++)
        kz_body_destroy(level->physics, level->bodies[node]);
    kz_pose_destroy(level->rest);
    kz_model_data_destroy(level->model);
    free(level->bodies);
    KZ_FREE(level->body_nodes);
    if (level->physics && kz_lease_give_back(&level->physics->lease))
        kz_physics_destroy(level->physics);
    free(level);
}

/* Nodes */

KzLevelFacts kz_level_facts(const KzLevel *level)
{
    return level->facts;
}

static KzBox node_bounds(const KzLevel *level, int node)
{
    const KzModelData *model = level->model;
    int mesh = model->nodes[node].mesh;
    KzBox own = kz_box_empty();
    for (int i = 0; mesh >= 0 && i < model->meshes[mesh].surface_count; i++)
        own = kz_box_union(own, model->shapes[model->meshes[mesh].surfaces[i].shape].bounds);
    return kz_box_is_empty(own) ? own : kz_affine_box(&kz_pose_matrices(level->rest)[node], own);
}

KzLevelNode kz_level_node(const KzLevel *level, int node)
{
    if (node < 0 || node >= level->model->node_count)
        return (KzLevelNode){.name = "", .parent = -1, .bounds = kz_box_empty()};
    return (KzLevelNode){.name = level->model->nodes[node].name,
                         .parent = level->model->nodes[node].parent,
                         .transform = kz_pose_node(level->rest, node),
                         .bounds = node_bounds(level, node),
                         .body = level->bodies[node],
                         .properties = kz_extras_of(level->model, node)};
}

KzMeshData kz_level_surface(const KzLevel *level, int node, int surface)
{
    const KzModelData *model = level->model;
    int mesh = node >= 0 && node < model->node_count ? model->nodes[node].mesh : -1;
    if (mesh < 0 || surface < 0 || surface >= model->meshes[mesh].surface_count)
        return (KzMeshData){0};
    return model->shapes[model->meshes[mesh].surfaces[surface].shape].mesh;
}

static bool is_copy_of(const char *name, const char *original)
{
    size_t length = strlen(original);
    if (strncmp(name, original, length) != 0) return false;
    const char *rest = name + length;
    return !rest[0] || (rest[0] == '.' && rest[1] && !rest[1 + strspn(rest + 1, "0123456789")]);
}

int kz_level_find_node(const KzLevel *level, const char *name, int after)
{
    name = KZ_TEXT(name);
    const KzModelData *model = level->model;
    for (int node = after < 0 ? -1 : after; node < model->node_count - 1;) {
        const KzNodeData *next = &model->nodes[++node];
        if (next->shown && is_copy_of(next->name, name)) return node;
    }
    return -1;
}

int kz_level_find_node_with(const KzLevel *level, const char *name, const char *text, int after)
{
    const KzModelData *model = level->model;
    for (int node = after < 0 ? -1 : after; node < model->node_count - 1;) {
        const KzProperty *property = kz_properties_find(kz_extras_of(model, ++node), name);
        if (property && model->nodes[node].shown && (!text || strcmp(property->text, text) == 0))
            return node;
    }
    return -1;
}

int kz_level_body_node(const KzLevel *level, KzBodyId body)
{
    if (!body.generation || body.index >= level->body_nodes.count) return -1;
    int node = level->body_nodes.items[body.index];
    return node >= 0 && KZ_SAME_ID(level->bodies[node], body) ? node : -1;
}
