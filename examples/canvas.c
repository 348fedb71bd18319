/* Shapes, an image and text, in a layout that fits any window. */
#include <kaze/kaze.h>

static bool start(KzApp *app, void *user, KzError *err)
{
    uint8_t pixels[2][2][4] = {{{255, 90, 70, 255}, {255, 220, 90, 255}},
                               {{70, 200, 160, 255}, {80, 140, 255, 255}}};
    KzImage image = {.width = 2, .height = 2, .pixels = pixels};
    KzTextureId *texture = user;
    *texture = kz_texture_create(kz_app_assets(app), &(KzTextureDesc){.image = &image}, err);
    return texture->generation != 0;
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    KzCanvas *canvas = kz_app_canvas(app);
    KzColor white = kz_rgb(0xffffff), gold = kz_rgb(0xffc857);
    kz_canvas_fill(canvas, kz_rgb(0x1d2b45));
    vec2s size = kz_canvas_fit(canvas, kz_vec2(640, 360));
    kz_canvas_translate(canvas, glms_vec2_scale(size, 0.5f));

    KzTextStyle title = {.size = 44,
                         .color = gold,
                         .align_x = KZ_ALIGN_CENTER,
                         .outline_width = 2,
                         .shadow_offset = kz_vec2(3, 3)};
    kz_canvas_text(canvas, kz_vec2(0, -160), &title, "Kaze 風のキャンバス");

    kz_canvas_rect(canvas, (KzRect){-280, -40, 120, 80}, (KzPaint){kz_rgb(0x3f7fd9), white, 3, 16});
    kz_canvas_circle(canvas, kz_vec2(-80, 0), 40, (KzPaint){.fill = kz_rgb(0xe2574c)});
    vec2s star[10];
    for (int i = 0; i < KZ_COUNT(star); i++) {
        float angle = i * KZ_PI / 5, radius = i % 2 ? 22 : 50;
        star[i] = kz_vec2(60 + radius * sinf(angle), -radius * cosf(angle));
    }
    kz_canvas_polygon(canvas, star, KZ_COUNT(star), (KzPaint){kz_rgba(0xffc857, 0.5f), gold, 2});
    KzSprite sprite = {
        .texture = *(KzTextureId *)user,
        .position = kz_vec2(220, 0),
        .size = kz_vec2(70, 70),
        .pivot = kz_vec2(0.5f, 0.5f),
        .rotation = frame.time,
        .sampler.nearest = true,
    };
    kz_canvas_sprite(canvas, &sprite);

    kz_canvas_line(canvas, kz_vec2(-280, 84), kz_vec2(280, 84), 2, kz_rgba(0xffffff, 0.3f));
    kz_canvas_printf(
        canvas, kz_vec2(0, 100), &(KzTextStyle){.size = 14, .align_x = KZ_ALIGN_CENTER},
        "Glyphs load as they are needed: ダンジョン, 劉備, Привет.\n%.1f seconds", frame.time);
}

static void stop(KzApp *app, void *user)
{
    kz_texture_release(kz_app_assets(app), *(KzTextureId *)user);
}

int main(int argc, char **argv)
{
    KzTextureId texture = {0};
    return kz_app_run(&(KzAppDesc){
        .argc = argc, .argv = argv, .user = &texture, .start = start, .draw = draw, .stop = stop});
}
