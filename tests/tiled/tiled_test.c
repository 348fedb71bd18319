#include "support/test.h"

#include "core/text.h"
#include "fixtures/tiled.h"

#include <kaze/tilemap.h>

#define MAP_START "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'"
#define GROUND "<tileset firstgid='1' source='sets/ground.tsx'/>"
#define MAP(inside) MAP_START ">" GROUND inside "</map>"
#define LAYER(data) MAP("<layer name='Walls' width='2' height='2'><data " data "</data></layer>")

static KzTilemap *try_bytes(const void *bytes, size_t size, KzError *err)
{
    KzFiles *files = tiled_files();
    kz_files_mount_memory(files, "level.tmx", bytes, size);
    KzTilemap *map = kz_tilemap_load(files, "level.tmx", err);
    kz_files_destroy(files);
    return map;
}

static KzTilemap *load(const char *text)
{
    KzError err;
    KzTilemap *map = try_bytes(text, strlen(text), &err);
    assert_ok(map, err);
    return map;
}

static void expect_refused(const char *text, KzErrorCode code, const char *cause)
{
    KzError err;
    assert_null(try_bytes(text, strlen(text), &err));
    assert_contains(err.cause, cause);
    assert_contains(err.file, "level.tmx");
    assert_int_equal(err.code, code);
}

#define assert_rect(rect, ...) \
    assert_memory_equal(&(rect), (&(KzRect){__VA_ARGS__}), sizeof(KzRect))

static void expect_layers(const KzTilemap *map)
{
    assert_int_equal(map->layer_count, 3);
    const KzMapLayer *ground = &map->layers[kz_tilemap_find_layer(map, "GROUND")],
                     *sky = ground + 1;
    assert_string_equal(ground->group, "Far");
    assert_near(ground->offset.x, 3, 0);
    assert_near(ground->parallax.x, 0.25, 0);
    assert_memory_equal(&ground->tint, (&(KzColor){1, 0, 0, 0.25f}), sizeof(KzColor));
    assert_true(kz_properties_bool(ground->properties, "solid", false));
    assert_true(sky->hidden && sky->repeat_x && !sky->repeat_y && !ground->hidden);
    assert_near(map->images[sky->image].key.b, 1, 0);
    assert_int_equal(map->image_count, 3);
}

static void expect_tiles(const KzTilemap *map)
{
    assert_int_equal(kz_tilemap_cell(map, 0, 1, 0), 0);
    KzCell cell = kz_tilemap_cell(map, 0, 2, 0);
    const KzTile *ramp = kz_tilemap_tile(map, cell);
    assert_int_equal(cell & ~KZ_CELL_TILE, KZ_CELL_FLIP_X);
    assert_string_equal(ramp->type, "ramp");
    assert_rect(ramp->source, 10, 1, 8, 8);
    assert_true(ramp->shape_count == 1 && ramp->shapes[0].point_count == 3);
    assert_near(kz_properties_number(ramp->properties, "friction", 0), 0.5, 0);

    const KzTile *key = kz_tilemap_tile(map, kz_tilemap_cell(map, 0, 0, 1));
    assert_rect(key->source, 3, 0, 6, 12);
    assert_rect(key->box, 1, -2, 6, 12);
    assert_rect(key[-1].source, 0, 0, 2, 2);

    KzCell torch = kz_tilemap_cell(map, 0, 1, 1);
    assert_int_equal(kz_tilemap_frame(map, torch, 0)->id, 2);
    assert_int_equal(kz_tilemap_frame(map, torch, 0.39)->id, 3);
    assert_int_equal(kz_tilemap_frame(map, torch, 40.05)->id, 2);
}

static void expect_objects(const KzTilemap *map)
{
    const KzMapObject *door = map->layers[2].objects, *sign = door + 1, *key = door + 2;
    assert_string_equal(key->name, "Gold key");
    assert_string_equal(key->type, "key");
    assert_int_equal(key->cell, kz_tilemap_cell(map, 0, 0, 1));
    assert_rect(key->box, -10, -24, 20, 24);
    assert_near(kz_properties_number(key->properties, "worth", 0), 50, 0);
    assert_near(kz_properties_color(key->properties, "shine", (KzColor){0}).g, 1, 0);
    assert_ptr_equal(kz_tilemap_find_object(map, kz_properties_number(key->properties, "opens", 0)),
                     door);

    assert_string_equal(door->type, "door");
    assert_int_equal(door->shape, KZ_MAP_POLYGON);
    assert_near(door->rotation, KZ_PI / 2, 1e-6);
    assert_rect(door->box, -1, -2.5f, 5, 5.5f);
    assert_string_equal(sign->text.text, "a < b");
    assert_true(sign->text.wrap && sign->text.align.x == 1 && sign->text.size == 16);
}

static void expect_sample(KzTilemap *map)
{
    assert_non_null(map);
    assert_true(map->from_right && map->from_bottom && map->warning_count == 0);
    assert_rect(map->bounds, 0, 0, 24, 16);
    assert_near(map->background.a, 128 / 255.0, 1e-6);
    assert_string_equal(kz_properties_text(map->properties, "title", ""), "洞窟 & co");
    assert_string_equal(kz_properties_text(map->properties, "verse", ""), "a\nb");
    assert_contains(kz_properties_text(map->properties, "music", ""), "sound/cave.ogg");
    assert_near(kz_properties_number(map->properties, "boss.lives", 0), 3, 0);
    expect_layers(map);
    expect_tiles(map);
    expect_objects(map);
    kz_tilemap_destroy(map);
}

static void xml_and_json_give_the_same_map(void **state)
{
    (void)state;
    KzTilemap *xml = load(tiled_xml_map), *json = load(tiled_json_map);
    assert_int_equal(kz_hash_tilemap(0, xml), kz_hash_tilemap(0, json));
    expect_sample(xml);
    expect_sample(json);
}

static void untidy_text_reads_as_clean_text_does(void **state)
{
    (void)state;
    for (int form = 0; form < 2; form++) {
        const char *clean = form ? tiled_json_map : tiled_xml_map;
        KzString windows = {0}, wide = {0};
        kz_string_printf(&windows, "\xef\xbb\xbf\r\n");
        kz_string_printf(&wide, "\xfe\xff");
        for (const char *at = clean; *at; at++)
            kz_string_printf(&windows, *at == '\n' ? "\r%c" : "%c", *at);
        for (uint32_t code; (code = kz_utf8_next(&clean));)
            kz_string_append(&wide, (char[]){(char)(code >> 8), (char)code}, 2);
        uint8_t japanese[4096];
        kz_text_to_shift_jis(form ? tiled_json_map : tiled_xml_map, japanese, sizeof japanese);
        expect_sample(try_bytes(windows.items, windows.count, NULL));
        expect_sample(try_bytes(wide.items, wide.count, NULL));
        expect_sample(try_bytes(japanese, sizeof japanese, NULL));
        KZ_FREE(windows);
        KZ_FREE(wide);
    }
}

static void every_encoding_gives_the_same_cells(void **state)
{
    (void)state;
    static const char *const maps[] = {
        LAYER("><tile gid='1'/><tile/><tile gid='1073741826'/><tile gid='4'/>"),
        LAYER("encoding='csv'>\n1,0,\n\n1073741826,4,\n"),
        LAYER("encoding='base64'>\n  AQAAAAAAAAACAABABAAAAA==\n"),
        LAYER("encoding='base64' compression='zlib'>eJxjZIAAJgYGBxYgDQABgABI"),
        LAYER("encoding='base64' compression='gzip'>"
              "H4sIAAAAAAACA2NkgAAmBgYHFiANAKcSZ9cQAAAA"),
        LAYER("encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAACAABABAAAAA=="),
    };
    const KzCell cells[] = {1, 0, 2 | KZ_CELL_FLIP_Y, 4};
    for (int i = 0; i < KZ_COUNT(maps); i++) {
        KzTilemap *map = load(maps[i]);
        for (int at = 0; at < 4; at++)
            assert_int_equal(kz_tilemap_cell(map, 0, at % 2, at / 2), cells[at]);
        kz_tilemap_destroy(map);
    }
}

#define INFINITE(far)                                                   \
    MAP_START " infinite='1'>" GROUND "<layer><data encoding='csv'>"    \
              "<chunk x='-16' y='-32' width='2' height='1'>1,2</chunk>" \
              "<chunk x='" far "' y='9000' width='1' height='1'>3</chunk></data></layer></map>"

static void an_infinite_map_spans_its_chunks_and_notes_which_change(void **state)
{
    (void)state;
    KzTilemap *map = load(INFINITE("8000"));
    assert_memory_equal(&map->cells, (&(KzCellRange){-16, -32, 8017, 9033}), sizeof map->cells);
    assert_int_equal(kz_tilemap_cell(map, 0, -15, -32), 2);
    assert_int_equal(kz_tilemap_cell(map, 0, 8000, 9000), 3);
    assert_int_equal(kz_tilemap_cell(map, 0, 8001, 9000), 0);
    assert_int_equal(kz_tilemap_chunk_revision(map, 0, 0, 0), 0);

    uint32_t near = kz_tilemap_chunk_revision(map, 0, -1, -17),
             far = kz_tilemap_chunk_revision(map, 0, 8000, 9000);
    uint64_t hash = kz_hash_tilemap(0, map);
    assert_true(kz_tilemap_set_cell(map, 0, -15, -32, 0));
    assert_true(kz_tilemap_chunk_revision(map, 0, -1, -17) > near);
    assert_int_equal(kz_tilemap_chunk_revision(map, 0, 8000, 9000), far);
    assert_int_not_equal(kz_hash_tilemap(0, map), hash);
    assert_false(kz_tilemap_set_cell(map, 0, -17, 0, 1) || kz_tilemap_set_cell(map, 0, 0, 0, 5) ||
                 kz_tilemap_set_cell(map, 1, 0, 0, 1));
    kz_tilemap_destroy(map);
}

static void old_json_and_fitted_tiles_are_understood(void **state)
{
    (void)state;
    KzTilemap *map = load(
        "{\"layers\": [], \"tilewidth\": 8, \"tileheight\": 8, \"tilesets\": [{\"firstgid\": 1,"
        "\"image\": \"sets/sheet.png\", \"imagewidth\": 64, \"imageheight\": 16, \"tilewidth\": "
        "32, \"tileheight\": 16,"
        "\"tilerendersize\": \"grid\", \"fillmode\": \"preserve-aspect-fit\","
        "\"tiles\": {\"0\": {\"type\": \"ice\"}}, \"tileproperties\": {\"0\": {\"grip\": 2}, "
        "\"1\": {\"grip\": 3}}}]}");
    assert_string_equal(map->tiles[1].type, "ice");
    assert_near(kz_properties_number(map->tiles[1].properties, "grip", 0), 2, 0);
    assert_near(kz_properties_number(map->tiles[2].properties, "grip", 0), 3, 0);
    assert_rect(map->tiles[2].box, 0, 2, 8, 4);
    kz_tilemap_destroy(map);
}

static void a_tile_in_no_tileset_is_a_warning(void **state)
{
    (void)state;
    KzTilemap *map = load(LAYER("encoding='csv'>99,99,1,0"));
    assert_int_equal(map->warning_count, 1);
    assert_contains(map->warnings[0], "tile 99");
    assert_true(kz_tilemap_cell(map, 0, 0, 0) == 0 && kz_tilemap_cell(map, 0, 0, 1) == 1);
    kz_tilemap_destroy(map);
}

static void a_missing_file_is_named(void **state)
{
    (void)state;
    expect_refused(MAP("<tileset firstgid='9' source='lost.tsx'/>"), KZ_ERROR_NOT_FOUND,
                   "tileset \"lost.tsx\"");
    expect_refused(MAP("<imagelayer><image source='lost.png'/></imagelayer>"), KZ_ERROR_NOT_FOUND,
                   "image \"lost.png\"");
    expect_refused(MAP("<objectgroup><object template='lost.tx'/></objectgroup>"),
                   KZ_ERROR_NOT_FOUND, "template \"lost.tx\"");
}

static void a_damaged_map_says_what_is_wrong(void **state)
{
    (void)state;
    expect_refused(" \n", KZ_ERROR_FORMAT, "empty");
    expect_refused("{\"frames\": []}", KZ_ERROR_FORMAT, "not a Tiled map");
    expect_refused(MAP("<tileset firstgid='9' source='level.tmx'/>"), KZ_ERROR_FORMAT,
                   "not a Tiled tileset");
    expect_refused("<map orientation='orthogonal'/>", KZ_ERROR_FORMAT, "\"tilewidth\" is missing");
    expect_refused("<map orientation='round'/>", KZ_ERROR_UNSUPPORTED, "round");
    expect_refused(MAP("\n<layer></map>"), KZ_ERROR_FORMAT, "line 2");
    expect_refused(LAYER("encoding='csv'>1,2,3"), KZ_ERROR_FORMAT,
                   "\"Walls\" has 3 cells, and not 4");
    expect_refused(LAYER("encoding='csv'>1,2,x,4"), KZ_ERROR_FORMAT, "\"Walls\" are damaged");
    expect_refused(MAP("<objectgroup><object><polygon points='1,2 3'/></object></objectgroup>"),
                   KZ_ERROR_FORMAT, "pairs");
    for (int form = 0; form < 2; form++) {
        const char *whole = form ? tiled_json_map : tiled_xml_map;
        for (size_t size = 0; size + 1 < strlen(whole); size += 3)
            assert_null(try_bytes(whole, size, NULL));
    }
}

static void a_small_file_cannot_grow_past_the_limits(void **state)
{
    (void)state;
    expect_refused(LAYER("encoding='base64' compression='zlib'>"
                         "eNrtwTEBAAAAwqD1T+1lC6AAAAAAAAAAAAAAAAAAAAAA"
                         "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAbnEAAAQ=="),
                   KZ_ERROR_FORMAT, "more than its 4");
    expect_refused("<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]>" MAP("&b;"),
                   KZ_ERROR_UNSUPPORTED, "entities");
    expect_refused(MAP("<layer width='16384' height='16384'/>"), KZ_ERROR_LIMIT, "cells in all");
    expect_refused(INFINITE("20000"), KZ_ERROR_LIMIT, "cells across");
    KzString deep = {0};
    kz_string_printf(&deep, MAP_START ">");
    for (int i = 0; i < 200; i++) kz_string_printf(&deep, "<group>");
    expect_refused(deep.items, KZ_ERROR_LIMIT, "nested");
    KZ_FREE(deep);
    kz_tilemap_destroy(load("<!DOCTYPE map SYSTEM 'map.dtd'>" MAP("")));
}

static void corpus_maps_are_the_size_of_their_pictures(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        int width, height;
    } maps[] = {
        {"tiled/tiled-examples/orthogonal-outside.tmx", 720, 496},
        {"tiled/tiled-examples/hexagonal-mini.tmx", 287, 183},
        {"tiled/sticker-knight/sandbox.tmx", 2528, 1440},
        {"tiled/excalibur/formats/example-city-zstd.tmx", 1600, 1600},
        {"tiled/excalibur/formats/example-city-infinite-base64-compressed.tmx", 1792, 1792},
        {"tiled/excalibur/orthogonal-infinite/orthogonal-infinite.tmj", 1792, 1280},
        {"tiled/flame/test_shifted.tmx", 640, 320},
        {"tiled/arcade/tiled_maps/map_with_ladders.json", 2560, 2176},
    };
    for (int i = 0; i < KZ_COUNT(maps); i++) {
        KzError err;
        KzTilemap *map = kz_tilemap_load(NULL, corpus_path(maps[i].path), &err);
        assert_ok(map, err);
        assert_near(map->bounds.width, maps[i].width, 0);
        assert_near(map->bounds.height, maps[i].height, 0);
        assert_int_equal(map->warning_count, 0);
        kz_tilemap_destroy(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xml_and_json_give_the_same_map),
        cmocka_unit_test(untidy_text_reads_as_clean_text_does),
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(an_infinite_map_spans_its_chunks_and_notes_which_change),
        cmocka_unit_test(old_json_and_fitted_tiles_are_understood),
        cmocka_unit_test(a_tile_in_no_tileset_is_a_warning),
        cmocka_unit_test(a_missing_file_is_named),
        cmocka_unit_test(a_damaged_map_says_what_is_wrong),
        cmocka_unit_test(a_small_file_cannot_grow_past_the_limits),
        cmocka_unit_test(corpus_maps_are_the_size_of_their_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
