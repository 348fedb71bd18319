/* --report. */
#include "app/app.h"

#include <jansson.h>

#include <inttypes.h>

/* Takes the value. JSON has no NaN and no broken UTF-8, so those become null. */
static void set_key(KzApp *app, const char *key, json_t *value)
{
    if (!app->report) app->report = json_object();
    json_object_set_new(app->report, key, value ? value : json_null());
}

void kz_app_report_int(KzApp *app, const char *key, int64_t value)
{
    key = KZ_TEXT(key);
    set_key(app, key, json_integer(value));
}

void kz_app_report_number(KzApp *app, const char *key, double value)
{
    key = KZ_TEXT(key);
    set_key(app, key, json_real(value));
}

void kz_app_report_text(KzApp *app, const char *key, const char *value)
{
    value = KZ_TEXT(value);
    key = KZ_TEXT(key);
    set_key(app, key, json_string(value));
}

bool kz_report_print(KzApp *app, const KzAppResult *result, int draw_calls, KzError *err)
{
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, result->state_hash);
    json_t *report = json_pack("{si ss si si si}", "ticks", result->ticks, "state_hash", hash,
                               "gl_errors", result->gl_errors, "leaked_objects",
                               result->leaked_objects, "draw_calls", draw_calls);
    if (app->report) json_object_update_missing(report, app->report);
    bool ok = json_dumpf(report, stdout, JSON_REAL_PRECISION(9)) == 0 && putchar('\n') != EOF &&
              fflush(stdout) == 0;
    json_decref(report);
    return ok || kz_error_set(err, KZ_ERROR_IO, NULL, "cannot write the report");
}

void kz_report_free(KzApp *app)
{
    json_decref(app->report);
    app->report = NULL;
}
