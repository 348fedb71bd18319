/* A page's canvas. kaze.js is the other half, and is `Module.host` here. */
#include "platform/platform.h"

#include "core/file.h"
#include "core/memory.h"

#include <emscripten.h>
#include <emscripten/html5.h>

struct KzPlatform {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
};

/* As eventNumbers in kaze.js lists them. */
enum {
    KIND,
    CONTROL,
    VALUE,
    PAD,
    X,
    Y,
    MOTION_X,
    MOTION_Y,
    LETTER,
    SHIFT,
    SHORTCUT,
    CURSOR,
    NUMBERS
};

// clang-format off
#pragma GCC diagnostic ignored "-Wextra-semi"
EM_JS(void, host_begin_frame, (void), { Module.host.beginFrame(); });
EM_JS(char *, host_take_event, (float *numbers), {
    const event = Module.host.takeEvent();
    if (event) HEAPF32.set(event.numbers, numbers / 4);
    return event ? allocateUTF8(event.text) : 0;
});
EM_JS(int, host_size, (int is_height), { return is_height ? Module.canvas.height : Module.canvas.width; });
EM_JS(void, host_post, (const char *text), { Module.host.post(UTF8ToString(text)); });
EM_JS(int, host_is_fullscreen, (void), { return !!document.fullscreenElement; });
EM_JS(void, host_set_fullscreen, (int on), { Module.host.setFullscreen(!!on); });
EM_JS(void, host_capture_mouse, (int on), { Module.host.captureMouse(!!on); });
EM_JS(void, host_set_typing, (int on), { Module.host.setTyping(!!on); });
EM_JS(void, host_set_caret, (float x, float y), { Module.host.setCaret(x, y); });
EM_JS(void, host_copy, (const char *text), { Module.host.copy(UTF8ToString(text)); });
EM_JS(char *, host_language, (void), { return allocateUTF8(navigator.language.slice(0, 2)); });
EM_JS(unsigned char *, host_font, (size_t *size), {
    const bytes = Module.host.font();
    if (!bytes) return 0;
    const address = _malloc(bytes.length);
    HEAPU8.set(bytes, address);
    HEAPU32[size / 4] = bytes.length;
    return address;
});
// clang-format on

KzPlatform *kz_platform_create(const KzPlatformDesc *desc, KzError *err)
{
    (void)desc;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("canvas[data-kaze]", &attributes);
    if (context <= 0) {
        kz_error_set(err, KZ_ERROR_DEVICE, NULL,
                     "Kaze needs WebGL 2, which this browser does not offer");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);
    KzPlatform *platform = KZ_NEW(KzPlatform);
    platform->context = context;
    return platform;
}

void kz_platform_destroy(KzPlatform *platform)
{
    if (platform) emscripten_webgl_destroy_context(platform->context);
    free(platform);
}

typedef struct Loop {
    bool (*frame)(void *user);
    int (*finish)(void *user);
    void *user;
} Loop;

static void turn(void *user)
{
    const Loop *loop = user;
    if (loop->frame(loop->user)) return;
    emscripten_cancel_main_loop();
    loop->finish(loop->user);
}

int kz_platform_run(bool (*frame)(void *user), int (*finish)(void *user), void *user)
{
    /* It leaves by an exception, which keeps every caller's variables as they are. */
    emscripten_set_main_loop_arg(turn, &(Loop){frame, finish, user}, 0, true);
    return 0;
}

void kz_platform_poll(KzPlatform *platform, KzEventHandler *handler, void *user)
{
    (void)platform;
    float numbers[NUMBERS];
    host_begin_frame();
    for (char *text; (text = host_take_event(numbers)); free(text))
        handler(&(KzEvent){(KzEventKind)numbers[KIND], (KzControl)numbers[CONTROL], numbers[VALUE],
                           (int)numbers[PAD], kz_vec2(numbers[X], numbers[Y]),
                           kz_vec2(numbers[MOTION_X], numbers[MOTION_Y]), (char)numbers[LETTER],
                           numbers[SHIFT] != 0, numbers[SHORTCUT] != 0, text, (int)numbers[CURSOR]},
                user);
}

void kz_platform_post(const char *text)
{
    host_post(text);
}

KzEmbedded kz_platform_fetch_font(void)
{
    static KzEmbedded font;
    if (!font.data) font.data = host_font(&font.size);
    return font;
}

/* The browser shows each frame, and the page's layout sizes the canvas. */

void kz_platform_present(KzPlatform *platform)
{
    (void)platform;
}

void kz_platform_set_size(KzPlatform *platform, int width, int height)
{
    (void)platform, (void)width, (void)height;
}

void kz_platform_pixel_size(const KzPlatform *platform, int *width, int *height)
{
    (void)platform;
    *width = host_size(false);
    *height = host_size(true);
}

bool kz_platform_is_fullscreen(const KzPlatform *platform)
{
    (void)platform;
    return host_is_fullscreen();
}

void kz_platform_set_fullscreen(KzPlatform *platform, bool fullscreen)
{
    (void)platform;
    host_set_fullscreen(fullscreen);
}

void kz_platform_capture_mouse(KzPlatform *platform, bool captured)
{
    (void)platform;
    host_capture_mouse(captured);
}

double kz_platform_seconds(void)
{
    return emscripten_get_now() / 1000;
}

bool kz_platform_user_folder(const char *program, char folder[KZ_PATH_MAX])
{
    return kz_path_join("/user", program, folder, NULL);
}

void kz_platform_language(KzLanguage *language)
{
    char *code = host_language();
    kz_language_from_code(code, language);
    free(code);
}

char kz_platform_key_symbol(KzControl key)
{
    (void)key;
    return 0;
}

void kz_platform_set_typing(bool typing)
{
    host_set_typing(typing);
}

void kz_platform_set_caret(const KzPlatform *platform, vec2s top, float height)
{
    (void)platform, (void)height;
    host_set_caret(top.x, top.y);
}

/* A page cannot ask for it. What is pasted arrives as typed text instead. */
char *kz_platform_clipboard(void)
{
    return kz_strdup("");
}

void kz_platform_set_clipboard(const char *text)
{
    host_copy(text);
}
