/* The dungeon server's reading of cookies, origins, forwarded addresses and queries. */
#include "server/net/net.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* It stands in for libwebsockets: every header but Host is the input, whose lines are a query's
 * pieces. */
struct lws {
    const char *text;
    size_t size;
};

static int copy(const char *text, size_t size, char *to, int room)
{
    if (size >= (size_t)room) return -1;
    memcpy(to, text, size);
    to[size] = 0;
    return (int)size;
}

int lws_hdr_copy(struct lws *wsi, char *dest, int len, enum lws_token_indexes h)
{
    if (h == WSI_TOKEN_HOST) return copy("a.test", strlen("a.test"), dest, len);
    return copy(wsi->text, wsi->size, dest, len);
}

int lws_hdr_copy_fragment(struct lws *wsi, char *dest, int len, enum lws_token_indexes h,
                          int frag_idx)
{
    (void)h;
    for (const char *at = wsi->text, *end = at + wsi->size, *stop; at < end; at = stop + 1) {
        stop = memchr(at, '\n', (size_t)(end - at));
        if (frag_idx-- == 0) return copy(at, (size_t)((stop ? stop : end) - at), dest, len);
        if (!stop) break;
    }
    return -1;
}

lws_sockfd_type lws_get_socket_fd(struct lws *wsi)
{
    (void)wsi;
    return -1;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lws connection = {(const char *)data, size};
    Server server = {.config = &(Config){.behind_proxy = true}};
    char token[TOKEN_LENGTH + 1];
    read_token(&connection, token);
    Address address = address_of(&server, &connection);
    if (strpbrk(token, "; ") || strpbrk(address.text, ", ")) abort();
    char origin[300] = "";
    copy(connection.text, size, origin, sizeof origin);
    if (is_own_origin(&server, &connection) != (strcmp(origin, "http://a.test") == 0)) abort();
    json_decref(read_query(&connection));
    return 0;
}
