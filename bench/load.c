/* A model, from the page cache to the GPU. Nothing is kept from one load to the next. */
#include "bench.h"

static void load(Stage *stage, int frame)
{
    (void)frame;
    *(KzModelId *)stage->items = kz_model_load(kz_world_assets(stage->world), stage->model, NULL);
}

static void release(Stage *stage)
{
    kz_model_release(kz_world_assets(stage->world), *(KzModelId *)stage->items);
}

static bool try_once(Stage *stage, KzError *err)
{
    KzAssets *assets = kz_world_assets(stage->world);
    kz_assets_set_mipmaps(assets, !stage->plain);
    KzModelId model = kz_model_load(assets, stage->model, err);
    kz_model_release(assets, model);
    return model.generation != 0;
}

const BenchScene load_scene = {
    "load",         1, sizeof(KzModelId), .needs_model = true, .fill = try_once, .frame = load,
    .tidy = release};
