/* The elements of the HUD. Each draws a KzHudElement, and is given the Hud. */
#pragma once

#include "view/hud/hud.h"

#include "sim/vectors.h"
#include "view/traffic_view.h"

#include <kaze/prompts.h>

/* minimap.c */
void draw_map(KzUi *ui, vec2s size, const void *user);

/* targets.c */
void draw_targets(KzUi *ui, vec2s size, const void *user);

/* A pointer, `size` from its middle to its tip, `angle` radians clockwise from up. */
void draw_pointer(KzCanvas *canvas, vec2s at, float angle, float size, KzColor color);

/* readouts.c */
void draw_clock(KzUi *ui, vec2s size, const void *user);
void draw_speed(KzUi *ui, vec2s size, const void *user);

/* cues.c */
void draw_cues(KzUi *ui, vec2s size, const void *user);

/* notices.c */
void draw_briefing(KzUi *ui, vec2s size, const void *user);
void draw_banner(KzUi *ui, vec2s size, const void *user);
void draw_check(KzCanvas *canvas, vec2s at, float size, KzColor color);

/* hints.c */
void draw_hint(KzUi *ui, vec2s size, const void *user);

/* Returns whether there is one to show. */
bool update_hints(Hud *hud, float dt);
