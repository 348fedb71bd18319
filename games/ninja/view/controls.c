#include "view/controls.h"

#include "sim/vectors.h"

#define STICK_YAW_RATE 3.2f /* Radians a second at full tilt. */
#define STICK_PITCH_RATE 1.8f
#define MOUSE_PIXELS_PER_RADIAN 420.0f

const KzAction CONTROLS[] = {
    {"move", {KZ_BIND_WASD, KZ_BIND_ARROWS, KZ_BIND_LEFT_STICK}},
    {"stick_look", {KZ_BIND_RIGHT_STICK}},
    {"mouse_look", {KZ_BIND_MOUSE}, .mouse_pixels = MOUSE_PIXELS_PER_RADIAN},
    {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}}},
    {"dash", {{KZ_KEY_LEFT_SHIFT}, {KZ_KEY_RIGHT_SHIFT}, {KZ_PAD_RIGHT_TRIGGER}}},
    {"sonar", {{KZ_KEY_R}, {KZ_PAD_RIGHT_STICK_CLICK}}},
    {"fly", {{KZ_KEY_E}, {KZ_PAD_Y}}},
    {"cue_a", {{KZ_KEY_SPACE}, {KZ_PAD_A}}},
    {"cue_b", {{KZ_KEY_C}, {KZ_PAD_B}}},
    {"cue_x", {{KZ_KEY_F}, {KZ_PAD_X}}},
    {"cue_y", {{KZ_KEY_E}, {KZ_PAD_Y}}},
    {"cue_l", {{KZ_MOUSE_LEFT}, {KZ_PAD_LEFT_SHOULDER}}},
    {"cue_r", {{KZ_MOUSE_RIGHT}, {KZ_PAD_RIGHT_SHOULDER}}},
    {"pause", {{KZ_KEY_ESCAPE}, {KZ_PAD_START}}},
    {NULL},
};

const char *const REBINDABLE[] = {"move", "jump", "dash", "sonar", "fly", NULL};

const char *cue_prompt(Cue cue)
{
    static const char *const names[CUE_COUNT] = {"cue_a",     "cue_b",     "cue_x",   "cue_y",
                                                 "cue_l",     "cue_r",     "move.up", "move.down",
                                                 "move.left", "move.right"};
    return names[cue];
}

static int cue_buttons(KzInput *input)
{
    int buttons = 0;
    for (Cue cue = CUE_A; cue < CUE_UP; cue++)
        if (kz_input_held(input, cue_prompt(cue))) buttons |= 1 << cue;
    return buttons;
}

Input controls_input(KzApp *app, float heading)
{
    KzInput *input = kz_app_input(app);
    vec2s stick = kz_input_stick(input, "move");
    vec3s forward = direction_of(heading), right = direction_of(heading - KZ_PI / 2);
    return (Input){
        .move = kz_vec3_along(glms_vec3_scale(forward, stick.y), right, stick.x),
        .heading = heading,
        .jump = kz_input_held(input, "jump"),
        .dash = kz_input_held(input, "dash"),
        .sonar = kz_input_held(input, "sonar"),
        .fly = kz_input_held(input, "fly"),
        .buttons = cue_buttons(input),
    };
}

vec2s controls_look(KzApp *app)
{
    KzInput *input = kz_app_input(app);
    vec2s look = glms_vec2_mul(kz_input_travel(input, "stick_look"),
                               kz_vec2(STICK_YAW_RATE, STICK_PITCH_RATE));
    if (!kz_app_is_mouse_captured(app)) return look;
    return glms_vec2_add(look, kz_input_travel(input, "mouse_look"));
}
