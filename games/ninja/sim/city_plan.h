/* The steps of city_create. */
#pragma once

#include "sim/city.h"

/* No block holds more. */
enum { CITY_BLOCK_MAX_BUILDINGS = 28, CITY_BLOCK_MAX_PROPS = 112 };

/* Appends a block's buildings and props. Each block has a random sequence of its own. */
void city_plan_block(City *city, CityCell cell);

/* Fills the solids from the map, the buildings and the props. False if memory runs out. */
bool city_plan_solids(City *city);
