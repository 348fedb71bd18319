/* The world as a visitor sees it. */
#include "server/api/api.h"

#include <stdlib.h>
#include <string.h>

int get_health(Request *request)
{
    db_number(request->db, "user_count_ever", "");
    return reply(request, json_pack("{sb}", "ok", true));
}

int get_maps(Request *request)
{
    int64_t by_likes = strcmp(query_text(request, "sort"), "liked") == 0,
            offset = strtoll(query_text(request, "offset"), NULL, 10);
    return reply(request, json_pack("{sO}", "maps",
                                    db_rows(request->db, "maps_found", "sii",
                                            query_text(request, "q"), by_likes, offset)));
}

static json_t *visible_map(Request *request, int64_t id)
{
    return db_row(request->db, "map_visible", "iii", id, request->user.id,
                  (int64_t)request->user.is_operator);
}

int get_map(Request *request)
{
    json_t *map = visible_map(request, request->id);
    if (!map) return refuse_missing(request);
    json_object_update(
        map, db_row(request->db, "revision_body", "ii", request->id, row_number(map, "revision")));
    json_object_set(map, "passages", db_rows(request->db, "passages_of", "i", request->id));
    return reply(request, json_incref(map));
}

int get_world(Request *request)
{
    return reply(request, json_pack("{sO, sO}", "maps", db_rows(request->db, "world_maps", ""),
                                    "links", db_rows(request->db, "world_links", "")));
}

static int change_like(Request *request, const char *change)
{
    if (!visible_map(request, request->id)) return refuse_missing(request);
    db_rows(request->db, change, "ii", request->id, request->user.id);
    return reply(request, json_incref(visible_map(request, request->id)));
}

int put_like(Request *request)
{
    return change_like(request, "like_add");
}

int delete_like(Request *request)
{
    return change_like(request, "like_delete");
}

int post_report(Request *request)
{
    const int longest_reason = 1000, most_about_one_user = 50;
    int64_t map = field_whole(request->fields, "map", 0, INT32_MAX, 0);
    const char *name = field_text(request->fields, "user", MAX_NAME),
               *reason = field_text(request->fields, "reason", longest_reason);
    if (!*reason) fields_refuse(request->fields, "reason", "some text");
    if (request->fault.code) return refuse_fields(request);
    int64_t subject = row_number(db_row(request->db, "user_by_name", "s",
                                        map ? row_text(visible_map(request, map), "owner") : name),
                                 "id");
    if (!subject) return refuse_missing(request);
    if (db_number(request->db, "report_count_about", "i", subject) >= most_about_one_user)
        return refuse(request, 429, "rate", "many reports about this user are waiting already");
    db_rows(request->db, "report_add", "iiis", request->user.id, subject, map, reason);
    return reply(request, json_object());
}
