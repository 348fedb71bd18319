/* Lines of text with glyphs in them. */
#include <kaze/prompts.h>

#include "canvas/font.h"
#include "ui/ui.h"

#include <string.h>

/* In sizes of the text. */
static const float glyph_height = 1.3f, glyph_gap = 0.14f;

enum { MAX_NAME = 64 };

KzControl *kz_binding_part(KzBinding *binding, KzUiStep part)
{
    switch (part) {
    case KZ_UI_UP: return &binding->up;
    case KZ_UI_DOWN: return &binding->down;
    case KZ_UI_LEFT: return &binding->negative;
    default: return &binding->positive;
    }
}

const char *kz_part_name(KzUiStep part)
{
    static const char *const names[] = {[KZ_UI_UP] = "up", "down", "left", "right"};
    return part <= KZ_UI_RIGHT ? names[part] : NULL;
}

bool kz_binding_is_empty(KzBinding binding)
{
    return !binding.positive && !binding.negative && !binding.up && !binding.down;
}

bool kz_binding_is_pad(KzBinding binding)
{
    return binding.positive >= KZ_PAD_A || binding.negative >= KZ_PAD_A || binding.up >= KZ_PAD_A ||
           binding.down >= KZ_PAD_A;
}

static KzBinding best_binding(KzInput *input, const char *action, bool pad)
{
    KzBinding first = {0};
    for (int slot = 0; slot < KZ_ACTION_MAX_BINDINGS; slot++) {
        KzBinding binding = kz_input_binding(input, action, slot);
        if (kz_binding_is_empty(binding)) continue;
        if (kz_binding_is_pad(binding) == pad) return binding;
        if (kz_binding_is_empty(first)) first = binding;
    }
    return first;
}

KzBinding kz_prompt_binding(KzUi *ui, const char *name)
{
    name = KZ_TEXT(name);
    KzInput *input = ui->app->input;
    bool pad = kz_input_last_device(input) == KZ_DEVICE_PAD;
    if (strcmp(name, "ui.confirm") == 0) return (KzBinding){pad ? KZ_PAD_A : KZ_KEY_ENTER};
    if (strcmp(name, "ui.back") == 0) return (KzBinding){pad ? KZ_PAD_B : KZ_KEY_ESCAPE};
    if (kz_input_has_action(input, name)) return best_binding(input, name, pad);

    const char *dot = strrchr(name, '.');
    char action[MAX_NAME] = "";
    if (dot && dot - name < MAX_NAME) memcpy(action, name, (size_t)(dot - name));
    for (KzUiStep part = KZ_UI_UP; action[0] && part <= KZ_UI_RIGHT; part++) {
        if (strcmp(dot + 1, kz_part_name(part)) != 0 || !kz_input_has_action(input, action))
            continue;
        KzBinding whole = best_binding(input, action, pad);
        return (KzBinding){*kz_binding_part(&whole, part)};
    }
    return (KzBinding){0};
}

/* Walks along a line, measuring it or drawing it. */
typedef struct Pen {
    KzUi *ui;
    KzTextStyle style;
    vec2s at;
    bool draws;
} Pen;

static void put_text(Pen *pen, const char *text, size_t length)
{
    char piece[KZ_PHRASE_SIZE] = "";
    strncat(piece, text, length < sizeof piece ? length : sizeof piece - 1);
    if (pen->draws) kz_canvas_text(pen->ui->app->canvas, pen->at, &pen->style, piece);
    pen->at.x += kz_ui_text_width(pen->ui, &pen->style, piece);
}

static void put_glyph(Pen *pen, KzControl control, bool whole)
{
    float height = glyph_height * pen->style.size;
    float width = kz_prompt_control_width(pen->ui, height, control) + glyph_gap * pen->style.size;
    vec2s center = kz_vec2(pen->at.x + width / 2, pen->at.y);
    if (pen->draws)
        (whole ? kz_glyph_draw_whole : kz_prompt_draw_control)(pen->ui, center, height, control);
    pen->at.x += width;
}

static bool is_whole_device(KzBinding binding)
{
    static const KzBinding devices[] = {KZ_BIND_LEFT_STICK, KZ_BIND_RIGHT_STICK, KZ_BIND_DPAD,
                                        KZ_BIND_MOUSE};
    for (int i = 0; i < KZ_COUNT(devices); i++)
        if (memcmp(&binding, &devices[i], sizeof binding) == 0) return true;
    return false;
}

static void put_binding(Pen *pen, KzBinding binding)
{
    if (is_whole_device(binding)) {
        put_glyph(pen, binding.positive, true);
        return;
    }
    const KzControl in_order[] = {binding.up, binding.negative, binding.down, binding.positive};
    for (int i = 0; i < KZ_COUNT(in_order); i++)
        if (in_order[i]) put_glyph(pen, in_order[i], false);
}

/* Puts what the bracket at `text` opens, and returns how many bytes that was. */
static size_t put_bracket(Pen *pen, const char *text)
{
    char name[MAX_NAME] = "";
    size_t length = strcspn(text + 1, "]");
    if (text[length + 1] == ']' && length < MAX_NAME) memcpy(name, text + 1, length);
    KzBinding binding = kz_prompt_binding(pen->ui, name);
    if (kz_binding_is_empty(binding)) {
        put_text(pen, text, 1);
        return 1;
    }
    put_binding(pen, binding);
    return length + 2;
}

static void put_line(Pen *pen, const char *text)
{
    while (*text) {
        size_t plain = strcspn(text, "[");
        put_text(pen, text, plain);
        text += plain;
        if (*text) text += put_bracket(pen, text);
    }
}

static Pen start_pen(KzUi *ui, const KzTextStyle *style)
{
    Pen pen = {ui, kz_typesetter(ui->app->assets, ui->builtin_font, style).style};
    pen.style.align_x = KZ_ALIGN_START;
    pen.style.align_y = KZ_ALIGN_CENTER;
    return pen;
}

float kz_prompt_measure(KzUi *ui, const KzTextStyle *style, const char *text)
{
    text = KZ_TEXT(text);
    Pen pen = start_pen(ui, style);
    put_line(&pen, text);
    return pen.at.x;
}

/* A box of that size, as the style aligns it to a point. */
static KzRect align(vec2s position, const KzTextStyle *style, float width, float height)
{
    vec2s share = style ? kz_vec2(kz_align_share(style->align_x), kz_align_share(style->align_y))
                        : kz_vec2(0, 0);
    return (KzRect){position.x - width * share.x, position.y - height * share.y, width, height};
}

static void draw_line(Pen pen, vec2s left, const char *text)
{
    pen.at = left;
    pen.draws = true;
    put_line(&pen, text);
}

float kz_prompt_draw(KzUi *ui, vec2s position, const KzTextStyle *style, const char *text)
{
    text = KZ_TEXT(text);
    Pen pen = start_pen(ui, style);
    KzRect line =
        align(position, style, kz_prompt_measure(ui, style, text), glyph_height * pen.style.size);
    draw_line(pen, kz_vec2(line.x, kz_rect_center(line).y), text);
    return line.width;
}

KzRect kz_prompt_draw_panel(KzUi *ui, vec2s position, const KzTextStyle *style, const char *text)
{
    text = KZ_TEXT(text);
    Pen pen = start_pen(ui, style);
    float size = pen.style.size;
    KzRect panel = align(position, style, kz_prompt_measure(ui, style, text) + 2 * size, 2 * size);
    kz_ui_draw_panel(ui, panel);
    draw_line(pen, kz_vec2(panel.x + size, panel.y + size), text);
    return panel;
}
