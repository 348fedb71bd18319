/* VRMC_node_constraint. */
#include "formats/vrm/reader.h"

typedef enum Progress { UNSEEN, WAITING, PLACED } Progress;

enum { MAX_CHAIN = 256 }; /* Constraints that each wait for the next. */

typedef struct Sorter {
    KzGltf *gltf;
    KzVrmRig *rig;
    KzConstraintData *by_node; /* `source` is -1 for a node with none. */
    Progress *progress;
} Sorter;

static vec3s read_axis(KzGltf *gltf, const json_t *json, KzConstraintKind kind)
{
    static const char *const rolls[] = {"X", "Y", "Z", NULL};
    static const char *const aims[] = {"PositiveX", "PositiveY", "PositiveZ", "NegativeX",
                                       "NegativeY", "NegativeZ", NULL};
    int choice = kind == KZ_CONSTRAINT_AIM ? kz_gltf_choice(gltf, json, "aimAxis", aims)
                                           : kz_gltf_choice(gltf, json, "rollAxis", rolls);
    vec3s axis = glms_vec3_zero();
    axis.raw[choice % 3] = choice < 3 ? 1 : -1;
    return axis;
}

static json_t *find_constraint(KzGltf *gltf, int node)
{
    json_t *owner = kz_gltf_enter(gltf, "nodes", "node", node);
    return kz_gltf_object(gltf, kz_gltf_extension(gltf, owner, "VRMC_node_constraint"),
                          "constraint");
}

static KzConstraintData read_constraint(KzGltf *gltf, int node)
{
    static const char *const kinds[] = {"roll", "aim", "rotation"};
    json_t *constraint = find_constraint(gltf, node);
    for (int kind = 0; kind < KZ_COUNT(kinds); kind++) {
        json_t *json = kz_gltf_object(gltf, constraint, kinds[kind]);
        if (json)
            return (KzConstraintData){kind, node, kz_vrm_node(gltf, json, "source"),
                                      read_axis(gltf, json, kind),
                                      glm_clamp_zo(kz_gltf_number(gltf, json, "weight", 1))};
    }
    return (KzConstraintData){.source = -1};
}

static void place(Sorter *sorter, int node, int chain);

/* An aim depends on all that moves its two nodes. */
static void place_ancestors(Sorter *sorter, int node, int chain)
{
    const KzNodeData *nodes = sorter->gltf->model->nodes;
    for (int depth = 0; nodes[node].parent >= 0 && depth < KZ_MODEL_MAX_DEPTH; depth++) {
        node = nodes[node].parent;
        if (sorter->progress[node] == UNSEEN) place(sorter, node, chain);
    }
}

static void place(Sorter *sorter, int node, int chain)
{
    const KzConstraintData *constraint = &sorter->by_node[node];
    if (constraint->source < 0 || sorter->progress[node] == PLACED || chain == MAX_CHAIN) return;
    if (sorter->progress[node] == WAITING) {
        kz_model_warn(sorter->gltf->model, "the constraint of node %d depends on itself", node);
        return;
    }
    sorter->progress[node] = WAITING;
    if (constraint->kind == KZ_CONSTRAINT_AIM) {
        place_ancestors(sorter, node, chain + 1);
        place_ancestors(sorter, constraint->source, chain + 1);
    } else {
        place(sorter, constraint->source, chain + 1);
    }
    sorter->progress[node] = PLACED;
    sorter->rig->constraints[sorter->rig->constraint_count++] = *constraint;
}

void kz_vrm1_read_constraints(KzGltf *gltf, KzVrmRig *rig)
{
    int nodes = gltf->model->node_count, count = 0;
    for (int node = 0; node < nodes; node++) count += find_constraint(gltf, node) != NULL;
    if (!count) return;
    gltf->place = (KzGltfPlace){0};
    if (count > KZ_VRM_MAX_ITEMS)
        kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "there are %d constraints, and the limit is %d", count,
                       KZ_VRM_MAX_ITEMS);
    Sorter sorter = {gltf, rig, kz_gltf_scratch(gltf, nodes, sizeof(KzConstraintData)),
                     kz_gltf_scratch(gltf, nodes, sizeof(Progress))};
    rig->constraints = kz_gltf_alloc(gltf, count, sizeof(KzConstraintData));
    if (!rig->constraints) return;
    for (int node = 0; node < nodes; node++) sorter.by_node[node] = read_constraint(gltf, node);
    for (int node = 0; node < nodes; node++) place(&sorter, node, 0);
}
