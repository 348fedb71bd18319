#include "formats/lineage.h"

KzAffine kz_lineage_matrix(const KzModelData *model, const KzTransform *locals, int node,
                           int ancestor)
{
    KzAffine matrix = KZ_AFFINE_IDENTITY;
    for (int depth = 0; node >= 0 && node != ancestor && depth < KZ_MODEL_MAX_DEPTH; depth++) {
        KzAffine local = kz_affine_from_transform(&locals[node]);
        matrix = kz_affine_multiply(&local, &matrix);
        node = model->nodes[node].parent;
    }
    return matrix;
}

versors kz_lineage_rotation(const KzModelData *model, const KzTransform *locals, int node)
{
    versors rotation = glms_quat_identity();
    for (int depth = 0; node >= 0 && depth < KZ_MODEL_MAX_DEPTH; depth++) {
        rotation = glms_quat_mul(locals[node].rotation, rotation);
        node = model->nodes[node].parent;
    }
    return rotation;
}

bool kz_lineage_is_below(const KzModelData *model, int node, int ancestor)
{
    for (int depth = 0; node >= 0 && depth < KZ_MODEL_MAX_DEPTH; depth++) {
        node = model->nodes[node].parent;
        if (node == ancestor) return true;
    }
    return false;
}
