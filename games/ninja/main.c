/* kaze-ninja: run, jump and swing through a city. This file joins sim/ and view/ to the app. */
#include "sim/autopilot.h"
#include "view/controls.h"
#include "view/view.h"

#define FADE_IN_SECONDS 0.5f

typedef struct Program {
    bool autoplay, roam;
    const char *avatar;
    City *city;
    Game *game;
    View *view;
    Autopilot autopilot;
    Input input;
} Program;

/* Whether something other than the player is playing. */
static bool is_scripted(const KzApp *app, const Program *program)
{
    return program->autoplay || kz_app_is_replaying(app);
}

static bool play_enter(KzApp *app, void *user, KzError *err)
{
    (void)err;
    kz_app_capture_mouse(app, !is_scripted(app, user));
    return true;
}

static void play_tick(KzApp *app, void *user)
{
    Program *program = user;
    game_step(program->game, program->input);
    if (program->autoplay && program->game->hunt.outcome != OUTCOME_PLAYING) kz_app_quit(app);
}

static void play_update(KzApp *app, void *user, KzFrame frame)
{
    Program *program = user;
    controls_update_window(app);
    Steering steering = {.scripted = is_scripted(app, program),
                         .heading = program->game->input.heading};
    if (!steering.scripted) steering.look = controls_look(app);
    view_update(program->view, steering, frame);
}

static void play_draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    const Program *program = user;
    view_draw(program->view, frame);
}

static const KzScene play_scene = {
    .enter = play_enter, .tick = play_tick, .update = play_update, .draw = play_draw};

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    program->city = city_create(kz_app_settings(app).seed);
    if (!program->city) return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    program->game = game_build(&program->city->arena, err);
    if (!program->game) return false;
    game_start(program->game, program->roam ? GAME_ROAM : GAME_HUNT);
    program->view = view_create(app, program->game, program->city, program->avatar, err);
    if (!program->view) return false;

    program->autopilot = autopilot_start(program->game);
    kz_app_set_level_hash(app, program->city->hash);
    kz_scene_change(app, &play_scene, (KzFade){.in = FADE_IN_SECONDS});
    return true;
}

static void control(KzApp *app, void *user)
{
    Program *program = user;
    program->input = program->autoplay ? autopilot_play(&program->autopilot, program->game)
                                       : controls_input(app, view_heading(program->view));
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    const Program *program = user;
    return game_hash(program->game);
}

static void report(KzApp *app, void *user)
{
    const Program *program = user;
    kz_app_report_text(app, "outcome", outcome_name(program->game->hunt.outcome));
    kz_app_report_int(app, "cars_caught", program->game->hunt.caught);
    kz_app_report_int(app, "swings", program->game->swings);
    kz_app_report_int(app, "buildings", program->city->building_count);
    kz_app_report_number(app, "distance", program->game->distance);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    view_destroy(program->view);
    game_destroy(program->game);
    city_destroy(program->city);
}

int main(int argc, char **argv)
{
    Program program = {0};
    const KzFlag flags[] = {
        {"--autoplay", NULL, "Let the autopilot play.", .on = &program.autoplay},
        {"--roam", NULL, "Roam the city, with no cars to hunt.", .on = &program.roam,
         .recorded = true},
        {"--avatar", "FILE", "Play as this VRM, PMD, PMX or glTF model.", .path = &program.avatar},
        {NULL},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "kaze-ninja",
        .title = "Kaze Ninja",
        .summary = "Run, jump and swing through a city.",
        .argc = argc,
        .argv = argv,
        .flags = flags,
        .actions = CONTROLS,
        .command = &program.input,
        .command_fields = INPUT_FIELDS,
        .rules_version = GAME_RULES_VERSION,
        .user = &program,
        .start = start,
        .control = control,
        .hash = hash,
        .report = report,
        .stop = stop,
    });
}
