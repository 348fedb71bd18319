#include "game.h"

#include <string.h>

enum { LIVES = 3, SHIELD_TICKS = 120, SHOT_SPEED = 900, SAFE_DISTANCE = 260 };

static const struct {
    float radius, speed, pursuit; /* The last is the share of its course that turns each tick. */
    int health, points;
} KINDS[KIND_COUNT] = {
    [KIND_DRIFTER] = {20, 130, 0, 1, 50},
    [KIND_CHASER] = {16, 190, 0.03f, 1, 100},
    [KIND_SPLITTER] = {36, 70, 0.01f, 8, 300},
};

const KzField COMMAND_FIELDS[] = {
    {"move", KZ_FIELD_VEC2, offsetof(Command, move)},
    {"aim", KZ_FIELD_VEC2, offsetof(Command, aim)},
    {"confirm", KZ_FIELD_BOOL, offsetof(Command, confirm)},
    {0},
};

bool game_load_waves(Game *game, const KzFiles *files, const char *path, KzError *err)
{
    static const char *const headings[] = {"drifters", "chasers", "splitters", NULL};
    KzCsv *csv = kz_csv_load(files, &(KzCsvDesc){path, headings}, err);
    if (!csv) return false;
    int waves[MAX_WAVES][KIND_COUNT] = {0}, count = kz_csv_row_count(csv);
    bool ok = (count >= 1 && count <= MAX_WAVES) ||
              kz_error_set(err, KZ_ERROR_LIMIT, path, "it needs 1 to %d waves", MAX_WAVES);
    for (int row = 0; ok && row < count; row++)
        for (Kind kind = 0; ok && kind < KIND_COUNT; kind++) {
            float number = 0;
            ok = kz_csv_number(csv, row, kz_csv_find_column(csv, headings[kind]), 0, 100, &number,
                               err);
            waves[row][kind] = (int)number;
        }
    kz_csv_destroy(csv);
    if (!ok) return false;
    memcpy(game->waves, waves, sizeof waves);
    game->wave_count = count;
    return true;
}

static vec2s toward(vec2s from, vec2s to)
{
    return glms_vec2_normalize(glms_vec2_sub(to, from));
}

static vec2s anywhere(Game *game)
{
    float x = kz_random_range(&game->random, 40, ARENA_WIDTH - 40);
    return kz_vec2(x, kz_random_range(&game->random, 40, ARENA_HEIGHT - 40));
}

static void add_foe(Game *game, Kind kind, vec2s position, int age)
{
    vec2s velocity = glms_vec2_scale(toward(position, anywhere(game)), KINDS[kind].speed);
    if (game->foe_count < MAX_FOES)
        game->foes[game->foe_count++] =
            (Body){position, velocity, KINDS[kind].radius, kind, KINDS[kind].health, age};
}

static void begin_wave(Game *game)
{
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (int left = game->waves[game->wave][kind]; left > 0;) {
            vec2s place = anywhere(game);
            if (glms_vec2_distance(place, game->ship.position) < SAFE_DISTANCE) continue;
            add_foe(game, kind, place, 0);
            left--;
        }
    game->wave++;
}

static void restart(Game *game)
{
    game->phase = PHASE_PLAYING;
    game->ship = (Body){kz_vec2(ARENA_WIDTH / 2.0f, ARENA_HEIGHT / 2.0f), .radius = 12,
                        .health = LIVES, .age = SHIELD_TICKS};
    game->facing = kz_vec2(0, -1);
    game->wave = game->score = game->foe_count = game->shot_count = 0;
}

/* Says whether it bounced off a wall. */
static bool drift(Body *body)
{
    const float size[] = {ARENA_WIDTH, ARENA_HEIGHT};
    bool bounced = false;
    body->age++;
    for (int axis = 0; axis < 2; axis++) {
        float next = body->position.raw[axis] + body->velocity.raw[axis] * KZ_TICK;
        body->position.raw[axis] = glm_clamp(next, body->radius, size[axis] - body->radius);
        if (body->position.raw[axis] == next) continue;
        body->velocity.raw[axis] *= -1;
        bounced = true;
    }
    return bounced;
}

static bool touch(const Body *a, const Body *b)
{
    return glms_vec2_distance(a->position, b->position) < a->radius + b->radius;
}

static void steer_ship(Game *game, Command command)
{
    Body *ship = &game->ship;
    ship->velocity =
        glms_vec2_lerp(ship->velocity, glms_vec2_scale(command.move, game->speed), 0.2f);
    drift(ship);
    if (game->cooling) game->cooling--;
    if (glms_vec2_norm(command.aim) < 0.3f) return;
    game->facing = glms_vec2_normalize(command.aim);
    if (game->cooling || game->shot_count == MAX_SHOTS) return;
    game->cooling = game->reload;
    game->shots[game->shot_count++] =
        (Body){ship->position, glms_vec2_scale(game->facing, SHOT_SPEED), 8, .health = 1};
}

static void step_foe(Game *game, Body *foe)
{
    if (foe->age < ARRIVAL_TICKS) {
        foe->age++;
        return;
    }
    vec2s wanted =
        glms_vec2_scale(toward(foe->position, game->ship.position), KINDS[foe->kind].speed);
    foe->velocity = glms_vec2_lerp(foe->velocity, wanted, KINDS[foe->kind].pursuit);
    drift(foe);
    for (Body *shot = game->shots; shot < game->shots + game->shot_count; shot++)
        if (shot->health && foe->health && touch(shot, foe)) shot->health--, foe->health--;
    if (foe->health && !game_is_shielded(game) && touch(foe, &game->ship)) {
        foe->health = game->ship.age = 0;
        game->ship.health--;
    }
    if (foe->health) return;
    game->score += KINDS[foe->kind].points;
    if (game->burst_count < MAX_BURSTS) game->bursts[game->burst_count++] = *foe;
    for (int i = 0; foe->kind == KIND_SPLITTER && i < 3; i++)
        add_foe(game, KIND_CHASER, foe->position, ARRIVAL_TICKS - 15);
}

static int keep_living(Body *bodies, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (bodies[i].health) bodies[kept++] = bodies[i];
    return kept;
}

void game_step(Game *game, Command command)
{
    game->burst_count = 0;
    if (game->phase != PHASE_PLAYING && command.confirm) restart(game);
    if (game->phase != PHASE_PLAYING) return;
    steer_ship(game, command);
    for (int i = 0; i < game->shot_count; i++)
        if (drift(&game->shots[i])) game->shots[i].health = 0;
    for (int i = 0; i < game->foe_count; i++) step_foe(game, &game->foes[i]);
    game->shot_count = keep_living(game->shots, game->shot_count);
    game->foe_count = keep_living(game->foes, game->foe_count);
    if (!game->ship.health)
        game->phase = PHASE_LOST;
    else if (!game->foe_count && game->wave >= game->wave_count)
        game->phase = PHASE_WON;
    else if (!game->foe_count)
        begin_wave(game);
}

bool game_is_shielded(const Game *game)
{
    return game->ship.age < SHIELD_TICKS;
}

uint64_t game_hash(const Game *game)
{
    uint64_t hash = kz_hash_int(kz_hash_int(0, game->score), game->ship.health);
    hash = kz_hash_float(kz_hash_float(hash, game->ship.position.x), game->ship.position.y);
    for (int i = 0; i < game->foe_count; i++) hash = kz_hash_float(hash, game->foes[i].position.x);
    return hash;
}

/* It backs away from what is near, and leads the nearest with its fire. */
Command game_autopilot(const Game *game)
{
    vec2s at = game->ship.position;
    Command command = {.confirm = game->phase == PHASE_TITLE};
    vec2s push =
        glms_vec2_divs(glms_vec2_sub(kz_vec2(ARENA_WIDTH / 2.0f, ARENA_HEIGHT / 2.0f), at), 500);
    float nearest = INFINITY;
    for (const Body *foe = game->foes; foe < game->foes + game->foe_count; foe++) {
        float distance = glms_vec2_distance(foe->position, at) + 1;
        push = glms_vec2_muladds(toward(foe->position, at), 15000 / (distance * distance), push);
        if (foe->age < ARRIVAL_TICKS || distance > nearest) continue;
        nearest = distance;
        command.aim =
            toward(at, glms_vec2_muladds(foe->velocity, distance / SHOT_SPEED, foe->position));
    }
    command.move = glms_vec2_divs(push, fmaxf(glms_vec2_norm(push), 1));
    return command;
}
