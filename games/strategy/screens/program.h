/* kaze-strategy as a whole. Behind the title, three computers play. */
#pragma once

#include "command/command.h"

enum { MENU_MAX_ITEMS = 6, PROGRAM_FLAGS = 3 };

typedef enum Page { PAGE_TITLE, PAGE_PLAY, PAGE_MENU, PAGE_ENDING } Page;

/* Start it at zero. */
typedef struct Program {
    KzFlag flags[PROGRAM_FLAGS + 1];
    bool autoplay, endless;
    const char *scenario_path;

    KzApp *app;
    KzUi *ui;
    KzOptions *options;
    KzStore *save;
    Scenario *scenario;
    Game *game;
    View *view;
    Command command;
    Input input;

    Page page;
    float page_time;
    float undrawn;           /* Seconds since a frame was drawn. */
    int faction, difficulty; /* As the title has them. */
    bool starts, in_options;
    KzMenu menu;
    KzMenuItem items[MENU_MAX_ITEMS + 1];
} Program;

/* program.c */
/* The app that runs the program, which must outlive it. The caller adds the command line. */
KzAppDesc program_describe(Program *program);
/* Passes on the game's events. */
void program_hear(Program *program);

/* pages.c */
void page_show(Program *program, Page page);
void page_update(Program *program);
void page_draw(const Program *program, KzCanvas *canvas);
