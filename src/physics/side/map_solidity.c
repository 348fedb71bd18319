/* The rules by which a map's layers, tiles and objects come to be solid. */
#include "physics/side/map_shapes.h"

#include "core/memory.h"
#include "core/text.h"

#include <ctype.h>
#include <string.h>

enum { UNSAID = KZ_SOLID_NONE + 1 };

typedef struct Word {
    const char *text;
    KzSolidity solidity;
} Word;

/* Values of the property "collision", and classes. */
static const Word values[] = {
    {"solid", KZ_SOLID_FULL},          {"one-way", KZ_SOLID_FLOOR},
    {"pass-left", KZ_SOLID_PASS_LEFT}, {"pass-right", KZ_SOLID_PASS_RIGHT},
    {"ladder", KZ_SOLID_LADDER},       {"none", KZ_SOLID_NONE},
};

/* Parts of a layer's name, in letters alone. The first that is found counts. */
static const Word names[] = {
    {"background", KZ_SOLID_NONE}, {"foreground", KZ_SOLID_NONE}, {"decor", KZ_SOLID_NONE},
    {"ladder", KZ_SOLID_LADDER},   {"oneway", KZ_SOLID_FLOOR},    {"collision", KZ_SOLID_FULL},
    {"solid", KZ_SOLID_FULL},      {"ground", KZ_SOLID_FULL},     {"terrain", KZ_SOLID_FULL},
    {"platform", KZ_SOLID_FULL},   {"wall", KZ_SOLID_FULL},       {"block", KZ_SOLID_FULL},
};

static int said(KzProperties properties, const char *type)
{
    const char *value = kz_properties_text(properties, "collision", type);
    for (int i = 0; i < KZ_COUNT(values); i++)
        if (kz_text_same_letters(value, values[i].text)) return values[i].solidity;
    /* Many maps have a tick box of one of these names. */
    static const char *const boxes[] = {"collision", "collides", "solid"};
    for (int i = 0; i < KZ_COUNT(boxes); i++)
        if (kz_properties_find(properties, boxes[i]))
            return kz_properties_bool(properties, boxes[i], true) ? KZ_SOLID_FULL : KZ_SOLID_NONE;
    return UNSAID;
}

static int named(const char *name)
{
    char letters[128] = "";
    for (size_t length = 0; *name && length + 1 < sizeof letters; name++)
        if (isalpha((unsigned char)*name)) letters[length++] = (char)tolower((unsigned char)*name);
    for (int i = 0; i < KZ_COUNT(names); i++)
        if (strstr(letters, names[i].text)) return names[i].solidity;
    return UNSAID;
}

static int layer_says(const KzMapLayer *layer)
{
    int solidity = said(layer->properties, layer->type);
    if (solidity != UNSAID) return solidity;
    bool is_scenery = layer->parallax.x != 1 || layer->parallax.y != 1;
    return is_scenery ? KZ_SOLID_NONE : named(layer->name);
}

/* A swap of x and y can turn a tile's longer side either way. */
static float overhang(const KzTilemap *map, const KzTile *tile)
{
    float shift = fabsf(tile->offset.x) + fabsf(tile->offset.y);
    float beyond =
        fmaxf(tile->box.width, tile->box.height) - fminf(map->cell_size.x, map->cell_size.y);
    float outside = 0; /* Of its picture. */
    for (int i = 0; i < tile->shape_count; i++) {
        const KzMapObject *shape = &tile->shapes[i];
        KzRect box = shape->box;
        vec2s low = kz_vec2(box.x, box.y), high = kz_vec2(box.x + box.width, box.y + box.height);
        if (shape->rotation != 0) {
            high.x = high.y = glms_vec2_norm(low) + hypotf(box.width, box.height);
            low = glms_vec2_negate(high);
        }
        low = glms_vec2_add(low, shape->position);
        high = glms_vec2_add(high, shape->position);
        outside = fmaxf(fmaxf(outside, -fminf(low.x, low.y)),
                        fmaxf(high.x - tile->source.width, high.y - tile->source.height));
    }
    return shift + fmaxf(beyond, 0) + outside;
}

static void read_map(KzMapShapes *shapes, const KzTilemap *map, float pixels_per_metre)
{
    *shapes = (KzMapShapes){map, pixels_per_metre > 0 ? pixels_per_metre : map->cell_size.y,
                            kz_alloc(map->layer_count, 1), kz_alloc(map->tile_count, 1),
                            .edition = map->edition};
    for (int i = 0; i < map->layer_count; i++) {
        shapes->layers[i] = (uint8_t)layer_says(&map->layers[i]);
        shapes->layers_say |= shapes->layers[i] == KZ_SOLID_FULL;
    }
    for (int i = 0; i < map->tile_count; i++) {
        const KzTile *tile = &map->tiles[i];
        shapes->tiles[i] = (uint8_t)said(tile->properties, tile->type);
        shapes->tiles_say |= tile->shape_count > 0 || shapes->tiles[i] == KZ_SOLID_FULL;
        shapes->overhang = fmaxf(shapes->overhang, overhang(map, tile));
    }
}

bool kz_map_shapes_create(KzMapShapes *shapes, const KzTilemap *map, float pixels_per_metre,
                          KzError *err)
{
    if (map->grid != KZ_MAP_ORTHOGONAL)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, map->path,
                            "a side view needs an orthogonal map");
    if (!(pixels_per_metre >= 0) || isinf(pixels_per_metre))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, map->path,
                            "pixels_per_metre must be 0 or more");
    read_map(shapes, map, pixels_per_metre);
    return true;
}

void kz_map_shapes_free(KzMapShapes *shapes)
{
    free(shapes->layers);
    free(shapes->tiles);
}

bool kz_map_shapes_follow(KzMapShapes *shapes)
{
    if (!shapes->map || shapes->edition == shapes->map->edition) return false;
    KzMapShapes old = *shapes;
    read_map(shapes, old.map, old.pixels_per_metre);
    kz_map_shapes_free(&old);
    return true;
}

bool kz_map_layer_collides(const KzMapShapes *shapes, int layer)
{
    return shapes->map->layers[layer].kind == KZ_MAP_TILE_LAYER &&
           shapes->layers[layer] != KZ_SOLID_NONE;
}

bool kz_map_layer_is_solid(const KzMapShapes *shapes, int layer)
{
    int says = shapes->layers[layer];
    return kz_map_layer_collides(shapes, layer) && says != KZ_SOLID_LADDER &&
           (says != UNSAID || !shapes->layers_say);
}

KzSolidity kz_map_cell_solidity(const KzMapShapes *shapes, int layer, KzCell cell)
{
    uint32_t tile = cell & KZ_CELL_TILE;
    if (!tile || shapes->layers[layer] == KZ_SOLID_NONE) return KZ_SOLID_NONE;
    if (shapes->tiles[tile] != UNSAID) return (KzSolidity)shapes->tiles[tile];
    if (shapes->layers[layer] != UNSAID) return (KzSolidity)shapes->layers[layer];
    /* A map that marks no layer goes by its tiles' shapes; and with none, every tile is solid. */
    bool solid =
        !shapes->layers_say && (!shapes->tiles_say || shapes->map->tiles[tile].shape_count);
    return solid ? KZ_SOLID_FULL : KZ_SOLID_NONE;
}

KzSolidity kz_map_object_solidity(const KzMapShapes *shapes, int layer, const KzMapObject *object)
{
    /* A tile object is seen and may move, and one of any other class is the game's. */
    if (object->shape == KZ_MAP_TILE) return KZ_SOLID_NONE;
    int solidity = said(object->type[0] ? (KzProperties){0} : object->properties, object->type);
    if (solidity == UNSAID && !object->type[0]) solidity = shapes->layers[layer];
    return solidity == UNSAID ? KZ_SOLID_NONE : (KzSolidity)solidity;
}
