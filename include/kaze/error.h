/* How calls fail. A call that can fail returns false, NULL or a zero id, and takes a KzError as
 * its last argument, which may be NULL. Bad data never aborts and leaves nothing half-built. */
#pragma once

#include <stdbool.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define KZ_PRINTF(format_at, arguments_at) \
    __attribute__((format(gnu_printf, format_at, arguments_at)))
#elif defined(__GNUC__)
#define KZ_PRINTF(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))
#else
#define KZ_PRINTF(format_at, arguments_at)
#endif

typedef enum KzErrorCode {
    KZ_OK,
    KZ_ERROR_NOT_FOUND,   /* No such file, clip or name. */
    KZ_ERROR_IO,          /* The system refused to read or write. */
    KZ_ERROR_FORMAT,      /* The file is cut, corrupt or of another kind. */
    KZ_ERROR_UNSUPPORTED, /* The file is valid, but needs something that Kaze lacks. */
    KZ_ERROR_LIMIT,       /* Past a limit that the docs state. */
    KZ_ERROR_ARGUMENT,    /* The caller passed a bad field, flag or stale id. */
    KZ_ERROR_DEVICE,      /* No window, or no OpenGL 3.3. */
} KzErrorCode;

typedef struct KzError {
    KzErrorCode code; /* For programs. KZ_OK is success. */
    char file[256];   /* The file at fault, perhaps a dependency. Empty if there is none. */
    char cause[256];  /* For people, on one line: what was found, what was expected. */
} KzError;

/* Fills err, unless it is NULL. `file` may be NULL; a long one keeps its end.
 * Returns false, so that a failing function can `return kz_error_set(...)`. */
bool kz_error_set(KzError *err, KzErrorCode code, const char *file, const char *format, ...)
    KZ_PRINTF(4, 5);

/* Logs "file: cause" as an error. */
void kz_error_log(const KzError *err);
