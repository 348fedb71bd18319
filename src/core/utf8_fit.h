#pragma once

#include <stddef.h>

/* How many bytes of terminated UTF-8 fit in `most`, with no character cut in two. */
static inline size_t kz_utf8_fit(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length]) length++;
    while (length > 0 && (text[length] & 0xc0) == 0x80) length--;
    return length;
}
