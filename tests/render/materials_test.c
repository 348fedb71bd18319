#include "render/stage.h"

static const KzSampler crisp = {.nearest = true, .no_mipmaps = true};

static KzMaterialDesc glass(uint32_t rgb, int order)
{
    return (KzMaterialDesc){KZ_SHADING_UNLIT, kz_rgba(rgb, 0.75f), .alpha_mode = KZ_ALPHA_BLEND,
                            .order = order, .double_sided = true};
}

static void a_map_stands_upright_and_follows_its_transform(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    const uint32_t quarters[] = {0xff0000ff, 0x00ff00ff, 0x0000ffff, 0x808080ff};
    KzTextureMap map = {stage_texture(&stage, 2, 2, quarters, false), crisp};
    KzObjectId floor = stage_floor(&stage, (KzMaterialDesc){KZ_SHADING_UNLIT, .color_map = map});
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, -2, -2, 0xff0000, 1);
    assert_over(picture, 2, -2, 0x00ff00, 1);
    assert_over(picture, 2, 2, 0x808080, 1);
    kz_object_destroy(stage.world, floor);

    /* The extension's own example: the lower left quarter, turned clockwise. */
    map.offset = kz_vec2(0, 1);
    map.rotation = KZ_PI / 2;
    map.scale = kz_vec2(0.5f, 0.5f);
    stage_floor(&stage, (KzMaterialDesc){KZ_SHADING_UNLIT, .color_map = map});
    assert_int_equal(picture_count_color(stage_draw(&stage), 0x0000ff, 1), STAGE_SIZE * STAGE_SIZE);
    kz_texture_release(stage.assets, map.texture);
    stage_close(&stage);
}

static void a_mask_cuts_holes_in_a_surface_and_its_shadow(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(0, 1, -1);
    stage_look(&stage, look);
    stage_floor(&stage, (KzMaterialDesc){0});
    KzTextureMap map = {
        stage_texture(&stage, 2, 1, (const uint32_t[]){0xff0000ff, 0xff000040}, false), crisp};
    stage_add(&stage, stage.tile, (KzMaterialDesc){.color_map = map, .alpha_mode = KZ_ALPHA_MASK},
              (KzTransform){{{0, 3, -1.5f}}, .scale = {{4, 1, 2}}});
    const KzImage *picture = stage_draw(&stage);
    assert_true(pixel_over(picture, -1, -1.5f).g < 40);
    assert_true(pixel_over(picture, 1, -1.5f).g > 200);
    assert_over(picture, -1, 1.5f, 0, 2);
    assert_true(pixel_over(picture, 1, 1.5f).g > 200);
    kz_texture_release(stage.assets, map.texture);
    stage_close(&stage);
}

static void translucents_draw_far_first_from_either_side(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    stage.camera.ortho_height = 0;
    stage_add(&stage, stage.tile, glass(0xff0000, 0), (KzTransform){{{0, 1, 0}}});
    stage_add(&stage, stage.tile, glass(0x0000ff, 0), (KzTransform){{{0, -1, 0}}});
    Pixel above = pixel_over(stage_draw(&stage), 0, 0);
    assert_near(light_of(above.r), 0.75, 0.02);
    assert_near(light_of(above.b), 0.1875, 0.02);
    stage.camera.position.y = -10;
    assert_near(light_of(pixel_over(stage_draw(&stage), 0, 0).b), 0.75, 0.02);
    stage_close(&stage);
}

static void an_authored_order_holds_from_every_angle(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzTransform large = {.scale = {{4, 1, 4}}};
    stage_add(&stage, stage.tile, glass(0xff0000, 1), large);
    large.position.y = 0.1f;
    stage_add(&stage, stage.tile, glass(0x0000ff, -1), large);
    for (int i = 0; i < 8; i++) {
        stage.camera = (KzCamera){
            .position = {{5 * cosf(0.4f + i * KZ_PI / 4), 5 * sinf(0.4f + i * KZ_PI / 4), 1}}};
        Pixel middle = pixel_over(stage_draw(&stage), 0, 0);
        assert_true(middle.r > 2 * middle.b && middle.b > 0);
    }
    stage_close(&stage);
}

static void additive_surfaces_add_light(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    stage_floor(&stage, (KzMaterialDesc){KZ_SHADING_UNLIT, kz_rgb(0xff0000)});
    stage_add(&stage, stage.tile,
              (KzMaterialDesc){KZ_SHADING_UNLIT, kz_rgb(0x00ff00), .alpha_mode = KZ_ALPHA_ADD},
              (KzTransform){{{0, 1, 0}}});
    assert_over(stage_draw(&stage), 0, 0, 0xffff00, 1);
    stage_close(&stage);
}

static KzMeshId tile_with_tangents(Stage *stage)
{
    const vec3s up = {{0, 1, 0}};
    KzMeshData data = {
        .vertex_count = 4,
        .index_count = 6,
        .indices = (const uint32_t[]){0, 1, 2, 0, 2, 3},
        .positions = (const vec3s[]){{{-1, 0, 1}}, {{1, 0, 1}}, {{1, 0, -1}}, {{-1, 0, -1}}},
        .normals = (const vec3s[]){up, up, up, up},
        .tangents = (const float[]){1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1},
        .uvs = (const vec2s[]){{{0, 1}}, {{1, 1}}, {{1, 0}}, {{0, 0}}},
    };
    return kz_mesh_create(stage->assets, &data, NULL);
}

static void a_normal_map_leans_alike_with_and_without_tangents(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    /* Leaning 45 degrees: right, left, then toward the image's top and bottom. */
    const uint32_t leans[] = {0xda80daff, 0x2580daff, 0x80dadaff, 0x8025daff};
    KzMaterialDesc bumpy = {.normal_map = {stage_texture(&stage, 2, 2, leans, true), crisp}};
    KzMeshId with_tangents = tile_with_tangents(&stage);
    stage_add(&stage, with_tangents, bumpy, (KzTransform){{{-2, 0, 0}}});
    stage_add(&stage, stage.tile, bumpy, (KzTransform){{{2, 0, 0}}, .scale = {{2, 1, 2}}});
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(0.5f, 0.707f, -0.5f);
    stage_look(&stage, look);
    const KzImage *picture = stage_draw(&stage);
    for (int side = -2; side <= 2; side += 4) {
        assert_near(light_of(pixel_over(picture, side - 0.5f, -0.5f).g), 0.854, 0.03);
        assert_near(light_of(pixel_over(picture, side + 0.5f, -0.5f).g), 0.146, 0.03);
        assert_near(light_of(pixel_over(picture, side - 0.5f, 0.5f).g), 0.854, 0.03);
        assert_near(light_of(pixel_over(picture, side + 0.5f, 0.5f).g), 0.146, 0.03);
    }
    kz_mesh_release(stage.assets, with_tangents);
    kz_texture_release(stage.assets, bumpy.normal_map.texture);
    stage_close(&stage);
}

static void maps_mask_the_reflection_the_ambient_light_and_the_glow(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = bare_look();
    look.sun.off = true;
    look.sky.horizon = kz_rgb(0x808080);
    stage_look(&stage, look);
    KzTextureMap half = {
        stage_texture(&stage, 2, 1, (const uint32_t[]){0xffffffff, 0x000000ff}, true), crisp};
    const KzMaterialDesc materials[] = {
        {.metallic = 1, .smoothness = 1, .reflection_map = half},
        {.occlusion_map = half},
        {.color = kz_rgb(0),
         .metallic = 1,
         .emission = kz_rgb(0x5c5c5c),
         .emission_strength = 2,
         .emission_map = half},
    };
    for (int i = 0; i < KZ_COUNT(materials); i++)
        stage_add(&stage, stage.tile, materials[i],
                  (KzTransform){{{0, 0, 2.0f * i - 2}}, .scale = {{4, 1, 1}}});
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, -1, -2, 0x808080, 2);
    assert_over(picture, -1, 0, 0x747474, 3);
    assert_over(picture, -1, 2, 0x808080, 2);
    for (int z = -2; z <= 2; z += 2) assert_over(picture, 1, z, 0, 2);
    kz_texture_release(stage.assets, half.texture);
    stage_close(&stage);
}

static void toon_shading_has_two_tones_inside_an_outline(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    kz_app_set_size(stage.drawing->app, 480, 480);
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(1, 0, 0);
    stage_look(&stage, look);
    KzMaterialDesc toon = {KZ_SHADING_TOON, kz_rgb(0xff0000), .toon.shade = kz_rgb(0x808080),
                           .outline = {0.04f, kz_rgb(0x00ff00)}};
    stage_add(&stage, stage.ball, toon, (KzTransform){.scale = {{6, 6, 6}}});
    const KzImage *picture = stage_draw(&stage);
    picture_keep(picture, "toon");
    const double half_disc = KZ_PI * 180 * 180 / 2, ring = 2 * KZ_PI * 180 * 0.04 * 60;
    assert_near(picture_count_color(picture, 0xff0000, 2), half_disc, half_disc * 0.1);
    assert_near(picture_count_color(picture, 0x800000, 2), half_disc, half_disc * 0.1);
    assert_near(picture_count_color(picture, 0x00ff00, 2), ring, ring * 0.2);
    stage_close(&stage);
}

static void a_stale_part_is_named(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzError err;
    KzMaterialDesc desc = {.normal_map.texture =
                               stage_texture(&stage, 1, 1, (const uint32_t[]){0}, true)};
    kz_texture_release(stage.assets, desc.normal_map.texture);
    assert_int_equal(kz_material_create(stage.assets, &desc, &err).generation, 0);
    assert_contains(err.cause, "normal_map");
    assert_int_equal(kz_object_create(stage.world, &(KzObjectDesc){0}, &err).generation, 0);
    assert_contains(err.cause, "KzObjectDesc.mesh");
    stage_close(&stage);
}

static void mipmaps_average_light_at_any_size(void **state)
{
    (void)state;
    enum { WIDTH = 1024, HEIGHT = 515 };
    static uint8_t stripes[WIDTH * HEIGHT][4];
    for (int i = 0; i < KZ_COUNT(stripes); i++) stripes[i][i % 2 ? 0 : 2] = stripes[i][3] = 255;
    KzImage image = {WIDTH, HEIGHT, .pixels = stripes};
    for (int linear = 0; linear <= 1; linear++) {
        Stage stage = stage_open(KZ_QUALITY_MEDIUM);
        KzTextureId texture = kz_texture_create(
            stage.assets, &(KzTextureDesc){.image = &image, .linear = linear}, NULL);
        stage_floor(&stage, (KzMaterialDesc){KZ_SHADING_UNLIT, .color_map.texture = texture});
        kz_texture_release(stage.assets, texture);
        assert_int_equal(picture_count_color(stage_draw(&stage), 0xbc00bc, 2),
                         STAGE_SIZE * STAGE_SIZE);
        stage_close(&stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_stands_upright_and_follows_its_transform),
        cmocka_unit_test(a_mask_cuts_holes_in_a_surface_and_its_shadow),
        cmocka_unit_test(translucents_draw_far_first_from_either_side),
        cmocka_unit_test(an_authored_order_holds_from_every_angle),
        cmocka_unit_test(additive_surfaces_add_light),
        cmocka_unit_test(a_normal_map_leans_alike_with_and_without_tangents),
        cmocka_unit_test(maps_mask_the_reflection_the_ambient_light_and_the_glow),
        cmocka_unit_test(toon_shading_has_two_tones_inside_an_outline),
        cmocka_unit_test(a_stale_part_is_named),
        cmocka_unit_test(mipmaps_average_light_at_any_size),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
