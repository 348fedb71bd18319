#include "character/merge.h"

#include <string.h>

int kz_merged_joint_count(const KzModelData *model)
{
    int count = model->skin_joint_count;
    for (int i = 0; i < model->part_count; i++) count += model->parts[i].skin < 0;
    return count;
}

void kz_merged_find_joints(KzPose *pose, KzAffine *joints)
{
    const KzModelData *model = kz_pose_model(pose);
    for (int i = 0, rigid = model->skin_joint_count; i < model->part_count; i++) {
        int skin = model->parts[i].skin;
        if (skin < 0)
            joints[rigid++] = kz_pose_matrices(pose)[model->parts[i].node];
        else
            memcpy(joints + model->skins[skin].first_joint, kz_pose_skin(pose, skin),
                   model->skins[skin].joint_count * sizeof *joints);
    }
}

static void add_vertex(KzMerged *merged, const KzMeshData *mesh, size_t vertex, int first_joint,
                       bool is_skinned)
{
    *KZ_PUSH(merged->positions) = mesh->positions[vertex];
    *KZ_PUSH(merged->normals) = mesh->normals ? mesh->normals[vertex] : GLMS_YUP;
    *KZ_PUSH(merged->uvs) = mesh->uvs ? mesh->uvs[vertex] : glms_vec2_zero();
    *KZ_PUSH(merged->uvs2) = mesh->uvs2 ? mesh->uvs2[vertex] : glms_vec2_zero();
    for (size_t i = 0; i < 4; i++) {
        *KZ_PUSH(merged->colors) = mesh->colors ? mesh->colors[4 * vertex + i] : UINT8_MAX;
        *KZ_PUSH(merged->joints) =
            (uint16_t)(first_joint + (is_skinned ? mesh->joints[4 * vertex + i] : 0));
        *KZ_PUSH(merged->weights) = is_skinned ? mesh->weights[4 * vertex + i] : i == 0;
    }
}

/* One with no normals is shaded flat, so each of its triangles gets vertices of its own. */
static void add_part(KzMerged *merged, const KzMeshData *mesh, int first_joint, bool is_skinned)
{
    uint32_t first = merged->positions.count;
    for (uint32_t i = 0; mesh->normals && i < mesh->vertex_count; i++)
        add_vertex(merged, mesh, i, first_joint, is_skinned);
    for (uint32_t i = 0; i < mesh->index_count / 3 * 3; i++) {
        *KZ_PUSH(merged->indices) = first + (mesh->normals ? mesh->indices[i] : i);
        if (mesh->normals) continue;
        const uint32_t *corners = mesh->indices + (i - i % 3);
        vec3s corner = mesh->positions[corners[0]];
        add_vertex(merged, mesh, mesh->indices[i], first_joint, is_skinned);
        merged->normals.items[first + i] =
            glms_vec3_crossn(glms_vec3_sub(mesh->positions[corners[1]], corner),
                             glms_vec3_sub(mesh->positions[corners[2]], corner));
    }
}

KzMerged kz_merge(const KzModelData *model, int material)
{
    KzMerged merged = {0};
    for (int i = 0, rigid = model->skin_joint_count; i < model->part_count; i++) {
        const KzPartData *part = &model->parts[i];
        const KzMeshData *mesh = &model->shapes[part->shape].mesh;
        int first_joint = part->skin < 0 ? rigid++ : model->skins[part->skin].first_joint;
        if ((material < 0 || part->material == material) &&
            mesh->primitive == KZ_PRIMITIVE_TRIANGLES)
            add_part(&merged, mesh, first_joint, part->skin >= 0 && mesh->joints && mesh->weights);
    }
    return merged;
}

static KzAffine blend_of(const KzMerged *merged, size_t vertex, const KzAffine *joints)
{
    KzAffine blend = {0};
    for (size_t i = 4 * vertex; i < 4 * vertex + 4; i++)
        for (int k = 0; merged->weights.items[i] > 0 && k < 12; k++)
            blend.rows[k / 4][k % 4] +=
                merged->weights.items[i] * joints[merged->joints.items[i]].rows[k / 4][k % 4];
    return blend;
}

vec3s kz_merged_point(const KzMerged *merged, uint32_t vertex, const KzAffine *joints)
{
    KzAffine blend = blend_of(merged, vertex, joints);
    return kz_affine_point(&blend, merged->positions.items[vertex]);
}

void kz_merged_freeze(KzMerged *merged, const KzAffine *joints)
{
    for (uint32_t i = 0; i < merged->positions.count; i++) {
        KzAffine blend = blend_of(merged, i, joints);
        merged->positions.items[i] = kz_affine_point(&blend, merged->positions.items[i]);
        merged->normals.items[i] =
            glms_vec3_normalize(kz_affine_direction(&blend, merged->normals.items[i]));
    }
    /* A mirror turns its triangles inside out. */
    for (uint32_t *corners = merged->indices.items;
         corners && corners < merged->indices.items + merged->indices.count; corners += 3) {
        KzAffine blend = blend_of(merged, corners[0], joints);
        if (glms_vec3_dot(glms_vec3_cross(kz_affine_column(&blend, 0), kz_affine_column(&blend, 1)),
                          kz_affine_column(&blend, 2)) >= 0)
            continue;
        uint32_t second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
    KZ_FREE(merged->joints);
    KZ_FREE(merged->weights);
}

KzMeshData kz_merged_mesh(const KzMerged *merged)
{
    return (KzMeshData){.vertex_count = merged->positions.count,
                        .index_count = merged->indices.count,
                        .indices = merged->indices.items,
                        .positions = merged->positions.items,
                        .normals = merged->normals.items,
                        .uvs = merged->uvs.items,
                        .uvs2 = merged->uvs2.items,
                        .colors = merged->colors.items,
                        .joints = merged->joints.items,
                        .weights = merged->weights.items};
}

void kz_merged_free(KzMerged *merged)
{
    KZ_FREE(merged->positions);
    KZ_FREE(merged->normals);
    KZ_FREE(merged->uvs);
    KZ_FREE(merged->uvs2);
    KZ_FREE(merged->colors);
    KZ_FREE(merged->joints);
    KZ_FREE(merged->weights);
    KZ_FREE(merged->indices);
}
