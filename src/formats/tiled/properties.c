/* Custom properties. One with members becomes a property for each. */
#include "formats/tiled/reader.h"

#include <stdio.h>
#include <string.h>

typedef struct Gatherer {
    KzTiled *tiled;
    KZ_ARRAY(KzProperty) found;
    int depth;
} Gatherer;

static void gather_members(Gatherer *gatherer, const char *prefix, json_t *members);

/* A path from the current file's folder. The file need not exist. */
static const char *resolve(KzTiled *tiled, const char *relative)
{
    char path[KZ_PATH_MAX];
    bool joined = relative[0] && kz_path_beside(tiled->file, relative, path, NULL);
    return kz_tiled_keep_text(tiled, joined ? path : relative);
}

/* A class's members, and the properties of old JSON files, do not say their type. */
static const char *implied_type(const json_t *value)
{
    return json_is_boolean(value) ? "bool" : json_is_number(value) ? "float" : "string";
}

/* The value is at `key` of `holder`. */
static void gather(Gatherer *gatherer, const char *name, const char *type, const json_t *holder,
                   const char *key)
{
    KzTiled *tiled = gatherer->tiled;
    json_t *value = json_object_get(holder, key);
    if (json_is_object(value) || json_is_array(value)) {
        gather_members(gatherer, name, value);
        return;
    }
    if (!type[0]) type = implied_type(value);
    if (strcmp(type, "class") == 0 || strcmp(type, "list") == 0) return; /* It is empty. */

    KzProperty property = {name, KZ_PROPERTY_TEXT, ""};
    if (strcmp(type, "bool") == 0) {
        property.type = KZ_PROPERTY_BOOL;
        property.number = kz_tiled_bool(tiled, holder, key, false);
    } else if (strcmp(type, "int") == 0 || strcmp(type, "float") == 0 ||
               strcmp(type, "object") == 0) {
        property.type = strcmp(type, "object") == 0 ? KZ_PROPERTY_OBJECT : KZ_PROPERTY_NUMBER;
        property.number = kz_tiled_any_number(tiled, holder, key, 0);
    } else if (strcmp(type, "color") == 0) {
        property.type = KZ_PROPERTY_COLOR;
        property.color = kz_tiled_color(tiled, holder, key, (KzColor){0});
    } else if (strcmp(type, "file") == 0) {
        property.type = KZ_PROPERTY_FILE;
        property.text = resolve(tiled, kz_tiled_text(tiled, holder, key));
    } else {
        property.text = kz_tiled_keep_text(tiled, kz_tiled_text(tiled, holder, key));
    }
    *KZ_PUSH(gatherer->found) = property;
}

/* One of a list of properties, which has a name, or of a list's items, which has only its place. */
static void gather_entry(Gatherer *gatherer, const char *prefix, const json_t *entry, size_t place)
{
    KzTiled *tiled = gatherer->tiled;
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", place);
    const char *name =
        json_object_get(entry, "name") ? kz_tiled_text(tiled, entry, "name") : digits;
    gather(gatherer, kz_tiled_join(tiled, prefix, '.', name), kz_tiled_text(tiled, entry, "type"),
           entry, json_object_get(entry, "properties") ? "properties" : "value");
}

static void gather_members(Gatherer *gatherer, const char *prefix, json_t *members)
{
    KzTiled *tiled = gatherer->tiled;
    if (++gatherer->depth > KZ_TILED_MAX_DEPTH)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "properties are nested more than %d deep",
                      KZ_TILED_MAX_DEPTH);
    for (size_t i = 0; kz_tiled_ok(tiled) && i < json_array_size(members); i++)
        gather_entry(gatherer, prefix, json_array_get(members, i), i);
    for (void *at = json_object_iter(members); kz_tiled_ok(tiled) && at;
         at = json_object_iter_next(members, at)) {
        const char *key = json_object_iter_key(at);
        gather(gatherer, kz_tiled_join(tiled, prefix, '.', key), "", members, key);
    }
    gatherer->depth--;
}

KzProperties kz_tiled_properties(KzTiled *tiled, const json_t *tree)
{
    Gatherer gatherer = {tiled};
    gather_members(&gatherer, "", json_object_get(tree, "properties"));
    const KzProperty *items =
        kz_tiled_keep(tiled, gatherer.found.items, gatherer.found.count, sizeof *items);
    KzProperties properties = {items, items ? (int)gatherer.found.count : 0};
    KZ_FREE(gatherer.found);
    return properties;
}

/* A search finds the first of a name, so those that are overridden need not be left out. */
KzProperties kz_tiled_inherit(KzTiled *tiled, KzProperties own, KzProperties parent)
{
    if (!own.count || !parent.count) return own.count ? own : parent;
    KzProperty *items = kz_tiled_alloc(tiled, (size_t)own.count + parent.count, sizeof *items);
    if (!items) return own;
    memcpy(items, own.items, own.count * sizeof *items);
    memcpy(items + own.count, parent.items, parent.count * sizeof *items);
    return (KzProperties){items, own.count + parent.count};
}
