#include "core/misuse.h"

#include <kaze/log.h>

#include <stdatomic.h>
#include <string.h>

enum { MOST_WARNINGS = 512 };

/* A misuse tends to come again on every frame. */
static bool is_new(const char *function, const char *subject)
{
    static atomic_uintptr_t warned[MOST_WARNINGS];
    uintptr_t key = (uintptr_t)function * 31 + (uintptr_t)subject;
    for (int i = 0; i < MOST_WARNINGS; i++) {
        uintptr_t found = 0;
        if (atomic_compare_exchange_strong(&warned[i], &found, key)) return true;
        if (found == key) break;
    }
    return false;
}

void kz_misuse(const char *function, const char *subject, const char *fault)
{
    if (!is_new(function, subject)) return;
    /* A definition may call `sound_id` what its header calls `sound`. */
    const char *suffix = strstr(subject, "_id`");
    int length = (int)(suffix ? (size_t)(suffix - subject) : strlen(subject));
    kz_log(KZ_LOG_WARNING, "%s: %.*s%s %s", function, length, subject, suffix ? "`" : "", fault);
}

bool kz_field_is_within(float value, const char *name, float low, float high, KzError *err)
{
    if (value >= low && value <= high) return true;
    if (!err) kz_misuse("Kaze", name, "is out of range");
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s is %g, but must be from %g to %g", name,
                        value, low, high);
}
