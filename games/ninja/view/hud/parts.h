/* The elements of the HUD. Each draws a KzHudElement, and is given the Hud. */
#pragma once

#include "view/hud/hud.h"

#include "sim/vectors.h"
#include "view/traffic_view.h"

#include <kaze/prompts.h>

/* minimap.c */
void draw_map(KzUi *ui, const void *user, vec2s size);

/* targets.c */
void draw_targets(KzUi *ui, const void *user, vec2s size);

/* A pointer, `size` from its middle to its tip, `angle` radians clockwise from up. */
void draw_pointer(KzCanvas *canvas, vec2s at, float angle, float size, KzColor color);

/* readouts.c */
void draw_clock(KzUi *ui, const void *user, vec2s size);
void draw_speed(KzUi *ui, const void *user, vec2s size);

/* cues.c */
void draw_cues(KzUi *ui, const void *user, vec2s size);

/* notices.c */
void draw_briefing(KzUi *ui, const void *user, vec2s size);
void draw_banner(KzUi *ui, const void *user, vec2s size);
void draw_check(KzCanvas *canvas, vec2s at, float size, KzColor color);

/* hints.c */
void draw_hint(KzUi *ui, const void *user, vec2s size);

/* Returns whether there is one to show. */
bool update_hints(Hud *hud, float dt);
