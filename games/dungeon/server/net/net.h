/* The network's side of the server. One thread serves every connection, and never waits: requests
 * go to workers, and come back as replies. */
#pragma once

#include "server/api/api.h"

#include <libwebsockets.h>

typedef struct Limits Limits;
typedef struct Site Site;
typedef struct Workers Workers;
typedef struct Live Live;

/* A request, and its connection. */
typedef struct Job {
    Request request;
    struct lws *connection; /* NULL once that has closed. */
    int64_t uploader;       /* The user, as the network's thread knows him. */
    struct Job *next;       /* In a queue. */
} Job;

typedef struct Exchange Exchange;

typedef struct Server {
    const Config *config;
    struct lws_context *context;
    Db *db; /* For quick reads alone, which never wait for a writer. */
    Limits *limits;
    Site *site;
    Workers *workers;
    Live *live;
    Exchange *uploads; /* That are on their way in. */
    int jobs;          /* That have yet to be answered. */
    bool is_stopping;
    int empty_turns; /* Of the loop, since a connection last did anything. */
    lws_sorted_usec_list_t timer;
} Server;

/* server.c: returns when a signal asks it to, once the requests in hand are answered. */
bool server_run(const Config *config, KzError *err);

/* headers.c */
typedef struct Address {
    char text[64];
} Address;

/* The visitor's: behind a proxy, the one that the proxy added. */
Address address_of(const Server *server, struct lws *connection);
void read_token(struct lws *connection, char token[TOKEN_LENGTH + 1]);
/* Whether one of the site's own pages sent it. */
bool is_own_origin(const Server *server, struct lws *connection);
/* The caller frees it. */
json_t *read_query(struct lws *connection);

/* limits.c: what one address may do. An IPv6 address counts as its first 64 bits. */
Limits *limits_create(const Config *config);
void limits_destroy(Limits *limits);
bool limits_spend(Limits *limits, Address address, Allowance allowance);
/* A count to give back when the connection ends; or NULL, if the address has too many. */
uint16_t *limits_hold(Limits *limits, Address address);

/* site.c: the pages, held in memory. */
typedef struct Page {
    char path[128];
    const char *type;
    char tag[24];
    KzBytes plain, packed; /* The latter is gzip. */
} Page;

Site *site_load(const char *folder);
void site_free(Site *site);
const Page *site_find(const Site *site, const char *path); /* Or NULL. */

/* workers.c */
Workers *workers_start(const Config *config, struct lws_context *to_wake, KzError *err);
/* Waits for the jobs in hand. Take the last of them before workers_free. */
void workers_stop(Workers *workers);
void workers_free(Workers *workers);
/* False if its lane's queue is full. */
bool workers_give(Workers *workers, Job *job);
/* One that is done; or NULL. */
Job *workers_take(Workers *workers);

/* http.c */
extern const struct lws_protocols HTTP_PROTOCOL;
void http_answer_jobs(Server *server);

/* live.c: who is where. */
extern const struct lws_protocols LIVE_PROTOCOL;
Live *live_create(void);
void live_destroy(Live *live);
/* Call it LIVE_RATE times a second. */
enum { LIVE_RATE = 10 };
void live_tick(Server *server);
