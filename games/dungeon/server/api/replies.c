#include "server/api/api.h"

#include <stdarg.h>

int reply(Request *request, json_t *value)
{
    json_decref(request->reply);
    request->reply = value;
    return request->status = 200;
}

int refuse(Request *request, int status, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *message = json_vsprintf(format, arguments);
    va_end(arguments);
    reply(request, json_pack("{ss, so?}", "error", code, "message", message));
    return request->status = status;
}

int refuse_fields(Request *request)
{
    return refuse(request, 400, "invalid", "%s", request->fault.cause);
}

int refuse_missing(Request *request)
{
    return refuse(request, 404, "missing", "there is no such thing, or it is private");
}

int refuse_full_disk(Request *request)
{
    return refuse(request, 507, "disk",
                  "the server cannot write to its disk, and nothing was changed");
}

const char *query_text(const Request *request, const char *key)
{
    return row_text(request->query, key);
}

int64_t usage_of(Request *request)
{
    return db_number(request->db, "user_usage", "i", request->user.id);
}

bool fits_quota(Request *request, int64_t before)
{
    int64_t usage = usage_of(request);
    return usage <= request->user.quota || usage <= before ||
           !refuse(request, 413, "quota", "this would pass your quota of %.1f MB",
                   (double)request->user.quota / (1 << 20));
}
