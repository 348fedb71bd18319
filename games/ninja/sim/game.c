#include "sim/game.h"

#include "sim/moves.h"

#include <kaze/hash.h>

#include <stdlib.h>

static const float STEP_HEIGHT = 0.45f;

static bool check_arena(const Arena *arena, KzError *err)
{
    vec3s size = kz_box_size(arena->bounds);
    if (!glms_vec3_isvalid(size) || glms_vec3_min(size) <= 0 ||
        glms_vec3_max(size) > ARENA_MAX_SIZE)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL,
                            "the arena is %g by %g by %g m, and each must be from 0 to %g", size.x,
                            size.y, size.z, ARENA_MAX_SIZE);
    if (!glms_vec3_isvalid(arena->start) || !isfinite(arena->start_yaw) ||
        kz_box_distance(arena->bounds, arena->start) > 0)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the start is out of bounds");
    return true;
}

static bool build(Game *game, KzError *err)
{
    const Arena *arena = game->arena;
    if (!check_arena(arena, err) || !roads_build(&game->roads, arena, err)) return false;
    game->physics = kz_physics_create(NULL, err);
    if (!game->physics || !collision_add_arena(game->physics, arena, err)) return false;
    if (arena->level) {
        KzLevelDesc scene = {arena->level, game->physics, BODY_WALL, BODY_WALL};
        game->scene = kz_level_load(NULL, &scene, err);
        if (!game->scene) return false;
    }
    if (!anchors_build(&game->anchors, arena, game->scene, game->physics, err)) return false;
    if (!traffic_create(&game->traffic, &game->roads))
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the traffic");
    survey_roads(game);
    KzControllerDesc capsule = {.position = arena->start,
                                .radius = HERO_RADIUS,
                                .height = HERO_HEIGHT,
                                .step_height = STEP_HEIGHT,
                                .layers = BODY_HERO};
    game->controller = kz_controller_create(game->physics, &capsule, err);
    return game->controller.generation != 0 && bumpers_create(game, err);
}

Game *game_create(const Arena *arena, KzError *err)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the game");
        return NULL;
    }
    game->arena = arena;
    KzError fault;
    if (!build(game, &fault)) {
        kz_error_set(err, fault.code, fault.file[0] ? fault.file : arena->level, "%s", fault.cause);
        game_destroy(game);
        return NULL;
    }
    game_start(game, GAME_HUNT);
    return game;
}

void game_destroy(Game *game)
{
    if (!game) return;
    traffic_free(&game->traffic);
    roads_free(&game->roads);
    anchors_free(&game->anchors);
    kz_level_destroy(game->scene);
    kz_physics_destroy(game->physics);
    free(game);
}

/* Each car holds two junctions. */
static bool has_room_to_hunt(const Roads *roads)
{
    int joined = 0;
    for (int i = 0; i < roads->junction_count; i++) joined += roads->junctions[i].lane_count > 0;
    return joined >= 2 * CAR_COUNT;
}

void game_start(Game *game, GameMode mode)
{
    const Arena *arena = game->arena;
    game->mode = has_room_to_hunt(&game->roads) ? mode : GAME_ROAM;
    game->random = kz_random_seed(arena->seed);
    game->hunt = (Hunt){.lock = -1};
    game->input = game->previous_input = (Input){.heading = arena->start_yaw};
    game->ticks = game->swings = 0;
    game->distance = 0;
    traffic_start(&game->traffic, &game->roads, kz_random_u32(&game->random));
    cars_start(game);
    bumpers_start(game);
    game->hero.facing = arena->start_yaw;
    game->hero.safe_place = arena->start;
    game_place_hero(game, arena->start, glms_vec3_zero());
}

void game_place_hero(Game *game, vec3s position, vec3s velocity)
{
    game->event_count = 0;
    hero_reset(game, position, velocity);
}

static void emit(Game *game, Event event)
{
    if (game->event_count < GAME_MAX_EVENTS) game->events[game->event_count++] = event;
}

void game_emit(Game *game, EventKind kind, vec3s position, float speed)
{
    emit(game, (Event){kind, position, speed, -1});
}

void game_emit_car(Game *game, EventKind kind, int car)
{
    emit(game, (Event){kind, car_roof(&game->cars[car]), game->cars[car].vehicle.speed, car});
}

const Event *game_event(const Game *game, EventKind kind)
{
    for (int i = 0; i < game->event_count; i++) {
        if (game->events[i].kind == kind) return &game->events[i];
    }
    return NULL;
}

void game_step(Game *game, Input input)
{
    game->event_count = 0;
    game->paused = input.paused;
    if (input.start != START_NONE) {
        game_start(game, input.start == START_ROAM ? GAME_ROAM : GAME_HUNT);
        game->is_demo = input.start == START_DEMO;
        game_emit(game, EVENT_START, game->hero.position, 0);
    }
    if (input.start != START_NONE || input.paused) return;

    game->previous_hero = game->hero;
    game->previous_input = game->input;
    game->input = input_tidy(input);
    game->ticks++;

    traffic_step(game);
    cars_step(game);
    bumpers_step(game);
    kz_physics_step(game->physics);
    hero_step(game);
    hunt_step(game);
    if (!hero_is_on_car(&game->hero))
        game->distance +=
            level_length(glms_vec3_sub(game->hero.position, game->previous_hero.position));
}

uint64_t game_hash(const Game *game)
{
    const Input *input = &game->input;
    const int counts[] = {game->mode,  game->ticks,  game->swings, input->jump,
                          input->dash, input->sonar, input->fly,   input->buttons};
    uint64_t hash = kz_hash_int(game->arena->hash, (int64_t)game->random.state);
    for (int i = 0; i < KZ_COUNT(counts); i++) hash = kz_hash_int(hash, counts[i]);
    hash = kz_hash_float(kz_hash_vec3(hash, input->move), input->heading);
    hash = hero_hash(kz_hash_float(hash, game->distance), &game->hero);
    return hunt_hash(traffic_hash(hash, &game->traffic), game);
}
