#include "server/net/net.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 8000, SPARE_FILES = 64, HEADER_SECONDS = 10, IDLE_SECONDS = 15 };

static volatile sig_atomic_t is_told_to_stop;

static void tell_to_stop(int number)
{
    (void)number;
    is_told_to_stop = 1;
}

static void tick(lws_sorted_usec_list_t *timer)
{
    Server *server = lws_container_of(timer, Server, timer);
    live_tick(server);
    double period = 1.0 / LIVE_RATE, wait = period - fmod(steady_seconds(), period);
    lws_sul_schedule(server->context, 0, timer, tick,
                     (lws_usec_t)(1e6 * (wait < period / 10 ? wait + period : wait)));
}

static void log_library(int level, const char *line)
{
    (void)level;
    note("network: %.*s", (int)strcspn(line, "\n"), line);
}

/* Each connection may need a file as well as its socket. */
static unsigned allow_connections(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    rlim_t wanted = 2 * MOST_CONNECTIONS + SPARE_FILES;
    files.rlim_cur = files.rlim_max < wanted ? files.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &files);
    return (unsigned)(files.rlim_cur - SPARE_FILES) / 2;
}

static bool listen_on(Server *server, const struct lws_protocols *protocols, KzError *err)
{
    const Config *config = server->config;
    bool is_v6 = strchr(config->address, ':'),
         is_any = strcmp(config->address, is_v6 ? "::" : "0.0.0.0") == 0;
    unsigned connections = allow_connections();
    struct lws_context_creation_info info = {
        .port = (int)config->port,
        .iface = is_any ? NULL : config->address,
        .protocols = protocols,
        .gid = -1,
        .uid = -1,
        .user = server,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   LWS_SERVER_OPTION_VALIDATE_UTF8 | (is_v6 ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
        .max_http_header_data = 8192,
        .max_http_header_pool2 = connections,
        .fd_limit_per_thread = connections,
        .timeout_secs = HEADER_SECONDS,
        .timeout_secs_ah_idle = HEADER_SECONDS,
        .keepalive_timeout = IDLE_SECONDS,
        .pt_serv_buf_size = 64 << 10,
    };
    lws_set_log_level(LLL_ERR, log_library);
    server->context = lws_create_context(&info);
    struct lws_vhost *host = server->context ? lws_create_vhost(server->context, &info) : NULL;
    if (!host)
        return kz_error_set(err, KZ_ERROR_IO, NULL, "cannot listen on %s port %d", config->address,
                            (int)config->port);
    server->workers = workers_start(config, server->context, err);
    if (server->workers)
        note(is_v6 ? "listening on http://[%s]:%d" : "listening on http://%s:%d", config->address,
             lws_get_vhost_listen_port(host));
    return server->workers != NULL;
}

/* The library does not wait while a request lies unread behind a reply, and a client that pipelines
 * and never reads keeps it so. Resting when turns bring nothing saves a whole core. */
static void serve_until_told(Server *server)
{
    const int most_empty_turns = 200;
    while (!is_told_to_stop) {
        lws_service(server->context, 0);
        if (server->empty_turns < most_empty_turns)
            server->empty_turns++;
        else
            nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
    }
}

static void serve(Server *server)
{
    const double last_words = 0.3; /* Seconds for the last replies to leave. */
    tick(&server->timer);
    serve_until_told(server);
    note("stopping");
    server->is_stopping = true;
    while (server->jobs) lws_service(server->context, 0);
    for (double end = steady_seconds() + last_words; steady_seconds() < end;)
        lws_service(server->context, 0);
    workers_stop(server->workers);
    workers_free(server->workers);
    server->workers = NULL;
}

static int claim_data(const char *data, KzError *err)
{
    mkdir(data, S_IRWXU);
    int lock =
        open(path_of("%s/server.lock", data).text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
    kz_error_set(err, KZ_ERROR_IO, data, "%s",
                 lock < 0 ? strerror(errno) : "another server is using it");
    if (lock >= 0) close(lock);
    return -1;
}

bool server_run(const Config *config, KzError *err)
{
    const struct lws_protocols protocols[] = {HTTP_PROTOCOL, LIVE_PROTOCOL, {0}};
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = tell_to_stop, .sa_flags = SA_RESTART},
              NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = tell_to_stop, .sa_flags = SA_RESTART},
              NULL);
    int lock = claim_data(config->data, err);
    if (lock < 0) return false;
    kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    Server server = {config, .db = db_open(config->data, err), limits_create(config),
                     site_load(path_of("%s/pages", config->share).text), .live = live_create()};
    bool ok = server.db && server.limits && server.site && server.live &&
              blobs_prepare(config->data, server.db, err) && starter_plant(server.db, config, err);
    if (ok) blobs_sweep(config->data, server.db);
    if (ok && !site_find(server.site, "/kaze-dungeon.wasm"))
        note("the game itself is missing from %s/pages: run ./dev web", config->share);
    ok = ok && listen_on(&server, protocols, err);
    if (ok) serve(&server);
    if (server.context) lws_context_destroy(server.context);
    live_destroy(server.live);
    site_free(server.site);
    limits_destroy(server.limits);
    db_close(server.db);
    close(lock);
    return ok;
}
