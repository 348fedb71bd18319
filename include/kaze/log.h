/* Messages for the developer. They go to standard error unless a handler takes them. */
#pragma once

#include <kaze/error.h>

typedef enum KzLogLevel { KZ_LOG_INFO, KZ_LOG_WARNING, KZ_LOG_ERROR } KzLogLevel;

/* Receives one line, with no newline, on whichever thread logs it. The text lasts for the call. */
typedef void KzLogHandler(void *user, KzLogLevel level, const char *line);

void kz_log(KzLogLevel level, const char *format, ...) KZ_PRINTF(2, 3);

/* Replaces the handler for the whole process. NULL restores standard error. */
void kz_log_set_handler(KzLogHandler *handler, void *user);
