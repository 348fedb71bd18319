/* A list of buttons, toggles, sliders and choices, for pad, keyboard and mouse. */
#pragma once

#include <kaze/ui.h>

/* A table of these ends with a NULL label. An item that points at no variable is a button.
 * The game may change any of it between frames. */
typedef struct KzMenuItem {
    const char *label;
    const char *help; /* A line under the menu while it has the focus. It may hold [prompts]. */
    bool *toggle;
    float *slider;
    float low, high; /* Of the slider. Both 0 means 0 to 1. It is shown as a percentage. */
    float step;      /* 0 means a twentieth of the range. */
    int *choice;
    const char *const *choices; /* Ends with NULL. */
    const char *value;          /* Shown at the right of a button. */
    KzControl controls[2];      /* Shown there instead, as glyphs. */
    bool disabled;              /* It takes the focus, so that its help can say why, and refuses. */
    bool heading;               /* It names the items below, and never takes the focus. */
} KzMenuItem;

/* Fill in the first part, and leave the rest zero. */
typedef struct KzMenu {
    const KzMenuItem *items;
    const char *title; /* NULL is none. */
    KzPlace place;     /* A width of 0 means 22 times the text's size. The height is ignored. */
    int rows;          /* More items than this scroll. 0 is as many as fit. */
    bool no_panel;
    bool no_back; /* Going back does nothing, and is not offered. */

    int focus; /* The game may set it. */
    /* The rest is the engine's own. */
    int top; /* The first row that shows. */
    float shown_focus, shown_top;
    float age, flash, shake; /* Seconds since it opened; and feedback that falls from 1 to 0. */
    int grip;                /* What the mouse is dragging. */
} KzMenu;

typedef enum KzMenuEventKind {
    KZ_MENU_NOTHING,
    KZ_MENU_CHOSEN,  /* A button. */
    KZ_MENU_CHANGED, /* A variable, which has been written. */
    KZ_MENU_BACK,
} KzMenuEventKind;

typedef struct KzMenuEvent {
    KzMenuEventKind kind;
    int item; /* Or -1. */
} KzMenuEvent;

/* Starts its entrance, with the focus on an item. The press that opened it does not reach it. */
void kz_menu_open(KzUi *ui, KzMenu *menu, int focus);

/* Call it for the one menu that has the player's attention. */
KzMenuEvent kz_menu_update(KzUi *ui, KzMenu *menu);

void kz_menu_draw(KzUi *ui, const KzMenu *menu);

/* Where an item's row is, once any scrolling has settled. */
KzRect kz_menu_item_rect(const KzUi *ui, const KzMenu *menu, int item);
