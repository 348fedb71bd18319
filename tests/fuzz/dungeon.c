#include "sim/room.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A map that the server accepts must also be safe to play. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    json_t *tree = json_loadb((const char *)data, size, 0, NULL);
    KzError err;
    Map *map = tree ? map_read(tree, &err) : NULL;
    Room *room = map ? room_create(map, 1, 0) : NULL;
    for (int tick = 0; room && tick < 20; tick++) room_step(room, (Input){kz_vec2(1, 0), tick > 9});
    room_destroy(room);
    map_free(map);
    json_decref(tree);
    return 0;
}
