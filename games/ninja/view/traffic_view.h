/* The cars that are driven: ordinary traffic, and the three that are hunted. */
#pragma once

#include "sim/game.h"

#include <kaze/world.h>

typedef struct TrafficView {
    KzWorld *world; /* It owns the objects. */
    KzObjectId drivers[TRAFFIC_MAX_DRIVERS], cars[CAR_COUNT];
} TrafficView;

/* Each hunted car has a colour of its own: its paint, and its mark on the map. */
KzColor car_color(int car);

bool traffic_view_init(TrafficView *view, KzWorld *world, const Game *game, KzError *err);
void traffic_view_update(TrafficView *view, const Game *game, float blend);
