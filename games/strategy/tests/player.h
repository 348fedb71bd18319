/* Someone at the whole program, who has only a mouse and keys. Points are the interface's units. */
#pragma once

#include "county.h"
#include "screens/program.h"

typedef struct Hands {
    void (*set)(KzControl control, bool down);
    void (*point)(vec2s pixel);
} Hands;

extern Program program;

/* With no hands, input is pushed straight in. `flags` ends with NULL. */
void player_begin(const Hands *own, const char *const *flags);

/* Returns the state's hash. It fails the test on any OpenGL error or leak. */
uint64_t player_end(void);

/* Ends with a frame that is drawn. */
void player_wait(float seconds);

void player_tap(KzControl control);
void player_click(KzControl button, vec2s point);
void player_drag(vec2s from, vec2s to);
void player_press(Deed deed, int choice);
void player_choose(const char *menu_item);

/* Where a point of the ground shows. */
vec2s player_sees(vec2s ground);

/* From the title of TWO_CASTLES to victory, by way of a march, a fence and the saddle. */
void player_wage_war(void);
