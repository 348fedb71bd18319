/* A model's parts, joined into one mesh for each material, all in the model's own space. */
#pragma once

#include "anim/pose.h"
#include "core/array.h"

/* The zero value is empty. */
typedef struct KzMerged {
    KZ_ARRAY(vec3s) positions, normals;
    KZ_ARRAY(vec2s) uvs, uvs2;
    KZ_ARRAY(uint8_t) colors;
    KZ_ARRAY(uint16_t) joints;
    KZ_ARRAY(float) weights;
    KZ_ARRAY(uint32_t) indices;
} KzMerged;

/* Its joints are those of all the skins, and then one for each part that has none. */
int kz_merged_joint_count(const KzModelData *model);
void kz_merged_find_joints(KzPose *pose, KzAffine *joints);

/* The triangles of one material; or with -1, all of them. */
KzMerged kz_merge(const KzModelData *model, int material);

/* Where a vertex is, under those joints. */
vec3s kz_merged_point(const KzMerged *merged, uint32_t vertex, const KzAffine *joints);

/* Moves every vertex there for good, and drops its joints. */
void kz_merged_freeze(KzMerged *merged, const KzAffine *joints);

/* Borrows its arrays. */
KzMeshData kz_merged_mesh(const KzMerged *merged);

void kz_merged_free(KzMerged *merged);
