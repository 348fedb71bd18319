#include "anim/rig.h"
#include "anim/skeleton.h"
#include "formats/lineage.h"
#include "formats/vrm.h"

/* Each of these gives the turn from the node's rest rotation, about its own axes. */

static versors follow_rotation(const KzModelData *model, const KzTransform *locals, int source)
{
    return glms_quat_mul(glms_quat_conjugate(model->rest[source].rotation),
                         locals[source].rotation);
}

static versors follow_roll(const KzModelData *model, const KzTransform *locals,
                           const KzConstraintData *constraint)
{
    versors rest = model->rest[constraint->node].rotation;
    versors in_parent =
        glms_quat_mul(locals[constraint->source].rotation,
                      glms_quat_conjugate(model->rest[constraint->source].rotation));
    versors turn = glms_quat_mul(glms_quat_conjugate(rest), glms_quat_mul(in_parent, rest));
    /* What is left of it without the swing of the axis. */
    vec3s twist = glms_vec3_scale(constraint->axis,
                                  glms_vec3_dot(kz_vec3(turn.x, turn.y, turn.z), constraint->axis));
    return glms_quat_normalize(glms_quat_init(twist.x, twist.y, twist.z, turn.w));
}

static versors follow_aim(const KzModelData *model, const KzTransform *locals,
                          const KzConstraintData *constraint)
{
    int node = constraint->node;
    KzAffine own = kz_lineage_matrix(model, locals, node, -1);
    KzAffine source = kz_lineage_matrix(model, locals, constraint->source, -1);
    versors unturned = glms_quat_mul(kz_lineage_rotation(model, locals, model->nodes[node].parent),
                                     model->rest[node].rotation);
    vec3s toward = glms_vec3_sub(kz_affine_column(&source, 3), kz_affine_column(&own, 3));
    return kz_turn_between(constraint->axis,
                           glms_quat_rotatev(glms_quat_conjugate(unturned), toward));
}

void kz_constraints_apply(const KzModelData *model, KzChannels *channels)
{
    KzTransform *locals = channels->locals;
    for (int i = 0; model->vrm && i < model->vrm->constraint_count; i++) {
        const KzConstraintData *constraint = &model->vrm->constraints[i];
        versors turn = constraint->kind == KZ_CONSTRAINT_ROLL
                           ? follow_roll(model, locals, constraint)
                       : constraint->kind == KZ_CONSTRAINT_AIM
                           ? follow_aim(model, locals, constraint)
                           : follow_rotation(model, locals, constraint->source);
        locals[constraint->node].rotation =
            glms_quat_mul(model->rest[constraint->node].rotation,
                          kz_quat_slerp(glms_quat_identity(), turn, constraint->weight));
    }
}
