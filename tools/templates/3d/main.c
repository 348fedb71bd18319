/* What the player sees, hears and presses. The rules are in game.c. */
#include "game.h"

#include <kaze/kaze.h>

#define AVATAR "hero.vrm"
#define LEVEL "yard.glb"

typedef struct Program {
    Game game;
    Command command;
    bool autoplay;
    KzWorld *world;
    KzScenery *scenery;
    KzCharacterId hero;
    KzObjectId gems[MAX_GEMS];
    KzSpringArm arm;
    KzCamera camera;
} Program;

static bool create_gems(Program *program, KzAssets *assets, KzError *err)
{
    KzBuilder *builder = kz_builder_create();
    for (int way = -1; way <= 1; way += 2)
        kz_builder_cylinder(
            builder,
            &(KzCylinderDesc){.to.y = 0.4f * (float)way, .from_radius = 0.28f, .sides = 5});
    KzObjectDesc desc = {.hidden = true};
    desc.mesh = kz_mesh_create_from_builder(assets, builder, err);
    desc.material = kz_material_create(assets,
                                       &(KzMaterialDesc){.color = kz_rgb(0xff4080),
                                                         .smoothness = 0.8f,
                                                         .emission = kz_rgb(0x801030)},
                                       err);
    for (int i = 0; i < MAX_GEMS; i++)
        program->gems[i] = kz_object_create(program->world, &desc, err);
    kz_material_release(assets, desc.material);
    kz_mesh_release(assets, desc.mesh);
    kz_builder_destroy(builder);
    return program->gems[0].generation != 0;
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Program *program = user;
    Game *game = &program->game;
    KzAssets *assets = kz_app_assets(app);
    if (!game_start(game, kz_assets_files(assets), LEVEL, err)) return false;
    kz_app_set_level_hash(app, kz_level_facts(game->level).hash);
    kz_app_tune(app, "speed", &game->speed, 1, 12);
    kz_app_tune(app, "jump speed", &game->jump_speed, 2, 16);
    program->world = kz_world_create(assets);
    kz_world_set_look(program->world, &(KzLook){.sun = {kz_vec3(0.5f, 0.8f, -0.5f)}}, err);
    program->scenery = kz_scenery_load(program->world, LEVEL, err);
    if (!program->scenery || !create_gems(program, assets, err)) return false;
    KzCharacterDesc hero = {.path = AVATAR, .height = 1.7f, .shadow = KZ_SHADOW_SHARP};
    program->hero = kz_character_create(program->world, &hero, err);
    return program->hero.generation != 0;
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    kz_scenery_destroy(program->scenery);
    kz_world_destroy(program->world);
    game_stop(&program->game);
}

/* The engine has reloaded the scenery by now. Its collision is the game's. */
static bool reload(KzApp *app, void *user, const char *path, KzError *err)
{
    return !kz_path_has_ending(path, LEVEL) ||
           game_load_level(&((Program *)user)->game, kz_assets_files(kz_app_assets(app)), LEVEL,
                           err);
}

static void control(KzApp *app, void *user)
{
    Program *program = user;
    KzInput *input = kz_app_input(app);
    vec2s stick = kz_input_stick(input, "move");
    vec3s move = glms_vec3_rotate(kz_vec3(-stick.x, 0, stick.y), program->arm.yaw, GLMS_YUP);
    program->command = (Command){move, kz_input_pressed(input, "jump")};
    if (program->autoplay) program->command = game_autopilot(&program->game);
}

static void tick(KzApp *app, void *user)
{
    Program *program = user;
    game_step(&program->game, program->command);
    if (program->game.took_gem) kz_cue_play(kz_app_audio(app), KZ_CUE_CONFIRM);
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
    KzControllerState hero = kz_controller_state(game->physics, game->hero);
    vec3s feet = glms_vec3_lerp(hero.previous, hero.position, frame.blend);
    kz_character_move(program->world, program->hero, feet, hero.velocity, hero.ground.touching);
    kz_character_update(program->world, program->hero, frame.dt);
    kz_character_plant_feet(program->world, program->hero, game->physics);
    for (int i = 0; i < MAX_GEMS; i++) {
        KzTransform place = {game->gems[i], kz_quat_from_yaw(2 * frame.time)};
        kz_object_set_transform(program->world, program->gems[i], place);
        kz_object_set_hidden(program->world, program->gems[i], i >= game->gems_left);
    }

    vec2s look = kz_input_travel(kz_app_input(app), "look");
    program->arm.yaw -= 3 * look.x;
    program->arm.pitch -= 2 * look.y;
    program->camera = kz_spring_arm_update(&program->arm, game->physics,
                                           kz_vec3_along(feet, GLMS_YUP, 1.4f), frame.dt);
}

static void draw_hud(KzCanvas *canvas, const Game *game)
{
    vec2s screen = kz_canvas_fit(canvas, kz_vec2(1280, 720));
    KzTextStyle style = {.size = 36, .outline_width = 3};
    kz_canvas_printf(canvas, kz_vec2(32, 24), &style, "%d / %d    %.1f s",
                     game->gem_count - game->gems_left, game->gem_count,
                     (float)game->ticks * KZ_TICK);
    style.align_x = KZ_ALIGN_CENTER;
    if (!game->gems_left)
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
    static Program program = {.game = {.speed = 5, .jump_speed = 8},
                              .arm = {.pitch = 0.3f, .length = 5, .lag = 0.1f}};
    static const KzAction actions[] = {
        {"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
        {"look", {KZ_BIND_ARROWS, KZ_BIND_RIGHT_STICK}},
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
