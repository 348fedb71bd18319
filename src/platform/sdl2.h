/* What the files of the SDL 2 platform share. */
#pragma once

#include "platform/platform.h"

#define SDL_MAIN_HANDLED 1
#include <SDL.h>

struct KzPlatform {
    SDL_Window *window;
    SDL_GLContext context;
    SDL_GameController *pads[KZ_INPUT_MAX_PADS];
    KzEventHandler *handler; /* With `user`, set during a poll. */
    void *user;
};

/* Pixels in one of the desktop's units. */
float kz_sdl_pixel_density(const KzPlatform *platform);
