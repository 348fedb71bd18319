/* What the player sees, hears and presses. The rules are in game.c. */
#include "game.h"

#include <kaze/kaze.h>

#define AVATAR "slime.json"
#define LEVEL "cave.tmx"

typedef struct Program {
    Game game;
    Command command;
    bool autoplay;
    KzTileArt *art;
    KzSheetId sheet;
    KzSheetPlayer player;
    vec2s feet; /* In the map's pixels, as drawn. */
    KzCamera2 camera;
} Program;

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    Game *game = &program->game;
    KzAssets *assets = kz_app_assets(app);
    if (!game_start(game, kz_assets_files(assets), LEVEL, err)) return false;
    kz_app_set_level_hash(app, kz_hash_tilemap(0, game->map));
    kz_app_tune(app, "speed", &game->hero.desc.speed, 1, 15);
    kz_app_tune(app, "jump height", &game->hero.desc.jump_height, 1, 8);
    program->camera = (KzCamera2){.height = 12 * game->map->cell_size.y,
                                  .whole_pixels = game->map->cell_size.y <= 32,
                                  .lag = kz_vec2(0.2f, 0.2f)};
    program->art = kz_tile_art_create(assets, game->map, err);
    if (program->art) program->sheet = kz_sheet_load(assets, &(KzSheetDesc){.path = AVATAR}, err);
    return program->sheet.generation != 0;
}

static void stop(KzApp *app, void *user)
{
    Program *program = user;
    kz_sheet_release(kz_app_assets(app), program->sheet);
    kz_tile_art_destroy(program->art);
    game_stop(&program->game);
}

/* The engine has reloaded the map by now. */
static bool reload(KzApp *app, void *user, const char *path, KzError *err)
{
    (void)app, (void)err;
    if (kz_path_has_ending(path, LEVEL)) game_restart(&((Program *)user)->game);
    return true;
}

static void control(KzApp *app, void *user)
{
    Program *program = user;
    KzInput *input = kz_app_input(app);
    program->command = (Command){kz_input_stick(input, "move"), kz_input_held(input, "jump")};
    if (program->autoplay) program->command = game_autopilot(&program->game);
}

static void tick(KzApp *app, void *user)
{
    Program *program = user;
    game_step(&program->game, program->command);
    if (program->game.took_coin) kz_cue_play(kz_app_audio(app), KZ_CUE_CONFIRM);
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    return game_hash(&((const Program *)user)->game);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Program *program = user;
    const Game *game = &program->game;
    const KzSheetData *sheet = kz_sheet_data(kz_app_assets(app), program->sheet);
    const char *on_foot = fabsf(game->hero.velocity.x) > 0.1f ? "walk" : "idle";
    kz_sheet_player_play(&program->player, sheet, game->hero.ground.found ? on_foot : "jump");
    kz_sheet_player_step(&program->player, sheet, frame.dt);

    vec2s feet = glms_vec2_lerp(game->before, game->hero.position, frame.blend);
    feet.y -= game->hero.sink;
    program->feet = kz_tilemap_to_pixels(game->map, feet, game->map->cell_size.y);
    program->camera.bounds = game->map->bounds;
    kz_camera2_follow(&program->camera, program->feet, kz_canvas_size(kz_app_canvas(app)),
                      frame.dt);
}

static void draw_hud(KzCanvas *canvas, const Game *game)
{
    vec2s screen = kz_canvas_fit(canvas, kz_vec2(1280, 720));
    KzTextStyle style = {.size = 36, .outline_width = 3};
    kz_canvas_printf(canvas, kz_vec2(32, 24), &style, "%d / %d    %.1f s",
                     game->coin_count - game->coins_left, game->coin_count, game->ticks * KZ_TICK);
    style.align_x = KZ_ALIGN_CENTER;
    if (!game->coins_left)
        kz_canvas_text(canvas, kz_vec2(screen.x / 2, 200), &style, "Cleared! Jump to play again.");
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const Program *program = user;
    const Game *game = &program->game;
    float cell = game->map->cell_size.y;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_color_or(game->map->background, kz_rgb(0x6098c8)));
    kz_canvas_use_camera(canvas, &program->camera, kz_vec2(1, 1));
    kz_canvas_tilemap(canvas, program->art, &(KzTileDrawDesc){.time = frame.time, .nearest = true});
    for (int i = 0; i < game->coins_left; i++) {
        vec2s coin = game->coins[i];
        coin.y += 0.08f * sinf(4 * frame.time + coin.x);
        kz_canvas_circle(canvas, kz_tilemap_to_pixels(game->map, coin, cell), cell / 4,
                         (KzPaint){kz_rgb(0xffd84a), kz_rgb(0xc07818), cell / 16});
    }
    /* Whatever its pixels, the avatar is one cell tall. */
    vec2s size = kz_sheet_data(kz_app_assets(app), program->sheet)->frames[0].size;
    kz_canvas_frame(canvas, program->sheet, program->player.frame,
                    &(KzSprite){.position = program->feet,
                                .size = glms_vec2_scale(size, cell / size.y),
                                .pivot = kz_vec2(0.5f, 1),
                                .flip_x = game->faces_left,
                                .sampler.nearest = true});
    draw_hud(canvas, game);
}

int main(int argc, char **argv)
{
    static Program program = {
        .game.hero.desc = {.size = {{0.7f, 0.8f}}, .speed = 7, .jump_height = 3.3f}};
    static const KzAction actions[] = {
        {"move", {KZ_BIND_WASD, KZ_BIND_ARROWS, KZ_BIND_LEFT_STICK}},
        {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}}},
        {0},
    };
    static const KzFlag flags[] = {
        {"--autoplay", NULL, "Let the autopilot play.", .on = &program.autoplay},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "@NAME@",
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
        .update = update,
        .draw = draw,
        .hash = hash,
        .reload = reload,
        .stop = stop,
    });
}
