#include "sim/autopilot.h"

#include "sim/route.h"
#include "sim/vectors.h"

static const float TURN_RATE = 2.4f; /* rad/s */
static const float TURN_HALF_LIFE = 0.12f;
static const float PROGRESS = 6;     /* Metres. */
static const float LOYALTY = 0.7f;   /* Its quarry seems this share as far as it is. */
static const float WATCH_RANGE = 70; /* Metres within which the camera turns to the quarry. */

enum {
    WARM_UP_TICKS = 50, /* It runs for a moment before the first jump. */
    PATIENCE_TICKS = 100,
    ESCAPE_RUN_TICKS = 70,
    GLANCE_TICKS = 18, /* Between looks at the map. */
    PRESS_TICKS = 6,
    /* A person takes a quarter of a second to answer a prompt that is expected, and about twice
     * that to pick one of ten. */
    FLY_REACTION_TICKS = 15,
    CUE_REACTION_TICKS = 27,
    REACTION_SPREAD_TICKS = 8,
};

/* What it may be reacting to. Each cue follows these. */
enum { SEES_NOTHING, SEES_CAR_IN_REACH, SEES_FIRST_CUE };

Autopilot autopilot_start(const Game *game)
{
    Autopilot pilot = {.random = kz_random_seed(game->arena->seed + 1),
                       .ticks = game->ticks - 1,
                       .heading = game->input.heading,
                       .quarry = -1,
                       .checkpoint = game->hero.position};
    route_find(&pilot, game);
    return pilot;
}

/* Whether it has had time to answer what it sees, and has not yet let go again. */
static bool reacts(Autopilot *pilot, int sight, int ticks)
{
    if (sight != pilot->answering || pilot->reaction <= -PRESS_TICKS)
        pilot->reaction = ticks + kz_random_below(&pilot->random, REACTION_SPREAD_TICKS);
    pilot->answering = sight;
    return --pilot->reaction < 0 && sight != SEES_NOTHING;
}

static void glance_at_map(Autopilot *pilot, const Game *game)
{
    int nearest = -1;
    float least = FLT_MAX;
    for (int i = 0; i < CAR_COUNT; i++) {
        float distance = glms_vec3_distance(car_roof(&game->cars[i]), game->hero.position);
        if (i == pilot->quarry) distance *= LOYALTY;
        if (game->cars[i].state != CAR_LOOSE || distance >= least) continue;
        least = distance;
        nearest = i;
    }
    pilot->quarry = nearest;
    if (nearest < 0) return;
    /* Half way through a junction, it is plain which road a car has taken. */
    const Course *course = &game->cars[nearest].vehicle.course;
    bool turned = course->next >= 0 &&
                  course->along > course_length(course, &game->roads) - course->turn.length / 2;
    pilot->quarry_lane = turned ? course->next : course->lane;
    route_review(pilot, game);
}

/* When it has got nowhere for a while, it backs off to one side and tries again. */
static void watch_progress(Autopilot *pilot, const Game *game)
{
    if (pilot->escape_ticks > 0 && --pilot->escape_ticks == 0) route_find(pilot, game);
    if (glms_vec3_distance(game->hero.position, pilot->checkpoint) > PROGRESS) {
        pilot->checkpoint = game->hero.position;
        pilot->idle_ticks = 0;
    } else if (++pilot->idle_ticks > PATIENCE_TICKS) {
        pilot->idle_ticks = 0;
        pilot->escape_ticks = ESCAPE_RUN_TICKS;
        pilot->escape_yaw = pilot->heading + kz_random_range(&pilot->random, 0.4f, 1.6f) * KZ_PI;
    }
}

static bool wants_jump(const Game *game)
{
    const Hero *hero = &game->hero;
    if (game->input.jump || game->ticks < WARM_UP_TICKS) return hero->jumping;
    if (hero->machine.state == HERO_WALL)
        return hero->has_aim && hero->machine.ticks > GLANCE_TICKS;
    if (hero->machine.state != HERO_GROUND && hero->machine.state != HERO_ROLL) return false;
    bool slowed = level_length(hero->velocity) < DASH_SPEED / 2;
    return hero->machine.ticks > PRESS_TICKS && (hero->has_aim || slowed);
}

static void look(Autopilot *pilot, float yaw)
{
    pilot->heading = turn_toward(pilot->heading, yaw, kz_smoothing(TURN_HALF_LIFE, KZ_TICK),
                                 TURN_RATE * KZ_TICK);
}

static Input ride(Autopilot *pilot, const Game *game)
{
    const Hero *hero = &game->hero;
    const Cues *cues = &hero->ride.cues;
    look(pilot, hero->facing);
    if (hero->machine.state == HERO_FINISH) route_find(pilot, game);
    bool asked = hero->machine.state == HERO_RIDE && hero->ride.hold.phase == KZ_HOLD_LOOP;
    if (!reacts(pilot, asked ? SEES_FIRST_CUE + cues->done : SEES_NOTHING, CUE_REACTION_TICKS))
        return (Input){.heading = pilot->heading};
    return cue_input(cues->wanted[cues->done], pilot->heading);
}

static Input travel(Autopilot *pilot, const Game *game)
{
    vec3s position = game->hero.position;
    if (pilot->ticks % GLANCE_TICKS == 0) glance_at_map(pilot, game);
    watch_progress(pilot, game);
    float yaw = yaw_of(glms_vec3_sub(route_follow(pilot, game), position));
    if (pilot->escape_ticks > 0) yaw = pilot->escape_yaw;

    Input input = {direction_of(yaw), .jump = wants_jump(game), .dash = true};
    if (pilot->quarry >= 0) {
        const Car *quarry = &game->cars[pilot->quarry];
        vec3s offset = glms_vec3_sub(car_roof(quarry), position);
        if (level_length(offset) < WATCH_RANGE && game->hunt.lock < 0) yaw = yaw_of(offset);
        input.sonar = quarry->revealed == 0 && pilot->ticks % GLANCE_TICKS == GLANCE_TICKS - 1;
    }
    input.fly =
        reacts(pilot, game->hunt.in_reach ? SEES_CAR_IN_REACH : SEES_NOTHING, FLY_REACTION_TICKS);
    look(pilot, yaw);
    input.heading = pilot->heading;
    return input;
}

Input autopilot_play(Autopilot *pilot, const Game *game)
{
    pilot->ticks++;
    if (hero_is_on_car(&game->hero)) return ride(pilot, game);
    if (game->hunt.outcome != OUTCOME_PLAYING) return (Input){.heading = pilot->heading};
    return travel(pilot, game);
}
