/* Materials, and the textures that they name. */
#include "formats/mmd/reader.h"

#include <stdio.h>
#include <string.h>

enum {
    IMAGES_PER_MATERIAL = 3,
    PMD_MATERIAL_SIZE = 70,
    PMD_TEXTURE_NAME_SIZE = 20,
    PMD_RAMP_NAME_SIZE = 100,
    PMX_LEAST_MATERIAL_SIZE = 86,
};

enum {
    PMX_DOUBLE_SIDED = 1,
    PMX_GROUND_SHADOW = 2,
    PMX_CASTS_SHADOW = 4,
    PMX_RECEIVES_SHADOW = 8,
    PMX_EDGE = 16,
    PMX_VERTEX_COLORS = 32,
    PMX_POINTS = 64,
    PMX_LINES = 128,
};

/* Some makers leave in the whole path on their own disk, so the name alone is tried too. */
static bool find_texture(const KzMmdFile *file, const char *name, char path[KZ_PATH_MAX])
{
    char found[KZ_PATH_MAX];
    const char *spellings[] = {name + strspn(name, "/\\"), kz_path_name(name)};
    for (int i = 0; i < KZ_COUNT(spellings); i++)
        if (kz_path_beside(file->path, spellings[i], path, NULL) &&
            kz_files_find(file->files, path, found, NULL))
            return true;
    return false;
}

/* The number of the image, which may be a missing one; or -1 if the name is of no file. */
static int use_image(KzMmdFile *file, const char *name)
{
    KzModelData *model = file->model;
    if (!kz_path_name(name)[0] || !kz_mmd_ok(file)) return -1;
    for (int i = 0; i < model->image_count; i++)
        if (strcmp(model->images[i].label, name) == 0) return i;
    char path[KZ_PATH_MAX];
    KzImageData *image = &model->images[model->image_count];
    image->label = name;
    if (find_texture(file, name, path))
        image->path = kz_mmd_keep(file, path);
    else
        kz_model_lose_image(model, image, "there is no such file beside the model");
    return model->image_count++;
}

static void use_sphere(KzMmdFile *file, KzMmdMaterialData *material, const char *name, int mode)
{
    if (mode <= KZ_MMD_SPHERE_NONE || mode > KZ_MMD_SPHERE_SUBTEXTURE) return;
    int image = use_image(file, name);
    if (image < 0 || !file->model->images[image].path) return;
    material->sphere_image = image;
    material->sphere_mode = (KzMmdSphere)mode;
}

/* toon01.bmp to toon10.bmp come with MMD, unless the model brings its own. */
static void use_ramp(KzMmdFile *file, KzMmdMaterialData *material, const char *name)
{
    char text[KZ_PATH_MAX];
    for (int ramp = 1; ramp <= KZ_MMD_SHARED_RAMPS; ramp++) {
        snprintf(text, sizeof text, "toon%02d.bmp", ramp);
        if (kz_text_same_letters(kz_path_name(name), text)) material->shared_ramp = ramp;
    }
    bool is_stock = material->shared_ramp || kz_text_same_letters(name, "toon0.bmp");
    if (!is_stock || find_texture(file, name, text)) material->ramp_image = use_image(file, name);
}

static void allocate_materials(KzMmdFile *file, int count)
{
    KzModelData *model = file->model;
    model->materials = kz_mmd_alloc(file, count, sizeof *model->materials);
    model->images = kz_mmd_alloc(file, count, IMAGES_PER_MATERIAL * sizeof *model->images);
    file->mesh.runs = kz_mmd_scratch(file, count, sizeof *file->mesh.runs);
    if (kz_mmd_ok(file)) model->material_count = count;
}

/* Reads the diffuse colour, with which both formats begin. */
static void start_material(KzMmdFile *file, KzMaterialData *material, const char *name)
{
    *material = (KzMaterialData){.name = name, .style = KZ_STYLE_MMD, .roughness = 1};
    material->color_map = material->metal_roughness_map = material->normal_map = KZ_NO_MAP;
    material->occlusion_map = material->emission_map = KZ_NO_MAP;
    material->mmd.sphere_image = material->mmd.ramp_image = -1;
    material->mmd.diffuse = kz_mmd_triple(file);
    material->mmd.alpha = glm_clamp_zo(kz_mmd_number(file));
    material->color = glms_vec3_one();
    material->alpha = material->mmd.alpha;
}

/* PMX */

typedef struct Textures {
    const char **names;
    int count;
} Textures;

static const char *read_texture(KzMmdFile *file, Textures textures)
{
    int index = kz_mmd_refer(file, kz_pmx_index(file, KZ_PMX_TEXTURE), textures.count, "texture");
    return index < 0 ? "" : textures.names[index];
}

static void read_pmx_material(KzMmdFile *file, Textures textures, int index)
{
    KzMaterialData *material = &file->model->materials[index];
    KzMmdMaterialData *mmd = &material->mmd;
    start_material(file, material, kz_pmx_name(file));
    mmd->specular = kz_mmd_triple(file);
    mmd->shininess = kz_mmd_number(file);
    mmd->ambient = kz_mmd_triple(file);
    int flags = kz_reader_u8(&file->in);
    material->double_sided = flags & PMX_DOUBLE_SIDED;
    mmd->casts_shadow = flags & (PMX_GROUND_SHADOW | PMX_CASTS_SHADOW);
    mmd->receives_shadow = flags & PMX_RECEIVES_SHADOW;
    mmd->has_edge = flags & PMX_EDGE;
    mmd->edge_color = kz_mmd_triple(file);
    mmd->edge_alpha = glm_clamp_zo(kz_mmd_number(file));
    mmd->edge_size = kz_mmd_number(file);

    material->color_map.image = use_image(file, read_texture(file, textures));
    const char *sphere = read_texture(file, textures);
    use_sphere(file, mmd, sphere, kz_reader_u8(&file->in));
    if (kz_reader_u8(&file->in)) {
        int ramp = kz_reader_u8(&file->in);
        mmd->shared_ramp = ramp < KZ_MMD_SHARED_RAMPS ? ramp + 1 : 0;
    } else {
        use_ramp(file, mmd, read_texture(file, textures));
    }
    kz_pmx_text(file); /* The maker's memo. */

    KzMmdRun *run = &file->mesh.runs[index];
    run->index_count = kz_reader_u32(&file->in);
    run->is_colored = flags & PMX_VERTEX_COLORS;
    if (flags & PMX_LINES) run->primitive = KZ_PRIMITIVE_LINES;
    if (flags & PMX_POINTS) run->primitive = KZ_PRIMITIVE_POINTS;
}

void kz_pmx_read_materials(KzMmdFile *file)
{
    Textures textures = {.count = kz_mmd_section(file, "texture", 4, 4, KZ_MODEL_MAX_ITEMS)};
    textures.names = kz_mmd_scratch(file, textures.count, sizeof *textures.names);
    for (int i = 0; kz_mmd_has(file, i, textures.count); i++) textures.names[i] = kz_pmx_text(file);

    int count = kz_mmd_section(file, "material", 4, PMX_LEAST_MATERIAL_SIZE, KZ_MMD_MAX_MATERIALS);
    allocate_materials(file, count);
    for (int i = 0; kz_mmd_has(file, i, count); i++) read_pmx_material(file, textures, i);
}

/* PMD */

/* One field names a texture, a sphere map, or both with a star between. */
static void use_pmd_textures(KzMmdFile *file, KzMaterialData *material, const char *field)
{
    for (int part = 0; part < 2 && *field; part++) {
        char name[4 * PMD_TEXTURE_NAME_SIZE];
        size_t length = strcspn(field, "*");
        snprintf(name, sizeof name, "%.*s", (int)length, field);
        field += length + (field[length] == '*');

        const char *extension = strrchr(name, '.'), *kept = kz_mmd_keep(file, name);
        if (extension && kz_text_same_letters(extension, ".spa"))
            use_sphere(file, &material->mmd, kept, KZ_MMD_SPHERE_ADD);
        else if (part == 1 || (extension && kz_text_same_letters(extension, ".sph")))
            use_sphere(file, &material->mmd, kept, KZ_MMD_SPHERE_MULTIPLY);
        else
            material->color_map.image = use_image(file, kept);
    }
}

const uint8_t *kz_pmd_read_materials(KzMmdFile *file)
{
    /* MMD takes exactly this alpha to mean a material that is left out of its shadow map. */
    const float shadowless_alpha = 0.98f;
    int count = kz_mmd_section(file, "material", 4, PMD_MATERIAL_SIZE, KZ_MMD_MAX_MATERIALS);
    allocate_materials(file, count);
    uint8_t *ramps = kz_mmd_scratch(file, count, 1);
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        KzMaterialData *material = &file->model->materials[i];
        KzMmdMaterialData *mmd = &material->mmd;
        char name[32];
        snprintf(name, sizeof name, "material %d", i);
        start_material(file, material, kz_mmd_keep(file, name));
        mmd->shininess = kz_mmd_number(file);
        mmd->specular = kz_mmd_triple(file);
        mmd->ambient = kz_mmd_triple(file);
        ramps[i] = kz_reader_u8(&file->in);
        mmd->has_edge = kz_reader_u8(&file->in);
        mmd->edge_size = mmd->edge_alpha = 1;
        mmd->casts_shadow = mmd->receives_shadow = mmd->alpha != shadowless_alpha;
        material->double_sided = mmd->alpha < 1;
        file->mesh.runs[i].index_count = kz_reader_u32(&file->in);
        use_pmd_textures(file, material, kz_mmd_field(file, PMD_TEXTURE_NAME_SIZE));
    }
    return ramps;
}

void kz_pmd_read_ramps(KzMmdFile *file, const uint8_t *choices)
{
    const char *names[KZ_MMD_SHARED_RAMPS] = {0};
    bool is_listed = !kz_mmd_ended(file);
    file->section = "toon ramp";
    for (int i = 0; is_listed && i < KZ_MMD_SHARED_RAMPS; i++)
        names[i] = kz_mmd_field(file, PMD_RAMP_NAME_SIZE);
    for (int i = 0; kz_mmd_has(file, i, file->model->material_count); i++) {
        KzMmdMaterialData *material = &file->model->materials[i].mmd;
        if (choices[i] >= KZ_MMD_SHARED_RAMPS) continue;
        material->shared_ramp = choices[i] + 1;
        if (!is_listed || !names[choices[i]][0]) continue;
        material->shared_ramp = 0;
        use_ramp(file, material, names[choices[i]]);
    }
}
