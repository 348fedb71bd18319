/* The app's side of hot reload: telling the game, and showing what went wrong. */
#include "app/app.h"

#include "core/error_text.h"

#include <string.h>

static bool tell_game(KzAssets *assets, void *user, const char *path, KzError *err)
{
    (void)assets;
    KzApp *app = user;
    return !app->desc.reload || app->desc.reload(app, app->desc.user, path, err);
}

void kz_reloading_poll(KzApp *app, float seconds)
{
    kz_watches_poll(app->assets, seconds, tell_game, app);
}

static bool is_repeat(const KzWatch *first, const KzWatch *watch)
{
    for (; first < watch; first++)
        if (first->fault && strcmp(first->fault->file, watch->fault->file) == 0 &&
            strcmp(first->fault->cause, watch->fault->cause) == 0)
            return true;
    return false;
}

/* Returns its top. */
static float draw_fault(KzApp *app, const KzError *fault, float width, float bottom)
{
    enum { MARGIN = 12, LINE = 24, MOST_LINES = 6 };
    const KzTextStyle style = {.size = 18};
    KzErrorText whole = kz_error_text(kz_path_name(fault->file), fault->cause);
    const char *text = whole.text;
    KzTextLine lines[MOST_LINES];
    int count = 0;
    for (const char *rest = text; *rest && count < MOST_LINES; rest += lines[count++].next)
        lines[count] = kz_text_wrap(app->assets, &style, rest, width - 2 * MARGIN);
    float height = (float)(count * LINE + MARGIN), top = bottom - height;
    kz_canvas_rect(app->canvas, (KzRect){0, top, width, height},
                   (KzPaint){kz_rgba(0xa01818, 0.94f)});
    for (int i = 0, at = 0; i < count; at += lines[i++].next)
        kz_canvas_printf(app->canvas, kz_vec2(MARGIN, top + MARGIN / 2.0f + i * LINE), &style,
                         "%.*s", lines[i].length, text + at);
    return top;
}

void kz_reloading_draw(KzApp *app)
{
    const KzWatches *watches = &kz_assets_machine(app->assets)->watches;
    vec2s screen = kz_canvas_fit(app->canvas, kz_vec2(640, 540));
    for (uint32_t i = 0; i < watches->list.count && screen.y > 0; i++) {
        const KzWatch *watch = &watches->list.items[i];
        if (watch->fault && !is_repeat(watches->list.items, watch))
            screen.y = draw_fault(app, watch->fault, screen.x, screen.y) - 2;
    }
}
