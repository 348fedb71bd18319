/* Moves items between the flat list and the tree. */
#include "render/spatial.h"

#include "core/memory.h"

#define LOOSE (1u << 31)

enum { NEW, SEEN }; /* Times to settle at, of an item that has never moved. */
enum { FRAMES_TO_SETTLE = 120, LEAST_WORTH_A_REBUILD = 32, SHRINK_EVERY = 8192 };

static void write_loose(KzSpatial *spatial, uint32_t lane, KzBox box)
{
    vec3s center = kz_box_center(box), extent = glms_vec3_scale(kz_box_size(box), 0.5f);
    kz_boxes_set(&spatial->loose_boxes, lane, center, extent);
    spatial->loose_groups.count = 0;
    float sum = center.x + center.y + center.z + extent.x + extent.y + extent.z;
    /* A box that is empty or not finite is never found, and must stay out of the tree. */
    if (kz_box_is_empty(box) || !isfinite(sum)) {
        kz_boxes_clear(&spatial->loose_boxes, lane);
        spatial->settles_at.items[lane] = UINT32_MAX;
    }
}

static void add_loose(KzSpatial *spatial, uint32_t item, KzBox box, uint32_t settles_at)
{
    uint32_t lane = spatial->loose.count;
    *KZ_PUSH(spatial->loose) = item;
    *KZ_PUSH(spatial->settles_at) = settles_at;
    spatial->places.items[item] = LOOSE | lane;
    write_loose(spatial, lane, box);
}

void kz_spatial_add(KzSpatial *spatial, uint32_t item, KzBox box)
{
    if (item >= spatial->places.count) KZ_RESIZE(spatial->places, item + 1);
    add_loose(spatial, item, box, NEW);
}

static void remove_loose(KzSpatial *spatial, uint32_t lane)
{
    uint32_t last = spatial->settles_at.count = --spatial->loose.count;
    if (lane != last) {
        KzBoxItem box = kz_boxes_get(&spatial->loose_boxes, last);
        kz_boxes_set(&spatial->loose_boxes, lane, box.center, box.extent);
        spatial->loose.items[lane] = spatial->loose.items[last];
        spatial->settles_at.items[lane] = spatial->settles_at.items[last];
        spatial->places.items[spatial->loose.items[lane]] = LOOSE | lane;
    }
    kz_boxes_clear(&spatial->loose_boxes, last);
    spatial->loose_boxes.count = (last + 7) / 8;
    spatial->loose_groups.count = 0;
}

void kz_spatial_remove(KzSpatial *spatial, uint32_t item)
{
    uint32_t place = spatial->places.items[item];
    if (place & LOOSE) {
        remove_loose(spatial, place & ~LOOSE);
        return;
    }
    kz_boxes_clear(&spatial->tree.levels[0], place);
    spatial->tree.items.items[place] = KZ_NO_ITEM;
    spatial->holes++;
}

/* What is put in its place before its first frame has not moved. */
static void unsettle(KzSpatial *spatial, uint32_t lane)
{
    uint32_t *settles_at = &spatial->settles_at.items[lane];
    if (*settles_at != NEW) *settles_at = spatial->frame + FRAMES_TO_SETTLE;
}

void kz_spatial_move(KzSpatial *spatial, uint32_t item, KzBox box)
{
    uint32_t place = spatial->places.items[item];
    if (place & LOOSE) {
        unsettle(spatial, place & ~LOOSE);
        write_loose(spatial, place & ~LOOSE, box);
    } else {
        kz_spatial_remove(spatial, item);
        add_loose(spatial, item, box, spatial->frame + FRAMES_TO_SETTLE);
    }
}

bool kz_spatial_is_in_tree(const KzSpatial *spatial, uint32_t item)
{
    uint32_t place = spatial->places.items[item];
    return place < spatial->tree.items.count && spatial->tree.items.items[place] == item;
}

void kz_spatial_disturb(KzSpatial *spatial, uint32_t item)
{
    uint32_t place = spatial->places.items[item];
    if (!(place & LOOSE)) {
        KzBoxItem box = kz_boxes_get(&spatial->tree.levels[0], place);
        kz_spatial_move(
            spatial, item,
            (KzBox){glms_vec3_sub(box.center, box.extent), glms_vec3_add(box.center, box.extent)});
    } else if (spatial->settles_at.items[place & ~LOOSE] != UINT32_MAX) {
        unsettle(spatial, place & ~LOOSE);
    }
}

static void rebuild(KzSpatial *spatial)
{
    KzBoxTree *tree = &spatial->tree;
    KzBoxItem *items = kz_resize(NULL, tree->items.count + spatial->loose.count + 8, sizeof *items);
    uint32_t count = 0;
    for (uint32_t lane = 0; lane < tree->items.count; lane++) {
        if (tree->items.items[lane] == KZ_NO_ITEM) continue;
        items[count] = kz_boxes_get(&tree->levels[0], lane);
        items[count++].item = tree->items.items[lane];
    }
    for (uint32_t lane = spatial->loose.count; lane-- > 0;) {
        if (spatial->settles_at.items[lane] > spatial->frame) continue;
        items[count] = kz_boxes_get(&spatial->loose_boxes, lane);
        items[count++].item = spatial->loose.items[lane];
        remove_loose(spatial, lane);
        /* So that a large scene is never in memory twice. */
        if (count % SHRINK_EVERY) continue;
        KZ_SHRINK(spatial->loose_boxes);
        KZ_SHRINK(spatial->loose);
        KZ_SHRINK(spatial->settles_at);
    }
    kz_box_tree_build(tree, items, count);
    for (uint32_t lane = 0; lane < count; lane++)
        spatial->places.items[tree->items.items[lane]] = lane;
    spatial->holes = 0;
    spatial->builds++;
}

void kz_spatial_settle(KzSpatial *spatial)
{
    uint32_t changes = spatial->holes;
    spatial->frame++;
    for (uint32_t lane = 0; lane < spatial->loose.count; lane++) {
        uint32_t *settles_at = &spatial->settles_at.items[lane];
        if (*settles_at == NEW) *settles_at = SEEN;
        changes += *settles_at <= spatial->frame;
    }
    if (changes >= LEAST_WORTH_A_REBUILD + spatial->tree.items.count / 8) rebuild(spatial);
    kz_boxes_enclose(&spatial->loose_groups, &spatial->loose_boxes);
}

void kz_spatial_free(KzSpatial *spatial)
{
    for (int level = 0; level < KZ_TREE_MAX_DEPTH; level++) KZ_FREE(spatial->tree.levels[level]);
    KZ_FREE(spatial->tree.items);
    KZ_FREE(spatial->loose_boxes);
    KZ_FREE(spatial->loose_groups);
    KZ_FREE(spatial->loose);
    KZ_FREE(spatial->settles_at);
    KZ_FREE(spatial->places);
}
