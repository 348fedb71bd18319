/* A maker's own maps. To anyone else, an operator too, they do not exist. */
#include "server/api/api.h"

#include <stdlib.h>
#include <string.h>

/* Visitors hold all of a map's pictures in memory. */
static const int64_t MOST_PIXELS = 8000000;

static bool may_use_all(Request *request, const Map *map)
{
    int64_t pixels = 0;
    for (int i = 0; i < map->art_count; i++) {
        const json_t *blob = usable_art(request, &map->arts[i]);
        if (!blob) return false;
        int first = 0;
        while (strcmp(map->arts[first].image, map->arts[i].image) != 0) first++;
        if (first == i) pixels += row_number(blob, "width") * row_number(blob, "height");
    }
    if (pixels > MOST_PIXELS)
        return !refuse(request, 400, "invalid",
                       "a map's pictures have at most %d million pixels in all",
                       (int)(MOST_PIXELS / 1000000));
    return !*map->music || usable_blob(request, map->music, "music");
}

void revision_save(Db *db, int64_t id, int64_t number, const Map *map, const char *thumbnail)
{
    char *body = json_dumps(map->tree, JSON_COMPACT);
    db_rows(db, "revision_delete", "ii", id, number);
    db_rows(db, "revision_save", "iisss", id, number, map->title, thumbnail, body);
    free(body);
    for (int i = 0; i < map->art_count; i++)
        db_rows(db, "use_add", "iis", id, number, map->arts[i].image);
    if (*map->music) db_rows(db, "use_add", "iis", id, number, map->music);
    if (thumbnail) db_rows(db, "use_add", "iis", id, number, thumbnail);
}

/* Says whether the body's map has become the draft. Else it refuses. */
static bool save_draft(Request *request, int64_t id)
{
    int64_t before = usage_of(request);
    Map *map = map_read(json_object_get(request->fields.object, "map"), &request->fault);
    if (!map) return !refuse_fields(request);
    bool ok = may_use_all(request, map);
    if (ok) revision_save(request->db, id, 0, map, NULL);
    map_free(map);
    return ok && fits_quota(request, before);
}

static json_t *own_map(Request *request)
{
    return db_row(request->db, "map_own", "ii", request->id, request->user.id);
}

int get_my_maps(Request *request)
{
    return reply(request,
                 json_pack("{sO}", "maps", db_rows(request->db, "maps_of", "i", request->user.id)));
}

int post_map(Request *request)
{
    int64_t id = db_number(request->db, "map_add", "i", request->user.id);
    return save_draft(request, id)
               ? reply(request, json_pack("{sI, si}", "id", (json_int_t)id, "serial", 1))
               : request->status;
}

int delete_map(Request *request)
{
    if (!own_map(request)) return refuse_missing(request);
    request->has_deleted = true;
    db_rows(request->db, "map_delete", "i", request->id);
    return reply(request, json_object());
}

int get_draft(Request *request)
{
    json_t *map = own_map(request);
    if (!map) return refuse_missing(request);
    json_object_update(map, db_row(request->db, "revision_body", "ii", request->id, (int64_t)0));
    return reply(request, json_incref(map));
}

int put_draft(Request *request)
{
    const json_t *map = own_map(request);
    if (!map) return refuse_missing(request);
    if (row_number(request->fields.object, "serial") != row_number(map, "serial"))
        return refuse(request, 409, "conflict", "the draft has been saved from somewhere else");
    if (!save_draft(request, request->id)) return request->status;
    return reply(request, json_incref(db_row(request->db, "map_count_save", "i", request->id)));
}

int get_revisions(Request *request)
{
    return own_map(request)
               ? reply(request, json_pack("{sO}", "revisions",
                                          db_rows(request->db, "revisions_of", "i", request->id)))
               : refuse_missing(request);
}

int get_revision(Request *request)
{
    json_t *revision = own_map(request) ? db_row(request->db, "revision_body", "ii", request->id,
                                                 request->second_id)
                                        : NULL;
    return revision ? reply(request, json_incref(revision)) : refuse_missing(request);
}
