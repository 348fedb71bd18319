#include "core/system.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdio.h>
#include <unistd.h>

#define SHIFT_JIS "CP932"

#if defined(__EMSCRIPTEN__)
/* Its tables would add a fifth to a page's download. */
#define iconv_open(to, from) ((iconv_t)-1)
#define iconv(converter, from, left, to, room) \
    ((void)(from), (void)(left), (void)(to), (void)(room), (size_t)-1)
#endif

int kz_system_core_count(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void kz_system_join_console(void)
{
}

void kz_system_alert(const char *title, const char *text)
{
    (void)title, (void)text;
}

int kz_system_mute_errors(void)
{
#if defined(__EMSCRIPTEN__)
    return -1;
#else
    fflush(stderr);
    int kept = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (kept >= 0 && nowhere >= 0) dup2(nowhere, STDERR_FILENO);
    if (nowhere >= 0) close(nowhere);
    return kept;
#endif
}

void kz_system_restore_errors(int kept)
{
    if (kept < 0) return;
    fflush(stderr);
    dup2(kept, STDERR_FILENO);
    close(kept);
}

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

void kz_system_from_shift_jis(KzString *string, const char *bytes, size_t size)
{
    char *from = (char *)bytes;
    iconv_t converter = iconv_open("UTF-8", SHIFT_JIS);
    while (size) {
        char chunk[256], *to = chunk;
        size_t room = sizeof chunk;
        int fault = EILSEQ;
        if (is_open(converter))
            fault = iconv(converter, &from, &size, &to, &room) == (size_t)-1 ? errno : 0;
        kz_string_append(string, chunk, (size_t)(to - chunk));
        if (fault == EINVAL) break;
        if (fault != EILSEQ) continue;
        kz_string_append_character(string, (uint8_t)*from < 0x80 ? (uint8_t)*from
                                                                 : KZ_REPLACEMENT_CHARACTER);
        from++, size--;
    }
    if (is_open(converter)) iconv_close(converter);
}

void kz_system_to_shift_jis(KzString *string, const char *text)
{
    iconv_t converter = iconv_open(SHIFT_JIS, "UTF-8");
    while (*text) {
        char *from = (char *)text, encoded[2] = {'?'}, *to = encoded;
        uint32_t code = kz_utf8_next(&text);
        size_t left = (size_t)(text - from), room = sizeof encoded;
        if (code < 0x80)
            encoded[0] = (char)code;
        else if (is_open(converter))
            iconv(converter, &from, &left, &to, &room);
        kz_string_append(string, encoded, room ? 1 : 2);
    }
    if (is_open(converter)) iconv_close(converter);
}
