/* The window, its OpenGL context, the input devices and the clock. Each kind of host has its own
 * implementation, and nothing else knows which. */
#pragma once

#include <kaze/file.h>
#include <kaze/keys.h>
#include <kaze/math.h>
#include <kaze/strings.h>

typedef struct KzPlatform KzPlatform;

typedef struct KzPlatformDesc {
    const char *title;
    int width, height; /* In the desktop's units, which may each be several pixels. */
    bool headless;     /* A context with no display. Its window is not fit to draw on. */
    bool fullscreen, no_vsync;
} KzPlatformDesc;

typedef enum KzEventKind {
    KZ_EVENT_CONTROL,     /* control, value, pad; of a key, its letter and modifiers too */
    KZ_EVENT_REPEAT,      /* The same, of a key that is still down. */
    KZ_EVENT_TEXT,        /* text */
    KZ_EVENT_COMPOSITION, /* text, cursor: what an input method has yet to commit. */
    KZ_EVENT_MOUSE,       /* position, motion */
    KZ_EVENT_WHEEL,       /* value */
    KZ_EVENT_PAD_ADDED,
    KZ_EVENT_PAD_REMOVED,
    KZ_EVENT_DROP, /* text: the path of a file. */
    KZ_EVENT_FOCUS_LOST,
    KZ_EVENT_QUIT,
    KZ_EVENT_MESSAGE, /* text: from the page. */
} KzEventKind;

typedef struct KzEvent {
    KzEventKind kind;
    KzControl control;
    float value;    /* From 0 to 1; or notches, away from the player. */
    int pad;        /* Below KZ_INPUT_MAX_PADS. */
    vec2s position; /* In pixels. */
    vec2s motion;
    char letter;          /* That the key has in the player's layout, from 'a' to 'z'; or 0. */
    bool shift, shortcut; /* Shift is down; Ctrl or Command is. */
    const char *text;     /* UTF-8. It lasts for the call. */
    int cursor;           /* Characters into the text. */
} KzEvent;

typedef void KzEventHandler(const KzEvent *event, void *user);

/* Leaves the context current. */
KzPlatform *kz_platform_create(const KzPlatformDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_platform_destroy(KzPlatform *platform);

/* Calls `frame` until it gives false, and then returns what `finish` does. A page keeps its own
 * loop, so on the web this never returns. */
int kz_platform_run(bool (*frame)(void *user), int (*finish)(void *user), void *user);

/* To the page, if there is one. */
void kz_platform_post(const char *text);

/* On the web alone: the whole built-in font, with no data until it has arrived. */
KzEmbedded kz_platform_fetch_font(void);

/* Hands over, in order, all that has happened since the last call. */
void kz_platform_poll(KzPlatform *platform, KzEventHandler *handler, void *user);

/* Not on the web, where OpenGL is linked in. NULL if the driver lacks it. */
void *kz_platform_gl_function(const char *name);

/* Shows the frame, and waits for the display. */
void kz_platform_present(KzPlatform *platform);

void kz_platform_pixel_size(const KzPlatform *platform, int *width, int *height);
void kz_platform_set_size(KzPlatform *platform, int width, int height);
bool kz_platform_is_fullscreen(const KzPlatform *platform);
void kz_platform_set_fullscreen(KzPlatform *platform, bool fullscreen);
void kz_platform_capture_mouse(KzPlatform *platform, bool captured);

/* Since some moment in the past. It never goes back. */
double kz_platform_seconds(void);

/* Finds, and makes, the folder that the system gives this program for the user's files. */
bool kz_platform_user_folder(const char *program, char folder[KZ_PATH_MAX]);

/* Sets the first of the user's languages that Kaze has, if there is one. */
void kz_platform_language(KzLanguage *language);

/* What is printed on a key in the player's layout, if that is one ASCII character; else 0. */
char kz_platform_key_symbol(KzControl key);

/* Turns text events, and any input method, on or off. */
void kz_platform_set_typing(bool typing);

/* Tells an input method where the caret is, in pixels, so that its candidates appear beside it. */
void kz_platform_set_caret(const KzPlatform *platform, vec2s top, float height);

/* Never NULL. The caller frees it. */
char *kz_platform_clipboard(void);
void kz_platform_set_clipboard(const char *text);
