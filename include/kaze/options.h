/* The options screen that any game can use: volumes, camera, quality, full screen, language and
 * controls. What the player sets is kept in settings.json, and is in force from the start. */
#pragma once

#include <kaze/menu.h>

enum { KZ_OPTIONS_MAX_CONTROLS = 64 }; /* Rows of the controls page. A stick takes four. */

typedef struct KzOptions KzOptions;

typedef struct KzOptionsDesc {
    /* Those that the player may rebind, ending with NULL. Each is labelled by the key
     * "action.NAME". Giving one the control of another swaps the two. NULL is none. */
    const char *const *actions;
    /* Controls that cannot be taken, such as those that pause. It ends with KZ_CONTROL_NONE.
     * Escape and Start never can, as they cancel. */
    const KzControl *reserved;
    bool no_camera; /* Leave out inversion and sensitivity. */
} KzOptionsDesc;

/* Loads the settings and applies them, except where a flag has said otherwise. Borrows the
 * interface and desc's tables. The caller destroys the result, before the interface. */
KzOptions *kz_options_create(KzUi *ui, const KzOptionsDesc *desc);

/* Saves what has changed. NULL is ignored. */
void kz_options_destroy(KzOptions *options);

void kz_options_open(KzOptions *options);

/* Returns whether it is still open. It saves as it closes. */
bool kz_options_update(KzOptions *options);

/* Draws it if it is open. */
void kz_options_draw(const KzOptions *options);

/* A turn of the camera, right and up, with the player's inversion and sensitivity. */
vec2s kz_options_look(const KzOptions *options, vec2s turn);

/* For settings of the game's own, which are saved with the rest. The options own it. */
KzStore *kz_options_store(KzOptions *options);
