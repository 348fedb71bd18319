#include <kaze/animator.h>

#include "core/misuse.h"

#include <kaze/hash.h>

#include <limits.h>

#define MAX_WRAPS 1e6f /* In one step. It keeps the count within an int. */

/* Sets a track's time, and returns how often that goes round its loop. */
static int move_to(KzAnimatorTrack *track, float time)
{
    if (!isfinite(time)) return 0;
    if (track->once || track->duration == 0) {
        track->time = glm_clamp(time, 0, track->duration);
        return 0;
    }
    float within = fmodf(time, track->duration);
    if (within < 0) within += track->duration;
    track->time = within;
    return (int)fminf(roundf(fabsf(time - within) / track->duration), MAX_WRAPS);
}

static void normalize_weights(KzAnimator *animator)
{
    float total = 0;
    for (int i = 0; i < animator->track_count; i++) total += animator->tracks[i].weight;
    for (int i = 0; total > 0 && i < animator->track_count; i++)
        animator->tracks[i].weight /= total;
}

/* The others keep their order, because a blend of rotations depends on it. */
static void drop_faintest(KzAnimator *animator)
{
    int faintest = 0;
    for (int i = 1; i < animator->track_count; i++)
        if (animator->tracks[i].weight < animator->tracks[faintest].weight) faintest = i;
    animator->track_count--;
    for (int i = faintest; i < animator->track_count; i++)
        animator->tracks[i] = animator->tracks[i + 1];
    normalize_weights(animator);
}

static void finish_fade(KzAnimator *animator)
{
    KzAnimatorTrack kept = animator->tracks[animator->current];
    kept.weight = 1;
    *animator = (KzAnimator){.tracks = {kept}, .track_count = 1, .serial = animator->serial};
}

static int find_fading_loop(const KzAnimator *animator, const KzPlayDesc *desc)
{
    if (desc->once || desc->restart || desc->fade <= 0) return -1;
    for (int i = animator->track_count - 1; i >= 0; i--)
        if (animator->tracks[i].clip == desc->clip && !animator->tracks[i].once) return i;
    return -1;
}

static int add_track(KzAnimator *animator, const KzPlayDesc *desc)
{
    if (animator->track_count == KZ_ANIMATOR_MAX_TRACKS) drop_faintest(animator);
    KzAnimatorTrack *track = &animator->tracks[animator->track_count];
    *track = (KzAnimatorTrack){.clip = desc->clip,
                               .duration = fmaxf(desc->duration, 0),
                               .once = desc->once,
                               .in_place = desc->in_place,
                               .serial = ++animator->serial};
    move_to(track, desc->start);
    if (desc->speed < 0) track->time = track->duration - track->time;
    return animator->track_count++;
}

void kz_animator_play(KzAnimator *animator, const KzPlayDesc *desc)
{
    if (!animator) return;
    desc = KZ_OR_EMPTY(KzPlayDesc, desc);
    if (!animator->track_count || desc->restart || kz_animator_clip(animator) != desc->clip) {
        int fading = find_fading_loop(animator, desc);
        animator->current = fading >= 0 ? fading : add_track(animator, desc);
        animator->fade_left = desc->fade;
        if (desc->fade <= 0 || animator->track_count == 1) finish_fade(animator);
    }
    animator->tracks[animator->current].run_goal = 0;
    kz_animator_set_speed(animator, desc->speed == 0 ? 1 : desc->speed);
}

/* Feet slide a little in any mixture, so each gait is kept pure for some way past its own speed. */
static float wanted_run_share(const KzGaitDesc *desc)
{
    const float pure = 0.25f; /* Of the range between the two, at each end. */
    float range = desc->run.speed - desc->walk.speed;
    if (!(range > 0)) return 0;
    return glm_clamp_zo(((desc->speed - desc->walk.speed) / range - pure) / (1 - 2 * pure));
}

void kz_animator_play_gait(KzAnimator *animator, const KzGaitDesc *desc)
{
    desc = KZ_OR_EMPTY(KzGaitDesc, desc);
    const KzGait *walk = &desc->walk, *run = &desc->run;
    kz_animator_play(animator, &(KzPlayDesc){.clip = walk->clip,
                                             .duration = walk->duration,
                                             .fade = desc->fade,
                                             .in_place = walk->in_place || run->in_place});
    KzAnimatorTrack *track = &animator->tracks[animator->current];
    track->is_gait = true;
    track->run = run->clip;
    track->run_fade = desc->fade;
    track->run_goal = wanted_run_share(desc);
    if (!track->begun || desc->fade <= 0) track->run_share = track->run_goal;
    float stride =
        glm_lerp(walk->speed * walk->duration, run->speed * run->duration, track->run_share);
    track->speed = stride > 0 ? desc->speed / stride * track->duration : 1;
}

void kz_animator_set_speed(KzAnimator *animator, float speed)
{
    if (animator) animator->tracks[animator->current].speed = speed;
}

void kz_animator_seek(KzAnimator *animator, float time)
{
    if (animator) move_to(&animator->tracks[animator->current], time);
}

/* Whatever the weights are, each closes the same share of its gap, so all arrive together. */
static void step_fade(KzAnimator *animator, float dt)
{
    if (dt >= animator->fade_left) {
        finish_fade(animator);
        return;
    }
    for (int i = 0; i < animator->track_count; i++) {
        float *weight = &animator->tracks[i].weight, goal = i == animator->current ? 1 : 0;
        *weight += (goal - *weight) * dt / animator->fade_left;
    }
    animator->fade_left -= dt;
}

static void step_run_share(KzAnimatorTrack *track, float dt)
{
    float most = track->run_fade > 0 ? dt / track->run_fade : 1;
    track->run_share += glm_clamp(track->run_goal - track->run_share, -most, most);
}

KzClipSpan kz_animator_step(KzAnimator *animator, float dt)
{
    KzClipSpan span = {.clip = -1, .next = INT_MAX};
    if (!animator->track_count || dt <= 0) return span;
    for (int i = 0; i < animator->track_count; i++) {
        KzAnimatorTrack *track = &animator->tracks[i];
        float from = track->time;
        int wraps = move_to(track, from + track->speed * dt);
        if (i == animator->current)
            span = (KzClipSpan){.clip = track->clip,
                                .duration = track->duration,
                                .from = from,
                                .to = track->time,
                                .wraps = wraps,
                                .backward = track->speed < 0,
                                .is_gait = track->is_gait,
                                .next = track->begun ? INT_MAX : 0};
        track->begun = true;
        step_run_share(track, dt);
    }
    if (animator->track_count > 1) step_fade(animator, dt);
    return span;
}

/* The row of the first event that is left in the span's present pass, or -1. */
static int first_in_pass(const KzClipSpan *span, const KzClipEvent *events, int count)
{
    /* Negated, the times of a backward span rise too. */
    float sign = span->backward ? -1 : 1, pass_end = span->backward ? 0 : span->duration;
    float from = sign * span->from, to = sign * (span->wraps ? pass_end : span->to);
    int first = -1;
    for (int i = 0; i < count; i++) {
        float time = sign * events[i].time;
        bool is_ahead = time > from || (time == from && i >= span->next);
        if (events[i].clip != span->clip || !is_ahead || time > to) continue;
        if (first < 0 || time < sign * events[first].time) first = i;
    }
    return first;
}

const KzClipEvent *kz_clip_span_next_event(KzClipSpan *span, const KzClipEvent *events, int count)
{
    int row = first_in_pass(span, events, count);
    if (row < 0 && span->wraps) {
        span->wraps--;
        span->from = span->backward ? span->duration : 0;
        span->next = 0;
        row = first_in_pass(span, events, count);
    }
    if (row < 0) return NULL;
    span->from = events[row].time;
    span->next = row + 1;
    return &events[row];
}

static vec3s point_on_path(const vec3s *path, int count, float phase)
{
    float along = glm_clamp_zo(phase) * (count - 1);
    int before = (int)fminf(along, count - 2);
    return glms_vec3_lerp(path[before], path[before + 1], along - before);
}

vec3s kz_clip_span_travel(KzClipSpan span, const vec3s *path, int count)
{
    if (count < 2 || !(span.duration > 0)) return glms_vec3_zero();
    vec3s within = glms_vec3_sub(point_on_path(path, count, span.to / span.duration),
                                 point_on_path(path, count, span.from / span.duration));
    return kz_vec3_along(within, glms_vec3_sub(path[count - 1], path[0]),
                         span.backward ? -span.wraps : span.wraps);
}

int kz_animator_clip(const KzAnimator *animator)
{
    return animator && animator->track_count ? animator->tracks[animator->current].clip : -1;
}

bool kz_animator_is_finished(const KzAnimator *animator)
{
    if (!animator) return false;
    const KzAnimatorTrack *track = &animator->tracks[animator->current];
    return track->once && track->time == (track->speed < 0 ? 0 : track->duration);
}

static const KzAnimatorTrack *find_serial(const KzAnimator *animator, uint32_t serial)
{
    for (int i = 0; i < animator->track_count; i++)
        if (animator->tracks[i].serial == serial) return &animator->tracks[i];
    return NULL;
}

static void lerp_track(KzAnimatorTrack *track, const KzAnimatorTrack *before, float t)
{
    track->weight = glm_lerp(before ? before->weight : 0, track->weight, t);
    if (!before) return;
    track->run_share = glm_lerp(before->run_share, track->run_share, t);
    float moved = track->time - before->time;
    /* A loop takes the shorter way round, which may be across its seam. */
    if (!track->once && track->duration > 0) moved = remainderf(moved, track->duration);
    move_to(track, before->time + moved * t);
}

KzAnimator kz_animator_lerp(const KzAnimator *previous, const KzAnimator *current, float t)
{
    if (!previous->track_count) return *current;
    KzAnimator between = *current;
    for (int i = 0; i < between.track_count; i++)
        lerp_track(&between.tracks[i], find_serial(previous, between.tracks[i].serial), t);

    /* Tracks that ended during the tick still show in it. */
    for (int i = 0; i < previous->track_count; i++) {
        KzAnimatorTrack ended = previous->tracks[i];
        if (find_serial(current, ended.serial)) continue;
        if (between.track_count == KZ_ANIMATOR_MAX_TRACKS) break;
        ended.weight *= 1 - t;
        between.tracks[between.track_count++] = ended;
    }
    normalize_weights(&between);
    return between;
}

uint64_t kz_hash_animator(uint64_t hash, const KzAnimator *animator)
{
    hash = kz_hash_int(hash, animator->track_count);
    hash = kz_hash_int(hash, animator->current);
    hash = kz_hash_float(hash, animator->fade_left);
    for (int i = 0; i < animator->track_count; i++) {
        const KzAnimatorTrack *track = &animator->tracks[i];
        hash = kz_hash_int(hash, track->clip);
        hash = kz_hash_float(hash, track->duration);
        hash = kz_hash_float(hash, track->time);
        hash = kz_hash_float(hash, track->speed);
        hash = kz_hash_float(hash, track->weight);
        hash = kz_hash_int(hash, track->once);
        hash = kz_hash_int(hash, track->begun);
        hash = kz_hash_int(hash, track->in_place);
        if (!track->is_gait) continue;
        hash = kz_hash_int(hash, track->run);
        hash = kz_hash_float(hash, track->run_share);
        hash = kz_hash_float(hash, track->run_goal);
    }
    return hash;
}
