/* Growing arrays. The zero value is empty. Setting `count` to 0 keeps the memory, so an array that
 * is refilled every frame soon stops allocating. Macros evaluate the array more than once. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

#define KZ_ARRAY(Type)            \
    struct {                      \
        Type *items; /* NOLINT */ \
        uint32_t count, capacity; \
    }

/* Makes room for `wanted` items in all. */
#define KZ_RESERVE(array, wanted)                                                         \
    ((size_t)(wanted) > (array).capacity                                                  \
         ? (void)((array).items = kz_array_grow((array).items, &(array).capacity, wanted, \
                                                sizeof(__typeof__(*(array).items))))      \
         : (void)0)

/* Appends an item that the caller must fill, and gives its address. */
#define KZ_PUSH(array) (KZ_RESERVE(array, (array).count + 1), &(array).items[(array).count++])

/* Sets the count. New items are not initialised. */
#define KZ_RESIZE(array, wanted) (KZ_RESERVE(array, wanted), (array).count = (uint32_t)(wanted))

/* Gives back the room past its count. */
#define KZ_SHRINK(array)                                                                   \
    ((array).capacity = 0,                                                                 \
     (void)((array).items = kz_array_grow((array).items, &(array).capacity, (array).count, \
                                          sizeof *(array).items)))

#define KZ_FREE(array) \
    (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

#if defined(__GNUC__)
__attribute__((returns_nonnull))
#endif
void *
kz_array_grow(void *items, uint32_t *capacity, size_t wanted, size_t item_size);
