/* Builds the tree of still boxes. It is implicit: sorting the items is all that shapes it. */
#include "render/spatial.h"

#include "core/simd.h"

#include <string.h>

static const float no_extent = -1e30f;

KzBoxItem kz_boxes_get(const KzBoxBlocks *blocks, uint32_t lane)
{
    const KzBoxes8 *block = &blocks->items[lane / 8];
    KzBoxItem box = {0};
    for (int axis = 0; axis < 3; axis++) {
        box.center.raw[axis] = block->center[axis][lane % 8];
        box.extent.raw[axis] = block->extent[axis][lane % 8];
    }
    return box;
}

static void write_lane(KzBoxes8 *block, uint32_t lane, vec3s center, vec3s extent)
{
    for (int axis = 0; axis < 3; axis++) {
        block->center[axis][lane] = center.raw[axis];
        block->extent[axis][lane] = extent.raw[axis];
    }
}

void kz_boxes_clear(KzBoxBlocks *blocks, uint32_t lane)
{
    write_lane(&blocks->items[lane / 8], lane % 8, glms_vec3_zero(),
               glms_vec3_broadcast(no_extent));
}

void kz_boxes_set(KzBoxBlocks *blocks, uint32_t lane, vec3s center, vec3s extent)
{
    if (lane / 8 == blocks->count) {
        KZ_RESIZE(*blocks, lane / 8 + 1);
        for (uint32_t i = 0; i < 8; i++) kz_boxes_clear(blocks, lane + i);
    }
    write_lane(&blocks->items[lane / 8], lane % 8, center, extent);
}

static int widest_axis(const KzBoxItem *items, uint32_t count)
{
    vec3s low = items[0].center, high = low;
    for (uint32_t i = 1; i < count; i++) {
        low = glms_vec3_minv(low, items[i].center);
        high = glms_vec3_maxv(high, items[i].center);
    }
    vec3s size = glms_vec3_sub(high, low);
    if (size.x >= size.y && size.x >= size.z) return 0;
    return size.y > size.z ? 1 : 2;
}

/* Quickselect: afterwards no item before `split` lies further along the axis than one after it. */
static void partition(KzBoxItem *items, int64_t count, int64_t split, int axis)
{
    int64_t first = 0, last = count - 1;
    while (first < last) {
        float pivot = items[split].center.raw[axis];
        int64_t low = first, high = last;
        while (low <= high) {
            while (items[low].center.raw[axis] < pivot) low++;
            while (pivot < items[high].center.raw[axis]) high--;
            if (low > high) break;
            KzBoxItem held = items[low];
            items[low++] = items[high];
            items[high--] = held;
        }
        if (high < split) first = low;
        if (split < low) last = high;
    }
}

/* Splitting at powers of two makes every aligned run of 8, 64, 512... items a compact group. */
static void arrange(KzBoxItem *items, uint32_t count)
{
    if (count <= 8) return;
    uint32_t split = 8;
    while (split < count - split) split *= 2;
    partition(items, count, split, widest_axis(items, count));
    arrange(items, split);
    arrange(items + split, count - split);
}

void kz_boxes_enclose(KzBoxBlocks *parents, const KzBoxBlocks *children)
{
    parents->count = 0;
    for (uint32_t block = 0; block < children->count; block++) {
        const KzBoxes8 *child = &children->items[block];
        vec3s center, extent;
        /* An empty lane's extent keeps it out of both ends. */
        for (int axis = 0; axis < 3; axis++) {
            KzFloat4 first = kz_float4_load(child->center[axis]),
                     last = kz_float4_load(child->center[axis] + 4),
                     first_extent = kz_float4_load(child->extent[axis]),
                     last_extent = kz_float4_load(child->extent[axis] + 4);
            KzFloat4 lows = kz_float4_min(first - first_extent, last - last_extent),
                     highs = kz_float4_max(first + first_extent, last + last_extent);
            float low = glm_min(glm_min(lows[0], lows[1]), glm_min(lows[2], lows[3])),
                  high = glm_max(glm_max(highs[0], highs[1]), glm_max(highs[2], highs[3]));
            center.raw[axis] = (low + high) / 2;
            extent.raw[axis] = (high - low) / 2;
        }
        kz_boxes_set(parents, block, center, extent);
    }
}

/* A block is smaller than its eight items, so it can be written over them and those before. */
static void turn_into_leaves(KzBoxTree *tree, KzBoxItem *items, uint32_t count)
{
    uint32_t blocks = (count + 7) / 8;
    KZ_RESIZE(tree->items, count);
    for (uint32_t block = 0; block < blocks; block++) {
        KzBoxes8 leaf;
        for (uint32_t lane = 0, i = 8 * block; lane < 8; lane++, i++) {
            KzBoxItem item =
                i < count ? items[i] : (KzBoxItem){.extent = glms_vec3_broadcast(no_extent)};
            write_lane(&leaf, lane, item.center, item.extent);
            if (i < count) tree->items.items[i] = item.item;
        }
        memcpy((char *)items + block * sizeof leaf, &leaf, sizeof leaf);
    }
    free(tree->levels[0].items);
    tree->levels[0] = (KzBoxBlocks){(void *)items, blocks};
    KZ_SHRINK(tree->levels[0]);
}

void kz_box_tree_build(KzBoxTree *tree, KzBoxItem *items, uint32_t count)
{
    for (int level = 0; level < KZ_TREE_MAX_DEPTH; level++) tree->levels[level].count = 0;
    arrange(items, count);
    turn_into_leaves(tree, items, count);
    tree->depth = count > 0;
    for (; tree->depth && tree->levels[tree->depth - 1].count > 1; tree->depth++)
        kz_boxes_enclose(&tree->levels[tree->depth], &tree->levels[tree->depth - 1]);
}
