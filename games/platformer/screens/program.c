#include "screens/program.h"

#include "view/theatre.h"

#include <string.h>

enum { SAVE_VERSION = 1 };

static const char *const LEVELS[LEVEL_COUNT + 1] = {
    "platformer/levels/meadow.tmx", "platformer/levels/yard.tmx", "platformer/levels/rafters.tmx"};

static const KzAction CONTROLS[] = {
    {"move", {KZ_BIND_WASD, KZ_BIND_ARROWS, KZ_BIND_LEFT_STICK, KZ_BIND_DPAD}},
    {"jump", {{KZ_KEY_SPACE}, {KZ_KEY_Z}, {KZ_PAD_A}}},
    {"grab", {{KZ_KEY_LEFT_SHIFT}, {KZ_KEY_X}, {KZ_PAD_X}}},
    {"pause", {{KZ_KEY_ESCAPE}, {KZ_PAD_START}}},
    {"overlay", {{KZ_KEY_F4}}},
    {NULL},
};

static const char *const REBINDABLE[] = {"move", "jump", "grab", NULL};

static bool send_start(KzApp *app, void *user, KzError *err)
{
    (void)app, (void)err;
    Program *program = user;
    program->start = program->asked;
    return true;
}

void program_begin(Program *program, int start)
{
    static const KzScene behind_the_fade = {send_start};
    program->asked = start;
    kz_scene_change(program->app, &behind_the_fade, (KzFade){0.3f, 0.2f, kz_rgb(PLUM)});
}

/* Keys that are pressed together each count in full, as they would on a D-pad. */
static Input read_controls(KzInput *input)
{
    const float full = 0.7f;
    return (Input){glms_vec2_clamp(glms_vec2_divs(kz_input_stick(input, "move"), full), -1, 1),
                   kz_input_held(input, "jump"), kz_input_held(input, "grab")};
}

static void control(KzApp *app, void *user)
{
    Program *program = user;
    if (program->start)
        program->input.start = program->start;
    else if (program->page == PAGE_PAUSE)
        program->input.paused = true;
    else if (program->page == PAGE_PLAY)
        program->input = program->autoplay ? autopilot_play(program->autopilot, program->game)
                                           : read_controls(kz_app_input(app));
    program->start = 0;
}

static void tick(KzApp *app, void *user)
{
    Program *program = user;
    Game *game = program->game;
    KzError err;
    game_step(game, program->input);
    if (game->error.code) kz_app_fail(app, &game->error);
    if (!view_tick(program->view, &err)) kz_app_fail(app, &err);
    if (program->input.start) page_show(program, game->is_title ? PAGE_TITLE : PAGE_PLAY);
    if (game_event(game, EVENT_CLEAR)) page_save_progress(program);
    if (game_event(game, EVENT_END)) page_show(program, PAGE_ENDING);
    if (!game_event(game, EVENT_END) || !program->autoplay) return;
    if (program->endless)
        program->start = 1;
    else
        kz_app_quit(app);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Program *program = user;
    kz_ui_update(program->ui, frame.dt);
    program->page_time += frame.dt;
    program->shows_overlay ^= kz_input_pressed(kz_app_input(app), "overlay");
    if (!kz_app_is_replaying(app)) page_update(program);
    view_update(program->view, frame);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)frame;
    const Program *program = user;
    view_draw(program->view, program->shows_overlay);
    page_draw(program);
    kz_ui_draw(program->ui);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    program->app = app;
    program->game = game_create(kz_assets_files(kz_app_assets(app)),
                                program->own_level[0] ? program->own_level : LEVELS, err);
    program->ui =
        program->game
            ? kz_ui_create(app, &(KzUiDesc){theatre_theme(), .strings = "platformer/text"}, err)
            : NULL;
    if (!program->ui) return false;
    program->options =
        kz_options_create(program->ui, &(KzOptionsDesc){REBINDABLE, .no_camera = true});
    program->save = kz_ui_load_store(program->ui, "save", SAVE_VERSION);
    program->autopilot = autopilot_create();
    if (!program->autopilot) return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    program->view = view_create(program->ui, program->game, program->avatar, err);
    kz_app_set_level_hash(app, program->game->levels_hash);
    program->start = program->autoplay || program->own_level[0] ? 1 : 0;
    page_show(program, PAGE_TITLE);
    return program->view != NULL;
}

/* A level that is saved starts again. The stage has read it by now, but not its things. */
static bool reload(KzApp *app, void *user, const char *path, KzError *err)
{
    (void)app, (void)path;
    Program *program = user;
    const Game *game = program->game;
    if (!game->level.map->edition) return true;
    Level trial;
    bool ok = level_load(&trial, game->files, game->paths[game->level_index], true, err);
    level_free(&trial);
    if (ok) program->start = game->is_title ? START_TITLE : game->level_index + 1;
    return ok;
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    return game_hash(((const Program *)user)->game);
}

static void report(KzApp *app, void *user)
{
    static const char *const outcomes[] = {"playing", "won", "lost"};
    const Game *game = ((const Program *)user)->game;
    kz_app_report_text(app, "outcome", outcomes[game->outcome]);
    kz_app_report_int(app, "levels_cleared", game->levels_cleared);
    kz_app_report_int(app, "coins", game->coins);
    kz_app_report_int(app, "lives", game->lives);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    view_destroy(program->view);
    autopilot_destroy(program->autopilot);
    kz_store_destroy(program->save);
    kz_options_destroy(program->options);
    kz_ui_destroy(program->ui);
    game_destroy(program->game);
}

KzAppDesc program_describe(Program *program)
{
    const KzFlag flags[PROGRAM_FLAGS] = {
        {"--autoplay", NULL, "Skip the title, and let the autopilot play.",
         .on = &program->autoplay},
        {"--endless", NULL, "With --autoplay, begin again at the end.", .on = &program->endless},
        {"--avatar", "FILE", "Play as this VRM, PMD, PMX or glTF model.", .path = &program->avatar},
        {"--level", "FILE", "Skip the title, and play this Tiled map.", .path = program->own_level,
         .recorded = true},
    };
    memcpy(program->flags, flags, sizeof flags);
    return (KzAppDesc){
        .name = "kaze-platformer",
        .title = "Pip!",
        .summary = "A wind-up doll runs through three acts of a toy theatre.",
        .flags = program->flags,
        .actions = CONTROLS,
        .command = &program->input,
        .command_fields = INPUT_FIELDS,
        .rules_version = GAME_RULES_VERSION,
        .user = program,
        .start = start,
        .control = control,
        .tick = tick,
        .update = update,
        .draw = draw,
        .hash = hash,
        .report = report,
        .stop = stop,
        .reload = reload,
    };
}
