#include "game.h"

#include <string.h>

const KzField COMMAND_FIELDS[] = {
    {"move", KZ_FIELD_VEC2, offsetof(Command, move)},
    {"jump", KZ_FIELD_BOOL, offsetof(Command, jump)},
    {0},
};

static void add_coin(Game *game, vec2s place)
{
    if (game->coin_count < MAX_COINS)
        game->coins[game->coin_count++] = place;
    else
        kz_log(KZ_LOG_WARNING, "a coin is left out: raise MAX_COINS");
}

/* In Tiled, give objects the class "start" or "coin". */
static void read_objects(Game *game)
{
    const KzTilemap *map = game->map;
    for (int layer = 0; layer < map->layer_count; layer++)
        for (int i = 0; i < map->layers[layer].object_count; i++) {
            const KzMapObject *object = &map->layers[layer].objects[i];
            KzRect box = kz_tilemap_object_box(map, layer, object, map->cell_size.y);
            float middle = box.x + box.width / 2;
            if (strcmp(object->type, "start") == 0) game->start = kz_vec2(middle, box.y);
            if (strcmp(object->type, "coin") == 0)
                add_coin(game, kz_vec2(middle, box.y + box.height / 2));
        }
}

static bool is_over_floor(const Game *game, vec2s point)
{
    return !kz_solids_contains(game->solids, point, KZ_SOLID_FULL) &&
           !kz_solids_contains(game->solids, kz_vec2(point.x, point.y + 1), KZ_SOLID_FULL) &&
           kz_solids_sweep(game->solids, point, kz_vec2(0, 0), kz_vec2(0, -1)).touch.found;
}

/* A map with no such objects gets its start and its coins over its floors. */
static void use_floors(Game *game)
{
    const KzCellRange cells = game->map->cells;
    float width = game->map->cell_size.x / game->map->cell_size.y;
    bool needs_coins = game->coin_count == 0;
    for (int x = 2; x < cells.columns; x += 3 + cells.columns / MAX_COINS)
        for (int y = 0; y < cells.rows; y++) {
            vec2s point = kz_vec2((x + 0.5f) * width, y + 0.7f);
            if (!is_over_floor(game, point)) continue;
            if (game->start.x == 0)
                game->start = point;
            else if (needs_coins && game->coin_count < MAX_COINS)
                add_coin(game, point);
        }
}

void game_restart(Game *game)
{
    game->start = kz_vec2(0, 0);
    game->coin_count = game->ticks = 0;
    read_objects(game);
    use_floors(game);
    game->coins_left = game->coin_count;
}

bool game_start(Game *game, const KzFiles *files, const char *level, KzError *err)
{
    game->map = kz_tilemap_load(files, level, err);
    if (game->map) game->solids = kz_solids_create(&(KzSolidsDesc){.map = game->map}, err);
    if (!game->solids) return false;
    game_restart(game);
    game->hero.position = game->before = game->start;
    return !glms_vec2_eq(game->start, 0) ||
           kz_error_set(err, KZ_ERROR_FORMAT, level,
                        "it has no floor to start on: in Tiled, give its tiles collision, or an "
                        "object the class \"start\"");
}

void game_stop(Game *game)
{
    kz_solids_destroy(game->solids);
    kz_tilemap_destroy(game->map);
}

void game_step(Game *game, Command command)
{
    KzWalker *hero = &game->hero;
    if (hero->position.y < -3) hero->position = game->start;
    if (!game->coins_left && command.jump && !hero->jump_held) game_restart(game);
    game->before = hero->position;
    kz_walker_step(hero, game->solids, (KzWalkerInput){command.move, command.jump}, KZ_TICK);
    if (command.move.x != 0) game->faces_left = command.move.x < 0;

    game->took_coin = false;
    for (int i = game->coins_left - 1; i >= 0; i--) {
        KzRect coin = {game->coins[i].x - 0.3f, game->coins[i].y - 0.3f, 0.6f, 0.6f};
        if (!kz_rect_overlaps(kz_walker_box(hero), coin)) continue;
        game->coins[i] = game->coins[--game->coins_left];
        game->took_coin = true;
    }
    game->ticks += game->coins_left > 0;
}

uint64_t game_hash(const Game *game)
{
    return kz_hash_int(kz_hash_walker(0, &game->hero), game->coins_left);
}

Command game_autopilot(const Game *game)
{
    return (Command){kz_vec2(1, 0), game->ticks % 40 > 15};
}
