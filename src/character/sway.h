/* Hair, skirts and scarves: runs a model's solver on the fixed step, at any frame rate. */
#pragma once

#include "anim/sway_solver.h"

#include <kaze/pose.h>

typedef struct KzSway KzSway;

/* NULL if nothing on the model sways. Every other call ignores NULL. */
KzSway *kz_sway_create(const KzModelData *model);
void kz_sway_destroy(KzSway *sway);

/* Advances by `dt` seconds and lays the result over the solved pose. Call it once a frame, when the
 * pose and `placement`, from the model's space to the world's, are final. With a `dt` of 0 it only
 * lays the last result over the pose again. A leap of the placement is taken for a teleport. */
void kz_sway_update(KzSway *sway, KzPose *pose, const KzAffine *placement, float dt);

/* Has the next update start afresh, with everything hanging at rest, as the first does. */
void kz_sway_reset(KzSway *sway);

/* Metres a second, in the world. */
void kz_sway_set_wind(KzSway *sway, vec3s wind);

/* Fills in one of the colliders. False once `index` is past the last. */
bool kz_sway_shape(const KzSway *sway, int index, KzSwayShape *shape);
