/* --bench: the spread of a run's frame times. */
#include "app/meters.h"

void kz_timings_add(KzTimings *timings, const KzProfile *profile, float cpu_milliseconds)
{
    float total = 0;
    for (int i = 0; i < KZ_PHASE_COUNT; i++) {
        total += profile->milliseconds[i];
        timings->phases[i] += profile->milliseconds[i];
    }
    *KZ_PUSH(timings->cpu) = cpu_milliseconds;
    *KZ_PUSH(timings->wall) = total;
}

static int compare(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void report_milliseconds(KzApp *app, const char *key, double value)
{
    kz_app_report_number(app, key, round(value * 1000) / 1000);
}

void kz_timings_report(KzTimings *timings, KzApp *app)
{
    size_t count = timings->cpu.count;
    if (!count) return;
    float *cpu = timings->cpu.items, *wall = timings->wall.items;
    qsort(cpu, count, sizeof *cpu, compare);
    qsort(wall, count, sizeof *wall, compare);
    size_t median = (count - 1) / 2, slow = (count * 99 + 99) / 100 - 1;
    report_milliseconds(app, "cpu_ms", cpu[median]);
    report_milliseconds(app, "p99_ms", cpu[slow]);
    report_milliseconds(app, "wall_ms", wall[median]);
    report_milliseconds(app, "wall_p99_ms", wall[slow]);
    for (int i = 0; i < KZ_PHASE_COUNT; i++) {
        char key[32];
        snprintf(key, sizeof key, "%s_ms", kz_phase_name((KzPhase)i));
        report_milliseconds(app, key, timings->phases[i] / (double)count);
    }
    KZ_FREE(timings->cpu);
    KZ_FREE(timings->wall);
}
