#include "platform/platform.h"

#include "core/file.h"
#include "core/memory.h"

#include <kaze/log.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

_Static_assert((int)KZ_KEY_NUM_PERIOD == (int)SDL_SCANCODE_KP_PERIOD &&
                   (int)KZ_KEY_RIGHT_SUPER == (int)SDL_SCANCODE_RGUI,
               "keys are scancodes");
_Static_assert(KZ_PAD_RIGHT - KZ_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "pad buttons are in SDL's order");

struct KzPlatform {
    SDL_Window *window;
    SDL_GLContext context;
    SDL_GameController *pads[KZ_MAX_PADS];
    KzEventHandler *handler; /* With `user`, set during a poll. */
    void *user;
};

static bool has_variable(const char *name)
{
    const char *value = SDL_getenv(name);
    return value && value[0];
}

static bool start_video(bool headless, KzError *err)
{
    static const char no_display[] = "there is no display to open a window on; try --headless";
    bool is_chosen = headless || has_variable("SDL_VIDEODRIVER");
#if defined(__unix__)
    /* Asked first, as SDL's own search for a display prints errors. */
    if (!is_chosen && !has_variable("DISPLAY") && !has_variable("WAYLAND_DISPLAY"))
        return kz_error_set(err, KZ_ERROR_DEVICE, NULL, "%s", no_display);
#endif
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return kz_error_set(err, KZ_ERROR_DEVICE, NULL, "cannot start video: %s", SDL_GetError());

    /* Failing all else SDL picks a driver that shows nothing, and the game would seem to hang. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!is_chosen && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return kz_error_set(err, KZ_ERROR_DEVICE, NULL, "%s", no_display);
    return true;
}

static bool open_window(KzPlatform *platform, const KzPlatformDesc *desc, KzError *err)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    if (desc->headless) {
        platform->window = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    } else {
        Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
        if (desc->fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
        platform->window =
            SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             desc->width, desc->height, flags);
    }
    if (platform->window) platform->context = SDL_GL_CreateContext(platform->window);
    if (!platform->context)
        return kz_error_set(err, KZ_ERROR_DEVICE, NULL,
                            "Kaze needs OpenGL 3.3, which this driver does not offer (%s)",
                            SDL_GetError());
    if (!desc->headless) SDL_GL_SetSwapInterval(desc->no_vsync ? 0 : 1);
    return true;
}

KzPlatform *kz_platform_create(const KzPlatformDesc *desc, KzError *err)
{
    KzPlatform *platform = KZ_NEW(KzPlatform);
    if (!start_video(desc->headless, err) || !open_window(platform, desc, err)) {
        kz_platform_destroy(platform);
        return NULL;
    }
    /* Otherwise an input method would take the keys that move the player. */
    SDL_StopTextInput();
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        kz_log(KZ_LOG_WARNING, "gamepads will not work: %s", SDL_GetError());
    return platform;
}

void kz_platform_destroy(KzPlatform *platform)
{
    if (!platform) return;
    for (int i = 0; i < KZ_MAX_PADS; i++)
        if (platform->pads[i]) SDL_GameControllerClose(platform->pads[i]);
    if (platform->context) SDL_GL_DeleteContext(platform->context);
    if (platform->window) SDL_DestroyWindow(platform->window);
    SDL_Quit();
    free(platform);
}

static void emit(const KzPlatform *platform, KzEvent event)
{
    platform->handler(&event, platform->user);
}

static void emit_control(const KzPlatform *platform, int pad, int control, float value)
{
    emit(platform, (KzEvent){KZ_EVENT_CONTROL, (KzControl)control, value, pad});
}

/* Gamepads */

/* The slot that holds a pad, or -1. NULL finds a free one. */
static int pad_slot(const KzPlatform *platform, const SDL_GameController *pad)
{
    for (int i = 0; i < KZ_MAX_PADS; i++)
        if (platform->pads[i] == pad) return i;
    return -1;
}

static int pad_slot_of_id(const KzPlatform *platform, SDL_JoystickID id)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad ? pad_slot(platform, pad) : -1;
}

static void emit_pad_button(const KzPlatform *platform, int slot, int button, bool down)
{
    if (slot >= 0 && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        emit_control(platform, slot, KZ_PAD_A + button, down);
}

static void emit_pad_axis(const KzPlatform *platform, int slot, int axis, int position)
{
    /* The controls that SDL's positive and negative directions push. */
    static const KzControl halves[][2] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = {KZ_PAD_LEFT_STICK_RIGHT, KZ_PAD_LEFT_STICK_LEFT},
        [SDL_CONTROLLER_AXIS_LEFTY] = {KZ_PAD_LEFT_STICK_DOWN, KZ_PAD_LEFT_STICK_UP},
        [SDL_CONTROLLER_AXIS_RIGHTX] = {KZ_PAD_RIGHT_STICK_RIGHT, KZ_PAD_RIGHT_STICK_LEFT},
        [SDL_CONTROLLER_AXIS_RIGHTY] = {KZ_PAD_RIGHT_STICK_DOWN, KZ_PAD_RIGHT_STICK_UP},
        [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {KZ_PAD_LEFT_TRIGGER},
        [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {KZ_PAD_RIGHT_TRIGGER},
    };
    if (slot < 0 || axis >= KZ_COUNT(halves)) return;
    KzControl pushed = halves[axis][position < 0], opposite = halves[axis][position >= 0];
    if (opposite) emit_control(platform, slot, opposite, 0);
    if (pushed) emit_control(platform, slot, pushed, (float)abs(position) / SDL_JOYSTICK_AXIS_MAX);
}

/* Also run when a pad leaves, as one may have been waiting for its slot. */
static void open_new_pads(KzPlatform *platform)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        int slot = pad_slot(platform, NULL);
        if (slot < 0) return;
        if (pad_slot_of_id(platform, SDL_JoystickGetDeviceInstanceID(device)) >= 0) continue;
        if (SDL_IsGameController(device)) platform->pads[slot] = SDL_GameControllerOpen(device);
        if (platform->pads[slot]) emit(platform, (KzEvent){KZ_EVENT_PAD_ADDED, .pad = slot});
    }
}

static void close_pad(KzPlatform *platform, int slot)
{
    if (slot < 0) return;
    SDL_GameControllerClose(platform->pads[slot]);
    platform->pads[slot] = NULL;
    emit(platform, (KzEvent){KZ_EVENT_PAD_REMOVED, .pad = slot});
    open_new_pads(platform);
}

/* Keyboard and mouse */

static void handle_key(KzPlatform *platform, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    if (event->repeat || key > SDL_SCANCODE_RGUI) return;
    bool is_alt_enter = key == SDL_SCANCODE_RETURN && (event->keysym.mod & KMOD_ALT);
    if (down && (key == SDL_SCANCODE_F11 || is_alt_enter))
        kz_platform_set_fullscreen(platform, !kz_platform_is_fullscreen(platform));
    else
        emit_control(platform, 0, key, down);
}

static void emit_mouse(const KzPlatform *platform, int x, int y, vec2s motion)
{
    int width, height, pixels_wide, pixels_high;
    SDL_GetWindowSize(platform->window, &width, &height);
    kz_platform_pixel_size(platform, &pixels_wide, &pixels_high);
    float density = width > 0 ? (float)pixels_wide / width : 1;
    emit(platform, (KzEvent){KZ_EVENT_MOUSE, .position = kz_vec2(x * density, y * density),
                             .motion = motion});
}

static void handle_mouse_button(const KzPlatform *platform, const SDL_MouseButtonEvent *event)
{
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_X2) return;
    emit_mouse(platform, event->x, event->y, kz_vec2(0, 0));
    emit_control(platform, 0, KZ_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT,
                 event->state == SDL_PRESSED);
}

static void handle_event(KzPlatform *platform, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: emit(platform, (KzEvent){KZ_EVENT_QUIT}); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            emit(platform, (KzEvent){KZ_EVENT_FOCUS_LOST});
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(platform, &event->key); break;
    case SDL_MOUSEMOTION:
        emit_mouse(platform, event->motion.x, event->motion.y,
                   kz_vec2(event->motion.xrel, event->motion.yrel));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_mouse_button(platform, &event->button); break;
    case SDL_MOUSEWHEEL:
        emit(platform, (KzEvent){KZ_EVENT_WHEEL, .value = event->wheel.preciseY});
        break;
    case SDL_CONTROLLERDEVICEADDED: open_new_pads(platform); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        close_pad(platform, pad_slot_of_id(platform, event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        emit_pad_button(platform, pad_slot_of_id(platform, event->cbutton.which),
                        event->cbutton.button, event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        emit_pad_axis(platform, pad_slot_of_id(platform, event->caxis.which), event->caxis.axis,
                      event->caxis.value);
        break;
    default: break;
    }
}

void kz_platform_poll(KzPlatform *platform, KzEventHandler *handler, void *user)
{
    platform->handler = handler;
    platform->user = user;
    for (SDL_Event event; SDL_PollEvent(&event);) handle_event(platform, &event);
}

/* The window */

void kz_platform_present(KzPlatform *platform)
{
    SDL_GL_SwapWindow(platform->window);
    /* No display paces a window that cannot be seen. */
    if (SDL_GetWindowFlags(platform->window) & SDL_WINDOW_MINIMIZED) SDL_Delay(1000 / KZ_TICK_RATE);
}

void kz_platform_pixel_size(const KzPlatform *platform, int *width, int *height)
{
    SDL_GL_GetDrawableSize(platform->window, width, height);
}

void kz_platform_set_size(KzPlatform *platform, int width, int height)
{
    SDL_SetWindowSize(platform->window, width, height);
}

bool kz_platform_is_fullscreen(const KzPlatform *platform)
{
    return SDL_GetWindowFlags(platform->window) & SDL_WINDOW_FULLSCREEN;
}

void kz_platform_set_fullscreen(KzPlatform *platform, bool fullscreen)
{
    if (SDL_SetWindowFullscreen(platform->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0))
        kz_log(KZ_LOG_WARNING, "cannot switch full screen: %s", SDL_GetError());
}

void kz_platform_capture_mouse(KzPlatform *platform, bool captured)
{
    (void)platform;
    if (SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE) != 0)
        kz_log(KZ_LOG_WARNING, "cannot capture the mouse: %s", SDL_GetError());
}

double kz_platform_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool kz_platform_program_folder(char folder[KZ_PATH_MAX])
{
    char *found = SDL_GetBasePath();
    bool ok = found && kz_path_join("", found, folder, NULL);
    SDL_free(found);
    return ok;
}
