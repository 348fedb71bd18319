/* A game's own shaders on the canvas, and drawing on a texture. */
#include "support/drawing.h"

static KzPixelShading shading;
static KzTextureId texture;
static KzWorld *world;

static KzPixelShaderId load(Drawing *drawing, const char *text, KzError *err)
{
    return kz_pixel_shader_load(drawing->assets, scratch_file("own.glsl", text, strlen(text)), err);
}

static void box(KzCanvas *canvas, float x, uint32_t rgb)
{
    kz_canvas_rect(canvas, (KzRect){x, 0, 16, 16}, (KzPaint){kz_rgb(rgb)});
}

static void draw_shaded(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_push(canvas);
    kz_canvas_set_shading(canvas, &shading);
    box(canvas, 0, 0xff0000);
    KzPixelShading other = {shading.shader, {0, 0, 1}};
    kz_canvas_set_shading(canvas, &other);
    box(canvas, 16, 0xff0000);
    kz_canvas_pop(canvas);
    box(canvas, 32, 0xff0000);
}

static void shading_lasts_until_it_is_popped_and_has_its_own_params(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(64, 32, KZ_QUALITY_LOW);
    shading = (KzPixelShading){
        load(drawing, "void pixel(inout KzPixel p) { p.color.rgb += kz_params[0].rgb; }", NULL),
        {0, 1, 0}};
    const KzImage *picture = drawing_frame(drawing, draw_shaded, NULL);
    assert_pixel(picture, 8, 8, 0xffff00, 1);
    assert_pixel(picture, 24, 8, 0xff00ff, 1);
    assert_pixel(picture, 40, 8, 0xff0000, 1);
    kz_pixel_shader_release(drawing->assets, shading.shader);
    drawing_close(drawing);
}

static void draw_processed(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_world_draw(world, &(KzCamera){{{0, 0, 1}}}, 0);
    box(canvas, 0, 0xff0000);
    kz_canvas_post_process(canvas, &shading);
    box(canvas, 16, 0xff0000);
}

static void open_world(Drawing *drawing)
{
    world = kz_world_create(drawing->assets);
    KzLook look = {.sky = {KZ_SKY_COLOR, .horizon = kz_rgb(0x0000ff)},
                   .finish.tone_map = KZ_TONE_NONE};
    kz_world_set_look(world, &look, NULL);
}

static void a_post_process_takes_the_world_and_spares_what_follows(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(64, 32, KZ_QUALITY_MEDIUM);
    open_world(drawing);
    shading = (KzPixelShading){load(
        drawing,
        "void pixel(inout KzPixel p) { p.color = kz_source(vec2(1.0 - p.uv.x, p.uv.y)).brga; }",
        NULL)};
    const KzImage *picture = drawing_frame(drawing, draw_processed, NULL);
    assert_pixel(picture, 56, 8, 0x00ff00, 2);
    assert_pixel(picture, 56, 24, 0xff0000, 4);
    assert_pixel(picture, 24, 8, 0xff0000, 1);
    kz_pixel_shader_release(drawing->assets, shading.shader);
    kz_world_destroy(world);
    drawing_close(drawing);
}

static void a_mistake_gives_its_file_and_line(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    KzError err;
    assert_false(load(drawing, "void pixel(inout KzPixel p)\r\n{\r\n    p.colour = 1;\r\n}", &err)
                     .generation);
    assert_contains(err.file, "own.glsl");
    assert_contains(err.cause, "line 3");
    assert_false(load(drawing, "void main() {}", &err).generation);
    assert_contains(err.cause, "pixel");
    drawing_close(drawing);
}

static void draw_through_texture(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x808080));
    kz_canvas_translate(canvas, kz_vec2(32, 0));
    assert_true(kz_canvas_begin_texture(canvas, texture));
    if (world) kz_world_draw(world, &(KzCamera){{{0, 0, 1}}}, 0);
    box(canvas, 0, 0xc04020);
    kz_canvas_end_texture(canvas);
    kz_canvas_sprite(canvas, &(KzSprite){texture});
}

static void a_texture_takes_the_canvas_and_the_world(void **state)
{
    (void)state;
    for (KzQuality quality = KZ_QUALITY_LOW; quality <= KZ_QUALITY_HIGH; quality++) {
        Drawing *drawing = drawing_open(64, 32, quality);
        texture = kz_texture_create(drawing->assets, &(KzTextureDesc){.width = 32, 32}, NULL);
        world = NULL;
        const KzImage *picture = drawing_frame(drawing, draw_through_texture, NULL);
        assert_pixel(picture, 40, 8, 0xc04020, 1);
        assert_pixel(picture, 40, 24, 0x808080, 1);
        open_world(drawing);
        picture = drawing_frame(drawing, draw_through_texture, NULL);
        assert_pixel(picture, 40, 8, 0xc04020, 1);
        assert_pixel(picture, 40, 24, 0x0000ff, 4);
        assert_pixel(picture, 8, 8, 0x808080, 1);
        kz_world_destroy(world);
        kz_texture_release(drawing->assets, texture);
        drawing_close(drawing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shading_lasts_until_it_is_popped_and_has_its_own_params),
        cmocka_unit_test(a_post_process_takes_the_world_and_spares_what_follows),
        cmocka_unit_test(a_mistake_gives_its_file_and_line),
        cmocka_unit_test(a_texture_takes_the_canvas_and_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
