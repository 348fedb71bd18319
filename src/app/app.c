/* An app's life, from its flags to its exit status. */
#include "app/app.h"

#include "assets/bank.h"
#include "canvas/canvas.h"
#include "core/error_text.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/misuse.h"
#include "core/system.h"

#include <kaze/loading.h>
#include <kaze/log.h>

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

static const KzApp *open_app; /* OpenGL has one current context, and SDL one queue of events. */

static bool check_size(const KzApp *app, int width, int height, KzError *err)
{
    int most = kz_gfx_max_texture_size(app->gfx);
    if (width >= 1 && height >= 1 && width <= most && height <= most) return true;
    return kz_error_set(err, KZ_ERROR_LIMIT, NULL,
                        "cannot draw %dx%d pixels: this GPU takes 1 to %d a side", width, height,
                        most);
}

static const char *title_of(const KzApp *app)
{
    return app->desc.title ? app->desc.title : app->options.name;
}

static bool open_devices(KzApp *app, KzError *err)
{
    if (open_app)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "only one app can be alive at a time");
    open_app = app;
    const KzSettings *settings = &app->options.settings;
    KzPlatformDesc window = {
        .title = title_of(app),
        .width = settings->width,
        .height = settings->height,
        .headless = settings->headless,
        .fullscreen = settings->fullscreen,
        .no_vsync = settings->no_vsync,
    };
    app->platform = kz_platform_create(&window, err);
    if (!app->platform) return false;
    if (app->has_player && !app->options.has_language)
        kz_platform_language(&app->options.settings.language);
    app->gfx = kz_gfx_create(settings->headless, err);
    if (!app->gfx || !check_size(app, settings->width, settings->height, err)) return false;
    kz_gfx_set_quality(app->gfx, settings->quality);
    kz_gfx_set_transparent(app->gfx, settings->transparent && settings->headless);
    app->assets = kz_assets_create(app->gfx);
    app->jobs = kz_jobs_create(settings->threads);
    *kz_assets_machine(app->assets) = (KzMachine){app->jobs, settings->no_avx2};
    kz_assets_machine(app->assets)->watches.is_on =
        (settings->watch || !settings->headless) && !app->options.record && !app->options.replay;
    kz_files_mount_assets(kz_assets_files(app->assets));
    app->audio =
        kz_audio_create(app->assets, settings->headless ? KZ_AUDIO_SILENT : KZ_AUDIO_DEVICE);
    app->canvas = kz_canvas_create(app->assets);

    KzSettings now = kz_app_settings(app);
    kz_canvas_begin(app->canvas, now.width, now.height);
    return true;
}

/* Everything that can be wrong with the command line is found here, before a window opens. */
static bool read_command_line(KzApp *app, KzError *err)
{
    if (!kz_command_line_read(&app->options, &app->desc, err) || app->options.answered)
        return false;
    return kz_tape_open(app, err) &&
           kz_arguments_store(&app->options.arguments, app->desc.flags, err);
}

static bool start(KzApp *app)
{
    const KzAppDesc *desc = &app->desc;
    app->input = kz_input_create(desc->actions, &app->error);
    if (!app->input || !open_devices(app, &app->error)) return false;
    if (app->options.trace && !kz_trace_open(&app->trace, app->options.trace, &app->error))
        return false;
    app->overlay.is_shown = app->options.profile;

    kz_scene_change(app, desc->scene, (KzFade){0});
    KzError err = {0};
    app->start_called = true;
    if (desc->start && !desc->start(app, desc->user, &err)) kz_app_fail(app, &err);
    if (app->error.code == KZ_OK) kz_scenes_settle(app);
    app->started = app->error.code == KZ_OK && kz_tape_start(app, &app->error);
    kz_loop_check_end(app);
    return app->started;
}

static KzApp *new_app(const KzAppDesc *desc)
{
    KzApp *app = KZ_NEW(KzApp);
    app->desc = *KZ_OR_EMPTY(KzAppDesc, desc);
    return app;
}

KzApp *kz_app_create(const KzAppDesc *desc, KzError *err)
{
    KzApp *app = new_app(desc);
    if (read_command_line(app, &app->error) && start(app)) return app;
    KzAppResult result = kz_app_destroy(app);
    if (err) *err = result.error;
    return NULL;
}

static void close_devices(KzApp *app, KzAppResult *result)
{
    int abandoned = (int)app->loadings.count;
    if (abandoned) kz_log(KZ_LOG_WARNING, "a KzLoading was never destroyed");
    while (app->loadings.count) kz_loading_destroy(app->loadings.items[0]);
    KZ_FREE(app->loadings);
    kz_canvas_destroy(app->canvas);
    kz_audio_destroy(app->audio);
    result->leaked_objects = abandoned + kz_assets_destroy(app->assets);
    if (app->gfx) {
        /* An empty frame collects the errors made since the last one. */
        kz_gfx_begin_frame(app->gfx, 1, 1);
        kz_gfx_end_frame(app->gfx);
        result->leaked_objects += kz_gfx_stats(app->gfx).live_objects;
        result->gl_errors = kz_gfx_stats(app->gfx).errors;
    }
    kz_jobs_destroy(app->jobs);
    kz_gfx_destroy(app->gfx);
    kz_platform_destroy(app->platform);
    if (open_app == app) open_app = NULL;
}

KzAppResult kz_app_destroy(KzApp *app)
{
    if (!app) return (KzAppResult){0};
    if (!KZ_CHECK(!app->is_in_frame, "`app`", "is running a frame, and only quits")) {
        kz_app_quit(app);
        return (KzAppResult){0};
    }
    const KzAppDesc *desc = &app->desc;
    bool reports = app->started && app->options.report;
    KzAppResult result = {.ticks = app->ticks};
    int draw_calls = 0;
    if (app->started) {
        if (app->options.expect || (app->options.screenshot && !app->options.every))
            kz_loop_take_last_frame(app);
        result.state_hash = kz_tape_state_hash(app);
        draw_calls = kz_app_stats(app).draw_calls;
    }
    if (reports && desc->report) desc->report(app, desc->user);
    kz_timings_report(&app->timings, app);
    kz_tape_close(app);
    kz_scenes_leave(app);
    if (app->start_called && desc->stop) desc->stop(app, desc->user);
    close_devices(app, &result);

    KzError err;
    if (!kz_trace_close(&app->trace, &err)) kz_app_fail(app, &err);
    if (reports && !kz_report_print(app, &result, draw_calls, &err)) kz_app_fail(app, &err);
    result.error = app->error;
    kz_report_free(app);
    kz_tuning_free(&app->tuning);
    kz_input_destroy(app->input);
    kz_arguments_free(&app->options.arguments);
    free(app);
    return result;
}

static bool run_frame(void *user)
{
    KzApp *app = user;
    double before = app->clock;
    app->clock = kz_platform_seconds();
    bool is_timed = app->has_frame && !app->options.settings.headless;
    return kz_app_run_frame(app, is_timed ? (float)(app->clock - before) : KZ_TICK);
}

static int finish(void *user)
{
    KzApp *app = user;
    char title[128];
    snprintf(title, sizeof title, "%s", title_of(app));
    bool is_watched = !app->options.settings.headless;
    KzError err = kz_app_destroy(app).error;
    if (err.code == KZ_OK) return STATUS_DONE;
    kz_error_log(&err);
    if (is_watched) kz_system_alert(title, kz_error_text(err.file, err.cause).text);
    return STATUS_FAILED;
}

int kz_app_run(const KzAppDesc *desc)
{
    kz_system_join_console();
    KzApp *app = new_app(desc);
    bool understood = read_command_line(app, &app->error);
    app->has_player = !app->options.settings.headless && !app->options.replay;
    if (understood && start(app)) return kz_platform_run(run_frame, finish, app);
    if (understood || app->error.code != KZ_ERROR_ARGUMENT) return finish(app);
    kz_log(KZ_LOG_ERROR, "%s (see --help)", app->error.cause);
    kz_system_alert(title_of(app), app->error.cause);
    kz_app_destroy(app);
    return STATUS_USAGE;
}

void kz_app_post(KzApp *app, const char *text)
{
    text = KZ_TEXT(text);
    (void)app;
    kz_platform_post(text);
}

void kz_app_quit(KzApp *app)
{
    app->over = true;
}

void kz_app_fail(KzApp *app, const KzError *err)
{
    app->over = true;
    if (app->error.code != KZ_OK) return;
    if (err && err->code != KZ_OK)
        app->error = *err;
    else
        kz_error_set(&app->error, KZ_ERROR_ARGUMENT, NULL, "the game failed, and gave no cause");
}

KzAssets *kz_app_assets(KzApp *app)
{
    return app->assets;
}

KzAudio *kz_app_audio(KzApp *app)
{
    return app->audio;
}

KzCanvas *kz_app_canvas(KzApp *app)
{
    return app->canvas;
}

KzInput *kz_app_input(KzApp *app)
{
    return app->input;
}

KzSettings kz_app_settings(const KzApp *app)
{
    KzSettings settings = app->options.settings;
    settings.quality = kz_gfx_quality(app->gfx);
    if (!settings.headless) {
        kz_platform_pixel_size(app->platform, &settings.width, &settings.height);
        settings.fullscreen = kz_platform_is_fullscreen(app->platform);
    }
    return settings;
}

int kz_app_ticks(const KzApp *app)
{
    return app->ticks;
}

const char *kz_app_user_folder(KzApp *app)
{
    if (app->options.user_folder || !app->has_player) return app->options.user_folder;
    bool is_known =
        app->user_folder[0] || kz_platform_user_folder(app->options.name, app->user_folder);
    return is_known ? app->user_folder : NULL;
}

void kz_app_set_language(KzApp *app, KzLanguage language)
{
    if (KZ_IN_RANGE(language, KZ_LANGUAGE_COUNT)) app->options.settings.language = language;
}

void kz_app_set_quality(KzApp *app, KzQuality quality)
{
    if (KZ_IN_RANGE(quality, KZ_QUALITY_HIGH + 1)) kz_gfx_set_quality(app->gfx, quality);
}

void kz_app_set_size(KzApp *app, int width, int height)
{
    KzError err;
    if (!check_size(app, width, height, &err)) {
        kz_app_fail(app, &err);
        return;
    }
    app->options.settings.width = width;
    app->options.settings.height = height;
    if (!app->options.settings.headless) kz_platform_set_size(app->platform, width, height);
}

void kz_app_set_fullscreen(KzApp *app, bool fullscreen)
{
    app->options.settings.fullscreen = fullscreen;
    if (!app->options.settings.headless) kz_platform_set_fullscreen(app->platform, fullscreen);
}

void kz_app_set_overlay_shown(KzApp *app, bool shown)
{
    app->overlay.is_shown = shown;
}

void kz_app_set_mouse_captured(KzApp *app, bool captured)
{
    app->mouse_captured = captured;
}

bool kz_app_is_mouse_captured(const KzApp *app)
{
    return app->mouse_captured;
}
