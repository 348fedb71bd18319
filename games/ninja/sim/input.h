/* One tick of the player's wishes, in the world's terms. The autopilot and tests fill it too. */
#pragma once

#include <kaze/math.h>
#include <kaze/replay.h>

/* What the quick-time event asks for. The stick's directions are read from `move` and `heading`. */
typedef enum Cue {
    CUE_A,
    CUE_B,
    CUE_X,
    CUE_Y,
    CUE_L,
    CUE_R,
    CUE_UP,
    CUE_DOWN,
    CUE_LEFT,
    CUE_RIGHT,
    CUE_COUNT
} Cue;

typedef enum Start { START_NONE, START_HUNT, START_ROAM, START_DEMO } Start;

/* For a button, pass "held or just pressed", so that a tap shorter than a tick counts. */
typedef struct Input {
    vec3s move;    /* The stick: level, and up to 1 long. */
    float heading; /* The camera looks along (sin heading, 0, cos heading). */
    bool jump;
    bool dash; /* Dashes on the ground, swings in the air, and runs on walls. */
    bool sonar;
    bool fly;    /* To the roof of the car that is in reach. */
    int buttons; /* 1 << CUE_A and so on to CUE_R, whatever else those buttons do. */
    Start start; /* What the menus ask for comes this way too, so that a replay holds it. */
    bool paused;
} Input;

/* For replays. */
extern const KzField INPUT_FIELDS[];

/* The same input with its numbers finite and in range. */
Input input_tidy(Input input);

bool input_is_steering(const Input *input);

/* A level unit vector: the stick's, or the camera's when the stick is at rest. */
vec3s input_direction(const Input *input);
