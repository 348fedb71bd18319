/* Nodes with their properties, and the skins and clips that name them. */
#include "core/memory.h"
#include "core/misuse.h"
#include "formats/glb/writer.h"

#include <string.h>

/* Blender tells whole numbers from others by how they are written. */
static json_t *number_json(KzGlb *glb, double number)
{
    if (!isfinite(number)) kz_glb_fail(glb, "a property's number is not finite");
    return fabs(number) < INT32_MAX && number == floor(number) ? json_integer((json_int_t)number)
                                                               : json_real(number);
}

static json_t *value_json(KzGlb *glb, const KzProperty *property)
{
    switch (property->type) {
    case KZ_PROPERTY_TEXT:
    case KZ_PROPERTY_FILE: return kz_glb_text(property->text ? property->text : "");
    case KZ_PROPERTY_BOOL: return json_boolean(property->number != 0);
    case KZ_PROPERTY_COLOR: {
        vec4s linear = glms_vec4(kz_color_to_linear(property->color), property->color.a);
        return kz_glb_numbers(glb, linear.raw, 4);
    }
    default: return number_json(glb, property->number);
    }
}

static void set_extras(KzGlb *glb, json_t *owner, KzProperties properties)
{
    if (properties.count < 1) return;
    json_t *extras = json_object();
    for (int i = 0; i < properties.count; i++) {
        const KzProperty *property = &properties.items[i];
        if (json_object_set_new(extras, property->name, value_json(glb, property)) != 0)
            kz_glb_fail(glb, "a property's name is missing, or is not UTF-8");
    }
    json_object_set_new(owner, "extras", extras);
}

void kz_glb_set_properties(KzGlb *glb, KzProperties properties)
{
    json_object_del(glb->scene, "extras");
    set_extras(glb, glb->scene, properties);
}

static void set_transform(KzGlb *glb, json_t *json, KzTransform transform)
{
    transform = kz_transform_resolve(transform);
    versors rotation = glms_quat_normalize(transform.rotation);
    if (!glms_vec3_eq(transform.position, 0))
        json_object_set_new(json, "translation", kz_glb_numbers(glb, transform.position.raw, 3));
    if (!glms_vec3_eq(kz_vec3(rotation.x, rotation.y, rotation.z), 0))
        json_object_set_new(json, "rotation", kz_glb_numbers(glb, rotation.raw, 4));
    if (!glms_vec3_eq(transform.scale, 1))
        json_object_set_new(json, "scale", kz_glb_numbers(glb, transform.scale.raw, 3));
}

int kz_glb_add_node(KzGlb *glb, const KzGlbNode *node)
{
    json_t *parent = node->parent ? kz_glb_item(glb, "nodes", node->parent) : glb->scene;
    if (!parent || (node->mesh && !kz_glb_item(glb, "meshes", node->mesh))) return 0;
    json_t *json = json_object();
    kz_glb_set_name(json, node->name);
    if (node->mesh) json_object_set_new(json, "mesh", json_integer(node->mesh - 1));
    set_transform(glb, json, node->transform);
    set_extras(glb, json, node->properties);
    int number = kz_glb_append(glb->root, "nodes", json);
    kz_glb_append(parent, node->parent ? "children" : "nodes", json_integer(number - 1));
    return glb->fault.code ? 0 : number;
}

static KzGlbMeshFacts mesh_facts(const KzGlb *glb, const json_t *node)
{
    json_t *mesh = json_object_get(node, "mesh");
    return mesh ? glb->meshes.items[json_integer_value(mesh)] : (KzGlbMeshFacts){0};
}

int kz_glb_add_skin(KzGlb *glb, int node, const KzGlbJoint *joints, int count)
{
    json_t *owner = kz_glb_item(glb, "nodes", node);
    int needed = mesh_facts(glb, owner).joint_count;
    if (!needed || count < needed)
        return kz_glb_fail(glb, "a skin has %d joints, and its mesh follows %d", count, needed);
    json_t *json = json_object();
    float *matrices = kz_alloc(count, sizeof joints->inverse_bind);
    for (size_t i = 0; i < (size_t)count && kz_glb_item(glb, "nodes", joints[i].node); i++) {
        kz_glb_append(json, "joints", json_integer(joints[i].node - 1));
        memcpy(matrices + 16 * i, joints[i].inverse_bind, sizeof joints->inverse_bind);
    }
    int binds = kz_glb_accessor(glb, matrices, count, 16, KZ_GLB_FLOAT, KZ_GLB_OTHER);
    free(matrices);
    json_object_set_new(json, "inverseBindMatrices", json_integer(binds));
    int number = kz_glb_append(glb->root, "skins", json);
    json_object_set_new(owner, "skin", json_integer(number - 1));
    return glb->fault.code ? 0 : number;
}

static bool check_track(KzGlb *glb, const KzGlbTrack *track)
{
    json_t *node = kz_glb_item(glb, "nodes", track->node);
    if (track->key_count < 1 || (unsigned)track->path > KZ_GLB_WEIGHTS)
        return kz_glb_fail(glb, "a track has no keys, or no path");
    if (track->path == KZ_GLB_WEIGHTS && !mesh_facts(glb, node).morph_count)
        return kz_glb_fail(glb, "a track weights a node that has no morph targets");
    for (int i = 0; i < track->key_count; i++)
        if (i ? track->times[i] <= track->times[i - 1] : track->times[0] < 0)
            return kz_glb_fail(glb, "a track's times do not rise from 0");
    return node != NULL;
}

static void add_track(KzGlb *glb, json_t *clip, const KzGlbTrack *track)
{
    static const char *const paths[] = {"translation", "rotation", "scale", "weights"};
    static const int widths[] = {3, 4, 3, 1};
    uint32_t count = track->key_count;
    if (track->path == KZ_GLB_WEIGHTS)
        count *= mesh_facts(glb, kz_glb_item(glb, "nodes", track->node)).morph_count;
    int input = kz_glb_bounded(glb, track->times, track->key_count, 1, KZ_GLB_OTHER);
    int output =
        kz_glb_accessor(glb, track->values, count, widths[track->path], KZ_GLB_FLOAT, KZ_GLB_OTHER);
    int sampler =
        kz_glb_append(clip, "samplers", json_pack("{s:i, s:i}", "input", input, "output", output));
    kz_glb_append(clip, "channels",
                  json_pack("{s:i, s:{s:i, s:s}}", "sampler", sampler - 1, "target", "node",
                            track->node - 1, "path", paths[track->path]));
}

int kz_glb_add_clip(KzGlb *glb, const char *name, const KzGlbTrack *tracks, int count)
{
    name = KZ_TEXT(name);
    if (count < 1) return kz_glb_fail(glb, "a clip has no tracks");
    json_t *json = json_object();
    kz_glb_set_name(json, name);
    for (int i = 0; i < count && check_track(glb, &tracks[i]); i++)
        add_track(glb, json, &tracks[i]);
    int number = kz_glb_append(glb->root, "animations", json);
    return glb->fault.code ? 0 : number;
}
