/* Scenes: the title, the game, the results. An app runs one at a time. Changes and fades are
 * counted in ticks, so those requested during a tick replay exactly. */
#pragma once

#include <kaze/color.h>
#include <kaze/error.h>

typedef struct KzApp KzApp;

/* The moment that a frame shows. */
typedef struct KzFrame {
    float dt;    /* Seconds since the last frame. */
    float blend; /* From 0, the state before the latest tick, to 1, the state after it. */
    float time;  /* Seconds of simulation at that blend. */
} KzFrame;

/* Any callback may be NULL. `tick`, `update` and `draw` are as in KzAppDesc. */
typedef struct KzScene {
    bool (*enter)(KzApp *app, void *user,
                  KzError *err); /* Failing ends the run, with no `leave`. */
    void (*leave)(KzApp *app, void *user);
    void (*tick)(KzApp *app, void *user);
    void (*update)(KzApp *app, void *user, KzFrame frame);
    void (*draw)(KzApp *app, void *user, KzFrame frame);
    void *user; /* NULL passes the app's. */
} KzScene;

/* The zero value is a cut. */
typedef struct KzFade {
    float out, in; /* Seconds to cover the old scene, and to uncover the new one. */
    KzColor color; /* Zero is black. */
} KzFade;

/* Requests a change, from any callback. The old scene runs on while it fades, and is left at the
 * end of a tick. A second request replaces the first and carries on from its fade.
 * The scene must outlive its use; NULL is no scene. */
void kz_scene_change(KzApp *app, const KzScene *scene, KzFade fade);

const KzScene *kz_scene_current(const KzApp *app);

/* Whether a change has been requested and not yet made. */
bool kz_scene_is_leaving(const KzApp *app);
