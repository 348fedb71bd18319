/* The JSON API, with no network under it. docs/dungeon-api.md lists its routes. */
#pragma once

#include "server/blobs.h"
#include "sim/fields.h"

typedef struct Request Request;

typedef enum Access { ANYONE, USER, OPERATOR } Access;

/* Each has threads of its own, so that slow work never holds up quick. A route that is not read or
 * written at once begins its own transaction, after its slow work. */
typedef enum Lane { LANE_READ, LANE_WRITE, LANE_PASSWORD, LANE_MEDIA, LANE_COUNT } Lane;

/* Besides the one that every request draws on. */
typedef enum Allowance {
    ALLOW_ANY,
    ALLOW_WRITE,
    ALLOW_PASSWORD,
    ALLOW_RARE,
    ALLOWANCE_COUNT
} Allowance;

typedef enum Body { BODY_SMALL, BODY_MAP, BODY_UPLOAD } Body;

typedef struct Route {
    const char *method, *path;       /* In a path, # is a number and * is a word. */
    int (*handle)(Request *request); /* Returns the status. */
    Access access;
    Lane lane;
    Allowance allowance;
    Body body;
} Route;

typedef struct User {
    int64_t id; /* 0 is a stranger. */
    char name[100];
    bool is_operator;
    int64_t quota;
} User;

enum { TOKEN_LENGTH = 64, MOST_REVISIONS = 50 };

struct Request {
    const Route *route;
    const Config *config;
    int64_t id, second_id; /* The path's numbers, */
    char word[100];        /* and its word. */
    char token[TOKEN_LENGTH + 1];
    json_t *query;
    char *body;
    size_t body_size;
    Draft upload;

    Db *db;
    User user;
    Fields fields; /* Of the body. */
    KzError fault; /* In those. */

    bool has_deleted; /* Something that may have been the last to use an upload. */
    int status;
    json_t *reply;
    char cookie[200]; /* To set. */
    int file;         /* To send instead, if `file_type` is set. */
    const char *file_type;
    char attachment[1024]; /* The name to save it under, percent-encoded. */
};

/* routes.c */

/* Sets the request's route and what its path holds; or refuses it. */
bool api_find_route(Request *request, const char *method, const char *path);

/* What can be refused before a body of this length is read. `incoming` is the bytes of the same
 * user's other uploads that are on their way. It only reads `db`. */
bool api_admit(Request *request, Db *db, int64_t length,
               int64_t (*incoming)(void *user, int64_t user_id), void *user);

/* Sets the status and the reply. All that it changed is on the disk, or none of it is. */
void api_run(Request *request, Db *db);

void request_clear(Request *request);

/* replies.c. Those that give a number give the status. */
int reply(Request *request, json_t *value); /* Takes the value. */
int refuse(Request *request, int status, const char *code, const char *format, ...) KZ_PRINTF(4, 5);
int refuse_fields(Request *request);
int refuse_missing(Request *request); /* What is private is said not to exist. */
int refuse_full_disk(Request *request);
const char *query_text(const Request *request, const char *key);
/* Whether he is still within his quota, or no further past it than `before`. Else it refuses. */
bool fits_quota(Request *request, int64_t before);
int64_t usage_of(Request *request);

/* accounts.c */
/* A stranger, unless the token is that of a login. */
User user_of_token(Db *db, const Config *config, const char *token);
/* Writes a new password for the user to be told, and ends his logins. It begins to write. */
bool password_reset(Db *db, int64_t user, char password[17]);
int get_site(Request *request), post_user(Request *request), get_user(Request *request),
    post_login(Request *request), delete_login(Request *request), put_avatar(Request *request),
    put_password(Request *request), delete_me(Request *request);

/* pictures.c */
/* The row of an upload that he may use, if it is of that kind. Else it refuses, and gives NULL. */
const json_t *usable_blob(Request *request, const char *hash, const char *kind);
/* Its picture's row, if he may use that and its frames lie within it. */
const json_t *usable_art(Request *request, const Art *art);
/* Reads the body as art that he may use, and gives its text, which the caller frees; or NULL. */
char *read_art_body(Request *request, char image[HASH_LENGTH + 1]);

/* drafts.c */
int get_my_maps(Request *request), post_map(Request *request), delete_map(Request *request),
    get_draft(Request *request), put_draft(Request *request), get_revisions(Request *request),
    get_revision(Request *request);
/* Stores a revision, or with 0 the draft, and what it uses. `thumbnail` may be NULL. */
void revision_save(Db *db, int64_t id, int64_t number, const Map *map, const char *thumbnail);

/* publishing.c */
int post_publication(Request *request), delete_publication(Request *request);
/* Makes it the next revision, and the one that visitors see. Returns its number, or 0. */
int64_t publish(Db *db, const char *data, int64_t id, const Map *map, Draft *thumbnail);

/* thumbnail.c: draws a map into a sealed draft. */
enum { THUMBNAIL_WIDTH = 320, THUMBNAIL_HEIGHT = 180 };
bool thumbnail_draw(const Map *map, const char *data, Draft *draft);

/* visiting.c */
int get_health(Request *request), get_maps(Request *request), get_map(Request *request),
    get_world(Request *request), put_like(Request *request), delete_like(Request *request),
    post_report(Request *request);

/* folders.c */
int get_folders(Request *request), post_folder(Request *request), get_folder(Request *request),
    put_folder(Request *request), delete_folder(Request *request);

/* files.c */
bool upload_admit(Request *request, int64_t length, int64_t incoming);
int post_file(Request *request), post_art(Request *request), get_file(Request *request),
    delete_file(Request *request), get_blob(Request *request);

/* operator.c */
int get_reports(Request *request), delete_report(Request *request), put_hidden(Request *request),
    get_standing(Request *request), put_standing(Request *request),
    post_password_reset(Request *request), delete_account(Request *request);

/* starter.c: gives a server that has never had a user its first maps and art. */
bool starter_plant(Db *db, const Config *config, KzError *err);
