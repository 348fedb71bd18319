/* A troop on a terrain, among trees. Click the ground, and it marches there by the cheapest route.
 */
#include <kaze/kaze.h>

enum { SIDE = 128, MEN = 60 };
enum { MEADOW, FOREST, LAKE, TYPES };

typedef struct Valley {
    KzTerrain *terrain;
    KzGrid *grid;
    KzFormation troop;
    KzWorld *world;
    KzLandscape *landscape;
    KzCrowd *trees, *men;
    KzCopyId copies[MEN];
    KzLabel label;
} Valley;

static const KzCamera CAMERA = {{{64, 55, 150}}, {{64, 0, 72}}, .fov = 0.8f};

/* A game would name a heightmap and a colour map instead. */
static KzTerrain *make_terrain(KzError *err)
{
    static float heights[SIDE + 1][SIDE + 1];
    static uint8_t types[SIDE][SIDE];
    for (int z = 0; z <= SIDE; z++)
        for (int x = 0; x <= SIDE; x++) {
            float height = 3 + 5 * sinf(x / 13.0f) * cosf(z / 17.0f);
            heights[z][x] = fmaxf(height, 0);
            if (x < SIDE && z < SIDE)
                types[z][x] = height < 0 ? LAKE : height > 5.5f ? FOREST : MEADOW;
        }
    return kz_terrain_load(
        NULL,
        &(KzTerrainDesc){.heights = heights[0], SIDE, SIDE, .types = types[0], .type_count = TYPES},
        err);
}

static KzCrowd *make_cones(KzWorld *world, float radius, float height, KzError *err)
{
    KzBuilder *builder = kz_builder_create();
    kz_builder_cylinder(builder,
                        &(KzCylinderDesc){{{0, 0, 0}}, {{0, height, 0}}, radius, 0.1f, 12});
    KzMeshData mesh;
    KzCrowd *crowd =
        kz_builder_finish(builder, &mesh, err)
            ? kz_crowd_create(world, &(KzCrowdDesc){.mesh = &mesh, .impostor_size = 16}, err)
            : NULL;
    kz_builder_destroy(builder);
    return crowd;
}

static void plant(void *trees, vec3s position, int type)
{
    (void)type;
    kz_copy_create(trees, &(KzCopy){{position}, kz_rgb(0x2a6c44)}, NULL);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    static const float costs[TYPES] = {[MEADOW] = 1, [FOREST] = 3};
    Valley *valley = user;
    valley->world = kz_world_create(kz_app_assets(app));
    valley->terrain = make_terrain(err);
    if (!valley->terrain) return false;
    valley->grid =
        kz_grid_create(&(KzGridDesc){SIDE, SIDE, valley->terrain->types, costs, TYPES}, err);
    valley->landscape = kz_landscape_create(
        valley->world,
        &(KzLandscapeDesc){valley->terrain,
                           {{kz_rgb(0x90b058)}, {kz_rgb(0x507c44)}, {kz_rgb(0x268490), true}}},
        err);
    valley->trees = make_cones(valley->world, 1.1f, 4, err);
    valley->men = make_cones(valley->world, 0.4f, 1.7f, err);
    if (!valley->grid || !valley->landscape || !valley->trees || !valley->men) return false;

    kz_terrain_scatter(valley->terrain,
                       &(KzScatterDesc){2, {[FOREST] = 0.8f}, .plant = plant, valley->trees});
    for (int i = 0; i < MEN; i++)
        valley->copies[i] = kz_copy_create(valley->men, &(KzCopy){0}, NULL);
    valley->troop = (KzFormation){{KZ_FORMATION_WEDGE, .speed = 6}, MEN};
    kz_formation_place(&valley->troop, valley->grid, kz_vec2(42, 82), KZ_PI / 2);
    return kz_formation_march(&valley->troop, valley->grid, kz_vec2(110, 80));
}

static vec2s screen_size(const KzApp *app)
{
    return kz_vec2(kz_app_settings(app).width, kz_app_settings(app).height);
}

static void tick(KzApp *app, void *user)
{
    Valley *valley = user;
    KzRay ray = kz_camera_ray(CAMERA, screen_size(app), kz_input_mouse_position(kz_app_input(app)));
    vec3s hit;
    if (kz_input_pressed(kz_app_input(app), "march") && kz_terrain_ray(valley->terrain, ray, &hit))
        kz_formation_march(&valley->troop, valley->grid, kz_vec2(hit.x, hit.z));
    kz_formation_step(&valley->troop, valley->grid, KZ_TICK);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    Valley *valley = user;
    for (int i = 0; i < MEN; i++) {
        vec2s point = valley->troop.members[i].position;
        vec3s feet = kz_vec3(point.x, kz_terrain_height(valley->terrain, point), point.y);
        kz_copy_set(valley->men, valley->copies[i], &(KzCopy){{feet}, kz_rgb(0xd23a2c)});
        if (i == 0) valley->label.position = kz_vec3_along(feet, GLMS_YUP, 2);
    }
    kz_world_draw(valley->world, &CAMERA, frame.time);
    valley->label.text = valley->troop.marching ? "Marching" : "Click the ground";
    kz_labels_arrange(&valley->label, 1, kz_app_assets(app), CAMERA, screen_size(app), 1);
    kz_canvas_labels(kz_app_canvas(app), &valley->label, 1);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    const Valley *valley = user;
    kz_crowd_destroy(valley->men);
    kz_crowd_destroy(valley->trees);
    kz_landscape_destroy(valley->landscape);
    kz_world_destroy(valley->world);
    kz_grid_destroy(valley->grid);
    kz_terrain_destroy(valley->terrain);
}

int main(int argc, char **argv)
{
    static Valley valley;
    const KzAction actions[] = {{"march", {{KZ_MOUSE_LEFT}}}, {0}};
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .actions = actions,
                                   .user = &valley,
                                   .start = start,
                                   .tick = tick,
                                   .draw = draw,
                                   .stop = stop});
}
