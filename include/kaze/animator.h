/* Which clips are playing, and how far along: the part of animation that a simulation owns.
 *
 * An animator is a plain struct, to copy, compare and hash. It knows no model. Clips are numbers of
 * your choosing, and you supply their durations and events, so a run is the same with any avatar.
 * The view turns it into a pose with kz_pose_animate. The zero value plays nothing. */
#pragma once

#include <kaze/math.h>

enum { KZ_ANIMATOR_MAX_TRACKS = 8 }; /* Clips in one blend. One more replaces the faintest. */

typedef struct KzPlayDesc {
    int clip;
    float duration; /* Seconds in one pass. A model's clip of another length is fitted to it. */
    float fade;     /* Seconds over which it takes over from what is showing. 0 cuts. */
    float speed;    /* 0 means 1. Below 0 it plays backward, from the end. */
    float start;    /* Seconds into the pass at which to begin. */
    bool once;      /* Hold the last frame instead of looping. */
    bool restart;   /* Begin again even if this clip is the current one. */
    bool in_place;  /* Root motion: the pose stays put, for you to move by kz_clip_span_travel. */
} KzPlayDesc;

/* A loop of two steps that begins as the left foot comes down. */
typedef struct KzGait {
    int clip;
    float duration; /* Seconds. */
    float speed;    /* Metres a second at which its feet do not slide. */
    bool in_place;  /* As in KzPlayDesc: for a clip that travels. */
} KzGait;

typedef struct KzGaitDesc {
    KzGait walk, run;
    float speed; /* Metres a second over the ground. */
    float fade;  /* As in KzPlayDesc, and the least time from all walk to all run. */
} KzGaitDesc;

/* One clip in the blend. */
typedef struct KzAnimatorTrack {
    int clip;
    float duration, time; /* Seconds. `time` runs from 0 to `duration`. */
    float speed;
    float weight; /* The weights of an animator's tracks sum to 1. */
    bool once, in_place, is_gait;
    /* The rest is the engine's own. */
    bool begun;      /* It has been stepped, so an event exactly at `time` has fired. */
    uint32_t serial; /* Tells two playings of one clip apart. */
    /* A gait is a walk, `clip`, with a share of a run at the same phase. */
    int run;
    float run_share, run_goal, run_fade;
} KzAnimatorTrack;

/* Read its fields freely, and change them through the calls below. */
typedef struct KzAnimator {
    KzAnimatorTrack tracks[KZ_ANIMATOR_MAX_TRACKS];
    int track_count;
    int current; /* The track that was last asked for. The others are fading out. */
    /* The rest is the engine's own. */
    float fade_left; /* Seconds. */
    uint32_t serial;
} KzAnimator;

/* A moment in a clip, such as a footfall. Keep a game's events in one table, in any order. */
typedef struct KzClipEvent {
    int clip;
    float time; /* Seconds, from 0 to the clip's duration. */
    int id;     /* Yours. */
} KzClipEvent;

/* The stretch of the current clip that one step covered. */
typedef struct KzClipSpan {
    int clip;
    float duration, from, to;
    int wraps; /* How often it went round the loop on the way. */
    bool backward, is_gait;
    int next; /* Events exactly at `from` have fired, if they come before this row of the table. */
} KzClipSpan;

/* Makes a clip the current one. Asking for the current clip again changes only its speed, so this
 * may be called on every tick. A fade starts from whatever is showing, even from another fade, and
 * a loop that is still fading out comes back where it is. */
void kz_animator_play(KzAnimator *animator, const KzPlayDesc *desc);

/* Plays the blend of a walk and a run that suits a speed, with their steps in phase and at the rate
 * at which the feet keep pace with the ground. Call it on every tick. It counts as the walk's clip.
 */
void kz_animator_play_gait(KzAnimator *animator, const KzGaitDesc *desc);

/* Sets the current clip's speed. Here 0 holds it still. */
void kz_animator_set_speed(KzAnimator *animator, float speed);

/* Moves the current clip to `time` seconds, and fires no event on the way. */
void kz_animator_seek(KzAnimator *animator, float time);

/* Advances clips and fades by `dt` seconds. */
KzClipSpan kz_animator_step(KzAnimator *animator, float dt);

/* Takes the next event that the span passed, in the order of playing; NULL when none is left.
 * Each event comes exactly once for each pass, however long the step. */
const KzClipEvent *kz_clip_span_next_event(KzClipSpan *span, const KzClipEvent *events, int count);

/* Root motion: how far the span carried the body, in the character's own space. `path` is where the
 * clip has it at `count` even times from its start to its end; two points make a steady pace. */
vec3s kz_clip_span_travel(KzClipSpan span, const vec3s *path, int count);

/* The current clip, or -1 if nothing has been played. */
int kz_animator_clip(const KzAnimator *animator);

/* Whether the current clip plays once and has reached its end. */
bool kz_animator_is_finished(const KzAnimator *animator);

/* The animator as it was a share `t` of the way between two ticks, for drawing. */
KzAnimator kz_animator_lerp(const KzAnimator *previous, const KzAnimator *current, float t);

uint64_t kz_hash_animator(uint64_t hash, const KzAnimator *animator);
