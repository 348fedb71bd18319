#include <kaze/store.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/misuse.h"
#include "core/text.h"

#include <kaze/log.h>

#include <float.h>
#include <jansson.h>
#include <math.h>

struct KzStore {
    char folder[KZ_PATH_MAX], path[KZ_PATH_MAX]; /* Empty in memory. */
    int version, loaded_version;
    KzStoreStatus status;
    KzError refusal; /* Why it will not save, if it will not. */
    json_t *root;
    json_t *fields; /* Belongs to the root. */
};

static void refuse_to_save(KzStore *store, KzStoreStatus status, const KzError *why)
{
    store->status = status;
    store->refusal = *why;
    kz_log(KZ_LOG_WARNING, "%s: %s; it is left as it is, and nothing will be saved", why->file,
           why->cause);
}

static void set_aside(KzStore *store, const char *fault)
{
    char aside[KZ_PATH_MAX];
    KzError err;
    if (!kz_disk_set_aside(store->path, "corrupt", aside, &err)) {
        refuse_to_save(store, KZ_STORE_UNREADABLE, &err);
        return;
    }
    store->status = KZ_STORE_CORRUPT;
    kz_log(KZ_LOG_WARNING, "%s: the file is corrupt (%s); it is kept as %s", store->path, fault,
           kz_path_name(aside));
}

static void parse(KzStore *store, const KzBytes *bytes)
{
    size_t bom = kz_utf8_bom(bytes->data, bytes->size);
    json_error_t fault;
    json_t *root = json_loadb((const char *)bytes->data + bom, bytes->size - bom, 0, &fault);
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    if (version > store->version) {
        KzError err;
        kz_error_set(&err, KZ_ERROR_UNSUPPORTED, store->path,
                     "this is version %lld, and the game knows up to %d", (long long)version,
                     store->version);
        refuse_to_save(store, KZ_STORE_NEWER, &err);
    } else if (version < 1 || !json_is_object(json_object_get(root, "fields"))) {
        set_aside(store, root ? "it lacks a version or fields" : fault.text);
    } else {
        store->status = KZ_STORE_LOADED;
        store->loaded_version = (int)version;
        store->root = json_incref(root);
    }
    json_decref(root);
}

static bool read_file(KzStore *store, const KzStoreDesc *desc, KzBytes *bytes, KzError *err)
{
    KzString name = {0};
    kz_string_printf(&name, "%s.json", desc->name ? desc->name : "store");
    bool ok = kz_path_join("", desc->folder, store->folder, err) &&
              kz_path_join(store->folder, name.items, store->path, err) &&
              kz_disk_read(store->path, store->path, bytes, err);
    KZ_FREE(name);
    return ok && (bytes->size <= KZ_STORE_MAX_SIZE ||
                  kz_error_set(err, KZ_ERROR_LIMIT, store->path, "the file is larger than %d MB",
                               KZ_STORE_MAX_SIZE >> 20));
}

static void load(KzStore *store, const KzStoreDesc *desc)
{
    KzBytes bytes = {0};
    KzError err;
    if (read_file(store, desc, &bytes, &err))
        parse(store, &bytes);
    else if (err.code != KZ_ERROR_NOT_FOUND)
        refuse_to_save(store, KZ_STORE_UNREADABLE, &err);
    kz_bytes_free(&bytes);
}

KzStore *kz_store_load(const KzStoreDesc *desc)
{
    desc = KZ_OR_EMPTY(KzStoreDesc, desc);
    KzStore *store = KZ_NEW(KzStore);
    store->version = store->loaded_version = desc->version > 0 ? desc->version : 1;
    if (desc->folder) load(store, desc);
    if (!store->root) store->root = json_pack("{s:i,s:{}}", "version", 0, "fields");
    json_object_set_new(store->root, "version", json_integer(store->version));
    store->fields = json_object_get(store->root, "fields");
    return store;
}

void kz_store_destroy(KzStore *store)
{
    if (!store) return;
    json_decref(store->root);
    free(store);
}

KzStoreStatus kz_store_status(const KzStore *store)
{
    return store->status;
}

int kz_store_version(const KzStore *store)
{
    return store->loaded_version;
}

static int append_json(const char *text, size_t length, void *string)
{
    kz_string_append(string, text, length);
    return 0;
}

bool kz_store_save(KzStore *store, KzError *err)
{
    if (store->refusal.code != KZ_OK) {
        if (err) *err = store->refusal;
        return false;
    }
    if (!store->path[0]) return true;
    KzString text = {0};
    bool ok = json_dump_callback(store->root, append_json, &text, JSON_INDENT(2)) == 0;
    kz_string_append(&text, "\n", 1);
    if (!ok || text.count > KZ_STORE_MAX_SIZE)
        ok = kz_error_set(err, KZ_ERROR_LIMIT, store->path, "the fields take more than %d MB",
                          KZ_STORE_MAX_SIZE >> 20);
    ok = ok && kz_folder_create(store->folder, err) &&
         kz_file_write(store->path, text.items, text.count, err);
    KZ_FREE(text);
    return ok;
}

/* Fields */

bool kz_store_bool(const KzStore *store, const char *key, bool fallback)
{
    const json_t *field = json_object_get(store->fields, key);
    return json_is_boolean(field) ? json_is_true(field) : fallback;
}

int64_t kz_store_int(const KzStore *store, const char *key, int64_t fallback)
{
    const json_t *field = json_object_get(store->fields, key);
    return json_is_integer(field) ? json_integer_value(field) : fallback;
}

double kz_store_number(const KzStore *store, const char *key, double fallback)
{
    const json_t *field = json_object_get(store->fields, key);
    return json_is_number(field) ? json_number_value(field) : fallback;
}

const char *kz_store_text(const KzStore *store, const char *key, const char *fallback)
{
    const json_t *field = json_object_get(store->fields, key);
    return json_is_string(field) ? json_string_value(field) : fallback;
}

static void set_field(KzStore *store, const char *key, json_t *value)
{
    if (json_object_set_new(store->fields, key, value) == 0) return;
    if (!key)
        kz_log(KZ_LOG_WARNING, "a field of a store needs a key, and not NULL");
    else
        kz_log(KZ_LOG_WARNING, "the field \"%s\" takes only finite numbers and UTF-8 text", key);
}

void kz_store_set_bool(KzStore *store, const char *key, bool value)
{
    set_field(store, key, json_boolean(value));
}

void kz_store_set_int(KzStore *store, const char *key, int64_t value)
{
    set_field(store, key, json_integer(value));
}

void kz_store_set_number(KzStore *store, const char *key, double value)
{
    set_field(store, key, json_real(value));
}

void kz_store_set_text(KzStore *store, const char *key, const char *value)
{
    set_field(store, key, json_string(value));
}

void kz_store_set_numbers(KzStore *store, const char *key, const float *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; list && i < count; i++) {
        if (json_array_append_new(list, json_real(numbers[i])) == 0) continue;
        json_decref(list);
        list = NULL;
    }
    set_field(store, key, list);
}

bool kz_store_numbers(const KzStore *store, const char *key, float *numbers, int count)
{
    const json_t *list = json_object_get(store->fields, key);
    if (!json_is_array(list) || json_array_size(list) != (size_t)count) return false;
    for (int i = 0; i < count; i++) {
        const json_t *item = json_array_get(list, i);
        if (!json_is_number(item) || fabs(json_number_value(item)) > FLT_MAX) return false;
        numbers[i] = (float)json_number_value(item);
    }
    return true;
}

void kz_store_remove(KzStore *store, const char *key)
{
    json_object_del(store->fields, key);
}
