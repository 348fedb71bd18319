/* A reply on its way out, a piece at a time, as fast as its connection takes it. */
#pragma once

#include "server/net/net.h"

typedef struct Response {
    int status;
    const char *type, *caching;
    const char *tag, *cookie, *attachment; /* Each may be NULL. */
    bool is_packed, is_head, closes;

    const uint8_t *bytes; /* Or NULL, for `file`. */
    int file;
    char *owned; /* To free. */
    int64_t size, sent;
    bool has_begun;
} Response;

/* Both borrow what they are given. */
void response_of_request(Response *response, Request *request);
void response_of_page(Response *response, const Page *page, struct lws *connection);

typedef enum Progress { PROGRESS_MORE, PROGRESS_DONE, PROGRESS_FAILED } Progress;

/* Call it when the connection is writable. */
Progress response_send(Response *response, struct lws *connection);
