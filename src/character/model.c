#include "character/model_draft.h"

#include "assets/texture.h"
#include "core/memory.h"
#include "render/material.h"

#include <kaze/log.h>
#include <kaze/motion.h>

#include <string.h>

static void release_parts(KzAssets *assets, KzModel *model)
{
    for (int i = 0; i < model->data->shape_count; i++) {
        kz_asset_release(assets, &kz_mesh_kind, KZ_HANDLE(model->meshes[i]));
        model->meshes[i] = (KzMeshId){0};
    }
    for (int i = 0; i < model->data->material_count; i++) {
        kz_asset_release(assets, &kz_material_kind, KZ_HANDLE(model->materials[i]));
        model->materials[i] = (KzMaterialId){0};
    }
}

/* All but its data. */
static void take_apart(KzAssets *assets, KzModel *model)
{
    release_parts(assets, model);
    kz_model_release(assets, model->newer);
    free(model->path);
    free(model->meshes);
    free(model->materials);
    free(model->part_palettes);
    KZ_FREE(model->palettes);
    for (uint32_t i = 0; i < model->motions.count; i++) free(model->motions.items[i].path);
    KZ_FREE(model->motions);
    free(model);
}

static void destroy(KzAssets *assets, void *model)
{
    KzModelData *data = ((KzModel *)model)->data;
    take_apart(assets, model);
    kz_model_data_destroy(data);
}

static size_t count_bytes(const void *data)
{
    return ((const KzModel *)data)->data->arena.used;
}

const KzAssetKind kz_model_kind = {"model", destroy, count_bytes};

KzModel *kz_model_find(const KzAssets *assets, KzModelId model)
{
    KzModel *found = kz_asset_data(assets, &kz_model_kind, KZ_HANDLE(model));
    while (found && found->newer.generation)
        found = kz_asset_data(assets, &kz_model_kind, KZ_HANDLE(found->newer));
    return found;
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

static KzModel *assemble(KzModelDraft *draft, KzAssets *assets, const char *path, KzError *err)
{
    KzModelData *data = draft->data;
    KzModel *model = KZ_NEW(KzModel);
    model->data = data;
    model->meshes = kz_alloc(data->shape_count, sizeof *model->meshes);
    model->materials = kz_alloc(data->material_count, sizeof *model->materials);
    model->part_palettes = kz_alloc(data->part_count, sizeof *model->part_palettes);
    plan_palettes(model);
    for (int i = 0; i < data->shape_count; i++) {
        model->meshes[i] = draft->shapes[i].mesh;
        kz_asset_retain(assets, &kz_mesh_kind, KZ_HANDLE(model->meshes[i]));
    }
    KzError fault;
    if (!kz_model_create_materials(model, draft->images, assets, &fault)) {
        kz_error_set(err, fault.code, path, "%s", fault.cause);
        take_apart(assets, model);
        return NULL;
    }
    /* A game only borrows them. */
    for (int i = 0; i < data->material_count; i++) {
        kz_asset_retain(assets, &kz_material_kind, KZ_HANDLE(model->materials[i]));
        kz_material_release(assets, model->materials[i]);
    }
    return model;
}

KzModelId kz_model_draft_finish(KzModelDraft *draft, KzAssets *assets, const char *path,
                                const char *key, KzError *err)
{
    KzHandle handle = kz_asset_share(assets, &kz_model_kind, key);
    KzModel *model = handle.generation ? NULL : assemble(draft, assets, path, err);
    if (!model) return KZ_ID(KzModelId, handle);
    const KzModelData *data = draft->data;
    for (int i = 0; i < data->warning_count; i++)
        kz_log(KZ_LOG_WARNING, "%s: %s", path, data->warnings[i]);
    draft->is_finished = true;
    handle = kz_asset_add(assets, &kz_model_kind, key, model);
    for (int i = 0; i < data->shape_count; i++)
        kz_asset_set_owner(assets, KZ_HANDLE(model->meshes[i]), handle);
    for (int i = 0; i < 2 * data->image_count; i++)
        kz_asset_set_owner(assets, KZ_HANDLE(draft->images[i / 2].textures[i % 2]), handle);
    model->path = key ? kz_strdup(key) : NULL;
    if (key) kz_model_watch(assets, KZ_ID(KzModelId, handle), key);
    return KZ_ID(KzModelId, handle);
}

static void note_shared_images(KzModelDraft *draft, KzAssets *assets)
{
    for (int i = 0; i < draft->data->image_count; i++) {
        const char *path = draft->data->images[i].path;
        draft->images[i].is_shared =
            path && kz_texture_is_loaded(
                        assets, &(KzTextureDesc){path, .linear = draft->images[i].is_wanted[1]});
    }
}

static KzModelId read_model(KzAssets *assets, const char *path, const char *key, KzError *err)
{
    const KzFiles *files = kz_assets_files(assets);
    KzModelId model = {0};
    KzModelDraft draft = {0};
    if (kz_model_draft_read(&draft, files, path, err)) {
        note_shared_images(&draft, assets);
        kz_model_draft_decode(&draft, files, kz_assets_machine(assets)->jobs,
                              kz_assets_mipmaps(assets));
        while (kz_model_draft_upload(&draft, assets)) {
        }
        model = kz_model_draft_finish(&draft, assets, path, key, err);
    }
    kz_model_draft_free(&draft, assets);
    return model;
}

KzModelId kz_model_load(KzAssets *assets, const char *path, KzError *err)
{
    char found[KZ_PATH_MAX];
    if (!kz_files_find(kz_assets_files(assets), path, found, err)) return (KzModelId){0};
    KzHandle handle = kz_asset_share(assets, &kz_model_kind, found);
    return handle.generation ? KZ_ID(KzModelId, handle) : read_model(assets, path, found, err);
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path;
    KzModel *first = subject;
    KzModel *last = first->newer.generation ? kz_model_find(assets, first->newer) : first;
    KzModelId id = read_model(assets, first->path, NULL, err);
    KzModel *fresh = kz_model_find(assets, id);
    bool ok = fresh != NULL;
    for (uint32_t i = 0; ok && i < last->motions.count; i++)
        ok = kz_model_add_motion(fresh, kz_assets_files(assets), last->motions.items[i].path,
                                 err) >= 0;
    if (!ok) {
        kz_model_release(assets, id);
        return false;
    }
    last->newer = id;
    release_parts(assets, last);
    return true;
}

void kz_model_watch(KzAssets *assets, KzModelId model, const char *path)
{
    kz_watch_file(assets, path, reload, kz_asset_data(assets, &kz_model_kind, KZ_HANDLE(model)));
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
    KZ_GIVE_UP(assets, &kz_model_kind, model);
}

const KzModelData *kz_model_data(const KzAssets *assets, KzModelId model)
{
    const KzModel *found = KZ_EXPECT(kz_model_find(assets, model), model);
    return found ? found->data : NULL;
}

KzMaterialId kz_model_material(const KzAssets *assets, KzModelId model, int material)
{
    const KzModel *found = KZ_EXPECT(kz_model_find(assets, model), model);
    if (!found || material < 0 || material >= found->data->material_count) return (KzMaterialId){0};
    return found->materials[material];
}
