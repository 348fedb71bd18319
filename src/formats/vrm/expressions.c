/* VRM 1.0's expressions, and VRM 0.x's blend shape groups. */
#include "core/text.h"
#include "formats/vrm/reader.h"

#include <string.h>

static void bind_morph(KzGltf *gltf, KzExpressionData *expression, int node, const json_t *bind,
                       float amount)
{
    const KzNodeData *owner = &gltf->model->nodes[node];
    int target =
        kz_vrm_link(gltf, kz_gltf_field(bind, "index"), owner->weight_count, "morph target");
    if (target >= 0)
        expression->morphs[expression->morph_count++] =
            (KzMorphBind){owner->first_weight + target, amount};
}

/* VRM 1.0 */

static void read_morph_binds1(KzGltf *gltf, const json_t *json, KzExpressionData *expression)
{
    json_t *binds = kz_vrm_list(gltf, json, "morphTargetBinds");
    expression->morphs = kz_gltf_alloc(gltf, json_array_size(binds), sizeof(KzMorphBind));
    for (size_t i = 0; i < json_array_size(binds); i++) {
        json_t *bind = json_array_get(binds, i);
        int node = kz_vrm_node(gltf, bind, "node");
        if (node >= 0)
            bind_morph(gltf, expression, node, bind, kz_gltf_number(gltf, bind, "weight", 1));
    }
}

static void bind_material1(KzGltf *gltf, KzExpressionData *expression, const json_t *json,
                           KzMaterialBind bind)
{
    bind.material =
        kz_vrm_link(gltf, kz_gltf_field(json, "material"), gltf->model->material_count, "material");
    if (bind.material >= 0) expression->materials[expression->material_count++] = bind;
}

static void read_material_binds1(KzGltf *gltf, const json_t *json, KzExpressionData *expression)
{
    /* In the order of KzMaterialValue. */
    static const char *const types[] = {"color",    "emissionColor", "shadeColor", "matcapColor",
                                        "rimColor", "outlineColor",  NULL};
    json_t *colors = kz_vrm_list(gltf, json, "materialColorBinds");
    json_t *uvs = kz_vrm_list(gltf, json, "textureTransformBinds");
    expression->materials =
        kz_gltf_alloc(gltf, json_array_size(colors) + json_array_size(uvs), sizeof(KzMaterialBind));
    for (size_t i = 0; i < json_array_size(colors); i++) {
        json_t *color = json_array_get(colors, i);
        KzMaterialBind bind = {.value = kz_gltf_choice(gltf, color, "type", types)};
        kz_gltf_numbers(gltf, color, "targetValue", bind.amount, 4);
        if (bind.value != KZ_VALUE_COLOR) bind.amount[3] = 1;
        bind_material1(gltf, expression, color, bind);
    }
    for (size_t i = 0; i < json_array_size(uvs); i++) {
        json_t *uv = json_array_get(uvs, i);
        KzMaterialBind bind = {.value = KZ_VALUE_UV, .amount = {1, 1, 0, 0}};
        kz_gltf_numbers(gltf, uv, "scale", bind.amount, 2);
        kz_gltf_numbers(gltf, uv, "offset", bind.amount + 2, 2);
        bind_material1(gltf, expression, uv, bind);
    }
}

static void read_set1(KzGltf *gltf, json_t *set, bool are_presets)
{
    static const char *const overrides[] = {"none", "block", "blend", NULL};
    KzModelData *model = gltf->model;
    for (void *at = json_object_iter(set); at && !gltf->failed;
         at = json_object_iter_next(set, at)) {
        const char *name = json_object_iter_key(at);
        json_t *json = json_object_iter_value(at);
        gltf->place = (KzGltfPlace){"expression", model->expression_count};
        KzExpressionData *expression = &model->expressions[model->expression_count++];
        expression->name = kz_gltf_keep(gltf, name);
        expression->preset = are_presets ? kz_preset_find(name) : KZ_PRESET_NONE;
        expression->is_clamped = true;
        expression->is_binary = kz_gltf_flag(gltf, json, "isBinary");
        expression->over_blink = kz_gltf_choice(gltf, json, "overrideBlink", overrides);
        expression->over_gaze = kz_gltf_choice(gltf, json, "overrideLookAt", overrides);
        expression->over_mouth = kz_gltf_choice(gltf, json, "overrideMouth", overrides);
        read_morph_binds1(gltf, json, expression);
        read_material_binds1(gltf, json, expression);
    }
    gltf->place = (KzGltfPlace){0};
}

void kz_vrm1_read_expressions(KzGltf *gltf, const json_t *vrm)
{
    json_t *json = kz_gltf_object(gltf, vrm, "expressions");
    json_t *presets = kz_gltf_object(gltf, json, "preset");
    json_t *customs = kz_gltf_object(gltf, json, "custom");
    size_t count = json_object_size(presets) + json_object_size(customs);
    if (count > KZ_VRM_MAX_ITEMS)
        kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "there are %zu expressions, and the limit is %d",
                       count, KZ_VRM_MAX_ITEMS);
    gltf->model->expressions = kz_gltf_alloc(gltf, count, sizeof(KzExpressionData));
    read_set1(gltf, presets, true);
    read_set1(gltf, customs, false);
}

/* VRM 0.x */

/* A bind names a mesh, and so every node that draws it. */
typedef struct Drawers {
    int *first; /* For each mesh, a node or -1. */
    int *next;  /* For each node, another with the same mesh. */
    int most;   /* Nodes that draw one mesh. */
} Drawers;

static Drawers list_drawers(KzGltf *gltf)
{
    const KzModelData *model = gltf->model;
    Drawers drawers = {kz_gltf_scratch(gltf, model->mesh_count, sizeof(int)),
                       kz_gltf_scratch(gltf, model->node_count, sizeof(int))};
    int *counts = kz_gltf_scratch(gltf, model->mesh_count, sizeof(int));
    if (!counts) return drawers;
    for (int mesh = 0; mesh < model->mesh_count; mesh++) drawers.first[mesh] = -1;
    for (int node = 0; node < model->node_count; node++) {
        int mesh = model->nodes[node].mesh;
        if (mesh < 0) continue;
        drawers.next[node] = drawers.first[mesh];
        drawers.first[mesh] = node;
        if (++counts[mesh] > drawers.most) drawers.most = counts[mesh];
    }
    return drawers;
}

static void read_morph_binds0(KzGltf *gltf, const json_t *json, Drawers drawers,
                              KzExpressionData *expression)
{
    const float full = 100;
    json_t *binds = kz_vrm_list(gltf, json, "binds");
    expression->morphs =
        kz_gltf_alloc(gltf, json_array_size(binds), drawers.most * sizeof(KzMorphBind));
    for (size_t i = 0; i < json_array_size(binds); i++) {
        json_t *bind = json_array_get(binds, i);
        int mesh = kz_vrm_link(gltf, kz_gltf_field(bind, "mesh"), gltf->model->mesh_count, "mesh");
        float amount = kz_gltf_number(gltf, bind, "weight", full) / full;
        for (int node = mesh < 0 ? -1 : drawers.first[mesh]; node >= 0; node = drawers.next[node])
            bind_morph(gltf, expression, node, bind, amount);
    }
}

/* Unity's scale and offset, in which v runs up. A name that ends in _S or _T sets one axis. */
static bool convert_uv_bind(const char *property, const KzMapData *own, KzMaterialBind *bind)
{
    if (strncmp(property, "_MainTex_ST", 11) != 0) return false;
    float *uv = bind->amount;
    bind->value = KZ_VALUE_UV;
    uv[3] = 1 - uv[1] - uv[3];
    int kept = strcmp(property + 11, "_S") == 0 ? 1 : strcmp(property + 11, "_T") == 0 ? 0 : -1;
    if (kept >= 0) {
        uv[kept] = own->scale.raw[kept];
        uv[2 + kept] = own->offset.raw[kept];
    }
    return true;
}

static int find_material(const KzModelData *model, const char *name)
{
    for (int i = 0; i < model->material_count; i++)
        if (strcmp(model->materials[i].name, name) == 0) return i;
    return -1;
}

static void read_material_binds0(KzGltf *gltf, const json_t *json, KzExpressionData *expression)
{
    KzModelData *model = gltf->model;
    json_t *values = kz_vrm_list(gltf, json, "materialValues");
    expression->materials = kz_gltf_alloc(gltf, json_array_size(values), sizeof(KzMaterialBind));
    for (size_t i = 0; i < json_array_size(values) && !gltf->failed; i++) {
        json_t *value = json_array_get(values, i);
        const char *material = kz_gltf_text(gltf, value, "materialName");
        const char *property = kz_gltf_text(gltf, value, "propertyName");
        KzMaterialBind bind = {.material = find_material(model, material)};
        if (bind.material >= 0 &&
            (kz_vrm0_material_value(property, kz_gltf_array(gltf, value, "targetValue"), &bind) ||
             convert_uv_bind(property, &model->materials[bind.material].color_map, &bind)))
            expression->materials[expression->material_count++] = bind;
        else
            kz_model_warn(model, "the expression %s cannot set %s of the material %s",
                          expression->name, property, material);
    }
}

void kz_vrm0_read_expressions(KzGltf *gltf, const json_t *vrm)
{
    KzModelData *model = gltf->model;
    json_t *groups =
        kz_vrm_list(gltf, kz_gltf_object(gltf, vrm, "blendShapeMaster"), "blendShapeGroups");
    Drawers drawers = list_drawers(gltf);
    model->expressions = kz_gltf_alloc(gltf, json_array_size(groups), sizeof(KzExpressionData));
    for (size_t i = 0; i < json_array_size(groups) && !gltf->failed; i++) {
        json_t *json = json_array_get(groups, i);
        gltf->place = (KzGltfPlace){"expression", (int)i};
        const char *name = kz_gltf_text(gltf, json, "name");
        const char *preset = kz_gltf_text(gltf, json, "presetName");
        KzExpressionData *expression = &model->expressions[model->expression_count++];
        expression->name = kz_gltf_keep(gltf, name[0] ? name : preset);
        expression->preset = kz_preset_find(preset);
        /* 0.x has no such preset, but VRoid's avatars all have the expression. */
        if (!expression->preset && kz_text_same_letters(name, "surprised"))
            expression->preset = KZ_PRESET_SURPRISED;
        expression->is_clamped = true;
        expression->is_binary = kz_gltf_flag(gltf, json, "isBinary");
        read_morph_binds0(gltf, json, drawers, expression);
        read_material_binds0(gltf, json, expression);
    }
    gltf->place = (KzGltfPlace){0};
}
