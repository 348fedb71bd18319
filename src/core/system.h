/* The operating system's side of all but files. posix/ and windows/ each have their own. */
#pragma once

#include "core/text.h"

int kz_system_core_count(void);

/* Lets a program that has no console print to the one that it was started from, if any. */
void kz_system_join_console(void);

/* Shows a fatal error in a box, if standard error leads nowhere. */
void kz_system_alert(const char *title, const char *text);

/* Appends Shift-JIS that has no zero byte. A byte that makes no character becomes U+FFFD, and half
 * a character at the end is dropped. */
void kz_system_from_shift_jis(KzString *string, const char *bytes, size_t size);

/* Converts one UTF-8 character, and returns how many bytes it makes: 0 if Shift-JIS lacks it. */
size_t kz_system_to_shift_jis(const char *character, size_t size, char encoded[2]);
