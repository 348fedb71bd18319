/* One node's place in its model, without posing all the others. Safe before kz_model_finish has
 * refused a cycle: a climb stops at KZ_MODEL_MAX_DEPTH. */
#pragma once

#include "formats/model.h"

/* From a node's space to that of an `ancestor`, or with -1 to the model's. */
KzAffine kz_lineage_matrix(const KzModelData *model, const KzTransform *locals, int node,
                           int ancestor);

/* A node's rotation in the model's space. Node -1 is the model itself. */
versors kz_lineage_rotation(const KzModelData *model, const KzTransform *locals, int node);

bool kz_lineage_is_below(const KzModelData *model, int node, int ancestor);
