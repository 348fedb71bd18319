/* What a node's name says about it, in the habits of VRM, MMD, Mixamo, Unreal and Blender. */
#pragma once

#include "anim/skeleton.h"

typedef enum KzRole {
    KZ_ROLE_NONE,
    KZ_ROLE_HIPS,
    KZ_ROLE_SPINE, /* Any bone between the hips and the neck. */
    KZ_ROLE_NECK,
    KZ_ROLE_HEAD,
    KZ_ROLE_EYE,
    KZ_ROLE_JAW,
    KZ_ROLE_THIGH,
    KZ_ROLE_LEG, /* A shin to Mixamo, and a thigh to others. */
    KZ_ROLE_SHIN,
    KZ_ROLE_FOOT,
    KZ_ROLE_TOES,
    KZ_ROLE_SHOULDER,
    KZ_ROLE_UPPER_ARM,
    KZ_ROLE_FOREARM,
    KZ_ROLE_HAND,
    KZ_ROLE_THUMB, /* The other four fingers follow. */
} KzRole;

typedef struct KzBoneName {
    KzRole role;
    KzSide side;
    int number; /* The last one in the name, or 0. */
    int doubt;  /* Among nodes of one role, the lowest is the likeliest. */
} KzBoneName;

KzBoneName kz_bone_name_read(const char *text);
