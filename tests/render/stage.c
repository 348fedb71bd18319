#include "render/stage.h"

KzLook bare_look(void)
{
    return (KzLook){
        .sun = {.direction = {{0, 1, 0}}, .color = kz_rgb(0xffffff), .shadow_distance = 40},
        .sky = {KZ_SKY_COLOR, .horizon = kz_rgb(0)},
        .finish = {KZ_TONE_NONE, .no_bloom = true, .no_occlusion = true},
    };
}

static KzMeshId finish_mesh(KzAssets *assets, KzBuilder *builder)
{
    KzMeshData data;
    KzError err;
    assert_ok(kz_builder_finish(builder, &data, &err), err);
    KzMeshId mesh = kz_mesh_create(assets, &data, &err);
    assert_ok(mesh.generation, err);
    kz_builder_clear(builder);
    return mesh;
}

/* Shaders take far longer to compile than these pictures to draw, so a program's tests share one
 * app. An empty world keeps what has been compiled. */
static Drawing *shared;
static KzWorld *keeper;

void nothing_is_left_on_the_gpu(void **state)
{
    (void)state;
    kz_world_destroy(keeper);
    if (shared) drawing_close(shared);
    keeper = NULL;
    shared = NULL;
}

Stage stage_open(KzQuality quality)
{
    if (!shared) {
        shared = drawing_open(STAGE_SIZE, STAGE_SIZE, quality);
        keeper = kz_world_create(shared->assets);
    }
    kz_app_set_size(shared->app, STAGE_SIZE, STAGE_SIZE);
    kz_app_set_quality(shared->app, quality);
    Stage stage = {shared, shared->assets, .assets_before = kz_assets_count(shared->assets)};
    stage.world = kz_world_create(stage.assets);
    stage.camera = (KzCamera){.position = {{0, 10, 0}}, .far_plane = 100, .ortho_height = 8};
    stage_look(&stage, bare_look());

    KzBuilder *builder = kz_builder_create();
    const vec3s corners[] = {
        {{-0.5f, 0, 0.5f}}, {{0.5f, 0, 0.5f}}, {{0.5f, 0, -0.5f}}, {{-0.5f, 0, -0.5f}}};
    kz_builder_quad(builder, corners, NULL);
    stage.tile = finish_mesh(stage.assets, builder);
    kz_builder_box(builder, kz_vec3(0, 0, 0), kz_vec3(1, 1, 1));
    stage.cube = finish_mesh(stage.assets, builder);
    kz_builder_sphere(builder, kz_vec3(0, 0, 0), 0.5f, 48);
    stage.ball = finish_mesh(stage.assets, builder);
    kz_builder_destroy(builder);
    return stage;
}

void stage_close(Stage *stage)
{
    kz_mesh_release(stage->assets, stage->tile);
    kz_mesh_release(stage->assets, stage->cube);
    kz_mesh_release(stage->assets, stage->ball);
    kz_world_destroy(stage->world);
    assert_int_equal(kz_app_stats(stage->drawing->app).gl_errors, 0);
    assert_int_equal(kz_assets_count(stage->assets), stage->assets_before);
}

void stage_look(Stage *stage, KzLook look)
{
    KzError err;
    assert_ok(kz_world_set_look(stage->world, &look, &err), err);
}

KzObjectId stage_add(Stage *stage, KzMeshId mesh, KzMaterialDesc material, KzTransform transform)
{
    KzError err;
    KzObjectDesc desc = {mesh, kz_material_create(stage->assets, &material, &err), transform};
    assert_ok(desc.material.generation, err);
    KzObjectId object = kz_object_create(stage->world, &desc, &err);
    assert_ok(object.generation, err);
    kz_material_release(stage->assets, desc.material);
    return object;
}

KzObjectId stage_floor(Stage *stage, KzMaterialDesc material)
{
    return stage_add(stage, stage->tile, material, (KzTransform){.scale = {{8, 1, 8}}});
}

KzTextureId stage_texture(Stage *stage, int width, int height, const uint32_t *pixels, bool linear)
{
    uint8_t bytes[256];
    assert_true(4 * width * height <= KZ_COUNT(bytes));
    for (int i = 0; i < 4 * width * height; i++)
        bytes[i] = (uint8_t)(pixels[i / 4] >> (24 - i % 4 * 8));
    KzImage image = {width, height, KZ_PIXEL_RGBA8, bytes};
    KzError err;
    KzTextureId texture =
        kz_texture_create(stage->assets, &(KzTextureDesc){.image = &image, .linear = linear}, &err);
    assert_ok(texture.generation, err);
    return texture;
}

static void draw(KzApp *app, void *user)
{
    (void)app;
    Stage *stage = user;
    kz_world_draw(stage->world, &stage->camera, 2);
}

const KzImage *stage_draw(Stage *stage)
{
    return drawing_frame(stage->drawing, draw, stage);
}

Pixel pixel_over(const KzImage *picture, float x, float z)
{
    return picture_pixel(picture, (int)((x + 4) * 16), (int)((z + 4) * 16));
}

float light_of(int byte)
{
    return kz_color_to_linear((KzColor){(float)byte / 255}).x;
}
