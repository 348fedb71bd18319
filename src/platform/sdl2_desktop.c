/* What the desktop offers beside the window: time, folders, language, typing and the clipboard. */
#include "platform/sdl2.h"

#include "core/file.h"
#include "core/memory.h"

#include <kaze/log.h>

int kz_platform_run(bool (*frame)(void *user), int (*finish)(void *user), void *user)
{
    while (frame(user)) continue;
    return finish(user);
}

void kz_platform_post(const char *text)
{
    (void)text;
}

double kz_platform_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Frees `found`, which may be NULL. */
static bool take_path(char *found, char path[KZ_PATH_MAX])
{
    bool ok = found && kz_path_join("", found, path, NULL);
    SDL_free(found);
    return ok;
}

bool kz_platform_user_folder(const char *program, char folder[KZ_PATH_MAX])
{
    if (take_path(SDL_GetPrefPath(NULL, program), folder)) return true;
    kz_log(KZ_LOG_WARNING, "nothing will be saved, as there is no user's folder: %s",
           SDL_GetError());
    return false;
}

void kz_platform_language(KzLanguage *language)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++)
        if (kz_language_from_code(locale->language, language)) break;
    SDL_free(locales);
}

char kz_platform_key_symbol(KzControl key)
{
    /* Digits keep their names, though some layouts type them only with Shift. */
    bool is_digit = key >= KZ_KEY_1 && key <= KZ_KEY_0;
    if (is_digit || key > KZ_KEY_SLASH) return 0;
    SDL_Keycode symbol = SDL_GetKeyFromScancode((SDL_Scancode)key);
    return (char)(symbol > ' ' && symbol <= '~' ? SDL_toupper(symbol) : 0);
}

void kz_platform_set_typing(bool typing)
{
    if (typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void kz_platform_set_caret(const KzPlatform *platform, vec2s top, float height)
{
    float density = kz_sdl_pixel_density(platform);
    SDL_Rect caret = {(int)(top.x / density), (int)(top.y / density), 1, (int)(height / density)};
    SDL_SetTextInputRect(&caret);
}

char *kz_platform_clipboard(void)
{
    char *found = SDL_GetClipboardText();
    char *copy = kz_strdup(found ? found : "");
    SDL_free(found);
    return copy;
}

void kz_platform_set_clipboard(const char *text)
{
    if (SDL_SetClipboardText(text) != 0)
        kz_log(KZ_LOG_WARNING, "cannot copy to the clipboard: %s", SDL_GetError());
}
