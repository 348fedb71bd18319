#include "view.h"

static Game game = {.top_speed = 6};
static Command command;
static View view;
static KzUi *ui;
static KzStore *save;
static int best;
static bool autoplay, new_best;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    KzTheme theme = {.panel = kz_rgba(0x12261e, 0.9f), .corner_radius = 14};
    ui = kz_ui_create(app, &(KzUiDesc){.theme = theme}, err);
    if (!ui) return false;
    save = kz_ui_load_store(ui, "scores", 1);
    best = (int)kz_store_int(save, "best", 0);
    kz_app_tune(app, "top speed", &game.top_speed, 3, 10);
    kz_app_set_mouse_captured(app, !autoplay);
    return game_start(&game, err) && view_start(&view, app, &game, err);
}

static void stop(KzApp *app, void *user)
{
    (void)user;
    view_stop(&view, app);
    kz_physics_destroy(game.physics);
    kz_store_destroy(save);
    kz_ui_destroy(ui);
}

static void control(KzApp *app, void *user)
{
    (void)user;
    KzInput *input = kz_app_input(app);
    float rate = kz_input_held(input, "fine") ? TURN_RATE / 5 : TURN_RATE;
    command =
        autoplay ? game_autopilot(&game)
                 : (Command){-rate * kz_input_travel(input, "aim").x, kz_input_held(input, "putt")};
}

static void tick(KzApp *app, void *user)
{
    (void)user;
    game_step(&game, command);
    view_react(&view, kz_app_audio(app), &game);
    if (!(game.events & FINISHED)) return;
    if (autoplay && kz_app_settings(app).headless) kz_app_quit(app);
    new_best = !autoplay && (!best || game_total(&game) < best);
    if (!new_best) return;
    best = game_total(&game);
    kz_store_set_int(save, "best", best);
    kz_ui_save_store(ui, save);
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app, (void)user;
    return game_hash(&game);
}

static void report(KzApp *app, void *user)
{
    (void)user;
    kz_app_report_int(app, "holes", game.hole + (game.phase >= HOLE_OVER));
    kz_app_report_int(app, "strokes", game_total(&game));
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    if (kz_input_pressed(kz_app_input(app), "quit")) kz_app_quit(app);
    kz_ui_update(ui, frame.dt);
    view_update(&view, &game, frame);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)user;
    kz_world_draw(view.world, &view.camera, frame.time);
    hud_draw(ui, &game, best, new_best);
}

int main(int argc, char **argv)
{
    static const KzAction actions[] = {
        {"aim",
         {{KZ_KEY_RIGHT, KZ_KEY_LEFT}, {KZ_KEY_D, KZ_KEY_A}, KZ_BIND_MOUSE, KZ_BIND_LEFT_STICK}},
        {"fine", {{KZ_KEY_LEFT_SHIFT}, {KZ_MOUSE_RIGHT}, {KZ_PAD_X}}},
        {"putt", {{KZ_KEY_SPACE}, {KZ_MOUSE_LEFT}, {KZ_PAD_A}}},
        {"quit", {{KZ_KEY_ESCAPE}, {KZ_PAD_BACK}}},
        {0},
    };
    static const KzFlag flags[] = {{"--autoplay", NULL, "Let the autopilot play.", .on = &autoplay},
                                   {0}};
    return kz_app_run(&(KzAppDesc){.name = "putt",
                                   .title = "Putt",
                                   .summary = "Four holes of mini golf.",
                                   .argc = argc,
                                   .argv = argv,
                                   .flags = flags,
                                   .actions = actions,
                                   .command = &command,
                                   .command_fields = COMMAND_FIELDS,
                                   .start = start,
                                   .control = control,
                                   .tick = tick,
                                   .hash = hash,
                                   .update = update,
                                   .draw = draw,
                                   .report = report,
                                   .stop = stop});
}
