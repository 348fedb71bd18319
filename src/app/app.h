/* The app's state, and the parts of the loop that work on it. */
#pragma once

#include "app/command_line.h"
#include "app/input.h"
#include "app/meters.h"
#include "assets/bank.h"
#include "audio/audio.h"

typedef struct KzScenes {
    const KzScene *current, *next;
    bool leaving;
    KzFade fade;
    float cover, previous_cover; /* From 0 to 1, after the latest tick and the one before. */
} KzScenes;

/* Each tick's input on its way from or to a replay. */
typedef struct KzTape {
    void *command;
    const KzField *fields;
    KzReplay *playback, *recording; /* Either may be NULL. */
    uint64_t level_hash;
    uint64_t input_hash; /* Of every tick so far, for a program that hashes no state. */
} KzTape;

typedef struct KzSlider {
    char *name;
    float *number; /* Or */
    int *integer;
    float low, high;
} KzSlider;

typedef struct KzTuning {
    KZ_ARRAY(KzSlider) sliders;
    vec2s pointer; /* In pixels. */
    int held;      /* The one being dragged, from 1. */
    int top;       /* The first that shows. */
} KzTuning;

struct KzApp {
    KzAppDesc desc;
    KzCommandLine options;
    KzPlatform *platform;
    KzGfx *gfx;
    KzAssets *assets;
    KzJobs *jobs;
    KzAudio *audio;
    KzCanvas *canvas;
    KzInput *input;
    KZ_ARRAY(struct KzLoading *) loadings;
    KzScenes scenes;
    KzTape tape;
    struct json_t *report; /* The game's own keys, or NULL. */

    double clock; /* When kz_app_run last began a frame. */
    int ticks;
    double lead; /* How far the simulation is ahead of the clock: from 0 up to 1 tick. */
    KzFrame frame;
    bool has_frame; /* `update` has run. */
    int frames_drawn;

    KzProfile profile; /* Of the last whole frame. */
    KzOverlayMeter overlay;
    KzTuning tuning;
    KzTrace trace;
    KzTimings timings;

    bool start_called, started, over;
    bool mouse_captured, mouse_held; /* As the game wishes; and as it is. */
    bool has_player;                 /* kz_app_run opened a window, and it is not for a replay. */
    char user_folder[KZ_PATH_MAX];   /* Empty until it is first asked for. */
    KzError error;
    bool is_in_frame;
};

/* loop.c */

/* Ends the run if it has reached its last tick. */
void kz_loop_check_end(KzApp *app);

/* Shows the latest tick, and saves or checks that picture. */
void kz_loop_take_last_frame(KzApp *app);

/* loading.c */

/* Starts on what is next, and spends a little time uploading what is ready. */
void kz_loadings_advance(KzApp *app);

/* tuning.c */

/* Whether the sliders are showing. */
bool kz_tuning_is_shown(const KzApp *app);

/* Returns whether the event was theirs. */
bool kz_tuning_handle(KzApp *app, const KzEvent *event);
void kz_tuning_draw(KzApp *app);
void kz_tuning_free(KzTuning *tuning);

/* reloading.c */

void kz_reloading_poll(KzApp *app, float seconds);

/* Shows why the saved files that failed did so. */
void kz_reloading_draw(KzApp *app);

/* expect.c */

/* Fails unless the screen looks like the image file of --expect. */
bool kz_expect_picture(const KzImage *screen, const char *path, KzError *err);

/* scenes.c */

/* Makes a requested change if its fade is over or it has none. */
void kz_scenes_settle(KzApp *app);
void kz_scenes_tick(KzApp *app);
void kz_scenes_update(KzApp *app);
void kz_scenes_draw(KzApp *app);
void kz_scenes_draw_fade(KzApp *app);
void kz_scenes_leave(KzApp *app);

/* tape.c */

/* Opens --replay, and restores its seed and options. */
bool kz_tape_open(KzApp *app, KzError *err);

/* Once the game has started: compares the replay's rules and level, and begins --record. */
bool kz_tape_start(KzApp *app, KzError *err);

/* Fills the command before a tick; and records or checks the state after it. */
void kz_tape_begin_tick(KzApp *app);
void kz_tape_end_tick(KzApp *app);

uint64_t kz_tape_state_hash(KzApp *app);

/* Saves any recording, and frees both replays. */
void kz_tape_close(KzApp *app);

/* report.c */

/* Prints the report, with the game's own keys. */
bool kz_report_print(KzApp *app, const KzAppResult *result, int draw_calls, KzError *err);
void kz_report_free(KzApp *app);
