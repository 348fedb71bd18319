/* Named actions over keyboard, mouse and gamepads.
 *
 * Ticks and frames each have their own view of the input. Inside an app's `control` and `tick`
 * callbacks, these calls tell what happened since the last tick; anywhere else, since the last
 * frame. Each view sees every press and every pixel of motion exactly once.
 * An unknown action reads as idle, and warns once. */
#pragma once

#include <kaze/keys.h>
#include <kaze/math.h>

enum { KZ_ACTION_MAX_BINDINGS = 6, KZ_INPUT_MAX_ACTIONS = 128 };

typedef struct KzInput KzInput;

/* One way to work an action. A button fills the first field, an axis two, and a stick all four. */
typedef struct KzBinding {
    KzControl positive, negative; /* Of a stick, right and left. */
    KzControl up, down;
} KzBinding;

// clang-format off
#define KZ_BIND_WASD {KZ_KEY_D, KZ_KEY_A, KZ_KEY_W, KZ_KEY_S}
#define KZ_BIND_ARROWS {KZ_KEY_RIGHT, KZ_KEY_LEFT, KZ_KEY_UP, KZ_KEY_DOWN}
#define KZ_BIND_DPAD {KZ_PAD_RIGHT, KZ_PAD_LEFT, KZ_PAD_UP, KZ_PAD_DOWN}
#define KZ_BIND_LEFT_STICK \
    {KZ_PAD_LEFT_STICK_RIGHT, KZ_PAD_LEFT_STICK_LEFT, KZ_PAD_LEFT_STICK_UP, KZ_PAD_LEFT_STICK_DOWN}
#define KZ_BIND_RIGHT_STICK \
    {KZ_PAD_RIGHT_STICK_RIGHT, KZ_PAD_RIGHT_STICK_LEFT, KZ_PAD_RIGHT_STICK_UP, \
     KZ_PAD_RIGHT_STICK_DOWN}
/* Motion has no held position, so it counts only in kz_input_travel. */
#define KZ_BIND_MOUSE {KZ_MOUSE_MOVE_RIGHT, KZ_MOUSE_MOVE_LEFT, KZ_MOUSE_MOVE_UP, KZ_MOUSE_MOVE_DOWN}
// clang-format on

/* A table of these ends with a NULL name:
 *     {"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
 *     {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}}}, */
typedef struct KzAction {
    const char *name;                           /* With no spaces. */
    KzBinding bindings[KZ_ACTION_MAX_BINDINGS]; /* The one pushed furthest decides. */
    float dead_zone;    /* The radius within which a stick is at rest. 0 means 0.2. */
    float mouse_pixels; /* Of motion, for one unit of kz_input_travel. 0 means 1,000. */
    int pad;            /* From 1, the only pad that works it. 0 is any. */
} KzAction;

/* Whether it is down, has just gone down, or has just come up. A tap shorter than a tick is
 * pressed and held for one tick, and released on the next. Taps that come faster are queued. */
bool kz_input_held(KzInput *input, const char *action);
bool kz_input_pressed(KzInput *input, const char *action);
bool kz_input_released(KzInput *input, const char *action);

/* From -1 to 1. */
float kz_input_axis(KzInput *input, const char *action);

/* +X is right and +Y is up, or forward. Its length is at most 1. */
vec2s kz_input_stick(KzInput *input, const char *action);

/* How far the action has moved in this tick or frame, for turning a camera: a stick at full tilt
 * travels 1 each second, and the mouse 1 for each `mouse_pixels`. +Y is up. */
vec2s kz_input_travel(KzInput *input, const char *action);

/* In the canvas's pixels, from the top left. */
vec2s kz_input_mouse_position(const KzInput *input);

/* +Y is down. It goes on while the mouse is captured. */
vec2s kz_input_mouse_motion(const KzInput *input);

/* Notches, away from the player. */
float kz_input_mouse_wheel(const KzInput *input);

/* The device that the player touched last, for choosing prompts. It is never replayed. */
KzDevice kz_input_last_device(const KzInput *input);

int kz_input_pad_count(const KzInput *input);

/* A control that has just gone down, or KZ_CONTROL_NONE: for "press a key" when rebinding.
 * It is never replayed. */
KzControl kz_input_any_pressed(const KzInput *input);

/* Reads or replaces one of an action's KZ_ACTION_MAX_BINDINGS. The zero binding is an empty slot.
 */
KzBinding kz_input_binding(KzInput *input, const char *action, int slot);
void kz_input_rebind(KzInput *input, const char *action, int slot, KzBinding binding);

/* Acts as if the player had pushed a control to `value`, from 0 to 1 (on the first pad, if it is
 * a pad's), or moved the mouse: for tests and on-screen controls. */
void kz_input_push(KzInput *input, KzControl control, float value);
void kz_input_push_mouse(KzInput *input, vec2s position, vec2s motion);
