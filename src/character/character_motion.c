/* Which clips a character plays, and its step from one frame to the next. */
#include "character/character.h"

#include "anim/pose.h"
#include "core/memory.h"
#include "core/misuse.h"

#define FADE 0.2f            /* Seconds. */
#define QUICK_FADE 0.08f     /* Into what plays once, which is often a reaction. */
#define STILL_SPEED 0.1f     /* m/s. */
#define JUMP_SPEED 0.5f      /* m/s upward. */
#define STUMBLE_TIME 0.15f   /* Seconds in the air that are not yet a fall. */
#define TURN_HALF_LIFE 0.06f /* Seconds. */

int kz_character_add_motion(KzWorld *world, KzCharacterId character, const char *path, KzError *err)
{
    KzCharacter *found = kz_character_find(world, character);
    if (!found) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, path, "the character is stale");
        return -1;
    }
    KzAssets *assets = kz_world_assets(world);
    int first = kz_model_add_motion(found->model, kz_assets_files(assets), path, err);
    if (first >= 0) kz_model_watch(assets, found->model_id, path);
    return first;
}

bool kz_character_set_bone(KzWorld *world, KzCharacterId character, KzBone bone, const char *node)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    int number = node ? kz_character_find_node(world, character, node) : -1;
    if (!found || !KZ_CHECK(!node || number >= 0, "`node`", "is not in the model")) return false;
    found->model->revision++;
    return kz_model_data_set_bone(found->model->data, bone, number);
}

/* Playing */

KzAnimator *kz_character_animator(KzWorld *world, KzCharacterId character)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    return found ? &found->animator : NULL;
}

void kz_character_play(KzWorld *world, KzCharacterId character, const KzPlayDesc *desc)
{
    desc = KZ_OR_EMPTY(KzPlayDesc, desc);
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return;
    KzPlayDesc timed = *desc;
    if (timed.duration == 0)
        timed.duration = kz_model_data_clip(found->model->data, desc->clip).duration;
    kz_animator_play(&found->animator, &timed);
    found->mover.is_performing = true;
}

static void play_as_made(const KzCharacter *character, KzAnimator *animator, int clip)
{
    KzModelClip facts = kz_model_data_clip(character->model->data, clip);
    kz_animator_play(animator, &(KzPlayDesc){.clip = clip,
                                             .duration = facts.duration,
                                             .fade = facts.once ? QUICK_FADE : FADE,
                                             .once = facts.once});
}

bool kz_character_perform(KzWorld *world, KzCharacterId character, const char *name)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return false;
    int clip = kz_model_data_find_clip(found->model->data, name);
    if (!KZ_CHECK(clip >= 0, "`name`", "is no clip or stock motion")) return false;
    play_as_made(found, &found->animator, clip);
    found->mover.is_performing = true;
    return true;
}

/* Moving */

static void prepare_mover(KzCharacter *character)
{
    KzMover *mover = &character->mover;
    const KzModelData *data = character->model->data;
    if (mover->is_ready && mover->model_revision == character->model->revision) return;
    mover->is_ready = true;
    mover->model_revision = character->model->revision;
    mover->idle = kz_model_data_find_clip(data, "idle");
    mover->jump = kz_model_data_find_clip(data, "jump");
    mover->fall = kz_model_data_find_clip(data, "fall");
    mover->land = kz_model_data_find_clip(data, "land");
    mover->walk = kz_model_data_gait(data, kz_model_data_find_clip(data, "walk"));
    mover->run = kz_model_data_gait(data, kz_model_data_find_clip(data, "run"));
}

static bool is_playing(const KzAnimator *animator, int clip)
{
    return clip >= 0 && kz_animator_clip(animator) == clip && !kz_animator_is_finished(animator);
}

static void move_on_ground(KzCharacter *character, float speed)
{
    const KzMover *mover = &character->mover;
    KzAnimator *animator = &character->animator;
    if (speed >= STILL_SPEED)
        kz_animator_play_gait(animator, &(KzGaitDesc){mover->walk, mover->run,
                                                      speed / kz_character_scale(character), FADE});
    else if (mover->air_time > STUMBLE_TIME && mover->land >= 0)
        play_as_made(character, animator, mover->land);
    else if (!is_playing(animator, mover->land))
        play_as_made(character, animator, mover->idle);
}

static void move_in_air(KzCharacter *character, float rise)
{
    const KzMover *mover = &character->mover;
    KzAnimator *animator = &character->animator;
    if (!mover->is_airborne && rise > JUMP_SPEED && mover->jump >= 0)
        play_as_made(character, animator, mover->jump);
    else if (mover->air_time > STUMBLE_TIME && mover->fall >= 0 &&
             !is_playing(animator, mover->jump))
        play_as_made(character, animator, mover->fall);
}

void kz_character_move(KzWorld *world, KzCharacterId character, vec3s feet, vec3s velocity,
                       bool on_ground)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found || !isfinite(glms_vec3_norm2(feet) + glms_vec3_norm2(velocity))) return;
    KzMover *mover = &found->mover;
    prepare_mover(found);
    kz_character_place(found,
                       (KzTransform){feet, found->transform.rotation, found->transform.scale});
    float speed = hypotf(velocity.x, velocity.z);
    if (speed >= STILL_SPEED) {
        mover->heading = atan2f(velocity.x, velocity.z);
        mover->is_turning = true;
    }

    bool loops = !found->animator.tracks[found->animator.current].once;
    if (loops ? speed >= STILL_SPEED || !on_ground : kz_animator_is_finished(&found->animator))
        mover->is_performing = false;
    if (!mover->is_performing && on_ground) move_on_ground(found, speed);
    if (!mover->is_performing && !on_ground) move_in_air(found, velocity.y);
    mover->is_airborne = !on_ground;
    if (on_ground) mover->air_time = 0;
}

static void step_mover(KzCharacter *character, float dt)
{
    KzMover *mover = &character->mover;
    if (mover->is_airborne) mover->air_time += dt;
    if (!mover->is_turning) return;
    KzTransform turned = character->transform;
    turned.rotation = kz_quat_slerp(turned.rotation, kz_quat_from_yaw(mover->heading),
                                    kz_smoothing(TURN_HALF_LIFE, dt));
    kz_character_place(character, turned);
}

/* Overlays */

static KzOverlay *find_overlay(KzCharacter *character, KzBone bone)
{
    for (int i = 0; i < character->overlay_count; i++)
        if (character->overlays[i].bone == bone) return &character->overlays[i];
    return NULL;
}

static KzOverlay *add_overlay(KzCharacter *character, KzBone bone)
{
    if (character->overlay_count == KZ_CHARACTER_MAX_OVERLAYS) return NULL;
    if (!character->overlays)
        character->overlays = kz_alloc(KZ_CHARACTER_MAX_OVERLAYS, sizeof(KzOverlay));
    KzOverlay *overlay = &character->overlays[character->overlay_count++];
    *overlay = (KzOverlay){.bone = bone};
    return overlay;
}

bool kz_character_overlay(KzWorld *world, KzCharacterId character, KzBone bone, const char *name)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found || !KZ_CHECK(kz_model_data_bone(found->model->data, bone) >= 0, "`bone`",
                            "is not in the model"))
        return false;
    KzOverlay *overlay = find_overlay(found, bone);
    if (!name) {
        if (overlay) overlay->is_leaving = true;
        return true;
    }
    int clip = kz_model_data_find_clip(found->model->data, name);
    if (!KZ_CHECK(clip >= 0, "`name`", "is no clip or stock motion")) return false;
    if (!overlay) overlay = add_overlay(found, bone);
    if (!KZ_CHECK(overlay != NULL, "`character`", "has all the overlays that it may")) return false;
    overlay->is_leaving = false;
    if (kz_animator_is_finished(&overlay->animator)) kz_animator_seek(&overlay->animator, 0);
    play_as_made(found, &overlay->animator, clip);
    return true;
}

static void step_overlays(KzCharacter *character, float dt)
{
    int kept = 0;
    for (int i = 0; i < character->overlay_count; i++) {
        KzOverlay overlay = character->overlays[i];
        kz_animator_step(&overlay.animator, dt);
        bool leaves = overlay.is_leaving || kz_animator_is_finished(&overlay.animator);
        overlay.share = glm_clamp_zo(overlay.share + (leaves ? -dt : dt) / FADE);
        if (leaves && overlay.share == 0) continue;
        kz_pose_layer(character->pose, &overlay.animator, NULL,
                      character->model->data->humanoid[overlay.bone],
                      glm_smoothstep(0, 1, overlay.share));
        character->overlays[kept++] = overlay;
    }
    character->overlay_count = kept;
}

/* The frame */

void kz_character_catch_up(KzCharacter *character)
{
    if (!character->is_behind) return;
    character->is_behind = false;
    kz_character_pose_face(character);
    if (!character->sway) return;
    /* If nothing has set the pose, this clears the last frame's sway from it. */
    kz_pose_edit(character->pose);
    kz_sway_update(character->sway, character->pose, &character->placement, character->dt);
    character->swayed_revision = kz_pose_revision(character->pose);
}

KzClipSpan kz_character_update(KzWorld *world, KzCharacterId character, float dt)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return (KzClipSpan){.clip = -1};
    found->dt = dt = isfinite(dt) && dt > 0 ? dt : 0;
    step_mover(found, dt);
    KzClipSpan span = kz_animator_step(&found->animator, dt);
    if (found->animator.track_count) kz_pose_animate(found->pose, &found->animator, NULL);
    step_overlays(found, dt);
    found->is_behind = found->sway || found->is_looking || found->model->data->expression_count;
    if (found->is_watched) kz_character_catch_up(found);
    return span;
}

vec3s kz_character_travel(const KzWorld *world, KzCharacterId character, KzClipSpan span)
{
    const KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found || !(span.duration > 0)) return glms_vec3_zero();
    const KzModelData *data = found->model->data;
    float length = kz_model_data_clip(data, span.clip).duration, fit = length / span.duration;
    vec3s moved = glms_vec3_sub(kz_model_data_travel(data, span.clip, span.to * fit),
                                kz_model_data_travel(data, span.clip, span.from * fit));
    moved = kz_vec3_along(moved, kz_model_data_travel(data, span.clip, length),
                          span.backward ? -span.wraps : span.wraps);
    return glms_quat_rotatev(found->transform.rotation,
                             glms_vec3_scale(moved, kz_character_scale(found)));
}
