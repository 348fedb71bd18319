/* The window and its OpenGL context. */
#include "platform/sdl2.h"

#include "core/memory.h"

#include <kaze/log.h>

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
    /* Elsewhere a hidden window serves. */
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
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
    for (int i = 0; i < KZ_INPUT_MAX_PADS; i++)
        if (platform->pads[i]) SDL_GameControllerClose(platform->pads[i]);
    if (platform->context) SDL_GL_DeleteContext(platform->context);
    if (platform->window) SDL_DestroyWindow(platform->window);
    SDL_Quit();
    free(platform);
}

void *kz_platform_gl_function(const char *name)
{
    return SDL_GL_GetProcAddress(name);
}

void kz_platform_present(KzPlatform *platform)
{
    SDL_GL_SwapWindow(platform->window);
    /* No display paces a window that cannot be seen. */
    if (SDL_GetWindowFlags(platform->window) & SDL_WINDOW_MINIMIZED) SDL_Delay(1000 / KZ_TICK_RATE);
}

void kz_platform_pixel_size(const KzPlatform *platform, int *width, int *height)
{
    SDL_GL_GetDrawableSize(platform->window, width, height);
    /* On Windows a minimised window has no pixels. */
    if (*width < 1 || *height < 1) SDL_GetWindowSize(platform->window, width, height);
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

float kz_sdl_pixel_density(const KzPlatform *platform)
{
    int width, height, pixels_wide, pixels_high;
    SDL_GetWindowSize(platform->window, &width, &height);
    kz_platform_pixel_size(platform, &pixels_wide, &pixels_high);
    return width > 0 ? (float)pixels_wide / width : 1;
}
