/* MMD's inverse kinematics: cyclic coordinate descent, with limits on each link's angles. */
#pragma once

#include "formats/mmd_rig.h"
#include "formats/model.h"

/* From a node's space to the model's. For -1, the identity. */
KzTransform kz_mmd_frame(const KzModelData *model, const KzTransform *locals, int node);

/* One of a chain's bones, from its tip upward. */
typedef struct KzMmdLevel {
    int bone;
    KzTransform frame;
} KzMmdLevel;

/* Turns the chain's links in `locals`. `levels` is room for two more than its height. */
void kz_mmd_chain_solve(const KzModelData *model, const KzMmdChain *chain, KzTransform *locals,
                        KzMmdLevel *levels);
