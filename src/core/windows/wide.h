/* Windows takes its text as UTF-16. */
#pragma once

#include <kaze/file.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct KzWide {
    wchar_t text[2 * KZ_PATH_MAX];
} KzWide;

/* Text that is too long comes out empty. */
static inline KzWide kz_wide(const char *text)
{
    KzWide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, ARRAYSIZE(wide.text)))
        wide.text[0] = 0;
    return wide;
}
