#include "sim/route.h"

#include "sim/moves.h"

static const float LOOK_AHEAD = 14, LOOK_LEAD = 0.75f; /* Metres, and seconds of travel. */
static const float LOST_DISTANCE = 60;                 /* Metres from its road. */
static const float SURVEY_HEIGHT = 12, GOOD_ANCHOR_HEIGHT = 32;
static const float BARE_ROAD_WEIGHT = 2.2f; /* Running takes this much longer than swinging. */

/* What draws a roamer to a road, in the same units as the best of walls. */
static const float BEYOND_APPEAL = 0.5f, STRAIGHT_APPEAL = 0.2f, VISIT_APPEAL = -0.5f, WHIM = 0.3f;
static const float TURNING_BACK_APPEAL = -4;

enum { SURVEY_SAMPLES = 3 };

static float survey_lane(const Game *game, const Lane *lane)
{
    float sum = 0;
    for (int i = 0; i < SURVEY_SAMPLES; i++) {
        vec3s road = kz_vec3_along(lane->start, lane->direction, lane->length * i / SURVEY_SAMPLES);
        AnchorSearch search = {raised(road, SURVEY_HEIGHT), direction_of(yaw_of(lane->direction))};
        /* A roof over the road hides the cars, and cuts swings short. */
        if (kz_physics_ray(game->physics, raised(road, HERO_MIDDLE), search.from, WALLS, NULL))
            continue;
        const Anchor *anchor = anchors_choose(&game->anchors, game->physics, search);
        if (anchor) sum += ramp(anchor->position.y - road.y, SURVEY_HEIGHT, GOOD_ANCHOR_HEIGHT);
    }
    return sum / SURVEY_SAMPLES;
}

void survey_roads(Game *game)
{
    for (int i = 0; i < game->roads.lane_count; i++) {
        Lane *lane = &game->roads.lanes[i];
        lane->walls = survey_lane(game, lane);
        float weight = glm_lerp(BARE_ROAD_WEIGHT, 1, ramp(lane->walls, 0, 0.6f));
        kz_waypoints_link(game->roads.graph, &(KzLinkDesc){lane->from, lane->to, weight, true});
    }
}

static float roaming_appeal(Autopilot *pilot, const Roads *roads, int next)
{
    const Route *route = &pilot->route;
    const Lane *lane = &roads->lanes[next];
    const Junction *end = &roads->junctions[lane->to];
    float appeal = lane->walls + WHIM * kz_random_unit(&pilot->random) +
                   STRAIGHT_APPEAL * cosf(roads_turn_angle(roads, route->lane, next));
    for (int i = 0; i < end->lane_count; i++)
        appeal += BEYOND_APPEAL * roads->lanes[end->first_lane + i].walls / end->lane_count;
    for (int i = 0; i < route->visits && i < AUTOPILOT_MEMORY; i++)
        appeal += VISIT_APPEAL * (route->visited[i] == lane->to);
    return appeal;
}

/* It makes for the junction ahead of its quarry, and from there meets it head on. */
static int lane_toward_quarry(const Autopilot *pilot, const Roads *roads)
{
    const Lane *quarry = &roads->lanes[pilot->quarry_lane];
    int from = roads->lanes[pilot->route.lane].to, way[2];
    if (from == quarry->to) return quarry->back;
    if (kz_waypoints_route(roads->graph, from, quarry->to, way, KZ_COUNT(way)) < 2) return -1;
    return roads_lane_between(roads, from, way[1]);
}

static void choose_next(Autopilot *pilot, const Roads *roads)
{
    const Lane *lane = &roads->lanes[pilot->route.lane];
    const Junction *junction = &roads->junctions[lane->to];
    int wanted = pilot->quarry >= 0 ? lane_toward_quarry(pilot, roads) : -1;
    float most = -FLT_MAX;
    for (int i = junction->first_lane; i < junction->first_lane + junction->lane_count; i++) {
        float appeal = roaming_appeal(pilot, roads, i);
        if (pilot->quarry >= 0) {
            vec3s goal = roads->junctions[roads->lanes[pilot->quarry_lane].to].position;
            vec3s toward = glms_vec3_normalize(glms_vec3_sub(goal, junction->position));
            appeal = (i == wanted) + glms_vec3_dot(toward, roads->lanes[i].direction) +
                     roads->lanes[i].walls / 2;
        }
        if (i == lane->back) appeal += 2 * TURNING_BACK_APPEAL;
        if (appeal <= most) continue;
        most = appeal;
        pilot->route.next = i;
    }
}

static void take_lane(Autopilot *pilot, const Roads *roads, int lane)
{
    Route *route = &pilot->route;
    route->lane = lane;
    route->visited[route->visits++ % AUTOPILOT_MEMORY] = roads->lanes[lane].to;
    choose_next(pilot, roads);
}

void route_find(Autopilot *pilot, const Game *game)
{
    int best = -1;
    float least = FLT_MAX;
    for (int i = 0; i < game->roads.lane_count; i++) {
        float cost = roads_distance(&game->roads, i, game->hero.position) -
                     glms_vec3_dot(game->roads.lanes[i].direction, direction_of(pilot->heading));
        if (cost >= least) continue;
        least = cost;
        best = i;
    }
    pilot->route.lane = pilot->route.next = best;
    if (best >= 0) take_lane(pilot, &game->roads, best);
}

/* Metres by which the point that it chases is past the junction ahead. */
static float look_past(const Autopilot *pilot, const Game *game)
{
    const Lane *lane = &game->roads.lanes[pilot->route.lane];
    vec3s offset = glms_vec3_sub(game->hero.position, game->roads.junctions[lane->to].position);
    return glms_vec3_dot(level(offset), lane->direction) + LOOK_AHEAD +
           LOOK_LEAD * level_length(game->hero.velocity);
}

void route_review(Autopilot *pilot, const Game *game)
{
    if (pilot->route.lane >= 0 && look_past(pilot, game) < LOOK_AHEAD)
        choose_next(pilot, &game->roads);
}

vec3s route_follow(Autopilot *pilot, const Game *game)
{
    const Roads *roads = &game->roads;
    const Route *route = &pilot->route;
    vec3s position = game->hero.position;
    if (route->lane < 0) return kz_vec3_along(position, direction_of(pilot->heading), LOOK_AHEAD);

    float off_road = roads_distance(roads, route->lane, position);
    bool arrived = route->next == roads->lanes[route->lane].back
                       ? look_past(pilot, game) > 0
                       : roads_distance(roads, route->next, position) < off_road + 0.01f;
    if (arrived)
        take_lane(pilot, roads, route->next);
    else if (off_road > LOST_DISTANCE)
        route_find(pilot, game);

    float past = look_past(pilot, game);
    return kz_vec3_along(roads->junctions[roads->lanes[route->lane].to].position,
                         roads->lanes[past > 0 ? route->next : route->lane].direction, past);
}
