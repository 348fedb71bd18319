/* Humanoid skeletons of any build, in the habits of different makers. */
#pragma once

#include "fixtures/gltf.h"

#include <kaze/pose.h>

typedef enum Naming {
    NAMES_VRM,
    NAMES_VROID,
    NAMES_MIXAMO,
    NAMES_UNREAL,
    NAMES_METARIG,
    NAMES_RIGIFY,
    NAMES_BLENDER,
    NAMES_MMD, /* With MMD's tree too: the hips and the spine are siblings. */
    NAMES_NONE,
    NAMING_COUNT,
} Naming;

/* The zero value is an adult in a T-pose, whose bones have no rest rotations. */
typedef struct RigDesc {
    Naming naming;
    float leg;       /* Metres. 0 means 0.86. */
    float thigh;     /* Its share of the leg. 0 means a half. */
    float foot;      /* From the ankle to the ball. 0 means 0.13 m. */
    float hip_width; /* From the middle. 0 means 0.09 m. */
    float arm_drop;  /* Radians below level. */
    float twist;     /* Each bone's own axes are turned by a different multiple of this. */
    bool z_up;       /* Made Z up in centimetres, and stood upright by its root. */
    bool faces_back; /* Along -Z. */
    bool on_all_fours;
    /* The clip "kick" lasts 1 s. The left thigh swings KICK radians forward, the right arm rises to
     * point up, and the hips go 1 m ahead. "tail" wags. */
    bool has_clip;
} RigDesc;

#define KICK 0.8f
#define RIG_ANKLE 0.08f /* Its height. */

Gltf rig_build(RigDesc desc);
KzModelData *rig_load(RigDesc desc);

/* The node that plays a bone, or -1. */
int rig_node(KzBone bone);

/* Adds the clip of a rig, which is given one, and returns its number. */
int rig_add_kick(KzModelData *model, RigDesc source);

vec3s bone_place(KzPose *pose, KzBone bone);

/* The unit vector from a bone to the next. */
vec3s bone_direction(KzPose *pose, KzBone bone);
