/* All that is in a level besides its cells and the hero. */
#pragma once

#include <kaze/base.h>

/* The classes that a level gives them are in level.c. */
typedef enum Kind {
    THING_COIN,
    THING_BALLOON,
    THING_ACORN,  /* Is stomped. */
    THING_BEETLE, /* Is stomped on to its back, picked up and thrown. */
    THING_JACK,   /* Seizes the hero. */
    THING_CRATE,
    THING_SEESAW,
    THING_LIFT,
    THING_SPIKES,
    THING_PIPE,
    THING_SIGN,
    THING_CHECKPOINT,
    THING_GOAL,
    THING_START,
    THING_KIND_COUNT,
} Kind;

typedef enum State {
    STATE_USUAL,
    STATE_RISING,  /* A balloon, out of its block. */
    STATE_REACHED, /* A checkpoint or the goal. */
    STATE_FLAT,    /* An acorn that is about to vanish. */
    STATE_KNOCKED, /* An enemy, falling off the stage. */
    STATE_DAZED,   /* A beetle on its back, or a jack that has lost its grip. */
    STATE_HOLDING, /* A beetle that is carried, or a jack that has the hero. */
    STATE_THROWN,
    STATE_WINDING, /* A jack, about to spring. */
    STATE_COUNT,
} State;

typedef struct Thing {
    Kind kind;
    State state;
    int ticks; /* In that state. */
    KzActorId id;
    bool awake; /* It is near enough to be simulated and drawn. */

    KzRect home;              /* Its box in the level, from the bottom left. */
    vec2s position, previous; /* The middle of the bottom of that box; now, and a tick ago. */
    int facing;               /* -1 or 1. */
    KzWalker walker;          /* Of an acorn or a beetle. */
    KzBody2Id body;
    KzSolidId solid;
    KzJoint2Id hinge;

    KzCell art;       /* The level's own picture for it, or 0. */
    const char *text; /* Of a sign. */
    vec2s travel;     /* Of a lift: to its far end. Of a pipe: where it leads. */
    int period;       /* Ticks in a lift's round trip. 0 for a pipe that leads nowhere. */
} Thing;

#define PLANK_THICKNESS 0.3f
#define LIFT_THICKNESS 0.38f

static inline vec2s foot_of(KzRect box)
{
    return kz_vec2(box.x + box.width / 2, box.y);
}

static inline KzRect box_at(vec2s foot, float width, float height)
{
    return (KzRect){foot.x - width / 2, foot.y, width, height};
}

static inline vec3s in_3d(vec2s point)
{
    return kz_vec3(point.x, point.y, 0);
}

static inline void thing_become(Thing *thing, State state)
{
    thing->state = state;
    thing->ticks = 0;
}

/* Where the hero touches it. */
KzRect thing_box(const Thing *thing);

/* Whether it is an acorn or a beetle on its feet. */
static inline bool thing_patrols(const Thing *thing)
{
    return (thing->kind == THING_ACORN || thing->kind == THING_BEETLE) &&
           thing->state == STATE_USUAL;
}

/* One tick of walking, with a turn at a wall or a ledge. */
void thing_patrol(Thing *thing, const KzSolids *solids);

/* The middle of a lift's top, at this tick of the level. */
vec2s lift_top(const Thing *lift, int clock);

/* Gives a crate, seesaw or lift its shape among solids. A zero id for any other thing. */
KzSolidId thing_add_solid(const Thing *thing, KzSolids *solids);
