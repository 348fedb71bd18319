/* Placeholders. A translator's text is never a printf format, so no pattern can do harm. */
#include <kaze/strings.h>

#include "core/misuse.h"
#include "core/utf8_fit.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Writer {
    char *text;
    size_t length;
    bool full;
} Writer;

static void write_text(Writer *writer, const char *text, size_t length)
{
    if (writer->full) return;
    size_t room = KZ_PHRASE_SIZE - 1 - writer->length;
    if (length > room) {
        writer->full = true;
        length = kz_utf8_fit(text, room);
    }
    memcpy(writer->text + writer->length, text, length);
    writer->length += length;
}

static void write_value(Writer *writer, const KzPlaceholder *value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value->number);
    const char *text = value->text ? value->text : digits;
    write_text(writer, text, strlen(text));
}

/* Writes what the brace at `at` stands for, and returns how many bytes that took of the pattern. */
static size_t write_brace(Writer *writer, const char *at, const KzPlaceholder *values)
{
    for (const KzPlaceholder *value = values; value && value->name; value++) {
        size_t length = strlen(value->name);
        if (strncmp(at + 1, value->name, length) != 0 || at[length + 1] != '}') continue;
        write_value(writer, value);
        return length + 2;
    }
    write_text(writer, at, 1);
    return at[1] == '{' ? 2 : 1;
}

KzPhrase kz_phrase(const char *pattern, const KzPlaceholder *values)
{
    pattern = KZ_TEXT(pattern);
    KzPhrase phrase = {0};
    Writer writer = {phrase.text};
    while (*pattern) {
        size_t plain = strcspn(pattern, "{");
        write_text(&writer, pattern, plain);
        pattern += plain;
        if (*pattern) pattern += write_brace(&writer, pattern, values);
    }
    return phrase;
}
