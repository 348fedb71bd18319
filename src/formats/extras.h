/* The custom properties of a model's nodes, and of its scene. */
#pragma once

#include "formats/model.h"

#include <kaze/properties.h>

typedef struct KzPropertyList {
    KzProperties *nodes;
    KzProperties scene;
} KzPropertyList;

/* Node -1 is the scene. */
KzProperties kz_extras_of(const KzModelData *model, int node);

/* For each node, the property that it has or inherits: its own, or else that of its nearest
 * ancestor, or else the scene's. Each is a list of one, or of none. The caller frees the array. */
KzProperties *kz_extras_inherit(const KzModelData *model, const char *name);
