/* How a menu looks. Lengths are in sizes of the text, `em`. */
#include "ui/menu_layout.h"

#include <kaze/prompts.h>
#include <kaze/tween.h>

static const float entrance_time = 0.22f, row_delay = 0.02f; /* Seconds. */
static const float inset = 0.75f;
static const float faint = 0.22f, dim = 0.7f, disabled_opacity = 0.4f;

/* One item as it is being drawn. */
typedef struct Row {
    KzUi *ui;
    KzCanvas *canvas;
    const KzMenuLayout *layout;
    const KzMenuItem *item;
    KzRect rect, value;
    float middle;
    KzTextStyle style;
    KzColor mark; /* For what is switched on: it must show on the focus bar too. */
} Row;

static void draw_fitted(const Row *row, float x, KzAlign align, const char *key, float width)
{
    const char *text = kz_ui_text(row->ui, key);
    KzTextStyle style = kz_ui_fit_style(row->ui, row->style, text, width);
    style.align_x = align;
    kz_canvas_text(row->canvas, kz_vec2(x, row->middle), &style, text);
}

static void draw_slider(const Row *row)
{
    float em = row->layout->em, value = *row->item->slider;
    KzRect track = kz_menu_track(row->layout, row->rect);
    vec2s range = kz_menu_range(row->item), start = kz_vec2(track.x, row->middle);
    float share = glm_clamp_zo(glm_percent(range.x, range.y, value));
    vec2s knob = kz_vec2(track.x + share * track.width, row->middle);
    kz_canvas_line(row->canvas, start, kz_vec2(track.x + track.width, row->middle), em / 5,
                   kz_faded(row->style.color, faint));
    kz_canvas_line(row->canvas, start, knob, em / 5, row->mark);
    kz_canvas_circle(row->canvas, knob, em / 3, (KzPaint){row->style.color});
    KzTextStyle style = row->style;
    style.size *= 0.85f;
    style.align_x = KZ_ALIGN_END;
    kz_canvas_printf(row->canvas, kz_vec2(row->value.x + row->value.width, row->middle), &style,
                     "%.0f%%", 100 * value);
}

static void draw_toggle(const Row *row)
{
    float em = row->layout->em;
    bool on = *row->item->toggle;
    KzRect slot = {row->value.x + row->value.width - 2 * em, row->middle - em / 2, 2 * em, em};
    KzColor fill = on ? row->mark : kz_faded(row->style.color, faint);
    kz_canvas_rect(row->canvas, slot, (KzPaint){fill, .corner_radius = em / 2});
    KzColor knob = on ? row->ui->theme.panel : row->style.color;
    kz_canvas_circle(row->canvas, kz_vec2(slot.x + (on ? 1.5f : 0.5f) * em, row->middle),
                     0.36f * em, (KzPaint){knob});
    draw_fitted(row, slot.x - em / 2, KZ_ALIGN_END, on ? "ui.on" : "ui.off",
                row->value.width - 3 * em);
}

static void draw_choice(const Row *row)
{
    float em = row->layout->em, middle = kz_rect_center(row->value).x;
    int choice = *row->item->choice;
    if (choice >= 0 && choice < kz_menu_choice_count(row->item))
        draw_fitted(row, middle, KZ_ALIGN_CENTER, row->item->choices[choice],
                    row->value.width - 2 * em);
    for (int side = -1; side <= 1; side += 2) {
        vec2s at = kz_vec2(middle + side * (row->value.width - em / 2) / 2, row->middle);
        kz_ui_draw_arrow(row->canvas, at, kz_vec2(side, 0), 0.6f * em, row->mark);
    }
}

static void draw_controls(const Row *row)
{
    for (int i = 0; i < KZ_COUNT(row->item->controls); i++) {
        vec2s at = kz_vec2(row->value.x + row->value.width * (0.3f + 0.55f * i), row->middle);
        kz_prompt_draw_control(row->ui, at, 1.25f * row->layout->em, row->item->controls[i]);
    }
}

static void draw_heading(Row row)
{
    float em = row.layout->em, left = row.rect.x + inset * em;
    row.middle += em / 5;
    row.style.size *= 0.72f;
    row.style.color = row.ui->theme.heading;
    draw_fitted(&row, left, KZ_ALIGN_START, row.item->label, row.rect.width - 2 * inset * em);
    left += kz_ui_text_width(row.ui, &row.style, kz_ui_text(row.ui, row.item->label)) + em / 2;
    KzRect rule = {left, row.middle, fmaxf(row.value.x + row.value.width - left, 0), 1};
    kz_canvas_rect(row.canvas, rule, (KzPaint){kz_faded(row.style.color, 0.35f)});
}

/* Returns whether there was one to draw. */
static bool draw_value(Row row)
{
    const KzMenuItem *item = row.item;
    row.style.size *= 0.9f;
    if (item->slider)
        draw_slider(&row);
    else if (item->toggle)
        draw_toggle(&row);
    else if (item->choice)
        draw_choice(&row);
    else if (item->value)
        draw_fitted(&row, row.value.x + row.value.width, KZ_ALIGN_END, item->value,
                    row.value.width);
    else if (item->controls[0] || item->controls[1])
        draw_controls(&row);
    else
        return false;
    return true;
}

static void draw_item(KzUi *ui, const KzMenu *menu, const KzMenuLayout *layout, int index)
{
    float em = layout->em, lit = glm_clamp_zo(1 - fabsf(menu->shown_focus - index));
    Row row = {ui, ui->app->canvas, layout, &menu->items[index]};
    row.rect = kz_menu_row(layout, index - menu->shown_top);
    row.value = kz_menu_value_rect(layout, row.rect);
    row.middle = kz_rect_center(row.rect).y;
    row.style = kz_ui_style(ui, 1, KZ_ALIGN_START);
    if (lit > 0.5f) row.style.color = ui->theme.accent_text;
    if (menu->no_panel) row.style.shadow_offset = kz_vec2(em / 16, em / 16);
    row.mark = lit > 0.5f ? ui->theme.accent_text : ui->theme.heading;

    float arrived =
        kz_ease_span(KZ_EASE_OUT, menu->age, (index - menu->shown_top) * row_delay, entrance_time);
    kz_canvas_push(row.canvas);
    kz_canvas_fade(row.canvas, arrived * (row.item->disabled ? disabled_opacity : 1));
    kz_canvas_translate(row.canvas, kz_vec2((arrived - 1) * em, 0));
    if (row.item->heading) {
        draw_heading(row);
    } else {
        float left = row.rect.x + (inset + lit / 4) * em;
        float right = draw_value(row) ? row.value.x - em / 2 : row.value.x + row.value.width;
        draw_fitted(&row, left, KZ_ALIGN_START, row.item->label,
                    right - row.rect.x - (inset + 0.25f) * em);
    }
    kz_canvas_pop(row.canvas);
}

static void draw_focus(KzUi *ui, const KzMenu *menu, const KzMenuLayout *layout)
{
    const float shakes = 3;
    if (menu->focus < 0 || menu->focus >= layout->count) return;
    KzRect bar = kz_menu_row(layout, menu->shown_focus - menu->shown_top);
    bar.x += sinf(2 * KZ_PI * shakes * menu->shake) * menu->shake * layout->em / 3;
    bar.width *= kz_ease(KZ_EASE_OUT, menu->age / entrance_time);
    bool disabled = menu->items[menu->focus].disabled;
    kz_ui_draw_bar(ui, bar, disabled ? kz_faded(ui->theme.text, faint) : ui->theme.accent);
    if (menu->flash > 0) kz_ui_draw_bar(ui, bar, kz_rgba(0xffffff, menu->flash / 2));
}

static void draw_list(KzUi *ui, const KzMenu *menu, const KzMenuLayout *layout)
{
    KzCanvas *canvas = ui->app->canvas;
    kz_canvas_push(canvas);
    kz_canvas_clip(canvas, (KzRect){0, layout->list.y, kz_ui_screen(ui).x, layout->list.height});
    draw_focus(ui, menu, layout);
    int first = kz_int_max((int)menu->shown_top, 0);
    for (int i = first; i <= first + layout->rows && i < layout->count; i++)
        draw_item(ui, menu, layout, i);
    kz_canvas_pop(canvas);

    KzRect bar = layout->scroll_bar;
    if (bar.width == 0) return;
    float x = bar.x + bar.width / 2, each = bar.height / layout->count;
    float top = bar.y + each * menu->shown_top, width = layout->em / 6;
    kz_canvas_line(canvas, kz_vec2(x, bar.y), kz_vec2(x, bar.y + bar.height), width,
                   kz_faded(ui->theme.text, faint / 2));
    kz_canvas_line(canvas, kz_vec2(x, top), kz_vec2(x, top + each * layout->rows), width,
                   kz_faded(ui->theme.text, dim));
}

static void draw_footer(KzUi *ui, const KzMenu *menu, const KzMenuLayout *layout)
{
    float margin = inset * layout->em;
    KzTextStyle style = kz_ui_style(ui, 0.72f, KZ_ALIGN_END);
    style.color = kz_faded(style.color, menu->no_panel ? 1 : dim);
    if (!menu->no_back) {
        KzRect rect = layout->prompts;
        KzPhrase line = kz_phrase(
            "[ui.confirm] {select}    [ui.back] {back}",
            KZ_WITH({"select", kz_ui_text(ui, "ui.select")}, {"back", kz_ui_text(ui, "ui.back")}));
        kz_prompt_draw(ui, kz_vec2(rect.x + rect.width - margin, kz_rect_center(rect).y), &style,
                       line.text);
    }
    if (menu->focus < 0 || menu->focus >= layout->count || !menu->items[menu->focus].help) return;
    const char *help = kz_ui_text(ui, menu->items[menu->focus].help);
    float room = layout->help.width - 2 * margin, needed = kz_prompt_measure(ui, &style, help);
    if (needed > room && !menu->no_panel) style.size *= room / needed;
    style.align_x = KZ_ALIGN_START;
    kz_prompt_draw(ui, kz_vec2(layout->help.x + margin, kz_rect_center(layout->help).y), &style,
                   help);
}

void kz_menu_draw(KzUi *ui, const KzMenu *menu)
{
    KzMenuLayout layout = kz_menu_layout(ui, menu);
    KzCanvas *canvas = kz_ui_push_canvas(ui);
    kz_canvas_fade(canvas, kz_ease(KZ_EASE_OUT, 2 * menu->age / entrance_time));
    if (!menu->no_panel) kz_ui_draw_panel(ui, layout.panel);
    if (menu->title) {
        const char *title = kz_ui_text(ui, menu->title);
        float margin = inset * layout.em;
        KzTextStyle style = kz_ui_fit_style(ui, kz_ui_style(ui, 1.4f, KZ_ALIGN_START), title,
                                            layout.title.width - 2 * margin);
        kz_canvas_text(canvas, kz_vec2(layout.title.x + margin, layout.title.y + layout.em), &style,
                       title);
    }
    draw_list(ui, menu, &layout);
    draw_footer(ui, menu, &layout);
    kz_canvas_pop(canvas);
}
