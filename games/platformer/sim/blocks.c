/* Cells that answer a blow: brittle blocks and prize blocks. */
#include "sim/rules.h"

#include <string.h>

typedef struct Block {
    int layer, x, y;
} Block;

static const KzTile *tile_of(const Level *level, Block block)
{
    return kz_tilemap_tile(level->map, kz_tilemap_cell(level->map, block.layer, block.x, block.y));
}

static Block block_at(const Level *level, int layer, vec2s point)
{
    vec2s pixel = kz_tilemap_to_pixels(level->map, point, level->pixels_per_metre);
    KzSpot spot =
        kz_tilemap_locate(level->map, glms_vec2_sub(pixel, level->map->layers[layer].offset));
    return (Block){layer, spot.x, spot.y};
}

static KzCell spent_tile(const KzTilemap *map)
{
    for (int i = 1; i < map->tile_count; i++)
        if (strcmp(map->tiles[i].type, "spent") == 0) return (KzCell)i;
    return 0;
}

static void hit(Game *game, Block block)
{
    Level *level = &game->level;
    const KzTile *tile = tile_of(level, block);
    bool is_brittle = strcmp(tile->type, "brittle") == 0,
         is_prize = strcmp(tile->type, "prize") == 0;
    if (!is_brittle && !is_prize) return;
    KzRect box = level_cell_box(level, block.layer, block.x, block.y), above = box;
    above.y += box.height;
    Event *event = game_emit(game, is_brittle ? EVENT_SHATTER : EVENT_BUMP,
                             kz_vec2(box.x + box.width / 2, box.y + box.height / 2));
    *event = (Event){event->kind, event->position, 0, block.layer, block.x, block.y};
    kz_tilemap_set_cell(level->map, block.layer, block.x, block.y,
                        is_brittle ? 0 : spent_tile(level->map));
    enemies_knock(game, (KzRect){above.x, above.y, above.width, 0.2f}, NULL);
    if (is_brittle) return;
    if (strcmp(kz_properties_text(tile->properties, "holds", ""), "balloon") != 0) {
        game_gain_coin(game, foot_of(above), true);
        return;
    }
    Thing *balloon = level_spawn(level, THING_BALLOON, above);
    balloon->state = STATE_RISING;
    balloon->awake = true;
    game_emit(game, EVENT_PRIZE, foot_of(above));
}

/* Of two blocks that she meets, the one that is over her middle. */
void blocks_bump(Game *game, KzTouch ceiling)
{
    if (ceiling.solid.generation) return;
    Block block = block_at(&game->level, ceiling.layer, game->hero.walker.position);
    block.y = ceiling.y;
    hit(game, kz_tilemap_cell(game->level.map, block.layer, block.x, block.y)
                  ? block
                  : (Block){ceiling.layer, ceiling.x, ceiling.y});
}

/* It opens a way that is tall enough to walk through. */
void blocks_strike(Game *game, vec2s point)
{
    for (int layer = 0; layer < game->level.map->layer_count; layer++)
        for (int rise = -1; rise <= 1; rise++)
            hit(game, block_at(&game->level, layer, kz_vec2(point.x, point.y + rise)));
}
