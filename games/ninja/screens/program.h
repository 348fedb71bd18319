/* kaze-ninja as a whole: the game, its view, and the screens that lead in and out of it.
 *
 * Menus never touch the game. They ask for a start or a pause, which reaches it as input, so a
 * recording holds a whole session and replays with no menu. */
#pragma once

#include "screens/records.h"
#include "sim/demo.h"
#include "sim/level.h"
#include "view/view.h"

#include <kaze/loading.h>
#include <kaze/options.h>

enum { MENU_MAX_ITEMS = 6, PROGRAM_FLAGS = 5 };

typedef enum ScreenKind { SCREEN_TITLE, SCREEN_PLAY, SCREEN_PAUSE, SCREEN_RESULTS } ScreenKind;

/* Start it at zero. */
typedef struct Program {
    KzFlag flags[PROGRAM_FLAGS + 1];
    bool autoplay, roam;
    const char *avatar, *level_path, *export_path;

    KzApp *app;
    KzUi *ui;
    KzOptions *options;
    City *city; /* Or: */
    Level *level;
    Game *game;
    View *view;
    Input input;
    Autopilot autopilot;
    KzReplay *title_run;
    Demo demo;
    Records records;
    Ghost track; /* Of this run. */

    ScreenKind screen;
    float screen_time;  /* Seconds since it was shown. */
    float ending_time;  /* Seconds since the hunt ended. */
    Start start, asked; /* For the next tick; and for when the screen has faded. */
    bool races, is_record, in_options;
    KzMenu menu;
    KzMenuItem items[MENU_MAX_ITEMS + 1];
} Program;

/* program.c */

/* The app that runs the program, which must outlive it. The caller adds the command line. */
KzAppDesc program_describe(Program *program);

/* Fades out, and begins a hunt, a roam or the title's demo. */
void program_begin(Program *program, Start start, bool races);

/* Shows a screen with this menu, or with NULL none. */
void program_show(Program *program, ScreenKind screen, const KzMenu *menu);

void program_open_options(Program *program);

/* Changes to ninja/sounds/music-NAME.ogg. */
void program_play_music(Program *program, const char *name, bool once);

/* title.c, pause.c and results.c. Each `choose` takes an event of the screen's menu. */

void title_show(Program *program);
void title_choose(Program *program, KzMenuEvent event);
void title_draw(const Program *program);

void pause_show(Program *program);
void pause_choose(Program *program, KzMenuEvent event);
void pause_draw(const Program *program);

void results_show(Program *program);
void results_choose(Program *program, KzMenuEvent event);
void results_draw(const Program *program);
