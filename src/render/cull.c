/* Walks the tree near first, testing eight boxes at a time against a frustum and what hides them.
 */
#include "render/occlusion.h"

#include "core/simd.h"

/* A bit for each lane. */
typedef struct Verdict {
    uint32_t touching, inside;
} Verdict;

typedef struct Search {
    const KzBoxTree *tree;
    const KzCullDesc *desc;
    uint32_t *next; /* Where the next item found goes. */
} Search;

static Verdict classify(const KzBoxes8 *boxes, const KzFrustum *frustum, float least_size)
{
    Verdict verdict = {0};
    for (int first = 0; first < 8; first += 4) {
        KzFloat4 center[3], extent[3];
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            center[axis] = kz_float4_load(boxes->center[axis] + first);
            extent[axis] = kz_float4_load(boxes->extent[axis] + first);
        }
        /* Only the sign bits matter: a lane is marked once any plane gives it a negative number. */
        KzFloat4 spare = extent[0] * extent[0] + extent[1] * extent[1] + extent[2] * extent[2] -
                         least_size * least_size / 4;
        KzInt4 outside = (KzInt4)extent[0] | (KzInt4)spare, crossing = outside;
        for (int i = 0; i < 6; i++) {
            if (i % 2 == 0 && kz_int4_signs(outside) == 15) break;
            KzFloat4 plane = kz_float4_load(&frustum->planes[i]), size = kz_float4_abs(plane);
            KzFloat4 distance =
                center[0] * plane[0] + center[1] * plane[1] + center[2] * plane[2] + plane[3];
            KzFloat4 reach = extent[0] * size[0] + extent[1] * size[1] + extent[2] * size[2];
            outside |= (KzInt4)(distance + reach);
            crossing |= (KzInt4)(distance - reach);
        }
        verdict.touching |= kz_int4_signs(~outside) << first;
        verdict.inside |= kz_int4_signs(~crossing) << first;
    }
    return verdict;
}

static uint32_t wanted_lanes(const KzBoxes8 *boxes, const KzCullDesc *desc)
{
    uint32_t touching = classify(boxes, &desc->frustum, desc->least_size).touching;
    return touching && desc->also ? touching & classify(boxes, desc->also, 0).touching : touching;
}

/* Lists the chosen lanes, nearest first, and returns how many there are. */
static int order_lanes(const KzBoxes8 *boxes, uint32_t chosen, vec3s eye, int lanes[8])
{
    /* A distance sorts as its bits do, and lends the last three to its lane. */
    KzInt4 keys[2];
    for (int half = 0; half < 2; half++) {
        KzFloat4 distance = {0};
        for (int axis = 0; axis < 3; axis++) {
            KzFloat4 gap =
                kz_float4_abs(kz_float4_load(&boxes->center[axis][half ? 4 : 0]) - eye.raw[axis]);
            gap = kz_float4_max(gap - kz_float4_load(&boxes->extent[axis][half ? 4 : 0]),
                                (KzFloat4){0});
            distance += gap * gap;
        }
        KzInt4 numbers = (KzInt4){0, 1, 2, 3} + 4 * half;
        KzInt4 is_out = ((KzInt4){1, 2, 4, 8} & (int32_t)(chosen >> 4 * half)) == 0;
        keys[half] = (((KzInt4)distance | is_out) & (INT32_MAX - 7)) | numbers;
    }
    int count = 0;
    for (; chosen; chosen &= chosen - 1, count++) {
        int lane = __builtin_ctz(chosen), key = keys[lane / 4][lane % 4];
        KzInt4 nearer = (keys[0] < key) + (keys[1] < key);
        lanes[-(nearer[0] + nearer[1] + nearer[2] + nearer[3])] = lane;
    }
    return count;
}

static void take_all(Search *search, int level, uint32_t block)
{
    const KzIndexList *items = &search->tree->items;
    uint64_t first = (uint64_t)block << 3 * (level + 1), end = first + (8ull << 3 * level);
    if (end > items->count) end = items->count;
    for (uint64_t lane = first; lane < end; lane++)
        if (items->items[lane] != KZ_NO_ITEM) *search->next++ = items->items[lane];
}

/* Whether it spans more than so many cells both ways. */
static bool spans(const KzFootprints *footprints, int lane, int cells)
{
    return footprints->right[lane] - footprints->left[lane] >= cells &&
           footprints->top[lane] - footprints->bottom[lane] >= cells;
}

static void take_items(Search *search, const KzBoxes8 *boxes, const uint32_t items[8],
                       KzOcclusion *occlusion)
{
    const int least_occluder = 3; /* Cells. */
    const KzCullDesc *desc = search->desc;
    uint32_t touching = wanted_lanes(boxes, desc);
    if (!occlusion || !touching) {
        for (; touching; touching &= touching - 1) *search->next++ = items[__builtin_ctz(touching)];
        return;
    }
    KzFootprints footprints;
    kz_occlusion_project(occlusion, boxes, touching, &footprints);
    int lanes[8], count = order_lanes(boxes, touching, desc->eye, lanes);
    for (int i = 0; i < count; i++) {
        if (kz_occlusion_hides(occlusion, &footprints, lanes[i])) continue;
        *search->next++ = items[lanes[i]];
        if (spans(&footprints, lanes[i], least_occluder))
            occlusion->offer(occlusion, items[lanes[i]]);
    }
}

static void visit(Search *search, int level, uint32_t block, KzOcclusion *occlusion)
{
    const KzBoxes8 *boxes = &search->tree->levels[level].items[block];
    if (level == 0) {
        take_items(search, boxes, search->tree->items.items + 8 * (size_t)block, occlusion);
        return;
    }
    Verdict verdict = classify(boxes, &search->desc->frustum, search->desc->least_size);
    KzFootprints footprints;
    if (occlusion) kz_occlusion_project(occlusion, boxes, verdict.touching, &footprints);
    /* A large group is opened even if it is all in view, to keep its items in order of distance. */
    const int last_level_taken_whole = 2, sliver = 2;
    int lanes[8], count = order_lanes(boxes, verdict.touching, search->desc->eye, lanes);
    for (int i = 0; i < count; i++) {
        if (occlusion && kz_occlusion_hides(occlusion, &footprints, lanes[i])) continue;
        /* The members of a group that shows only as a sliver would mostly show too. */
        bool is_tested =
            occlusion && footprints.right[lanes[i]] - footprints.left[lanes[i]] > sliver;
        if (!is_tested && verdict.inside >> lanes[i] & 1 && level <= last_level_taken_whole)
            take_all(search, level - 1, 8 * block + lanes[i]);
        else
            visit(search, level - 1, 8 * block + lanes[i], is_tested ? occlusion : NULL);
    }
}

/* Things that began to move together mostly stay together, so whole blocks can be passed over. */
static void take_loose(Search *search, const KzSpatial *spatial)
{
    const KzBoxBlocks *groups = &spatial->loose_groups;
    uint32_t touching = UINT8_MAX;
    for (size_t block = 0; block < spatial->loose_boxes.count; block++) {
        if (groups->count && block % 8 == 0)
            touching = wanted_lanes(&groups->items[block / 8], search->desc);
        if (touching >> block % 8 & 1)
            take_items(search, &spatial->loose_boxes.items[block], spatial->loose.items + 8 * block,
                       search->desc->occlusion);
    }
}

void kz_spatial_cull(const KzSpatial *spatial, const KzCullDesc *desc, KzIndexList *found)
{
    KZ_RESERVE(*found, spatial->tree.items.count + spatial->loose.count + 1);
    Search search = {&spatial->tree, desc, found->items};
    if (spatial->tree.depth && desc->among != KZ_AMONG_LOOSE)
        visit(&search, spatial->tree.depth - 1, 0, desc->occlusion);
    if (desc->among != KZ_AMONG_STILL) take_loose(&search, spatial);
    found->count = (uint32_t)(search.next - found->items);
}

void kz_spatial_pick(const KzSpatial *spatial, const KzIndexList *items, const KzBoxBlocks *boxes,
                     const KzFrustum *frustum, KzIndexList *found)
{
    for (uint32_t block = 0; block < boxes->count; block++) {
        uint32_t touching = classify(&boxes->items[block], frustum, 0).touching;
        for (; touching; touching &= touching - 1) {
            uint32_t item = items->items[8 * block + __builtin_ctz(touching)];
            if (kz_spatial_is_in_tree(spatial, item)) *KZ_PUSH(*found) = item;
        }
    }
}
