/* An avatar walks, runs and jumps: WASD, Shift, Space and the arrows, or a gamepad. */
#include <kaze/kaze.h>

typedef struct Game {
    const char *avatar;
    KzWorld *world;
    KzPhysics *physics;
    KzCharacterId hero;
    KzControllerId body;
    KzSpringArm arm;
    KzCamera camera;
} Game;

static void stop(KzApp *app, void *user)
{
    (void)app;
    kz_world_destroy(((Game *)user)->world);
    kz_physics_destroy(((Game *)user)->physics);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Game *g = user;
    g->world = kz_world_create(kz_app_assets(app));
    g->physics = kz_physics_create(NULL, err);
    kz_block_create(g->world, g->physics, &(KzBlockDesc){{{0, -1, 0}}, {{200, 2, 200}}}, err);
    for (int i = 1; i < 9; i++) {
        KzBlockDesc box = {{{2 * i - 9, 0, 6}}, {{1.5f, 0.5f * i, 2}}, kz_hsv(i / 9.0f, 0.6f, 1)};
        kz_block_create(g->world, g->physics, &box, err);
    }
    g->body = kz_controller_create(g->physics, &(KzControllerDesc){0}, err);
    g->hero = kz_character_create(g->world, &(KzCharacterDesc){g->avatar, .height = 1.7f}, err);
    if (!g->hero.generation) stop(app, user);
    return g->hero.generation != 0;
}

static void tick(KzApp *app, void *user)
{
    Game *g = user;
    KzInput *input = kz_app_input(app);
    KzControllerState body = kz_controller_state(g->physics, g->body);
    vec2s go = glms_vec2_scale(kz_input_stick(input, "go"), kz_input_held(input, "run") ? 5 : 1.6f);
    bool jumps = body.ground.touching && kz_input_pressed(input, "jump");
    vec3s velocity = kz_vec3(-go.x, jumps ? 7 : body.velocity.y - 20 * KZ_TICK, go.y);
    g->arm.yaw -= 3 * kz_input_travel(input, "look").x;
    kz_physics_step(g->physics);
    kz_controller_move(g->physics, g->body, glms_vec3_rotate(velocity, g->arm.yaw, GLMS_YUP));
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Game *g = user;
    KzControllerState body = kz_controller_state(g->physics, g->body);
    vec3s feet = glms_vec3_lerp(body.previous, body.position, frame.blend);
    kz_character_move(g->world, g->hero, feet, body.velocity, body.ground.touching);
    kz_character_update(g->world, g->hero, frame.dt);
    g->camera = kz_spring_arm_update(&g->arm, g->physics, glms_vec3_add(feet, GLMS_YUP), frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    kz_world_draw(((Game *)user)->world, &((Game *)user)->camera, frame.time);
}

int main(int argc, char **argv)
{
    Game game = {"ninja/hero.vrm", .arm = {.pitch = 0.25f, .length = 4, .lag = 0.1f}};
    const KzFlag flags[] = {{"FILE", NULL, "A VRM, PMX, PMD or glTF.", .path = &game.avatar}, {0}};
    const KzAction actions[] = {{"go", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
                                {"look", {KZ_BIND_ARROWS, KZ_BIND_RIGHT_STICK}},
                                {"run", {{KZ_KEY_LEFT_SHIFT}, {KZ_PAD_X}}},
                                {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}}},
                                {0}};
    const KzScene scene = {start, stop, tick, update, draw};
    KzAppDesc desc = {.argc = argc, argv, .flags = flags, actions, &scene, .user = &game};
    return kz_app_run(&desc);
}
