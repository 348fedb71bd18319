/* PMD: the header, the vertices, and the order of the sections. The last four were added over the
 * years, and a file may end before any of them. */
#include "formats/mmd/reader.h"

enum { NAME_SIZE = 20, COMMENT_SIZE = 256, VERTEX_SIZE = 38, PANEL_NAME_SIZE = 50 };

static void read_header(KzMmdFile *file)
{
    file->model->format = "PMD";
    file->index_sizes[KZ_PMX_VERTEX] = 2;
    file->index_sizes[KZ_PMX_BODY] = 4;
    kz_reader_take(&file->in, 3 + sizeof(float)); /* The signature and the one version. */
    kz_mmd_credit(file, "name", kz_mmd_field(file, NAME_SIZE));
    kz_mmd_credit(file, "comment", kz_mmd_field(file, COMMENT_SIZE));
}

static void read_vertices(KzMmdFile *file)
{
    KzMmdMesh *mesh = &file->mesh;
    int count = kz_mmd_section(file, "vertex", 4, VERTEX_SIZE, KZ_MODEL_MAX_ELEMENTS);
    kz_mmd_allocate_vertices(file, count);
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        size_t first = 4 * (size_t)i;
        kz_mmd_read_surface_point(file, i);
        mesh->joints[first] = kz_reader_u16(&file->in);
        mesh->joints[first + 1] = kz_reader_u16(&file->in);
        mesh->weights[first] = (float)kz_reader_u8(&file->in) / 100;
        mesh->weights[first + 1] = 1 - mesh->weights[first];
        mesh->outline_scales[i] = kz_reader_u8(&file->in) ? 0 : 1;
    }
}

static int skip_list(KzMmdFile *file, int count_size, size_t record_size)
{
    int count = kz_mmd_section(file, "panel", count_size, record_size, KZ_MODEL_MAX_ITEMS);
    kz_reader_take(&file->in, count * record_size);
    return count;
}

/* How MMD's own window lists the morphs and bones. Returns the number of panels of bones. */
static int skip_panels(KzMmdFile *file)
{
    skip_list(file, 1, 2);
    int count = skip_list(file, 1, PANEL_NAME_SIZE);
    skip_list(file, 4, 3);
    return count;
}

static void name_if_nameless(KzMmdFile *file, const char **name)
{
    if (**name)
        kz_reader_take(&file->in, NAME_SIZE);
    else
        *name = kz_mmd_field(file, NAME_SIZE);
}

static void read_english(KzMmdFile *file, int panel_count)
{
    KzModelData *model = file->model;
    file->section = "English";
    if (!kz_reader_u8(&file->in)) return;
    kz_mmd_credit(file, "englishName", kz_mmd_field(file, NAME_SIZE));
    kz_mmd_credit(file, "englishComment", kz_mmd_field(file, COMMENT_SIZE));
    for (int i = 0; i < file->rig->bone_count; i++) name_if_nameless(file, &model->nodes[i].name);
    for (int i = 0; i < model->expression_count; i++)
        name_if_nameless(file, &model->expressions[i].name);
    kz_reader_take(&file->in, (size_t)panel_count * PANEL_NAME_SIZE);
}

void kz_pmd_read(KzMmdFile *file)
{
    read_header(file);
    read_vertices(file);
    kz_mmd_read_faces(file);
    const uint8_t *ramps = kz_pmd_read_materials(file);
    kz_pmd_read_bones(file);
    kz_pmd_read_morphs(file);
    int panel_count = skip_panels(file);
    if (!kz_mmd_ended(file)) read_english(file, panel_count);
    kz_pmd_read_ramps(file, ramps);
    if (!kz_mmd_ended(file)) kz_mmd_read_bodies(file);
    if (!kz_mmd_ended(file)) kz_mmd_read_joints(file);
    kz_mmd_finish_mesh(file);
}
