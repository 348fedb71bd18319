/* Rigid bodies and their joints, which PMD and PMX lay out almost alike. */
#include "formats/mmd/reader.h"

enum { PMD_NAME_SIZE = 20, LEAST_BODY_SIZE = 70, LEAST_JOINT_SIZE = 107, GROUPS = 16 };
enum { SPRING, SIX_AXES, BALL, CONE, SLIDER, HINGE };

static void skip_name(KzMmdFile *file)
{
    if (file->is_pmx)
        kz_pmx_name(file);
    else
        kz_reader_take(&file->in, PMD_NAME_SIZE);
}

static void read_body(KzMmdFile *file, KzMmdBody *body)
{
    const KzMmdRig *rig = file->rig;
    skip_name(file);
    int bone = file->is_pmx ? kz_pmx_index(file, KZ_PMX_BONE) : kz_pmd_index(file);
    body->bone = kz_mmd_refer(file, bone, rig->bone_count, "bone");
    body->group = (uint16_t)(1u << kz_reader_u8(&file->in) % GROUPS);
    body->mask = kz_reader_u16(&file->in);
    int shape = kz_reader_u8(&file->in);
    body->size = glms_vec3_abs(kz_mmd_point(file));
    body->position = kz_mmd_point(file);
    body->rotation = kz_mmd_rotation(kz_mmd_angles(file));
    body->mass = fmaxf(kz_mmd_number(file), 0);
    body->damping = glm_clamp_zo(kz_mmd_number(file));
    body->spin_damping = glm_clamp_zo(kz_mmd_number(file));
    body->restitution = glm_clamp_zo(kz_mmd_number(file));
    body->friction = fmaxf(kz_mmd_number(file), 0);
    int mode = kz_reader_u8(&file->in);
    if (shape > KZ_MMD_CAPSULE || mode > KZ_MMD_BODY_TURNS)
        kz_mmd_fail(file, KZ_ERROR_FORMAT, "its shape is %d and its mode %d, but each is 0, 1 or 2",
                    shape, mode);
    body->shape = (KzMmdShape)shape;
    body->mode = body->mass > 0 ? (KzMmdBodyMode)mode : KZ_MMD_BODY_FOLLOWS;

    /* A PMD measures from the body's bone, or failing that from the first. */
    if (!file->is_pmx && rig->bone_count)
        body->position =
            glms_vec3_add(body->position, rig->bones[body->bone < 0 ? 0 : body->bone].origin);
}

void kz_mmd_read_bodies(KzMmdFile *file)
{
    KzMmdRig *rig = file->rig;
    int count = kz_mmd_section(file, "body", 4, LEAST_BODY_SIZE, KZ_MMD_MAX_BODIES);
    rig->bodies = kz_mmd_alloc(file, count, sizeof *rig->bodies);
    for (int i = 0; kz_mmd_has(file, i, count); i++)
        read_body(file, &rig->bodies[rig->body_count++]);

    int listed = rig->impulse_count;
    rig->impulse_count = 0;
    for (int i = 0; i < listed; i++)
        if (rig->impulses[i].body >= 0 && rig->impulses[i].body < rig->body_count)
            rig->impulses[rig->impulse_count++] = rig->impulses[i];
}

/* Where mirroring has reversed an axis, the low limit has become the high one. */
static void swap_limits(KzMmdFreedom *freedom, int axis)
{
    float low = freedom->low.raw[axis];
    freedom->low.raw[axis] = freedom->high.raw[axis];
    freedom->high.raw[axis] = low;
}

static KzMmdFreedom along_one_axis(KzMmdFreedom freedom)
{
    return (KzMmdFreedom){.low = {{freedom.low.x}}, .high = {{freedom.high.x}}};
}

/* PMX 2.1's other joints keep their limits in the same fields. Each is a case of the first. */
static void restate_joint(KzMmdJoint *joint, int kind)
{
    KzMmdFreedom turn = joint->turn;
    vec3s spans = glms_vec3_abs(kz_vec3(turn.high.x, turn.high.y, turn.low.z));
    joint->slide.stiffness = joint->turn.stiffness = glms_vec3_zero();
    if (kind == SIX_AXES) return;
    joint->slide = kind == SLIDER ? along_one_axis(joint->slide) : (KzMmdFreedom){0};
    switch (kind) {
    case BALL: joint->turn = (KzMmdFreedom){.low = glms_vec3_one()}; break;
    case CONE: joint->turn = (KzMmdFreedom){glms_vec3_negate(spans), spans}; break;
    case SLIDER: joint->turn = along_one_axis(turn); break;
    default: joint->turn = (KzMmdFreedom){{{0, 0, -turn.high.x}}, {{0, 0, -turn.low.x}}};
    }
}

static KzMmdJoint read_joint(KzMmdFile *file)
{
    KzMmdJoint joint;
    skip_name(file);
    int kind = file->is_pmx ? kz_reader_u8(&file->in) : SPRING;
    if (kind > HINGE) kz_mmd_fail(file, KZ_ERROR_FORMAT, "there is no joint of kind %d", kind);
    for (int i = 0; i < 2; i++)
        joint.bodies[i] =
            kz_mmd_refer(file, kz_pmx_index(file, KZ_PMX_BODY), file->rig->body_count, "body");
    joint.position = kz_mmd_point(file);
    joint.rotation = kz_mmd_rotation(kz_mmd_angles(file));
    joint.slide.low = kz_mmd_point(file);
    joint.slide.high = kz_mmd_point(file);
    joint.turn.low = kz_mmd_angles(file);
    joint.turn.high = kz_mmd_angles(file);
    joint.slide.stiffness = kz_mmd_triple(file);
    joint.turn.stiffness = kz_mmd_triple(file);
    swap_limits(&joint.slide, 2);
    swap_limits(&joint.turn, 0);
    swap_limits(&joint.turn, 1);
    if (kind != SPRING) restate_joint(&joint, kind);
    return joint;
}

void kz_mmd_read_joints(KzMmdFile *file)
{
    KzMmdRig *rig = file->rig;
    int count = kz_mmd_section(file, "joint", 4, LEAST_JOINT_SIZE, KZ_MMD_MAX_JOINTS);
    rig->joints = kz_mmd_alloc(file, count, sizeof *rig->joints);
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        KzMmdJoint joint = read_joint(file);
        if (joint.bodies[0] >= 0 && joint.bodies[1] >= 0 && joint.bodies[0] != joint.bodies[1])
            rig->joints[rig->joint_count++] = joint;
    }
}
