/* --trace: Chrome's trace format, as a list of events. Viewers read one that was cut short too. */
#include "app/meters.h"

#include "core/file.h"
#include "platform/platform.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { FRAMES_BETWEEN_MEMORY = 60 };

static bool cannot_write(const KzTrace *trace, KzError *err)
{
    return kz_error_set(err, KZ_ERROR_IO, trace->path, "cannot write it: %s", strerror(errno));
}

bool kz_trace_open(KzTrace *trace, const char *path, KzError *err)
{
    *trace = (KzTrace){kz_disk_open(path, "wb"), path, kz_platform_seconds()};
    if (!trace->file) return cannot_write(trace, err);
    fputs(
        "[{\"name\":\"thread_name\",\"ph\":\"M\",\"pid\":1,\"tid\":1,\"args\":{\"name\":\"app\"}}",
        trace->file);
    return true;
}

/* The caller adds any more keys, and the closing brace. */
static void begin_event(const KzTrace *trace, const char *name, char kind, double seconds)
{
    fprintf(trace->file, ",\n{\"name\":\"%s\",\"ph\":\"%c\",\"pid\":1,\"tid\":1,\"ts\":%.0f", name,
            kind, round((seconds - trace->start) * 1e6));
}

/* Both ends are rounded alike, so that spans nest exactly. */
static void add_span(const KzTrace *trace, const char *name, double from, double to)
{
    begin_event(trace, name, 'X', from);
    fprintf(trace->file, ",\"dur\":%.0f}",
            round((to - trace->start) * 1e6) - round((from - trace->start) * 1e6));
}

static void add_count(const KzTrace *trace, const char *name, double seconds, int64_t value)
{
    begin_event(trace, name, 'C', seconds);
    fprintf(trace->file, ",\"args\":{\"count\":%" PRId64 "}}", value);
}

static void add_memory(const KzTrace *trace, const KzAssets *assets, double seconds)
{
    KzAssetList list = kz_asset_list(assets);
    begin_event(trace, "bytes", 'C', seconds);
    fprintf(trace->file, ",\"args\":{\"all assets\":%zu", list.total);
    for (int i = 0; i < list.count; i++) {
        const char *name = list.largest[i].name;
        fprintf(trace->file, ",\"%s ", list.largest[i].kind);
        for (name = name ? kz_path_name(name) : "made in code"; *name; name++) {
            bool is_special = *name == '"' || *name == '\\' || (unsigned char)*name < ' ';
            fprintf(trace->file, is_special ? "\\u%04x" : "%c", *name);
        }
        fprintf(trace->file, "\":%zu", list.largest[i].bytes);
    }
    fputs("}}", trace->file);
}

void kz_trace_add(KzTrace *trace, KzApp *app, const KzProfiler *profiler)
{
    if (!trace->file) return;
    const KzPhaseChange *changes = profiler->changes;
    double start = changes[0].seconds;
    add_span(trace, "frame", start, profiler->current.seconds);
    for (int i = 0; i + 1 < profiler->change_count; i++)
        add_span(trace, kz_phase_name(changes[i].phase), changes[i].seconds,
                 changes[i + 1].seconds);
    KzAppStats stats = kz_app_stats(app);
    add_count(trace, "draw calls", start, stats.draw_calls);
    add_count(trace, "triangles", start, stats.profile.triangles);
    add_count(trace, "culled objects", start, stats.profile.culled_objects);
    add_count(trace, "bytes uploaded", start, stats.bytes_uploaded);
    if (trace->frames++ % FRAMES_BETWEEN_MEMORY == 0) add_memory(trace, kz_app_assets(app), start);
}

bool kz_trace_close(KzTrace *trace, KzError *err)
{
    if (!trace->file) return true;
    fputs("]\n", trace->file);
    bool was_written = !ferror(trace->file);
    was_written &= fclose(trace->file) == 0;
    trace->file = NULL;
    return was_written || cannot_write(trace, err);
}
