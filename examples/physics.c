/* A capsule among crates, seen through the physics' own outlines by a camera on a spring arm.
 * WASD walks, Space jumps, and the yellow pad throws whatever crate is pushed on to it. */
#include <kaze/kaze.h>

typedef struct Yard {
    KzWorld *world;
    KzPhysics *physics;
    KzControllerId walker;
    KzSpringArm arm;
} Yard;

static void add_box(KzPhysics *physics, vec3s size, KzBodyDesc body)
{
    body.shape = kz_shape_create(physics, &(KzShapeDesc){.size = size}, NULL);
    kz_body_create(physics, &body, NULL);
    kz_shape_release(physics, body.shape); /* The body keeps it alive. */
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Yard *yard = user;
    yard->world = kz_world_create(kz_app_assets(app));
    KzPhysics *physics = yard->physics = kz_physics_create(NULL, err);
    if (!physics) return false;
    add_box(physics, kz_vec3(24, 1, 24), (KzBodyDesc){.position.y = -0.5f});
    add_box(physics, kz_vec3(2, 0.2f, 2),
            (KzBodyDesc){.position = {{3, 0.1f, -4}}, .trigger = true});
    for (int i = 0; i < 6; i++) {
        KzBodyDesc crate = {KZ_BODY_DYNAMIC, .position = {{0.2f * i - 2, 1 + 1.2f * i, -4}},
                            .mass = 10};
        add_box(physics, kz_vec3(1, 1, 1), crate);
    }
    yard->walker = kz_controller_create(physics, &(KzControllerDesc){0}, err);
    yard->arm = (KzSpringArm){.yaw = KZ_PI, .pitch = 0.4f, .length = 6, .lag = 0.15f};
    return yard->walker.generation != 0;
}

static void tick(KzApp *app, void *user)
{
    Yard *yard = user;
    kz_physics_step(yard->physics);
    int count;
    const KzPhysicsEvent *events = kz_physics_events(yard->physics, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind == KZ_TRIGGER_ENTER)
            kz_body_add_impulse(yard->physics, events[i].b, kz_vec3(0, 90, 0));
    }

    KzControllerState state = kz_controller_state(yard->physics, yard->walker);
    vec2s stick = kz_input_stick(kz_app_input(app), "move");
    vec3s velocity = kz_vec3(4 * stick.x, state.velocity.y - 20 * KZ_TICK, -4 * stick.y);
    if (state.ground.touching && kz_input_pressed(kz_app_input(app), "jump")) velocity.y = 8;
    kz_controller_move(yard->physics, yard->walker, velocity);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Yard *yard = user;
    KzControllerState state = kz_controller_state(yard->physics, yard->walker);
    vec3s neck = glms_vec3_lerp(state.previous, state.position, frame.blend);
    neck.y += 1.4f;
    KzCamera camera = kz_spring_arm_update(&yard->arm, yard->physics, neck, frame.dt);
    kz_debug_physics(yard->world, yard->physics);
    kz_world_draw(yard->world, &camera, frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    const Yard *yard = user;
    kz_physics_destroy(yard->physics);
    kz_world_destroy(yard->world);
}

int main(int argc, char **argv)
{
    Yard yard = {0};
    const KzAction actions[] = {
        {"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}}, {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}}}, {0}};
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .actions = actions,
                                   .user = &yard,
                                   .start = start,
                                   .tick = tick,
                                   .draw = draw,
                                   .stop = stop});
}
