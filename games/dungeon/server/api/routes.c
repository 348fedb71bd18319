#include "server/api/api.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// clang-format off
static const Route ROUTES[] = {
    {"GET",    "/healthz",                       get_health,          ANYONE},
    {"GET",    "/blobs/*",                       get_blob,            ANYONE},
    {"GET",    "/api/site",                      get_site,            ANYONE},
    {"POST",   "/api/users",                     post_user,           ANYONE,   LANE_PASSWORD, ALLOW_RARE},
    {"GET",    "/api/users/*",                   get_user,            ANYONE},
    {"POST",   "/api/login",                     post_login,          ANYONE,   LANE_PASSWORD, ALLOW_PASSWORD},
    {"DELETE", "/api/login",                     delete_login,        USER,     LANE_WRITE,    ALLOW_WRITE},
    {"PUT",    "/api/me/avatar",                 put_avatar,          USER,     LANE_WRITE,    ALLOW_WRITE},
    {"PUT",    "/api/me/password",               put_password,        USER,     LANE_PASSWORD, ALLOW_PASSWORD},
    {"POST",   "/api/me/deletion",               delete_me,           USER,     LANE_PASSWORD, ALLOW_PASSWORD},
    {"GET",    "/api/me/maps",                   get_my_maps,         USER},
    {"GET",    "/api/world",                     get_world,           ANYONE,   LANE_READ,     ALLOW_WRITE},
    {"GET",    "/api/maps",                      get_maps,            ANYONE},
    {"POST",   "/api/maps",                      post_map,            USER,     LANE_WRITE,    ALLOW_WRITE, BODY_MAP},
    {"GET",    "/api/maps/#",                    get_map,             ANYONE},
    {"DELETE", "/api/maps/#",                    delete_map,          USER,     LANE_WRITE,    ALLOW_WRITE},
    {"GET",    "/api/maps/#/draft",              get_draft,           USER},
    {"PUT",    "/api/maps/#/draft",              put_draft,           USER,     LANE_WRITE,    ALLOW_WRITE, BODY_MAP},
    {"POST",   "/api/maps/#/publication",        post_publication,    USER,     LANE_MEDIA,    ALLOW_WRITE},
    {"DELETE", "/api/maps/#/publication",        delete_publication,  USER,     LANE_WRITE,    ALLOW_WRITE},
    {"GET",    "/api/maps/#/revisions",          get_revisions,       USER},
    {"GET",    "/api/maps/#/revisions/#",        get_revision,        USER},
    {"PUT",    "/api/maps/#/like",               put_like,            USER,     LANE_WRITE,    ALLOW_WRITE},
    {"DELETE", "/api/maps/#/like",               delete_like,         USER,     LANE_WRITE,    ALLOW_WRITE},
    {"POST",   "/api/reports",                   post_report,         ANYONE,   LANE_WRITE,    ALLOW_RARE},
    {"GET",    "/api/folders",                   get_folders,         ANYONE},
    {"POST",   "/api/folders",                   post_folder,         USER,     LANE_WRITE,    ALLOW_WRITE},
    {"GET",    "/api/folders/#",                 get_folder,          ANYONE},
    {"PUT",    "/api/folders/#",                 put_folder,          USER,     LANE_WRITE,    ALLOW_WRITE},
    {"DELETE", "/api/folders/#",                 delete_folder,       USER,     LANE_WRITE,    ALLOW_WRITE},
    {"POST",   "/api/folders/#/files",           post_file,           USER,     LANE_MEDIA,    ALLOW_WRITE, BODY_UPLOAD},
    {"POST",   "/api/folders/#/art",             post_art,            USER,     LANE_WRITE,    ALLOW_WRITE},
    {"GET",    "/api/files/#",                   get_file,            ANYONE},
    {"DELETE", "/api/files/#",                   delete_file,         USER,     LANE_WRITE,    ALLOW_WRITE},
    {"GET",    "/api/operator/reports",          get_reports,         OPERATOR},
    {"DELETE", "/api/operator/reports/#",        delete_report,       OPERATOR, LANE_WRITE},
    {"PUT",    "/api/operator/maps/#",           put_hidden,          OPERATOR, LANE_WRITE},
    {"GET",    "/api/operator/users/*",          get_standing,        OPERATOR},
    {"PUT",    "/api/operator/users/*",          put_standing,        OPERATOR, LANE_WRITE},
    {"DELETE", "/api/operator/users/*",          delete_account,      OPERATOR, LANE_WRITE},
    {"POST",   "/api/operator/users/*/password", post_password_reset, OPERATOR, LANE_PASSWORD},
};
// clang-format on

static bool matches(Request *request, const char *pattern, const char *path)
{
    enum { MOST_DIGITS = 15 };
    int64_t *number = &request->id;
    for (; *pattern; pattern++) {
        size_t length = *pattern == '#'   ? strspn(path, "0123456789")
                        : *pattern == '*' ? strcspn(path, "/")
                                          : *pattern == *path;
        if (!length || length >= (*pattern == '#' ? MOST_DIGITS : sizeof request->word))
            return false;
        if (*pattern == '*')
            snprintf(request->word, sizeof request->word, "%.*s", (int)length, path);
        if (*pattern == '#') {
            *number = strtoll(path, NULL, 10);
            number = &request->second_id;
        }
        path += length;
    }
    return !*path;
}

bool api_find_route(Request *request, const char *method, const char *path)
{
    bool is_known = false;
    for (const Route *route = ROUTES; route < ROUTES + KZ_COUNT(ROUTES); route++) {
        if (!matches(request, route->path, path)) continue;
        is_known = true;
        if (strcmp(route->method, method) != 0) continue;
        request->route = route;
        return true;
    }
    if (is_known)
        refuse(request, 405, "method", "this path does not take that method");
    else
        refuse_missing(request);
    return false;
}

static bool identify(Request *request, Db *db)
{
    request->db = db;
    request->user = user_of_token(db, request->config, request->token);
    if (request->route->access != ANYONE && !request->user.id)
        return !refuse(request, 401, "login", "log in first");
    if (request->route->access == OPERATOR && !request->user.is_operator)
        return !refuse(request, 403, "forbidden", "this is for operators");
    return true;
}

bool api_admit(Request *request, Db *db, int64_t length,
               int64_t (*incoming)(void *user, int64_t user_id), void *user)
{
    const int64_t most = request->route->body == BODY_MAP ? MAX_MAP_BYTES : 16 << 10;
    bool ok = request->route->access == ANYONE || identify(request, db);
    if (ok && request->route->body == BODY_UPLOAD)
        ok = upload_admit(request, length, incoming(user, request->user.id));
    else if (ok && length > most)
        ok = !refuse(request, 413, "too_large", "the body is over %d KB", (int)(most >> 10));
    db_end(db, false);
    return ok;
}

static int handle(Request *request, Db *db)
{
    json_error_t error;
    json_t *body = request->body_size ? json_loadb(request->body, request->body_size,
                                                   JSON_REJECT_DUPLICATES, &error)
                                      : json_object();
    request->fields = (Fields){body, .err = &request->fault};
    db_begin(db, request->route->lane == LANE_WRITE);
    if (!json_is_object(body))
        refuse(request, 400, "invalid", "the body should be a JSON object");
    else if (identify(request, db))
        request->status = request->route->handle(request);
    json_decref(body);
    return request->status;
}

void api_run(Request *request, Db *db)
{
    DbFault fault = db_end(db, handle(request, db) < 400);
    if (fault) request->cookie[0] = 0;
    if (fault == DB_FULL) refuse_full_disk(request);
    if (fault == DB_FAILED)
        refuse(request, 500, "server", "the database failed, and nothing was changed");
    /* One that was refused after it had been given its name is left for the next start to remove.
     */
    draft_discard(&request->upload);
}

void request_clear(Request *request)
{
    if (request->file_type) close(request->file);
    draft_discard(&request->upload);
    json_decref(request->query);
    json_decref(request->reply);
    if (request->body) sodium_memzero(request->body, request->body_size);
    free(request->body);
}
