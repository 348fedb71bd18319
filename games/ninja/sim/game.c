#include "sim/game.h"

#include "sim/moves.h"

#include <kaze/hash.h>

#include <stdlib.h>

static bool build(Game *game, KzError *err)
{
    game->physics = kz_physics_create(NULL, err);
    if (!game->physics || !collision_add_city(game->physics, game->city, err)) return false;
    if (!anchors_build(&game->anchors, game->city, game->physics))
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the city's anchors");
    KzControllerDesc capsule = {.position = game->city->start,
                                .radius = HERO_RADIUS,
                                .height = HERO_HEIGHT,
                                .step_height = 0.45f,
                                .layers = LAYER_HERO};
    game->controller = kz_controller_create(game->physics, &capsule, err);
    return game->controller.generation != 0;
}

Game *game_create(const City *city, KzError *err)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the game");
        return NULL;
    }
    game->city = city;
    if (!build(game, err)) {
        game_destroy(game);
        return NULL;
    }
    game->hero.facing = game->input.heading = game->previous_input.heading = city->start_yaw;
    game_place_hero(game, city->start, glms_vec3_zero());
    return game;
}

void game_destroy(Game *game)
{
    if (!game) return;
    anchors_free(&game->anchors);
    kz_physics_destroy(game->physics);
    free(game);
}

void game_place_hero(Game *game, vec3s position, vec3s velocity)
{
    kz_controller_teleport(game->physics, game->controller, position);
    hero_reset(game, velocity);
    game->previous_hero = game->hero;
}

void game_emit(Game *game, EventKind kind, vec3s position, float speed)
{
    if (game->event_count < GAME_MAX_EVENTS)
        game->events[game->event_count++] = (Event){kind, position, speed};
}

void game_step(Game *game, Input input)
{
    game->previous_hero = game->hero;
    game->previous_input = game->input;
    game->input = input_tidy(input);
    game->event_count = 0;
    game->ticks++;

    kz_physics_step(game->physics);
    hero_step(game);
    game->distance +=
        level_length(glms_vec3_sub(game->hero.position, game->previous_hero.position));
}

uint64_t game_hash(const Game *game)
{
    const Input *input = &game->input;
    uint64_t hash = kz_hash_int(game->city->hash, game->ticks);
    hash = kz_hash_float(kz_hash_int(hash, game->swings), game->distance);
    hash = kz_hash_float(kz_hash_vec3(hash, input->move), input->heading);
    hash = kz_hash_int(kz_hash_int(hash, input->jump), input->dash);
    return kz_physics_hash(game->physics, hero_hash(hash, &game->hero));
}
