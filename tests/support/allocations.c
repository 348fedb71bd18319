#include "support/allocations.h"

#include <stdatomic.h>
#include <stddef.h>

static atomic_int count;

int allocations_made(void)
{
    return atomic_exchange(&count, 0);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t items, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    count++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t items, size_t size)
{
    count++;
    return __real_calloc(items, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    count++;
    return __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)
