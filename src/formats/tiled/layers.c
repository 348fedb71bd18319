/* Layers, with their groups folded into them. */
#include "formats/tiled/reader.h"

#include "core/memory.h"

#include <string.h>

typedef struct Rank {
    float height; /* Pixels down the picture. */
    int place;    /* In the file. */
} Rank;

static int compare_ranks(const void *a, const void *b)
{
    const Rank *first = a, *second = b;
    if (first->height != second->height) return first->height < second->height ? -1 : 1;
    return first->place - second->place;
}

static void sort_top_down(const KzTilemap *map, KzMapObject *objects, int count)
{
    Rank *ranks = kz_alloc(count, sizeof *ranks);
    KzMapObject *before = memcpy(kz_alloc(count, sizeof *before), objects, count * sizeof *before);
    for (int i = 0; i < count; i++)
        ranks[i] = (Rank){kz_tilemap_project(map, objects[i].position).y, i};
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    for (int i = 0; i < count; i++) objects[i] = before[ranks[i].place];
    free(before);
    free(ranks);
}

static void read_objects(KzTiled *tiled, const json_t *tree, KzMapLayer *layer)
{
    KzMapObject *objects = kz_tiled_objects(tiled, tree, false, &layer->object_count);
    bool as_listed =
        kz_tiled_choice(tiled, tree, "draworder", (const char *[]){"topdown", "index", NULL});
    if (objects && !as_listed) sort_top_down(&tiled->store->map, objects, layer->object_count);
    layer->objects = objects;
}

static void read_image(KzTiled *tiled, const json_t *tree, KzMapLayer *layer)
{
    layer->image = kz_tiled_image(tiled, tree, &layer->image_size);
    layer->repeat_x = kz_tiled_bool(tiled, tree, "repeatx", false);
    layer->repeat_y = kz_tiled_bool(tiled, tree, "repeaty", false);
    /* Old files place it by these. */
    layer->offset = glms_vec2_add(layer->offset, kz_tiled_pair(tiled, tree, "x", "y", 0));
}

/* What every kind of layer has, on top of what its group has. */
static KzMapLayer read_common(KzTiled *tiled, const json_t *tree, const KzMapLayer *group)
{
    const float most_parallax = 1000;
    KzMapLayer layer = *group;
    layer.name = kz_tiled_keep_text(tiled, kz_tiled_text(tiled, tree, "name"));
    layer.type = kz_tiled_keep_text(tiled, kz_tiled_text(tiled, tree, "class"));
    layer.hidden |= !kz_tiled_bool(tiled, tree, "visible", true);
    layer.offset = glms_vec2_add(layer.offset, kz_tiled_pair(tiled, tree, "offsetx", "offsety", 0));
    layer.parallax =
        glms_vec2_mul(layer.parallax, kz_tiled_pair(tiled, tree, "parallaxx", "parallaxy", 1));
    layer.parallax = glms_vec2_clamp(layer.parallax, -most_parallax, most_parallax);
    KzColor tint = kz_tiled_color(tiled, tree, "tintcolor", kz_rgb(0xffffff)), outer = group->tint;
    float opacity = glm_clamp_zo((float)kz_tiled_number(tiled, tree, "opacity", 1));
    layer.tint =
        (KzColor){outer.r * tint.r, outer.g * tint.g, outer.b * tint.b, outer.a * tint.a * opacity};
    layer.properties = kz_tiled_inherit(tiled, kz_tiled_properties(tiled, tree), group->properties);
    return layer;
}

static void read_group(KzTiled *tiled, const json_t *parent, const KzMapLayer *group, int depth)
{
    static const char *const kinds[] = {[KZ_MAP_TILE_LAYER] = "tilelayer",
                                        [KZ_MAP_OBJECT_LAYER] = "objectgroup",
                                        [KZ_MAP_IMAGE_LAYER] = "imagelayer",
                                        "group",
                                        NULL};
    if (depth > KZ_TILED_MAX_DEPTH)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "groups are nested more than %d deep",
                      KZ_TILED_MAX_DEPTH);
    const json_t *list = json_object_get(parent, "layers");
    for (size_t i = 0; kz_tiled_ok(tiled) && i < json_array_size(list); i++) {
        json_t *tree = json_array_get(list, i);
        KzMapLayer layer = read_common(tiled, tree, group);
        int kind = kz_tiled_choice(tiled, tree, "type", kinds);
        if (kind > KZ_MAP_IMAGE_LAYER) {
            layer.group = kz_tiled_join(tiled, group->group, '/', layer.name);
            read_group(tiled, tree, &layer, depth + 1);
            continue;
        }
        layer.kind = (KzMapLayerKind)kind;
        if (kind == KZ_MAP_OBJECT_LAYER) read_objects(tiled, tree, &layer);
        if (kind == KZ_MAP_IMAGE_LAYER) read_image(tiled, tree, &layer);
        *KZ_PUSH(tiled->layers) = layer;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): it holds pointers.
        *KZ_PUSH(tiled->layer_trees) = tree;
    }
}

void kz_tiled_read_layers(KzTiled *tiled, const json_t *root)
{
    read_group(tiled, root,
               &(KzMapLayer){.group = "", .parallax = {{1, 1}}, .tint = {1, 1, 1, 1}, .image = -1},
               0);
}
