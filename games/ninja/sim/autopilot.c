#include "sim/autopilot.h"

#include "sim/vectors.h"

static const float TURN_RATE = 2.4f; /* rad/s */
static const float TURN_HALF_LIFE = 0.12f;
static const float LOOK_AHEAD = 14, LOOK_LEAD = 0.75f; /* Metres, and seconds of travel. */
static const float LOST_DISTANCE = 60;                 /* Metres from its road. */
static const float PROGRESS = 6;                       /* Metres. */

/* What draws it to a road, in the same units as a street of the tallest towers. */
static const float TALL_STREET = 60; /* Metres. */
static const float BRIDGE_APPEAL = 0.55f, LANDMARK_APPEAL = 0.2f, STRAIGHT_APPEAL = 0.2f;
static const float DOWNTOWN_APPEAL = 0.8f, DOWNTOWN_RADIUS = 150;
static const float RAILWAY_APPEAL = -1, VISIT_APPEAL = -0.5f, WHIM = 0.3f;

enum {
    WARM_UP_TICKS = 50, /* It runs for a moment before the first jump. */
    PATIENCE_TICKS = 100,
    ESCAPE_TICKS = 70,
    STREET_SAMPLES = 6,
};

static const CityCell NEIGHBOURS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static int *visits_to(Autopilot *pilot, CityCell junction)
{
    return &pilot->visits[junction.z + CITY_REACH][junction.x + CITY_REACH];
}

static vec3s road_direction(CityCell from, CityCell to)
{
    return kz_vec3(to.x - from.x, 0, to.z - from.z);
}

/* From 0 to 1: how tall the walls along a road are, taking the taller side. */
static float street_height(const Game *game, CityCell from, CityCell to)
{
    const float sky = 400, setback = 21;
    vec3s across = road_direction((CityCell){from.z, to.x}, (CityCell){to.z, from.x});
    float sum = 0;
    for (int i = 0; i < STREET_SAMPLES; i++) {
        float share = (i + 1.5f) / (STREET_SAMPLES + 2), tallest = 0;
        vec3s middle =
            glms_vec3_lerp(city_junction_position(from), city_junction_position(to), share);
        for (int side = -1; side <= 1; side += 2) {
            vec3s foot = kz_vec3_along(middle, across, side * setback);
            KzHit roof;
            if (kz_physics_ray(game->physics, raised(foot, sky), foot, WALLS, &roof))
                tallest = fmaxf(tallest, roof.point.y);
        }
        sum += ramp(tallest, 0, TALL_STREET);
    }
    return sum / STREET_SAMPLES;
}

static float appeal(Autopilot *pilot, const Game *game, vec3s arriving, CityCell from, CityCell to)
{
    vec3s direction = road_direction(from, to), end = city_junction_position(to);
    vec3s to_landmark = glms_vec3_normalize(glms_vec3_sub(kz_vec3(0, 0, CITY_LANDMARK_Z), end));
    bool bridge = from.z + to.z == 2 * CITY_RIVER_ROW + 1;
    bool railway = from.z == to.z && end.z == CITY_RAIL_Z;
    float straight = glms_vec3_dot(direction, arriving);
    vec3s home = glms_vec3_sub(pilot->downtown, city_junction_position(from));
    float homesick = ramp(glms_vec3_norm(home), DOWNTOWN_RADIUS, 3 * DOWNTOWN_RADIUS);
    return DOWNTOWN_APPEAL * homesick * glms_vec3_dot(direction, glms_vec3_normalize(home)) +
           street_height(game, from, to) + BRIDGE_APPEAL * bridge + RAILWAY_APPEAL * railway +
           LANDMARK_APPEAL * fmaxf(glms_vec3_dot(direction, to_landmark), 0) +
           STRAIGHT_APPEAL * (straight < -0.5f ? -20 : straight) +
           VISIT_APPEAL * *visits_to(pilot, to) + WHIM * kz_random_unit(&pilot->random);
}

static CityCell choose_road(Autopilot *pilot, const Game *game, vec3s arriving, CityCell from)
{
    CityCell best = from;
    float most = -FLT_MAX;
    for (int i = 0; i < KZ_COUNT(NEIGHBOURS); i++) {
        CityCell to = {from.x + NEIGHBOURS[i].x, from.z + NEIGHBOURS[i].z};
        if (!city_road_is_open(from, to)) continue;
        float score = appeal(pilot, game, arriving, from, to);
        if (score <= most) continue;
        most = score;
        best = to;
    }
    return best;
}

static void take_road(Autopilot *pilot, const Game *game, CityCell from, CityCell to)
{
    pilot->from = from;
    pilot->to = to;
    ++*visits_to(pilot, to);
    pilot->then = choose_road(pilot, game, road_direction(from, to), to);
}

static float distance_to_road(vec3s position, CityCell from, CityCell to)
{
    KzBox road = kz_box_add_point(kz_box_empty(), city_junction_position(from));
    return kz_box_distance(kz_box_add_point(road, city_junction_position(to)), level(position));
}

/* Takes the nearest road, the way that the camera is facing. */
static void find_road(Autopilot *pilot, const Game *game)
{
    CityCell best_from = {0}, best_to = {0};
    float least = FLT_MAX;
    for (int i = 0; i < AUTOPILOT_SIDE * AUTOPILOT_SIDE; i++) {
        CityCell from = {i % AUTOPILOT_SIDE - CITY_REACH, i / AUTOPILOT_SIDE - CITY_REACH};
        for (int k = 0; k < KZ_COUNT(NEIGHBOURS); k++) {
            CityCell to = {from.x + NEIGHBOURS[k].x, from.z + NEIGHBOURS[k].z};
            float cost = distance_to_road(game->hero.position, from, to) -
                         glms_vec3_dot(road_direction(from, to), direction_of(pilot->heading));
            if (cost >= least || !city_road_is_open(from, to)) continue;
            least = cost;
            best_from = from;
            best_to = to;
        }
    }
    take_road(pilot, game, best_from, best_to);
}

static vec3s find_downtown(const City *city)
{
    vec3s sum = {0};
    float weight = 1;
    for (int i = 0; i < city->building_count; i++) {
        float excess = fmaxf(city_model(city->buildings[i].model).height - TALL_STREET, 0);
        sum = kz_vec3_along(sum, level(city->buildings[i].position), excess);
        weight += excess;
    }
    return glms_vec3_divs(sum, weight);
}

Autopilot autopilot_start(const Game *game)
{
    Autopilot pilot = {.random = kz_random_seed(game->city->seed),
                       .heading = game->input.heading,
                       .downtown = find_downtown(game->city),
                       .checkpoint = game->hero.position};
    find_road(&pilot, game);
    return pilot;
}

/* A point some way along the route. Chasing it rounds the corners. */
static vec3s follow_route(Autopilot *pilot, const Game *game)
{
    vec3s position = game->hero.position;
    float off_road = distance_to_road(position, pilot->from, pilot->to);
    if (distance_to_road(position, pilot->to, pilot->then) < off_road + 0.01f)
        take_road(pilot, game, pilot->to, pilot->then);
    else if (off_road > LOST_DISTANCE)
        find_road(pilot, game);

    vec3s junction = city_junction_position(pilot->to);
    vec3s along = road_direction(pilot->from, pilot->to);
    float past = glms_vec3_dot(glms_vec3_sub(position, junction), along) + LOOK_AHEAD +
                 LOOK_LEAD * level_length(game->hero.velocity);
    return kz_vec3_along(junction, past > 0 ? road_direction(pilot->to, pilot->then) : along, past);
}

/* When it has got nowhere for a while, it backs off to one side and tries again. */
static void watch_progress(Autopilot *pilot, const Game *game)
{
    if (pilot->escape_ticks > 0 && --pilot->escape_ticks == 0) find_road(pilot, game);
    if (glms_vec3_distance(game->hero.position, pilot->checkpoint) > PROGRESS) {
        pilot->checkpoint = game->hero.position;
        pilot->idle_ticks = 0;
    } else if (++pilot->idle_ticks > PATIENCE_TICKS) {
        pilot->idle_ticks = 0;
        pilot->escape_ticks = ESCAPE_TICKS;
        pilot->escape_yaw = pilot->heading + kz_random_range(&pilot->random, 0.4f, 1.6f) * KZ_PI;
    }
}

static bool wants_jump(const Game *game)
{
    const Hero *hero = &game->hero;
    if (hero->machine.state != HERO_GROUND) return hero->jumping;
    if (game->input.jump || game->ticks < WARM_UP_TICKS) return false;
    bool slowed = level_length(hero->velocity) < DASH_SPEED / 2 && hero->machine.ticks > 12;
    return hero->has_aim || slowed;
}

Input autopilot_play(Autopilot *pilot, const Game *game)
{
    watch_progress(pilot, game);
    float yaw = yaw_of(glms_vec3_sub(follow_route(pilot, game), game->hero.position));
    if (pilot->escape_ticks > 0) yaw = pilot->escape_yaw;
    pilot->heading = turn_toward(pilot->heading, yaw, kz_smoothing(TURN_HALF_LIFE, KZ_TICK),
                                 TURN_RATE * KZ_TICK);
    return (Input){direction_of(yaw), pilot->heading, wants_jump(game), .dash = true};
}
