/* 40,000 buildings, each an object of its own. The engine culls and batches: F3 shows how. */
#include <kaze/kaze.h>

static KzWorld *world;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    KzAssets *assets = kz_app_assets(app);
    world = kz_world_create(assets);
    KzBuilder *builder = kz_builder_create();
    kz_builder_box(builder, kz_vec3(0, 0.5f, 0), kz_vec3(1, 1, 1));
    KzObjectDesc desc = {.transform.scale = kz_vec3(4000, 0.1f, 4000), .tint = kz_rgb(0x606470)};
    desc.mesh = kz_mesh_create_from_builder(assets, builder, err);
    kz_builder_destroy(builder);

    bool ok = kz_object_create(world, &desc, err).generation;
    KzRandom random = kz_random_seed(1);
    for (int z = -100; ok && z < 100; z++)
        for (int x = -100; x < 100; x++) {
            desc.transform.position = kz_vec3(18.0f * x, 0, 18.0f * z);
            desc.transform.scale = kz_vec3(12, 6 + 50 * powf(kz_random_unit(&random), 4), 12);
            desc.tint = kz_hsv(kz_random_range(&random, 0, 0.15f), 0.3f, 0.9f);
            kz_object_create(world, &desc, err);
        }
    kz_mesh_release(assets, desc.mesh);
    return ok && kz_world_set_look(world, &(KzLook){.haze.density = 0.0006f}, err);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)user;
    vec3s eye = kz_vec3(400 * cosf(frame.time / 20), 75, 400 * sinf(frame.time / 20));
    kz_world_draw(world, &(KzCamera){eye, kz_vec3(0, -60, 0)}, frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app, (void)user;
    kz_world_destroy(world);
}

int main(int argc, char **argv)
{
    return kz_app_run(
        &(KzAppDesc){.argc = argc, .argv = argv, .start = start, .draw = draw, .stop = stop});
}
