/* Draws a city: its buildings, streets, lights and horizon. */
#pragma once

#include "sim/city.h"
#include "sim/roads.h"

#include <kaze/world.h>

/* The hills lie this far off. Give the camera these planes, in metres. */
#define CITY_VIEW_NEAR_PLANE 0.25f
#define CITY_VIEW_FAR_PLANE 9000.0f

typedef struct CityView CityView;

/* Adds the city to the world. It borrows `roads`, and keeps no pointer from `city`.
 * The caller destroys the view before the world. NULL on failure. */
CityView *city_view_create(KzWorld *world, const City *city, const Roads *roads, KzError *err);

/* Sets the trains and the signals for `time` seconds into the game. */
void city_view_update(CityView *view, float time);

/* Takes the city out of its world. NULL is ignored. */
void city_view_destroy(CityView *view);
