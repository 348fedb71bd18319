#include "support/test.h"

#include "core/sort.h"
#include "render/view.h"

#include <kaze/random.h>

enum { ITEMS = 3000 };

typedef struct Scene {
    KzRandom random;
    KzSpatial spatial;
    KzBox boxes[ITEMS];
    bool present[ITEMS];
} Scene;

static vec3s random_point(KzRandom *random, float reach)
{
    vec3s point;
    for (int axis = 0; axis < 3; axis++) point.raw[axis] = kz_random_range(random, -reach, reach);
    return point;
}

static void change_one(Scene *scene)
{
    int item = kz_random_below(&scene->random, ITEMS);
    vec3s corner = random_point(&scene->random, 100);
    vec3s size = glms_vec3_abs(random_point(&scene->random, item % 100 ? 5 : 80));
    scene->boxes[item] = (KzBox){corner, glms_vec3_add(corner, size)};
    if (!scene->present[item]) {
        kz_spatial_add(&scene->spatial, item, scene->boxes[item]);
        scene->present[item] = true;
    } else if (kz_random_below(&scene->random, 2)) {
        kz_spatial_move(&scene->spatial, item, scene->boxes[item]);
    } else {
        kz_spatial_remove(&scene->spatial, item);
        scene->present[item] = false;
    }
}

/* How far the box reaches into the plane that it is furthest outside, by all eight corners. */
static float clearance(const KzFrustum *frustum, KzBox box)
{
    float least = INFINITY;
    for (int i = 0; i < 6; i++) {
        float most = -INFINITY;
        for (int c = 0; c < 8; c++) {
            vec4s corner = {{c & 1 ? box.max.x : box.min.x, c & 2 ? box.max.y : box.min.y,
                             c & 4 ? box.max.z : box.min.z, 1}};
            most = fmaxf(most, glms_vec4_dot(frustum->planes[i], corner));
        }
        least = fminf(least, most);
    }
    return least;
}

static int check_a_view(Scene *scene, KzIndexList *found)
{
    KzCamera camera = {random_point(&scene->random, 120), random_point(&scene->random, 50),
                       .far_plane = 200};
    if (kz_random_below(&scene->random, 4) == 0) camera.ortho_height = 60;
    KzFrameUniforms frame;
    kz_view_set(&frame, &camera, 1.5f, 3, 2);
    KzFrustum frustum = kz_view_frustum(&frame, 0);
    kz_spatial_cull(&scene->spatial, &(KzCullDesc){frustum, frame.eye}, found);

    int times[ITEMS] = {0};
    for (uint32_t i = 0; i < found->count; i++) times[found->items[i]]++;
    for (int item = 0; item < ITEMS; item++) {
        float margin = scene->present[item] ? clearance(&frustum, scene->boxes[item]) : -1;
        if (fabsf(margin) > 1e-3f) assert_int_equal(times[item], margin > 0);
    }
    return (int)found->count;
}

static void culling_agrees_with_testing_every_box(void **state)
{
    (void)state;
    static Scene scene;
    scene.random = kz_random_seed(5);
    KzIndexList found = {0};
    int seen = 0, deepest = 0;
    for (int round = 0; round < 60; round++) {
        int changes = round < 10 ? round * 3 : kz_random_below(&scene.random, 600);
        for (int i = 0; i < changes; i++) change_one(&scene);
        for (int i = kz_random_below(&scene.random, 100); i > 0; i--)
            kz_spatial_settle(&scene.spatial);
        seen += check_a_view(&scene, &found);
        if (scene.spatial.tree.depth > deepest) deepest = scene.spatial.tree.depth;
    }
    assert_true(seen > 5000);
    assert_int_equal(deepest, 4);
    KZ_FREE(found);
    kz_spatial_free(&scene.spatial);
}

static void still_boxes_settle_and_moving_ones_do_not(void **state)
{
    (void)state;
    KzSpatial spatial = {0};
    KzBox box = {.max = {{1, 1, 1}}};
    for (uint32_t item = 0; item < 200; item++) kz_spatial_add(&spatial, item, box);
    kz_spatial_add(&spatial, 200, (KzBox){.max = {{NAN, 1, 1}}});
    kz_spatial_settle(&spatial);
    assert_int_equal(spatial.loose.count, 1);
    for (int frame = 0; frame < 300; frame++) {
        for (uint32_t item = 0; item < (frame < 10 ? 100 : 10); item++)
            kz_spatial_move(&spatial, item, box);
        kz_spatial_settle(&spatial);
    }
    assert_int_equal(spatial.loose.count, 11);
    kz_spatial_free(&spatial);
}

static void keys_sort_by_value_then_index(void **state)
{
    (void)state;
    const float values[] = {3, -1, 0, 3, -7.5f, 1e9f, 0.25f};
    const uint32_t wanted[] = {4, 1, 2, 6, 0, 3, 5};
    KzSorter sorter = {0};
    for (int i = KZ_COUNT(values) - 1; i >= 0; i--)
        *KZ_PUSH(sorter.keys) = kz_sort_key(values[i], i);
    kz_sorter_sort(&sorter);
    for (int i = 0; i < KZ_COUNT(wanted); i++)
        assert_int_equal((uint32_t)sorter.keys.items[i], wanted[i]);
    kz_sorter_free(&sorter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_agrees_with_testing_every_box),
        cmocka_unit_test(still_boxes_settle_and_moving_ones_do_not),
        cmocka_unit_test(keys_sort_by_value_then_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
