#include "support/test.h"

#include "sim/city.h"

enum { SEEDS = 3 };

static int create_cities(void **state)
{
    static City *cities[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        cities[i] = city_create((uint64_t)i + 1);
        if (!cities[i]) return -1;
    }
    *state = cities;
    return 0;
}

static int destroy_cities(void **state)
{
    City **cities = *state;
    for (int i = 0; i < SEEDS; i++) city_destroy(cities[i]);
    return 0;
}

static bool overlap(KzBox a, KzBox b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y &&
           a.min.z < b.max.z && b.min.z < a.max.z;
}

static KzBox *solid_boxes(const City *city)
{
    KzBox *boxes = calloc((size_t)city->solid_count, sizeof *boxes);
    assert_non_null(boxes);
    for (int i = 0; i < city->solid_count; i++) boxes[i] = city_solid_bounds(&city->solids[i]);
    return boxes;
}

/* Lists each open road once, by its two ends. */
static int open_roads(CityCell ends[][2])
{
    int count = 0;
    for (int x = -CITY_REACH; x <= CITY_REACH; x++) {
        for (int z = -CITY_REACH; z <= CITY_REACH; z++) {
            for (int east = 0; east < 2; east++) {
                ends[count][0] = (CityCell){x, z};
                ends[count][1] = (CityCell){x + east, z + !east};
                count += city_road_is_open(ends[count][0], ends[count][1]);
            }
        }
    }
    return count;
}

static KzBox road_box(const CityCell ends[2], float half_width, float bottom, float top)
{
    vec3s a = city_junction_position(ends[0]), b = city_junction_position(ends[1]);
    return (KzBox){kz_vec3(a.x - half_width, bottom, a.z - half_width),
                   kz_vec3(b.x + half_width, top, b.z + half_width)};
}

static void a_kilometre_holds_600_buildings_of_29_models(void **state)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        const City *city = ((City **)*state)[seed];
        bool used[CITY_MODEL_COUNT] = {0};
        int inside = 0, models = 0;
        float tallest = 0;
        for (int i = 0; i < city->building_count; i++) {
            const CityBuilding *building = &city->buildings[i];
            if (kz_box_distance(city->bounds, building->position) > 0) continue;
            inside++;
            models += !used[building->model];
            used[building->model] = true;
            tallest = fmaxf(tallest, city_model(building->model).height);
        }
        assert_near(kz_box_size(city->bounds).x, 1000, 50);
        assert_between(inside, 600, 3000);
        assert_between(models, 29, CITY_MODEL_COUNT);
        assert_between(tallest, 180, 210);
    }
}

static void no_two_models_are_alike(void **state)
{
    (void)state;
    for (int i = 0; i < CITY_MODEL_COUNT; i++) {
        for (int j = 0; j < i; j++) {
            CityModel a = city_model(i), b = city_model(j);
            assert_true(a.lot != b.lot || a.height != b.height ||
                        a.tiers[0].facade != b.tiers[0].facade);
        }
    }
}

static void buildings_never_overlap(void **state)
{
    const City *city = ((City **)*state)[0];
    KzBox *boxes = calloc((size_t)city->building_count, sizeof *boxes);
    assert_non_null(boxes);
    for (int i = 0; i < city->building_count; i++) {
        const CityBuilding *building = &city->buildings[i];
        CityModel model = city_model(building->model);
        CitySolid parts[CITY_MAX_MODEL_SOLIDS];
        city_model_solids(&model, parts);
        parts[0].outline = city_outline_place(parts[0].outline, building->position, building->yaw);
        boxes[i] = city_solid_bounds(&parts[0]);
        for (int j = 0; j < i; j++) assert_true(!overlap(boxes[i], boxes[j]));
    }
    free(boxes);
}

static void roads_are_clear_and_have_ground(void **state)
{
    const City *city = ((City **)*state)[1];
    KzBox *boxes = solid_boxes(city);
    CityCell roads[256][2];
    int count = open_roads(roads);
    assert_int_equal(count, 2 * 10 * 11 - 7); /* Seven would cross the park. */
    for (int road = 0; road < count; road++) {
        KzBox air = road_box(roads[road], CITY_CLEAR_HALF_WIDTH, 0.01f, 6.5f);
        vec3s middle = city_lane_point(roads[road][0], roads[road][1], 0, 0.5f);
        bool ground = false;
        for (int i = 0; i < city->solid_count; i++) {
            if (overlap(air, boxes[i])) fail_msg("solid %d blocks road %d", i, road);
            ground = ground || (boxes[i].max.y == 0 && kz_box_distance(boxes[i], middle) == 0);
        }
        assert_true(ground);
    }
    free(boxes);
}

static void nearly_every_road_has_high_walls_to_swing_from(void **state)
{
    const City *city = ((City **)*state)[2];
    KzBox *boxes = solid_boxes(city);
    CityCell roads[256][2];
    int count = open_roads(roads), good = 0;
    for (int road = 0; road < count; road++) {
        KzBox reach = road_box(roads[road], 18, 25, 26);
        int walls = 0;
        for (int i = 0; i < city->solid_count; i++)
            walls += city->solids[i].anchors && overlap(reach, boxes[i]);
        good += walls >= 4;
    }
    assert_between((double)good / count, 0.9, 1);
    free(boxes);
}

static void the_start_looks_up_the_avenue_at_the_landmark(void **state)
{
    const City *city = ((City **)*state)[0];
    assert_near(city->start.x, 0, CITY_CLEAR_HALF_WIDTH);
    assert_true(cosf(city->start_yaw) * (CITY_LANDMARK_Z - city->start.z) > 500);
    assert_true(kz_box_distance(city->bounds, city->start) == 0);
}

static void traffic_keeps_left(void **state)
{
    (void)state;
    assert_true(city_lane_point((CityCell){0, 1}, (CityCell){0, 0}, 0, 0.5f).x < 0);
    assert_true(city_lane_point((CityCell){0, 0}, (CityCell){1, 0}, 0, 0.5f).z < 0);
    CityCell corner = city_nearest_junction(kz_vec3(5000, 0, -140));
    assert_true(corner.x == CITY_REACH && corner.z == -1);
}

static void a_seed_always_gives_the_same_city_and_others_differ(void **state)
{
    City **cities = *state, *again = city_create(1);
    assert_non_null(again);
    assert_true(again->hash == cities[0]->hash);
    assert_true(cities[0]->hash != cities[1]->hash && cities[1]->hash != cities[2]->hash);
    city_destroy(again);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kilometre_holds_600_buildings_of_29_models),
        cmocka_unit_test(no_two_models_are_alike),
        cmocka_unit_test(buildings_never_overlap),
        cmocka_unit_test(roads_are_clear_and_have_ground),
        cmocka_unit_test(nearly_every_road_has_high_walls_to_swing_from),
        cmocka_unit_test(the_start_looks_up_the_avenue_at_the_landmark),
        cmocka_unit_test(traffic_keeps_left),
        cmocka_unit_test(a_seed_always_gives_the_same_city_and_others_differ),
    };
    return cmocka_run_group_tests(tests, create_cities, destroy_cities);
}
