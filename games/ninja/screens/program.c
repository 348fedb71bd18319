#include "screens/program.h"

#include "view/city/export.h"
#include "view/controls.h"
#include "view/sounds.h"
#include "view/theme.h"

#include <kaze/log.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FADE ((KzFade){0.3f, 0.5f, kz_rgb(INK)})
#define ENDING_SECONDS 3.2f /* From the last blow to the results. */

enum { TITLE_SEED = 1 };

/* Whether something other than the player is playing. */
static bool is_scripted(const Program *program)
{
    return program->autoplay || program->game->is_demo || kz_app_is_replaying(program->app);
}

/* Screens */

static bool send_start(KzApp *app, void *user, KzError *err)
{
    (void)app, (void)err;
    Program *program = user;
    program->start = program->asked;
    return true;
}

/* Entered behind a fade. */
static const KzScene new_run = {send_start};

void program_begin(Program *program, Start start, bool races)
{
    program->asked = start;
    program->races = races;
    kz_scene_change(program->app, &new_run, FADE);
}

void program_show(Program *program, ScreenKind screen, const KzMenu *menu)
{
    program->screen = screen;
    program->screen_time = 0;
    program->menu = (KzMenu){0};
    kz_app_set_mouse_captured(program->app, screen == SCREEN_PLAY && !is_scripted(program));
    if (!menu || kz_app_is_replaying(program->app)) return;
    for (int i = 0; i == 0 || menu->items[i - 1].label; i++) program->items[i] = menu->items[i];
    program->menu = *menu;
    program->menu.items = program->items;
    kz_menu_open(program->ui, &program->menu, 0);
}

void program_open_options(Program *program)
{
    program->in_options = true;
    kz_options_open(program->options);
}

void program_play_music(Program *program, const char *name, bool once)
{
    char path[64];
    snprintf(path, sizeof path, "ninja/sounds/music-%s.ogg", name);
    KzError err;
    if (!kz_music_play(kz_app_audio(program->app),
                       &(KzMusicDesc){path, 0.6f, once ? 0.2f : 1, .once = once}, &err))
        kz_app_fail(program->app, &err);
}

/* Ticks */

static void control(KzApp *app, void *user)
{
    Program *program = user;
    if (program->start != START_NONE)
        program->input.start = program->start;
    else if (program->screen == SCREEN_PAUSE)
        program->input.paused = true;
    else if (program->game->is_demo)
        program->input = demo_play(&program->demo, program->game);
    else if (program->autoplay)
        program->input = autopilot_play(&program->autopilot, program->game);
    else if (program->game->hunt.outcome == OUTCOME_PLAYING)
        program->input = controls_input(app, view_heading(program->view));
    else
        program->input.heading = program->game->input.heading;
    program->start = START_NONE;
}

static void on_start(Program *program)
{
    const Game *game = program->game;
    program->autopilot = autopilot_start(game);
    program->ending_time = 0;
    program->is_record = false;
    demo_start(&program->demo, game);
    view_race(program->view, program->races ? &program->records.ghost : NULL);
    program_play_music(program,
                       game->is_demo             ? "title"
                       : game->mode == GAME_HUNT ? "hunt"
                                                 : "roaming",
                       false);
    if (!game->is_demo)
        program_show(program, SCREEN_PLAY, NULL);
    else if (program->screen != SCREEN_TITLE || !program->menu.items)
        title_show(program);
}

static void on_end(Program *program)
{
    const Hunt *hunt = &program->game->hunt;
    program_play_music(program, hunt->outcome == OUTCOME_WON ? "win" : "lose", true);
    if (program->autoplay) kz_app_quit(program->app);
    if (hunt->outcome != OUTCOME_WON || is_scripted(program)) return;
    view_race(program->view, NULL);
    program->is_record = records_submit(&program->records, hunt, &program->track);
}

static void tick(KzApp *app, void *user)
{
    Program *program = user;
    Game *game = program->game;
    game_step(game, program->input);
    view_tick(program->view);
    if (!game->paused) ghost_record(&program->track, game);
    if (game_event(game, EVENT_START)) on_start(program);
    if (!game->is_demo && (game_event(game, EVENT_WON) || game_event(game, EVENT_LOST)))
        on_end(program);
    bool is_settled =
        !kz_scene_is_leaving(app) && program->start == START_NONE && !kz_app_is_replaying(app);
    if (game->is_demo && is_settled && demo_is_over(&program->demo, game))
        program_begin(program, START_DEMO, false);
}

/* Frames */

static void follow_player(Program *program)
{
    static void (*const choose[])(Program *, KzMenuEvent) = {[SCREEN_TITLE] = title_choose,
                                                             [SCREEN_PAUSE] = pause_choose,
                                                             [SCREEN_RESULTS] = results_choose};
    bool pauses = kz_input_pressed(kz_app_input(program->app), "pause");
    bool is_fading = kz_scene_is_leaving(program->app) || program->start != START_NONE;
    if (program->in_options) {
        program->in_options = kz_options_update(program->options);
    } else if (is_fading && (program->screen != SCREEN_TITLE || program->asked != START_DEMO)) {
        return;
    } else if (program->screen == SCREEN_PLAY) {
        if (pauses && program->game->hunt.outcome == OUTCOME_PLAYING) pause_show(program);
    } else if (program->screen == SCREEN_PAUSE && pauses) {
        pause_choose(program, (KzMenuEvent){KZ_MENU_BACK, -1});
    } else if (program->menu.items) {
        choose[program->screen](program, kz_menu_update(program->ui, &program->menu));
    }
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Program *program = user;
    const Game *game = program->game;
    kz_ui_update(program->ui, frame.dt);
    program->screen_time += frame.dt;
    if (game->hunt.outcome != OUTCOME_PLAYING) program->ending_time += frame.dt;
    if (program->screen == SCREEN_PLAY && program->ending_time > ENDING_SECONDS)
        results_show(program);
    if (!kz_app_is_replaying(app)) follow_player(program);

    Steering steering = {.scripted = is_scripted(program), .heading = game->input.heading};
    if (!steering.scripted && program->screen == SCREEN_PLAY)
        steering.look = kz_options_look(program->options, controls_look(app));
    view_update(program->view, steering, frame);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)frame;
    static void (*const screens[])(const Program *) = {
        [SCREEN_TITLE] = title_draw, [SCREEN_PAUSE] = pause_draw, [SCREEN_RESULTS] = results_draw};
    const Program *program = user;
    view_draw(program->view);
    KzCanvas *canvas = kz_ui_push_canvas(program->ui);
    if (program->in_options)
        kz_canvas_fill(canvas, kz_rgba(INK, 0.45f));
    else if (screens[program->screen])
        screens[program->screen](program);
    kz_canvas_pop(canvas);
    if (program->menu.items && !program->in_options) kz_menu_draw(program->ui, &program->menu);
    kz_options_draw(program->options);
    kz_ui_draw(program->ui);
}

/* Life */

static const Arena *open_arena(Program *program, KzError *err)
{
    uint64_t seed = kz_app_settings(program->app).seed;
    if (program->level_path) {
        program->level = level_load(program->level_path, seed, err);
        return program->level ? &program->level->arena : NULL;
    }
    program->city = city_create(seed);
    if (!program->city) kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the city");
    return program->city ? &program->city->arena : NULL;
}

static bool export_city(Program *program, KzError *err)
{
    if (!program->city)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, program->level_path,
                            "only a generated city can be exported");
    kz_app_quit(program->app);
    return city_export(program->city, program->export_path, err);
}

static bool open_game(Program *program, KzError *err)
{
    const Arena *arena = open_arena(program, err);
    if (!arena || (program->export_path && !export_city(program, err))) return false;
    program->game = game_create(arena, err);
    if (program->game && program->game->mode != GAME_HUNT)
        kz_log(KZ_LOG_WARNING,
               "%s: its roads join fewer than six junctions, so it can only be roamed",
               arena->level);
    return program->game != NULL;
}

static bool open_view(Program *program, KzError *err)
{
    program->ui =
        kz_ui_create(program->app, &(KzUiDesc){ninja_theme(), .strings = "ninja/text"}, err);
    if (!program->ui) return false;
    program->options = kz_options_create(program->ui, &(KzOptionsDesc){REBINDABLE});
    records_open(&program->records, program->ui, program->game->arena->hash);
    program->view =
        view_create(&(ViewDesc){program->ui, program->game, program->city, program->avatar}, err);
    return program->view != NULL;
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    program->app = app;
    KzLoading *sounds = sounds_load_early(app);
    bool ok = open_game(program, err) && kz_loading_wait(sounds, err) && open_view(program, err);
    kz_loading_destroy(sounds);
    if (!ok) return false;
    program->title_run =
        kz_replay_load(kz_assets_files(kz_app_assets(app)), "ninja/title.replay", err);
    program->demo.recording = program->title_run;

    kz_app_set_level_hash(app, program->game->arena->hash);
    program->asked = program->roam ? START_ROAM : program->autoplay ? START_HUNT : START_DEMO;
    kz_scene_change(app, &new_run, (KzFade){.in = FADE.in, .color = FADE.color});
    return program->title_run != NULL;
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    const Program *program = user;
    return game_hash(program->game);
}

static void report(KzApp *app, void *user)
{
    static const Game unplayed = {0};
    const Program *program = user;
    const Game *game = program->game->is_demo ? &unplayed : program->game;
    kz_app_report_text(app, "outcome", outcome_name(game->hunt.outcome));
    kz_app_report_int(app, "cars_caught", game->hunt.caught);
    kz_app_report_int(app, "swings", game->swings);
    kz_app_report_int(app, "buildings",
                      program->city ? program->city->building_count
                                    : program->level->building_count);
    kz_app_report_number(app, "distance", game->distance);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    kz_replay_destroy(program->title_run);
    view_destroy(program->view);
    records_close(&program->records);
    kz_options_destroy(program->options);
    kz_ui_destroy(program->ui);
    game_destroy(program->game);
    city_destroy(program->city);
    free(program->level);
}

KzAppDesc program_describe(Program *program)
{
    const KzFlag flags[PROGRAM_FLAGS] = {
        {"--autoplay", NULL, "Skip the title, and let the autopilot play.",
         .on = &program->autoplay},
        {"--roam", NULL, "Skip the title, and roam with no cars to hunt.", .on = &program->roam},
        {"--avatar", "FILE", "Play as this VRM, PMD, PMX or glTF model.", .path = &program->avatar},
        {"--level", "FILE.glb", "Play in this glTF scene.", .path = &program->level_path,
         .recorded = true},
        {"--export", "FILE.glb", "Write the city as a level, and exit.",
         .path = &program->export_path},
    };
    memcpy(program->flags, flags, sizeof flags);
    return (KzAppDesc){
        .name = "kaze-ninja",
        .title = "Kaze Ninja",
        .summary = "Swing through a city, and hunt down three reckless cars.",
        .settings.seed = TITLE_SEED,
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
    };
}
