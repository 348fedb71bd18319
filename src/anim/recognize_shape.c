/* A humanoid whose names say nothing: two chains reach the ground, two reach out, and one is on
 * top. It must stand along +Y, and face +Z or -Z. */
#include "anim/recognize.h"

typedef struct Shape {
    const KzModelData *model;
    const KzAffine *rest;
    float middle; /* Its X. */
    float left;   /* 1 if its left is +X, or else -1. */
} Shape;

static vec3s place(const Shape *shape, int node)
{
    return kz_matrix_place(&shape->rest[node]);
}

/* A motion's file has no skin, so there any node may be a bone. */
static bool is_bone(const KzModelData *model, int node)
{
    return model->nodes[node].is_joint || !model->part_count;
}

static float outward(const Shape *shape, int side)
{
    return side == KZ_SIDE_LEFT ? shape->left : -shape->left;
}

/* Whether a node ends a chain long enough for a limb, as IK targets do not. */
static bool ends_limb(const KzModelData *model, int node)
{
    for (int i = 0; i <= KZ_LIMB_TOES; i++, node = model->nodes[node].parent)
        if (node < 0 || !is_bone(model, node)) return false;
    return true;
}

/* The bone on one side that is furthest along `direction`, and no lower than `floor`. */
static int furthest(const Shape *shape, int side, vec3s direction, float floor)
{
    int best = -1;
    float most = -INFINITY;
    for (int i = 0; i < shape->model->node_count; i++) {
        int node = shape->model->order[i];
        vec3s at = place(shape, node);
        float reach = glms_vec3_dot(at, direction);
        if ((at.x - shape->middle) * outward(shape, side) <= 0 || at.y < floor) continue;
        if (reach < most || !ends_limb(shape->model, node)) continue;
        best = node;
        most = reach;
    }
    return best;
}

/* Lists the nodes from `tip` up to, but not including, `fork`. */
static int list_chain(const KzModelData *model, int tip, int fork, int nodes[KZ_MAX_CHAIN])
{
    int count = 0;
    for (; tip >= 0 && tip != fork && count < KZ_MAX_CHAIN; tip = model->nodes[tip].parent)
        nodes[count++] = tip;
    return count;
}

/* A limb is the longest two bones in a row. Returns their length together, or 0. */
static float find_limb(const Shape *shape, int tip, int fork, int *limb, bool is_leg)
{
    int chain[KZ_MAX_CHAIN], count = list_chain(shape->model, tip, fork, chain), joint = -1;
    float most = 0, length = 0;
    for (int i = 1; i + 1 < count; i++) {
        float lower = glms_vec3_distance(place(shape, chain[i]), place(shape, chain[i - 1]));
        float upper = glms_vec3_distance(place(shape, chain[i]), place(shape, chain[i + 1]));
        if (lower * upper <= most) continue;
        most = lower * upper;
        length = lower + upper;
        joint = i;
    }
    if (joint < 0) return 0;
    for (int i = KZ_LIMB_UPPER; i <= KZ_LIMB_END; i++) limb[i] = chain[joint + 1 - i];
    if (is_leg) limb[KZ_LIMB_TOES] = joint > 1 ? chain[joint - 2] : -1;
    if (!is_leg && joint + 2 < count) limb[-1] = chain[joint + 2];
    return length;
}

/* Returns the node at which the two limbs meet, or -1 unless they are a pair. */
static int find_pair(const Shape *shape, const int tips[2], int *bones, bool are_legs)
{
    const float most_uneven = 0.1f;
    int fork = kz_nodes_fork(shape->model, tips[KZ_SIDE_LEFT], tips[KZ_SIDE_RIGHT]);
    float lengths[2];
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++) {
        int *limb = bones + (are_legs ? kz_leg_bone(side) : kz_arm_bone(side));
        lengths[side] = find_limb(shape, tips[side], fork, limb, are_legs);
    }
    return fabsf(lengths[0] - lengths[1]) < most_uneven * lengths[0] ? fork : -1;
}

static int find_legs(const Shape *shape, int *bones)
{
    vec3s down = kz_vec3(0, -1, 0);
    int tips[2] = {furthest(shape, KZ_SIDE_LEFT, down, -INFINITY),
                   furthest(shape, KZ_SIDE_RIGHT, down, -INFINITY)};
    return find_pair(shape, tips, bones, true);
}

static int find_arms(const Shape *shape, int *bones)
{
    float knee = place(shape, bones[KZ_BONE_LEFT_LOWER_LEG]).y;
    int tips[2];
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++)
        tips[side] = furthest(shape, side, kz_vec3(outward(shape, side), 0, 0), knee);
    return find_pair(shape, tips, bones, false);
}

static void find_head(const Shape *shape, int chest, int *bones)
{
    const KzModelData *model = shape->model;
    float half_width = fabsf(place(shape, bones[KZ_BONE_LEFT_UPPER_ARM]).x - shape->middle);
    int top = chest, chain[KZ_MAX_CHAIN];
    for (int node = 0; node < model->node_count; node++) {
        vec3s at = place(shape, node);
        bool is_central = fabsf(at.x - shape->middle) < half_width / 2;
        if (is_central && at.y > place(shape, top).y && is_bone(model, node) &&
            kz_node_is_below(model, node, chest))
            top = node;
    }
    int count = list_chain(model, top, chest, chain);
    if (count > 1) bones[KZ_BONE_NECK] = chain[--count];
    if (count > 0) bones[KZ_BONE_HEAD] = chain[count - 1];
}

static float find_middle(const Shape *shape)
{
    float low = INFINITY, high = -INFINITY;
    for (int node = 0; node < shape->model->node_count; node++) {
        if (!ends_limb(shape->model, node)) continue;
        low = fminf(low, place(shape, node).x);
        high = fmaxf(high, place(shape, node).x);
    }
    return (low + high) / 2;
}

void kz_bones_from_shape(const KzModelData *model, const KzAffine *rest, int bones[KZ_BONE_COUNT])
{
    Shape shape = {model, rest, .left = 1};
    shape.middle = find_middle(&shape);
    int hips = find_legs(&shape, bones), toes = bones[KZ_BONE_LEFT_TOES];
    if (hips < 0) return;
    if (toes >= 0 && place(&shape, toes).z < place(&shape, bones[KZ_BONE_LEFT_FOOT]).z) {
        shape.left = -1;
        find_legs(&shape, bones);
    }
    int chest = find_arms(&shape, bones), spine[KZ_MAX_CHAIN];
    if (chest < 0 || chest == hips) return;
    bones[KZ_BONE_HIPS] = hips;
    int count = list_chain(model, chest, kz_nodes_fork(model, hips, chest), spine);
    kz_bones_set_spine(bones, spine, count);
    find_head(&shape, chest, bones);
}
