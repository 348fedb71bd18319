/* A flat platformer in one file: a Tiled map, a sprite sheet, a walker and a camera. */
#include <kaze/kaze.h>

enum { CELL = 16 }; /* Pixels to a metre. */

typedef struct Game {
    KzTilemap *map;
    KzTileArt *art;
    KzSolids *solids;
    KzSheetId sheet;
    KzSheetPlayer player;
    KzWalker hero;
    vec2s start, before, seen; /* Its feet: at first and a tick ago, and in pixels as drawn. */
    bool faces_left;
    KzCamera2 camera;
} Game;

static bool start(KzApp *app, void *user, KzError *err)
{
    Game *game = user;
    KzAssets *assets = kz_app_assets(app);
    game->map = kz_tilemap_load(kz_assets_files(assets), "examples/cave.tmx", err);
    if (!game->map) return false;
    game->art = kz_tile_art_create(assets, game->map, err);
    game->solids = kz_solids_create(&(KzSolidsDesc){game->map, CELL}, err);
    game->sheet = kz_sheet_load(assets, &(KzSheetDesc){"examples/slime.json"}, err);
    game->start = game->before = kz_vec2(3, 4);
    game->hero = (KzWalker){{.size = {{0.7f, 0.8f}}}, game->start};
    game->camera = (KzCamera2){12 * CELL, .whole_pixels = true, .lag = {{0.2f, 0.2f}},
                               .bounds = game->map->bounds};
    return game->art && game->solids && game->sheet.generation;
}

static void tick(KzApp *app, void *user)
{
    Game *game = user;
    KzWalker *hero = &game->hero;
    KzWalkerInput input = {kz_input_stick(kz_app_input(app), "move"),
                           kz_input_held(kz_app_input(app), "jump")};
    if (hero->position.y < -2) hero->position = game->start;
    game->before = hero->position;
    kz_walker_step(hero, game->solids, input, KZ_TICK);
    if (input.move.x != 0) game->faces_left = input.move.x < 0;

    const KzSheetData *sheet = kz_sheet_data(kz_app_assets(app), game->sheet);
    kz_sheet_player_play(&game->player, sheet,
                         !hero->ground.found ? "jump"
                         : input.move.x != 0 ? "walk"
                                             : "idle");
    kz_sheet_player_step(&game->player, sheet, KZ_TICK);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Game *game = user;
    vec2s feet = glms_vec2_lerp(game->before, game->hero.position, frame.blend);
    game->seen = kz_tilemap_to_pixels(game->map, kz_vec2(feet.x, feet.y - game->hero.sink), CELL);
    KzSettings settings = kz_app_settings(app);
    kz_camera2_follow(&game->camera, game->seen, kz_vec2(settings.width, settings.height),
                      frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const Game *game = user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, game->map->background);
    kz_canvas_use_camera(canvas, &game->camera, glms_vec2_one());
    kz_canvas_tilemap(canvas, game->art, &(KzTileDrawDesc){frame.time, .nearest = true});
    kz_canvas_frame(canvas, game->sheet, game->player.frame,
                    &(KzSprite){.position = game->seen,
                                .pivot = {{0.5f, 1}},
                                .flip_x = game->faces_left,
                                .sampler.nearest = true});
}

static void stop(KzApp *app, void *user)
{
    Game *game = user;
    kz_sheet_release(kz_app_assets(app), game->sheet);
    kz_solids_destroy(game->solids);
    kz_tile_art_destroy(game->art);
    kz_tilemap_destroy(game->map);
}

int main(int argc, char **argv)
{
    static const KzAction actions[] = {{"move", {KZ_BIND_WASD, KZ_BIND_ARROWS, KZ_BIND_LEFT_STICK}},
                                       {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}}},
                                       {NULL}};
    static Game game;
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .actions = actions,
                                   .user = &game,
                                   .start = start,
                                   .tick = tick,
                                   .update = update,
                                   .draw = draw,
                                   .stop = stop});
}
