/* 1,000 characters, each at its own moment of one clip. All are in view, and posed every frame. */
#include "bench.h"

enum { COLUMNS = 40 };

static bool fill(Stage *stage, KzError *err)
{
    KzCharacterId *crowd = stage->items;
    for (int i = 0; i < stage->count; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        KzCharacterDesc desc = {stage->model,
                                .transform.position = {{column - 19.5f, 0, row - 12.0f}}};
        crowd[i] = kz_character_create(stage->world, &desc, err);
        if (!crowd[i].generation) return false;
        const KzModelData *model = kz_character_data(stage->world, crowd[i]);
        KzPlayDesc play = {scene_clip(model)};
        play.start = scene_unit(i) * kz_model_data_clip(model, play.clip).duration;
        kz_character_play(stage->world, crowd[i], &play);
    }
    return scene_light(stage, kz_vec3(0.5f, 0.8f, 0.6f), err);
}

static void draw(Stage *stage, int frame)
{
    const KzCharacterId *crowd = stage->items;
    for (int i = 0; i < stage->count; i++)
        kz_character_update(stage->world, crowd[i], frame ? KZ_TICK : 0);
    KzCamera camera = {
        {{0, 16, 36}}, {{0, 0, 2}}, .fov = KZ_PI / 4, .near_plane = 0.1f, .far_plane = 200};
    kz_world_draw(stage->world, &camera, frame * KZ_TICK);
}

const BenchScene crowd_scene = {
    "crowd",       1000,         sizeof(KzCharacterId), .needs_model = true,
    .draws = true, .fill = fill, .frame = draw};
