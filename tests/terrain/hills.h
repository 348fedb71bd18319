#pragma once

#include "support/test.h"

#include <kaze/terrain.h>

/* Rolling and rough, up to about `height` metres either way. The caller frees it. */
KzTerrain *make_hills(int columns, int rows, float cell_size, float height);
