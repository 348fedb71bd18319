#include "anim/recognize.h"

#include "anim/bone_names.h"
#include "core/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_NODES = 14, MAX_NODES = 1 << 14 };
enum { RIGIFY_NECK = 4, RIGIFY_HEAD = 6 }; /* As in spine.004. Plain "spine" is its hips. */
enum { ANYWHERE = -2 };

typedef struct Search {
    const KzModelData *model;
    const KzBoneName *names;
    int *bones;
} Search;

/* The likeliest node of a role under `above`; of equals, the one nearest the root. */
static int find(const Search *search, KzRole role, int side, int above)
{
    const int not_a_joint = 100;
    int best = -1, least = INT_MAX;
    for (int i = 0; i < search->model->node_count; i++) {
        int node = search->model->order[i];
        KzBoneName name = search->names[node];
        int doubt = name.doubt + (search->model->nodes[node].is_joint ? 0 : not_a_joint);
        if (name.role != role || (int)name.side != side || doubt >= least) continue;
        if (above != ANYWHERE && !kz_node_is_below(search->model, node, above)) continue;
        best = node;
        least = doubt;
    }
    return best;
}

static int find_either(const Search *search, KzRole role, KzRole other, int side, int above)
{
    int node = find(search, role, side, above);
    return node >= 0 ? node : find(search, other, side, above);
}

static void find_leg(const Search *search, int side)
{
    int *leg = search->bones + kz_leg_bone(side);
    leg[KZ_LIMB_UPPER] = find_either(search, KZ_ROLE_THIGH, KZ_ROLE_LEG, side, ANYWHERE);
    leg[KZ_LIMB_LOWER] = find_either(search, KZ_ROLE_SHIN, KZ_ROLE_LEG, side, leg[KZ_LIMB_UPPER]);
    leg[KZ_LIMB_END] = find(search, KZ_ROLE_FOOT, side, leg[KZ_LIMB_LOWER]);
    leg[KZ_LIMB_TOES] = find(search, KZ_ROLE_TOES, side, leg[KZ_LIMB_END]);
}

static void find_finger(const Search *search, int side, int finger, int hand)
{
    int *bones = search->bones + kz_finger_bone(side, finger);
    for (int i = 0; i < KZ_FINGER_BONES; i++)
        bones[i] = find(search, KZ_ROLE_THUMB + finger, side, i ? bones[i - 1] : hand);
    /* A thumb of two bones lacks the one in the palm. */
    if (finger > 0 || bones[2] >= 0) return;
    bones[2] = bones[1];
    bones[1] = bones[0];
    bones[0] = -1;
}

static void find_arm(const Search *search, int side)
{
    int *arm = search->bones + kz_arm_bone(side);
    arm[KZ_LIMB_UPPER] = find_either(search, KZ_ROLE_UPPER_ARM, KZ_ROLE_SHOULDER, side, ANYWHERE);
    arm[KZ_LIMB_LOWER] = find(search, KZ_ROLE_FOREARM, side, arm[KZ_LIMB_UPPER]);
    arm[KZ_LIMB_END] = find(search, KZ_ROLE_HAND, side, arm[KZ_LIMB_LOWER]);
    int shoulder = find(search, KZ_ROLE_SHOULDER, side, ANYWHERE);
    if (shoulder != arm[KZ_LIMB_UPPER]) arm[-1] = shoulder;
    for (int finger = 0; finger < KZ_FINGER_COUNT; finger++)
        find_finger(search, side, finger, arm[KZ_LIMB_END]);
}

static int find_numbered_spine(const Search *search, int number)
{
    int best = -1;
    for (int node = 0; node < search->model->node_count; node++) {
        KzBoneName name = search->names[node];
        if (name.role != KZ_ROLE_SPINE || name.number != number) continue;
        if (best < 0 || name.doubt < search->names[best].doubt) best = node;
    }
    return best;
}

static void find_head_and_hips(const Search *search)
{
    int *bones = search->bones;
    bones[KZ_BONE_HIPS] = find(search, KZ_ROLE_HIPS, KZ_SIDE_NONE, ANYWHERE);
    int neck = find(search, KZ_ROLE_NECK, KZ_SIDE_NONE, ANYWHERE);
    int head = find(search, KZ_ROLE_HEAD, KZ_SIDE_NONE, neck >= 0 ? neck : ANYWHERE);
    int rigify_head = find_numbered_spine(search, RIGIFY_HEAD);
    if (rigify_head >= 0) {
        head = rigify_head;
        neck = find_numbered_spine(search, RIGIFY_NECK);
        bones[KZ_BONE_HIPS] = find_numbered_spine(search, 0);
    }
    if (bones[KZ_BONE_HIPS] < 0)
        bones[KZ_BONE_HIPS] = kz_nodes_fork(search->model, bones[KZ_BONE_LEFT_UPPER_LEG],
                                            bones[KZ_BONE_RIGHT_UPPER_LEG]);
    bones[KZ_BONE_NECK] = kz_node_is_below(search->model, head, neck) ? neck : -1;
    bones[KZ_BONE_HEAD] = head;
    bones[KZ_BONE_LEFT_EYE] = find(search, KZ_ROLE_EYE, KZ_SIDE_LEFT, head);
    bones[KZ_BONE_RIGHT_EYE] = find(search, KZ_ROLE_EYE, KZ_SIDE_RIGHT, head);
    bones[KZ_BONE_JAW] = find(search, KZ_ROLE_JAW, KZ_SIDE_NONE, head);
}

void kz_bones_set_spine(int bones[KZ_BONE_COUNT], const int *nodes, int count)
{
    if (count > 0) bones[KZ_BONE_SPINE] = nodes[count - 1];
    if (count > 1) bones[KZ_BONE_CHEST] = nodes[(count - 1) / 2];
    if (count > 2) bones[KZ_BONE_UPPER_CHEST] = nodes[0];
}

/* Every maker numbers the spine differently, so its order comes from the tree. */
static void find_spine(const Search *search)
{
    const KzModelData *model = search->model;
    int *bones = search->bones, hips = bones[KZ_BONE_HIPS];
    int node = bones[KZ_BONE_NECK] >= 0 ? bones[KZ_BONE_NECK] : bones[KZ_BONE_HEAD];
    if (node < 0) return;
    int all[KZ_MAX_CHAIN], named[KZ_MAX_CHAIN], count = 0, named_count = 0;
    int fork = kz_nodes_fork(model, hips, node);
    while ((node = model->nodes[node].parent) >= 0 && node != fork && count < KZ_MAX_CHAIN) {
        all[count++] = node;
        if (search->names[node].role == KZ_ROLE_SPINE) named[named_count++] = node;
    }
    kz_bones_set_spine(bones, named_count ? named : all, named_count ? named_count : count);
}

static void bones_from_names(const KzModelData *model, int bones[KZ_BONE_COUNT])
{
    KzBoneName *names = kz_alloc(model->node_count, sizeof *names);
    for (int i = 0; i < model->node_count; i++) names[i] = kz_bone_name_read(model->nodes[i].name);
    Search search = {model, names, bones};
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++) {
        find_leg(&search, side);
        find_arm(&search, side);
    }
    find_head_and_hips(&search);
    find_spine(&search);
    free(names);
}

bool kz_bones_are_enough(const int bones[KZ_BONE_COUNT])
{
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++)
        for (int i = KZ_LIMB_UPPER; i <= KZ_LIMB_END; i++)
            if (bones[kz_leg_bone(side) + i] < 0 || bones[kz_arm_bone(side) + i] < 0) return false;
    return bones[KZ_BONE_HIPS] >= 0 && bones[KZ_BONE_HEAD] >= 0;
}

static vec3s between_sides(const KzAffine *rest, int left, int right)
{
    return glms_vec3_center(kz_matrix_place(&rest[left]), kz_matrix_place(&rest[right]));
}

/* A fox has all the same names, but its back is square to its legs. */
static bool stands_upright(const KzAffine *rest, const int *bones)
{
    const float least_cosine = 0.7f;
    if (!kz_bones_are_enough(bones)) return false;
    vec3s feet = between_sides(rest, bones[KZ_BONE_LEFT_FOOT], bones[KZ_BONE_RIGHT_FOOT]);
    vec3s hips = between_sides(rest, bones[KZ_BONE_LEFT_UPPER_LEG], bones[KZ_BONE_RIGHT_UPPER_LEG]);
    vec3s arms = between_sides(rest, bones[KZ_BONE_LEFT_UPPER_ARM], bones[KZ_BONE_RIGHT_UPPER_ARM]);
    return glms_vec3_dot(glms_vec3_normalize(glms_vec3_sub(hips, feet)),
                         glms_vec3_normalize(glms_vec3_sub(arms, hips))) > least_cosine;
}

void kz_humanoid_recognize(KzModelData *model)
{
    int *bones = model->humanoid;
    if (bones[KZ_BONE_HIPS] >= 0 || model->node_count < MIN_NODES || model->node_count > MAX_NODES)
        return;
    KzAffine *rest = kz_rest_matrices(model);
    bones_from_names(model, bones);
    if (!kz_bones_are_enough(bones)) {
        memset(bones, -1, sizeof model->humanoid);
        kz_bones_from_shape(model, rest, bones);
    }
    if (!stands_upright(rest, bones)) memset(bones, -1, sizeof model->humanoid);
    free(rest);
}
