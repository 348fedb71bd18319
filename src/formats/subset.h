/* Formats keep one list of vertices for many materials. Each material's share of it is cut out as
 * a mesh of its own, so that it has tight bounds and pays only for the morphs that reach it. */
#pragma once

#include "core/arena.h"

#include <kaze/geometry.h>

/* Fills `part` with the vertices that `count` indices from `first` name, in arrays from `arena`.
 * Morph targets keep their numbers, unless none reaches the part: then it has none. All of
 * `whole`'s vertex numbers must be in range. Returns false if the arena is full. */
bool kz_mesh_subset(const KzMeshData *whole, uint32_t first, uint32_t count, KzArena *arena,
                    KzMeshData *part);
