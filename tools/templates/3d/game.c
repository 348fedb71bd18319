#include "game.h"

#define GRAVITY 22.0f /* m/s²; Earth's feels floaty. */

const KzField COMMAND_FIELDS[] = {
    {"move", KZ_FIELD_VEC3, offsetof(Command, move)},
    {"jump", KZ_FIELD_BOOL, offsetof(Command, jump)},
    {0},
};

/* Moves a point to the level ground under it, if there is any. */
static bool drop(const Game *game, vec3s *point)
{
    KzBox bounds = kz_level_facts(game->level).bounds;
    KzHit hit;
    if (!kz_physics_ray(game->physics, kz_vec3(point->x, bounds.max.y + 1, point->z),
                        kz_vec3(point->x, bounds.min.y - 1, point->z),
                        (KzFilter){.no_controllers = true}, &hit))
        return false;
    *point = hit.point;
    return hit.normal.y > 0.7f;
}

/* A level with no "Gem" gets some on the ground round its start. */
static void scatter_gems(Game *game)
{
    KzRandom random = kz_random_seed(1);
    for (int tries = 0; tries < 1000 && game->gem_count < 8; tries++) {
        float reach = kz_random_range(&random, 2, 15),
              angle = kz_random_range(&random, 0, 2 * KZ_PI);
        vec3s place = kz_vec3_along(game->start, kz_vec3(cosf(angle), 0, sinf(angle)), reach);
        if (drop(game, &place) && fabsf(place.y - game->start.y) < 1.5f)
            game->gems[game->gem_count++] = kz_vec3_along(place, GLMS_YUP, 1);
    }
}

/* In Blender, name empties "Start" and "Gem". */
static void restart(Game *game)
{
    const KzLevel *level = game->level;
    int node = kz_level_find_node(level, "Start", -1);
    game->start = kz_level_node(level, node).transform.position;
    if (node < 0) {
        game->start = kz_box_center(kz_level_facts(level).bounds);
        drop(game, &game->start);
    }
    game->gem_count = game->ticks = 0;
    for (node = -1; (node = kz_level_find_node(level, "Gem", node)) >= 0;)
        if (game->gem_count < MAX_GEMS)
            game->gems[game->gem_count++] = kz_level_node(level, node).transform.position;
        else
            kz_log(KZ_LOG_WARNING, "a gem is left out: raise MAX_GEMS");
    if (!game->gem_count) scatter_gems(game);
    game->gems_left = game->gem_count;
}

bool game_load_level(Game *game, const KzFiles *files, const char *level, KzError *err)
{
    KzLevel *next =
        kz_level_load(files, &(KzLevelDesc){.path = level, .physics = game->physics}, err);
    if (!next) return false;
    kz_level_destroy(game->level);
    game->level = next;
    restart(game);
    return true;
}

bool game_start(Game *game, const KzFiles *files, const char *level, KzError *err)
{
    game->physics = kz_physics_create(NULL, err);
    if (!game->physics || !game_load_level(game, files, level, err)) return false;
    game->hero =
        kz_controller_create(game->physics, &(KzControllerDesc){.position = game->start}, err);
    return game->hero.generation != 0;
}

void game_stop(Game *game)
{
    kz_level_destroy(game->level);
    kz_physics_destroy(game->physics);
}

void game_step(Game *game, Command command)
{
    if (!game->gems_left && command.jump) restart(game);
    kz_physics_step(game->physics);
    KzControllerState hero = kz_controller_state(game->physics, game->hero);
    vec3s velocity = glms_vec3_lerp(hero.velocity, glms_vec3_scale(command.move, game->speed),
                                    kz_smoothing(0.06f, KZ_TICK));
    velocity.y = command.jump && hero.ground.touching ? game->jump_speed
                                                      : hero.velocity.y - GRAVITY * KZ_TICK;
    hero = kz_controller_move(game->physics, game->hero, velocity);
    if (hero.position.y < kz_level_facts(game->level).bounds.min.y - 10)
        kz_controller_teleport(game->physics, game->hero, game->start);

    game->took_gem = false;
    for (int i = game->gems_left - 1; i >= 0; i--) {
        if (glms_vec3_distance(game->gems[i], kz_vec3_along(hero.position, GLMS_YUP, 1)) > 1)
            continue;
        game->gems[i] = game->gems[--game->gems_left];
        game->took_gem = true;
    }
    game->ticks += game->gems_left > 0;
}

uint64_t game_hash(const Game *game)
{
    return kz_hash_int(kz_hash_physics(0, game->physics), game->gems_left);
}

Command game_autopilot(const Game *game)
{
    KzControllerState hero = kz_controller_state(game->physics, game->hero);
    vec3s way = glms_vec3_sub(game->gems[0], hero.position);
    return (Command){glms_vec3_normalize(kz_vec3(way.x, 0, way.z)), hero.wall.touching};
}
