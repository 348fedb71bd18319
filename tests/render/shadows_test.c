#include "render/stage.h"

enum { POSTS = 49 };

typedef struct Yard {
    Stage stage;
    KzMaterialId paint;
    KzObjectId posts[POSTS];
} Yard;

static KzTransform post_at(int i)
{
    int row = i / 7;
    return (KzTransform){{{i % 7 - 3.0f, 1, row - 3.0f}}, .scale = {{0.3f, 2, 0.2f}}};
}

/* Enough posts to be kept in the tree, under a slanting sun. */
static Yard open_yard(void)
{
    Yard yard = {stage_open(KZ_QUALITY_LOW)};
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(0.3f, 1, 0.2f);
    stage_look(&yard.stage, look);
    stage_floor(&yard.stage, (KzMaterialDesc){0});
    yard.paint =
        kz_material_create(yard.stage.assets, &(KzMaterialDesc){.color = kz_rgb(0xff8000)}, NULL);
    for (int i = 0; i < POSTS; i++)
        yard.posts[i] = kz_object_create(
            yard.stage.world, &(KzObjectDesc){yard.stage.cube, yard.paint, post_at(i)}, NULL);
    kz_material_release(yard.stage.assets, yard.paint);
    return yard;
}

static int count_draws(Stage *stage)
{
    stage_draw(stage);
    return kz_app_stats(stage->drawing->app).draw_calls;
}

static void shadows_that_have_not_changed_are_not_drawn_again(void **state)
{
    (void)state;
    Yard yard = open_yard();
    const int scene = 3; /* The floor, the posts and the sky. */
    assert_true(count_draws(&yard.stage) > scene);
    KzImage first = picture_copy(&yard.stage.drawing->picture);
    assert_true(picture_count_color(&first, 0x000000, 20) > 300);
    assert_int_equal(count_draws(&yard.stage), scene);
    assert_int_equal(picture_count_different(&first, &yard.stage.drawing->picture, 0), 0);
    kz_image_free(&first);
    stage_close(&yard.stage);
}

static void change(Yard *yard, int how)
{
    KzWorld *world = yard->stage.world;
    KzTransform moved = post_at(24);
    KzLook look = bare_look();
    switch (how) {
    case 0: kz_object_set_hidden(world, yard->posts[24], true); break;
    case 1: kz_object_destroy(world, yard->posts[24]); break;
    case 2:
        moved.position.x += 0.5f;
        kz_object_set_transform(world, yard->posts[24], moved);
        break;
    case 3:
        kz_material_set(yard->stage.assets, yard->paint, &(KzMaterialDesc){.no_shadow = true},
                        NULL);
        break;
    case 4:
        look.sun.direction = kz_vec3(-0.3f, 1, 0.2f);
        stage_look(&yard->stage, look);
        break;
    default: yard->stage.camera.position.y += 20;
    }
}

static void a_kept_shadow_is_the_one_that_a_first_frame_would_draw(void **state)
{
    (void)state;
    for (int how = 0; how < 6; how++) {
        Yard yard = open_yard();
        change(&yard, how);
        KzImage fresh = picture_copy(stage_draw(&yard.stage));
        stage_close(&yard.stage);

        yard = open_yard();
        assert_true(picture_count_different(&fresh, stage_draw(&yard.stage), 2) > 10);
        change(&yard, how);
        assert_int_equal(picture_count_different(&fresh, stage_draw(&yard.stage), 2), 0);
        stage_close(&yard.stage);
        kz_image_free(&fresh);
    }
}

static void a_passer_by_leaves_no_shadow_behind(void **state)
{
    (void)state;
    Yard yard = open_yard();
    KzImage before = picture_copy(stage_draw(&yard.stage));
    KzObjectId passer =
        stage_add(&yard.stage, yard.stage.ball, (KzMaterialDesc){0}, (KzTransform){{{0, 4, 0}}});
    assert_true(picture_count_different(&before, stage_draw(&yard.stage), 2) > 200);
    kz_object_destroy(yard.stage.world, passer);
    assert_int_equal(picture_count_different(&before, stage_draw(&yard.stage), 0), 0);
    kz_image_free(&before);
    stage_close(&yard.stage);
}

/* Moving casters are culled by the view, and still ones are not. */
static void what_moves_out_of_view_casts_as_what_is_still_does(void **state)
{
    (void)state;
    KzRandom random = kz_random_seed(8);
    for (int run = 0; run < 12; run++) {
        Yard yard = open_yard();
        KzLook look = bare_look();
        look.sun.direction =
            kz_vec3(kz_random_range(&random, -2, 2), 1, kz_random_range(&random, -2, 2));
        stage_look(&yard.stage, look);
        vec3s eye = kz_vec3(kz_random_range(&random, -3, 3), 3, kz_random_range(&random, -3, 3));
        yard.stage.camera = (KzCamera){eye, kz_vec3(0.5f, 0, 0.5f), .fov = 0.3f,
                                       .ortho_height = run % 3 ? 0 : 1.5f};
        KzImage still = picture_copy(stage_draw(&yard.stage));
        for (int i = 0; i < POSTS; i++) {
            kz_object_set_transform(yard.stage.world, yard.posts[i], (KzTransform){0});
            kz_object_set_transform(yard.stage.world, yard.posts[i], post_at(i));
        }
        assert_int_equal(picture_count_different(&still, stage_draw(&yard.stage), 0), 0);
        kz_image_free(&still);
        stage_close(&yard.stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shadows_that_have_not_changed_are_not_drawn_again),
        cmocka_unit_test(a_kept_shadow_is_the_one_that_a_first_frame_would_draw),
        cmocka_unit_test(a_passer_by_leaves_no_shadow_behind),
        cmocka_unit_test(what_moves_out_of_view_casts_as_what_is_still_does),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
