#include "formats/json.h"

json_t *kz_json_parse(const char *text, size_t size, const char *path, KzError *err)
{
    json_error_t fault;
    json_t *root = json_loadb(text, size, JSON_DECODE_INT_AS_REAL, &fault);
    if (root) return root;
    if (json_error_code(&fault) == json_error_premature_end_of_input)
        kz_error_set(err, KZ_ERROR_FORMAT, path, "the JSON is cut short at line %d", fault.line);
    else
        kz_error_set(err, KZ_ERROR_FORMAT, path, "bad JSON at line %d, column %d: %s", fault.line,
                     fault.column, fault.text);
    return NULL;
}
