/* A box that walks, jumps and climbs among solids, seen from the side. With no input it is an item
 * that falls, comes to rest and rides lifts. It is plain data that lives in a game's state. */
#pragma once

#include <kaze/solids.h>

/* How it moves. Any of this may change between ticks. */
typedef struct KzWalkerDesc {
    vec2s size;         /* Metres. Zero means 0.6 by 1.5. */
    float speed;        /* m/s. 0 means 7. */
    float acceleration; /* m/s², on the ground. 0 means 60. */
    float air_control;  /* The share of that which it has in the air. 0 means 0.6. */
    float gravity;      /* m/s². 0 means 45. */
    float fall_speed;   /* The fastest, in m/s. 0 means 22. */
    float jump_height;  /* Metres, with the button held. 0 means 3.3. */
    float hop_height;   /* Metres, for a tap. 0 means a third of that. */
    float climb_speed;  /* m/s. 0 means 4. */
    float max_slope;    /* Radians. 0 means 50 degrees. */
    float step_height;  /* Metres. 0 means 0.2. */
    float coyote_time;  /* Seconds after leaving a ledge in which it can still jump. 0 means 0.1. */
    float jump_buffer;  /* Seconds before landing in which a press still counts. 0 means 0.12. */
    bool no_gravity;
    bool ballistic; /* In the air it keeps its speed, as a thrown thing does. */
} KzWalkerDesc;

typedef struct KzWalkerInput {
    vec2s move; /* -1 to 1: right, and up a ladder. */
    bool jump;  /* Held. Pressed with `move` down, it drops through a one-way floor. */
} KzWalkerInput;

/* Set `desc` and `position`, and leave the rest zero. */
typedef struct KzWalker {
    KzWalkerDesc desc;
    vec2s position; /* The middle of its feet. */
    vec2s velocity; /* Yours to change too, as for a bounce. */
    KzTouch ground; /* What it stands on. */
    bool climbing;
    bool jump_held; /* In the last step. A jump needs a new press. */
    float sink;     /* On a slope its box rests on a corner: draw it this many metres lower. */

    /* What happened in the last step. */
    KzTouch wall, ceiling;
    bool jumped;
    float impact; /* The m/s at which it landed; else 0. */
    bool crushed; /* A moving solid left it no room. */

    /* The rest is the engine's own. */
    float coyote_left, buffer_left; /* Seconds. */
    float drift;                    /* The m/s across of the lift that it left. */
    bool rising;
} KzWalker;

/* Advances it by `dt` seconds. */
void kz_walker_step(KzWalker *walker, const KzSolids *solids, KzWalkerInput input, float dt);

/* Throws it upward, as off an enemy or a spring: to `height` metres if the button is held, and
 * otherwise to that of a hop. */
void kz_walker_bounce(KzWalker *walker, float height);

/* Its box: `x` and `y` are the bottom left. */
KzRect kz_walker_box(const KzWalker *walker);

uint64_t kz_hash_walker(uint64_t hash, const KzWalker *walker);
