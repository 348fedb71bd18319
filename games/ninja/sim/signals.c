#include "sim/signals.h"

#include "sim/vectors.h"

enum {
    GREEN_TICKS = 7 * KZ_TICK_RATE,
    AMBER_TICKS = 2 * KZ_TICK_RATE,
    TURN_TICKS = 10 * KZ_TICK_RATE, /* Each signal's share of the cycle. */
    STAGGER_TICKS = 463,            /* From one junction to the next. */
};

static int signal_facing(const Roads *roads, int index, vec3s direction)
{
    const Junction *junction = &roads->junctions[index];
    if (junction->lane_count < 3) return -1;
    float along = glms_vec3_dot(direction, roads->lanes[junction->first_lane].direction);
    return 2 * index + (fabsf(along) < GLM_SQRT1_2f);
}

int signal_of_lane(const Roads *roads, int lane)
{
    return signal_facing(roads, roads->lanes[lane].to, roads->lanes[lane].direction);
}

int signal_of_lamp(const Roads *roads, vec3s position, float yaw)
{
    int junction = kz_waypoints_nearest(roads->graph, position);
    return junction < 0 ? -1 : signal_facing(roads, junction, direction_of(yaw));
}

Light signal_light(int signal, int ticks)
{
    if (signal < 0) return LIGHT_GREEN;
    int into = (ticks + signal / 2 * STAGGER_TICKS + signal % 2 * TURN_TICKS) % (2 * TURN_TICKS);
    if (into < GREEN_TICKS) return LIGHT_GREEN;
    return into < GREEN_TICKS + AMBER_TICKS ? LIGHT_AMBER : LIGHT_RED;
}
