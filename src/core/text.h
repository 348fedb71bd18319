/* UTF-8 and strings that grow. */
#pragma once

#include "core/array.h"

#include <kaze/error.h>

enum { KZ_REPLACEMENT_CHARACTER = 0xfffd };

/* Decodes one character of terminated text and steps past it. A broken sequence gives
 * KZ_REPLACEMENT_CHARACTER. At the end it gives 0 and stays there. */
uint32_t kz_utf8_next(const char **text);

/* The length of the byte order mark at the start of `size` bytes: 3 or 0. */
size_t kz_utf8_bom(const void *text, size_t size);

/* Whether two strings differ only in the case of ASCII letters. */
bool kz_text_same_letters(const char *a, const char *b);

/* `items` is terminated once anything has been appended. Free it with KZ_FREE. */
typedef KZ_ARRAY(char) KzString;

void kz_string_append(KzString *string, const char *text, size_t length);
void kz_string_printf(KzString *string, const char *format, ...) KZ_PRINTF(2, 3);
