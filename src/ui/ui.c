/* The interface's life, its words, and its theme and layout. */
#include "ui/ui.h"

#include "canvas/font.h"
#include "core/embedded.h"
#include "core/memory.h"

extern const KzEmbedded kz_ui_strings_files[]; /* In the order of KzLanguage. */

static KzTheme resolve_theme(KzTheme theme)
{
    if (!(theme.text_size > 0)) theme.text_size = 24;
    theme.panel = kz_color_or(theme.panel, kz_rgba(0x141826, 0.92f));
    theme.text = kz_color_or(theme.text, kz_rgb(0xf6f1e6));
    theme.border = kz_color_or(theme.border, kz_faded(theme.text, 0.18f));
    theme.accent = kz_color_or(theme.accent, kz_rgb(0x2f6fd6));
    theme.accent_text = kz_color_or(theme.accent_text, theme.text);
    theme.heading = kz_color_or(theme.heading, kz_rgb(0xffc857));
    return theme;
}

static bool load_strings(KzUi *ui, const char *folder, KzError *err)
{
    for (int i = 0; i < KZ_LANGUAGE_COUNT; i++) {
        const KzEmbedded *file = &kz_ui_strings_files[i];
        if (!kz_strings_parse(ui->strings, (KzLanguage)i, file->name, file->data, file->size, err))
            return false;
    }
    return !folder ||
           kz_strings_add_folder(ui->strings, kz_assets_files(ui->app->assets), folder, err);
}

KzUi *kz_ui_create(KzApp *app, const KzUiDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzUiDesc, desc);
    KzUi *ui = KZ_NEW(KzUi);
    ui->app = app;
    ui->theme = resolve_theme(desc->theme);
    ui->layout = desc->layout.x > 0 && desc->layout.y > 0 ? desc->layout : kz_vec2(1280, 720);
    ui->strings = kz_strings_create();
    ui->builtin_font = kz_font_share_builtin(app->assets);
    if (load_strings(ui, desc->strings, err)) return ui;
    kz_ui_destroy(ui);
    return NULL;
}

static void set_typing(KzUi *ui, bool typing)
{
    if (typing == ui->typing) return;
    ui->typing = typing;
    kz_input_set_typing(ui->app->input, typing);
    kz_platform_set_typing(typing);
}

void kz_ui_destroy(KzUi *ui)
{
    if (!ui || !kz_lease_may_end(&ui->lease, __func__, "a KzOptions")) return;
    set_typing(ui, false);
    kz_font_release(ui->app->assets, ui->builtin_font);
    kz_strings_destroy(ui->strings);
    free(ui);
}

void kz_ui_update(KzUi *ui, float dt)
{
    ui->dt = dt;
    ui->time += dt;
    set_typing(ui, ui->wants_typing);
    ui->wants_typing = false;
    kz_ui_read_steps(ui);
    kz_ui_update_notices(ui);
}

KzApp *kz_ui_app(const KzUi *ui)
{
    return ui->app;
}

const KzTheme *kz_ui_theme(const KzUi *ui)
{
    return &ui->theme;
}

KzStrings *kz_ui_strings(KzUi *ui)
{
    return ui->strings;
}

const char *kz_ui_text(const KzUi *ui, const char *key)
{
    return kz_strings_text(ui->strings, ui->app->options.settings.language, key);
}

KzPhrase kz_ui_phrase(const KzUi *ui, const char *key, const KzPlaceholder *values)
{
    return kz_phrase(kz_ui_text(ui, key), values);
}

void kz_ui_play(KzUi *ui, KzCue cue)
{
    kz_cue_play(ui->app->audio, cue);
}

/* Layout */

float kz_ui_scale(const KzUi *ui)
{
    vec2s pixels = glms_vec2_maxv(kz_canvas_size(ui->app->canvas), kz_vec2(1, 1));
    return fminf(pixels.x / ui->layout.x, pixels.y / ui->layout.y);
}

vec2s kz_ui_screen(const KzUi *ui)
{
    return glms_vec2_divs(kz_canvas_size(ui->app->canvas), kz_ui_scale(ui));
}

vec2s kz_ui_pointer(const KzUi *ui)
{
    return glms_vec2_divs(kz_input_strokes(ui->app->input)->mouse_position, kz_ui_scale(ui));
}

vec2s kz_anchor_share(KzAnchor anchor)
{
    static const vec2s shares[] = {{{0.5f, 0.5f}}, {{0, 0}}, {{0.5f, 0}}, {{1, 0}}, {{0, 0.5f}},
                                   {{1, 0.5f}},    {{0, 1}}, {{0.5f, 1}}, {{1, 1}}};
    return shares[(unsigned)anchor < KZ_COUNT(shares) ? anchor : KZ_ANCHOR_CENTER];
}

KzRect kz_ui_place(const KzUi *ui, KzPlace place)
{
    vec2s share = kz_anchor_share(place.anchor), screen = kz_ui_screen(ui), at, size;
    float scale = kz_ui_scale(ui);
    for (int i = 0; i < 2; i++) {
        size.raw[i] = roundf(place.size.raw[i] * scale) / scale;
        float margin = share.raw[i] == 1 ? -place.margin.raw[i] : place.margin.raw[i];
        at.raw[i] = roundf(((screen.raw[i] - size.raw[i]) * share.raw[i] + margin) * scale) / scale;
    }
    return (KzRect){at.x, at.y, size.x, size.y};
}

/* Drawing */

KzCanvas *kz_ui_push_canvas(KzUi *ui)
{
    kz_canvas_push(ui->app->canvas);
    kz_canvas_fit(ui->app->canvas, ui->layout);
    return ui->app->canvas;
}

KzTextStyle kz_ui_style(const KzUi *ui, float scale, KzAlign align_x)
{
    return (KzTextStyle){ui->theme.font, ui->theme.text_size * scale, ui->theme.text, align_x,
                         KZ_ALIGN_CENTER};
}

float kz_ui_text_width(const KzUi *ui, const KzTextStyle *style, const char *text)
{
    return kz_text_measure(ui->app->assets, style, text).x;
}

KzTextStyle kz_ui_fit_style(const KzUi *ui, KzTextStyle style, const char *text, float width)
{
    float needed = kz_ui_text_width(ui, &style, text);
    if (needed > width && width > 0) style.size *= width / needed;
    return style;
}

void kz_ui_draw_panel(KzUi *ui, KzRect rect)
{
    const KzTheme *theme = &ui->theme;
    float scale = kz_ui_scale(ui), line = fmaxf(roundf(scale), 1) / scale;
    kz_canvas_rect(ui->app->canvas, rect,
                   (KzPaint){theme->panel, theme->border, line, theme->corner_radius});
}

void kz_ui_draw_bar(KzUi *ui, KzRect rect, KzColor color)
{
    if (ui->theme.slant == 0) {
        KzPaint paint = {color, .corner_radius = 0.6f * ui->theme.corner_radius};
        kz_canvas_rect(ui->app->canvas, rect, paint);
        return;
    }
    float lean = ui->theme.slant * rect.height / 2;
    float right = rect.x + rect.width, bottom = rect.y + rect.height;
    const vec2s corners[] = {{{rect.x + lean, rect.y}},
                             {{right + lean, rect.y}},
                             {{right - lean, bottom}},
                             {{rect.x - lean, bottom}}};
    kz_canvas_polygon(ui->app->canvas, corners, KZ_COUNT(corners), (KzPaint){color});
}

void kz_ui_draw_arrow(KzCanvas *canvas, vec2s center, vec2s direction, float size, KzColor color)
{
    vec2s along = glms_vec2_scale(direction, 0.4f * size);
    vec2s across = kz_vec2(-direction.y * size / 2, direction.x * size / 2);
    vec2s base = glms_vec2_sub(center, along);
    const vec2s corners[] = {glms_vec2_add(center, along), glms_vec2_add(base, across),
                             glms_vec2_sub(base, across)};
    kz_canvas_polygon(canvas, corners, KZ_COUNT(corners), (KzPaint){color});
}
