/* An error as people are shown it. */
#pragma once

#include <kaze/error.h>

typedef struct KzErrorText {
    char text[sizeof(KzError)];
} KzErrorText;

/* "file: cause"; or with no file, the cause alone. */
KzErrorText kz_error_text(const char *file, const char *cause);
