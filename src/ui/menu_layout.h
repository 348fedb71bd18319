/* Where the parts of a menu are, which working it and drawing it must agree on. */
#pragma once

#include "ui/ui.h"

#include <kaze/menu.h>

typedef struct KzMenuLayout {
    KzRect panel, title, list, help, prompts; /* One that is absent has no height. */
    KzRect scroll_bar;                        /* It has no width unless the list scrolls. */
    float em, row_height;
    int count, rows; /* Of items, and of those that show at once. */
} KzMenuLayout;

KzMenuLayout kz_menu_layout(const KzUi *ui, const KzMenu *menu);

/* `row` counts from the top of the list as it shows. */
KzRect kz_menu_row(const KzMenuLayout *layout, float row);

/* The part of a row that shows its value; and within that, a slider's track. */
KzRect kz_menu_value_rect(const KzMenuLayout *layout, KzRect row);
KzRect kz_menu_track(const KzMenuLayout *layout, KzRect row);

/* A slider's ends, as x and y. */
vec2s kz_menu_range(const KzMenuItem *item);

int kz_menu_choice_count(const KzMenuItem *item);
