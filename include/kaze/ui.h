/* What a game's menus, HUD, prompts and messages share: a theme, the words, and the player's input.
 *
 * Widgets are plain structs that the game owns. Update them in `update`, after kz_ui_update, and
 * draw them in `draw`. They follow the devices themselves, and no replay holds that: to change the
 * simulation from a menu, pass the choice through the app's command.
 * Lengths are in the units of a layout, which is scaled to fit the window. A widget's text is a key
 * of the string table, or else stands for itself, and must outlive the widget. */
#pragma once

#include <kaze/app.h>
#include <kaze/store.h>

typedef struct KzUi KzUi;

typedef struct KzTheme {
    KzFontId font;       /* It must outlive the interface. */
    float text_size;     /* Rows, titles and padding grow with it. 0 means 24. */
    KzColor panel;       /* Zero is a translucent blue-black. */
    KzColor border;      /* Zero is a faint line of the text's colour. */
    KzColor text;        /* Zero is ivory. */
    KzColor accent;      /* Of the focus, and of what is switched on. Zero is blue. */
    KzColor accent_text; /* Over the accent. Zero is the text's colour. */
    KzColor heading;     /* Zero is gold. */
    float corner_radius; /* 0 is square. */
    float slant;         /* How far the focus bar leans right, for each unit of its height. */
} KzTheme;

typedef struct KzUiDesc {
    KzTheme theme;
    vec2s layout;        /* The least room that the game's screens need. Zero is 1280 by 720. */
    const char *strings; /* A folder of assets, for kz_strings_add_folder. NULL is none. */
} KzUiDesc;

/* Borrows the app. The caller destroys the result, in `stop` at the latest. */
KzUi *kz_ui_create(KzApp *app, const KzUiDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_ui_destroy(KzUi *ui);

/* Call it once in each frame, before any widget is updated. */
void kz_ui_update(KzUi *ui, float dt);

/* Call it after all else is drawn. It shows any notice. */
void kz_ui_draw(KzUi *ui);

KzApp *kz_ui_app(const KzUi *ui);

/* With its defaults written out. */
const KzTheme *kz_ui_theme(const KzUi *ui);

/* The game's table, over the engine's own keys, which start with "ui.". The interface owns it. */
KzStrings *kz_ui_strings(KzUi *ui);

/* kz_strings_text and kz_phrase, in the app's language. */
const char *kz_ui_text(const KzUi *ui, const char *key);
KzPhrase kz_ui_phrase(const KzUi *ui, const char *key, const KzPlaceholder *values);

/* Shows a line at the top of the screen for a few seconds, after any that are waiting. It copies
 * the text. */
void kz_ui_notify(KzUi *ui, const char *text);

/* kz_store_load in kz_app_user_folder, and kz_store_save. They tell the player of any trouble. */
KzStore *kz_ui_load_store(KzUi *ui, const char *name, int version);
bool kz_ui_save_store(KzUi *ui, KzStore *store);

/* The fixed controls of menus, which no rebinding can take away. */
typedef enum KzUiStep {
    KZ_UI_NONE,
    KZ_UI_UP, /* Directions: arrows, WASD, the D-pad and the left stick. They repeat when held. */
    KZ_UI_DOWN,
    KZ_UI_LEFT,
    KZ_UI_RIGHT,
    KZ_UI_CONFIRM, /* Enter, Space and A. */
    KZ_UI_BACK,    /* Escape, Backspace, B and the right mouse button. */
    KZ_UI_CLICK,   /* The left mouse button. */
} KzUiStep;

/* This frame's step, for a widget of the game's own. Only the first to ask gets it. */
KzUiStep kz_ui_take_step(KzUi *ui);

/* Places */

typedef enum KzAnchor {
    KZ_ANCHOR_CENTER,
    KZ_ANCHOR_TOP_LEFT,
    KZ_ANCHOR_TOP,
    KZ_ANCHOR_TOP_RIGHT,
    KZ_ANCHOR_LEFT,
    KZ_ANCHOR_RIGHT,
    KZ_ANCHOR_BOTTOM_LEFT,
    KZ_ANCHOR_BOTTOM,
    KZ_ANCHOR_BOTTOM_RIGHT,
} KzAnchor;

/* A box that keeps to a corner, an edge or the middle of any window. */
typedef struct KzPlace {
    KzAnchor anchor; /* Of the box and of the screen alike. */
    vec2s margin;    /* Inwards from an edge; right or down from the middle. */
    vec2s size;
} KzPlace;

/* The screen's size, which is no less than the layout's either way. */
vec2s kz_ui_screen(const KzUi *ui);

/* Its edges fall on whole pixels. */
KzRect kz_ui_place(const KzUi *ui, KzPlace place);

/* Where the mouse is. */
vec2s kz_ui_pointer(const KzUi *ui);

/* Pushes the canvas, and sets it to the layout's units. End with kz_canvas_pop. */
KzCanvas *kz_ui_push_canvas(KzUi *ui);

/* The theme's text at `scale` times its size, centred on its position from top to bottom. */
KzTextStyle kz_ui_style(const KzUi *ui, float scale, KzAlign align_x);

/* These two draw in the canvas's current units: a panel, and a bar shaped like the focus. */
void kz_ui_draw_panel(KzUi *ui, KzRect rect);
void kz_ui_draw_bar(KzUi *ui, KzRect rect, KzColor color);
