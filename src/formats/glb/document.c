/* The JSON, the binary chunk, and the container around them. */
#include "core/memory.h"
#include "formats/glb/writer.h"

#include <kaze/version.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_BINARY_BYTES = KZ_FILE_MAX_SIZE / 4 * 3 }; /* So that Kaze can read the file back. */

KzGlb *kz_glb_create(void)
{
    KzGlb *glb = KZ_NEW(KzGlb);
    glb->scene = json_object();
    glb->root = json_pack("{s:{s:s, s:s+}, s:i, s:[o]}", "asset", "version", "2.0", "generator",
                          "Kaze ", kz_version(), "scene", 0, "scenes", glb->scene);
    return glb;
}

void kz_glb_destroy(KzGlb *glb)
{
    if (!glb) return;
    json_decref(glb->root);
    KZ_FREE(glb->binary);
    KZ_FREE(glb->meshes);
    free(glb);
}

int kz_glb_fail(KzGlb *glb, const char *format, ...)
{
    if (glb->fault.code) return 0;
    char cause[sizeof glb->fault.cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return kz_error_set(&glb->fault, KZ_ERROR_ARGUMENT, NULL, "%s", cause);
}

int kz_glb_append(json_t *object, const char *list, json_t *item)
{
    if (!json_object_get(object, list)) json_object_set_new(object, list, json_array());
    json_t *items = json_object_get(object, list);
    json_array_append_new(items, item);
    return (int)json_array_size(items);
}

json_t *kz_glb_item(KzGlb *glb, const char *list, int number)
{
    json_t *items = json_object_get(glb->root, list);
    json_t *item = number > 0 ? json_array_get(items, (size_t)number - 1) : NULL;
    if (!item)
        kz_glb_fail(glb, "number %d is not one of the %zu %s so far", number,
                    json_array_size(items), list);
    return item;
}

json_t *kz_glb_text(const char *text)
{
    json_t *string = json_string(text);
    if (string) return string;
    char *copy = kz_strdup(text);
    for (char *at = copy; *at; at++)
        if ((unsigned char)*at > 0x7f) *at = '?';
    string = json_string(copy);
    free(copy);
    return string;
}

void kz_glb_set_name(json_t *object, const char *name)
{
    if (name && name[0]) json_object_set_new(object, "name", kz_glb_text(name));
}

static bool check_finite(KzGlb *glb, const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!isfinite(numbers[i])) return kz_glb_fail(glb, "a number is not finite");
    return true;
}

json_t *kz_glb_numbers(KzGlb *glb, const float *numbers, int count)
{
    json_t *array = json_array();
    check_finite(glb, numbers, (size_t)count);
    for (int i = 0; i < count; i++) json_array_append_new(array, json_real(numbers[i]));
    return array;
}

static void pad(KzString *chunk, const char *filler)
{
    kz_string_append(chunk, filler, (4 - chunk->count % 4) % 4);
}

int kz_glb_view(KzGlb *glb, const void *data, size_t size, int use)
{
    if (size + glb->binary.count > MAX_BINARY_BYTES)
        return kz_glb_fail(glb, "there is more than %d MB of data", MAX_BINARY_BYTES >> 20);
    json_t *view = json_pack("{s:i, s:i, s:i}", "buffer", 0, "byteOffset", (int)glb->binary.count,
                             "byteLength", (int)size);
    if (use) json_object_set_new(view, "target", json_integer(use));
    kz_string_append(&glb->binary, data, size);
    pad(&glb->binary, "\0\0\0");
    return kz_glb_append(glb->root, "bufferViews", view) - 1;
}

int kz_glb_accessor(KzGlb *glb, const void *data, uint32_t count, int width, int type, int use)
{
    static const char *const shapes[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    size_t numbers = (size_t)count * width;
    if (type == KZ_GLB_FLOAT) check_finite(glb, data, numbers);
    int view = kz_glb_view(glb, data, numbers * (type == KZ_GLB_U16 ? 2 : 4), use);
    json_t *accessor = json_pack("{s:i, s:i, s:I, s:s}", "bufferView", view, "componentType", type,
                                 "count", (json_int_t)count, "type", shapes[width]);
    return kz_glb_append(glb->root, "accessors", accessor) - 1;
}

int kz_glb_bounded(KzGlb *glb, const float *numbers, uint32_t count, int width, int use)
{
    int index = kz_glb_accessor(glb, numbers, count, width, KZ_GLB_FLOAT, use);
    width = kz_int_clamp(width, 1, 3);
    float low[] = {INFINITY, INFINITY, INFINITY}, high[] = {-INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < (size_t)count * width; i++) {
        low[i % width] = fminf(low[i % width], numbers[i]);
        high[i % width] = fmaxf(high[i % width], numbers[i]);
    }
    json_t *accessor = kz_glb_item(glb, "accessors", index + 1);
    json_object_set_new(accessor, "min", kz_glb_numbers(glb, low, width));
    json_object_set_new(accessor, "max", kz_glb_numbers(glb, high, width));
    return index;
}

static void append_size(KzString *file, uint32_t size)
{
    const uint8_t bytes[] = {size & 0xff, size >> 8 & 0xff, size >> 16 & 0xff, size >> 24};
    kz_string_append(file, (const char *)bytes, sizeof bytes);
}

static void append_chunk(KzString *file, const char *type, KzString chunk)
{
    append_size(file, chunk.count);
    kz_string_append(file, type, 4);
    kz_string_append(file, chunk.items, chunk.count);
}

static int append_json(const char *text, size_t size, void *json)
{
    kz_string_append(json, text, size);
    return 0;
}

bool kz_glb_write(KzGlb *glb, const char *path, KzError *err)
{
    enum { VERSION = 2, HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };
    if (glb->fault.code) return kz_error_set(err, glb->fault.code, path, "%s", glb->fault.cause);
    uint32_t binary_size = glb->binary.count;
    if (binary_size)
        json_object_set_new(glb->root, "buffers",
                            json_pack("[{s:i}]", "byteLength", (int)binary_size));
    KzString json = {0}, file = {0};
    json_dump_callback(glb->root, append_json, &json, JSON_COMPACT);
    pad(&json, "   ");

    kz_string_append(&file, "glTF", 4);
    append_size(&file, VERSION);
    append_size(&file, HEADER_BYTES + CHUNK_HEADER_BYTES + json.count +
                           (binary_size ? CHUNK_HEADER_BYTES + binary_size : 0));
    append_chunk(&file, "JSON", json);
    if (binary_size) append_chunk(&file, "BIN", glb->binary);
    bool ok = kz_file_write(path, file.items, file.count, err);
    KZ_FREE(json);
    KZ_FREE(file);
    return ok;
}
