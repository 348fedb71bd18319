/* The few controls that the viewer's panel is made of. One function lays a panel out twice in each
 * frame: without a canvas to take the mouse, and then with one to draw. */
#pragma once

#include <kaze/canvas.h>

typedef struct Widgets {
    KzCanvas *canvas; /* NULL while taking the mouse. */
    KzRect clip;      /* The mouse reaches nothing outside it. */
    vec2s mouse;
    vec2s grip; /* Where the button went down. */
    bool pressed, held;
} Widgets;

typedef enum Tone { TONE_PLAIN, TONE_FAINT, TONE_ACCENT, TONE_WARNING } Tone;

#define WIDGET_TEXT_SIZE 14.0f

void widget_card(const Widgets *ui, KzRect rect);

/* One line, cut off at the rectangle's edge. A `size` of 0 is WIDGET_TEXT_SIZE. */
void widget_label(const Widgets *ui, KzRect rect, const char *text, Tone tone, KzAlign align,
                  float size);

/* Says whether it has just been pressed. */
bool widget_button(const Widgets *ui, KzRect rect, const char *text, KzAlign align, bool lit);

/* `value` runs from 0 to 1. Says whether it is being dragged. */
bool widget_slider(const Widgets *ui, KzRect rect, float *value);
