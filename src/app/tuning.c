/* The overlay's sliders. */
#include "app/app.h"

#include "core/memory.h"

#include <kaze/log.h>
#include <kaze/tuning.h>

#include <string.h>

/* In a layout of this size, from its top right corner. */
enum { LAYOUT_WIDTH = 720, LAYOUT_HEIGHT = 720 };
enum { WIDTH = 300, MARGIN = 10, ROW = 26, MOST_ROWS = 25 };

static void set_slider(KzTuning *tuning, const char *name, KzSlider slider)
{
    uint32_t at = 0;
    while (at < tuning->sliders.count && strcmp(tuning->sliders.items[at].name, name) != 0) at++;
    if (at == tuning->sliders.count) *KZ_PUSH(tuning->sliders) = (KzSlider){kz_strdup(name)};
    KzSlider *own = &tuning->sliders.items[at];
    slider.name = own->name;
    *own = slider;
    if (slider.number || slider.integer) return;
    free(own->name);
    memmove(own, own + 1, (--tuning->sliders.count - at) * sizeof *own);
    tuning->held = tuning->top = 0;
}

void kz_app_tune(KzApp *app, const char *name, float *variable, float low, float high)
{
    if (name && (!variable || (low < high && isfinite(high - low))))
        set_slider(&app->tuning, name, (KzSlider){.number = variable, .low = low, high});
    else
        KZ_MISUSE("a slider", "needs a name, and `low` under `high`");
}

void kz_app_tune_int(KzApp *app, const char *name, int *variable, int low, int high)
{
    if (name && (!variable || low < high))
        set_slider(&app->tuning, name, (KzSlider){.integer = variable, (float)low, (float)high});
    else
        KZ_MISUSE("a slider", "needs a name, and `low` under `high`");
}

void kz_tuning_free(KzTuning *tuning)
{
    for (uint32_t i = 0; i < tuning->sliders.count; i++) free(tuning->sliders.items[i].name);
    KZ_FREE(tuning->sliders);
}

bool kz_tuning_is_shown(const KzApp *app)
{
    return app->overlay.is_shown && app->tuning.sliders.count;
}

static bool is_locked(const KzApp *app)
{
    return app->tape.playback || app->tape.recording;
}

static float value_of(const KzSlider *slider)
{
    return slider->number ? *slider->number : (float)*slider->integer;
}

static int rows_of(const KzTuning *tuning)
{
    return kz_int_min((int)tuning->sliders.count, MOST_ROWS);
}

static KzRect row_rect(float screen_width, int row)
{
    return (KzRect){screen_width - WIDTH - 2 * MARGIN, (float)(2 * MARGIN + row * ROW), WIDTH, ROW};
}

/* To three figures of its range, so that the value which is logged is the one that was tried. */
static void drag(const KzSlider *slider, float share)
{
    double value = glm_lerp(slider->low, slider->high, glm_clamp_zo(share));
    double step = pow(10, floor(log10((double)slider->high - slider->low)) - 2);
    if (slider->number)
        *slider->number = glm_clamp((float)(round(value / step) * step), slider->low, slider->high);
    else
        *slider->integer = (int)fmin(round(value), INT32_MAX);
}

bool kz_tuning_handle(KzApp *app, const KzEvent *event)
{
    KzTuning *tuning = &app->tuning;
    if (event->kind == KZ_EVENT_MOUSE) tuning->pointer = event->position;
    if (!kz_tuning_is_shown(app) || event->kind == KZ_EVENT_FOCUS_LOST) tuning->held = 0;
    if (!kz_tuning_is_shown(app)) return false;

    vec2s screen = kz_canvas_size(app->canvas);
    float scale = fminf(screen.x / LAYOUT_WIDTH, screen.y / LAYOUT_HEIGHT);
    vec2s point = glms_vec2_divs(tuning->pointer, scale);
    int row = rows_of(tuning);
    while (row > 0 && !kz_rect_contains(row_rect(screen.x / scale, row - 1), point)) row--;
    bool is_click = event->kind == KZ_EVENT_CONTROL && event->control == KZ_MOUSE_LEFT;
    bool is_press = is_click && event->value > 0, is_wheel = event->kind == KZ_EVENT_WHEEL;
    if (row && is_wheel)
        tuning->top = kz_int_clamp(tuning->top + (event->value < 0) - (event->value > 0), 0,
                                   (int)tuning->sliders.count - rows_of(tuning));
    if (row && is_press && !is_locked(app)) tuning->held = tuning->top + row;
    const KzSlider *held = tuning->held ? &tuning->sliders.items[tuning->held - 1] : NULL;
    if (held) drag(held, (point.x - row_rect(screen.x / scale, 0).x) / WIDTH);
    if (held && is_click && !is_press) {
        kz_log(KZ_LOG_INFO, "%s = %g", held->name, value_of(held));
        tuning->held = 0;
    }
    return event->kind == KZ_EVENT_MOUSE ? app->mouse_captured : row && (is_press || is_wheel);
}

void kz_tuning_draw(KzApp *app)
{
    const KzTuning *tuning = &app->tuning;
    KzCanvas *canvas = app->canvas;
    float width = kz_canvas_fit(canvas, kz_vec2(LAYOUT_WIDTH, LAYOUT_HEIGHT)).x;
    kz_canvas_rect(canvas,
                   (KzRect){row_rect(width, 0).x - MARGIN, MARGIN, WIDTH + 2 * MARGIN,
                            (float)(rows_of(tuning) * ROW + 2 * MARGIN)},
                   (KzPaint){KZ_OVERLAY_PANEL, .corner_radius = 6});
    for (int row = 0; row < rows_of(tuning); row++) {
        const KzSlider *slider = &tuning->sliders.items[tuning->top + row];
        KzRect rect = row_rect(width, row), bar = {rect.x, rect.y + 2, rect.width, ROW - 4};
        kz_canvas_rect(canvas, bar, (KzPaint){{1, 1, 1, 0.1f}});
        bar.width *= glm_clamp_zo((value_of(slider) - slider->low) / (slider->high - slider->low));
        kz_canvas_rect(canvas, bar, (KzPaint){is_locked(app) ? kz_rgb(0x555555) : KZ_OVERLAY_BAR});
        KzTextStyle style = {.size = 14, .align_y = KZ_ALIGN_CENTER};
        kz_canvas_text(canvas, kz_vec2(rect.x + 6, rect.y + ROW / 2.0f), &style, slider->name);
        style.align_x = KZ_ALIGN_END;
        kz_canvas_printf(canvas, kz_vec2(rect.x + WIDTH - 6, rect.y + ROW / 2.0f), &style, "%g",
                         value_of(slider));
    }
}
