/* Starfall, a top-down shooter. */
#include "view.h"

#define WAVES "waves.csv"

typedef struct Program {
    Game game;
    View view;
    Command command;
    KzStore *save;
    bool autoplay;
} Program;

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    KzAssets *assets = kz_app_assets(app);
    program->game.random = kz_random_seed(kz_app_settings(app).seed);
    program->save = kz_store_load(&(KzStoreDesc){kz_app_user_folder(app), "save"});
    program->view.best = (int)kz_store_int(program->save, "best", 0);
    program->view.glow = kz_pixel_shader_load(assets, "glow.glsl", err);
    kz_assets_watch(assets, WAVES);
    kz_app_tune(app, "speed", &program->game.speed, 100, 800);
    kz_app_tune_int(app, "reload", &program->game.reload, 1, 30);
    return program->view.glow.generation &&
           game_load_waves(&program->game, kz_assets_files(assets), WAVES, err);
}

static bool reload(KzApp *app, void *user, const char *path, KzError *err)
{
    Program *program = user;
    return !kz_path_has_ending(path, WAVES) ||
           game_load_waves(&program->game, kz_assets_files(kz_app_assets(app)), WAVES, err);
}

/* A stick's +Y is up, and the arena's is down. */
static vec2s stick(KzApp *app, const char *action)
{
    return glms_vec2_mul(kz_input_stick(kz_app_input(app), action), kz_vec2(1, -1));
}

static void control(KzApp *app, void *user)
{
    Program *program = user;
    program->command = (Command){stick(app, "move"), stick(app, "aim"),
                                 kz_input_pressed(kz_app_input(app), "confirm")};
    if (program->autoplay) program->command = game_autopilot(&program->game);
}

static void tick(KzApp *app, void *user)
{
    Program *program = user;
    game_step(&program->game, program->command);
    view_follow(&program->view, &program->game, kz_app_audio(app));
    if (program->game.phase == PHASE_PLAYING || program->game.score <= program->view.best) return;
    program->view.best = program->game.score;
    kz_store_set_int(program->save, "best", program->view.best);
    KzError err;
    if (!kz_store_save(program->save, &err)) kz_error_log(&err);
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    return game_hash(&((const Program *)user)->game);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const Program *program = user;
    view_draw(&program->view, &program->game, kz_app_canvas(app), frame);
}

static void stop(KzApp *app, void *user)
{
    Program *program = user;
    kz_pixel_shader_release(kz_app_assets(app), program->view.glow);
    kz_store_destroy(program->save);
}

int main(int argc, char **argv)
{
    static Program program = {.game = {.speed = 340, .reload = 7}};
    static const KzAction actions[] = {
        {"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
        {"aim", {KZ_BIND_ARROWS, KZ_BIND_RIGHT_STICK}},
        {"confirm", {{KZ_KEY_SPACE}, {KZ_PAD_A}}},
        {0},
    };
    static const KzFlag flags[] = {
        {"--autoplay", NULL, "Let the autopilot play.", .on = &program.autoplay},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "starfall",
        .title = "Starfall",
        .argc = argc,
        .argv = argv,
        .flags = flags,
        .actions = actions,
        .command = &program.command,
        .command_fields = COMMAND_FIELDS,
        .user = &program,
        .start = start,
        .control = control,
        .tick = tick,
        .draw = draw,
        .hash = hash,
        .reload = reload,
        .stop = stop,
    });
}
