/* What is worked out from bones, whichever format they came from. */
#include "formats/mmd/reader.h"

enum {
    MAX_ROUNDS = 256,
    MAX_WORK = 1 << 20, /* Visits to bones in solving one pose. A dancer needs some thousands. */
};

void kz_mmd_allocate_bones(KzMmdFile *file, int count)
{
    /* One more node holds the mesh. */
    KzModelData *model = file->model;
    model->nodes = kz_mmd_alloc(file, (size_t)count + 1, sizeof *model->nodes);
    model->rest = kz_mmd_alloc(file, (size_t)count + 1, sizeof *model->rest);
    file->rig->bones = kz_mmd_alloc(file, count, sizeof *file->rig->bones);
    if (!kz_mmd_ok(file)) return;
    for (int i = 0; i < count; i++) {
        model->nodes[i] =
            (KzNodeData){.name = "", .parent = -1, .mesh = -1, .skin = -1, .is_joint = true};
        file->rig->bones[i].source = -1;
    }
    model->node_count = file->rig->bone_count = count;
}

KzMmdLink kz_mmd_knee(int bone)
{
    return (KzMmdLink){
        .bone = bone, .is_limited = true, .low = {{glm_rad(0.5f)}}, .high = {{KZ_PI}}};
}

static void check_parents(KzMmdFile *file)
{
    int count = file->rig->bone_count;
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        int parent = file->model->nodes[i].parent;
        if (parent >= count)
            kz_mmd_fail(file, KZ_ERROR_FORMAT, "its parent is %d, but there are %d bones", parent,
                        count);
    }
}

/* Sets each bone's rest, and returns how many generations it has above it, itself included. */
static const int *place_bones(KzMmdFile *file)
{
    const KzMmdRig *rig = file->rig;
    const KzNodeData *nodes = file->model->nodes;
    int *depths = kz_mmd_scratch(file, rig->bone_count, sizeof *depths);
    for (int i = 0; kz_mmd_has(file, i, rig->bone_count); i++) {
        int parent = nodes[i].parent, above = parent, depth = 1;
        for (; above >= 0 && !depths[above] && depth <= KZ_MODEL_MAX_DEPTH; depth++)
            above = nodes[above].parent;
        depths[i] = depth + (above >= 0 ? depths[above] : 0);
        if (depths[i] > KZ_MODEL_MAX_DEPTH)
            kz_mmd_fail(file, KZ_ERROR_FORMAT, "its parents form a cycle, or run over %d deep",
                        KZ_MODEL_MAX_DEPTH);
        vec3s base = parent < 0 ? glms_vec3_zero() : rig->bones[parent].origin;
        file->model->rest[i] =
            kz_transform_resolve((KzTransform){glms_vec3_sub(rig->bones[i].origin, base)});
    }
    return depths;
}

/* Keeps the links that can move the tip, and returns the most work that the chain can take. */
static int64_t settle_chain(const KzNodeData *nodes, const int *depths, KzMmdChain *chain)
{
    int listed = chain->goal < 0 || chain->tip < 0 ? 0 : chain->link_count, passes = 1;
    int64_t work = 0;
    chain->link_count = 0;
    for (int i = 0; i < listed; i++) {
        KzMmdLink link = chain->links[i];
        if (link.bone < 0 || depths[link.bone] >= depths[chain->tip]) continue;
        link.level = depths[chain->tip] - depths[link.bone];
        work += link.level;
        int above = chain->tip;
        for (int level = 0; level < link.level; level++) above = nodes[above].parent;
        if (above != link.bone) continue;
        if (chain->link_count && link.level <= chain->links[chain->link_count - 1].level) passes++;
        if (link.level > chain->height) chain->height = link.level;
        chain->links[chain->link_count++] = link;
    }
    if (chain->link_count == 0) return work;
    if (chain->rounds < 0 || chain->rounds > MAX_ROUNDS) chain->rounds = MAX_ROUNDS;
    return work + depths[chain->goal] + depths[chain->tip] +
           (int64_t)chain->rounds * passes * chain->height;
}

typedef struct RankedStep {
    int ranks[4]; /* Compared in turn. */
    KzMmdStep step;
} RankedStep;

static int compare_steps(const void *a, const void *b)
{
    const int *first = ((const RankedStep *)a)->ranks, *second = ((const RankedStep *)b)->ranks;
    for (int i = 0; i < 4; i++)
        if (first[i] != second[i]) return first[i] < second[i] ? -1 : 1;
    return 0;
}

static RankedStep rank_step(const KzMmdRig *rig, int bone, int chain)
{
    const KzMmdBone *own = &rig->bones[bone];
    return (RankedStep){{own->after_physics, own->layer, bone, chain}, {bone, chain}};
}

static void order_steps(KzMmdFile *file)
{
    KzMmdRig *rig = file->rig;
    RankedStep *ranked =
        kz_mmd_scratch(file, (size_t)rig->bone_count + rig->chain_count, sizeof *ranked);
    if (!ranked) return;
    int count = 0;
    for (int i = 0; i < rig->bone_count; i++)
        if (rig->bones[i].source >= 0 || !glms_vec3_eq(rig->bones[i].fixed_axis, 0))
            ranked[count++] = rank_step(rig, i, -1);
    for (int i = 0; i < rig->chain_count; i++)
        if (rig->chains[i].link_count) ranked[count++] = rank_step(rig, rig->chains[i].goal, i);
    qsort(ranked, count, sizeof *ranked, compare_steps);

    rig->steps = kz_mmd_alloc(file, count, sizeof *rig->steps);
    for (int i = 0; rig->steps && i < count; i++) {
        rig->steps[rig->step_count++] = ranked[i].step;
        rig->first_late_step += !rig->bones[ranked[i].step.bone].after_physics;
    }
}

void kz_mmd_finish_skeleton(KzMmdFile *file)
{
    if (!kz_mmd_ok(file)) return;
    KzMmdRig *rig = file->rig;
    file->section = "bone";
    check_parents(file);
    const int *depths = place_bones(file);
    if (!kz_mmd_ok(file)) return;

    int64_t work = 0;
    for (int i = 0; i < rig->bone_count; i++)
        if (rig->bones[i].source >= 0 && rig->bones[i].inherits_whole)
            work += depths[rig->bones[i].source];
    for (int i = 0; i < rig->chain_count && work <= MAX_WORK; i++)
        work += settle_chain(file->model->nodes, depths, &rig->chains[i]);
    if (work > MAX_WORK)
        kz_mmd_fail(file, KZ_ERROR_LIMIT, "IK would visit bones more than %d times for each pose",
                    MAX_WORK);
    order_steps(file);
}
