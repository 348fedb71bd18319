#include <kaze/error.h>

#include "core/error_text.h"
#include "core/text.h"

#include <kaze/log.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Text quoted from a damaged file must not break the line, or the terminal that shows it. */
static void make_printable(char *text)
{
    while (*text) {
        const char *end = text;
        uint32_t code = kz_utf8_next(&end);
        size_t length = (size_t)(end - text);
        if (code < ' ' || code == 0x7f) *text = ' ';
        if (code == KZ_REPLACEMENT_CHARACTER) memset(text, '?', length);
        text += length;
    }
}

bool kz_error_set(KzError *err, KzErrorCode code, const char *file, const char *format, ...)
{
    if (!err) return false;
    /* Built aside, so that the arguments may quote the error that this one replaces. */
    KzError made = {.code = code};
    if (file) {
        const char *end = file + strlen(file), *start = file;
        if ((size_t)(end - start) >= sizeof made.file) start = end - (sizeof made.file - 4);
        while (start != file && (*start & 0xc0) == 0x80) start++;
        snprintf(made.file, sizeof made.file, "%s%s", start == file ? "" : "...", start);
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.cause, sizeof made.cause, format, arguments);
    va_end(arguments);
    make_printable(made.file);
    make_printable(made.cause);
    *err = made;
    return false;
}

KzErrorText kz_error_text(const char *file, const char *cause)
{
    KzErrorText made;
    snprintf(made.text, sizeof made.text, "%.255s%s%.255s", file, file[0] ? ": " : "", cause);
    return made;
}

void kz_error_log(const KzError *err)
{
    kz_log(KZ_LOG_ERROR, "%s", kz_error_text(err->file, err->cause).text);
}
