/* 50,000 still boxes of 29 kinds, seen from a street. Each is one object; the engine does the rest.
 */
#include "bench.h"

enum { BOXES = 50000, COLUMNS = 250, KINDS = 29 };

typedef struct Kind {
    KzMeshId mesh;
    KzMaterialId material;
} Kind;

static KzMeshId finish_mesh(KzAssets *assets, KzBuilder *builder, KzError *err)
{
    KzMeshId mesh = {0};
    mesh = kz_mesh_create_from_builder(assets, builder, err);
    kz_builder_clear(builder);
    return mesh;
}

static bool add_ground(KzWorld *world, KzBuilder *builder, float side, KzError *err)
{
    KzAssets *assets = kz_world_assets(world);
    float half = side / 2;
    const vec3s corners[] = {
        {{-half, 0, half}}, {{half, 0, half}}, {{half, 0, -half}}, {{-half, 0, -half}}};
    kz_builder_quad(builder, corners, NULL);
    KzObjectDesc ground = {
        finish_mesh(assets, builder, err),
        kz_material_create(assets, &(KzMaterialDesc){KZ_SHADING_UNLIT, kz_rgb(0x505050)}, err),
    };
    bool added = kz_object_create(world, &ground, err).generation != 0;
    kz_mesh_release(assets, ground.mesh);
    kz_material_release(assets, ground.material);
    return added;
}

static Kind make_kind(KzAssets *assets, KzBuilder *builder, int k, KzError *err)
{
    vec3s size = kz_vec3(4 + 0.5f * (k % 3), 8 + 2.0f * k, 5 + 0.5f * (k % 5));
    kz_builder_box(builder, kz_vec3(0, size.y / 2, 0), size);
    KzMaterialDesc paint = {.color = kz_hsv((float)k / KINDS, 0.35f, 0.9f)};
    return (Kind){finish_mesh(assets, builder, err), kz_material_create(assets, &paint, err)};
}

static bool fill(Stage *stage, KzError *err)
{
    KzWorld *world = stage->world;
    KzAssets *assets = kz_world_assets(world);
    int count = stage->count;
    int columns =
        2 * (int)ceil(COLUMNS * sqrt((double)count / BOXES) / 2); /* Even: x = 0 is a street. */
    int rows = (count + columns - 1) / columns;

    KzBuilder *builder = kz_builder_create();
    Kind kinds[KINDS];
    for (int k = 0; k < KINDS; k++) kinds[k] = make_kind(assets, builder, k, err);
    bool ok = add_ground(world, builder, 8.0f * columns, err);
    kz_builder_destroy(builder);

    for (int i = 0; ok && i < count; i++) {
        Kind kind = kinds[scene_hash(i) % KINDS];
        int column = i % columns, row = i / columns;
        vec3s position =
            kz_vec3((column - (columns - 1) / 2.0f) * 8, 0, (row - (rows - 1) / 2.0f) * 10);
        KzObjectDesc box = {kind.mesh, kind.material, .transform.position = position};
        ok = kz_object_create(world, &box, err).generation != 0;
    }
    for (int k = 0; k < KINDS; k++) {
        kz_mesh_release(assets, kinds[k].mesh);
        kz_material_release(assets, kinds[k].material);
    }
    return ok && scene_light(stage, kz_vec3(0.5f, 0.8f, -0.3f), err);
}

static void draw(Stage *stage, int frame)
{
    vec3s eye = kz_vec3(0, 1.7f, -900 + 15.0f * (frame % 120));
    KzCamera camera = {eye, kz_vec3(eye.x, eye.y, eye.z + 1), .fov = KZ_PI / 3, .near_plane = 0.1f,
                       .far_plane = 3000};
    kz_world_draw(stage->world, &camera, frame * KZ_TICK);
}

const BenchScene city_scene = {"city", BOXES, .draws = true, .fill = fill, .frame = draw};
