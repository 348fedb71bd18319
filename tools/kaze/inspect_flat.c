/* The facts of Tiled maps and sprite sheets. */
#include "tool.h"

#include <kaze/sheet_data.h>
#include <kaze/tilemap.h>

#include <stdio.h>
#include <string.h>

FlatKind flat_kind(const char *path)
{
    if (kz_path_has_ending(path, ".tmx") || kz_path_has_ending(path, ".tmj")) return FLAT_MAP;
    if (!kz_path_has_ending(path, ".json")) return FLAT_NONE;
    KzBytes bytes;
    if (!kz_files_read(NULL, path, &bytes, NULL)) return FLAT_MAP; /* Its reader will say why. */
    const char *text = (const char *)bytes.data;
    FlatKind kind = strstr(text, "\"tilesets\"") ? FLAT_MAP
                    : strstr(text, "\"frames\"") ? FLAT_SHEET
                    : strstr(text, "\"asset\"")  ? FLAT_NONE
                                                 : FLAT_MAP;
    kz_bytes_free(&bytes);
    return kind;
}

/* As text, each item of a list has a line. */
static Status print_facts(json_t *facts, bool as_json)
{
    const char *key;
    json_t *value;
    json_object_foreach(as_json ? NULL : facts, key, value)
    {
        size_t lines = json_is_array(value) ? json_array_size(value) : 1;
        for (size_t i = 0; i < lines; i++) {
            printf("%-12s", i ? "" : key);
            json_dumpf(json_is_array(value) ? json_array_get(value, i) : value, stdout,
                       JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
            putchar('\n');
        }
    }
    if (as_json)
        print_json(facts);
    else
        json_decref(facts);
    return finish_output();
}

Status inspect_map(const char *path, bool as_json)
{
    static const char *const grids[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    static const char *const kinds[] = {"tiles", "objects", "image"};
    KzError err;
    KzTilemap *map = kz_tilemap_load(NULL, path, &err);
    if (!map) return fail(&err);
    json_t *layers = json_array(), *warnings = json_array();
    for (const KzMapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        json_array_append_new(layers,
                              json_pack("{s:s, s:s, s:i}", "name", layer->name, "kind",
                                        kinds[layer->kind], "objects", layer->object_count));
    for (int i = 0; i < map->warning_count; i++)
        json_array_append_new(warnings, json_string(map->warnings[i]));
    json_t *facts =
        json_pack("{s:s, s:s, s:i, s:i, s:i, s:i, s:i, s:o, s:o}", "kind", "map", "grid",
                  grids[map->grid], "columns", map->cells.columns, "rows", map->cells.rows,
                  "tile_width", (int)map->cell_size.x, "tile_height", (int)map->cell_size.y,
                  "tiles", map->tile_count - 1, "layers", layers, "warnings", warnings);
    kz_tilemap_destroy(map);
    return print_facts(facts, as_json);
}

Status inspect_sheet(const char *path, bool as_json)
{
    KzError err;
    KzSheetData *sheet = kz_sheet_data_load(NULL, &(KzSheetDesc){path}, &err);
    if (!sheet) return fail(&err);
    json_t *sequences = json_array();
    for (const KzSequence *own = sheet->sequences; own < sheet->sequences + sheet->sequence_count;
         own++)
        json_array_append_new(sequences, json_pack("{s:s, s:i, s:i, s:i, s:b, s:b}", "name",
                                                   own->name, "first", own->first, "count",
                                                   own->count, "plays", own->plays, "reverse",
                                                   own->reverse, "ping_pong", own->ping_pong));
    json_t *facts = json_pack("{s:s, s:i, s:o, s:i, s:i}", "kind", "sheet", "frames",
                              sheet->frame_count, "sequences", sequences, "events",
                              sheet->event_count, "slices", sheet->slice_count);
    kz_sheet_data_destroy(sheet);
    return print_facts(facts, as_json);
}
