/* Looks ahead on the player's behalf, so that a fast flight forgives a rough aim. */
#include "sim/moves.h"

static const float WALL_LOOK = 0.6f;      /* Seconds ahead. */
static const float WALL_ROOM = 1.2f;      /* Metres kept from a wall, to miss its ledges. */
static const float WALL_GLANCE = 0.77f;   /* The sine of the steepest approach that is turned. */
static const float WALL_REBOUND = 0.1f;   /* How far past parallel it is turned. */
static const float FLOOR_LOOK = 0.9f;     /* Seconds ahead. */
static const float FLOOR_LOOK_SPEED = 25; /* m/s that a slow swing will soon reach. */
static const float FLOOR_HURDLE = 4;      /* Metres above the feet that still count as floor. */
static const float FLOOR_DEPTH = 100;

vec3s sense_course(const Game *game)
{
    const Hero *hero = &game->hero;
    vec3s wish = input_direction(&game->input);
    vec3s look = glms_vec3_scale(wish, WALL_LOOK * fmaxf(level_length(hero->velocity), DASH_SPEED));
    KzProbe ball = {hero_middle(hero), .radius = WALL_ROOM};
    KzFilter barriers = {.mask = BODY_WALL | BODY_FENCE};
    KzHit hit;
    if (!kz_physics_sweep(game->physics, ball, look, barriers, &hit)) return wish;
    if (level_length(hit.normal) < 0.5f) return wish;

    vec3s out = glms_vec3_normalize(level(hit.normal));
    float approach = -glms_vec3_dot(wish, out);
    if (approach > WALL_GLANCE) return wish;
    float urgency = ramp(hit.share, 1, 0.4f);
    return glms_vec3_normalize(kz_vec3_along(wish, out, (approach + WALL_REBOUND) * urgency));
}

/* Lowers a level plank that reaches from the hero along its path, as far as any wall. */
static bool lower_plank(const Game *game, float height, float *floor)
{
    const Hero *hero = &game->hero;
    vec3s from = raised(hero->position, height);
    float length = FLOOR_LOOK * fmaxf(level_length(hero->velocity), FLOOR_LOOK_SPEED);
    vec3s look = glms_vec3_scale(direction_of(hero->facing), length);
    KzProbe plank = {from, kz_quat_from_yaw(hero->facing), .size = kz_vec3(0.4f, 0.1f, 0.1f)};
    KzHit hit;
    if (kz_physics_sweep(game->physics, plank, look, WALLS, &hit))
        look = glms_vec3_scale(look, 0.95f * hit.share);

    plank.position = kz_vec3_along(from, look, 0.5f);
    plank.size.z += glms_vec3_norm(look);
    *floor = from.y - FLOOR_DEPTH;
    if (!kz_physics_sweep(game->physics, plank, kz_vec3(0, -FLOOR_DEPTH, 0), WALLS, &hit))
        return true;
    *floor = hit.point.y;
    return hit.share > 0;
}

float sense_floor(const Game *game)
{
    /* What is straight overhead is a ceiling, and no hurdle. */
    vec3s middle = hero_middle(&game->hero);
    bool covered = kz_physics_ray(game->physics, middle, raised(middle, FLOOR_HURDLE), WALLS, NULL);
    float floor;
    if (!covered && lower_plank(game, FLOOR_HURDLE, &floor)) return floor;
    return lower_plank(game, HERO_MIDDLE, &floor) ? floor : game->hero.position.y;
}
