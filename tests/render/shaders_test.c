#include "render/stage.h"

static const char *write_text(const char *name, const char *text)
{
    return scratch_file(name, text, strlen(text));
}

static KzShaderId load(Stage *stage, const char *name, const char *text)
{
    KzError err;
    KzShaderId shader = kz_shader_load(stage->assets, write_text(name, text), &err);
    assert_ok(shader.generation, err);
    return shader;
}

static KzError refusal(Stage *stage, const char *name, const char *text)
{
    KzError err;
    assert_int_equal(kz_shader_load(stage->assets, write_text(name, text), &err).generation, 0);
    return err;
}

static void a_surface_shader_sees_its_inputs_at_every_quality(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    write_text("parts/side.glsl",
               "float side() { return step(0.0, kz_position.x + 0.0 * fwidth(kz_uv.x)); }\n");
    KzMaterialDesc desc = {.params = {[5] = 0.25f}};
    desc.shader = load(
        &stage, "glow.glsl",
        "\xef\xbb\xbf// 風\r\n#include \"parts/side.glsl\"\r\n#include \"Parts\\Side.glsl\"\r\n\r\n"
        "void /* ! */ surface (inout KzSurface s)\r\n{\r\n"
        "    s.color = vec3(0); s.metallic = 1.0;\r\n"
        "    s.emission = vec3(side(), kz_params[1].y * kz_time * 2.0, kz_data.y);\r\n"
        "    s.emission *= texture(kz_texture0, kz_uv).rgb;\r\n}");
    kz_object_set_data(stage.world, stage_floor(&stage, desc), kz_vec2(0, 0.214f));
    kz_shader_release(stage.assets, desc.shader);
    for (KzQuality quality = KZ_QUALITY_LOW; quality <= KZ_QUALITY_HIGH; quality++) {
        kz_app_set_quality(stage.drawing->app, quality);
        const KzImage *picture = stage_draw(&stage);
        assert_over(picture, -2, 0, 0x00ff80, 1);
        assert_over(picture, 2, 0, 0xffff80, 1);
    }
    stage_close(&stage);
}

static void a_vertex_shader_moves_a_surface_and_its_shadow(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(0, 1, -1);
    stage_look(&stage, look);
    stage_floor(&stage, (KzMaterialDesc){0});
    KzMaterialDesc desc = {KZ_SHADING_UNLIT, kz_rgb(0xff0000)};
    desc.shader =
        load(&stage, "slide.glsl",
             "// void surface(\nvoid vertex(inout KzVertex v) { v.position.x += 2.0; }\n");
    stage_add(&stage, stage.tile, desc, (KzTransform){{{0, 2, 0}}});
    kz_shader_release(stage.assets, desc.shader);
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, 2, 0, 0xff0000, 1);
    assert_over(picture, 2, 2, 0, 2);
    assert_true(pixel_over(picture, 0, 2).g > 200);
    stage_close(&stage);
}

static void a_mistake_is_named_by_file_and_line(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    write_text("fine.glsl", "float one()\n{\n    return 1.0;\n}\n");
    KzError err = refusal(&stage, "typo.glsl",
                          "#if 0\n#include \"fine.glsl\"\n#endif\nvoid surface(inout KzSurface "
                          "s)\n{\n    s.color = colour;\n}\n");
    assert_contains(err.file, "typo.glsl");
    assert_contains(err.cause, "line 6: ");
    assert_contains(err.cause, "colour");

    write_text("broken.glsl", "\nfloat two() { return 2.0 }\n");
    err = refusal(&stage, "user.glsl",
                  "#include \"broken.glsl\"\nvoid surface(inout KzSurface s) {}\n");
    assert_contains(err.file, "broken.glsl");
    assert_contains(err.cause, "line 2: ");

    assert_contains(refusal(&stage, "lost.glsl", "#include \"absent.glsl\"\n").file, "absent.glsl");
    assert_contains(refusal(&stage, "angle.glsl", "\n#include <fine.glsl>\n").cause,
                    "line 2: expected");
    assert_contains(refusal(&stage, "empty.glsl", "").cause, "defines neither");
    stage_close(&stage);
}

static void includes_cannot_loop_or_grow_without_end(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    kz_shader_release(
        stage.assets,
        load(&stage, "self.glsl", "#include \"self.glsl\"\nvoid surface(inout KzSurface s) {}\n"));
    char name[32], text[256];
    for (int i = 1; i <= 20; i++) {
        snprintf(name, sizeof name, "%d.glsl", i);
        snprintf(text, sizeof text,
                 "#include \"%d.glsl\"\n#include \"%d.glsl\"\n#include \"%d.glsl\"\n", i + 1, i + 1,
                 i + 1);
        write_text(name, i < 20 ? text : "");
    }
    assert_contains(refusal(&stage, "deep.glsl", "#include \"1.glsl\"\n").cause, "nest deeper");
    assert_contains(refusal(&stage, "wide.glsl", "#include \"7.glsl\"\n").cause, "over 1024 KB");
    stage_close(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_surface_shader_sees_its_inputs_at_every_quality),
        cmocka_unit_test(a_vertex_shader_moves_a_surface_and_its_shadow),
        cmocka_unit_test(a_mistake_is_named_by_file_and_line),
        cmocka_unit_test(includes_cannot_loop_or_grow_without_end),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
