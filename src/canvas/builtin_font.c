#include "canvas/font.h"

#if defined(__EMSCRIPTEN__)
#include "platform/platform.h"

/* A page starts with the Latin letters, and fetches the rest when it first needs them. */
extern const KzEmbedded kz_latin_font[];

KzEmbedded kz_builtin_font(bool whole)
{
    return whole ? kz_platform_fetch_font() : kz_latin_font[0];
}

#else

#include "core/system.h"

/* At 4 MB it is too large for kaze_embed, so the assembler reads it in. */
// clang-format off
__asm__(KZ_READ_ONLY_SECTION
        ".globl kz_builtin_font_data, kz_builtin_font_size\n"
        "kz_builtin_font_data:\n"
        ".incbin \"" KZ_FONT_FILE "\"\n"
        "1:\n"
        ".balign 4\n"
        "kz_builtin_font_size:\n"
        ".long 1b - kz_builtin_font_data\n"
        ".text\n");
// clang-format on

extern const unsigned char kz_builtin_font_data[];
extern const uint32_t kz_builtin_font_size;

KzEmbedded kz_builtin_font(bool whole)
{
    (void)whole;
    return (KzEmbedded){NULL, kz_builtin_font_data, kz_builtin_font_size};
}
#endif
