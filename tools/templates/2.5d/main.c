/* What the player sees, hears and presses. The rules are in game.c. */
#include "game.h"

#include <kaze/kaze.h>

#define AVATAR "pip.vrm"
#define LEVEL "cave.tmx"

typedef struct Program {
    Game game;
    Command command;
    bool autoplay;
    KzWorld *world;
    KzStage *stage;
    KzCharacterId hero;
    KzObjectId coins[MAX_COINS];
    KzCamera2 follower;
    KzCamera camera;
} Program;

static bool create_coins(Program *program, KzAssets *assets, KzError *err)
{
    KzBuilder *builder = kz_builder_create();
    kz_builder_cylinder(
        builder, &(KzCylinderDesc){kz_vec3(0, 0, -0.04f), kz_vec3(0, 0, 0.04f), 0.28f, 0.28f});
    KzObjectDesc desc = {.hidden = true};
    desc.mesh = kz_mesh_create_from_builder(assets, builder, err);
    desc.material = kz_material_create(assets,
                                       &(KzMaterialDesc){.color = kz_rgb(0xffc830),
                                                         .smoothness = 0.6f,
                                                         .emission = kz_rgb(0x805010)},
                                       err);
    for (int i = 0; i < MAX_COINS; i++)
        program->coins[i] = kz_object_create(program->world, &desc, err);
    kz_material_release(assets, desc.material);
    kz_mesh_release(assets, desc.mesh);
    kz_builder_destroy(builder);
    return program->coins[0].generation != 0;
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    Game *game = &program->game;
    KzAssets *assets = kz_app_assets(app);
    if (!game_start(game, kz_assets_files(assets), LEVEL, err)) return false;
    kz_app_set_level_hash(app, kz_hash_tilemap(0, game->map));
    kz_app_tune(app, "speed", &game->hero.desc.speed, 1, 15);
    kz_app_tune(app, "jump height", &game->hero.desc.jump_height, 1, 8);
    program->world = kz_world_create(assets);
    kz_world_set_look(program->world,
                      &(KzLook){.sun = {kz_vec3(-0.4f, 0.7f, 0.8f), .intensity = 1.5f}}, err);
    KzStageDesc stage = {.map = game->map, .nearest = game->map->cell_size.y <= 32};
    program->stage = kz_stage_create(program->world, &stage, err);
    if (!program->stage || !create_coins(program, assets, err)) return false;
    KzCharacterDesc hero = {.path = AVATAR, .height = 1.5f, .shadow = KZ_SHADOW_SHARP};
    program->hero = kz_character_create(program->world, &hero, err);
    return program->hero.generation != 0;
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    kz_stage_destroy(program->stage);
    kz_world_destroy(program->world);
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
    const KzWalker *hero = &game->hero;
    vec2s feet = glms_vec2_lerp(game->before, hero->position, frame.blend);
    kz_character_move(program->world, program->hero, kz_vec3(feet.x, feet.y - hero->sink, 0),
                      kz_vec3(hero->velocity.x, hero->velocity.y, 0), hero->ground.found);
    kz_character_update(program->world, program->hero, frame.dt);
    for (int i = 0; i < MAX_COINS; i++) {
        KzTransform place = {kz_vec3(game->coins[i].x, game->coins[i].y, 0),
                             kz_quat_from_yaw(3 * frame.time)};
        kz_object_set_transform(program->world, program->coins[i], place);
        kz_object_set_hidden(program->world, program->coins[i], i >= game->coins_left);
    }

    KzCamera2 *follower = &program->follower;
    vec2s screen = kz_canvas_size(kz_app_canvas(app));
    follower->bounds = (KzRect){0, 0, game->map->bounds.width / game->map->cell_size.y,
                                (float)game->map->cells.rows};
    kz_camera2_follow(follower, kz_vec2(feet.x, feet.y + 1.5f), screen, frame.dt);
    vec3s middle = kz_vec3(follower->center.x, follower->center.y, 0);
    program->camera = (KzCamera){glms_vec3_add(middle, kz_vec3(0, 2, 18)), middle, .fov = 0.52f};
    kz_stage_update(program->stage, kz_camera2_view(follower, screen, kz_vec2(1, 1)), frame.time);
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
    kz_world_draw(program->world, &program->camera, frame.time);
    draw_hud(kz_app_canvas(app), &program->game);
}

int main(int argc, char **argv)
{
    static Program program = {.game.hero.desc = {.speed = 7, .jump_height = 3.3f},
                              .follower = {.height = 11.5f, .lag = {{0.2f, 0.3f}}}};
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
