/* Frustum culling, eight boxes at a time. */
#include "render/spatial.h"

/* The compiler maps these to the target's own vectors. */
typedef float Floats __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Flags __attribute__((vector_size(32)));

/* A bit for each lane. */
typedef struct Verdict {
    uint32_t touching, inside;
} Verdict;

typedef struct Search {
    const KzBoxTree *tree;
    const KzFrustum *frustum;
    vec3s eye;
    uint32_t *next; /* Where the next item found goes. */
} Search;

static Verdict classify(const KzBoxes8 *boxes, const KzFrustum *frustum)
{
    const Floats *center = (const Floats *)boxes->center, *extent = (const Floats *)boxes->extent;
    /* Only the sign bits matter: a lane is marked once any plane gives it a negative number. */
    Flags outside = (Flags)extent[0], crossing = outside;
    for (int i = 0; i < 6; i++) {
        vec4s plane = frustum->planes[i];
        Floats distance = center[0] * plane.x + center[1] * plane.y + center[2] * plane.z + plane.w;
        Floats reach =
            extent[0] * fabsf(plane.x) + extent[1] * fabsf(plane.y) + extent[2] * fabsf(plane.z);
        outside |= (Flags)(distance + reach);
        crossing |= (Flags)(distance - reach);
    }
    Verdict verdict = {0};
    for (int lane = 0; lane < 8; lane++) {
        verdict.touching |= (uint32_t)(outside[lane] >= 0) << lane;
        verdict.inside |= (uint32_t)(crossing[lane] >= 0) << lane;
    }
    return verdict;
}

/* Lists the chosen lanes, nearest first, and returns how many there are. */
static int order_lanes(const KzBoxes8 *boxes, uint32_t chosen, vec3s eye, int lanes[8])
{
    float distances[8];
    int count = 0;
    for (; chosen; chosen &= chosen - 1) {
        int lane = __builtin_ctz(chosen), at = count++;
        float distance = 0;
        for (int axis = 0; axis < 3; axis++) {
            float gap =
                fabsf(boxes->center[axis][lane] - eye.raw[axis]) - boxes->extent[axis][lane];
            distance += gap > 0 ? gap * gap : 0;
        }
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            lanes[at] = lanes[at - 1];
        }
        distances[at] = distance;
        lanes[at] = lane;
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

static void visit(Search *search, int level, uint32_t block)
{
    const KzBoxes8 *boxes = &search->tree->levels[level].items[block];
    Verdict verdict = classify(boxes, search->frustum);
    if (level == 0) {
        for (uint32_t bits = verdict.touching; bits; bits &= bits - 1)
            *search->next++ = search->tree->items.items[8 * block + __builtin_ctz(bits)];
        return;
    }
    /* A large group is opened even if it is all in view, to keep its items in order of distance. */
    const int last_level_taken_whole = 2;
    int lanes[8], count = order_lanes(boxes, verdict.touching, search->eye, lanes);
    for (int i = 0; i < count; i++) {
        if (verdict.inside >> lanes[i] & 1 && level <= last_level_taken_whole)
            take_all(search, level - 1, 8 * block + lanes[i]);
        else
            visit(search, level - 1, 8 * block + lanes[i]);
    }
}

void kz_spatial_cull(const KzSpatial *spatial, const KzFrustum *frustum, vec3s eye,
                     KzIndexList *found)
{
    KZ_RESERVE(*found, spatial->tree.items.count + spatial->loose.count + 1);
    Search search = {&spatial->tree, frustum, eye, found->items};
    for (uint32_t block = 0; block < spatial->loose_boxes.count; block++) {
        Verdict verdict = classify(&spatial->loose_boxes.items[block], frustum);
        for (uint32_t bits = verdict.touching; bits; bits &= bits - 1)
            *search.next++ = spatial->loose.items[8 * block + __builtin_ctz(bits)].item;
    }
    if (spatial->tree.depth) visit(&search, spatial->tree.depth - 1, 0);
    found->count = (uint32_t)(search.next - found->items);
}
