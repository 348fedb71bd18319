#include "server/api/api.h"

int get_reports(Request *request)
{
    return reply(request, json_pack("{sO, sO}", "reports", db_rows(request->db, "reports_all", ""),
                                    "hidden", db_rows(request->db, "maps_hidden", "")));
}

int delete_report(Request *request)
{
    return db_number(request->db, "report_delete", "i", request->id) ? reply(request, json_object())
                                                                     : refuse_missing(request);
}

int put_hidden(Request *request)
{
    int64_t hidden = field_flag(request->fields, "hidden");
    if (request->fault.code) return refuse_fields(request);
    return db_number(request->db, "map_set_hidden", "ii", request->id, hidden)
               ? reply(request, json_object())
               : refuse_missing(request);
}

int get_standing(Request *request)
{
    json_t *user = db_row(request->db, "user_by_name", "s", request->word);
    if (!user) return refuse_missing(request);
    json_object_del(user, "password");
    json_object_set_new(
        user, "usage",
        json_integer(db_number(request->db, "user_usage", "i", row_number(user, "id"))));
    return reply(request, json_incref(user));
}

/* The id of the user whom the path names; or 0, with a refusal. Only the command line can ban,
 * reset or delete an operator, so that one cannot lock out the rest. */
static int64_t find_subject(Request *request, bool may_be_operator)
{
    const json_t *user = db_row(request->db, "user_by_name", "s", request->word);
    if (!user) return !refuse_missing(request);
    if (row_flag(user, "operator") && !may_be_operator)
        return !refuse(request, 403, "forbidden", "that user is an operator");
    return row_number(user, "id");
}

int put_standing(Request *request)
{
    const double most_quota = 1e15;
    int64_t banned = field_flag(request->fields, "banned"),
            quota = (int64_t)field_number(request->fields, "quota", -1, most_quota, -1);
    if (request->fault.code) return refuse_fields(request);
    int64_t user = find_subject(request, !banned);
    if (!user) return request->status;
    db_rows(request->db, "user_set_standing", "iii", user, banned, quota);
    if (banned) db_rows(request->db, "logins_delete_of", "i", user);
    return get_standing(request);
}

int post_password_reset(Request *request)
{
    char password[17];
    int64_t user = find_subject(request, false);
    if (!user) return request->status;
    return password_reset(request->db, user, password)
               ? reply(request, json_pack("{ss}", "password", password))
               : refuse(request, 503, "busy", "the server is short of memory");
}

int delete_account(Request *request)
{
    int64_t user = find_subject(request, false);
    if (!user) return request->status;
    request->has_deleted = true;
    db_rows(request->db, "user_delete", "i", user);
    return reply(request, json_object());
}
