#include "ui/bench.h"

Bench bench;
static SDL_Joystick *pad;
static KzImage picture;

static const KzAction actions[] = {
    {"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
    {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}}},
    {"dash", {{KZ_KEY_LEFT_SHIFT}, {KZ_PAD_RIGHT_TRIGGER}}},
    {"map", {{KZ_MOUSE_MIDDLE}}},
    {0},
};

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    kz_ui_update(bench.ui, frame.dt);
    bench.jumps += kz_input_pressed(kz_app_input(app), "jump");
    KzTextFieldEvent typed = bench.field ? kz_text_field_update(bench.ui, bench.field) : 0;
    if (typed) bench.field_event = typed;
    KzMenuEvent event = bench.menu.items ? kz_menu_update(bench.ui, &bench.menu) : (KzMenuEvent){0};
    if (event.kind) bench.menu_event = event;
    if (bench.options) bench.options_open = kz_options_update(bench.options);
    if (bench.hud) kz_hud_update(bench.ui, bench.hud);
    kz_message_update(bench.ui, &bench.message);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user, (void)frame;
    kz_canvas_fill(kz_app_canvas(app), kz_rgb(0x405060));
    if (bench.hud) kz_hud_draw(bench.ui, bench.hud, NULL);
    if (bench.menu.items) kz_menu_draw(bench.ui, &bench.menu);
    if (bench.options) kz_options_draw(bench.options);
    if (bench.field) kz_text_field_draw(bench.ui, bench.field);
    kz_message_draw(bench.ui, &bench.message);
    kz_ui_draw(bench.ui);
}

static void clear_widgets(void)
{
    if (pad) {
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(0);
    }
    pad = NULL;
    kz_image_free(&picture);
    kz_options_destroy(bench.options);
    kz_ui_destroy(bench.ui);
    bench = (Bench){bench.app};
}

static void create_ui(void)
{
    KzError err;
    bench.ui = kz_ui_create(bench.app, &(KzUiDesc){.theme.corner_radius = 12}, &err);
    assert_ok(bench.ui != NULL, err);
}

void bench_stop(void)
{
    clear_widgets();
    KzAppResult result = kz_app_destroy(bench.app);
    bench.app = NULL;
    assert_true(result.error.code == KZ_OK && result.gl_errors == 0 && result.leaked_objects == 0);
}

void bench_restart(const char *const *flags)
{
    bench_stop();
    static const char *argv[8] = {"bench"};
    int argc = 1;
    while (flags && *flags) argv[argc++] = *flags++;
    /* A headless window never has the focus, without which SDL drops a pad's events. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    KzAppDesc desc = {.argc = argc,
                      .argv = (char **)argv,
                      .settings = {640, 360, .headless = true},
                      .actions = actions,
                      .update = update,
                      .draw = draw};
    KzError err;
    bench.app = kz_app_create(&desc, &err);
    assert_ok(bench.app != NULL, err);
    create_ui();
}

int bench_setup(void **state)
{
    (void)state;
    if (!bench.app) bench_restart(NULL);
    clear_widgets();
    create_ui();
    kz_app_set_size(bench.app, 640, 360);
    kz_app_set_language(bench.app, KZ_LANGUAGE_ENGLISH);
    run_frames(1);
    return 0;
}

void run_frames(int count)
{
    for (int i = 0; i < count; i++) assert_true(kz_app_run_frame(bench.app, KZ_TICK));
}

void send_key(SDL_Scancode key, int modifiers, bool down)
{
    SDL_Keysym symbol = {key, SDL_GetKeyFromScancode(key), (Uint16)modifiers};
    SDL_PushEvent(
        &(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = symbol}});
    run_frames(1);
}

void tap_with(int modifiers, SDL_Scancode key)
{
    send_key(key, modifiers, true);
    send_key(key, modifiers, false);
}

void tap_key(SDL_Scancode key)
{
    tap_with(KMOD_NONE, key);
}

static SDL_Point pixel_of(vec2s point)
{
    float scale = kz_app_settings(bench.app).width / kz_ui_screen(bench.ui).x;
    return (SDL_Point){(int)(point.x * scale), (int)(point.y * scale)};
}

void move_mouse(vec2s point)
{
    SDL_Point at = pixel_of(point);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = 1}});
    run_frames(1);
}

void send_button(vec2s point, bool down)
{
    SDL_Point at = pixel_of(point);
    SDL_PushEvent(
        &(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = SDL_BUTTON_LEFT, .state = down, .x = at.x, .y = at.y}});
    run_frames(1);
}

void click_at(vec2s point)
{
    send_button(point, true);
    send_button(point, false);
}

SDL_Joystick *bench_pad(void)
{
    if (pad) return pad;
    if (SDL_NumJoysticks() > 0) {
        print_message("a real gamepad is plugged in\n");
        skip();
    }
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    run_frames(2);
    return pad;
}

void tap_pad(SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(bench_pad(), button, (Uint8)down);
        run_frames(1);
    }
}

const KzImage *bench_picture(const char *name)
{
    kz_image_free(&picture);
    picture = kz_app_screenshot(bench.app);
    if (name) picture_keep(&picture, name);
    return &picture;
}
