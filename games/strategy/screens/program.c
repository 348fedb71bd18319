#include "screens/program.h"

#include "sim/general.h"

#include <string.h>

static void control(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    if (program->autoplay)
        program->input = autopilot_play(program->game);
    else if (program->starts)
        program->input = (Input){program->faction + 1, program->difficulty};
    else if (program->page == PAGE_PLAY)
        program->input = command_take_input(&program->command);
    else
        program->input.speed = program->game->player == NOBODY;
    program->starts = false;
}

void program_hear(Program *program)
{
    const Game *game = program->game;
    view_tick(program->view);
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->kind == EVENT_BEGIN) command_begin(&program->command);
        if (event->kind == EVENT_BEGIN || event->kind == EVENT_END)
            page_show(program, game->outcome ? PAGE_ENDING : PAGE_PLAY);
        if (event->kind == EVENT_END && program->autoplay && !program->endless)
            kz_app_quit(program->app);
        if (game->player != NOBODY) news_hear(&program->command, event);
    }
}

static void tick(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    game_step(program->game, program->input);
    program_hear(program);
}

/* With nobody at the mouse, the camera keeps to the player's most senior unit that is busy. */
static void follow_the_action(Program *program, float dt)
{
    const Game *game = program->game;
    Eye *eye = &program->view->scene.eye;
    for (int i = game->player * OFFICERS; faction_of(i) == game->player; i++) {
        if (!game->units[i].formation.count || !game->units[i].order.kind) continue;
        eye->focus =
            glms_vec2_lerp(eye->focus, unit_front(&game->units[i]), kz_smoothing(0.8f, dt));
        eye->distance = glm_lerp(eye->distance, 190, kz_smoothing(2, dt));
        return;
    }
}

/* On the hardest difficulty there is no other view, while the player has any officer to ride with.
 */
static void keep_to_the_saddle(Program *program)
{
    Eye *eye = &program->view->scene.eye;
    const Game *game = program->game;
    if (game->difficulty != DIFFICULTY_SADDLE ||
        (eye->rider != NOBODY && game->units[eye->rider].formation.count))
        return;
    eye_mount(eye, game, command_next_unit(&program->command, eye->rider));
    if (eye->rider == NOBODY) eye->distance = eye->shown_distance = 10;
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Program *program = user;
    bool is_watched = program->autoplay || kz_app_is_replaying(app);
    kz_ui_update(program->ui, frame.dt);
    program->page_time += frame.dt;
    if (program->page == PAGE_PLAY && is_watched)
        follow_the_action(program, frame.dt);
    else if (program->page == PAGE_PLAY)
        command_update(&program->command, frame.dt);
    if (!is_watched) page_update(program);
    if (is_watched) program->command.hints_done = ~0u;
    if (program->game->player == NOBODY)
        program->view->scene.eye.yaw = 0.3f * sinf(0.05f * frame.time + 0.9f);
    keep_to_the_saddle(program);
    view_update(program->view, frame, program->input.speed);
    news_update(&program->command, frame.dt);
    program->undrawn += frame.dt;
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Program *program = user;
    view_draw(program->view, frame.time);
    marks_update(&program->command, program->undrawn);
    program->undrawn = 0;
    KzCanvas *canvas = kz_ui_push_canvas(program->ui);
    marks_draw(&program->command, canvas);
    if (program->page != PAGE_TITLE) {
        minimap_draw(&program->command, canvas);
        panels_draw(&program->command, canvas);
    }
    if (program->page == PAGE_PLAY) news_draw(&program->command, canvas);
    page_draw(program, canvas);
    kz_canvas_pop(canvas);
    if (program->menu.items && !program->in_options) kz_menu_draw(program->ui, &program->menu);
    kz_options_draw(program->options);
    kz_ui_draw(program->ui);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    KzTheme theme = {.text_size = 22,
                     .panel = kz_rgba(INK, 0.88f),
                     .border = kz_rgba(GOLD, 0.8f),
                     .text = kz_rgb(IVORY),
                     .accent = kz_rgb(LACQUER),
                     .heading = kz_rgb(GOLD),
                     .corner_radius = 4};
    program->app = app;
    program->scenario = scenario_load(
        kz_assets_files(kz_app_assets(app)),
        program->scenario_path ? program->scenario_path : "strategy/jingzhou/jingzhou.scenario",
        "strategy/officers.csv", err);
    program->ui = program->scenario
                      ? kz_ui_create(app, &(KzUiDesc){theme, .strings = "strategy/text"}, err)
                      : NULL;
    if (!program->ui) return false;
    kz_app_set_level_hash(app, program->scenario->hash);
    program->options = kz_options_create(program->ui, &(KzOptionsDesc){REBINDABLE});
    program->save = kz_ui_load_store(program->ui, "campaign", SAVE_VERSION);
    program->game = game_create(program->scenario, kz_app_settings(app).seed);
    if (!program->game) return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    program->view = view_create(app, program->game, err);
    if (!program->view) return false;
    program->command = (Command){program->ui,   program->options, program->view,
                                 program->game, .castle = NOBODY, .ping_age = INFINITY};
    program->faction = program->scenario->sites[0].faction;
    program->difficulty = DIFFICULTY_NORMAL;
    eye_cut(&program->view->scene.eye, program->scenario,
            glms_vec2_add(castle_middle(program->game, 0), kz_vec2(-42, 45)), 290);
    page_show(program, PAGE_TITLE);
    return minimap_create(&program->command, err);
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    const Game *game = ((const Program *)user)->game;
    return kz_hash_int(game->hash, game->ticks);
}

static void report(KzApp *app, void *user)
{
    static const char *const outcomes[] = {"playing", "won", "lost"};
    const Program *program = user;
    const Game *game = program->game;
    kz_app_report_text(app, "outcome", outcomes[game->outcome]);
    kz_app_report_int(app, "soldiers", game->most_soldiers);
    kz_app_report_int(app, "castles_held", castles_held(game, game->player));
    kz_app_report_int(app, "soldiers_in_water", game->most_in_water);
    kz_app_report_int(app, "trees", program->view->land.tree_count);
}

static void stop(KzApp *app, void *user)
{
    Program *program = user;
    kz_texture_release(kz_app_assets(app), program->command.minimap);
    view_destroy(program->view);
    game_destroy(program->game);
    kz_store_destroy(program->save);
    kz_options_destroy(program->options);
    kz_ui_destroy(program->ui);
    scenario_free(program->scenario);
}

KzAppDesc program_describe(Program *program)
{
    const KzFlag flags[PROGRAM_FLAGS] = {
        {"--autoplay", NULL, "Skip the title, and let the autopilot play.",
         .on = &program->autoplay},
        {"--endless", NULL, "With --autoplay, begin again at the end.", .on = &program->endless},
        {"--scenario", "FILE", "Play in this province.", .path = &program->scenario_path,
         .recorded = true},
    };
    memcpy(program->flags, flags, sizeof flags);
    return (KzAppDesc){
        .name = "kaze-strategy",
        .title = "Jingzhou, 208",
        .summary = "Three lords contend for a province.",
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
