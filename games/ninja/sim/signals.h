/* Traffic signals. They follow from the tick alone. Each junction of three roads or more has two,
 * which take turns: one for the roads that lie along its first, and one for the rest. */
#pragma once

#include "sim/roads.h"

typedef enum Light { LIGHT_GREEN, LIGHT_AMBER, LIGHT_RED } Light;

/* The signal at the end of a lane, or -1. */
int signal_of_lane(const Roads *roads, int lane);

/* The signal that a lamp shows, whose lights face along `yaw`, or -1. Ask once for each lamp. */
int signal_of_lamp(const Roads *roads, vec3s position, float yaw);

/* Green for a signal of -1. */
Light signal_light(int signal, int ticks);
