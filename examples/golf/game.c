#include "game.h"

#include <string.h>

enum { MAX_STROKES = 8, CHARGE_TICKS = 70, CHEER_TICKS = 100 };
enum { GREEN = 1, WALL = 2, MOVER = 4 };

static const float GRASS = 0.11f, GRAVITY = 9.81f;

const KzField COMMAND_FIELDS[] = {
    {"turn", KZ_FIELD_FLOAT, offsetof(Command, turn)},
    {"hold", KZ_FIELD_BOOL, offsetof(Command, hold)},
    {0},
};

vec3s game_ball(const Game *game)
{
    return kz_body_transform(game->physics, game->ball).position;
}

vec3s game_heading(const Game *game)
{
    return kz_vec3(sinf(game->aim), 0, cosf(game->aim));
}

int game_total(const Game *game)
{
    int total = 0;
    for (int hole = 0; hole < HOLE_COUNT; hole++) total += game->strokes[hole];
    return total;
}

static void enter(Game *game, Phase phase, unsigned events)
{
    game->phase = phase;
    game->phase_ticks = 0;
    game->power = 0;
    game->events |= events;
}

static void tee_up(Game *game, int hole)
{
    if (hole == 0) memset(game->strokes, 0, sizeof game->strokes);
    game->hole = hole;
    game->aim = KZ_PI;
    vec3s tee = kz_vec3_along(course_place(hole, 'T'), GLMS_YUP, BALL_RADIUS);
    kz_body_teleport(game->physics, game->ball, (KzTransform){.position = tee});
    kz_body_set_velocity(game->physics, game->ball, GLMS_VEC3_ZERO);
    enter(game, AIMING, TEED_UP);
}

static KzBodyId add_body(Game *game, KzShapeDesc shape, KzBodyDesc desc, KzError *err)
{
    desc.user_data = desc.layers;
    return kz_body_create_with_shape(game->physics, &shape, &desc, err);
}

static void add_greens(Game *game, KzError *err)
{
    KzBuilder *builder = kz_builder_create();
    for (int hole = 0; hole < HOLE_COUNT; hole++) course_build_green(builder, hole);
    KzMeshData mesh;
    if (kz_builder_finish(builder, &mesh, err))
        add_body(game,
                 (KzShapeDesc){KZ_SHAPE_MESH, .points = mesh.positions, .indices = mesh.indices,
                               .point_count = mesh.vertex_count, .index_count = mesh.index_count},
                 (KzBodyDesc){.layers = GREEN}, err);
    kz_builder_destroy(builder);
}

/* Its walls are far taller than they look, so that no ball leaves. */
static void add_hole(Game *game, int hole, KzError *err)
{
    KzBox walls[MAX_WALLS];
    KzBodyDesc wall = {.restitution = 0.75f, .layers = WALL, .user_data = WALL};
    for (int i = course_walls(hole, walls); i--;) {
        walls[i].min.y -= 2;
        walls[i].max.y += 2;
        kz_body_create_box(game->physics, walls[i], &wall, err);
    }
    if (!course_find(hole, 'S', &wall.position) && !course_find(hole, 'P', &wall.position)) return;
    add_body(game, (KzShapeDesc){KZ_SHAPE_CYLINDER, .radius = POST_RADIUS, .height = 2}, wall, err);
    KzBodyDesc arm = {KZ_BODY_KINEMATIC, .angular_velocity.y = 1.2f, .restitution = 0.6f,
                      .layers = MOVER};
    if (!course_find(hole, 'S', &arm.position)) return;
    arm.position.y += SPINNER_SIZE.y / 2;
    game->spinners[hole] = add_body(game, (KzShapeDesc){.size = SPINNER_SIZE}, arm, err);
}

bool game_start(Game *game, KzError *err)
{
    game->physics = kz_physics_create(NULL, err);
    if (!game->physics) return false;
    add_greens(game, err);
    for (int hole = 0; hole < HOLE_COUNT; hole++) add_hole(game, hole, err);
    KzBodyDesc ball = {KZ_BODY_DYNAMIC, .no_friction = true, .no_rotation = true, .fast = true,
                       .rolling_friction = GRASS};
    game->ball = add_body(game, (KzShapeDesc){KZ_SHAPE_SPHERE, .radius = BALL_RADIUS}, ball, err);
    tee_up(game, 0);
    return err->code == KZ_OK;
}

static void step_ball(Game *game)
{
    kz_physics_step(game->physics);
    int count;
    const KzPhysicsEvent *events = kz_physics_events(game->physics, &count);
    for (int i = 0; i < count; i++)
        if (events[i].kind == KZ_CONTACT_BEGIN &&
            (events[i].user_data_a | events[i].user_data_b) != GREEN)
            game->events |= BOUNCED;
}

static void charge(Game *game, bool hold)
{
    if (hold) {
        game->power = 1 - fabsf((float)(game->phase_ticks % (2 * CHARGE_TICKS)) / CHARGE_TICKS - 1);
        return;
    }
    /* The root makes the length of a putt, not its speed, follow the gauge. */
    float speed = game->top_speed * sqrtf(game->power);
    kz_body_set_velocity(game->physics, game->ball, glms_vec3_scale(game_heading(game), speed));
    game->strokes[game->hole]++;
    enter(game, ROLLING, STRUCK);
}

static void roll(Game *game)
{
    vec3s from_cup = glms_vec3_sub(game_ball(game), course_place(game->hole, 'C'));
    if (from_cup.y < -BALL_RADIUS && glms_vec3_norm(from_cup) < 0.5f) {
        enter(game, HOLE_OVER, SUNK);
    } else if (kz_body_is_resting(game->physics, game->ball)) {
        enter(game, game->strokes[game->hole] < MAX_STROKES ? AIMING : HOLE_OVER, 0);
    }
}

void game_step(Game *game, Command command)
{
    bool pressed = command.hold && !game->was_held;
    game->was_held = command.hold;
    game->events = 0;
    game->phase_ticks++;
    game->aim = kz_angle_wrap(game->aim + command.turn);
    step_ball(game);
    /* The spinner may sweep a ball that had come to rest. */
    if (game->phase <= CHARGING && game->events & BOUNCED) enter(game, ROLLING, 0);
    if (game->phase == CHARGING)
        charge(game, command.hold);
    else if (game->phase == ROLLING)
        roll(game);
    else if (game->phase == AIMING && pressed)
        enter(game, CHARGING, 0);
    else if (game->phase == SCORE_CARD && pressed)
        tee_up(game, 0);
    if (game->phase != HOLE_OVER || game->phase_ticks < CHEER_TICKS) return;
    if (game->hole + 1 < HOLE_COUNT)
        tee_up(game, game->hole + 1);
    else
        enter(game, SCORE_CARD, FINISHED);
}

uint64_t game_hash(const Game *game)
{
    uint64_t hash =
        kz_hash_float(kz_hash_float(kz_hash_physics(0, game->physics), game->aim), game->power);
    return kz_hash_int(kz_hash_int(hash, game->phase), game_total(game));
}

/* The cup if the ball has a clear line to it, or else the furthest mark on the way that it has. */
static vec3s choose_target(const Game *game, float *overrun)
{
    vec3s ball = game_ball(game), target;
    for (const char *mark = "C321"; *mark; mark++) {
        if (!course_find(game->hole, *mark, &target)) continue;
        *overrun = *mark == 'C' ? 0.3f : 0;
        vec3s way = glms_vec3_sub(kz_vec3_along(target, GLMS_YUP, BALL_RADIUS), ball);
        KzProbe probe = {.position = ball, .radius = BALL_RADIUS};
        if (!kz_physics_sweep(game->physics, probe, way, (KzFilter){.mask = WALL}, NULL)) break;
    }
    return target;
}

Command game_autopilot(const Game *game)
{
    if (game->phase > CHARGING) return (Command){0};
    float overrun = 0;
    vec3s way = glms_vec3_sub(choose_target(game, &overrun), game_ball(game));
    float error = kz_angle_wrap(atan2f(way.x, way.z) - game->aim);
    float energy = GRAVITY * (GRASS * (hypotf(way.x, way.z) + overrun) + way.y + BALL_RADIUS);
    float power = glm_clamp(2 * energy / (game->top_speed * game->top_speed), 0.03f, 0.99f);
    if (game->phase == CHARGING) return (Command){.hold = game->power < power};
    if (fabsf(error) < 0.002f) return (Command){.hold = !game->was_held};
    return (Command){.turn = glm_clamp(error, -TURN_RATE * KZ_TICK, TURN_RATE * KZ_TICK)};
}
