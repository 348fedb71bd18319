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
    {"take_mouse", {{KZ_MOUSE_LEFT}}},
    {"free_mouse", {{KZ_KEY_ESCAPE}}},
    {"quit", {{KZ_KEY_Q}}},
    {NULL},
};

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
    };
}

vec2s controls_look(KzApp *app)
{
    KzInput *input = kz_app_input(app);
    vec2s look = glms_vec2_mul(kz_input_travel(input, "stick_look"),
                               kz_vec2(STICK_YAW_RATE, STICK_PITCH_RATE));
    if (!kz_app_mouse_is_captured(app)) return look;
    return glms_vec2_add(look, kz_input_travel(input, "mouse_look"));
}

void controls_update_window(KzApp *app)
{
    KzInput *input = kz_app_input(app);
    if (kz_input_pressed(input, "take_mouse")) kz_app_capture_mouse(app, true);
    if (kz_input_pressed(input, "free_mouse")) kz_app_capture_mouse(app, false);
    /* Q lies beside W, so it counts only once the mouse is free. */
    if (kz_input_pressed(input, "quit") && !kz_app_mouse_is_captured(app)) kz_app_quit(app);
}
