/* Where each node of a model is, and the weights of its morph targets.
 *
 * For each frame, first set the whole pose with kz_pose_sample or kz_pose_animate, and then adjust
 * it. Adjustments last until it is next set. No call but kz_pose_create allocates. A call given a
 * NULL pose, or a node that the model lacks, does nothing or gives the zero value. */
#pragma once

#include <kaze/animator.h>
#include <kaze/model_data.h>

typedef struct KzPose KzPose;

enum { KZ_CLIP_REST = -1 }; /* Like any clip that a model lacks, this gives its rest pose. */

/* Starts at rest. The model must outlive it. */
KzPose *kz_pose_create(const KzModelData *model);
void kz_pose_destroy(KzPose *pose);

/* Sets the pose to a clip at `time` seconds. Outside the clip, its first or last frame holds.
 * Whatever the clip does not animate goes to rest. */
void kz_pose_sample(KzPose *pose, int clip, float time);

/* Moves the pose a `share`, 0 to 1, of the way toward what kz_pose_sample would give. */
void kz_pose_blend(KzPose *pose, int clip, float time, float share);

/* Sets the pose to an animator's blend. `clips` gives the model's clip for each of the animator's
 * clip numbers, and must cover them all; with NULL they are the model's own. */
void kz_pose_animate(KzPose *pose, const KzAnimator *animator, const int *clips);

/* A node relative to its parent. */
KzTransform kz_pose_local(const KzPose *pose, int node);
void kz_pose_set_local(KzPose *pose, int node, KzTransform local);

/* Turns a node further, about its own axes. */
void kz_pose_rotate(KzPose *pose, int node, versors rotation);

/* Turns `node` the shortest way, until the node `tip` below it lies toward `target`, a point in the
 * model's space. `share`, 0 to 1, is how much of that turn to make. */
void kz_pose_aim(KzPose *pose, int node, int tip, vec3s target, float share);

/* The weight of one morph target of the mesh that a node draws. */
float kz_pose_morph(const KzPose *pose, int node, int morph);
void kz_pose_set_morph(KzPose *pose, int node, int morph, float weight);

/* A node in the model's space. Any shear from unevenly scaled parents is left out. */
KzTransform kz_pose_node(KzPose *pose, int node);

/* A box in the model's space that holds every mesh as it is now skinned and morphed. */
KzBox kz_pose_bounds(KzPose *pose);
