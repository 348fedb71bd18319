/* kaze-platformer as a whole. Menus never touch the game: they ask for a start or a pause, which
 * reaches it as input, so a recording holds a whole session. */
#pragma once

#include "sim/autopilot.h"
#include "view/view.h"

#include <kaze/options.h>

enum { LEVEL_COUNT = 3, MENU_MAX_ITEMS = 6, PROGRAM_FLAGS = 4 };

typedef enum Page { PAGE_TITLE, PAGE_PLAY, PAGE_PAUSE, PAGE_ENDING } Page;

/* Start it at zero. */
typedef struct Program {
    KzFlag flags[PROGRAM_FLAGS + 1];
    bool autoplay, endless;
    const char *avatar, *own_level[2];

    KzApp *app;
    KzUi *ui;
    KzOptions *options;
    KzStore *save;
    Game *game;
    View *view;
    Autopilot *autopilot;
    Input input;

    Page page;
    float page_time;  /* Seconds since it was shown. */
    int start, asked; /* For the next tick; and for when the screen has faded. */
    bool in_options, shows_overlay;
    KzMenu menu;
    KzMenuItem items[MENU_MAX_ITEMS + 1];
    KzPhrase best_times[LEVEL_COUNT];
} Program;

/* program.c */

/* The app that runs the program, which must outlive it. The caller adds the command line. */
KzAppDesc program_describe(Program *program);

/* Fades out, and starts a game at a level, from 1; or with START_TITLE goes back there. */
void program_begin(Program *program, int start);

/* pages.c */

void page_show(Program *program, Page page);
void page_update(Program *program);
void page_draw(const Program *program);

/* Keeps the level that has just been cleared, if it is one of the game's own. */
void page_save_progress(Program *program);
