/* The colours and lettering that the HUD and the menus share. Lengths are in the units of a 1280 by
 * 720 layout. */
#pragma once

#include "sim/hunt.h"

#include <kaze/ui.h>

enum {
    IVORY = 0xfff6e4,
    INK = 0x171628,
    GOLD = 0xffc24a,
    RED = 0xe5382f,
    CYAN = 0x58d8ff,
    GREEN = 0x8cf03c
};

#define MARGIN 32.0f

KzTheme ninja_theme(void);

/* Outlined, to read over any part of the city, and centred on its position from top to bottom. */
KzTextStyle outlined(float size, uint32_t color, KzAlign align);

/* Heavy lettering: the font has one weight, so it is outlined in its own colour. */
void draw_bold(KzUi *ui, vec2s at, KzTextStyle style, const char *text);

KzCanvas *canvas_of(KzUi *ui);

/* Minutes, seconds and hundredths, as in 1:07.50. */
typedef struct Clock {
    char text[24];
} Clock;

Clock clock_of(int ticks);

/* The key of its name. */
const char *rank_name(Rank rank);
