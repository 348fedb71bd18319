#include "sim/behaviour.h"
#include "sim/fields.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_COLUMNS = 16, LEAST_ROWS = 10, FARTHEST = 2 * MAX_COLUMNS * CELL };

static void *allocate(Fields fields, size_t count, size_t size)
{
    void *items = calloc(count + 1, size);
    if (!items) kz_error_set(fields.err, KZ_ERROR_LIMIT, NULL, "out of memory");
    return items;
}

static void read_arts(Map *map, Fields fields)
{
    const json_t *list = field_list(fields, "arts", MAX_ARTS);
    map->arts = allocate(fields, json_array_size(list), sizeof *map->arts);
    for (size_t i = 0; map->arts && !fields.err->code && i < json_array_size(list); i++) {
        KzError err;
        if (!art_read(&map->arts[map->art_count++], json_array_get(list, i), &err))
            kz_error_set(fields.err, err.code, NULL, "art %d: %s", map->art_count, err.cause);
    }
}

/* Each layer is runs of cells: a count, and then an art's number. */
static void read_tiles(Map *map, Fields fields)
{
    const json_t *layers = field_list(fields, "tiles", LAYERS);
    size_t cells = (size_t)map->columns * map->rows;
    map->tiles = allocate(fields, cells, LAYERS);
    for (size_t layer = 0; map->tiles && layer < json_array_size(layers); layer++) {
        const json_t *runs = json_array_get(layers, layer);
        bool ok = json_is_array(runs);
        for (size_t i = 0, filled = 0; ok && i < json_array_size(runs); i += 2) {
            json_int_t count = json_integer_value(json_array_get(runs, i)),
                       art = json_integer_value(json_array_get(runs, i + 1));
            ok = count > 0 && count <= (json_int_t)(cells - filled) &&
                 json_is_integer(json_array_get(runs, i + 1)) && art >= 0 && art <= map->art_count;
            if (ok) memset(map->tiles + layer * cells + filled, (int)art, (size_t)count);
            filled += (size_t)count;
        }
        if (!ok)
            fields_refuse(fields, "tiles",
                          "pairs of a count and an art, within the map, in layer %zu", layer + 1);
    }
}

static Attachment read_attachment(Fields fields)
{
    Attachment attachment = {behaviour_named(field_text(fields, "type", MAX_NAME))};
    if (!attachment.behaviour) fields_refuse(fields, "type", "a behaviour that this server has");
    for (int i = 0; attachment.behaviour && i < MAX_SETTINGS && attachment.behaviour->form[i].key;
         i++) {
        const FormField *field = &attachment.behaviour->form[i];
        const char *words[MAX_CHOICES + 1] = {0};
        for (int k = 0; k < MAX_CHOICES; k++) words[k] = field->choices[k].key;
        Setting *setting = &attachment.settings[i];
        switch (field->kind) {
        case FIELD_NUMBER:
            setting->number =
                (float)field_number(fields, field->key, field->low, field->high, field->usual);
            break;
        case FIELD_WHOLE:
            setting->number = field_whole(fields, field->key, (int)field->low, (int)field->high,
                                          (int)field->usual);
            break;
        case FIELD_TEXT: setting->text = field_text(fields, field->key, (int)field->high); break;
        case FIELD_CHOICE: setting->number = field_word(fields, field->key, words); break;
        }
    }
    return attachment;
}

static Part read_part(const Map *map, Fields fields)
{
    int art = field_whole(fields, "art", 0, map->art_count, 0);
    Part part = {art ? &map->arts[art - 1] : NULL,
                 field_whole(fields, "layer", 0, LAYERS - 1, PLAY_LAYER)};
    part.box.x = field_whole(fields, "x", -FARTHEST, FARTHEST, 0);
    part.box.y = field_whole(fields, "y", -FARTHEST, FARTHEST, 0);
    part.box.width = field_whole(fields, "width", 1, FARTHEST, 0);
    part.box.height = field_whole(fields, "height", 1, FARTHEST, 0);
    part.flip_x = field_flag(fields, "flipX");
    part.flip_y = field_flag(fields, "flipY");
    part.repeats = field_flag(fields, "repeat");
    const json_t *list = field_list(fields, "behaviours", MAX_BEHAVIOURS);
    for (size_t i = 0; i < json_array_size(list); i++) {
        fields.object = json_array_get(list, i);
        part.attachments[part.attachment_count++] = read_attachment(fields);
    }
    return part;
}

/* A part that repeats a speck over the whole map would stall every visitor. */
static void check_repeats(const Map *map, Fields fields)
{
    const float most = 100000;
    float total = 0;
    for (const Part *part = map->parts; part < map->parts + map->part_count; part++) {
        float copies = 1;
        for (int sequence = 0; part->art && part->repeats && sequence < SEQUENCE_COUNT; sequence++)
            for (int i = 0; i < part->art->sequences[sequence].count; i++) {
                KzRect source = part->art->sequences[sequence].frames[i].source;
                copies = fmaxf(copies, ceilf(part->box.width / source.width) *
                                           ceilf(part->box.height / source.height));
            }
        total += copies;
    }
    if (total > most) fields_refuse(fields, "parts", "repeated at most %g times in all", most);
}

static Shape read_shape(Fields fields)
{
    static const char *const kinds[] = {"solid", "floor", NULL};
    Shape shape = {.solidity = field_word(fields, "kind", kinds) ? KZ_SOLID_FLOOR : KZ_SOLID_FULL};
    const json_t *list = field_list(fields, "points", MAX_POINTS);
    bool ok = json_array_size(list) >= 2;
    for (size_t i = 0; ok && i < json_array_size(list); i++)
        ok = read_numbers(json_array_get(list, i), shape.points[shape.point_count++].raw, 2,
                          FARTHEST);
    if (!ok) fields_refuse(fields, "points", "two or more of [x, y]");
    return shape;
}

static Door read_door(const Map *map, Fields fields)
{
    static const char *const sides[] = {"left", "right", "top", "bottom", NULL};
    Door door = {field_whole(fields, "id", 1, INT32_MAX, 0)};
    door.side = (Side)field_word(fields, "side", sides);
    door.at = field_whole(fields, "at", 0,
                          (door.side < SIDE_TOP ? map->rows : map->columns) - DOOR_CELLS, -1);
    door.is_public = field_flag(fields, "public");
    door.to_map = field_whole(fields, "toMap", 0, INT32_MAX, 0);
    door.to_door = field_whole(fields, "toDoor", 0, INT32_MAX, 0);
    for (int i = 0; i < map->door_count; i++)
        if (map->doors[i].id == door.id) fields_refuse(fields, "id", "different for each door");
    return door;
}

static void read_contents(Map *map, Fields fields)
{
    const json_t *parts = field_list(fields, "parts", MAX_PARTS),
                 *shapes = field_list(fields, "shapes", MAX_SHAPES),
                 *doors = field_list(fields, "doors", MAX_DOORS);
    map->parts = allocate(fields, json_array_size(parts), sizeof *map->parts);
    map->shapes = allocate(fields, json_array_size(shapes), sizeof *map->shapes);
    if (!map->parts || !map->shapes) return;
    for (int i = 0; i < (int)json_array_size(parts); i++)
        map->parts[map->part_count++] = read_part(map, fields_item(fields, parts, i, "part"));
    for (int i = 0; i < (int)json_array_size(shapes); i++)
        map->shapes[map->shape_count++] = read_shape(fields_item(fields, shapes, i, "shape"));
    for (int i = 0; i < (int)json_array_size(doors); i++, map->door_count++)
        map->doors[i] = read_door(map, fields_item(fields, doors, i, "door"));
    check_repeats(map, fields);
}

static void read_settings(Map *map, Fields fields)
{
    const float fastest = 4;
    map->title = field_text(fields, "title", MAX_NAME);
    map->music = field_hash(fields, "music");
    map->columns = field_whole(fields, "columns", LEAST_COLUMNS, MAX_COLUMNS, 0);
    map->rows = field_whole(fields, "rows", LEAST_ROWS, MAX_ROWS, 0);
    const char *color = field_text(fields, "background", 7);
    if (*color && (*color != '#' || strspn(color + 1, "0123456789abcdefABCDEF") != 6))
        fields_refuse(fields, "background", "a colour such as #1c1830");
    map->background = *color ? (uint32_t)strtoul(color + 1, NULL, 16) : 0;
    if (!read_numbers(json_object_get(fields.object, "start"), map->start.raw, 2, FARTHEST))
        fields_refuse(fields, "start", "[x, y]");
    if (!read_numbers(json_object_get(fields.object, "parallax"), map->parallax, LAYERS, fastest) ||
        map->parallax[PLAY_LAYER] != 1)
        fields_refuse(fields, "parallax", "five numbers up to 4, of which the third is 1");
}

Map *map_read(json_t *tree, KzError *err)
{
    *err = (KzError){0};
    Fields fields = {tree, .err = err};
    int version = field_whole(fields, "version", 1, INT32_MAX, 0);
    if (version > MAP_VERSION)
        kz_error_set(err, KZ_ERROR_UNSUPPORTED, NULL,
                     "the map is of version %d, and this reads up to %d", version, MAP_VERSION);
    Map *map = err->code ? NULL : allocate(fields, 0, sizeof *map);
    if (!map) return NULL;
    map->tree = json_incref(tree);
    read_settings(map, fields);
    read_arts(map, fields);
    if (!err->code) read_tiles(map, fields);
    if (!err->code) read_contents(map, fields);
    if (!err->code) return map;
    map_free(map);
    return NULL;
}

void map_free(Map *map)
{
    if (!map) return;
    for (int i = 0; i < map->art_count; i++) art_free(&map->arts[i]);
    json_decref(map->tree);
    free(map->tiles);
    free(map->arts);
    free(map->parts);
    free(map->shapes);
    free(map);
}
