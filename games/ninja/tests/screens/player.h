/* Someone at the keyboard of the whole program. It hunts as the autopilot would, but only by
 * working keys and the mouse. */
#pragma once

#include "screens/program.h"
#include "support/drawing.h"

/* How its keys and mouse reach the program. */
typedef struct Hands {
    void (*set)(KzControl control, bool down);
    void (*move_mouse)(int right);
    int ticks_per_frame;
} Hands;

extern Program program;

/* Starts the program with these flags, which end with NULL. NULL hands push on its input. */
void player_begin(const Hands *hands, const char *const *flags);

/* Fails if the run did, or left an OpenGL error or a leak. */
void player_end(void);

void player_wait(float seconds);
void player_tap(KzControl key);

/* Goes down the menu to the item with this label, accepts it, and waits out any fade. */
void player_choose(const char *label);

/* Plays for that long, or until the hunt has ended. */
void player_hunt(float seconds);

/* Keeps a picture of the screen, if pictures are wanted. */
void player_look(const char *name);
