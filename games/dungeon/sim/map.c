/* What can be asked of a map. map_read.c makes one. */
#include "sim/map.h"

KzRect door_box(const Map *map, const Door *door)
{
    if (door->side == SIDE_LEFT || door->side == SIDE_RIGHT)
        return (KzRect){door->side == SIDE_LEFT ? 0 : (map->columns - 1) * CELL, door->at * CELL,
                        CELL, DOOR_CELLS * CELL};
    return (KzRect){door->at * CELL, door->side == SIDE_TOP ? 0 : (map->rows - 1) * CELL,
                    DOOR_CELLS * CELL, CELL};
}

const Art *map_tile(const Map *map, int layer, int x, int y)
{
    if (x < 0 || y < 0 || x >= map->columns || y >= map->rows) return NULL;
    int number = map->tiles[(layer * map->rows + y) * map->columns + x];
    if (!number) return NULL;
    const Art *art = &map->arts[number - 1];
    bool may_be_cut = layer == PLAY_LAYER && art->shape == TILE_SOLID &&
                      (!x || !y || x == map->columns - 1 || y == map->rows - 1);
    for (int i = 0; may_be_cut && i < map->door_count; i++)
        if (kz_rect_contains(door_box(map, &map->doors[i]),
                             kz_vec2((x + 0.5f) * CELL, (y + 0.5f) * CELL)))
            return NULL;
    return art;
}

Frame map_tile_frame(const Map *map, int layer, int x, int y, double seconds)
{
    const Art *art = map_tile(map, layer, x, y), *above = map_tile(map, layer, x, y - 1);
    bool is_covered = y == 0 || above == art ||
                      (above && (above->shape == TILE_SOLID || above->shape >= TILE_RISING));
    return art_frame(art, is_covered ? SEQUENCE_IDLE : SEQUENCE_TOP, seconds,
                     (unsigned)(x * x * 7 + x * y + y * 131));
}
