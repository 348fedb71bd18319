/* The operating system's side of all but files. posix/ and windows/ each have their own. */
#pragma once

#include "core/text.h"

/* The assembler's directive for constant data. */
#if defined(_WIN32)
#define KZ_READ_ONLY_SECTION ".section .rdata, \"dr\"\n"
#else
#define KZ_READ_ONLY_SECTION ".section .rodata\n"
#endif

int kz_system_core_count(void);

/* Lets a program that has no console print to the one that it was started from, if any. */
void kz_system_join_console(void);

/* Shows a fatal error in a box, if standard error leads nowhere. */
void kz_system_alert(const char *title, const char *text);

/* Discards what libraries print to standard error, until the second is given the first's result. */
int kz_system_mute_errors(void);
void kz_system_restore_errors(int kept);

/* Appends Shift-JIS that has no zero byte. A byte that makes no character becomes U+FFFD, and half
 * a character at the end is dropped. */
void kz_system_from_shift_jis(KzString *string, const char *bytes, size_t size);

/* Appends UTF-8 text as Shift-JIS, with '?' for each character that it lacks. */
void kz_system_to_shift_jis(KzString *string, const char *text);
