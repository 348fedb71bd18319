/* One request: its headers are judged, its body is read, a worker runs it, and the reply is sent.
 */
#include "server/net/response.h"

#include <stdlib.h>
#include <string.h>

enum {
    STALL_SECONDS = 20, /* With no byte read or written. */
    WORK_SECONDS = 120, /* Waiting for a worker. */
    MOST_DRAINED =
        4 << 20, /* A refused body up to this size is read, so that a browser hears why. */
};

typedef enum Stage { STAGE_IDLE, STAGE_READING, STAGE_WORKING, STAGE_SENDING } Stage;

struct Exchange {
    Stage stage;
    Job *job;
    Response response;
    int64_t length, unread;
    Exchange *next_upload;
    double began;
    char summary[200]; /* For the log. */
};

static void free_job(Job *job)
{
    if (job) request_clear(&job->request);
    free(job);
}

static void forget_upload(Server *server, const Exchange *exchange)
{
    Exchange **link = &server->uploads;
    while (*link && *link != exchange) link = &(*link)->next_upload;
    if (*link) *link = exchange->next_upload;
}

static void end_exchange(Server *server, Exchange *exchange)
{
    forget_upload(server, exchange);
    if (exchange->stage == STAGE_WORKING)
        exchange->job->connection = NULL;
    else
        free_job(exchange->job);
    free(exchange->response.owned);
    *exchange = (Exchange){0};
}

static void begin_sending(struct lws *connection, Exchange *exchange)
{
    exchange->stage = STAGE_SENDING;
    lws_set_timeout(connection, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
    lws_callback_on_writable(connection);
}

static void answer(struct lws *connection, Exchange *exchange)
{
    const Request *request = &exchange->job->request;
    if (request->status >= 400 || request->route->lane != LANE_READ)
        note("%s %d %s %.0f ms", exchange->summary, request->status,
             request->user.id ? request->user.name : "-",
             1000 * (steady_seconds() - exchange->began));
    response_of_request(&exchange->response, &exchange->job->request);
    begin_sending(connection, exchange);
}

void http_answer_jobs(Server *server)
{
    for (Job *job; server->workers && (job = workers_take(server->workers)); server->jobs--) {
        if (job->connection)
            answer(job->connection, lws_wsi_user(job->connection));
        else
            free_job(job);
    }
}

static void dispatch(Server *server, struct lws *connection, Exchange *exchange)
{
    Request *request = &exchange->job->request;
    if (!request->status && !server->is_stopping && workers_give(server->workers, exchange->job)) {
        exchange->stage = STAGE_WORKING;
        server->jobs++;
        lws_set_timeout(connection, PENDING_TIMEOUT_HTTP_CONTENT, WORK_SECONDS);
        return;
    }
    if (!request->status) refuse(request, 503, "busy", "the server is busy: try again soon");
    answer(connection, exchange);
}

static int64_t bytes_incoming(void *server, int64_t user)
{
    int64_t total = 0;
    for (const Exchange *upload = ((Server *)server)->uploads; upload; upload = upload->next_upload)
        if (upload->job->uploader == user) total += upload->length;
    return total;
}

static const char *method_of(struct lws *connection)
{
    static const struct {
        enum lws_token_indexes token;
        const char *name;
    } methods[] = {{WSI_TOKEN_GET_URI, "GET"},
                   {WSI_TOKEN_HEAD_URI, "GET"},
                   {WSI_TOKEN_POST_URI, "POST"},
                   {WSI_TOKEN_PUT_URI, "PUT"},
                   {WSI_TOKEN_DELETE_URI, "DELETE"}};
    for (int i = 0; i < KZ_COUNT(methods); i++)
        if (lws_hdr_total_length(connection, methods[i].token)) return methods[i].name;
    return "?";
}

/* -1 if the body has no plain length. */
static int64_t length_of(struct lws *connection, const char *method)
{
    char text[16];
    if (lws_hdr_total_length(connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING)) return -1;
    if (!lws_hdr_total_length(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH))
        return method[0] == 'P' || method[0] == '?' ? -1 : 0;
    bool is_plain =
        lws_hdr_copy(connection, text, sizeof text, WSI_TOKEN_HTTP_CONTENT_LENGTH) > 0 &&
        !text[strspn(text, "0123456789")];
    return is_plain ? strtoll(text, NULL, 10) : -1;
}

static bool judge(Server *server, struct lws *connection, Exchange *exchange, const char *path)
{
    Request *request = &exchange->job->request;
    const char *method = method_of(connection);
    Address address = address_of(server, connection);
    if (exchange->length < 0)
        return !refuse(request, 411, "invalid", "a body needs a Content-Length");
    if (!limits_spend(server->limits, address, ALLOW_ANY))
        return !refuse(request, 429, "rate", "too many requests: wait a little");
    if (!api_find_route(request, method, path)) return false;
    if (strcmp(method, "GET") != 0 && !is_own_origin(server, connection))
        return !refuse(request, 403, "origin", "the Origin header is not this site's");
    if (request->route->allowance &&
        !limits_spend(server->limits, address, request->route->allowance))
        return !refuse(request, 429, "rate", "too many requests: wait a little");
    read_token(connection, request->token);
    request->query = read_query(connection);
    return api_admit(request, server->db, exchange->length, bytes_incoming, server);
}

static int begin_exchange(Server *server, struct lws *connection, Exchange *exchange,
                          const char *path)
{
    const char *method = method_of(connection);
    *exchange =
        (Exchange){.length = length_of(connection, method),
                   .began = steady_seconds(),
                   .response.is_head = lws_hdr_total_length(connection, WSI_TOKEN_HEAD_URI) > 0};
    const Page *page =
        strcmp(method, "GET") == 0 && !exchange->length ? site_find(server->site, path) : NULL;
    if (page && limits_spend(server->limits, address_of(server, connection), ALLOW_ANY)) {
        response_of_page(&exchange->response, page, connection);
        begin_sending(connection, exchange);
        return 0;
    }
    /* Hashing needs more alignment than malloc gives. */
    Job *job = exchange->job = aligned_alloc(_Alignof(Job), sizeof *job);
    if (!job) return -1;
    *job = (Job){.request.config = server->config, .connection = connection};
    snprintf(exchange->summary, sizeof exchange->summary, "%s %s %.100s",
             address_of(server, connection).text, method, path);
    bool is_admitted = judge(server, connection, exchange, path);
    if (is_admitted && job->request.route->body == BODY_UPLOAD) {
        draft_begin(&job->request.upload, server->config->data);
        job->uploader = job->request.user.id;
        exchange->next_upload = server->uploads;
        server->uploads = exchange;
    } else if (is_admitted && !(job->request.body = malloc((size_t)exchange->length + 1))) {
        return -1;
    }
    exchange->response.closes =
        exchange->length < 0 || (!is_admitted && exchange->length > MOST_DRAINED);
    exchange->unread = exchange->response.closes ? 0 : exchange->length;
    exchange->stage = STAGE_READING;
    if (!exchange->unread) dispatch(server, connection, exchange);
    return 0;
}

static void read_body(struct lws *connection, Exchange *exchange, const void *bytes, size_t size)
{
    if (exchange->stage != STAGE_READING || (int64_t)size > exchange->unread) return;
    Request *request = &exchange->job->request;
    if (request->body) {
        memcpy(request->body + request->body_size, bytes, size);
        request->body_size += size;
    } else if (!request->status) {
        draft_write(&request->upload, bytes, size);
    }
    exchange->unread -= (int64_t)size;
    lws_set_timeout(connection, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
}

static int send_more(Server *server, struct lws *connection, Exchange *exchange)
{
    if (exchange->stage != STAGE_SENDING) return 0;
    Progress progress = response_send(&exchange->response, connection);
    if (progress == PROGRESS_MORE) begin_sending(connection, exchange);
    if (progress != PROGRESS_DONE) return progress == PROGRESS_MORE ? 0 : -1;
    bool closes = exchange->response.closes;
    end_exchange(server, exchange);
    return closes || lws_http_transaction_completed(connection) ? -1 : 0;
}

static int hear(struct lws *connection, enum lws_callback_reasons reason, void *user, void *in,
                size_t size)
{
    Server *server = lws_context_user(lws_get_context(connection));
    Exchange *exchange = user;
    server->empty_turns = 0;
    switch (reason) {
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED:
        if (server->config->behind_proxy) return 0;
        lws_set_opaque_user_data(connection,
                                 limits_hold(server->limits, address_of(server, connection)));
        if (!lws_get_opaque_user_data(connection))
            shutdown(lws_get_socket_fd(connection), SHUT_RDWR);
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        if (lws_get_opaque_user_data(connection))
            --*(uint16_t *)lws_get_opaque_user_data(connection);
        return 0;
    case LWS_CALLBACK_HTTP: return begin_exchange(server, connection, exchange, in);
    case LWS_CALLBACK_HTTP_BODY:
        if (exchange) read_body(connection, exchange, in, size);
        return 0;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        if (!exchange || exchange->stage != STAGE_READING) return 0;
        if (exchange->unread) return -1;
        dispatch(server, connection, exchange);
        return 0;
    case LWS_CALLBACK_HTTP_WRITEABLE: return exchange ? send_more(server, connection, exchange) : 0;
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP:
        if (exchange) end_exchange(server, exchange);
        return 0;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED: http_answer_jobs(server); return 0;
    /* Nothing becomes HTTP/2, a tunnel, or a WebSocket of another protocol. */
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: return strcasecmp(in, "websocket") == 0 ? 0 : -1;
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION:
    case LWS_CALLBACK_RAW_ADOPT:
    case LWS_CALLBACK_RAW_RX: return -1;
    default: return 0;
    }
}

const struct lws_protocols HTTP_PROTOCOL = {"http", hear, sizeof(Exchange)};
