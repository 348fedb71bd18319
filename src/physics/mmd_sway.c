/* Bones move the bodies that follow them, the world steps, and the other bodies move their bones.
 */
#include "physics/mmd_sway.h"

#include "core/memory.h"
#include "formats/mmd_rig.h"
#include "physics/bullet_mmd.h"

#include <stdlib.h>

static const float stray_distance = 20; /* Metres from its home at which a body is lost. */
static const float farthest = 1e6f;     /* Metres. */

typedef struct Bone {
    int leader;        /* The body that moves it, or -1. */
    bool is_loose;     /* It has a leader, or a forebear has. */
    KzTransform local; /* Where its leader last left it. */
} Bone;

typedef struct Sway {
    const KzModelData *model;
    KzBulletMmd *world;
    Bone *bones;
    KzTransform *homes; /* Where the animation alone would have each body. */
} Sway;

static void *create(const KzModelData *model, bool *swayed)
{
    const KzMmdRig *rig = model->mmd;
    if (!rig) return NULL;
    Bone *bones = kz_alloc(model->node_count, sizeof *bones);
    bool has_leader = false;
    for (int i = 0; i < model->node_count; i++) bones[i].leader = -1;
    for (int i = 0; i < rig->body_count; i++) {
        const KzMmdBody *body = &rig->bodies[i];
        if (body->mode == KZ_MMD_BODY_FOLLOWS || body->bone < 0) continue;
        bones[body->bone].leader = i;
        has_leader = swayed[body->bone] = true;
    }
    if (!has_leader) {
        free(bones);
        return NULL;
    }
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        bones[node].is_loose = bones[node].leader >= 0 || (parent >= 0 && bones[parent].is_loose);
    }
    Sway *sway = KZ_NEW(Sway);
    *sway = (Sway){model, kz_bullet_mmd_create(rig), bones,
                   kz_alloc(rig->body_count, sizeof(KzTransform))};
    return sway;
}

static void destroy(void *state)
{
    Sway *sway = state;
    kz_bullet_mmd_destroy(sway->world);
    free(sway->bones);
    free(sway->homes);
    free(sway);
}

/* A body with no bone moves with the first, as in MMD. */
static int carrier(const KzMmdBody *body)
{
    return body->bone < 0 ? 0 : body->bone;
}

static vec3s offset_from_bone(const KzMmdRig *rig, const KzMmdBody *body)
{
    return glms_vec3_sub(body->position, rig->bones[carrier(body)].origin);
}

/* Where its bone would have a body. */
static KzTransform posed_body(const Sway *sway, const KzSwayTick *tick, int index)
{
    const KzMmdBody *body = &sway->model->mmd->bodies[index];
    const KzAffine *bone = &tick->matrices[carrier(body)];
    KzTransform place = {kz_affine_point(bone, offset_from_bone(sway->model->mmd, body)),
                         glms_quat_mul(kz_affine_to_transform(bone).rotation, body->rotation)};
    bool is_sane = glms_vec3_norm(place.position) + glms_quat_norm(place.rotation) < farthest;
    return is_sane ? place : (KzTransform){.rotation = body->rotation};
}

static void reset(void *state, const KzSwayTick *tick)
{
    Sway *sway = state;
    for (int i = 0; i < sway->model->node_count; i++) sway->bones[i].local = tick->locals[i];
    for (int i = 0; i < sway->model->mmd->body_count; i++)
        kz_bullet_mmd_place(sway->world, i, posed_body(sway, tick, i));
}

static void carry(void *state, KzTransform move)
{
    const Sway *sway = state;
    kz_bullet_mmd_carry(sway->world, move);
}

/* The matrix above a node. A root's is worked back from its own. */
static KzAffine parent_matrix(const Sway *sway, const KzSwayTick *tick, int node)
{
    int parent = sway->model->nodes[node].parent;
    if (parent >= 0) return tick->matrices[parent];
    KzTransform undo = {.rotation = glms_quat_conjugate(tick->locals[node].rotation), {{1, 1, 1}}};
    undo.position = glms_quat_rotatev(undo.rotation, glms_vec3_negate(tick->locals[node].position));
    KzAffine inverse = kz_affine_from_transform(&undo);
    return kz_affine_multiply(&tick->matrices[node], &inverse);
}

static void follow_leader(Sway *sway, const KzSwayTick *tick, int node, const KzAffine *parent)
{
    Bone *bone = &sway->bones[node];
    const KzMmdBody *body = &sway->model->mmd->bodies[bone->leader];
    KzTransform place = kz_bullet_mmd_body(sway->world, bone->leader);
    versors rotation = glms_quat_mul(place.rotation, glms_quat_conjugate(body->rotation));
    vec3s arm = glms_quat_rotatev(rotation, offset_from_bone(sway->model->mmd, body));
    versors above = kz_affine_to_transform(parent).rotation;
    bone->local.rotation = glms_quat_normalize(glms_quat_mul(glms_quat_conjugate(above), rotation));
    if (body->mode == KZ_MMD_BODY_TURNS ||
        !kz_affine_undo(parent, glms_vec3_sub(place.position, arm), &bone->local.position))
        bone->local.position = tick->locals[node].position;
}

/* Lays the led bones over the tick's pose: as the bodies now have them, or as they last did. */
static void pose_loose_bones(Sway *sway, KzSwayTick *tick, bool is_fresh)
{
    for (int i = 0; i < sway->model->node_count; i++) {
        int node = sway->model->order[i];
        const Bone *bone = &sway->bones[node];
        if (!bone->is_loose) continue;
        KzAffine parent = parent_matrix(sway, tick, node);
        KzTransform local = tick->locals[node];
        if (bone->leader >= 0) {
            if (is_fresh) follow_leader(sway, tick, node, &parent);
            local.position = bone->local.position;
            local.rotation = bone->local.rotation;
        }
        if (is_fresh) tick->locals[node] = local;
        KzAffine matrix = kz_affine_from_transform(&local);
        if (is_fresh || sway->model->nodes[node].parent >= 0)
            tick->matrices[node] = kz_affine_multiply(&parent, &matrix);
    }
}

static void apply_impulses(const Sway *sway, const KzSwayTick *tick)
{
    const KzMmdRig *rig = sway->model->mmd;
    for (int i = 0; tick->expressions && i < rig->impulse_count; i++) {
        const KzMmdImpulse *impulse = &rig->impulses[i];
        float weight = tick->expressions[impulse->expression];
        if (weight == 0 || rig->bodies[impulse->body].mode == KZ_MMD_BODY_FOLLOWS) continue;
        KzTransform place = kz_bullet_mmd_body(sway->world, impulse->body);
        if (glms_vec3_eq(impulse->velocity, 0) && glms_vec3_eq(impulse->spin, 0))
            kz_bullet_mmd_place(sway->world, impulse->body, place);
        versors axes = impulse->is_local ? place.rotation : glms_quat_identity();
        kz_bullet_mmd_push(sway->world, impulse->body,
                           glms_quat_rotatev(axes, glms_vec3_scale(impulse->velocity, weight)),
                           glms_quat_rotatev(axes, glms_vec3_scale(impulse->spin, weight)));
    }
}

/* One that has no joint falls for ever, and a joint that cannot be met may fling its body away. */
static void recall_strays(const Sway *sway)
{
    for (int i = 0; i < sway->model->mmd->body_count; i++) {
        KzTransform place = kz_bullet_mmd_body(sway->world, i);
        if (!(glms_vec3_distance(place.position, sway->homes[i].position) < stray_distance) ||
            !isfinite(glms_quat_norm(place.rotation)))
            kz_bullet_mmd_place(sway->world, i, sway->homes[i]);
    }
}

static void step(void *state, KzSwayTick *tick)
{
    Sway *sway = state;
    const KzMmdRig *rig = sway->model->mmd;
    for (int i = 0; i < rig->body_count; i++) sway->homes[i] = posed_body(sway, tick, i);
    pose_loose_bones(sway, tick, false);
    for (int i = 0; i < rig->body_count; i++)
        if (rig->bodies[i].mode == KZ_MMD_BODY_FOLLOWS)
            kz_bullet_mmd_aim(sway->world, i, posed_body(sway, tick, i));
    apply_impulses(sway, tick);
    kz_bullet_mmd_step(sway->world, tick->wind);
    recall_strays(sway);
    pose_loose_bones(sway, tick, true);
}

static bool describe(const void *state, int index, KzSwayShape *shape)
{
    static const KzSwayShapeKind kinds[] = {KZ_SWAY_SPHERE, KZ_SWAY_BOX, KZ_SWAY_CAPSULE};
    const Sway *sway = state;
    const KzMmdRig *rig = sway->model->mmd;
    if (index >= rig->body_count) return false;
    const KzMmdBody *body = &rig->bodies[index];
    *shape = (KzSwayShape){kinds[body->shape],
                           carrier(body),
                           {offset_from_bone(rig, body), body->rotation, glms_vec3_one()},
                           body->size,
                           body->mode != KZ_MMD_BODY_FOLLOWS};
    if (body->shape == KZ_MMD_CAPSULE) shape->size.y /= 2;
    return true;
}

const KzSwaySolver kz_mmd_sway_solver = {create, destroy, reset, carry, step, describe};
