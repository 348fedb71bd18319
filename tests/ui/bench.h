/* One headless app for all the tests of the interface, worked through SDL's own events. */
#pragma once

#include "support/drawing.h"

#include <kaze/hud.h>
#include <kaze/message.h>
#include <kaze/options.h>
#include <kaze/prompts.h>
#include <kaze/text_field.h>

#include <SDL.h>

/* Whichever widgets a test sets are updated and drawn in each frame. */
typedef struct Bench {
    KzApp *app;
    KzUi *ui;
    KzMenu menu;
    KzMenuEvent menu_event; /* The latest that was not nothing. */
    KzOptions *options;
    bool options_open;
    KzMessage message;
    KzTextField *field;
    KzTextFieldEvent field_event;
    KzHudElement *hud;
    int jumps;
} Bench;

extern Bench bench;

/* Ends any app, and starts one with these flags, which end with NULL. */
void bench_restart(const char *const *flags);
void bench_stop(void);

/* Gives each test a new interface, at 640 by 360 pixels: half the layout. */
int bench_setup(void **state);
#define BENCH_TEST(test) cmocka_unit_test_setup(test, bench_setup)

void run_frames(int count);

/* Each sends its events and runs a frame. Points are in the layout's units. */
void send_key(SDL_Scancode key, int modifiers, bool down);
void tap_key(SDL_Scancode key);
void tap_with(int modifiers, SDL_Scancode key);
void move_mouse(vec2s point);
void send_button(vec2s point, bool down);
void click_at(vec2s point);

/* A virtual gamepad, which lasts until the next test. */
SDL_Joystick *bench_pad(void);
void tap_pad(SDL_GameControllerButton button);

/* Draws a frame, and hands it to picture_keep. It lasts until the next. */
const KzImage *bench_picture(const char *name);

int run_menu_tests(void);
int run_options_tests(void);
int run_text_tests(void);
