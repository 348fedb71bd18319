/* The window, its OpenGL context, the input devices and the clock. One file implements all of this
 * for each kind of host, and nothing else knows which. */
#pragma once

#include <kaze/file.h>
#include <kaze/keys.h>
#include <kaze/math.h>

typedef struct KzPlatform KzPlatform;

typedef struct KzPlatformDesc {
    const char *title;
    int width, height; /* In the desktop's units, which may each be several pixels. */
    bool headless;     /* A context with no display. Its window is not fit to draw on. */
    bool fullscreen, no_vsync;
} KzPlatformDesc;

typedef enum KzEventKind {
    KZ_EVENT_CONTROL, /* control, value, pad */
    KZ_EVENT_MOUSE,   /* position, motion */
    KZ_EVENT_WHEEL,   /* value */
    KZ_EVENT_PAD_ADDED,
    KZ_EVENT_PAD_REMOVED,
    KZ_EVENT_FOCUS_LOST,
    KZ_EVENT_QUIT,
} KzEventKind;

typedef struct KzEvent {
    KzEventKind kind;
    KzControl control;
    float value;    /* From 0 to 1; or notches, away from the player. */
    int pad;        /* Below KZ_MAX_PADS. */
    vec2s position; /* In pixels. */
    vec2s motion;
} KzEvent;

typedef void KzEventHandler(const KzEvent *event, void *user);

/* Leaves the context current. */
KzPlatform *kz_platform_create(const KzPlatformDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_platform_destroy(KzPlatform *platform);

/* Hands over, in order, all that has happened since the last call. */
void kz_platform_poll(KzPlatform *platform, KzEventHandler *handler, void *user);

/* Shows the frame, and waits for the display. */
void kz_platform_present(KzPlatform *platform);

void kz_platform_pixel_size(const KzPlatform *platform, int *width, int *height);
void kz_platform_set_size(KzPlatform *platform, int width, int height);
bool kz_platform_is_fullscreen(const KzPlatform *platform);
void kz_platform_set_fullscreen(KzPlatform *platform, bool fullscreen);
void kz_platform_capture_mouse(KzPlatform *platform, bool captured);

/* Since some moment in the past. It never goes back. */
double kz_platform_seconds(void);

/* The folder that holds the running program. */
bool kz_platform_program_folder(char folder[KZ_PATH_MAX]);
