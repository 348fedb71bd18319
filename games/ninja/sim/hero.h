/* The ninja, as plain data. docs/ninja-swing.md gives the rules and the reasons for them. */
#pragma once

#include "sim/anchors.h"
#include "sim/clips.h"

#include <kaze/animator.h>
#include <kaze/state_machine.h>

#define HERO_HEIGHT 1.78f
#define HERO_RADIUS 0.35f
#define HERO_MIDDLE 1.0f /* Metres above the feet: where the chain is measured from. */
#define WALK_SPEED 3.0f
#define DASH_SPEED 10.0f
#define GRAVITY (3 * 9.81f)
#define TOP_SPEED 40.0f       /* Of a swing or a fall. A boost may pass it for a moment. */
#define BOOST_SPEED 15.0f     /* Added by a release. */
#define SWING_COUNTS_AT 15.0f /* Metres of travel on the chain. */

enum { CHAIN_FLIGHT_TICKS = 18 }; /* 0.3 s */

typedef enum HeroState {
    HERO_GROUND,
    HERO_AIR,
    HERO_THROW, /* The chain is on its way. */
    HERO_SWING,
} HeroState;

/* It is out in HERO_THROW and HERO_SWING. Afterwards `anchor` is still the latest. */
typedef struct Chain {
    Anchor anchor;
    float reach; /* The share of the way that its tip has gone; 0 when it is not out. */
    bool attached;
    float length; /* Metres from the hero's middle. Once attached, it never grows. */
} Chain;

typedef struct Swing {
    vec3s pivot;   /* The anchor, moved sideways into the plane of travel. */
    float yaw;     /* Of that plane. */
    float angle;   /* Radians from straight under the pivot; negative before it. */
    float gravity; /* m/s²: what sets this swing's speed. */
    float travel;  /* Metres since the chain attached. */
    int chained;   /* Swings that have counted since the hero last stood on something. */
} Swing;

/* The push from a release. */
typedef struct Boost {
    vec3s velocity; /* At its peak. Zero when there is none. */
    int ticks;
} Boost;

typedef struct Hero {
    KzStateMachine machine; /* Its state is a HeroState. */
    vec3s position;         /* The feet. */
    vec3s velocity;
    float facing;        /* Yaw. */
    KzAnimator animator; /* Its clips are Clips. */
    Chain chain;
    Swing swing;
    Boost boost;
    bool has_aim; /* Off the chain: whether a throw would find an anchor now, */
    Anchor aim;   /* and which. */

    int jump_buffer;  /* Ticks for which a press of jump still waits to be used. */
    int coyote;       /* Ticks for which it may still jump, having run off an edge. */
    int throw_delay;  /* Ticks before a held trigger throws again. */
    bool jumping;     /* Rising from a jump, which letting go cuts short. */
    bool wants_throw; /* The trigger was pressed in the air, and has not thrown yet. */
} Hero;

static inline vec3s hero_middle(const Hero *hero)
{
    return kz_vec3(hero->position.x, hero->position.y + HERO_MIDDLE, hero->position.z);
}
