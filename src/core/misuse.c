#include "core/misuse.h"

#include <kaze/log.h>

#include <stdatomic.h>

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
    if (is_new(function, subject)) kz_log(KZ_LOG_WARNING, "%s: %s %s", function, subject, fault);
}
