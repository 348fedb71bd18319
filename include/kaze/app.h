/* The program: its window, its flags and its loop. The simulation ticks 60 times a second, and
 * frames are drawn between ticks as fast as the display takes them. Use an app from the thread
 * that made it, and one app at a time. */
#pragma once

#include <kaze/assets.h>
#include <kaze/audio.h>
#include <kaze/canvas.h>
#include <kaze/input.h>
#include <kaze/profile.h>
#include <kaze/replay.h>
#include <kaze/scene.h>
#include <kaze/strings.h>

/* A program's defaults, which the common flags override. */
typedef struct KzSettings {
    int width, height; /* 0 means 1280 by 720. */
    KzQuality quality;
    uint64_t seed;
    KzLanguage language;
    int ticks;     /* Stop after this many. 0 is never. */
    bool headless; /* No window, and only the frames that are saved are drawn. */
    bool fullscreen;
    bool no_vsync;
    bool draw_every_frame; /* Even when headless, as a benchmark must. */
    bool transparent;      /* Headless, a picture is clear wherever the canvas has not drawn. */
    int threads;           /* That may share a frame's work. 0 is one for each core. */
    bool no_avx2;          /* Even where the processor has it. */
    bool watch;            /* Reload saved files even when headless. */
    bool no_overlay;       /* F3 does nothing, so a player cannot reach the sliders. */
} KzSettings;

/* One of a program's own flags. A table of these ends with a NULL name:
 *     {"--avatar", "FILE", "Play as this model.", .path = &game.avatar}
 * Exactly one of the five pointers is set. What it points to is written before `start`, and only
 * if the flag is given. Strings last as long as the app. */
typedef struct KzFlag {
    const char *name;       /* With no dashes, such as "FILE", it is a positional argument. */
    const char *value_name; /* For --help. */
    const char *help;
    bool *on; /* Takes no value. */
    int *integer;
    float *number;
    const char **text;
    const char **path; /* Made absolute, so that it loads as an asset. */
    bool required;
    bool recorded; /* It affects the rules, so a replay stores and restores it. */
} KzFlag;

/* The tables and strings must outlive the app. Any callback may be NULL. */
typedef struct KzAppDesc {
    const char *name;    /* Of the program, for --help and replays. NULL takes argv[0]'s. */
    const char *title;   /* Of the window. NULL is the name. */
    const char *summary; /* A line for --help. */
    const char *version; /* NULL is the engine's. */
    int argc;
    char **argv; /* argv[0] is passed over. */
    KzSettings settings;
    const KzFlag *flags;
    const KzAction *actions;
    const KzScene *scene; /* Entered after `start`. */

    /* The struct through which all input reaches the simulation, and its fields. A replay holds
     * these; without them, it holds the state of the actions and the mouse. */
    void *command;
    const KzField *command_fields;
    int rules_version; /* Raise it when old replays no longer play true. */

    void *user;
    /* Makes the game. `stop` is called even if it fails. */
    bool (*start)(KzApp *app, void *user, KzError *err);
    /* Fills `command`, which has been zeroed, before each tick. A replay does so in its place. */
    void (*control)(KzApp *app, void *user);
    /* Advances the simulation by KZ_TICK. The scene's tick follows. */
    void (*tick)(KzApp *app, void *user);
    /* Advances cameras and other view state after each frame's ticks, whether or not the frame is
     * drawn. A headless run has one frame for each tick, at a blend of 1. The scene's follows. */
    void (*update)(KzApp *app, void *user, KzFrame frame);
    /* Draws, after the scene does. It should change nothing, as it may be skipped or repeated. */
    void (*draw)(KzApp *app, void *user, KzFrame frame);
    /* A file has been dropped on the window. The path lasts for the call. No replay holds it. */
    void (*drop)(KzApp *app, void *user, const char *path);
    /* Hashes the simulation's state. NULL hashes the input so far. */
    uint64_t (*hash)(KzApp *app, void *user);
    /* Adds the game's own keys to --report, just before `stop`. */
    void (*report)(KzApp *app, void *user);
    void (*stop)(KzApp *app, void *user);
    /* On the web, the page has posted some text, which lasts for the call. No replay holds it. */
    void (*message)(KzApp *app, void *user, const char *text);
    /* A watched file has been saved, and the engine has reloaded what it had of it. The path is as
     * kz_files_find gives it, and lasts for the call. A failure shows on screen. */
    bool (*reload)(KzApp *app, void *user, const char *path, KzError *err);
} KzAppDesc;

/* Runs the program to its end, and returns what main should: 0 if it is done, 1 for bad input or a
 * failed run, 2 for wrong usage. A failure is logged as one line. On the web it never returns. */
int kz_app_run(const KzAppDesc *desc);

/* On the web, sends text to the page. Elsewhere it does nothing. */
void kz_app_post(KzApp *app, const char *text);

/* Ends the run once the current tick or frame is over. */
void kz_app_quit(KzApp *app);

/* The same, as a failure. The first one is kept. */
void kz_app_fail(KzApp *app, const KzError *err);

/* The app owns these four. The canvas can be drawn on during `draw`. */
KzAssets *kz_app_assets(KzApp *app);
KzAudio *kz_app_audio(KzApp *app);
KzCanvas *kz_app_canvas(KzApp *app);
KzInput *kz_app_input(KzApp *app);

/* As they are now: after flags and any replay, with the size in pixels and the quality chosen. */
KzSettings kz_app_settings(const KzApp *app);

/* How many ticks have begun: 1 during the first. */
int kz_app_ticks(const KzApp *app);

bool kz_app_is_replaying(const KzApp *app);

/* Call it in `start`, so that a replay can tell when its level has changed. */
void kz_app_set_level_hash(KzApp *app, uint64_t hash);

/* Where settings and saves belong: --user-folder, or else this program's own among the user's
 * files. With no such flag it is NULL for a headless run, a replay, and an app that a test drives
 * through kz_app_create, so that none of them depends on or changes what the player has. */
const char *kz_app_user_folder(KzApp *app);

void kz_app_set_language(KzApp *app, KzLanguage language);
void kz_app_set_quality(KzApp *app, KzQuality quality);
void kz_app_set_size(KzApp *app, int width, int height);

/* F11 and Alt+Enter switch this too. */
void kz_app_set_fullscreen(KzApp *app, bool fullscreen);

/* Shows where the frame's time and the assets' memory go, and any sliders. F3 switches this too. */
void kz_app_set_overlay_shown(KzApp *app, bool shown);

/* Hides the pointer and keeps it in the window, for mouse look. */
void kz_app_set_mouse_captured(KzApp *app, bool captured);
bool kz_app_is_mouse_captured(const KzApp *app);

/* Set a key of --report. They copy their strings. */
void kz_app_report_int(KzApp *app, const char *key, int64_t value);
void kz_app_report_number(KzApp *app, const char *key, double value);
void kz_app_report_text(KzApp *app, const char *key, const char *value);

/* The pieces of kz_app_run, for tests and benchmarks */

typedef struct KzAppStats {
    int frames_drawn;
    int draw_calls;         /* In the last frame drawn. */
    int64_t bytes_uploaded; /* In the last frame drawn. */
    int gl_errors;
    KzProfile profile; /* Of the last whole frame. */
} KzAppStats;

typedef struct KzAppResult {
    KzError error; /* KZ_OK if the run did not fail. */
    int ticks;
    uint64_t state_hash;
    int gl_errors;
    int leaked_objects; /* Assets never released, and GPU objects never destroyed. */
} KzAppResult;

/* Reads the flags, opens the window, and calls `start`. Wrong usage is KZ_ERROR_ARGUMENT.
 * After answering --help or --version it returns NULL with KZ_OK. */
KzApp *kz_app_create(const KzAppDesc *desc, KzError *err);

/* Runs one frame that comes `seconds` after the last: input, the ticks that are due, `update`,
 * and `draw`. KZ_TICK gives exactly one tick. Returns false once the run is over. */
bool kz_app_run_frame(KzApp *app, float seconds);

/* Draws the current frame and returns its pixels. The caller frees them with kz_image_free. */
KzImage kz_app_screenshot(KzApp *app);

/* Returns once the GPU has drawn all that it was given. */
void kz_app_wait_for_gpu(KzApp *app);

KzAppStats kz_app_stats(const KzApp *app);

/* Saves the screenshot and recording that flags asked for, calls `stop`, prints any report, and
 * frees the app. */
KzAppResult kz_app_destroy(KzApp *app);
