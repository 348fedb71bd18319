/* The interface's state, and what its widgets share. */
#pragma once

#include "app/app.h"
#include "core/lease.h"
#include "core/utf8_fit.h"

#include <kaze/ui.h>

enum { KZ_UI_MAX_STEPS = 8, KZ_UI_MAX_NOTICES = 4 };

/* Steps wait their turn, one to a frame, so that a slow frame loses none. */
typedef struct KzSteps {
    KzUiStep waiting[KZ_UI_MAX_STEPS];
    int count;
    KzUiStep now;
    bool is_repeat;    /* Of `now`. */
    KzControl held;    /* The direction that will repeat, if any. */
    float held_for;    /* Seconds. */
    float next_repeat; /* Seconds of holding. */
} KzSteps;

struct KzUi {
    KzApp *app;
    KzTheme theme;
    vec2s layout;
    KzStrings *strings;
    KzFontId builtin_font; /* Held, so that measuring never loads it again. */
    float dt, time;

    KzSteps steps;
    bool input_taken;          /* A widget has had this frame's strokes. */
    bool typing, wants_typing; /* A text field asks again in every frame. */

    KzPhrase notices[KZ_UI_MAX_NOTICES];
    int notice_count;
    float notice_age;
    KzLease lease;
};

/* Pixels to a unit of the layout. */
float kz_ui_scale(const KzUi *ui);

float kz_ui_text_width(const KzUi *ui, const KzTextStyle *style, const char *text);

/* The same style, made smaller if the text would be wider than `width`. */
KzTextStyle kz_ui_fit_style(const KzUi *ui, KzTextStyle style, const char *text, float width);

/* A triangle that points along a unit vector. */
void kz_ui_draw_arrow(KzCanvas *canvas, vec2s center, vec2s direction, float size, KzColor color);

void kz_ui_play(KzUi *ui, KzCue cue);

static inline KzColor kz_faded(KzColor color, float opacity)
{
    color.a *= opacity;
    return color;
}

static inline vec2s kz_rect_center(KzRect rect)
{
    return kz_vec2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

/* How far across and down a box its anchor lies, from 0 to 1. */
vec2s kz_anchor_share(KzAnchor anchor);

/* steps.c */

void kz_ui_read_steps(KzUi *ui);

/* This frame's strokes, or none once they have been taken. */
const KzStrokes *kz_ui_strokes(const KzUi *ui);

/* Keeps all that has been pressed so far from the widgets that follow. */
void kz_ui_take_input(KzUi *ui);

/* notices.c */

void kz_ui_update_notices(KzUi *ui);

/* prompts.c */

/* The control for a direction of a binding; for any other step, that of a button. */
KzControl *kz_binding_part(KzBinding *binding, KzUiStep part);

/* "up", "down", "left" and "right"; NULL for any other step. */
const char *kz_part_name(KzUiStep part);

/* Whether it is worked from a pad, and not from the keyboard or mouse. */
bool kz_binding_is_pad(KzBinding binding);
bool kz_binding_is_empty(KzBinding binding);

/* glyphs.c */

/* One glyph for a whole stick, D-pad or mouse, of which `control` is any part. */
void kz_glyph_draw_whole(KzUi *ui, vec2s center, float height, KzControl control);
