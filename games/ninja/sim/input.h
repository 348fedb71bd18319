/* One tick of the player's wishes, in the world's terms. The autopilot and tests fill it too. */
#pragma once

#include <kaze/math.h>
#include <kaze/replay.h>

/* For a button, pass "held or just pressed", so that a tap shorter than a tick counts. */
typedef struct Input {
    vec3s move;    /* The stick: level, and up to 1 long. */
    float heading; /* The camera looks along (sin heading, 0, cos heading). */
    bool jump;
    bool dash; /* Dashes on the ground, and swings in the air. */
} Input;

/* For replays. */
extern const KzField INPUT_FIELDS[];

/* The same input with its numbers finite and in range. */
Input input_tidy(Input input);

bool input_is_steering(const Input *input);

/* A level unit vector: the stick's, or the camera's when the stick is at rest. */
vec3s input_direction(const Input *input);
