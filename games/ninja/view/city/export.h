#pragma once

#include <kaze/error.h>

#include "sim/city.h"

/* Writes the city as a level, to be changed in Blender and played with --level. */
bool city_export(const City *city, const char *path, KzError *err);
