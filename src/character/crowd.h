/* The inside of a crowd. */
#pragma once

#include "render/impostor.h"

#include <kaze/crowd.h>

/* A run of the crowd's poses, from the start of a clip to its end. */
typedef struct KzCrowdClip {
    uint32_t first, count;
} KzCrowdClip;

struct KzCrowd {
    KzWorld *world;
    KZ_ARRAY(KzMeshId) meshes; /* For each part. */
    KZ_ARRAY(KzMaterialId) materials;
    KZ_ARRAY(KzPalette) poses, pictured; /* All of them, and those that its impostor shows. */
    KzCrowdClip clips[KZ_CROWD_MAX_CLIPS];
    int clip_count;
    KZ_ARRAY(vec3s) points; /* While it is made: every vertex of every pictured pose. */
    KzBox bounds;
    KzImpostorDesc far;
    KzMaterialId impostor;
    bool wants_impostor;
    KzShadow shadow;
    KzPool copies;    /* Each is an object for each part. */
    KzCrowdDesc desc; /* For a reload. It owns its strings, and is a user of its material. */
};

/* Adds the parts and poses of the desc's model or mesh. */
bool kz_crowd_bake(KzCrowd *crowd, const KzCrowdDesc *desc, KzError *err);
