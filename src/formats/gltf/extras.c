/* The extras of nodes and of the scene, as flat lists: {"a": {"b": 1}} gives the key "a.b". */
#include "formats/extras.h"
#include "core/text.h"
#include "formats/gltf/reader.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NESTING = 16 };

typedef struct Extras {
    KzGltf *gltf;
    KzString key;
    KZ_ARRAY(KzProperty) found;
} Extras;

/* Blender writes a colour as it does any three or four numbers, in linear light. */
static bool read_color(const json_t *value, KzColor *color)
{
    size_t count = json_array_size(value);
    vec4s linear = glms_vec4_one();
    if (count != 3 && count != 4) return false;
    for (size_t i = 0; i < count; i++) {
        double number = json_number_value(json_array_get(value, i));
        if (!json_is_number(json_array_get(value, i)) || number < 0 || number > 1) return false;
        linear.raw[i] = (float)number;
    }
    *color = kz_color_from_linear(glms_vec3(linear), linear.w);
    return true;
}

static void add_value(Extras *extras, const json_t *value)
{
    KzProperty property = {.text = "",
                           .number = json_is_true(value) ? 1 : json_number_value(value)};
    if (json_is_string(value))
        property.text = kz_gltf_keep(extras->gltf, json_string_value(value));
    else if (json_is_number(value) || json_is_boolean(value))
        property.type = json_is_number(value) ? KZ_PROPERTY_NUMBER : KZ_PROPERTY_BOOL;
    else if (read_color(value, &property.color))
        property.type = KZ_PROPERTY_COLOR;
    else
        return;
    property.name = kz_gltf_keep(extras->gltf, extras->key.items);
    *KZ_PUSH(extras->found) = property;
}

static void add_members(Extras *extras, json_t *owner, int depth);

static void add_member(Extras *extras, const char *name, json_t *value, int depth)
{
    uint32_t length = extras->key.count;
    if (extras->gltf->failed) return;
    kz_string_printf(&extras->key, "%s%s", depth ? "." : "", name);
    add_value(extras, value);
    if (depth < MAX_NESTING)
        add_members(extras, value, depth + 1);
    else if (json_is_array(value) || json_is_object(value))
        kz_model_warn(extras->gltf->model, "extras nested over %d deep are left out", MAX_NESTING);
    extras->key.count = length;
}

static void add_members(Extras *extras, json_t *owner, int depth)
{
    for (void *at = json_object_iter(owner); at; at = json_object_iter_next(owner, at))
        add_member(extras, json_object_iter_key(at), json_object_iter_value(at), depth);
    for (size_t i = 0; i < json_array_size(owner); i++) {
        char name[24];
        snprintf(name, sizeof name, "%zu", i);
        add_member(extras, name, json_array_get(owner, i), depth);
    }
}

static KzProperties read_list(Extras *extras, const json_t *owner)
{
    extras->found.count = 0;
    add_members(extras, kz_gltf_field(owner, "extras"), 0);
    uint32_t count = extras->found.count;
    KzProperty *items = count ? kz_gltf_alloc(extras->gltf, count, sizeof *items) : NULL;
    if (!items) return (KzProperties){0};
    return (KzProperties){memcpy(items, extras->found.items, count * sizeof *items), (int)count};
}

void kz_gltf_read_extras(KzGltf *gltf)
{
    int count = gltf->model->node_count, scene = kz_gltf_index(gltf, gltf->root, "scene", "scenes");
    KzPropertyList *list = kz_gltf_alloc(gltf, 1, sizeof *list);
    KzProperties *nodes = kz_gltf_alloc(gltf, count, sizeof *nodes);
    if (!list || !nodes) return;
    Extras extras = {gltf};
    json_t *scenes = kz_gltf_field(gltf->root, "scenes");
    *list =
        (KzPropertyList){nodes, read_list(&extras, json_array_get(scenes, scene < 0 ? 0 : scene))};
    for (int i = 0; i < count; i++)
        nodes[i] = read_list(&extras, kz_gltf_enter(gltf, "nodes", "node", i));
    gltf->model->properties = list;
    KZ_FREE(extras.key);
    KZ_FREE(extras.found);
}
