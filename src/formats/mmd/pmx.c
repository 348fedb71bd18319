/* PMX 2.0 and 2.1: the header, the vertices, and the order of the sections. */
#include "formats/mmd/reader.h"

#include <kaze/color.h>

#include <string.h>

enum { BDEF1, BDEF2, BDEF4, SDEF, QDEF };
enum { SETTINGS = 8, MAX_EXTRA_UVS = 4, LEAST_VERTEX_SIZE = 38 };

/* Returns how many extra uvs a vertex has. */
static int read_header(KzMmdFile *file)
{
    const float slack = 0.01f;
    kz_reader_take(&file->in, 4);
    float version = kz_reader_f32(&file->in);
    if (!(version > 2 - slack && version < 2.1f + slack))
        kz_mmd_fail(file, KZ_ERROR_UNSUPPORTED, "this is PMX %g, and Kaze reads 2.0 and 2.1",
                    version);
    file->model->format = version < 2 + slack ? "PMX 2.0" : "PMX 2.1";

    size_t count = kz_reader_u8(&file->in);
    const uint8_t *settings = kz_reader_take(&file->in, count);
    if (!settings || count < SETTINGS) {
        kz_mmd_fail(file, KZ_ERROR_FORMAT, "it has %zu settings, not %d", count, SETTINGS);
        return 0;
    }
    if (settings[0] > 1) kz_mmd_fail(file, KZ_ERROR_FORMAT, "encoding %d is unknown", settings[0]);
    file->encoding = settings[0] ? KZ_ENCODING_UTF8 : KZ_ENCODING_UTF16;
    if (settings[1] > MAX_EXTRA_UVS)
        kz_mmd_fail(file, KZ_ERROR_FORMAT, "a vertex cannot have %d extra uvs", settings[1]);
    for (int i = 0; i < KZ_PMX_INDEX_KINDS; i++) {
        uint8_t size = file->index_sizes[i] = settings[2 + i];
        if (size != 1 && size != 2 && size != 4)
            kz_mmd_fail(file, KZ_ERROR_FORMAT, "an index has %d bytes, not 1, 2 or 4", size);
    }

    static const char *const keys[] = {"name", "englishName", "comment", "englishComment"};
    for (int i = 0; i < KZ_COUNT(keys); i++) kz_mmd_credit(file, keys[i], kz_pmx_text(file));
    return settings[1];
}

/* The first is a sub-texture's uvs, or a colour. The others feed other programs' shaders. */
static void read_extra_uvs(KzMmdFile *file, int vertex, int count)
{
    vec2s first = kz_mmd_pair(file), second = kz_mmd_pair(file);
    file->mesh.uvs2[vertex] = first;
    kz_color_to_bytes((KzColor){first.x, first.y, second.x, second.y},
                      file->mesh.colors + 4 * (size_t)vertex);
    kz_reader_take(&file->in, (count - 1) * sizeof(vec4s));
}

static void read_weights(KzMmdFile *file, int vertex)
{
    static const int joint_counts[] = {
        [BDEF1] = 1, [BDEF2] = 2, [BDEF4] = 4, [SDEF] = 2, [QDEF] = 4};
    KzMmdMesh *mesh = &file->mesh;
    int kind = kz_reader_u8(&file->in);
    if (kind > QDEF) {
        kz_mmd_fail(file, KZ_ERROR_FORMAT, "there is no skinning of kind %d", kind);
        return;
    }
    int count = joint_counts[kind];
    for (int i = 0; i < count; i++) {
        int bone = kz_pmx_index(file, KZ_PMX_BONE);
        mesh->joints[4 * (size_t)vertex + i] =
            bone < 0 ? KZ_MMD_NO_JOINT
                     : (uint16_t)(bone < KZ_MMD_MAX_BONES ? bone : KZ_MMD_MAX_BONES);
    }
    float *weights = mesh->weights + 4 * (size_t)vertex;
    weights[0] = count == 1 ? 1 : kz_mmd_number(file);
    if (count == 2) weights[1] = 1 - weights[0];
    for (int i = 1; count == 4 && i < 4; i++) weights[i] = kz_mmd_number(file);
    if (kind != SDEF) return;

    KzSphericalBlend *blend = &mesh->blends[mesh->blend_count++];
    blend->vertex = (uint32_t)vertex;
    blend->center = kz_mmd_point(file);
    blend->r0 = kz_mmd_point(file);
    blend->r1 = kz_mmd_point(file);
}

static void read_vertices(KzMmdFile *file, int extra_uvs)
{
    const float max_outline_scale = 16;
    KzMmdMesh *mesh = &file->mesh;
    int count = kz_mmd_section(file, "vertex", 4, LEAST_VERTEX_SIZE, KZ_MODEL_MAX_ELEMENTS);
    kz_mmd_allocate_vertices(file, count);
    mesh->blends = kz_mmd_scratch(file, count, sizeof *mesh->blends);
    if (extra_uvs) {
        mesh->uvs2 = kz_mmd_scratch(file, count, sizeof *mesh->uvs2);
        mesh->colors = kz_mmd_scratch(file, count, 4);
    }
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        kz_mmd_read_surface_point(file, i);
        if (extra_uvs) read_extra_uvs(file, i, extra_uvs);
        read_weights(file, i);
        mesh->outline_scales[i] = glm_clamp(kz_mmd_number(file), 0, max_outline_scale);
    }
}

/* How MMD's own window lists the bones and morphs. */
static void skip_panels(KzMmdFile *file)
{
    enum { LEAST_PANEL_SIZE = 13 };
    int count = kz_mmd_section(file, "panel", 4, LEAST_PANEL_SIZE, KZ_MODEL_MAX_ITEMS);
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        kz_pmx_name(file);
        kz_reader_u8(&file->in);
        for (int left = kz_mmd_count(file, 4, 2, KZ_MODEL_MAX_ITEMS); left > 0; left--)
            kz_pmx_index(file, kz_reader_u8(&file->in) ? KZ_PMX_MORPH : KZ_PMX_BONE);
    }
}

static void skip_soft_bodies(KzMmdFile *file)
{
    enum { SETTINGS_SIZE = 124 };
    size_t vertex_size = file->index_sizes[KZ_PMX_VERTEX];
    size_t anchor_size = file->index_sizes[KZ_PMX_BODY] + vertex_size + 1;
    int count = kz_mmd_section(file, "soft body", 4, SETTINGS_SIZE, KZ_MMD_MAX_BODIES);
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        const char *name = kz_pmx_name(file);
        kz_reader_take(&file->in, 1 + file->index_sizes[KZ_PMX_MATERIAL] + SETTINGS_SIZE);
        int anchors = kz_mmd_count(file, 4, anchor_size, KZ_MODEL_MAX_ELEMENTS);
        kz_reader_take(&file->in, anchors * anchor_size);
        int pins = kz_mmd_count(file, 4, vertex_size, KZ_MODEL_MAX_ELEMENTS);
        kz_reader_take(&file->in, pins * vertex_size);
        kz_model_warn(file->model, "the soft body %s is not simulated: it follows its bones", name);
    }
}

void kz_pmx_read(KzMmdFile *file)
{
    file->is_pmx = true;
    read_vertices(file, read_header(file));
    kz_mmd_read_faces(file);
    kz_pmx_read_materials(file);
    kz_pmx_read_bones(file);
    kz_pmx_read_morphs(file);
    skip_panels(file);
    kz_mmd_read_bodies(file);
    kz_mmd_read_joints(file);
    if (!kz_mmd_ended(file) && strcmp(file->model->format, "PMX 2.1") == 0) skip_soft_bodies(file);
    kz_mmd_finish_mesh(file);
}
