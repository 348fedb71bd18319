/* The built-in font. At 4 MB it is too large for kaze_embed, so the assembler reads it in. */
#include "canvas/font.h"

#if defined(_WIN32)
#define READ_ONLY_SECTION ".section .rdata, \"dr\"\n"
#else
#define READ_ONLY_SECTION ".section .rodata\n"
#endif

// clang-format off
__asm__(READ_ONLY_SECTION
        ".globl kz_builtin_font_data, kz_builtin_font_size\n"
        "kz_builtin_font_data:\n"
        ".incbin \"" KZ_FONT_FILE "\"\n"
        "1:\n"
        ".balign 4\n"
        "kz_builtin_font_size:\n"
        ".long 1b - kz_builtin_font_data\n"
        ".text\n");
// clang-format on
