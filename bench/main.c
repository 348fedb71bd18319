/* kaze-bench: times the frames of one scene. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WARM_UP_FRAMES = 5, MOST_FRAMES = 1000000 };

typedef struct Bench {
    const char *name;
    int frames, frame;
    bool json;
    const BenchScene *scene;
    Stage stage;
} Bench;

typedef enum Measure { CPU_MS, WALL_MS, DRAW_CALLS, BYTES_UPLOADED, MEASURES } Measure;

static bool choose_scene(Bench *bench, KzError *err)
{
    static const BenchScene *const scenes[] = {&city_scene, &crowd_scene, &load_scene, &pose_scene,
                                               &sprites_scene};
    for (int i = 0; i < KZ_COUNT(scenes); i++)
        if (strcmp(scenes[i]->name, bench->name) == 0) bench->scene = scenes[i];
    if (!bench->scene)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "no scene is named '%s'; try --help",
                            bench->name);
    if (bench->scene->needs_model && !bench->stage.model)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s needs --model FILE", bench->name);
    if (bench->frames < 1 || bench->frames > MOST_FRAMES || bench->stage.count < 0)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "--frames must be from 1 to %d, and --count positive", MOST_FRAMES);
    return true;
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Bench *bench = user;
    if (!choose_scene(bench, err)) return false;
    Stage *stage = &bench->stage;
    if (!stage->count) stage->count = bench->scene->count;
    stage->items = calloc(stage->count, bench->scene->item_size ? bench->scene->item_size : 1);
    if (!stage->items) return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    stage->world = kz_world_create(kz_app_assets(app));
    stage->canvas = kz_app_canvas(app);
    return !bench->scene->fill || bench->scene->fill(stage, err);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    (void)frame;
    Bench *bench = user;
    if (bench->scene->draws) bench->scene->frame(&bench->stage, bench->frame);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Bench *bench = user;
    Stage *stage = &bench->stage;
    if (stage->items && bench->scene->clear) bench->scene->clear(stage);
    kz_model_data_destroy(stage->data);
    kz_world_destroy(stage->world);
    free(stage->items);
}

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* By nearest rank. Sorts the values. */
static double percentile(double *values, int count, int percent)
{
    qsort(values, count, sizeof *values, compare);
    return values[(count * percent + 99) / 100 - 1];
}

static void run_frames(KzApp *app, Bench *bench, double *samples[MEASURES])
{
    for (int i = -WARM_UP_FRAMES; i < bench->frames; i++) {
        bench->frame = i < 0 ? 0 : i;
        /* The app starts its count afresh only when it draws. */
        int64_t counted = bench->scene->draws ? 0 : kz_app_stats(app).bytes_uploaded;
        double wall = milliseconds(CLOCK_MONOTONIC), cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        if (bench->scene->draws)
            kz_app_run_frame(app, KZ_TICK);
        else
            bench->scene->frame(&bench->stage, bench->frame);
        kz_app_wait_for_gpu(app);
        samples[CPU_MS][bench->frame] = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu;
        samples[WALL_MS][bench->frame] = milliseconds(CLOCK_MONOTONIC) - wall;
        samples[DRAW_CALLS][bench->frame] = kz_app_stats(app).draw_calls;
        samples[BYTES_UPLOADED][bench->frame] =
            (double)(kz_app_stats(app).bytes_uploaded - counted);
        if (bench->scene->tidy) bench->scene->tidy(&bench->stage);
    }
    bench->stage.is_over = true;
}

static void print_figures(const Bench *bench, double *samples[MEASURES])
{
    double median[MEASURES], slow = percentile(samples[CPU_MS], bench->frames, 99);
    for (int i = 0; i < MEASURES; i++) median[i] = percentile(samples[i], bench->frames, 50);
    double ns_per_joint = bench->stage.joints ? median[CPU_MS] * 1e6 / bench->stage.joints : 0;
    if (bench->json) {
        printf("{\"scene\": \"%s\", \"frames\": %d, \"cpu_ms\": %.4f, \"wall_ms\": %.4f, "
               "\"p99_ms\": %.4f, \"draw_calls\": %.0f, \"bytes_uploaded\": %.0f",
               bench->scene->name, bench->frames, median[CPU_MS], median[WALL_MS], slow,
               median[DRAW_CALLS], median[BYTES_UPLOADED]);
        if (bench->stage.joints) printf(", \"ns_per_joint\": %.2f", ns_per_joint);
        puts("}");
        return;
    }
    kz_log(KZ_LOG_INFO,
           "%s: %.3f ms of CPU time a frame (%.3f at the 99th percentile), %.3f ms by the "
           "clock, %.0f draw calls, %.0f bytes uploaded",
           bench->scene->name, median[CPU_MS], slow, median[WALL_MS], median[DRAW_CALLS],
           median[BYTES_UPLOADED]);
    if (bench->stage.joints) kz_log(KZ_LOG_INFO, "%.2f ns a joint", ns_per_joint);
}

static int exit_status(const KzError *err)
{
    if (err->code == KZ_OK) return 0;
    kz_error_log(err);
    return err->code == KZ_ERROR_ARGUMENT ? 2 : 1;
}

int main(int argc, char **argv)
{
    Bench bench = {.frames = 120};
    const KzFlag flags[] = {
        {"NAME", .help = "The scene: city, crowd, load, pose or sprites.", .text = &bench.name,
         .required = true},
        {"--count", "N", "How many things it holds.", .integer = &bench.stage.count},
        {"--frames", "N", "How many frames to time (120).", .integer = &bench.frames},
        {"--model", "FILE", "For crowd, load and pose.", .path = &bench.stage.model},
        {"--plain", .help = "Shade as the peers do.", .on = &bench.stage.plain},
        {"--json", .help = "Print the figures as JSON.", .on = &bench.json},
        {0},
    };
    KzAppDesc desc = {
        .name = "kaze-bench",
        .summary = "Times the frames of a scene.",
        .argc = argc,
        .argv = argv,
        .settings = {.headless = true, .draw_every_frame = true},
        .flags = flags,
        .user = &bench,
        .start = start,
        .draw = draw,
        .stop = stop,
    };
    KzError err = {0};
    KzApp *app = kz_app_create(&desc, &err);
    if (!app) return exit_status(&err);

    double *samples[MEASURES], *memory = calloc((size_t)MEASURES * bench.frames, sizeof *memory);
    for (int i = 0; memory && i < MEASURES; i++) samples[i] = memory + (size_t)i * bench.frames;
    if (memory) run_frames(app, &bench, samples);
    KzAppResult result = kz_app_destroy(app);
    if (!memory) kz_error_set(&result.error, KZ_ERROR_LIMIT, NULL, "out of memory");
    if (memory && result.error.code == KZ_OK) print_figures(&bench, samples);
    free(memory);
    return exit_status(&result.error);
}
