/* A shader of one's own on sprites. Save assets/examples/outline.glsl while it runs. */
#include <kaze/kaze.h>

static KzSheetId sheet;
static KzPixelShaderId shader;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    sheet = kz_sheet_load(kz_app_assets(app), &(KzSheetDesc){"examples/slime.json"}, err);
    shader = kz_pixel_shader_load(kz_app_assets(app), "examples/outline.glsl", err);
    return sheet.generation && shader.generation;
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x242038));
    vec2s screen = kz_canvas_fit(canvas, kz_vec2(80, 45));
    for (int i = 0; i < 4; i++) {
        KzColor line = kz_hsv(i / 5.0f, 0.7f, 1);
        float gone = i / 4.0f * (0.6f + 0.4f * sinf(frame.time * 2));
        kz_canvas_set_shading(canvas, &(KzPixelShading){shader, {line.r, line.g, line.b, 1, gone}});
        kz_canvas_frame(
            canvas, sheet, 0,
            &(KzSprite){.position = kz_vec2(screen.x / 2 + 18 * (i - 1.5f), screen.y / 2),
                        .pivot = {{0.5f, 0.5f}},
                        .sampler.nearest = true});
    }
}

static void stop(KzApp *app, void *user)
{
    (void)user;
    kz_pixel_shader_release(kz_app_assets(app), shader);
    kz_sheet_release(kz_app_assets(app), sheet);
}

int main(int argc, char **argv)
{
    return kz_app_run(
        &(KzAppDesc){.argc = argc, .argv = argv, .start = start, .draw = draw, .stop = stop});
}
