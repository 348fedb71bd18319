/* The container, the JSON as a whole, and the order in which its parts are read. */
#include "formats/gltf.h"

#include "core/memory.h"
#include "core/reader.h"
#include "core/text.h"
#include "formats/gltf/reader.h"

#include <string.h>

enum {
    GLB_MAGIC = 0x46546c67,
    GLB_JSON_CHUNK = 0x4e4f534a,
    GLB_BINARY_CHUNK = 0x004e4942,
    MAX_JSON_BYTES = 256 << 20,
    BASE_BUDGET_BYTES = 1 << 20, /* Even the smallest file has the budgets of one this large. */
};

static const char *const supported_extensions[] = {
    "KHR_materials_emissive_strength",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "VRM",
    "VRMC_materials_hdr_emissiveMultiplier",
    "VRMC_materials_mtoon",
    "VRMC_node_constraint",
    "VRMC_springBone",
    "VRMC_springBone_extended_collider",
    "VRMC_vrm",
    "VRMC_vrm_animation",
};

/* Returns the JSON chunk. `reader` is just past the magic number. */
static KzSlice open_glb(KzGltf *gltf, KzReader reader)
{
    KzSlice json = {0};
    uint32_t version = kz_reader_u32(&reader), length = kz_reader_u32(&reader);
    if (reader.failed)
        kz_gltf_fail(gltf, "the GLB header is cut short");
    else if (version != 2)
        kz_gltf_refuse(gltf, KZ_ERROR_UNSUPPORTED, "this is GLB version %u, and Kaze reads 2",
                       version);
    else if (length > reader.size)
        kz_gltf_fail(gltf, "the file is cut short: it has %zu of its %u bytes", reader.size,
                     length);

    for (int chunk = 0; !gltf->failed && reader.at < length; chunk++) {
        uint32_t size = kz_reader_u32(&reader), type = kz_reader_u32(&reader);
        KzSlice body = {kz_reader_take(&reader, size), size};
        if (!body.data) kz_gltf_fail(gltf, "GLB chunk %d runs past the end of the file", chunk);
        if (type == GLB_JSON_CHUNK && chunk == 0) json = body;
        if (type == GLB_BINARY_CHUNK) {
            gltf->glb_chunk = body;
            break;
        }
    }
    if (!json.data) kz_gltf_fail(gltf, "the GLB does not begin with a JSON chunk");
    return json;
}

/* Old exporters write names in the system's encoding. Their stray bytes become question marks. */
static json_t *parse_as_utf8(KzSlice json, size_t flags, json_error_t *fault)
{
    char *text = memcpy(kz_alloc(json.size + 1, 1), json.data, json.size);
    for (const char *at = text; *at;) {
        size_t start = (size_t)(at - text);
        if (kz_utf8_next(&at) == KZ_REPLACEMENT_CHARACTER)
            memset(text + start, '?', (size_t)(at - text) - start);
    }
    json_t *root = json_loadb(text, json.size, flags, fault);
    free(text);
    return root;
}

static bool parse_json(KzGltf *gltf, KzSlice json)
{
    size_t bom = kz_utf8_bom(json.data, json.size), start = 0;
    json = (KzSlice){json.data + bom, json.size - bom};
    /* Some exporters pad the chunk with zeros instead of spaces. */
    while (json.size && json.data[json.size - 1] == 0) json.size--;
    while (start < json.size && json.data[start] <= ' ') start++;
    if (start == json.size) return kz_gltf_fail(gltf, "the file is empty");
    if (json.data[start] >= 0xfe)
        return kz_gltf_fail(gltf, "this looks like UTF-16 text, and glTF must be saved as UTF-8");
    if (json.data[start] != '{')
        return kz_gltf_fail(
            gltf,
            "this is not a model or motion that Kaze reads (glTF, VRM, VRMA, PMX, PMD or VMD)");
    if (json.size > MAX_JSON_BYTES)
        return kz_gltf_refuse(gltf, KZ_ERROR_LIMIT,
                              "the JSON is larger than %d MB; save it as .glb",
                              MAX_JSON_BYTES >> 20);

    json_error_t fault;
    gltf->root = json_loadb((const char *)json.data, json.size, JSON_DECODE_INT_AS_REAL, &fault);
    if (!gltf->root && json_error_code(&fault) == json_error_invalid_utf8) {
        kz_model_warn(gltf->model, "line %d has text that is not UTF-8", fault.line);
        gltf->root = parse_as_utf8(json, JSON_DECODE_INT_AS_REAL, &fault);
    }
    if (gltf->root) return true;
    if (json_error_code(&fault) == json_error_premature_end_of_input)
        return kz_gltf_fail(gltf, "the JSON is cut short at line %d", fault.line);
    return kz_gltf_fail(gltf, "bad JSON at line %d, column %d: %s", fault.line, fault.column,
                        fault.text);
}

static void check_version(KzGltf *gltf)
{
    json_t *asset = kz_gltf_object(gltf, gltf->root, "asset");
    const char *version = kz_gltf_text(gltf, asset, "version");
    const char *least = kz_gltf_text(gltf, asset, "minVersion");
    if (!version[0])
        kz_gltf_fail(gltf, "this JSON is not glTF: it has no asset.version");
    else if (version[0] != '2' || (least[0] && strcmp(least, "2.0") != 0))
        kz_gltf_refuse(gltf, KZ_ERROR_UNSUPPORTED, "this needs glTF %s, and Kaze reads 2.0",
                       least[0] ? least : version);
}

/* A VRM has said more by now. */
static void read_copyright(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    const char *text =
        json_string_value(json_object_get(json_object_get(gltf->root, "asset"), "copyright"));
    if (model->credit_count || !text || !text[0]) return;
    model->credits = kz_gltf_alloc(gltf, 1, sizeof *model->credits);
    if (model->credits)
        model->credits[model->credit_count++] =
            (KzCreditData){"copyright", kz_gltf_keep(gltf, text)};
}

/* The name of an extension in a list if Kaze lacks it, and otherwise NULL. */
static const char *unsupported(const json_t *list, size_t index)
{
    const char *name = json_string_value(json_array_get(list, index));
    for (int i = 0; name && i < KZ_COUNT(supported_extensions); i++)
        if (strcmp(name, supported_extensions[i]) == 0) return NULL;
    return name;
}

static void check_extensions(KzGltf *gltf)
{
    json_t *required = kz_gltf_array(gltf, gltf->root, "extensionsRequired");
    KzString lacking = {0};
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = unsupported(required, i);
        if (name) kz_string_printf(&lacking, "%s%s", lacking.items ? ", " : "", name);
    }
    if (lacking.items)
        kz_gltf_refuse(gltf, KZ_ERROR_UNSUPPORTED, "it requires %s, which Kaze does not support",
                       lacking.items);
    KZ_FREE(lacking);

    json_t *used = kz_gltf_array(gltf, gltf->root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++) {
        const char *name = unsupported(used, i);
        if (name) kz_model_warn(gltf->model, "the extension %s is ignored", name);
    }
}

static void read_document(KzGltf *gltf)
{
    static void (*const stages[])(KzGltf *) = {
        check_version,       check_extensions,    kz_gltf_read_images, kz_gltf_read_materials,
        kz_gltf_read_meshes, kz_gltf_read_nodes,  kz_gltf_read_skins,  kz_gltf_read_scene,
        kz_gltf_read_clips,  kz_gltf_read_extras, kz_gltf_read_vrm,
    };
    gltf->model->format = "glTF 2.0";
    gltf->is_vrm = kz_gltf_extension(gltf, gltf->root, "VRM") ||
                   kz_gltf_extension(gltf, gltf->root, "VRMC_vrm");
    gltf->model->camera_count = kz_gltf_count(gltf, "cameras");
    gltf->buffer_count = kz_gltf_count(gltf, "buffers");
    gltf->buffers = kz_alloc(gltf->buffer_count, sizeof *gltf->buffers);
    for (int i = 0; i < KZ_COUNT(stages) && !gltf->failed; i++) {
        gltf->place = (KzGltfPlace){0};
        stages[i](gltf);
        kz_arena_free(&gltf->scratch);
    }
    for (int i = 0; i < gltf->buffer_count; i++) kz_bytes_free(&gltf->buffers[i]);
    free(gltf->buffers);
}

bool kz_gltf_read(KzModelData *model, const uint8_t *data, size_t size, const KzFiles *files,
                  const char *path, KzError *err)
{
    KzGltf gltf = {.model = model, .files = files, .path = path, .err = err};
    kz_gltf_earn(&gltf, BASE_BUDGET_BYTES + size);
    KzReader reader = {data, size};
    KzSlice json = {data, size};
    if (kz_reader_u32(&reader) == GLB_MAGIC) json = open_glb(&gltf, reader);
    if (!gltf.failed && json.data && parse_json(&gltf, json)) read_document(&gltf);
    if (!gltf.failed) read_copyright(&gltf);
    json_decref(gltf.root);
    return !gltf.failed;
}
