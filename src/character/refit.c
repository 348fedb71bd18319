/* A reloaded model may number everything differently, so a character's state moves over by name. */
#include "character/cast.h"

#include "anim/pose.h"
#include "core/memory.h"

#include <kaze/face.h>

static int same_clip(const KzModelData *from, const KzModelData *to, int clip)
{
    const char *name = kz_model_data_clip(from, clip).name;
    return clip >= KZ_MOTION_IDLE || !name[0] ? clip : kz_model_data_find_clip(to, name);
}

static void carry_clips(KzAnimator *animator, const KzModelData *from, const KzModelData *to)
{
    for (int i = 0; i < animator->track_count; i++) {
        KzAnimatorTrack *track = &animator->tracks[i];
        bool had_own_length = track->duration == kz_model_data_clip(from, track->clip).duration;
        track->clip = same_clip(from, to, track->clip);
        track->run = same_clip(from, to, track->run);
        float duration = kz_model_data_clip(to, track->clip).duration;
        if (!had_own_length || !(duration > 0)) continue;
        track->duration = duration;
        track->time = fminf(track->time, duration);
    }
}

static void carry_looks(KzWorld *world, KzCharacterId id, const KzCharacter *old)
{
    const KzModelData *from = old->model->data;
    for (int i = 0; i < from->material_count; i++)
        if (old->swapped[i].generation)
            kz_character_set_material(
                world, id, kz_character_find_material(world, id, from->materials[i].name),
                old->swapped[i]);
    for (int i = 0; i < from->expression_count; i++)
        if (old->expressions[i] != 0)
            kz_character_express(world, id, kz_model_data_expression(from, i).name,
                                 old->expressions[i]);
}

static void carry_hidden_parts(KzCharacter *character, KzWorld *world, const KzCharacter *old)
{
    const KzModelData *from = old->model->data, *to = character->model->data;
    for (int i = 0; i < from->part_count; i++) {
        if (!old->hidden_parts[i]) continue;
        int node = kz_model_data_find_node(to, from->nodes[from->parts[i].node].name);
        int material =
            kz_model_data_find_material(to, from->materials[from->parts[i].material].name);
        for (int k = 0; k < to->part_count; k++) {
            if (to->parts[k].node != node || to->parts[k].material != material) continue;
            character->hidden_parts[k] = true;
            kz_object_set_hidden(world, character->objects[k], true);
        }
    }
}

/* What hung from a node that has gone now follows the hips. */
static void carry_attachments(KzCharacter *character, const KzModelData *from)
{
    for (uint32_t i = 0; i < character->attachments.count; i++) {
        int *node = &character->attachments.items[i].node;
        if (*node >= 0)
            *node = kz_model_data_find_node(character->model->data, from->nodes[*node].name);
    }
}

static bool refit(KzWorld *world, KzCharacterId id, KzError *err)
{
    KzCharacter *character = kz_character_find(world, id), old = *character;
    character->model = kz_model_find(kz_world_assets(world), character->model_id);
    bool ok = kz_character_dress(character, world, err);
    /* The game may hold its pose, so that stays where it is. */
    kz_pose_swap(character->pose, old.pose);
    KZ_SWAP(KzPose *, character->pose, old.pose);
    character->shown_revision = character->swayed_revision = 0;
    character->mover.is_ready = false;
    character->overlay_count = 0;
    carry_clips(&character->animator, old.model->data, character->model->data);
    carry_looks(world, id, &old);
    carry_hidden_parts(character, world, &old);
    carry_attachments(character, old.model->data);
    kz_character_undress(&old, world);
    return ok;
}

bool kz_cast_follow_models(KzAssets *assets, void *cast, const char *path, KzError *err)
{
    (void)assets, (void)path;
    const KzPool *pool = &((KzCast *)cast)->pool;
    bool ok = true;
    for (uint32_t i = 0; i < kz_pool_slots(pool); i++) {
        KzCharacter **slot = kz_pool_at(pool, i);
        if (slot && (*slot)->model->newer.generation)
            ok &=
                refit(((KzCast *)cast)->world, KZ_ID(KzCharacterId, kz_pool_handle(pool, i)), err);
    }
    return ok;
}
