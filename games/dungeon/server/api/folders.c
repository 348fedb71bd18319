#include "server/api/api.h"

#include <string.h>

enum { MOST_MEMBERS = 50 };

static const char *const ACCESSES[] = {"private", "shared", "public", NULL};

static json_t *readable_folder(Request *request)
{
    return db_row(request->db, "folder_readable", "ii", request->id, request->user.id);
}

int get_folders(Request *request)
{
    json_t *folders = db_rows(request->db, "folders_of", "i", request->user.id);
    json_array_extend(folders, db_rows(request->db, "folders_public", "is", request->user.id,
                                       query_text(request, "q")));
    return reply(request, json_pack("{sO}", "folders", folders));
}

int get_folder(Request *request)
{
    json_t *folder = readable_folder(request), *members = json_array();
    const json_t *rows = db_rows(request->db, "members_of", "i", request->id);
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_array_append(members, json_object_get(json_array_get(rows, i), "name"));
    json_object_set_new(folder, "members", members);
    if (!folder) return refuse_missing(request);
    json_object_set(folder, "files", db_rows(request->db, "files_in", "i", request->id));
    return reply(request, json_incref(folder));
}

/* Gives a folder the body's name, access and members. */
static int set_folder(Request *request, int64_t id)
{
    const char *name = field_text(request->fields, "name", MAX_NAME),
               *access = ACCESSES[field_word(request->fields, "access", ACCESSES)];
    const json_t *members = field_list(request->fields, "members", MOST_MEMBERS);
    if (!*name) fields_refuse(request->fields, "name", "some text");
    if (request->fault.code) return refuse_fields(request);
    if (strcmp(access, "public") == 0 &&
        db_number(request->db, "folder_count_files", "is", id, "file"))
        return refuse(request, 409, "not_public",
                      "a public folder holds only pictures, music and animations");
    db_rows(request->db, "folder_set", "iss", id, name, access);
    db_rows(request->db, "members_clear", "i", id);
    for (size_t i = 0; strcmp(access, "shared") == 0 && i < json_array_size(members); i++) {
        const char *member = json_string_value(json_array_get(members, i));
        int64_t user = row_number(db_row(request->db, "user_by_name", "s", member), "id");
        if (!user)
            return refuse(request, 400, "no_such_user", "there is no user named %s",
                          member ? member : "that");
        if (user != request->user.id) db_rows(request->db, "member_add", "ii", id, user);
    }
    return reply(request, json_pack("{sI}", "id", (json_int_t)id));
}

int post_folder(Request *request)
{
    int64_t id = db_number(request->db, "folder_add", "iss", request->user.id, "", ACCESSES[0]);
    return fits_quota(request, 0) ? set_folder(request, id) : request->status;
}

/* An operator may remove what everyone can see. */
static bool may_change(Request *request, bool removes)
{
    const json_t *folder = readable_folder(request);
    if (!folder) return !refuse_missing(request);
    return row_flag(folder, "own") ||
           (removes && request->user.is_operator &&
            strcmp(row_text(folder, "access"), "public") == 0) ||
           !refuse(request, 403, "forbidden", "only its owner changes a folder");
}

int put_folder(Request *request)
{
    return may_change(request, false) ? set_folder(request, request->id) : request->status;
}

int delete_folder(Request *request)
{
    if (!may_change(request, true)) return request->status;
    request->has_deleted = true;
    db_rows(request->db, "folder_delete", "i", request->id);
    return reply(request, json_object());
}
