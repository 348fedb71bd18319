#include "core/system.h"

#include <errno.h>
#include <iconv.h>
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

size_t kz_system_to_shift_jis(const char *character, size_t size, char encoded[2])
{
    iconv_t converter = iconv_open(SHIFT_JIS, "UTF-8");
    if (!is_open(converter)) return 0;
    char *from = (char *)character, *to = encoded;
    size_t room = 2;
    iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    return 2 - room;
}
