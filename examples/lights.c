/* Metal, plastic, toon and glass under the sky. Space, or --night, brings 300 moving lights. */
#include <kaze/kaze.h>

enum { LIGHTS = 300, COLUMNS = 7 };

typedef struct Demo {
    KzWorld *world;
    KzLightId lights[LIGHTS];
    bool night;
} Demo;

static KzMeshId finish_mesh(KzAssets *assets, KzBuilder *builder)
{
    KzMeshData data = {0};
    kz_builder_finish(builder, &data, NULL);
    KzMeshId mesh = kz_mesh_create(assets, &data, NULL);
    kz_builder_clear(builder);
    return mesh;
}

/* The object becomes a user of the material, so ours can go at once. */
static void place(KzWorld *world, KzMeshId mesh, KzMaterialDesc look, vec3s position)
{
    KzMaterialId material = kz_material_create(kz_world_assets(world), &look, NULL);
    kz_object_create(world, &(KzObjectDesc){mesh, material, .transform.position = position}, NULL);
    kz_material_release(kz_world_assets(world), material);
}

static bool set_time_of_day(Demo *demo, KzError *err)
{
    KzLook look = {.sun = {{{0.8f, 0.6f, 0.3f}}, .shadow_distance = 60, .off = demo->night},
                   .sky = {.clouds = 0.6f, .intensity = demo->night ? 0.02f : 1}};
    for (int i = 0; i < LIGHTS; i++) {
        kz_light_destroy(demo->world, demo->lights[i]);
        if (demo->night) demo->lights[i] = kz_light_create(demo->world, &(KzLightDesc){0}, NULL);
    }
    return kz_world_set_look(demo->world, &look, err);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Demo *demo = user;
    KzAssets *assets = kz_app_assets(app);
    KzWorld *world = demo->world = kz_world_create(assets);
    KzBuilder *builder = kz_builder_create();
    kz_builder_box(builder, kz_vec3(0, -0.5f, 0), kz_vec3(60, 1, 60));
    KzMeshId floor = finish_mesh(assets, builder);
    kz_builder_sphere(builder, kz_vec3(0, 0.8f, 0), 0.8f, 48);
    KzMeshId ball = finish_mesh(assets, builder);
    kz_builder_destroy(builder);

    place(world, floor, (KzMaterialDesc){.color = kz_rgb(0xb0aca4), .smoothness = 0.3f},
          kz_vec3(0, 0, 0));
    for (int i = 0; i < COLUMNS; i++) {
        float share = (float)i / (COLUMNS - 1), x = 13 * (share - 0.5f);
        KzColor hue = kz_hsv(0.8f * share, 0.7f, 0.95f);
        KzMaterialDesc rows[] = {
            {.color = kz_rgb(0xffd890), .metallic = 1, .smoothness = share},
            {.color = kz_rgb(0xc83228), .smoothness = share},
            {KZ_SHADING_TOON, hue, .toon.rim = kz_rgba(0xffffff, 0.5f), .outline.width = 0.02f},
            {.color = {hue.r, hue.g, hue.b, 0.5f},
             .smoothness = 0.9f,
             .alpha_mode = KZ_ALPHA_BLEND},
        };
        for (int row = 0; row < KZ_COUNT(rows); row++)
            place(world, ball, rows[row], kz_vec3(x, 0, 2.6f * row - 4));
    }
    kz_mesh_release(assets, floor);
    kz_mesh_release(assets, ball);
    return set_time_of_day(demo, err);
}

static void tick(KzApp *app, void *user)
{
    Demo *demo = user;
    if (!kz_input_pressed(kz_app_input(app), "switch")) return;
    demo->night = !demo->night;
    set_time_of_day(demo, NULL);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Demo *demo = user;
    for (int i = 0; demo->night && i < LIGHTS; i++) {
        float radius = 1.5f * sqrtf((float)i), angle = 2.4f * i + 2 * frame.time / (radius + 2);
        KzLightDesc light = {{{radius * cosf(angle), 0.4f, radius * sinf(angle)}},
                             kz_hsv(0.13f * i, 0.8f, 1),
                             .intensity = 0.7f,
                             .range = 2.5f};
        if (i % 10 == 0) /* Every tenth is a spot that shines down. */
            light = (KzLightDesc){{{light.position.x, 4, light.position.z}},
                                  .intensity = 25,
                                  .range = 6,
                                  .direction.y = -1,
                                  .cone = 0.3f,
                                  .hardness = 0.7f};
        kz_light_set(demo->world, demo->lights[i], &light);
    }
    kz_world_draw(demo->world, &(KzCamera){.position = {{3, 6, 11}}, .target = {{0, 1, 0}}},
                  frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    kz_world_destroy(((Demo *)user)->world);
}

int main(int argc, char **argv)
{
    static Demo demo;
    const KzFlag flags[] = {{"--night", .help = "Start at night.", .on = &demo.night}, {0}};
    const KzAction actions[] = {{"switch", {{KZ_KEY_SPACE}}}, {0}};
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .flags = flags,
                                   .actions = actions,
                                   .user = &demo,
                                   .start = start,
                                   .tick = tick,
                                   .draw = draw,
                                   .stop = stop});
}
