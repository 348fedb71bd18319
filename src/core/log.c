#include <kaze/log.h>

#include <stdarg.h>
#include <stdio.h>

static KzLogHandler *log_handler;
static void *log_user;

void kz_log(KzLogLevel level, const char *format, ...)
{
    static const char *const prefixes[] = {"", "warning: ", "error: "};
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (log_handler)
        log_handler(log_user, level, line);
    else
        fprintf(stderr, "%s%s\n", prefixes[level], line);
}

void kz_log_set_handler(KzLogHandler *handler, void *user)
{
    log_handler = handler;
    log_user = user;
}
