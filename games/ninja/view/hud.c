#include "view/hud.h"

/* Lengths are in the units of a 1280 by 720 layout. */
#define LAYOUT kz_vec2(1280, 720)
#define MARGIN 36.0f
#define HINT_SECONDS 8.0f
#define GAUGE_WIDTH 150.0f
#define GAUGE_SPEED 45.0f /* m/s that fill it. */

enum { IVORY = 0xfff6e4, INK = 0x171628, GOLD = 0xffc24a, RED = 0xe5382f };

/* Text is listed in the order of KzLanguage. */
typedef struct Hint {
    const char *control[2];
    const char *action[2];
} Hint;

static const Hint keyboard_hints[] = {
    {{"W A S D", "W A S D"}, {"Move", "移動"}},
    {{"Mouse", "マウス"}, {"Look", "視点"}},
    {{"Space", "スペース"}, {"Jump", "ジャンプ"}},
    {{"Shift", "Shift"}, {"Dash, or swing in the air", "ダッシュ／空中でスイング"}},
    {{"Esc", "Esc"}, {"Free the mouse", "マウスを解放"}},
};
static const Hint pad_hints[] = {
    {{"L stick", "Lスティック"}, {"Move", "移動"}},
    {{"R stick", "Rスティック"}, {"Look", "視点"}},
    {{"A", "A"}, {"Jump", "ジャンプ"}},
    {{"RT", "RT"}, {"Dash, or swing in the air", "ダッシュ／空中でスイング"}},
};
static const Hint free_mouse_hints[] = {
    {{"Click", "クリック"}, {"Look with the mouse", "マウスで視点を操作"}},
    {{"Q", "Q"}, {"Quit", "終了"}},
};
static const char *const swings_label[2] = {"SWING CHAIN", "連続スイング"};

static void update_hints(Hud *hud, KzApp *app, bool scripted, float dt)
{
    bool pad = kz_input_last_device(kz_app_input(app)) == KZ_DEVICE_PAD;
    bool mouse_free = !pad && !kz_app_settings(app).headless && !kz_app_mouse_is_captured(app);
    if (pad != hud->pad || mouse_free != hud->mouse_free) hud->hint_age = 0;
    hud->pad = pad;
    hud->mouse_free = mouse_free;
    /* They wait for a player who has yet to move. */
    if (hud->speed > 1 && !mouse_free) hud->hint_age += dt;
    if (scripted) hud->hint_age = HINT_SECONDS;
}

void hud_update(Hud *hud, KzApp *app, const Moment *moment, bool scripted, float dt)
{
    update_hints(hud, app, scripted, dt);
    hud->speed = glm_lerp(hud->speed, glms_vec3_norm(moment->velocity), kz_smoothing(0.15f, dt));

    bool chaining = moment->chained_swings >= 2;
    hud->swings_pop *= 1 - kz_smoothing(0.07f, dt);
    if (chaining && moment->chained_swings != hud->swings) {
        hud->swings = moment->chained_swings;
        hud->swings_pop = 1;
    }
    hud->swings_opacity =
        glm_lerp(hud->swings_opacity, chaining, kz_smoothing(chaining ? 0.04f : 0.3f, dt));

    bool marked = moment->has_next_anchor && !moment->chain_out;
    float glide = hud->marker_opacity < 0.1f ? 1 : kz_smoothing(0.03f, dt);
    if (marked) hud->marker = glms_vec3_lerp(hud->marker, moment->next_anchor, glide);
    hud->marker_opacity = glm_lerp(hud->marker_opacity, marked, kz_smoothing(0.06f, dt));
}

/* Outlined, to read over any part of the city, and set by its bottom right corner. */
static KzTextStyle readout_style(float size, uint32_t color, float opacity)
{
    return (KzTextStyle){.size = size,
                         .color = kz_rgba(color, opacity),
                         .align_x = KZ_ALIGN_END,
                         .align_y = KZ_ALIGN_END,
                         .outline_width = 1.8f + size / 25,
                         .outline = kz_rgba(INK, 0.9f * opacity)};
}

static void draw_hint_panel(KzApp *app, vec2s screen, const Hint *hints, int count, float opacity)
{
    const float row = 32, padding = 12, cap_width = 100;
    KzCanvas *canvas = kz_app_canvas(app);
    KzLanguage language = kz_app_settings(app).language;
    KzTextStyle action = {.size = 17, .color = kz_rgba(IVORY, opacity), .align_y = KZ_ALIGN_CENTER};
    KzTextStyle control = {.size = 15,
                           .color = kz_rgba(INK, opacity),
                           .align_x = KZ_ALIGN_CENTER,
                           .align_y = KZ_ALIGN_CENTER};
    float text_width = 0;
    for (int i = 0; i < count; i++) {
        vec2s size = kz_text_measure(kz_app_assets(app), &action, hints[i].action[language]);
        text_width = fmaxf(text_width, size.x);
    }
    KzRect panel = {MARGIN, 0, cap_width + text_width + 3.5f * padding, row * count + padding};
    panel.y = screen.y - MARGIN - panel.height;
    kz_canvas_rect(canvas, panel, (KzPaint){kz_rgba(INK, 0.62f * opacity), .corner_radius = 10});

    for (int i = 0; i < count; i++) {
        float x = panel.x + padding, y = panel.y + padding / 2 + row * (i + 0.5f);
        kz_canvas_rect(canvas, (KzRect){x, y - 12, cap_width, 24},
                       (KzPaint){kz_rgba(IVORY, 0.92f * opacity), .corner_radius = 6});
        kz_canvas_text(canvas, kz_vec2(x + cap_width / 2, y), &control, hints[i].control[language]);
        kz_canvas_text(canvas, kz_vec2(x + cap_width + padding, y), &action,
                       hints[i].action[language]);
    }
}

static void draw_hints(const Hud *hud, KzApp *app, vec2s screen)
{
    float opacity = glm_clamp_zo(HINT_SECONDS - hud->hint_age);
    if (opacity <= 0) return;
    if (hud->pad)
        draw_hint_panel(app, screen, pad_hints, KZ_COUNT(pad_hints), opacity);
    else if (hud->mouse_free)
        draw_hint_panel(app, screen, free_mouse_hints, KZ_COUNT(free_mouse_hints), opacity);
    else
        draw_hint_panel(app, screen, keyboard_hints, KZ_COUNT(keyboard_hints), opacity);
}

static void draw_speed(const Hud *hud, KzCanvas *canvas, vec2s corner)
{
    float opacity = glm_smoothstep(4, 8, hud->speed);
    if (opacity <= 0) return;
    float filled = GAUGE_WIDTH * fminf(hud->speed / GAUGE_SPEED, 1);
    vec2s start = kz_vec2(corner.x - GAUGE_WIDTH, corner.y);
    kz_canvas_line(canvas, start, corner, 8, kz_rgba(INK, 0.7f * opacity));
    kz_canvas_line(canvas, start, kz_vec2(start.x + filled, start.y), 4, kz_rgba(RED, opacity));

    KzTextStyle number = readout_style(40, IVORY, opacity),
                unit = readout_style(17, IVORY, opacity);
    kz_canvas_printf(canvas, kz_vec2(corner.x - 48, corner.y - 4), &number, "%.0f",
                     hud->speed * 3.6f);
    kz_canvas_text(canvas, kz_vec2(corner.x, corner.y - 11), &unit, "km/h");
}

static void draw_swings(const Hud *hud, KzCanvas *canvas, vec2s corner, KzLanguage language)
{
    if (hud->swings_opacity < 0.01f) return;
    KzTextStyle label = readout_style(16, IVORY, hud->swings_opacity);
    KzTextStyle number = readout_style(56, GOLD, hud->swings_opacity);
    kz_canvas_text(canvas, corner, &label, swings_label[language]);
    kz_canvas_printf(canvas, kz_vec2(corner.x, corner.y - 14 - 16 * hud->swings_pop), &number,
                     "×%d", hud->swings);
}

/* Anchors are often above the picture, so the marker keeps to its edge. */
static void draw_marker(const Hud *hud, KzCanvas *canvas, vec2s screen, KzCamera camera)
{
    vec2s at;
    if (hud->marker_opacity < 0.01f || !kz_camera_project(camera, screen, hud->marker, &at)) return;
    at = kz_vec2(glm_clamp(at.x, MARGIN, screen.x - MARGIN),
                 glm_clamp(at.y, MARGIN, screen.y - MARGIN));
    float opacity = 0.9f * hud->marker_opacity;
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, at);
    kz_canvas_rotate(canvas, KZ_PI / 4);
    kz_canvas_rect(canvas, (KzRect){-11, -11, 22, 22},
                   (KzPaint){kz_rgba(INK, 0.5f * opacity), kz_rgba(IVORY, opacity), 2, 3});
    kz_canvas_rect(canvas, (KzRect){-4, -4, 8, 8}, (KzPaint){kz_rgba(GOLD, opacity)});
    kz_canvas_pop(canvas);
}

void hud_draw(const Hud *hud, KzApp *app, KzCamera camera)
{
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_push(canvas);
    vec2s screen = kz_canvas_fit(canvas, LAYOUT);
    vec2s corner = glms_vec2_subs(screen, MARGIN);
    draw_marker(hud, canvas, screen, camera);
    draw_hints(hud, app, screen);
    draw_speed(hud, canvas, corner);
    draw_swings(hud, canvas, kz_vec2(corner.x, corner.y - 66), kz_app_settings(app).language);
    kz_canvas_pop(canvas);
}
