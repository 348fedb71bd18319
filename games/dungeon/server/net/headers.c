#include "server/net/net.h"

#include <arpa/inet.h>
#include <string.h>

Address address_of(const Server *server, struct lws *connection)
{
    Address address = {""};
    char forwarded[1024];
    if (server->config->behind_proxy &&
        lws_hdr_copy(connection, forwarded, sizeof forwarded, WSI_TOKEN_X_FORWARDED_FOR) > 0) {
        const char *last = forwarded + strlen(forwarded);
        while (last > forwarded && !strchr(", ", last[-1])) last--;
        snprintf(address.text, sizeof address.text, "%.63s", last);
        return address;
    }
    struct sockaddr_storage peer = {0};
    getpeername(lws_get_socket_fd(connection), (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    const void *number = peer.ss_family == AF_INET6
                             ? (void *)&((struct sockaddr_in6 *)&peer)->sin6_addr
                             : (void *)&((struct sockaddr_in *)&peer)->sin_addr;
    inet_ntop(peer.ss_family, number, address.text, sizeof address.text);
    return address;
}

void read_token(struct lws *connection, char token[TOKEN_LENGTH + 1])
{
    static const char name[] = "login=";
    char cookies[8192], *rest;
    token[0] = 0;
    if (lws_hdr_copy(connection, cookies, sizeof cookies, WSI_TOKEN_HTTP_COOKIE) <= 0) return;
    for (const char *cookie = strtok_r(cookies, "; ", &rest); cookie;
         cookie = strtok_r(NULL, "; ", &rest))
        if (strncmp(cookie, name, strlen(name)) == 0)
            snprintf(token, TOKEN_LENGTH + 1, "%s", cookie + strlen(name));
}

bool is_own_origin(const Server *server, struct lws *connection)
{
    char origin[300], host[256];
    if (lws_hdr_copy(connection, origin, sizeof origin, WSI_TOKEN_ORIGIN) <= 0) return false;
    if (server->config->origin) return strcmp(origin, server->config->origin) == 0;
    return lws_hdr_copy(connection, host, sizeof host, WSI_TOKEN_HOST) > 0 &&
           strcmp(origin, path_of("http://%s", host).text) == 0;
}

json_t *read_query(struct lws *connection)
{
    enum { MOST = 8 };
    json_t *query = json_object();
    char pair[1024];
    for (int i = 0; i < MOST && lws_hdr_copy_fragment(connection, pair, sizeof pair,
                                                      WSI_TOKEN_HTTP_URI_ARGS, i) > 0;
         i++) {
        const char *equals = strchr(pair, '=');
        if (equals)
            json_object_setn_new(query, pair, (size_t)(equals - pair), json_string(equals + 1));
    }
    return query;
}
