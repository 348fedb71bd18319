#include "render/stage.h"
#include "render/world.h"

enum { MOST_OBJECTS = 500 };

static vec3s random_vec3(KzRandom *random, float least, float most)
{
    vec3s v;
    for (int i = 0; i < 3; i++) v.raw[i] = kz_random_range(random, least, most);
    return v;
}

static Stage open_wide(bool plain)
{
    Stage stage = stage_open(KZ_QUALITY_LOW);
    kz_app_set_size(stage.drawing->app, 384, 216);
    stage_look(&stage, (KzLook){.sun.no_shadow = true, .sky = bare_look().sky, .plain = plain});
    return stage;
}

static int draw_and_count(Stage *stage, bool culls)
{
    kz_world_set_occlusion_culling(stage->world, culls);
    stage_draw(stage);
    return kz_world_stats(stage->world).visible_objects;
}

/* Whether the culled objects, drawn in the same order but in another colour, change any pixel. */
static bool culled_objects_show(Stage *stage)
{
    KzWorld *world = stage->world;
    const KzIndexList *visible = &world->renderer->list.visible;
    bool is_kept[MOST_OBJECTS] = {0};
    for (uint32_t i = 0; i < visible->count; i++) is_kept[visible->items[i]] = true;
    KzImage pictures[2];
    for (int round = 0; round < 2; round++) {
        draw_and_count(stage, false);
        pictures[round] = picture_copy(&stage->drawing->picture);
        for (uint32_t slot = 0; slot < kz_pool_slots(&world->objects); slot++)
            for (int k = 0; k < 3 && !is_kept[slot]; k++)
                kz_object_at(world, slot)->instance.tint[k] ^= 0x80;
    }
    bool show = picture_count_different(&pictures[0], &pictures[1], 0) > 0;
    kz_image_free(&pictures[0]);
    kz_image_free(&pictures[1]);
    return show;
}

/* Returns how many objects were culled. */
static int assert_same_picture(Stage *stage)
{
    const int ties = 2; /* Where two surfaces cross at one depth, the order of drawing decides. */
    int all = draw_and_count(stage, false);
    KzImage whole = picture_copy(&stage->drawing->picture);
    int culled = all - draw_and_count(stage, true);
    int different = picture_count_different(&whole, &stage->drawing->picture, 0);
    kz_image_free(&whole);
    assert_between(different, 0, ties);
    assert_false(culled_objects_show(stage));
    return culled;
}

/* Walls, blocks and specks, of which some are mirrored, one-sided, hidden or see-through. */
static void scatter(Stage *stage, KzRandom *random, vec3s middle)
{
    KzTextureId holes = stage_texture(stage, 2, 1, (uint32_t[]){0xffffffff, 0xffffff00}, false);
    const KzMaterialDesc descs[] = {{0},
                                    {0},
                                    {.double_sided = true},
                                    {.color = {1, 1, 1, 0.5f}, .alpha_mode = KZ_ALPHA_BLEND},
                                    {.color_map = {holes}, .alpha_mode = KZ_ALPHA_MASK}};
    KzMaterialId materials[KZ_COUNT(descs)];
    for (int i = 0; i < KZ_COUNT(descs); i++)
        materials[i] = kz_material_create(stage->assets, &descs[i], NULL);
    for (int i = 0; i < MOST_OBJECTS; i++) {
        vec3s axis = glms_vec3_normalize(random_vec3(random, -1, 1));
        KzObjectDesc desc = {
            i % 3 ? stage->cube : stage->tile,
            materials[i % KZ_COUNT(descs)],
            {glms_vec3_add(middle, random_vec3(random, -30, 30)),
             glms_quatv(i % 2 ? kz_random_range(random, 0, 6) : 0, axis),
             i < 120 ? random_vec3(random, 1, 22) : random_vec3(random, 0.1f, 1.5f)},
            kz_hsv(kz_random_range(random, 0, 1), 0.8f, 1),
            .hidden = i % 23 == 0};
        if (i % 7 == 0) desc.transform.scale.x *= -1;
        KzObjectId object = kz_object_create(stage->world, &desc, NULL);
        if (i % 11 == 0)
            kz_object_set_transform(stage->world, object,
                                    (KzTransform){glms_vec3_adds(desc.transform.position, 0.37f),
                                                  desc.transform.rotation, desc.transform.scale});
    }
    for (int i = 0; i < KZ_COUNT(descs); i++) kz_material_release(stage->assets, materials[i]);
    kz_texture_release(stage->assets, holes);
}

static void the_picture_is_the_same_for_any_scene_and_camera(void **state)
{
    (void)state;
    const char *rounds = getenv("KAZE_TEST_ROUNDS");
    int culled[2] = {0};
    for (int seed = 0; seed < (rounds ? strtol(rounds, NULL, 10) : 5); seed++) {
        KzRandom random = kz_random_seed(seed);
        Stage stage = open_wide(true);
        vec3s middle = glms_vec3_broadcast(seed % 2 ? 700 : 0);
        scatter(&stage, &random, middle);
        for (int i = 0; i < 10; i++) {
            bool is_flat = i % 4 == 3;
            stage.camera =
                (KzCamera){glms_vec3_add(middle, random_vec3(&random, -35, 35)),
                           glms_vec3_add(middle, random_vec3(&random, -10, 10)),
                           .up = random_vec3(&random, -1, 1),
                           .fov = kz_random_range(&random, 0.3f, 2.2f),
                           .near_plane = i % 3 ? 0.1f : 4,
                           .far_plane = i % 5 ? 500 : 45,
                           .ortho_height = is_flat ? kz_random_range(&random, 10, 50) : 0};
            culled[is_flat] += assert_same_picture(&stage);
        }
        stage_close(&stage);
    }
    assert_true(culled[0] > 2000);
    assert_true(culled[1] > 200);
}

static KzShaderId load_shader(Stage *stage, const char *name, const char *text)
{
    KzError err;
    KzShaderId shader = kz_shader_load(stage->assets, scratch_file(name, text, strlen(text)), &err);
    assert_ok(shader.generation, err);
    return shader;
}

/* The camera is above a roof at y = 2. */
static int culled_under(KzMaterialDesc roof, KzMaterialDesc thing, const char *roof_code,
                        const char *thing_code)
{
    Stage stage = open_wide(false);
    if (roof_code) roof.shader = load_shader(&stage, "roof.glsl", roof_code);
    if (thing_code) thing.shader = load_shader(&stage, "thing.glsl", thing_code);
    stage_add(&stage, stage.tile, roof, (KzTransform){{{0, 2, 0}}, .scale = {{6, 1, 6}}});
    stage_add(&stage, stage.ball, thing, (KzTransform){{{2, 0, 0}}});
    kz_shader_release(stage.assets, roof.shader);
    kz_shader_release(stage.assets, thing.shader);
    int culled = assert_same_picture(&stage);
    stage_close(&stage);
    return culled;
}

static void what_a_shader_or_an_outline_lets_show_is_kept(void **state)
{
    (void)state;
    const KzMaterialDesc unlit = {KZ_SHADING_UNLIT}, red = {KZ_SHADING_UNLIT, kz_rgb(0xff0000)};
    const char *cuts = "void surface(inout KzSurface s) { if (kz_uv.x > 0.5) discard; }";
    const char *slides = "void vertex(inout KzVertex v) { v.position.x += 1.5; }";
    KzMaterialDesc outlined = red, reaching = red;
    outlined.outline = (KzOutline){0.8f, kz_rgb(0x00ff00), .mode = KZ_OUTLINE_WORLD};
    reaching.vertex_reach = 1.5f;
    assert_int_equal(culled_under(unlit, red, NULL, NULL), 1);
    assert_int_equal(culled_under(unlit, red, cuts, NULL), 0);
    assert_int_equal(culled_under(unlit, outlined, NULL, NULL), 0);
    assert_int_equal(culled_under(unlit, reaching, NULL, slides), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_the_same_for_any_scene_and_camera),
        cmocka_unit_test(what_a_shader_or_an_outline_lets_show_is_kept),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
