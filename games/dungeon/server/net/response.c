#include "server/net/response.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE = 32 << 10 };

static const char PAGE_POLICY[] =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "media-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
static const char DATA_POLICY[] = "default-src 'none'; frame-ancestors 'none'; sandbox";

void response_of_request(Response *response, Request *request)
{
    struct stat facts;
    response->status = request->status;
    response->cookie = request->cookie[0] ? request->cookie : NULL;
    response->caching = "no-store";
    if (request->status == 200 && request->file_type && fstat(request->file, &facts) == 0) {
        response->type = request->file_type;
        response->file = request->file;
        response->size = facts.st_size;
        response->attachment = request->attachment[0] ? request->attachment : NULL;
        if (!response->attachment) response->caching = "private, max-age=86400";
        return;
    }
    response->type = "application/json";
    response->owned = json_dumps(request->reply, JSON_COMPACT);
    response->bytes = (const uint8_t *)(response->owned ? response->owned : "{}");
    response->size = (int64_t)strlen((const char *)response->bytes);
}

void response_of_page(Response *response, const Page *page, struct lws *connection)
{
    char known[64], encodings[256];
    bool is_known =
        lws_hdr_copy(connection, known, sizeof known, WSI_TOKEN_HTTP_IF_NONE_MATCH) > 0 &&
        strcmp(known, page->tag) == 0;
    response->is_packed =
        page->packed.size &&
        lws_hdr_copy(connection, encodings, sizeof encodings, WSI_TOKEN_HTTP_ACCEPT_ENCODING) > 0 &&
        strstr(encodings, "gzip");
    KzBytes bytes = response->is_packed ? page->packed : page->plain;
    response->status = is_known ? 304 : 200;
    response->is_head |= is_known;
    response->type = page->type;
    response->caching = "no-cache";
    response->tag = page->tag;
    response->bytes = bytes.data;
    response->size = (int64_t)bytes.size;
}

static int write_headers(const Response *response, char *text, size_t room)
{
    const struct {
        const char *start, *value;
    } headers[] = {
        {"Content-Type: ", response->type},
        {"Cache-Control: ", response->caching},
        {"Content-Security-Policy: ", response->tag ? PAGE_POLICY : DATA_POLICY},
        {"X-Content-Type-Options: ", "nosniff"},
        {"Cross-Origin-Resource-Policy: ", "same-origin"},
        {"Referrer-Policy: ", "same-origin"},
        {"ETag: ", response->tag},
        {"Vary: ", response->tag ? "Accept-Encoding" : NULL},
        {"Content-Encoding: ", response->is_packed ? "gzip" : NULL},
        {"Set-Cookie: ", response->cookie},
        {"Content-Disposition: attachment; filename*=UTF-8''", response->attachment},
        {"Retry-After: ", response->status == 429 || response->status == 503 ? "10" : NULL},
        {"Connection: ", response->closes ? "close" : NULL},
    };
    int length = snprintf(text, room, "HTTP/1.1 %d \r\nContent-Length: %lld\r\n", response->status,
                          (long long)response->size);
    for (int i = 0; i < KZ_COUNT(headers); i++)
        if (headers[i].value)
            length += snprintf(text + length, room - (size_t)length, "%s%s\r\n", headers[i].start,
                               headers[i].value);
    return length + snprintf(text + length, room - (size_t)length, "\r\n");
}

Progress response_send(Response *response, struct lws *connection)
{
    unsigned char buffer[LWS_PRE + PIECE], *start = buffer + LWS_PRE;
    size_t filled = response->has_begun ? 0 : (size_t)write_headers(response, (char *)start, PIECE);
    response->has_begun = true;
    if (response->is_head) response->sent = response->size;
    size_t wanted = (size_t)(response->size - response->sent) < PIECE - filled
                        ? (size_t)(response->size - response->sent)
                        : PIECE - filled;
    if (response->bytes)
        memcpy(start + filled, response->bytes + response->sent, wanted);
    else if (pread(response->file, start + filled, wanted, response->sent) != (ssize_t)wanted)
        return PROGRESS_FAILED;
    response->sent += (int64_t)wanted;
    if (lws_write(connection, start, filled + wanted, LWS_WRITE_HTTP) < 0) return PROGRESS_FAILED;
    return response->sent == response->size ? PROGRESS_DONE : PROGRESS_MORE;
}
