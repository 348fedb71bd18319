#include <kaze/hold.h>

#include "core/misuse.h"

#include <kaze/hash.h>

static const float usual_ease = 0.2f; /* Seconds. */
static const float stage_fade = 0.1f; /* Seconds. */

/* Stages */

KzHoldStage kz_hold_stage(const KzHold *hold)
{
    switch (hold->phase) {
    case KZ_HOLD_START: return hold->desc.start;
    case KZ_HOLD_LOOP: return hold->desc.loop;
    case KZ_HOLD_RELEASE: return hold->desc.release;
    default: return (KzHoldStage){0};
    }
}

static void end(KzHold *hold)
{
    hold->phase = KZ_HOLD_NONE;
    hold->attached = false;
}

/* Enters the first stage from `phase` on that is not skipped. */
static void enter(KzHold *hold, int phase)
{
    for (; phase <= KZ_HOLD_RELEASE; phase++) {
        hold->phase = (KzHoldPhase)phase;
        KzHoldStage stage = kz_hold_stage(hold);
        if (!(stage.duration > 0)) continue;
        kz_animator_play(&hold->animator, &(KzPlayDesc){.clip = stage.clip,
                                                        .duration = stage.duration,
                                                        .fade = stage_fade,
                                                        .once = phase != KZ_HOLD_LOOP,
                                                        .restart = true});
        return;
    }
    end(hold);
}

void kz_hold_end(KzHold *hold)
{
    if (hold->phase == KZ_HOLD_START || hold->phase == KZ_HOLD_LOOP) enter(hold, KZ_HOLD_RELEASE);
}

/* Easing */

/* The follower in the anchor's space. `velocity` receives how fast it is moving there. */
static KzTransform offset(const KzHold *hold, vec3s *velocity)
{
    /* A cubic Hermite curve, from the velocity that it had to a standstill. */
    float ease = hold->desc.ease > 0 ? hold->desc.ease : usual_ease;
    float t = fminf(hold->eased / ease, 1), rest = 1 - t;
    KzTransform at = kz_transform_lerp(hold->from, hold->desc.grip, t * t * (3 - 2 * t));
    vec3s gap = glms_vec3_sub(hold->desc.grip.position, hold->from.position);
    *velocity = kz_vec3_along(glms_vec3_scale(gap, 6 * t * rest / ease), hold->from_velocity,
                              rest * (1 - 3 * t));
    at.position = kz_vec3_along(at.position, hold->from_velocity, t * rest * rest * ease);
    at.scale = hold->from.scale;
    return at;
}

KzTransform kz_hold_place(const KzHold *hold, KzTransform anchor)
{
    vec3s velocity;
    KzTransform at = offset(hold, &velocity);
    anchor = kz_transform_resolve(anchor);
    at.position = glms_vec3_add(anchor.position, glms_quat_rotatev(anchor.rotation, at.position));
    at.rotation = glms_quat_mul(anchor.rotation, at.rotation);
    return at;
}

void kz_hold_regrip(KzHold *hold, KzTransform grip, float ease)
{
    vec3s velocity;
    hold->from = offset(hold, &velocity);
    hold->from_velocity = velocity;
    hold->desc.grip = grip;
    hold->desc.ease = ease;
    hold->eased = 0;
}

/* Life */

KzHold kz_hold_begin(const KzHoldDesc *desc, KzTransform anchor, KzTransform follower)
{
    desc = KZ_OR_EMPTY(KzHoldDesc, desc);
    versors undo = glms_quat_conjugate(kz_transform_resolve(anchor).rotation);
    follower = kz_transform_resolve(follower);
    follower.position = glms_quat_rotatev(undo, glms_vec3_sub(follower.position, anchor.position));
    follower.rotation = glms_quat_mul(undo, follower.rotation);
    KzHold hold = {.desc = *desc,
                   .attached = true,
                   .span.clip = -1,
                   .from = follower,
                   .from_velocity = glms_quat_rotatev(undo, desc->velocity)};
    if (!KZ_CHECK(desc->events || !desc->event_count, "KzHoldDesc.events", "is NULL"))
        hold.desc.event_count = 0;
    enter(&hold, KZ_HOLD_START);
    return hold;
}

static bool is_alive(KzHoldPartner partner)
{
    return !partner.actors || kz_actor_find(partner.actors, partner.id);
}

static bool passed_let_go(KzHold hold)
{
    for (const KzClipEvent *event; (event = kz_hold_next_event(&hold));)
        if (event->id == hold.desc.let_go) return true;
    return false;
}

void kz_hold_step(KzHold *hold, float dt)
{
    hold->span = (KzClipSpan){.clip = -1};
    if (hold->phase == KZ_HOLD_NONE) return;
    /* Once the follower is free, the anchor finishes its clip whatever becomes of it. */
    if (!is_alive(hold->desc.anchor) || (hold->attached && !is_alive(hold->desc.follower))) {
        hold->broken = true;
        end(hold);
        return;
    }
    hold->eased += dt;
    hold->span = kz_animator_step(&hold->animator, dt);
    if (hold->desc.let_go && passed_let_go(*hold)) hold->attached = false;
    if (kz_animator_is_finished(&hold->animator)) enter(hold, (int)hold->phase + 1);
}

const KzClipEvent *kz_hold_next_event(KzHold *hold)
{
    return kz_clip_span_next_event(&hold->span, hold->desc.events, hold->desc.event_count);
}

uint64_t kz_hash_hold(uint64_t hash, const KzHold *hold)
{
    hash = kz_hash_int(hash, hold->phase);
    if (hold->phase == KZ_HOLD_NONE) return hash;
    vec3s velocity;
    hash = kz_hash_int(hash, hold->attached);
    hash = kz_hash_int(hash, hold->desc.anchor.id.index);
    hash = kz_hash_int(hash, hold->desc.follower.id.index);
    hash = kz_hash_vec3(hash, offset(hold, &velocity).position);
    hash = kz_hash_vec3(hash, velocity);
    return kz_hash_animator(hash, &hold->animator);
}
