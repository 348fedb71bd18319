/* Calls that a game should not have made. They do nothing, and are named in the log. */
#pragma once

#include <stdint.h>

/* Warns "function: subject fault", once for each function and subject. All must be literals. */
void kz_misuse(const char *function, const char *subject, const char *fault);

#define KZ_MISUSE(subject, fault) kz_misuse(__func__, subject, fault)

static inline void *kz_expect(void *found, uint32_t generation, const char *function,
                              const char *subject)
{
    if (!found && generation) kz_misuse(function, subject, "is stale");
    return found;
}

/* Gives `found`, which is what `id` stands for, and warns if the id is stale. A zero id is not. */
#define KZ_EXPECT(found, id) kz_expect(found, (id).generation, __func__, "`" #id "`")
