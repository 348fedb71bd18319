/* One frame: events, the ticks that are due, the view, and the picture.
 *
 * The simulation runs just ahead of the clock, and a frame shows the clock's moment between the
 * last two ticks. So a frame that ends exactly on a tick shows that tick. */
#include "app/app.h"

#include "canvas/canvas.h"

#include <time.h>

/* After a longer stall the game slows down, where catching up would only stall it again. */
enum { MAX_TICKS_A_FRAME = 15 };

/* In ticks: the error of a float such as KZ_TICK, which must not add up to a tick of its own. */
static const double rounding = 1e-5;

static KzProfiler *profiler_of(KzApp *app)
{
    return &kz_assets_machine(app->assets)->profiler;
}

static void handle_event(const KzEvent *event, void *user)
{
    KzApp *app = user;
    if (event->kind == KZ_EVENT_QUIT) kz_app_quit(app);
    if (event->kind == KZ_EVENT_DROP && app->desc.drop)
        app->desc.drop(app, app->desc.user, event->text);
    if (event->kind == KZ_EVENT_MESSAGE && app->desc.message)
        app->desc.message(app, app->desc.user, event->text);
    if (event->kind == KZ_EVENT_CONTROL && event->control == KZ_KEY_F3 && event->value > 0)
        app->overlay.is_shown = !app->overlay.is_shown && !app->options.settings.no_overlay;
    if (!kz_tuning_handle(app, event)) kz_input_handle(app->input, event);
}

/* Sliders need the pointer. */
static void hold_mouse(KzApp *app)
{
    bool holds = app->mouse_captured && !kz_tuning_is_shown(app) && !app->options.settings.headless;
    if (holds != app->mouse_held) kz_platform_capture_mouse(app->platform, holds);
    app->mouse_held = holds;
}

void kz_loop_check_end(KzApp *app)
{
    if (app->ticks == app->options.tick_limit || app->ticks == INT32_MAX) kz_app_quit(app);
    if (app->tape.playback && app->ticks == kz_replay_ticks(app->tape.playback)) kz_app_quit(app);
}

static void run_tick(KzApp *app)
{
    app->ticks++;
    kz_input_begin_tick(app->input);
    kz_tape_begin_tick(app);
    if (app->desc.tick) app->desc.tick(app, app->desc.user);
    kz_scenes_tick(app);
    kz_tape_end_tick(app);
    kz_input_end_tick(app->input);
    kz_loop_check_end(app);
}

/* Returns whether the last tick run is one that --every saves. */
static bool run_ticks(KzApp *app, float seconds)
{
    kz_profiler_switch(profiler_of(app), KZ_PHASE_SIMULATION);
    double elapsed = (double)seconds * KZ_TICK_RATE;
    app->lead -= fabs(elapsed - round(elapsed)) < rounding ? round(elapsed) : elapsed;
    while (app->lead < -rounding) {
        run_tick(app);
        app->lead += 1;
        bool is_saved = app->options.every && app->ticks % app->options.every == 0;
        if (is_saved || app->over) {
            /* The frame ends here, so that it shows this very tick. */
            app->lead = 0;
            return is_saved;
        }
    }
    return false;
}

static void begin_canvas(KzApp *app)
{
    KzSettings now = kz_app_settings(app);
    kz_canvas_expect_blank(app->canvas);
    kz_canvas_begin(app->canvas, now.width, now.height);
    kz_canvas_set_time(app->canvas, app->frame.time);
}

static void update_view(KzApp *app, float seconds)
{
    kz_profiler_switch(profiler_of(app), KZ_PHASE_UPDATE);
    double lead = fmax(app->lead, 0);
    app->frame = (KzFrame){seconds, (float)(1 - lead), (float)((app->ticks - lead) / KZ_TICK_RATE)};
    app->has_frame = true;
    kz_input_begin_frame(app->input, seconds);
    begin_canvas(app);
    if (app->desc.update) app->desc.update(app, app->desc.user, app->frame);
    kz_scenes_update(app);
    kz_profiler_switch(profiler_of(app), KZ_PHASE_SOUND);
    kz_audio_update(app->audio, seconds);
}

/* Each part of a frame gets the canvas as it was at first. */
static void end_part(KzApp *app)
{
    kz_canvas_leave_texture(app->canvas);
    kz_canvas_reset(app->canvas);
}

static void draw_frame(KzApp *app)
{
    kz_profiler_switch(profiler_of(app), KZ_PHASE_CANVAS);
    begin_canvas(app);
    vec2s size = kz_canvas_size(app->canvas);
    kz_gfx_begin_frame(app->gfx, (int)size.x, (int)size.y);
    kz_scenes_draw(app);
    end_part(app);
    if (app->desc.draw) app->desc.draw(app, app->desc.user, app->frame);
    end_part(app);
    kz_scenes_draw_fade(app);
    end_part(app);
    if (app->overlay.is_shown) kz_overlay_meter_draw(&app->overlay, app);
    if (kz_tuning_is_shown(app)) kz_tuning_draw(app);
    kz_reloading_draw(app);

    KzError err;
    if (!kz_canvas_flush(app->canvas, &err)) kz_app_fail(app, &err);
    kz_gfx_end_frame(app->gfx);
    app->frames_drawn++;
}

static void save_screen(KzApp *app, const char *path)
{
    KzError err;
    KzImage image = kz_gfx_read_screen(app->gfx);
    if (!kz_image_save_png(&image, path, &err)) kz_app_fail(app, &err);
    kz_image_free(&image);
}

static void end_profile(KzApp *app, clock_t start)
{
    KzProfiler *profiler = profiler_of(app);
    kz_profiler_switch(profiler, KZ_PHASE_INPUT);
    app->profile = profiler->frame;
    if (app->options.bench)
        kz_timings_add(&app->timings, &app->profile,
                       (float)(clock() - start) * 1000 / CLOCKS_PER_SEC);
    kz_overlay_meter_add(&app->overlay, kz_app_stats(app));
    kz_trace_add(&app->trace, app, profiler);
}

bool kz_app_run_frame(KzApp *app, float seconds)
{
    clock_t start = app->options.bench ? clock() : 0;
    kz_profiler_begin(profiler_of(app));
    if (!app->over) kz_platform_poll(app->platform, handle_event, app);
    if (app->over) return false;
    hold_mouse(app);
    app->is_in_frame = true;

    seconds = seconds > 0 ? fminf(seconds, MAX_TICKS_A_FRAME * KZ_TICK) : 0;
    kz_profiler_switch(profiler_of(app), KZ_PHASE_LOADING);
    kz_loadings_advance(app);
    kz_reloading_poll(app, seconds);
    bool is_saved = run_ticks(app, seconds);
    update_view(app, seconds);

    const KzSettings *settings = &app->options.settings;
    if (is_saved || !settings->headless || settings->draw_every_frame) draw_frame(app);
    kz_profiler_switch(profiler_of(app), KZ_PHASE_PRESENT);
    char path[KZ_PATH_MAX];
    if (is_saved && kz_command_line_screenshot_path(&app->options, app->ticks, path))
        save_screen(app, path);
    if (!settings->headless) kz_platform_present(app->platform);
    if (app->options.bench) kz_gfx_finish(app->gfx);
    end_profile(app, start);
    app->is_in_frame = false;
    return !app->over;
}

void kz_loop_take_last_frame(KzApp *app)
{
    if (!app->has_frame || app->lead > 0) {
        float seconds = (float)(app->lead / KZ_TICK_RATE);
        app->lead = 0;
        update_view(app, seconds);
    }
    draw_frame(app);
    if (app->options.screenshot && !app->options.every) save_screen(app, app->options.screenshot);
    if (!app->options.expect) return;
    KzError err;
    KzImage screen = kz_gfx_read_screen(app->gfx);
    if (!kz_expect_picture(&screen, app->options.expect, &err)) kz_app_fail(app, &err);
    kz_image_free(&screen);
}

KzImage kz_app_screenshot(KzApp *app)
{
    if (!app->has_frame) update_view(app, 0);
    draw_frame(app);
    return kz_gfx_read_screen(app->gfx);
}

void kz_app_wait_for_gpu(KzApp *app)
{
    kz_gfx_finish(app->gfx);
}

KzAppStats kz_app_stats(const KzApp *app)
{
    KzGfxStats gfx = kz_gfx_stats(app->gfx);
    return (KzAppStats){app->frames_drawn, gfx.draw_calls, gfx.bytes_uploaded, gfx.errors,
                        app->profile};
}
