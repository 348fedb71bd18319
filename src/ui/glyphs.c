/* A picture of each control, made of shapes so that it is crisp at any size. Each is drawn about
 * the origin, one unit tall. */
#include <kaze/prompts.h>

#include "ui/ui.h"

#include <string.h>

enum { LIGHT = 0xf7f3ea, SHADE = 0xa9a5a3, DARK = 0x23232f, LIT = 0xff7a2e };

static const float edge = 0.06f;
static const float wide_button = 1.45f;

typedef struct KeyLabel {
    char text[16];
} KeyLabel;

/* Empty for an arrow key. */
static KeyLabel key_label(KzControl key)
{
    static const char *const short_names[KZ_MOUSE_LEFT] = {
        [KZ_KEY_ESCAPE] = "Esc",
        [KZ_KEY_RIGHT] = "",
        "",
        "",
        "",
        [KZ_KEY_LEFT_CTRL] = "Ctrl",
        "Shift",
        "Alt",
        "Super",
        "R Ctrl",
        "R Shift",
        "R Alt",
        "R Super",
    };
    KeyLabel label = {{kz_platform_key_symbol(key)}};
    bool is_short = (unsigned)key < KZ_COUNT(short_names) && short_names[key];
    const char *name = is_short ? short_names[key] : kz_control_name(key);
    if (!label.text[0])
        strncat(label.text, name[0] || is_short ? name : "?", sizeof label.text - 1);
    return label;
}

/* The built-in font, whose letters are known to fit. */
static KzTextStyle label_style(float size, uint32_t color)
{
    return (KzTextStyle){.size = size,
                         .color = kz_rgb(color),
                         .align_x = KZ_ALIGN_CENTER,
                         .align_y = KZ_ALIGN_CENTER,
                         .outline_width = size / 50,
                         .outline = kz_rgb(color)};
}

static KzTextStyle key_style(const KeyLabel *label)
{
    return label_style(label->text[1] ? 0.52f : 0.64f, DARK);
}

static float width_of(const KzUi *ui, KzControl control)
{
    if (kz_control_device(control) == KZ_DEVICE_KEYBOARD) {
        KeyLabel label = key_label(control);
        KzTextStyle style = key_style(&label);
        return fmaxf(kz_ui_text_width(ui, &style, label.text) + 0.5f, 1);
    }
    bool is_wide = control == KZ_PAD_LEFT_SHOULDER || control == KZ_PAD_RIGHT_SHOULDER ||
                   control == KZ_PAD_LEFT_TRIGGER || control == KZ_PAD_RIGHT_TRIGGER;
    return is_wide ? wide_button : 1;
}

/* `index` counts right, left, up, down. */
static vec2s direction_at(int index)
{
    static const vec2s directions[] = {{{1, 0}}, {{-1, 0}}, {{0, -1}}, {{0, 1}}};
    return directions[index];
}

static KzPaint button_paint(float radius)
{
    return (KzPaint){kz_rgb(DARK), kz_rgb(LIGHT), edge, radius};
}

static void draw_label(KzCanvas *canvas, float size, uint32_t color, const char *text)
{
    KzTextStyle style = label_style(size, color);
    kz_canvas_text(canvas, kz_vec2(0, 0), &style, text);
}

static void draw_key(KzCanvas *canvas, KzControl key, float width)
{
    static const int arrows[] = {0, 1, 3, 2}; /* Keys count right, left, down, up. */
    vec2s face = kz_vec2(0, -0.05f);
    kz_canvas_rect(canvas, (KzRect){-width / 2, -0.5f, width, 1},
                   (KzPaint){kz_rgb(SHADE), .corner_radius = 0.18f});
    kz_canvas_rect(canvas, (KzRect){-width / 2, -0.5f, width, 0.89f},
                   (KzPaint){kz_rgb(LIGHT), .corner_radius = 0.18f});
    KeyLabel label = key_label(key);
    KzTextStyle style = key_style(&label);
    kz_canvas_text(canvas, face, &style, label.text);
    if (key >= KZ_KEY_RIGHT && key <= KZ_KEY_UP)
        kz_ui_draw_arrow(canvas, face, direction_at(arrows[key - KZ_KEY_RIGHT]), 0.48f,
                         kz_rgb(DARK));
}

/* KZ_CONTROL_NONE lights no part of it. */
static void draw_mouse(KzCanvas *canvas, KzControl control)
{
    kz_canvas_rect(canvas, (KzRect){-0.38f, -0.5f, 0.76f, 1},
                   (KzPaint){kz_rgb(LIGHT), .corner_radius = 0.34f});
    for (int side = 0; side < 2; side++) {
        bool lit = control == (side ? KZ_MOUSE_RIGHT : KZ_MOUSE_LEFT);
        kz_canvas_rect(canvas, (KzRect){side ? 0.04f : -0.31f, -0.4f, 0.27f, 0.42f},
                       (KzPaint){kz_rgb(lit ? LIT : SHADE), .corner_radius = 0.11f});
    }
    bool is_wheel = control == KZ_MOUSE_WHEEL_UP || control == KZ_MOUSE_WHEEL_DOWN;
    kz_canvas_line(canvas, kz_vec2(0, -0.3f), kz_vec2(0, -0.1f), 0.16f,
                   kz_rgb(is_wheel || control == KZ_MOUSE_MIDDLE ? LIT : DARK));
    int arrow = control >= KZ_MOUSE_MOVE_RIGHT ? (int)control - KZ_MOUSE_MOVE_RIGHT : -1;
    if (is_wheel) arrow = control == KZ_MOUSE_WHEEL_UP ? 2 : 3;
    if (control == KZ_MOUSE_BACK || control == KZ_MOUSE_FORWARD) {
        arrow = control == KZ_MOUSE_BACK;
        kz_canvas_line(canvas, kz_vec2(-0.38f, -0.05f), kz_vec2(-0.38f, 0.2f), 0.16f, kz_rgb(LIT));
    }
    if (arrow >= 0)
        kz_ui_draw_arrow(canvas, kz_vec2(0, 0.24f), direction_at(arrow), 0.3f, kz_rgb(DARK));
}

/* `lit` is a direction, or -1 for all of them. */
static void draw_dpad(KzCanvas *canvas, int lit)
{
    kz_canvas_circle(canvas, kz_vec2(0, 0), 0.5f, button_paint(0));
    for (int i = 0; i < 4; i++) {
        vec2s at = glms_vec2_scale(direction_at(i), 0.24f);
        KzColor color = lit < 0 || lit == i ? kz_rgb(lit < 0 ? LIGHT : LIT) : kz_rgba(LIGHT, 0.35f);
        kz_canvas_rect(canvas, (KzRect){at.x - 0.11f, at.y - 0.11f, 0.22f, 0.22f},
                       (KzPaint){color, .corner_radius = 0.04f});
    }
}

/* `tilt` is a direction, or -1 for none. */
static void draw_stick(KzCanvas *canvas, const char *name, int tilt)
{
    kz_canvas_circle(canvas, kz_vec2(0, 0), 0.5f, button_paint(0));
    if (tilt >= 0) {
        vec2s way = direction_at(tilt);
        kz_ui_draw_arrow(canvas, glms_vec2_scale(way, 0.27f), way, 0.42f, kz_rgb(LIT));
        kz_canvas_translate(canvas, glms_vec2_scale(way, -0.14f));
    }
    kz_canvas_circle(canvas, kz_vec2(0, 0), tilt >= 0 ? 0.25f : 0.33f, (KzPaint){kz_rgb(LIGHT)});
    draw_label(canvas, name[1] || tilt >= 0 ? 0.4f : 0.5f, DARK, name);
}

static void draw_system_button(KzCanvas *canvas, KzControl control)
{
    kz_canvas_circle(canvas, kz_vec2(0, 0), 0.5f, button_paint(0));
    if (control == KZ_PAD_GUIDE)
        kz_canvas_circle(canvas, kz_vec2(0, 0), 0.2f, (KzPaint){kz_rgb(LIGHT)});
    for (int i = -1; control == KZ_PAD_START && i <= 1; i++)
        kz_canvas_line(canvas, kz_vec2(-0.2f, 0.16f * i), kz_vec2(0.2f, 0.16f * i), 0.07f,
                       kz_rgb(LIGHT));
    for (int i = 0; control == KZ_PAD_BACK && i < 2; i++)
        kz_canvas_rect(canvas, (KzRect){0.14f * i - 0.24f, 0.14f * i - 0.21f, 0.34f, 0.28f},
                       button_paint(0));
}

static void draw_wide_button(KzCanvas *canvas, const char *name, float height, float radius)
{
    kz_canvas_rect(canvas, (KzRect){-wide_button / 2, -height / 2, wide_button, height},
                   button_paint(radius));
    draw_label(canvas, 0.56f, LIGHT, name);
}

static void draw_pad(KzCanvas *canvas, KzControl control)
{
    static const uint32_t face_colors[] = {0x6fdc5a, 0xff6257, 0x58b0ff, 0xffd23f};
    static const char *const faces[] = {"A", "B", "X", "Y"};
    static const int dpad[] = {2, 3, 1, 0}; /* It counts up, down, left, right. */
    if (control <= KZ_PAD_Y) {
        KzColor color = kz_rgb(face_colors[control - KZ_PAD_A]);
        kz_canvas_circle(canvas, kz_vec2(0, 0), 0.5f, (KzPaint){kz_rgb(DARK), color, edge});
        draw_label(canvas, 0.68f, face_colors[control - KZ_PAD_A], faces[control - KZ_PAD_A]);
    } else if (control <= KZ_PAD_START) {
        draw_system_button(canvas, control);
    } else if (control <= KZ_PAD_RIGHT_STICK_CLICK) {
        draw_stick(canvas, control == KZ_PAD_LEFT_STICK_CLICK ? "L3" : "R3", -1);
    } else if (control <= KZ_PAD_RIGHT_SHOULDER) {
        draw_wide_button(canvas, control == KZ_PAD_LEFT_SHOULDER ? "LB" : "RB", 0.8f, 0.4f);
    } else if (control <= KZ_PAD_RIGHT) {
        draw_dpad(canvas, dpad[control - KZ_PAD_UP]);
    } else if (control <= KZ_PAD_RIGHT_TRIGGER) {
        draw_wide_button(canvas, control == KZ_PAD_LEFT_TRIGGER ? "LT" : "RT", 1, 0.22f);
    } else {
        int index = (int)control - KZ_PAD_LEFT_STICK_RIGHT;
        draw_stick(canvas, index < 4 ? "L" : "R", index % 4);
    }
}

static KzCanvas *push_glyph(KzUi *ui, vec2s center, float height)
{
    KzCanvas *canvas = ui->app->canvas;
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, center);
    kz_canvas_scale(canvas, height);
    return canvas;
}

/* Values between the devices' ranges name nothing. */
static bool has_glyph(KzControl control)
{
    return kz_control_name(control)[0] || (control >= KZ_KEY_A && control < KZ_MOUSE_LEFT);
}

float kz_prompt_control_width(KzUi *ui, float height, KzControl control)
{
    return has_glyph(control) ? height * width_of(ui, control) : 0;
}

void kz_prompt_draw_control(KzUi *ui, vec2s center, float height, KzControl control)
{
    if (!has_glyph(control)) return;
    KzCanvas *canvas = push_glyph(ui, center, height);
    switch (kz_control_device(control)) {
    case KZ_DEVICE_KEYBOARD: draw_key(canvas, control, width_of(ui, control)); break;
    case KZ_DEVICE_MOUSE: draw_mouse(canvas, control); break;
    case KZ_DEVICE_PAD: draw_pad(canvas, control); break;
    }
    kz_canvas_pop(canvas);
}

void kz_glyph_draw_whole(KzUi *ui, vec2s center, float height, KzControl control)
{
    KzCanvas *canvas = push_glyph(ui, center, height);
    if (control < KZ_PAD_A)
        draw_mouse(canvas, KZ_CONTROL_NONE);
    else if (control < KZ_PAD_LEFT_STICK_RIGHT)
        draw_dpad(canvas, -1);
    else
        draw_stick(canvas, control < KZ_PAD_RIGHT_STICK_RIGHT ? "L" : "R", -1);
    kz_canvas_pop(canvas);
}
