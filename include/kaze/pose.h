/* Where each node of a model is, and the weights of its morph targets.
 *
 * For each frame, first set the whole pose with kz_pose_sample or kz_pose_animate, and then adjust
 * it. Adjustments last until it is next set. Only kz_pose_create and the first use of a clip or a
 * blend allocate. A call given a NULL pose, or a node or bone that the model lacks, does nothing
 * or gives the zero value. */
#pragma once

#include <kaze/motion.h>

typedef struct KzPose KzPose;

enum { KZ_CLIP_REST = -1 }; /* Like any clip that a model lacks, this gives its rest pose. */

/* Starts at rest. The model must outlive it. */
KzPose *kz_pose_create(const KzModelData *model);
/* NULL is ignored. */
void kz_pose_destroy(KzPose *pose);

/* Sets the pose to a clip at `time` seconds. Outside the clip, its first or last frame holds.
 * Whatever the clip does not animate goes to rest. */
void kz_pose_sample(KzPose *pose, int clip, float time);

/* Moves the pose a `share`, 0 to 1, of the way toward what kz_pose_sample would give. */
void kz_pose_blend(KzPose *pose, int clip, float time, float share);

/* Sets the pose to an animator's blend. `clips` gives the model's clip for each of the animator's
 * clip numbers, and must cover all but the stock motions; with NULL they are the model's own. */
void kz_pose_animate(KzPose *pose, const KzAnimator *animator, const int *clips);

/* Moves `node` and all below it a `share` of the way to what kz_pose_animate would give. */
void kz_pose_layer(KzPose *pose, const KzAnimator *animator, const int *clips, int node,
                   float share);

/* A node relative to its parent. */
KzTransform kz_pose_local(const KzPose *pose, int node);
void kz_pose_set_local(KzPose *pose, int node, KzTransform local);

/* Turns a node further, about its own axes. */
void kz_pose_rotate(KzPose *pose, int node, versors rotation);

/* Turns `node` the shortest way, until the node `tip` below it lies toward `target`, a point in the
 * model's space. `share`, 0 to 1, is how much of that turn to make. */
void kz_pose_aim(KzPose *pose, int node, int tip, vec3s target, float share);

/* Two-bone IK: bends an arm or a leg to bring `end`, a hand or a foot, a `share` of the way to
 * `target` in the model's space. A hand turns with its forearm, and a foot keeps its tilt. */
void kz_pose_reach(KzPose *pose, KzBone end, vec3s target, float share);

/* The ground under one foot, in the model's space. The zero value is the floor that clips assume.
 */
typedef struct KzFooting {
    float height; /* Above that floor. */
    vec3s normal; /* Zero means level. */
} KzFooting;

/* Moves each foot up or down by its ground's height, and tilts it to the slope while it is down.
 * The body sinks as far as the lower one does. */
void kz_pose_plant_feet(KzPose *pose, KzFooting left, KzFooting right);

/* The weight of one morph target of the mesh that a node draws. */
float kz_pose_morph(const KzPose *pose, int node, int morph);
void kz_pose_set_morph(KzPose *pose, int node, int morph, float weight);

/* Places the nodes of many poses ahead of the calls below, which is several times quicker than
 * leaving each to those. Neighbours in the list should share a model. Characters need no such call.
 * The results are for the view: their rounding depends on the processor. */
void kz_poses_place(KzPose *const *poses, int count);

/* A node in the model's space. Any shear from unevenly scaled parents is left out. */
KzTransform kz_pose_node(KzPose *pose, int node);

/* A humanoid bone in the model's space, with the axes that it has in a T-pose: +Y up, +Z ahead and
 * +X to the left. So they are the same on every model. It has no scale. */
KzTransform kz_pose_bone(KzPose *pose, KzBone bone);

/* A box in the model's space that holds every mesh as it is now skinned and morphed. */
KzBox kz_pose_bounds(KzPose *pose);
