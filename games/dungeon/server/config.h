/* What the operator can set. docs/dungeon-server.md lists the flags. */
#pragma once

#include <kaze/base.h>

typedef struct Config {
    char address[64];
    int64_t port;
    const char *data;   /* The folder of the database and the uploads. */
    const char *share;  /* The folder of the pages and the first maps. */
    const char *origin; /* As browsers see the site; or NULL for http:// and the Host header. */
    bool behind_proxy, no_signup;
    int64_t picture_bytes, picture_side, music_bytes, file_bytes, quota;
    int64_t login_days;
    int64_t connections; /* From one address. */
    int64_t rate;        /* Percent of the usual rate limits. 0 lifts them. */
} Config;

typedef struct Path {
    char text[KZ_PATH_MAX + 128];
} Path;

Path path_of(const char *format, ...) KZ_PRINTF(1, 2);

/* A line on standard error, after the time. Control characters become '?'. Any thread may call it.
 */
void note(const char *format, ...) KZ_PRINTF(1, 2);

/* Seconds, from a clock that never goes back. */
double steady_seconds(void);
