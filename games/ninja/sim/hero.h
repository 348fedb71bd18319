/* The ninja, as plain data. docs/ninja-swing.md gives the rules and the reasons for them. */
#pragma once

#include "sim/anchors.h"
#include "sim/clips.h"
#include "sim/cues.h"

#include <kaze/animator.h>
#include <kaze/hold.h>
#include <kaze/state_machine.h>

#define HERO_HEIGHT 1.78f
#define HERO_RADIUS 0.35f
#define HERO_MIDDLE 1.0f /* Metres above the feet: where the chain is measured from. */
#define WALK_SPEED 3.0f
#define DASH_SPEED 10.0f
#define WALL_SPEED 15.0f
#define GRAVITY (3 * 9.81f)
#define TOP_SPEED 40.0f       /* Of a swing or a fall. A boost may pass it for a moment. */
#define BOOST_SPEED 15.0f     /* Added by a release. */
#define SWING_COUNTS_AT 15.0f /* Metres of travel on the chain. */

#define FLY_TOP_SPEED 90.0f /* On the way to a car. */

enum {
    CHAIN_FLIGHT_TICKS = 18, /* 0.3 s */
    FLY_TICKS = 48,          /* 0.8 s */
};

typedef enum HeroState {
    HERO_GROUND,
    HERO_AIR,
    HERO_THROW, /* The chain is on its way. */
    HERO_SWING,
    HERO_ROLL,
    HERO_WALL, /* Running up it or along it. */
    HERO_VAULT,
    HERO_FLY,    /* To a car's roof. */
    HERO_RIDE,   /* On it, in the quick-time event. */
    HERO_FINISH, /* On it, having won that. */
    HERO_THROWN, /* Off a car, or by one. */
    HERO_GET_UP,
    HERO_STATE_COUNT,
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

/* In HERO_WALL and HERO_VAULT. */
typedef struct Wall {
    vec3s normal; /* Level, and out of the wall. */
    vec3s run;    /* m/s over its face, or in a vault over its top. */
} Wall;

/* Whether he runs more up it than along it. */
static inline bool wall_is_climb(const Wall *wall)
{
    return wall->run.y > hypotf(wall->run.x, wall->run.z);
}

/* From HERO_FLY to HERO_FINISH. */
typedef struct Ride {
    int car;
    KzHold hold; /* The car is its anchor. Cues count once it is in KZ_HOLD_LOOP. */
    Cues cues;
} Ride;

typedef struct Hero {
    KzStateMachine machine; /* Its state is a HeroState. */
    vec3s position;         /* The feet. */
    vec3s velocity;
    float facing;        /* Yaw. */
    KzAnimator animator; /* Its clips are Clips. */
    Chain chain;
    Swing swing;
    Boost boost;
    Wall wall;
    Ride ride;
    bool has_aim; /* Off the chain: whether a throw would find an anchor now, */
    Anchor aim;   /* and which. */

    int jump_buffer;  /* Ticks for which a press of jump still waits to be used. */
    int fly_buffer;   /* The same for a press of fly. */
    int wall_delay;   /* Ticks before he takes to a wall again. */
    int coyote;       /* Ticks for which it may still jump, having run off an edge. */
    int throw_delay;  /* Ticks before a held trigger throws again. */
    bool jumping;     /* Rising from a jump, which letting go cuts short. */
    bool wants_throw; /* The trigger was pressed in the air, and has not thrown yet. */

    vec3s safe_place; /* Where he last stood on something that does not move. */
    int wedged_ticks; /* For which he has hung in one place with nothing to stand on. */
} Hero;

static inline bool hero_is_on_car(const Hero *hero)
{
    return hero->machine.state >= HERO_FLY && hero->machine.state <= HERO_FINISH;
}

/* Whether the player is steering him. */
static inline bool hero_is_free(const Hero *hero)
{
    return hero->machine.state < HERO_FLY;
}

static inline vec3s hero_middle(const Hero *hero)
{
    return kz_vec3(hero->position.x, hero->position.y + HERO_MIDDLE, hero->position.z);
}
