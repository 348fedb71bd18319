/* Many characters at once. */
#include "assets/mesh.h"
#include "character/character.h"
#include "render/stage.h"
#include "support/allocations.h"

#define HERO KZ_SOURCE_DIR "/games/ninja/assets/hero.vrm"

enum { COUNT = 9 };

typedef struct Parade {
    Stage stage;
    KzCharacterId runners[COUNT];
    int frame, allocations;
} Parade;

static Stage open_plain(void)
{
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzLook look = bare_look();
    look.plain = true;
    stage_look(&stage, look);
    return stage;
}

static void run_and_draw(KzApp *app, void *user)
{
    (void)app;
    Parade *parade = user;
    allocations_made();
    for (int i = 0; i < COUNT; i++) {
        vec3s velocity = kz_vec3(0.5f * i, 0, 0);
        kz_character_move(
            parade->stage.world, parade->runners[i],
            kz_vec3_along(kz_vec3(-2, 0, i - 4.0f), velocity, parade->frame * KZ_TICK), velocity,
            true);
        kz_character_update(parade->stage.world, parade->runners[i], KZ_TICK);
    }
    kz_world_draw(parade->stage.world, &parade->stage.camera, 0);
    parade->allocations = allocations_made();
    parade->frame++;
}

/* With `watches`, each pose is in the user's hands, and so is finished as it is advanced. */
static KzImage parade_picture(int threads, bool no_avx2, bool watches)
{
    Parade parade = {open_plain()};
    KzMachine *machine = kz_assets_machine(parade.stage.assets), own = *machine;
    *machine = (KzMachine){kz_jobs_create(threads), no_avx2};
    for (int i = 0; i < COUNT; i++) {
        parade.runners[i] = kz_character_create(parade.stage.world, &(KzCharacterDesc){HERO}, NULL);
        if (watches) assert_non_null(kz_character_pose(parade.stage.world, parade.runners[i]));
    }
    for (int i = 0; i < 8; i++) drawing_frame(parade.stage.drawing, run_and_draw, &parade);
    assert_int_equal(parade.allocations, 0);
    KzImage picture = picture_copy(&parade.stage.drawing->picture);
    kz_jobs_destroy(machine->jobs);
    *machine = own;
    stage_close(&parade.stage);
    return picture;
}

static void threads_and_processors_draw_alike_and_allocate_nothing(void **state)
{
    (void)state;
    KzImage alone = parade_picture(1, false, true), shared = parade_picture(4, false, false),
            narrow = parade_picture(2, true, false);
    assert_true(picture_count_color(&alone, 0, 0) < STAGE_SIZE * STAGE_SIZE - 400);
    assert_int_equal(picture_count_different(&alone, &shared, 0), 0);
    assert_between(picture_count_different(&alone, &narrow, 2), 0, 4);
    kz_image_free(&alone);
    kz_image_free(&shared);
    kz_image_free(&narrow);
}

static void drop_levels(const Stage *stage, KzCharacterId character)
{
    const KzModel *model = kz_character_find(stage->world, character)->model;
    for (int i = 0; i < model->data->shape_count; i++) {
        KzMesh *mesh = kz_asset_data(stage->assets, &kz_mesh_kind, KZ_HANDLE(model->meshes[i]));
        if (mesh) mesh->levels[0].distance = 0;
    }
}

/* At every size, it is compared with a copy that has no levels. Its colours may change no more than
 * that copy's do when it rises by one pixel. */
static void check_switches(const char *path, int least_switches)
{
    enum { STEPS = 24 };
    KzImage whole[STEPS];
    double shimmer[STEPS];
    int switches = 0;
    for (int simplifies = 0; simplifies < 2; simplifies++) {
        Stage stage = open_plain();
        KzLook look = {.sun.direction = {{0.5f, 0.8f, 0.6f}},
                       .sky = {KZ_SKY_COLOR, .horizon = kz_rgb(0x808080)},
                       .plain = true};
        stage_look(&stage, look);
        KzCharacterId figure =
            kz_character_create(stage.world, &(KzCharacterDesc){path, .height = 1.6f}, NULL);
        kz_pose_sample(kz_character_pose(stage.world, figure), KZ_MOTION_WALK, 0.1f);
        if (!simplifies) drop_levels(&stage, figure);
        int64_t last = 0;
        for (int step = 0; step < STEPS; step++) {
            stage.camera = (KzCamera){
                {{1, 1, 3}}, {{0, 0.8f, 0}}, .ortho_height = 1.7f * powf(1.12f, (float)step)};
            const KzImage *picture = stage_draw(&stage);
            if (!simplifies) {
                whole[step] = picture_copy(picture);
                stage.camera.position.y += stage.camera.ortho_height / STAGE_SIZE;
                stage.camera.target.y += stage.camera.ortho_height / STAGE_SIZE;
                shimmer[step] = picture_mean_difference(&whole[step], stage_draw(&stage));
                continue;
            }
            int area = STAGE_SIZE * STAGE_SIZE - picture_count_color(&whole[step], 0x808080, 0);
            assert_between(
                abs(STAGE_SIZE * STAGE_SIZE - picture_count_color(picture, 0x808080, 0) - area), 0,
                3 * sqrt(area)); /* A third of a pixel, round thin limbs. */
            assert_between(picture_mean_difference(&whole[step], picture), 0, shimmer[step]);
            switches += kz_world_stats(stage.world).triangles < last * 2 / 3;
            last = kz_world_stats(stage.world).triangles;
            kz_image_free(&whole[step]);
        }
        stage_close(&stage);
    }
    assert_true(switches >= least_switches);
}

static void a_skinned_mesh_looks_the_same_where_its_level_changes(void **state)
{
    (void)state;
    check_switches(HERO, 2);
}

static void so_does_one_whose_levels_cross_its_seams(void **state)
{
    (void)state;
    check_switches(corpus_path("characters/gltf/CesiumMan.glb"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_processors_draw_alike_and_allocate_nothing),
        cmocka_unit_test(a_skinned_mesh_looks_the_same_where_its_level_changes),
        cmocka_unit_test(so_does_one_whose_levels_cross_its_seams),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
