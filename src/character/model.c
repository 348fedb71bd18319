#include "character/model.h"

#include "core/memory.h"

#include <kaze/log.h>
#include <kaze/motion.h>

#include <string.h>

static void destroy(KzAssets *assets, void *data)
{
    KzModel *model = data;
    for (int i = 0; i < model->data->shape_count; i++) kz_mesh_release(assets, model->meshes[i]);
    for (int i = 0; i < model->data->material_count; i++)
        kz_material_release(assets, model->materials[i]);
    kz_model_data_free(model->data);
    free(model->meshes);
    free(model->materials);
    free(model->part_palettes);
    KZ_FREE(model->palettes);
    for (uint32_t i = 0; i < model->motions.count; i++) free(model->motions.items[i].path);
    KZ_FREE(model->motions);
    free(model);
}

static size_t count_bytes(const void *data)
{
    return ((const KzModel *)data)->data->arena.used;
}

const KzAssetKind kz_model_kind = {"model", destroy, count_bytes};

static bool create_meshes(KzModel *model, KzAssets *assets, KzError *err)
{
    const KzModelData *data = model->data;
    for (int i = 0; i < data->part_count; i++) {
        int shape = data->parts[i].shape;
        if (model->meshes[shape].generation) continue;
        KzMeshData mesh = data->shapes[shape].mesh;
        mesh.simplify = true;
        model->meshes[shape] = kz_mesh_create(assets, &mesh, err);
        if (!model->meshes[shape].generation) return false;
    }
    return true;
}

/* The parts that one skin alone deforms share a palette, and so do the morphed parts of one node.
 */
static void plan_palettes(KzModel *model)
{
    const KzModelData *data = model->data;
    int *by_skin = kz_alloc(data->skin_count, sizeof(int));
    for (int i = 0; i < data->skin_count; i++) by_skin[i] = -1;
    int last_morphed = -1;
    for (int i = 0; i < data->part_count; i++) {
        const KzPartData *part = &data->parts[i];
        bool morphed = data->nodes[part->node].weight_count > 0;
        model->part_palettes[i] = -1;
        if (!morphed && part->skin < 0) continue;

        KzPaletteSource source = {part->skin, morphed ? part->node : -1};
        int *palette = morphed ? &last_morphed : &by_skin[part->skin];
        const KzPaletteSource *known = *palette >= 0 ? &model->palettes.items[*palette] : NULL;
        if (!known || known->skin != source.skin || known->morph_node != source.morph_node) {
            *palette = (int)model->palettes.count;
            *KZ_PUSH(model->palettes) = source;
        }
        model->part_palettes[i] = *palette;
    }
    free(by_skin);
}

/* Takes ownership of `data`. */
static KzModel *upload(KzAssets *assets, KzModelData *data, const char *path, KzError *err)
{
    KzModel *model = KZ_NEW(KzModel);
    model->data = data;
    model->meshes = kz_alloc(data->shape_count, sizeof *model->meshes);
    model->materials = kz_alloc(data->material_count, sizeof *model->materials);
    model->part_palettes = kz_alloc(data->part_count, sizeof *model->part_palettes);
    plan_palettes(model);
    KzError fault;
    if (create_meshes(model, assets, &fault) && kz_model_create_materials(model, assets, &fault))
        return model;
    kz_error_set(err, fault.code, path, "%s", fault.cause);
    destroy(assets, model);
    return NULL;
}

KzModelId kz_model_load(KzAssets *assets, const char *path, KzError *err)
{
    const KzFiles *files = kz_assets_files(assets);
    char found[KZ_PATH_MAX];
    if (!kz_files_find(files, path, found, err)) return (KzModelId){0};
    KzHandle handle = kz_asset_share(assets, &kz_model_kind, found);
    if (handle.generation) return KZ_ID(KzModelId, handle);

    KzModelData *data = kz_model_data_load(files, path, err);
    KzModel *model = data ? upload(assets, data, path, err) : NULL;
    if (!model) return (KzModelId){0};
    for (int i = 0; i < data->warning_count; i++)
        kz_log(KZ_LOG_WARNING, "%s: %s", path, data->warnings[i]);
    handle = kz_asset_add(assets, &kz_model_kind, found, model);
    return KZ_ID(KzModelId, handle);
}

int kz_model_add_motion(KzModel *model, const KzFiles *files, const char *path, KzError *err)
{
    char found[KZ_PATH_MAX];
    if (!kz_files_find(files, path, found, err)) return -1;
    for (uint32_t i = 0; i < model->motions.count; i++)
        if (strcmp(model->motions.items[i].path, found) == 0)
            return model->motions.items[i].first_clip;

    int known = model->data->warning_count;
    int first = kz_model_data_add_motion(model->data, files, path, err);
    if (first < 0) return -1;
    for (int i = known; i < model->data->warning_count; i++)
        kz_log(KZ_LOG_WARNING, "%s", model->data->warnings[i]);
    *KZ_PUSH(model->motions) = (KzAddedMotion){kz_strdup(found), first};
    model->revision++;
    return first;
}

void kz_model_release(KzAssets *assets, KzModelId model)
{
    kz_asset_release(assets, &kz_model_kind, KZ_HANDLE(model));
}

const KzModelData *kz_model_data(const KzAssets *assets, KzModelId model)
{
    const KzModel *found = kz_asset_data(assets, &kz_model_kind, KZ_HANDLE(model));
    return found ? found->data : NULL;
}

KzMaterialId kz_model_material(const KzAssets *assets, KzModelId model, int material)
{
    const KzModel *found = kz_asset_data(assets, &kz_model_kind, KZ_HANDLE(model));
    if (!found || material < 0 || material >= found->data->material_count) return (KzMaterialId){0};
    return found->materials[material];
}
