/* Blocks rain on a character who paces about. D, or --debug, shows what the physics sees. */
#include <kaze/kaze.h>

enum { BLOCKS = 48, TICKS_BETWEEN_DROPS = 10 };

#define CIRCLE 1.2f /* Metres: the radius that he walks round. */
#define PACE 1.0f   /* m/s */

typedef struct Rain {
    const char *avatar;
    bool debug;
    KzWorld *world;
    KzPhysics *physics;
    KzRandom random;
    KzCharacterId walker;
    KzBodyId body;
    KzBlock blocks[BLOCKS];
} Rain;

static KzTransform place_at(float time)
{
    float angle = time * PACE / CIRCLE;
    return (KzTransform){kz_vec3(-CIRCLE * cosf(angle), 0, CIRCLE * sinf(angle)),
                         kz_quat_from_yaw(angle)};
}

/* The parts lie above the shape's origin, so that the body, like the character, is at its feet. */
static KzBodyId create_body(KzPhysics *physics, KzError *err)
{
    KzShapeDesc trunk = {KZ_SHAPE_CAPSULE, .radius = 0.2f, .height = 1.45f};
    KzShapeDesc shoulders = {KZ_SHAPE_BOX, .size = kz_vec3(0.5f, 0.2f, 0.22f)};
    KzShapeDesc head = {KZ_SHAPE_SPHERE, .radius = 0.14f};
    KzShapePart parts[] = {{kz_shape_create(physics, &trunk, err), kz_vec3(0, 0.725f, 0)},
                           {kz_shape_create(physics, &shoulders, err), kz_vec3(0, 1.3f, 0)},
                           {kz_shape_create(physics, &head, err), kz_vec3(0, 1.56f, 0)}};
    KzShapeDesc whole = {KZ_SHAPE_COMPOUND, .parts = parts, .part_count = KZ_COUNT(parts)};
    KzBodyDesc body = {KZ_BODY_KINEMATIC, kz_shape_create(physics, &whole, err),
                       place_at(0).position};
    return kz_body_create(physics, &body, err);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Rain *rain = user;
    rain->world = kz_world_create(kz_app_assets(app));
    rain->physics = kz_physics_create(NULL, err);
    rain->random = kz_random_seed(kz_app_settings(app).seed);
    KzBlockDesc floor = {kz_vec3(0, -0.5f, 0), kz_vec3(60, 1, 60)};
    kz_block_create(rain->world, rain->physics, &floor, err);
    rain->body = create_body(rain->physics, err);
    KzCharacterDesc walker = {rain->avatar, .height = 1.7f, .shadow = KZ_SHADOW_SHARP};
    rain->walker = kz_character_create(rain->world, &walker, err);
    return rain->walker.generation != 0;
}

/* Over where he will be when it has fallen. Once all are made, the oldest is used again. */
static void drop(Rain *rain, KzBlock *block, float time)
{
    const float height = 4.5f, falling_time = 0.75f, spread = 0.4f;
    vec3s above = place_at(time + falling_time).position;
    KzTransform from = {kz_vec3(above.x + kz_random_range(&rain->random, -spread, spread), height,
                                above.z + kz_random_range(&rain->random, -spread, spread)),
                        kz_quat_from_yaw(time)};
    KzBlockDesc desc = {from.position, glms_vec3_broadcast(0.2f), kz_hsv(time / 8, 0.7f, 1),
                        .kind = KZ_BODY_DYNAMIC};
    if (!block->body.generation) *block = kz_block_create(rain->world, rain->physics, &desc, NULL);
    kz_body_teleport(rain->physics, block->body, from);
    kz_body_set_velocity(rain->physics, block->body, glms_vec3_zero());
}

static void tick(KzApp *app, void *user)
{
    Rain *rain = user;
    int ticks = kz_app_ticks(app), count;
    if (ticks % TICKS_BETWEEN_DROPS == 0)
        drop(rain, &rain->blocks[ticks / TICKS_BETWEEN_DROPS % BLOCKS], ticks * KZ_TICK);
    kz_body_move_to(rain->physics, rain->body, place_at(ticks * KZ_TICK));
    kz_physics_step(rain->physics);

    /* A blow on the head makes him flinch from the waist up, while his legs walk on. */
    const KzPhysicsEvent *events = kz_physics_events(rain->physics, &count);
    for (int i = 0; i < count; i++) {
        bool is_his = KZ_SAME_ID(events[i].a, rain->body) || KZ_SAME_ID(events[i].b, rain->body);
        if (events[i].kind == KZ_CONTACT_BEGIN && is_his && events[i].point.y > 1.6f)
            kz_character_overlay(rain->world, rain->walker, KZ_BONE_SPINE, "hurt");
    }
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Rain *rain = user;
    if (kz_input_pressed(kz_app_input(app), "debug")) rain->debug = !rain->debug;
    for (int i = 0; i < BLOCKS; i++)
        kz_object_set_transform(
            rain->world, rain->blocks[i].object,
            kz_body_interpolate(rain->physics, rain->blocks[i].body, frame.blend));
    kz_character_move(rain->world, rain->walker,
                      kz_body_interpolate(rain->physics, rain->body, frame.blend).position,
                      kz_body_velocity(rain->physics, rain->body), true);
    kz_character_update(rain->world, rain->walker, frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    const Rain *rain = user;
    if (rain->debug) kz_debug_physics(rain->world, rain->physics);
    KzCamera camera = {.position = kz_vec3(0, 1.9f, 4.2f), .target = kz_vec3(0, 1, 0)};
    kz_world_draw(rain->world, &camera, frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    const Rain *rain = user;
    kz_world_destroy(rain->world);
    kz_physics_destroy(rain->physics);
}

int main(int argc, char **argv)
{
    Rain rain = {"ninja/hero.vrm"};
    const KzFlag flags[] = {
        {"FILE", NULL, "A VRM, PMX, PMD or glTF humanoid.", .path = &rain.avatar},
        {"--debug", NULL, "Start with the physics shown.", .on = &rain.debug},
        {0},
    };
    const KzAction actions[] = {{"debug", {{KZ_KEY_D}, {KZ_PAD_Y}}}, {0}};
    return kz_app_run(&(KzAppDesc){
        .argc = argc,
        .argv = argv,
        .flags = flags,
        .actions = actions,
        .user = &rain,
        .start = start,
        .tick = tick,
        .update = update,
        .draw = draw,
        .stop = stop,
    });
}
