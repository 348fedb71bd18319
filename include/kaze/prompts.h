/* Buttons drawn as glyphs, for the device that the player touched last and the bindings as they are
 * now. These draw in the canvas's current units. */
#pragma once

#include <kaze/ui.h>

/* Draws one line in which [action] is a glyph: "Hold [dash] to swing". [move.up], .down, .left and
 * .right are the parts of a stick; [ui.confirm] and [ui.back] are the menus' own. Brackets around
 * anything else are text. Returns its width. */
float kz_prompt_draw(KzUi *ui, vec2s position, const KzTextStyle *style, const char *text);
float kz_prompt_measure(KzUi *ui, const KzTextStyle *style, const char *text);

/* The same line on a panel that fits it, to be read over any scene. The style aligns the panel to
 * `position`. Returns where it was drawn. */
KzRect kz_prompt_draw_panel(KzUi *ui, vec2s position, const KzTextStyle *style, const char *text);

/* What [name] shows: the action's first binding on the device in use, or else its first of all.
 * Zero if there is none. */
KzBinding kz_prompt_binding(KzUi *ui, const char *name);

/* One glyph, `height` tall, centred on a point. */
void kz_prompt_draw_control(KzUi *ui, vec2s center, float height, KzControl control);
float kz_prompt_control_width(KzUi *ui, float height, KzControl control);
