/* A text field's focus, mouse and look. text_edit.c has the keys. */
#include "ui/text_edit.h"
#include "ui/ui.h"

#include <string.h>

static const float padding = 0.6f;    /* In sizes of the text. */
static const float blink_time = 1.1f; /* Seconds. */

static KzRect box_of(const KzUi *ui, const KzTextField *field)
{
    KzPlace place = field->place;
    if (!(place.size.x > 0)) place.size.x = 16 * ui->theme.text_size;
    if (!(place.size.y > 0)) place.size.y = 2 * ui->theme.text_size;
    return kz_ui_place(ui, place);
}

static float width_of(const KzUi *ui, const char *text, int length)
{
    char start[KZ_TEXT_FIELD_SIZE] = "";
    memcpy(start, text,
           kz_utf8_fit(text, (size_t)kz_int_min(kz_int_max(length, 0), KZ_TEXT_FIELD_SIZE - 1)));
    KzTextStyle style = kz_ui_style(ui, 1, KZ_ALIGN_START);
    return kz_ui_text_width(ui, &style, start);
}

/* From the start of the text. */
static float caret_offset(const KzUi *ui, const KzTextField *field)
{
    return width_of(ui, field->text, field->caret) +
           width_of(ui, field->composition, field->composition_caret);
}

static float text_left(const KzUi *ui, const KzTextField *field)
{
    return box_of(ui, field).x + padding * ui->theme.text_size - field->scroll;
}

static int place_under_pointer(const KzUi *ui, const KzTextField *field)
{
    float x = kz_ui_pointer(ui).x - text_left(ui, field), before = 0;
    int at = 0;
    while (field->text[at]) {
        int next = kz_edit_next(field->text, at);
        float after = width_of(ui, field->text, next);
        if (x < (before + after) / 2) break;
        before = after;
        at = next;
    }
    return at;
}

void kz_text_field_focus(KzUi *ui, KzTextField *field)
{
    field->focused = ui->wants_typing = true;
    field->anchor = 0;
    field->caret = KZ_TEXT_FIELD_SIZE;
    kz_edit_tidy(field);
    kz_ui_take_input(ui);
}

static KzTextFieldEvent follow_stroke(KzUi *ui, KzTextField *field, const KzEvent *event)
{
    if (event->control != KZ_MOUSE_LEFT)
        return field->focused ? kz_edit_apply(field, event) : KZ_TEXT_FIELD_NOTHING;
    if (!kz_rect_contains(box_of(ui, field), kz_ui_pointer(ui)))
        return field->focused ? KZ_TEXT_FIELD_CANCELLED : KZ_TEXT_FIELD_NOTHING;
    field->focused = true;
    field->dragging = !field->composition[0];
    if (field->dragging) field->caret = field->anchor = place_under_pointer(ui, field);
    return KZ_TEXT_FIELD_NOTHING;
}

static void follow_caret(KzUi *ui, KzTextField *field)
{
    KzRect box = box_of(ui, field);
    float room = box.width - 2 * padding * ui->theme.text_size, caret = caret_offset(ui, field);
    float whole = width_of(ui, field->text, KZ_TEXT_FIELD_SIZE) +
                  width_of(ui, field->composition, KZ_TEXT_FIELD_SIZE);
    field->scroll =
        glm_clamp(glm_clamp(field->scroll, caret - room, caret), 0, fmaxf(whole - room, 0));
    float scale = kz_ui_scale(ui);
    vec2s top = kz_vec2(text_left(ui, field) + width_of(ui, field->text, field->caret), box.y);
    kz_platform_set_caret(ui->app->platform, glms_vec2_scale(top, scale), box.height * scale);
}

KzTextFieldEvent kz_text_field_update(KzUi *ui, KzTextField *field)
{
    kz_edit_tidy(field);
    const KzStrokes *strokes = kz_ui_strokes(ui);
    KzTextFieldEvent result = KZ_TEXT_FIELD_NOTHING;
    bool clicked_away = false;
    for (int i = 0; i < strokes->count && result <= KZ_TEXT_FIELD_CHANGED; i++) {
        KzTextFieldEvent event = follow_stroke(ui, field, &strokes->events[i]);
        if (event != KZ_TEXT_FIELD_NOTHING) result = event;
        clicked_away =
            event == KZ_TEXT_FIELD_CANCELLED && strokes->events[i].control == KZ_MOUSE_LEFT;
    }
    if (field->dragging) field->caret = place_under_pointer(ui, field);
    field->dragging &= kz_input_is_down(ui->app->input, KZ_MOUSE_LEFT);
    field->blink = strokes->count > 0 ? 0 : fmodf(field->blink + ui->dt, blink_time);

    /* A click elsewhere goes on to whatever is there. */
    if (field->focused && !clicked_away) kz_ui_take_input(ui);
    if (result > KZ_TEXT_FIELD_CHANGED) {
        kz_ui_play(ui, result == KZ_TEXT_FIELD_ENTERED ? KZ_CUE_CONFIRM : KZ_CUE_BACK);
        field->focused = false;
    }
    if (field->focused) {
        ui->wants_typing = true;
        follow_caret(ui, field);
    } else {
        field->composition[0] = 0;
        field->anchor = field->caret;
        field->scroll = 0;
    }
    return result;
}

static void draw_line(KzUi *ui, const KzTextField *field, vec2s pen)
{
    KzCanvas *canvas = ui->app->canvas;
    KzTextStyle style = kz_ui_style(ui, 1, KZ_ALIGN_START);
    int at = (int)kz_utf8_fit(field->text, (size_t)kz_int_max(field->caret, 0));
    float em = style.size, top = pen.y - 0.65f * em, height = 1.3f * em;
    float caret = pen.x + width_of(ui, field->text, at);
    float anchor = pen.x + width_of(ui, field->text, field->anchor);
    float composed = width_of(ui, field->composition, KZ_TEXT_FIELD_SIZE);
    kz_canvas_rect(canvas, (KzRect){fminf(caret, anchor), top, fabsf(caret - anchor), height},
                   (KzPaint){ui->theme.accent});
    kz_canvas_rect(canvas, (KzRect){caret, top + height, composed, em / 12},
                   (KzPaint){ui->theme.heading});

    kz_canvas_printf(canvas, pen, &style, "%.*s", at, field->text);
    kz_canvas_text(canvas, kz_vec2(caret + composed, pen.y), &style, field->text + at);
    if (field->focused && field->blink < 0.6f * blink_time)
        kz_canvas_rect(canvas, (KzRect){pen.x + caret_offset(ui, field), top, em / 12, height},
                       (KzPaint){style.color});
    style.color = ui->theme.heading;
    kz_canvas_text(canvas, kz_vec2(caret, pen.y), &style, field->composition);
    style.color = kz_faded(ui->theme.text, 0.4f);
    if (!field->text[0] && !field->composition[0] && field->placeholder)
        kz_canvas_text(canvas, pen, &style, kz_ui_text(ui, field->placeholder));
}

void kz_text_field_draw(KzUi *ui, const KzTextField *field)
{
    KzRect box = box_of(ui, field);
    KzCanvas *canvas = kz_ui_push_canvas(ui);
    kz_ui_draw_panel(ui, box);
    if (field->focused)
        kz_canvas_rect(canvas, box,
                       (KzPaint){.outline = ui->theme.accent, 2, ui->theme.corner_radius});
    float rim = padding * ui->theme.text_size / 2;
    kz_canvas_clip(canvas, (KzRect){box.x + rim, box.y, box.width - 2 * rim, box.height});
    draw_line(ui, field, kz_vec2(text_left(ui, field), kz_rect_center(box).y));
    kz_canvas_pop(canvas);
}
