#include "sketch.h"

Map *sketch_map(const char *fields, KzError *err)
{
    char text[2000];
    snprintf(text, sizeof text,
             "{'version': 1, 'columns': 32, 'rows': 16, 'start': [64, 256], 'parallax': [1, 1, 1, "
             "1, 1], %s}",
             fields);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    json_t *tree = json_loads(text, 0, NULL);
    assert_non_null(tree);
    Map *map = map_read(tree, err);
    json_decref(tree);
    return map;
}

Room *sketch_play(const char *fields)
{
    static Map *map;
    static Room *room;
    KzError err;
    room_destroy(room);
    room = NULL;
    map_free(map);
    map = sketch_map(fields, &err);
    assert_ok(map, err);
    return room = room_create(map, 0, 0);
}

json_t *starter_maps(void)
{
    json_t *world =
               json_load_file(KZ_SOURCE_DIR "/games/dungeon/assets/starter/world.json", 0, NULL),
           *hash = json_sprintf("%064d", 0);
    json_t *maps = json_incref(json_object_get(world, "maps"));
    for (size_t i = 0; i < json_array_size(maps); i++) {
        const json_t *arts = json_object_get(json_array_get(maps, i), "arts");
        json_object_set(json_array_get(maps, i), "music", hash);
        for (size_t k = 0; k < json_array_size(arts); k++)
            json_object_set(json_array_get(arts, k), "image", hash);
    }
    json_decref(hash);
    json_decref(world);
    return maps;
}
