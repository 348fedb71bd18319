/* One actor grabs or rides another. One of the pair is the anchor, and moves as it likes; the other
 * is the follower, and is put where kz_hold_place says.
 *
 * A hold is plain data that lives in a game's state. Its zero value holds nothing. */
#pragma once

#include <kaze/actors.h>
#include <kaze/animator.h>
#include <kaze/math.h>

typedef enum KzHoldPhase {
    KZ_HOLD_NONE,
    KZ_HOLD_START,   /* Plays once. */
    KZ_HOLD_LOOP,    /* Repeats until kz_hold_end. */
    KZ_HOLD_RELEASE, /* Plays once. */
} KzHoldPhase;

typedef struct KzHoldPartner {
    const KzActors *actors; /* It must outlive the hold. NULL for a partner that never dies. */
    KzActorId id;
} KzHoldPartner;

typedef struct KzHoldStage {
    int clip;
    float duration;                  /* Seconds. 0 skips the stage. */
    bool hide_anchor, hide_follower; /* For when one partner's clip shows them both. */
} KzHoldStage;

typedef struct KzHoldDesc {
    KzHoldPartner anchor, follower;
    KzTransform grip; /* Where the follower ends up, in the anchor's space. */
    float ease;       /* Seconds that it takes to get there. 0 means 0.2. */
    vec3s velocity; /* The follower's less the anchor's, in the world, so that it does not jerk. */
    KzHoldStage start, loop, release;
    const KzClipEvent *events; /* They must outlive the hold. */
    int event_count;
    int let_go; /* The id of an event that frees the follower early, as in a throw. 0 for none. */
} KzHoldDesc;

/* Read its fields freely, and change them through the calls below. */
typedef struct KzHold {
    KzHoldDesc desc;
    KzHoldPhase phase;
    bool attached;       /* The follower is still the hold's to place. */
    bool broken;         /* It ended because a partner died. */
    KzAnimator animator; /* Plays the stages' clips, for both partners. */
    KzClipSpan span;     /* Of the last step. */
    /* The rest is the engine's own. */
    KzTransform from;    /* Where the follower began to ease, in the anchor's space, */
    vec3s from_velocity; /* and how fast it was going there. */
    float eased;         /* Seconds since. */
} KzHold;

/* Begins a hold between partners that stand at these places in the world. */
KzHold kz_hold_begin(const KzHoldDesc *desc, KzTransform anchor, KzTransform follower);

/* Advances by `dt` seconds. If either partner has died, the hold ends and the other is free. */
void kz_hold_step(KzHold *hold, float dt);

/* Takes the next event that the last step passed; NULL when none is left. */
const KzClipEvent *kz_hold_next_event(KzHold *hold);

/* The follower's place in the world, given the anchor's. Its scale stays its own. */
KzTransform kz_hold_place(const KzHold *hold, KzTransform anchor);

/* Eases the follower to another grip, in `ease` seconds. 0 means 0.2. */
void kz_hold_regrip(KzHold *hold, KzTransform grip, float ease);

/* Goes on to the release stage. To end a hold at once, zero it. */
void kz_hold_end(KzHold *hold);

/* The stage that is playing, with whom it hides. The zero value when nothing is held. */
KzHoldStage kz_hold_stage(const KzHold *hold);

uint64_t kz_hash_hold(uint64_t hash, const KzHold *hold);
