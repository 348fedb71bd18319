/* A material with a shader of one's own, which the engine still lights. */
#include <kaze/kaze.h>

static KzWorld *world;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    KzAssets *assets = kz_app_assets(app);
    world = kz_world_create(assets);
    KzShaderId lava = kz_shader_load(assets, "examples/lava.glsl", err);
    if (!lava.generation) return false;
    KzMaterialDesc rock = {.color = kz_rgb(0x504048), .shader = lava, .params = {1, 0.25f, 0.03f}};
    KzObjectDesc ring = {.material = kz_material_create(assets, &rock, err)};

    KzBuilder *builder = kz_builder_create();
    kz_builder_torus(builder, &(KzTorusDesc){.radius = 1.6f, .tube_radius = 0.4f, .sides = 64});
    kz_builder_sphere(builder, kz_vec3(0, 0.2f, 0), 0.9f, 48);
    ring.mesh = kz_mesh_create_from_builder(assets, builder, err);
    kz_builder_destroy(builder);

    /* The object holds on to all three. */
    bool ok = kz_object_create(world, &ring, err).generation;
    kz_mesh_release(assets, ring.mesh);
    kz_material_release(assets, ring.material);
    kz_shader_release(assets, lava);
    return ok && kz_world_set_look(
                     world, &(KzLook){.sky = {KZ_SKY_COLOR, .horizon = kz_rgb(0x202438)}}, err);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)user;
    kz_world_draw(world, &(KzCamera){kz_vec3(0, 1.8f, 3.2f), kz_vec3(0, -0.2f, 0)}, frame.time);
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
