/* A character's pose in the world's terms: its face, its limbs, and what hangs from its bones. */
#include "character/character.h"

#include "core/misuse.h"

#include "anim/figure.h"
#include "anim/pose.h"

#include <kaze/face.h>

KzPose *kz_character_pose(KzWorld *world, KzCharacterId character)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return NULL;
    found->is_watched = true;
    return found->pose;
}

/* The face and the wind */

bool kz_character_express(KzWorld *world, KzCharacterId character, const char *name, float weight)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    int expression = found ? kz_model_data_find_expression(found->model->data, name) : -1;
    if (expression < 0 || !isfinite(weight)) return false;
    found->expressions[expression] = weight;
    kz_pose_set_expression(found->pose, expression, weight);
    return true;
}

void kz_character_look_at(KzWorld *world, KzCharacterId character, const vec3s *target)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return;
    if (found->is_looking && !target) kz_pose_set_gaze(found->pose, 0, 0);
    found->is_looking = target != NULL;
    if (target) found->look_target = *target;
}

void kz_character_pose_face(KzCharacter *character)
{
    for (int i = 0; i < character->model->data->expression_count; i++)
        if (character->expressions[i] != 0)
            kz_pose_set_expression(character->pose, i, character->expressions[i]);
    vec3s target;
    if (character->is_looking &&
        kz_affine_undo(&character->placement, character->look_target, &target))
        kz_pose_look_at(character->pose, target);
}

void kz_character_set_wind(KzWorld *world, KzCharacterId character, vec3s wind)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (found) kz_sway_set_wind(found->sway, wind);
}

/* Nodes and limbs */

static KzTransform node_in_world(KzCharacter *character, int node)
{
    KzAffine placed =
        kz_affine_multiply(&character->placement, &kz_pose_matrices(character->pose)[node]);
    return kz_transform_keep_vanished(kz_affine_to_transform(&placed));
}

KzTransform kz_character_node(KzWorld *world, KzCharacterId character, int node)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found || node < 0 || node >= found->model->data->node_count) return (KzTransform){0};
    return node_in_world(found, node);
}

static KzTransform bone_in_world(KzCharacter *character, KzBone bone)
{
    int node = kz_model_data_bone(character->model->data, bone);
    if (node < 0) return (KzTransform){0};
    versors turn = kz_transform_resolve(kz_pose_bone(character->pose, bone)).rotation;
    return (KzTransform){node_in_world(character, node).position,
                         glms_quat_mul(character->transform.rotation, turn), glms_vec3_one()};
}

KzTransform kz_character_bone(KzWorld *world, KzCharacterId character, KzBone bone)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    return found ? bone_in_world(found, bone) : (KzTransform){0};
}

void kz_character_aim(KzWorld *world, KzCharacterId character, int node, int tip, vec3s target,
                      float share)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (found && kz_affine_undo(&found->placement, target, &target))
        kz_pose_aim(found->pose, node, tip, target, share);
}

void kz_character_reach(KzWorld *world, KzCharacterId character, KzBone end, vec3s target,
                        float share)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (found && kz_affine_undo(&found->placement, target, &target))
        kz_pose_reach(found->pose, end, target, share);
}

static KzFooting find_footing(KzCharacter *character, const KzPhysics *physics, int side)
{
    const float range = 0.5f;      /* Leg lengths above and below its origin. */
    const float steepest = 0.6f;   /* The least upward part of the ground's normal. */
    const float half_life = 0.03f; /* Seconds: a foot does not leap at the edge of a step. */
    float scale = kz_character_scale(character), level = character->transform.position.y;
    float reach = range * character->model->data->figure->leg_length * scale;
    vec3s foot = bone_in_world(character, kz_leg_bone(side) + KZ_LIMB_END).position;
    KzHit hit;
    if (character->mover.is_airborne ||
        !kz_physics_ray(physics, kz_vec3(foot.x, level + reach, foot.z),
                        kz_vec3(foot.x, level - reach, foot.z), (KzFilter){.no_controllers = true},
                        &hit) ||
        hit.normal.y < steepest)
        hit = (KzHit){.point.y = level};
    float *height = &character->footings[side];
    *height = glm_lerp(*height, hit.point.y - level, kz_smoothing(half_life, character->dt));
    return (KzFooting){
        *height / scale,
        glms_quat_rotatev(glms_quat_conjugate(character->transform.rotation), hit.normal)};
}

void kz_character_plant_feet(KzWorld *world, KzCharacterId character, const KzPhysics *physics)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found || !physics || !found->model->data->figure) return;
    KzFooting left = find_footing(found, physics, KZ_SIDE_LEFT);
    kz_pose_plant_feet(found->pose, left, find_footing(found, physics, KZ_SIDE_RIGHT));
}

/* Attachments */

static bool thing_exists(const KzWorld *world, const KzAttachDesc *desc)
{
    return kz_object_exists(world, desc->object) || kz_character_exists(world, desc->character);
}

static bool same_thing(const KzAttachDesc *a, const KzAttachDesc *b)
{
    return KZ_SAME_ID(a->object, b->object) && KZ_SAME_ID(a->character, b->character);
}

void kz_character_detach(KzWorld *world, KzCharacterId character, const KzAttachDesc *desc)
{
    desc = KZ_OR_EMPTY(KzAttachDesc, desc);
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->attachments.count; i++) {
        KzAttachment attachment = found->attachments.items[i];
        if (!same_thing(&attachment.desc, desc) && thing_exists(world, &attachment.desc))
            found->attachments.items[kept++] = attachment;
    }
    found->attachments.count = kept;
}

bool kz_character_attach(KzWorld *world, KzCharacterId character, const KzAttachDesc *desc)
{
    desc = KZ_OR_EMPTY(KzAttachDesc, desc);
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found ||
        !KZ_CHECK(thing_exists(world, desc) && kz_character_find(world, desc->character) != found,
                  "`desc`", "needs a live object, or another character"))
        return false;
    const KzModelData *data = found->model->data;
    int node = desc->node ? kz_model_data_find_node(data, desc->node)
                          : kz_model_data_bone(data, desc->bone);
    if (!KZ_CHECK(node >= 0, "KzAttachDesc.node or .bone", "is not in the model")) return false;
    kz_character_detach(world, character, desc);
    KzAttachment attachment = {*desc, desc->node ? node : -1};
    attachment.desc.node = NULL;
    attachment.desc.offset = kz_transform_resolve(desc->offset);
    *KZ_PUSH(found->attachments) = attachment;
    return true;
}

void kz_character_relay_sway(KzCharacter *character)
{
    if (character->swayed_revision &&
        character->swayed_revision != kz_pose_revision(character->pose)) {
        kz_sway_update(character->sway, character->pose, &character->placement, 0);
        character->swayed_revision = kz_pose_revision(character->pose);
    }
}

void kz_character_carry(KzCharacter *character, KzWorld *world)
{
    for (uint32_t i = 0; i < character->attachments.count; i++) {
        const KzAttachment *attachment = &character->attachments.items[i];
        if (!thing_exists(world, &attachment->desc)) continue;
        KzTransform offset = attachment->desc.offset;
        KzTransform holder = attachment->node >= 0
                                 ? node_in_world(character, attachment->node)
                                 : bone_in_world(character, attachment->desc.bone);
        KzTransform held = {
            glms_vec3_add(holder.position, glms_quat_rotatev(holder.rotation, offset.position)),
            glms_quat_mul(holder.rotation, offset.rotation), offset.scale};
        kz_object_set_transform(world, attachment->desc.object, held);
        kz_character_set_transform(world, attachment->desc.character, held);
    }
}
