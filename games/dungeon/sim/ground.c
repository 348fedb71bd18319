#include "sim/room.h"

#include <stdlib.h>

static void add_box(KzSolids *solids, KzRect cells, KzSolidity solidity)
{
    KzSolidDesc desc = {kz_vec2(cells.x + cells.width / 2, -cells.y - cells.height / 2),
                        kz_vec2(cells.width, cells.height), .solidity = solidity};
    kz_solid_create(solids, &desc, NULL);
}

static TileShape shape_at(const Map *map, const bool *laid, int x, int y)
{
    const Art *art = map_tile(map, PLAY_LAYER, x, y);
    return art && !laid[y * map->columns + x] ? art->shape : TILE_NONE;
}

/* As large a box as starts at this cell. Floors join only across, and ladders only down. */
static void lay_block(Room *room, bool *laid, int left, int top)
{
    static const KzSolidity solidities[] = {[TILE_SOLID] = KZ_SOLID_FULL,
                                            [TILE_FLOOR] = KZ_SOLID_FLOOR,
                                            [TILE_LADDER] = KZ_SOLID_LADDER};
    const Map *map = room->map;
    TileShape shape = shape_at(map, laid, left, top);
    int width = 1, height = 1;
    while (shape != TILE_LADDER && shape_at(map, laid, left + width, top) == shape) width++;
    for (bool grows = shape != TILE_FLOOR; grows; height += grows)
        for (int x = left; x < left + width; x++)
            grows &= shape_at(map, laid, x, top + height) == shape;
    for (int i = 0; i < width * height; i++)
        laid[(top + i / width) * map->columns + left + i % width] = true;
    add_box(room->solids, (KzRect){left, top, width, height}, solidities[shape]);
}

static void lay_tiles(Room *room)
{
    const Map *map = room->map;
    bool *laid = calloc((size_t)map->columns * map->rows, sizeof *laid);
    for (int i = 0; laid && i < map->columns * map->rows; i++) {
        int x = i % map->columns, y = i / map->columns;
        TileShape shape = shape_at(map, laid, x, y);
        const vec2s slope[] = {{{0, -1}}, {{1, -1}}, {{shape == TILE_RISING, 0}}};
        if (shape >= TILE_RISING)
            kz_solid_create(room->solids,
                            &(KzSolidDesc){kz_vec2(x, -y), .points = slope, KZ_COUNT(slope)}, NULL);
        else if (shape != TILE_NONE)
            lay_block(room, laid, x, y);
    }
    free(laid);
}

void room_lay_ground(Room *room)
{
    const Map *map = room->map;
    const float thick = 4, width = map->columns, height = map->rows;
    const KzRect edges[] = {{-thick, -thick, thick, height + 2 * thick},
                            {width, -thick, thick, height + 2 * thick},
                            {0, -thick, width, thick},
                            {0, height, width, thick}};
    for (int i = 0; i < KZ_COUNT(edges); i++) add_box(room->solids, edges[i], KZ_SOLID_FULL);
    lay_tiles(room);
    for (const Shape *shape = map->shapes; shape < map->shapes + map->shape_count; shape++) {
        vec2s points[MAX_POINTS];
        for (int i = 0; i < shape->point_count; i++) points[i] = from_pixels(shape->points[i]);
        kz_solid_create(room->solids,
                        &(KzSolidDesc){.points = points,
                                       shape->point_count,
                                       shape->point_count == 2 || shape->solidity == KZ_SOLID_FLOOR,
                                       shape->solidity},
                        NULL);
    }
}
