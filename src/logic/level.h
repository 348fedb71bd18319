#pragma once

#include "core/array.h"
#include "formats/extras.h"

#include <kaze/level.h>
#include <kaze/pose.h>

struct KzLevel {
    KzModelData *model;
    KzPose *rest;
    KzPhysics *physics;
    KzBodyId *bodies;         /* For each node. */
    KZ_ARRAY(int) body_nodes; /* By a body's index. */
    KzLevelFacts facts;
};

/* Even after a failure, the caller destroys the bodies that there are. */
bool kz_level_create_bodies(KzLevel *level, const KzLevelDesc *desc, KzError *err);
