/* What the input files share: input_events.c follows the devices, input.c makes actions of them,
 * and input_query.c answers the game. */
#pragma once

#include "app/input.h"
#include "core/array.h"

typedef struct KzActionState {
    bool held, pressed, released;
    vec2s stick, travel;
} KzActionState;

typedef struct KzSnapshot {
    vec2s mouse_position, mouse_motion;
    float wheel;
    KzControl any_pressed;
    KzActionState actions[KZ_INPUT_MAX_ACTIONS];
} KzSnapshot;

/* What ticks, or frames, see now, and what they have yet to see. */
typedef struct KzInputView {
    KzSnapshot seen;
    vec2s mouse_motion;
    float wheel;
    KzControl any_pressed;
    uint8_t edges[KZ_INPUT_MAX_ACTIONS]; /* Presses and releases, which alternate. */
} KzInputView;

/* An action as the devices have it at this instant. */
typedef struct KzLiveAction {
    KzAction desc;
    bool held;
    vec2s stick;
    vec2s held_stick; /* When it was last held: the direction of a tap that is already over. */
} KzLiveAction;

struct KzInput {
    KzLiveAction actions[KZ_INPUT_MAX_ACTIONS];
    int action_count;
    float values[KZ_INPUT_MAX_PADS][KZ_CONTROL_COUNT]; /* Every row has the keyboard and mouse. */
    bool down[KZ_INPUT_MAX_PADS][KZ_CONTROL_COUNT];    /* The first row has them. */
    vec2s mouse_position;
    float wheel_remainder; /* Of a notch, from a touchpad. */
    int pad_count;
    KzDevice last_device;

    KzInputView tick, frame;
    KzStrokes strokes[2]; /* One is this frame's, and the other is being filled. */
    int filling;
    bool typing;
    bool in_tick;
    bool follows_replay;
    KzSnapshot replayed; /* The sum of the replayed ticks since the last frame. */

    KZ_ARRAY(KzField) fields;
    KZ_ARRAY(char *) field_names;
    KZ_ARRAY(uint64_t) unknown_names; /* Hashes of those warned of. */
};

enum { KZ_MAX_QUEUED_TAPS = 16 };

static inline bool kz_is_control(KzControl control)
{
    return control != KZ_CONTROL_NONE && (unsigned)control < KZ_CONTROL_COUNT;
}

/* Hands the strokes so far to the frame. */
void kz_input_swap_strokes(KzInput *input);

/* Brings the actions up to date with the values and bindings. */
void kz_input_evaluate(KzInput *input);
