#include "server/api/api.h"

int64_t publish(Db *db, const char *data, int64_t id, const Map *map, Draft *thumbnail)
{
    int64_t number = db_number(db, "revision_latest", "i", id) + 1;
    if (!draft_keep(thumbnail, data, db, "picture", THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT)) return 0;
    revision_save(db, id, number, map, thumbnail->hash);
    if (number > MOST_REVISIONS) db_rows(db, "revision_delete", "ii", id, number - MOST_REVISIONS);
    db_rows(db, "map_set_published", "ii", id, number);
    db_rows(db, "doors_clear", "i", id);
    for (const Door *door = map->doors; door < map->doors + map->door_count; door++)
        db_rows(db, "door_add", "iiiiii", id, (int64_t)door->id, (int64_t)door->side,
                (int64_t)door->is_public, (int64_t)door->to_map, (int64_t)door->to_door);
    return number;
}

/* A link that has been published stays, though the other door has been made private since. */
static bool may_link(Request *request, const Map *map)
{
    for (const Door *door = map->doors; door < map->doors + map->door_count; door++) {
        int64_t to_map = door->to_map, to_door = door->to_door;
        if (to_map && to_map != request->id &&
            !db_number(request->db, "door_keeps_link", "iiii", request->id, (int64_t)door->id,
                       to_map, to_door) &&
            !db_number(request->db, "door_takes_link", "iiii", to_map, to_door, (int64_t)door->side,
                       request->user.id))
            return !refuse(
                request, 403, "bad_link",
                "door %d links to one that is private, gone, or not on the opposite side",
                door->id);
    }
    return true;
}

static bool is_current(Request *request)
{
    const json_t *own = db_row(request->db, "map_own", "ii", request->id, request->user.id);
    if (!own) return !refuse_missing(request);
    return row_number(request->fields.object, "serial") == row_number(own, "serial") ||
           !refuse(request, 409, "conflict", "the draft has been saved from somewhere else");
}

static int publish_draft(Request *request, const Map *map)
{
    const int64_t thumbnail_room = 256 << 10;
    if (!*map->title) return refuse(request, 400, "no_title", "a map needs a title");
    if (!thumbnail_draw(map, request->config->data, &request->upload))
        return refuse_full_disk(request);
    db_begin(request->db, true);
    if (!is_current(request) || !may_link(request, map)) return request->status;
    if (usage_of(request) + thumbnail_room > request->user.quota)
        return refuse(request, 413, "quota", "your quota has no room for another revision");
    int64_t number =
        publish(request->db, request->config->data, request->id, map, &request->upload);
    return number ? reply(request, json_pack("{sI}", "revision", (json_int_t)number))
                  : refuse_full_disk(request);
}

int post_publication(Request *request)
{
    if (!is_current(request)) return request->status;
    Map *map = map_read(
        json_object_get(db_row(request->db, "revision_body", "ii", request->id, (int64_t)0), "map"),
        &request->fault);
    int status = map ? publish_draft(request, map) : refuse_fields(request);
    map_free(map);
    return status;
}

int delete_publication(Request *request)
{
    const json_t *own = db_row(request->db, "map_own", "ii", request->id, request->user.id);
    if (!own) return refuse_missing(request);
    if (row_number(own, "published"))
        db_rows(request->db, "map_set_published", "ii", request->id, (int64_t)0);
    return reply(request, json_object());
}
