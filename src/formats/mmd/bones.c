/* Bones and IK chains. A PMD's kinds of bone are read as the PMX rules that mean the same. */
#include "formats/mmd/reader.h"

#include <limits.h>
#include <string.h>

enum { MAX_LINKS = 1024 };

static int read_pmx_bone_index(KzMmdFile *file)
{
    return kz_mmd_refer(file, kz_pmx_index(file, KZ_PMX_BONE), file->rig->bone_count, "bone");
}

static vec3s unit_or_zero(vec3s axis)
{
    const float least_length = 1e-6f;
    float length = glms_vec3_norm(axis);
    return length > least_length ? glms_vec3_divs(axis, length) : glms_vec3_zero();
}

/* PMX */

enum {
    PMX_LEAST_BONE_SIZE = 28,
    PMX_TAIL_IS_BONE = 0x1,
    PMX_IK = 0x20,
    PMX_INHERITS_WHOLE = 0x80,
    PMX_INHERITS_ROTATION = 0x100,
    PMX_INHERITS_POSITION = 0x200,
    PMX_FIXED_AXIS = 0x400,
    PMX_OWN_AXES = 0x800, /* For an editor's handles alone. */
    PMX_AFTER_PHYSICS = 0x1000,
    PMX_OUTER_PARENT = 0x2000,
};

static void read_pmx_chain(KzMmdFile *file, int goal)
{
    KzMmdChain chain = {.goal = goal, .tip = read_pmx_bone_index(file)};
    chain.rounds = (int32_t)kz_reader_u32(&file->in);
    chain.step_limit = fabsf(kz_mmd_number(file));
    chain.link_count = kz_mmd_count(file, 4, 2, MAX_LINKS);
    chain.links = kz_mmd_alloc(file, chain.link_count, sizeof *chain.links);
    for (int i = 0; chain.links && i < chain.link_count; i++) {
        KzMmdLink *link = &chain.links[i];
        link->bone = read_pmx_bone_index(file);
        link->is_limited = kz_reader_u8(&file->in);
        if (!link->is_limited) continue;
        vec3s one = kz_mmd_angles(file), other = kz_mmd_angles(file);
        link->low = glms_vec3_minv(one, other);
        link->high = glms_vec3_maxv(one, other);
    }
    file->rig->chains[file->rig->chain_count++] = chain;
}

static void read_pmx_bone(KzMmdFile *file, int index)
{
    const float max_share = 1000;
    KzMmdBone *bone = &file->rig->bones[index];
    KzNodeData *node = &file->model->nodes[index];
    node->name = kz_pmx_name(file);
    bone->origin = kz_mmd_point(file);
    node->parent = kz_pmx_index(file, KZ_PMX_BONE);
    bone->layer = (int32_t)kz_reader_u32(&file->in);
    int flags = kz_reader_u16(&file->in);
    bone->after_physics = flags & PMX_AFTER_PHYSICS;
    bone->inherits_rotation = flags & PMX_INHERITS_ROTATION;
    bone->inherits_position = flags & PMX_INHERITS_POSITION;
    bone->inherits_whole = flags & PMX_INHERITS_WHOLE;
    kz_reader_take(&file->in,
                   flags & PMX_TAIL_IS_BONE ? file->index_sizes[KZ_PMX_BONE] : sizeof(vec3s));
    if (bone->inherits_rotation || bone->inherits_position) {
        bone->source = read_pmx_bone_index(file);
        bone->share = glm_clamp(kz_mmd_number(file), -max_share, max_share);
    }
    if (flags & PMX_FIXED_AXIS) bone->fixed_axis = unit_or_zero(kz_mmd_direction(file));
    if (flags & PMX_OWN_AXES) kz_reader_take(&file->in, 2 * sizeof(vec3s));
    if (flags & PMX_OUTER_PARENT) kz_reader_u32(&file->in);
    if (flags & PMX_IK) read_pmx_chain(file, index);
}

void kz_pmx_read_bones(KzMmdFile *file)
{
    int count = kz_mmd_section(file, "bone", 4, PMX_LEAST_BONE_SIZE, KZ_MMD_MAX_BONES);
    kz_mmd_allocate_bones(file, count);
    file->rig->chains = kz_mmd_alloc(file, count, sizeof *file->rig->chains);
    for (int i = 0; kz_mmd_has(file, i, count); i++) read_pmx_bone(file, i);
    kz_mmd_finish_skeleton(file);
}

/* PMD */

enum { PMD_NAME_SIZE = 20, PMD_BONE_SIZE = 39, PMD_LEAST_CHAIN_SIZE = 11 };
enum { PMD_COPIES_ROTATION = 5, PMD_TWISTS = 8, PMD_SHARES_ROTATION = 9 };

static int read_pmd_bone_index(KzMmdFile *file)
{
    return kz_mmd_refer(file, kz_pmd_index(file), file->rig->bone_count, "bone");
}

/* Returns the bone toward which it twists, or -1. */
static int read_pmd_bone(KzMmdFile *file, int index)
{
    int count = file->rig->bone_count;
    KzMmdBone *bone = &file->rig->bones[index];
    KzNodeData *node = &file->model->nodes[index];
    node->name = kz_mmd_field(file, PMD_NAME_SIZE);
    node->parent = kz_pmd_index(file);
    int tail = kz_pmd_index(file), kind = kz_reader_u8(&file->in);
    int detail = (int16_t)kz_reader_u16(&file->in);
    bone->origin = kz_mmd_point(file);
    if (kind == PMD_COPIES_ROTATION) {
        bone->source = kz_mmd_refer(file, detail < 0 ? -1 : detail, count, "bone");
        bone->share = 1;
    } else if (kind == PMD_SHARES_ROTATION) {
        bone->source = kz_mmd_refer(file, tail, count, "bone");
        bone->share = (float)detail / 100;
    }
    bone->inherits_rotation = bone->source >= 0;
    return kind == PMD_TWISTS && tail > 0 && tail < count ? tail : -1;
}

static void read_pmd_chain(KzMmdFile *file, KzMmdChain *chain)
{
    const float radians_per_weight = 4;
    chain->goal = read_pmd_bone_index(file);
    chain->tip = read_pmd_bone_index(file);
    chain->link_count = kz_mmd_count(file, 1, 2, MAX_LINKS);
    chain->rounds = kz_reader_u16(&file->in);
    chain->step_limit = fabsf(kz_mmd_number(file)) * radians_per_weight;
    chain->links = kz_mmd_alloc(file, chain->link_count, sizeof *chain->links);
    for (int i = 0; chain->links && i < chain->link_count; i++) {
        int bone = read_pmd_bone_index(file);
        bool is_knee = bone >= 0 && strstr(file->model->nodes[bone].name, "ひざ");
        chain->links[i] = is_knee ? kz_mmd_knee(bone) : (KzMmdLink){bone};
    }
}

/* Chains are solved in the order of their list, and then come the bones that copy their links. */
static void layer_pmd_bones(KzMmdFile *file)
{
    KzMmdRig *rig = file->rig;
    bool *is_late = kz_mmd_scratch(file, rig->bone_count, sizeof *is_late);
    if (!is_late) return;
    for (int i = 0; i < rig->chain_count; i++) {
        const KzMmdChain *chain = &rig->chains[i];
        if (chain->goal >= 0) rig->bones[chain->goal].layer = 1 + i;
        for (int link = 0; link < chain->link_count; link++)
            if (chain->links[link].bone >= 0) is_late[chain->links[link].bone] = true;
    }
    for (int i = 0; i < rig->bone_count; i++) {
        if (rig->bones[i].source < 0 || !is_late[rig->bones[i].source]) continue;
        rig->bones[i].layer = INT_MAX;
        is_late[i] = true;
    }
}

void kz_pmd_read_bones(KzMmdFile *file)
{
    KzMmdRig *rig = file->rig;
    int count = kz_mmd_section(file, "bone", 2, PMD_BONE_SIZE, KZ_MMD_MAX_BONES);
    kz_mmd_allocate_bones(file, count);
    int *tails = kz_mmd_scratch(file, count, sizeof *tails);
    for (int i = 0; kz_mmd_has(file, i, count); i++) tails[i] = read_pmd_bone(file, i);
    for (int i = 0; kz_mmd_has(file, i, count); i++)
        if (tails[i] >= 0)
            rig->bones[i].fixed_axis =
                unit_or_zero(glms_vec3_sub(rig->bones[tails[i]].origin, rig->bones[i].origin));

    count = kz_mmd_section(file, "IK chain", 2, PMD_LEAST_CHAIN_SIZE, KZ_MMD_MAX_BONES);
    rig->chains = kz_mmd_alloc(file, count, sizeof *rig->chains);
    for (int i = 0; kz_mmd_has(file, i, count); i++)
        read_pmd_chain(file, &rig->chains[rig->chain_count++]);
    layer_pmd_bones(file);
    kz_mmd_finish_skeleton(file);
}
