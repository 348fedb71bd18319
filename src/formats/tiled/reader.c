/* Faults, memory, files and fields. */
#include "formats/tiled/reader.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/text_file.h"
#include "formats/json.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double largest_number = 1e10; /* Above any tile's number with its flips. */

void kz_tiled_fail(KzTiled *tiled, KzErrorCode code, const char *format, ...)
{
    if (!kz_tiled_ok(tiled)) return;
    char cause[sizeof tiled->error.cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    kz_error_set(&tiled->error, code, tiled->file, "%s", cause);
}

void kz_tiled_warn(KzTiled *tiled, const char *format, ...)
{
    if (tiled->warnings.count == KZ_TILED_MAX_WARNINGS) return;
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (uint32_t i = 0; i < tiled->warnings.count; i++)
        if (strcmp(tiled->warnings.items[i], line) == 0) return;
    *KZ_PUSH(tiled->warnings) = kz_tiled_keep_text(tiled, line);
}

/* Memory */

void *kz_tiled_alloc(KzTiled *tiled, size_t count, size_t size)
{
    void *memory = kz_tiled_ok(tiled) ? kz_arena_alloc(&tiled->store->arena, count, size) : NULL;
    if (!memory)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "the map needs more than %d MB",
                      KZ_TILED_MAX_MEMORY >> 20);
    return memory;
}

void *kz_tiled_keep(KzTiled *tiled, const void *items, size_t count, size_t size)
{
    void *copy = count ? kz_tiled_alloc(tiled, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

const char *kz_tiled_keep_text(KzTiled *tiled, const char *text)
{
    const char *copy = text[0] ? kz_tiled_keep(tiled, text, strlen(text) + 1, 1) : NULL;
    return copy ? copy : "";
}

const char *kz_tiled_join(KzTiled *tiled, const char *first, char between, const char *second)
{
    if (!first[0]) return kz_tiled_keep_text(tiled, second);
    size_t size = strlen(first) + strlen(second) + 2;
    char *joined = kz_tiled_alloc(tiled, size, 1);
    if (!joined) return "";
    snprintf(joined, size, "%s%c%s", first, between, second);
    return joined;
}

/* Files */

bool kz_tiled_find(KzTiled *tiled, const char *what, const char *relative, char found[KZ_PATH_MAX])
{
    char path[KZ_PATH_MAX];
    KzError fault;
    if (tiled->tilesets.count + tiled->templates.count + tiled->images.count > KZ_TILED_MAX_FILES)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "the map names more than %d files",
                      KZ_TILED_MAX_FILES);
    if (!kz_tiled_ok(tiled)) return false;
    if (kz_path_beside(tiled->file, relative, path, &fault) &&
        kz_files_find(tiled->files, path, found, &fault))
        return true;
    kz_tiled_fail(tiled, fault.code, "the %s \"%s\": %s", what, relative, fault.cause);
    return false;
}

static json_t *parse(KzTiled *tiled, KzBytes bytes)
{
    KzString text = kz_text_decode_file(bytes.data, bytes.size);
    const char *start = text.items + strspn(text.items, " \t\r\n");
    json_t *tree = NULL;
    if (*start == '<')
        tree = kz_tiled_parse_xml(tiled, text.items, text.count);
    else if (*start == '{')
        tree = kz_json_parse(text.items, text.count, tiled->file, &tiled->error);
    else
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT,
                      *start ? "this is neither XML nor JSON" : "the file is empty");
    KZ_FREE(text);
    return tree;
}

json_t *kz_tiled_open(KzTiled *tiled, const char *path, const char *type)
{
    KzBytes bytes;
    if (!kz_tiled_ok(tiled) || !kz_files_read(tiled->files, path, &bytes, &tiled->error))
        return NULL;
    char source[KZ_PATH_MAX] = "";
    kz_files_find(tiled->files, path, source, NULL);
    *KZ_PUSH(tiled->store->sources) = kz_strdup(source);
    tiled->file = kz_tiled_keep_text(tiled, path);
    tiled->bytes_read += bytes.size;
    if (tiled->bytes_read > KZ_TILED_MAX_FILE_BYTES)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT,
                      "the map's files are larger than %d MB; compress its layers",
                      KZ_TILED_MAX_FILE_BYTES >> 20);
    json_t *tree = kz_tiled_ok(tiled) ? parse(tiled, bytes) : NULL;
    kz_bytes_free(&bytes);
    json_array_append_new(tiled->trees, tree);

    const char *found = kz_tiled_text(tiled, tree, "type"); /* Old JSON files do not say. */
    if (found[0] && strcmp(found, type) != 0)
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "this is a \"%s\", and not a Tiled %s", found, type);
    return kz_tiled_ok(tiled) ? tree : NULL;
}

/* Fields */

/* NULL if it is absent, null or empty. */
static const json_t *field(const json_t *tree, const char *key)
{
    const json_t *value = json_object_get(tree, key);
    return json_is_null(value) || (json_is_string(value) && !json_string_length(value)) ? NULL
                                                                                        : value;
}

const char *kz_tiled_text(KzTiled *tiled, const json_t *tree, const char *key)
{
    const json_t *value = field(tree, key);
    if (json_is_string(value)) return json_string_value(value);
    if (value) kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "\"%s\" must be text", key);
    return "";
}

const char *kz_tiled_type(KzTiled *tiled, const json_t *tree)
{
    return kz_tiled_keep_text(tiled,
                              kz_tiled_text(tiled, tree, field(tree, "class") ? "class" : "type"));
}

double kz_tiled_any_number(KzTiled *tiled, const json_t *tree, const char *key, double fallback)
{
    const json_t *value = field(tree, key);
    if (!value) return fallback;
    double number = json_number_value(value);
    bool read = json_is_string(value) ? kz_number_parse(json_string_value(value), &number)
                                      : json_is_number(value);
    if (read) return number;
    kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "\"%s\" must be a number", key);
    return fallback;
}

double kz_tiled_number(KzTiled *tiled, const json_t *tree, const char *key, double fallback)
{
    double number = kz_tiled_any_number(tiled, tree, key, fallback);
    if (fabs(number) <= largest_number) return number;
    kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "\"%s\" is %g, which is too large", key, number);
    return fallback;
}

int kz_tiled_int(KzTiled *tiled, const json_t *tree, const char *key, int low, int high)
{
    double number = kz_tiled_number(tiled, tree, key, 0);
    if (number >= low && number <= high) return (int)number;
    if (field(tree, key))
        kz_tiled_fail(tiled, number > high ? KZ_ERROR_LIMIT : KZ_ERROR_FORMAT,
                      "\"%s\" is %.0f, but must be from %d to %d", key, number, low, high);
    else
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "\"%s\" is missing", key);
    return low;
}

bool kz_tiled_bool(KzTiled *tiled, const json_t *tree, const char *key, bool fallback)
{
    const json_t *value = field(tree, key);
    if (json_is_boolean(value)) return json_is_true(value);
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    if (kz_text_same_letters(text, "true")) return true;
    return !kz_text_same_letters(text, "false") && kz_tiled_number(tiled, tree, key, fallback) != 0;
}

vec2s kz_tiled_pair(KzTiled *tiled, const json_t *tree, const char *x, const char *y,
                    float fallback)
{
    float first = (float)kz_tiled_number(tiled, tree, x, fallback);
    return kz_vec2(first, (float)kz_tiled_number(tiled, tree, y, fallback));
}

KzColor kz_tiled_color(KzTiled *tiled, const json_t *tree, const char *key, KzColor fallback)
{
    const char *text = kz_tiled_text(tiled, tree, key), *digits = text + (text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 6 && count != 8)) {
        if (text[0]) kz_tiled_warn(tiled, "\"%.40s\" is not a colour such as #aarrggbb", text);
        return fallback;
    }
    uint32_t hex = (uint32_t)strtoul(digits, NULL, 16);
    return kz_rgba(hex & 0xffffff, count == 8 ? (float)(hex >> 24) / 255 : 1);
}

int kz_tiled_choice(KzTiled *tiled, const json_t *tree, const char *key, const char *const *names)
{
    const char *text = kz_tiled_text(tiled, tree, key);
    for (int i = 0; text[0] && names[i]; i++)
        if (kz_text_same_letters(text, names[i])) return i;
    if (text[0])
        kz_tiled_fail(tiled, KZ_ERROR_UNSUPPORTED, "\"%s\" is \"%s\", which Kaze lacks", key, text);
    return 0;
}
