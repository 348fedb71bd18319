/* The curtains and lettering that the HUD and the menus share, in a 1280 by 720 layout. */
#pragma once

#include <kaze/kaze.h>

enum { CREAM = 0xfff2d2, PLUM = 0x3c1f4c, YELLOW = 0xffcf33, RED = 0xef4438, VELVET = 0xc42a3c };

KzTheme theatre_theme(void);

/* Plump and outlined, and centred on its position from top to bottom. */
void draw_lettering(KzCanvas *canvas, vec2s at, float size, uint32_t color, KzAlign align,
                    const char *text);

/* The scalloped pelmet along the top; and the two curtains, from 0, open, to 1, shut. */
void draw_pelmet(KzCanvas *canvas, vec2s screen);
void draw_curtains(KzCanvas *canvas, vec2s screen, float shut);

/* As in 1:07. */
KzPhrase clock_text(int ticks);
