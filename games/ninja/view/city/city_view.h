/* Draws a city: its buildings, streets, lights and horizon, and the evening that they stand in. */
#pragma once

#include "sim/city.h"

#include <kaze/world.h>

/* The hills lie this far off. Give the camera these planes, in metres. */
#define CITY_VIEW_NEAR_PLANE 0.25f
#define CITY_VIEW_FAR_PLANE 9000.0f

typedef struct CityView CityView;

/* Adds the city to the world and sets the world's look. Keeps no pointer from `city`.
 * The caller destroys the view before the world. NULL on failure. */
CityView *city_view_create(KzWorld *world, const City *city, KzError *err);

/* Moves the train. Call it before each draw, with the seconds that kz_world_draw is given. */
void city_view_update(CityView *view, float time);

/* Takes the city out of its world. NULL is ignored. */
void city_view_destroy(CityView *view);
