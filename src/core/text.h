/* UTF-8, the other encodings that files use, and strings that grow. */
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

/* Whether two file names are one to Windows or macOS: the case of Latin letters, narrow or wide,
 * does not count, nor whether a kana and its voicing mark are written as one character or two. */
bool kz_text_same_file_name(const char *a, const char *b);

bool kz_utf8_is_valid(const char *text);

/* `items` is terminated once anything has been appended. Free it with KZ_FREE. */
typedef KZ_ARRAY(char) KzString;

void kz_string_append(KzString *string, const char *text, size_t length);
void kz_string_append_character(KzString *string, uint32_t code);
void kz_string_printf(KzString *string, const char *format, ...) KZ_PRINTF(2, 3);

typedef enum KzEncoding {
    KZ_ENCODING_UTF8,
    KZ_ENCODING_UTF16,     /* Little-endian. */
    KZ_ENCODING_SHIFT_JIS, /* As Windows extends it: code page 932. */
} KzEncoding;

/* Appends as UTF-8 the text in `size` bytes, up to any zero character. A broken sequence becomes
 * KZ_REPLACEMENT_CHARACTER, but half a Shift-JIS character at the very end is dropped. */
void kz_string_decode(KzString *string, KzEncoding encoding, const void *bytes, size_t size);

/* Fills a field of `size` bytes with Shift-JIS, padded with zeros or cut, even in the middle of a
 * character. One that the encoding lacks becomes a question mark. */
void kz_text_to_shift_jis(const char *text, uint8_t *field, size_t size);
