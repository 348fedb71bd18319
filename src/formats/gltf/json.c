/* Checked access to the JSON, and to memory. */
#include "formats/gltf/reader.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Bytes of model, and of scratch work, that each byte of input pays for. */
enum { MODEL_RATIO = 64, SCRATCH_RATIO = 256 };

KZ_PRINTF(3, 0)
static void fail(KzGltf *gltf, KzErrorCode code, const char *format, va_list arguments)
{
    if (gltf->failed) return;
    char place[48] = "", cause[sizeof gltf->err->cause];
    if (gltf->place.kind)
        snprintf(place, sizeof place, "%s %d: ", gltf->place.kind, gltf->place.index);
    vsnprintf(cause, sizeof cause, format, arguments);
    kz_error_set(gltf->err, code, gltf->path, "%s%s", place, cause);
    gltf->failed = true;
}

bool kz_gltf_fail(KzGltf *gltf, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail(gltf, KZ_ERROR_FORMAT, format, arguments);
    va_end(arguments);
    return false;
}

bool kz_gltf_refuse(KzGltf *gltf, KzErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail(gltf, code, format, arguments);
    va_end(arguments);
    return false;
}

static void raise_budget(KzArena *arena, size_t size, size_t ratio)
{
    size_t affordable = (SIZE_MAX - arena->budget) / ratio;
    arena->budget += (size < affordable ? size : affordable) * ratio;
}

void kz_gltf_earn(KzGltf *gltf, size_t size)
{
    raise_budget(&gltf->model->arena, size, MODEL_RATIO);
    raise_budget(&gltf->scratch, size, SCRATCH_RATIO);
}

bool kz_gltf_spend(KzGltf *gltf, size_t size)
{
    if (size > gltf->scratch.budget)
        return kz_gltf_refuse(gltf, KZ_ERROR_LIMIT,
                              "it needs far more work than a file of its size should");
    gltf->scratch.budget -= size;
    return true;
}

static void *allocate(KzGltf *gltf, KzArena *arena, size_t count, size_t size)
{
    void *memory = gltf->failed ? NULL : kz_arena_alloc(arena, count, size);
    if (!memory)
        kz_gltf_refuse(gltf, KZ_ERROR_LIMIT,
                       "it needs far more memory than a file of its size should");
    return memory;
}

void *kz_gltf_alloc(KzGltf *gltf, size_t count, size_t size)
{
    return allocate(gltf, &gltf->model->arena, count, size);
}

void *kz_gltf_scratch(KzGltf *gltf, size_t count, size_t size)
{
    return allocate(gltf, &gltf->scratch, count, size);
}

const char *kz_gltf_keep(KzGltf *gltf, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = size > 1 ? kz_gltf_alloc(gltf, size, 1) : NULL;
    return copy ? memcpy(copy, text, size) : "";
}

json_t *kz_gltf_field(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static json_t *typed_field(KzGltf *gltf, const json_t *object, const char *key, json_type type,
                           const char *type_name)
{
    json_t *value = kz_gltf_field(object, key);
    if (!value || json_typeof(value) == type) return value;
    kz_gltf_fail(gltf, "\"%s\" is not %s", key, type_name);
    return NULL;
}

json_t *kz_gltf_object(KzGltf *gltf, const json_t *object, const char *key)
{
    return typed_field(gltf, object, key, JSON_OBJECT, "an object");
}

json_t *kz_gltf_array(KzGltf *gltf, const json_t *object, const char *key)
{
    json_t *array = typed_field(gltf, object, key, JSON_ARRAY, "an array");
    if (json_array_size(array) <= KZ_MODEL_MAX_ITEMS) return array;
    kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "there are %zu %s, and the limit is %d",
                   json_array_size(array), key, KZ_MODEL_MAX_ITEMS);
    return NULL;
}

json_t *kz_gltf_extension(KzGltf *gltf, const json_t *object, const char *name)
{
    return kz_gltf_object(gltf, kz_gltf_object(gltf, object, "extensions"), name);
}

const char *kz_gltf_text(KzGltf *gltf, const json_t *object, const char *key)
{
    json_t *value = typed_field(gltf, object, key, JSON_STRING, "a string");
    return value ? json_string_value(value) : "";
}

bool kz_gltf_flag(KzGltf *gltf, const json_t *object, const char *key)
{
    json_t *value = kz_gltf_field(object, key);
    if (value && !json_is_boolean(value)) kz_gltf_fail(gltf, "\"%s\" is not true or false", key);
    return json_is_true(value);
}

static float number_value(KzGltf *gltf, const json_t *value, const char *key, float fallback)
{
    if (!value) return fallback;
    if (json_is_number(value) && fabs(json_number_value(value)) <= KZ_GLTF_MAX_NUMBER)
        return (float)json_number_value(value);
    kz_gltf_fail(gltf, "\"%s\" is not a number of a usable size", key);
    return fallback;
}

float kz_gltf_number(KzGltf *gltf, const json_t *object, const char *key, float fallback)
{
    return number_value(gltf, kz_gltf_field(object, key), key, fallback);
}

static int integer_value(KzGltf *gltf, const json_t *value, const char *key)
{
    double number = json_number_value(value);
    if (json_is_number(value) && number >= 0 && number <= INT_MAX && number == floor(number))
        return (int)number;
    kz_gltf_fail(gltf, "\"%s\" is not a whole number from 0 to %d", key, INT_MAX);
    return 0;
}

int kz_gltf_integer(KzGltf *gltf, const json_t *object, const char *key, int fallback)
{
    json_t *value = kz_gltf_field(object, key);
    if (value) return integer_value(gltf, value, key);
    if (fallback != KZ_GLTF_REQUIRED) return fallback;
    kz_gltf_fail(gltf, "\"%s\" is missing", key);
    return 0;
}

bool kz_gltf_numbers(KzGltf *gltf, const json_t *object, const char *key, float *values, int count)
{
    json_t *array = kz_gltf_array(gltf, object, key);
    if (!array) return false;
    if (json_array_size(array) != (size_t)count)
        return kz_gltf_fail(gltf, "\"%s\" has %zu numbers, not %d", key, json_array_size(array),
                            count);
    for (int i = 0; i < count; i++)
        values[i] = number_value(gltf, json_array_get(array, i), key, 0);
    return true;
}

int kz_gltf_choice(KzGltf *gltf, const json_t *object, const char *key, const char *const *names)
{
    const char *text = kz_gltf_text(gltf, object, key);
    for (int i = 0; names[i]; i++)
        if (strcmp(text, names[i]) == 0) return i;
    if (text[0]) kz_gltf_fail(gltf, "\"%s\" is \"%s\", which glTF does not define", key, text);
    return 0;
}

int kz_gltf_count(KzGltf *gltf, const char *list)
{
    return (int)json_array_size(kz_gltf_array(gltf, gltf->root, list));
}

json_t *kz_gltf_enter(KzGltf *gltf, const char *list, const char *kind, int index)
{
    json_t *item = json_array_get(kz_gltf_field(gltf->root, list), index);
    gltf->place = (KzGltfPlace){kind, index};
    if (!json_is_object(item)) kz_gltf_fail(gltf, "it is not an object");
    return item;
}

int kz_gltf_index_value(KzGltf *gltf, const json_t *value, const char *key, const char *list)
{
    if (!value) return -1;
    int index = integer_value(gltf, value, key), count = kz_gltf_count(gltf, list);
    if (index >= count)
        kz_gltf_fail(gltf, "\"%s\" names item %d, but there are %d %s", key, index, count, list);
    return gltf->failed ? -1 : index;
}

int kz_gltf_index(KzGltf *gltf, const json_t *object, const char *key, const char *list)
{
    json_t *value = kz_gltf_field(object, key);
    if (gltf->is_vrm && json_number_value(value) == -1) return -1;
    return kz_gltf_index_value(gltf, value, key, list);
}

int kz_gltf_required_index(KzGltf *gltf, const json_t *object, const char *key, const char *list)
{
    int index = kz_gltf_index(gltf, object, key, list);
    if (index < 0) kz_gltf_fail(gltf, "\"%s\" is missing", key);
    return index;
}
