/* An MMD model's bones deform one after another, each seeing what those before it have done. */
#include "anim/clip.h"
#include "anim/mmd_ik.h"
#include "anim/rig.h"
#include "core/memory.h"

#include <stdlib.h>

/* A bone as it was before a step changed it. */
typedef struct Saved {
    int bone;
    KzTransform local;
} Saved;

struct KzMmdSolver {
    const KzModelData *model;
    KzMmdLevel *levels;
    versors *unsolved; /* Of one chain's links. */
    Saved *late;       /* The bones that change after physics. */
    int late_count;
};

static void list_late_bones(KzMmdSolver *solver)
{
    const KzMmdRig *rig = solver->model->mmd;
    if (rig->first_late_step == rig->step_count) return;
    bool *is_late = kz_alloc(rig->bone_count, sizeof *is_late);
    for (int i = rig->first_late_step; i < rig->step_count; i++) {
        KzMmdStep step = rig->steps[i];
        if (step.chain < 0) is_late[step.bone] = true;
        for (int link = 0; step.chain >= 0 && link < rig->chains[step.chain].link_count; link++)
            is_late[rig->chains[step.chain].links[link].bone] = true;
    }
    solver->late = kz_alloc(rig->bone_count, sizeof *solver->late);
    for (int bone = 0; bone < rig->bone_count; bone++)
        if (is_late[bone])
            solver->late[solver->late_count++] = (Saved){bone, solver->model->rest[bone]};
    free(is_late);
}

KzMmdSolver *kz_mmd_solver_create(const KzModelData *model)
{
    const KzMmdRig *rig = model->mmd;
    if (!rig) return NULL;
    int height = 0, links = 0;
    for (int i = 0; i < rig->chain_count; i++) {
        if (rig->chains[i].height > height) height = rig->chains[i].height;
        if (rig->chains[i].link_count > links) links = rig->chains[i].link_count;
    }
    KzMmdSolver *solver = KZ_NEW(KzMmdSolver);
    solver->model = model;
    solver->levels = kz_alloc((size_t)height + 2, sizeof *solver->levels);
    solver->unsolved = kz_alloc(links, sizeof *solver->unsolved);
    list_late_bones(solver);
    return solver;
}

void kz_mmd_solver_destroy(KzMmdSolver *solver)
{
    if (!solver) return;
    free(solver->levels);
    free(solver->unsolved);
    free(solver->late);
    free(solver);
}

/* MMD keeps the angle of a key that was made for another model, and swaps its axis. */
static versors onto_axis(versors rotation, vec3s axis)
{
    vec3s own = kz_vec3(rotation.x, rotation.y, rotation.z);
    axis = glms_vec3_scale(axis, copysignf(glms_vec3_norm(own), glms_vec3_dot(own, axis)));
    return glms_quat_init(axis.x, axis.y, axis.z, rotation.w);
}

/* The same axis, and any multiple of the angle. */
static versors scale_rotation(versors rotation, float share)
{
    const float least_sine = 1e-8f;
    if (share == 1) return rotation;
    vec3s axis = kz_vec3(rotation.x, rotation.y, rotation.z);
    float sine = glms_vec3_norm(axis);
    if (sine < least_sine) return glms_quat_identity();
    float half = atan2f(sine, fabsf(rotation.w)) * (rotation.w < 0 ? -share : share);
    axis = glms_vec3_scale(axis, sinf(half) / sine);
    return glms_quat_init(axis.x, axis.y, axis.z, cosf(half));
}

static void deform_bone(const KzModelData *model, KzTransform *locals, int index)
{
    const float max_offset = 1e6f; /* Metres: a line of heirs could multiply one without end. */
    const KzMmdBone *bone = &model->mmd->bones[index];
    KzTransform *local = &locals[index];
    if (!glms_vec3_eq(bone->fixed_axis, 0))
        local->rotation = onto_axis(local->rotation, bone->fixed_axis);
    if (bone->source < 0) return;

    KzTransform source = locals[bone->source];
    vec3s rest = model->rest[bone->source].position;
    if (bone->inherits_whole) {
        source = kz_mmd_frame(model, locals, bone->source);
        rest = model->mmd->bones[bone->source].origin;
    }
    if (bone->inherits_rotation)
        local->rotation = glms_quat_normalize(
            glms_quat_mul(local->rotation, scale_rotation(source.rotation, bone->share)));
    if (bone->inherits_position) {
        vec3s offset =
            glms_vec3_clamp(glms_vec3_sub(source.position, rest), -max_offset, max_offset);
        local->position = kz_vec3_along(local->position, offset, bone->share);
    }
}

/* A weight between off and on comes of a fade between two clips. */
static void solve_chain(KzMmdSolver *solver, const KzMmdChain *chain, KzChannels *channels)
{
    float weight = channels->ik[chain->goal];
    KzTransform *locals = channels->locals;
    if (!(weight > 0)) return;
    for (int i = 0; i < chain->link_count; i++)
        solver->unsolved[i] = locals[chain->links[i].bone].rotation;
    kz_mmd_chain_solve(solver->model, chain, locals, solver->levels);
    for (int i = 0; weight < 1 && i < chain->link_count; i++) {
        versors *rotation = &locals[chain->links[i].bone].rotation;
        kz_rotation_mix(solver->unsolved[i].raw, rotation->raw, weight, rotation);
    }
}

static void run_steps(KzMmdSolver *solver, KzChannels *channels, int first, int end)
{
    const KzMmdRig *rig = solver->model->mmd;
    for (int i = first; i < end; i++) {
        KzMmdStep step = rig->steps[i];
        if (step.chain < 0)
            deform_bone(solver->model, channels->locals, step.bone);
        else
            solve_chain(solver, &rig->chains[step.chain], channels);
    }
}

void kz_mmd_solver_apply(KzMmdSolver *solver, KzChannels *channels)
{
    if (!solver) return;
    const KzMmdRig *rig = solver->model->mmd;
    run_steps(solver, channels, 0, rig->first_late_step);
    for (int i = 0; i < solver->late_count; i++)
        solver->late[i].local = channels->locals[solver->late[i].bone];
    run_steps(solver, channels, rig->first_late_step, rig->step_count);
}

void kz_mmd_solver_apply_late(KzMmdSolver *solver, KzChannels *channels)
{
    if (!solver) return;
    const KzMmdRig *rig = solver->model->mmd;
    for (int i = 0; i < solver->late_count; i++)
        channels->locals[solver->late[i].bone] = solver->late[i].local;
    run_steps(solver, channels, rig->first_late_step, rig->step_count);
}
