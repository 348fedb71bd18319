#include "support/test.h"

#include <kaze/grid.h>
#include <kaze/random.h>

enum { SIDE = 40, CELLS = SIDE * SIDE, TYPES = 4, WALL = 1, ROAD = 3 };

/* A map, with rules and a search of its own to judge the engine's by. */
typedef struct Map {
    int columns, rows;
    uint8_t types[CELLS];
    float costs[TYPES];
    bool roads[TYPES];
    KzGrid *grid;
} Map;

static float cost_at(const Map *map, int x, int y)
{
    return x < 0 || y < 0 || x >= map->columns || y >= map->rows
               ? 0
               : map->costs[map->types[y * map->columns + x]];
}

static double step_cost(const Map *map, KzSpot a, KzSpot b)
{
    double here = cost_at(map, a.x, a.y), there = cost_at(map, b.x, b.y);
    if (here == 0 || there == 0 || abs(a.x - b.x) > 1 || abs(a.y - b.y) > 1) return INFINITY;
    if (a.x == b.x || a.y == b.y) return (here + there) / 2;
    bool on_roads = map->roads[map->types[a.y * map->columns + a.x]] &&
                    map->roads[map->types[b.y * map->columns + b.x]];
    return on_roads || (cost_at(map, a.x, b.y) > 0 && cost_at(map, b.x, a.y) > 0)
               ? sqrt(2) * (here + there) / 2
               : INFINITY;
}

static void dijkstra(const Map *map, KzSpot from, double costs[CELLS])
{
    bool done[CELLS] = {0};
    for (int i = 0; i < CELLS; i++) costs[i] = INFINITY;
    int best = cost_at(map, from.x, from.y) > 0 ? from.y * map->columns + from.x : -1;
    if (best >= 0) costs[best] = 0;
    while (best >= 0) {
        done[best] = true;
        KzSpot at = {best % map->columns, best / map->columns};
        for (int i = 0; i < 9; i++) {
            KzSpot next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            double cost = costs[best] + step_cost(map, at, next);
            if (isfinite(cost))
                costs[next.y * map->columns + next.x] =
                    fmin(costs[next.y * map->columns + next.x], cost);
        }
        best = -1;
        for (int i = 0; i < map->columns * map->rows; i++)
            if (!done[i] && isfinite(costs[i]) && (best < 0 || costs[i] < costs[best])) best = i;
    }
}

static KzSpot any_spot(const Map *map, KzRandom *random)
{
    int x = kz_random_below(random, map->columns);
    return (KzSpot){x, kz_random_below(random, map->rows)};
}

static void make_map(Map *map, KzRandom *random, bool is_weighted)
{
    *map = (Map){.costs = {1, 0, is_weighted ? 3.5f : 1, is_weighted ? 0.6f : 1}};
    map->columns = 1 + kz_random_below(random, SIDE);
    map->rows = 1 + kz_random_below(random, SIDE);
    map->roads[ROAD] = kz_random_below(random, 3) == 0;
    float walls = kz_random_range(random, 0, 0.4f);
    for (int i = 0; i < CELLS; i++)
        map->types[i] =
            kz_random_unit(random) < walls ? WALL : (2 + kz_random_below(random, 3)) % TYPES;
    KzError err;
    map->grid = kz_grid_create(
        &(KzGridDesc){map->columns, map->rows, map->types, map->costs, TYPES, .roads = map->roads},
        &err);
    assert_ok(map->grid, err);
}

static void change_cells(Map *map, KzRandom *random)
{
    for (int left = kz_random_below(random, 12); left >= 0; left--) {
        KzSpot spot = any_spot(map, random);
        int type = map->types[spot.y * map->columns + spot.x] = kz_random_below(random, TYPES);
        assert_true(kz_grid_set_type(map->grid, spot, type));
    }
}

static void check_routes(const Map *map, KzRandom *random)
{
    double costs[CELLS];
    KzSpot from = any_spot(map, random);
    dijkstra(map, from, costs);
    for (int query = 0; query < 30; query++) {
        KzSpot to = any_spot(map, random);
        double wanted = costs[to.y * map->columns + to.x], walked = 0;
        assert_int_equal(kz_grid_connects(map->grid, 0, from, to), isfinite(wanted) != 0);
        KzRoute route = kz_grid_route(map->grid, 0, from, to);
        assert_int_equal(route.count > 0, isfinite(wanted) != 0);
        if (!route.count) continue;
        assert_memory_equal(&route.spots[0], &from, sizeof from);
        assert_memory_equal(&route.spots[route.count - 1], &to, sizeof to);
        for (int i = 1; i < route.count; i++)
            walked += step_cost(map, route.spots[i - 1], route.spots[i]);
        assert_near(walked, wanted, 1e-3);
        assert_near(route.cost, wanted, 1e-3);
    }
}

/* Open ground among slanting walls, where a subgoal sees many others and so stays in the core. */
static void routes_across_open_ground_are_shortest_too(void **state)
{
    (void)state;
    for (int seed = 0; seed < 40; seed++) {
        KzRandom random = kz_random_seed(seed);
        Map map = {SIDE, SIDE, .costs = {1, 0, 1, 1}};
        for (int wall = 0; wall < 4 + seed % 12; wall++) {
            KzSpot from = any_spot(&map, &random), to = any_spot(&map, &random);
            for (int i = 0; i < SIDE; i++)
                map.types[(from.y + (to.y - from.y) * i / (2 * SIDE)) * SIDE + from.x +
                          (to.x - from.x) * i / (2 * SIDE)] = WALL;
        }
        map.grid = kz_grid_create(&(KzGridDesc){SIDE, SIDE, map.types, map.costs, TYPES}, NULL);
        kz_grid_prepare(map.grid, 0);
        for (int round = 0; round < 4; round++) check_routes(&map, &random);
        kz_grid_destroy(map.grid);
    }
}

static void routes_cost_what_dijkstras_do_also_after_cells_change(void **state)
{
    (void)state;
    for (int seed = 0; seed < 160; seed++) {
        KzRandom random = kz_random_seed(seed);
        Map map;
        make_map(&map, &random, seed % 2);
        for (int round = 0; round < 4; round++) {
            if (seed / 2 % 2) kz_grid_prepare(map.grid, 0);
            check_routes(&map, &random);
            change_cells(&map, &random);
        }
        kz_grid_destroy(map.grid);
    }
}

static void a_flow_leads_every_cell_by_its_cheapest_route_and_follows_changes(void **state)
{
    (void)state;
    for (int seed = 0; seed < 30; seed++) {
        KzRandom random = kz_random_seed(seed);
        Map map;
        make_map(&map, &random, true);
        KzSpot goal = any_spot(&map, &random);
        KzFlow *flow = kz_flow_create(map.grid, 0, goal, NULL);
        for (int round = 0; round < 2; round++) {
            double costs[CELLS];
            dijkstra(&map, goal, costs);
            for (int i = 0; i < map.columns * map.rows; i++) {
                KzSpot at = {i % map.columns, i / map.columns}, next = kz_flow_next(flow, at);
                assert_near(fmin(kz_flow_cost(flow, at), 1e6), fmin(costs[i], 1e6), 1e-3);
                if (costs[i] == 0 || isinf(costs[i]))
                    assert_memory_equal(&next, &at, sizeof at);
                else
                    assert_near(step_cost(&map, at, next) + costs[next.y * map.columns + next.x],
                                costs[i], 1e-3);
            }
            change_cells(&map, &random);
        }
        kz_flow_destroy(flow);
        kz_grid_destroy(map.grid);
    }
}

static void only_a_road_that_opts_in_crosses_a_diagonal_river(void **state)
{
    (void)state;
    const uint8_t types[] = {ROAD, WALL, WALL, ROAD};
    const float costs[TYPES] = {1, 0, 1, 1};
    for (int opts_in = 0; opts_in < 2; opts_in++) {
        KzGrid *grid =
            kz_grid_create(&(KzGridDesc){2, 2, types, costs, TYPES,
                                         .roads = opts_in ? (bool[TYPES]){[ROAD] = true} : NULL},
                           NULL);
        assert_int_equal(kz_grid_route(grid, 0, (KzSpot){0, 0}, (KzSpot){1, 1}).count, 2 * opts_in);
        kz_grid_set_type(grid, (KzSpot){1, 1}, 0);
        assert_int_equal(kz_grid_route(grid, 0, (KzSpot){0, 0}, (KzSpot){1, 1}).count, 0);
        kz_grid_destroy(grid);
    }
}

static void each_kind_pays_its_own_costs(void **state)
{
    (void)state;
    const uint8_t types[] = {0, 1, 0, 0, 0, 0};
    const float costs[] = {1, 1.5f, 1, 9};
    KzGrid *grid = kz_grid_create(&(KzGridDesc){3, 2, types, costs, 2, 2, .cell_size = 2}, NULL);
    assert_near(kz_grid_route(grid, 0, (KzSpot){0, 0}, (KzSpot){2, 0}).cost, 2.5, 1e-6);
    assert_near(kz_grid_route(grid, 1, (KzSpot){0, 0}, (KzSpot){2, 0}).cost, 2 * sqrt(2), 1e-6);
    assert_near(kz_grid_line_cost(grid, 1, kz_vec2(1, 1), kz_vec2(5, 1)), 20, 1e-4);
    assert_true(isinf(kz_grid_line_cost(grid, 1, kz_vec2(1, 1), kz_vec2(7, 1))));
    assert_int_equal(kz_grid_route(grid, 2, (KzSpot){0, 0}, (KzSpot){2, 0}).count, 0);
    assert_int_equal(kz_grid_route(grid, 0, (KzSpot){0, 0}, (KzSpot){-1, 0}).count, 0);
    assert_false(kz_grid_set_type(grid, (KzSpot){0, 0}, 2));
    kz_grid_destroy(grid);
}

static void a_grid_that_makes_no_sense_is_refused(void **state)
{
    (void)state;
    const KzGridDesc descs[] = {
        {0, 4}, {KZ_GRID_MAX_SIDE + 1, 4}, {1, 1, (uint8_t[]){2}}, {1, 1, NULL, (float[]){-1}, 1}};
    for (int i = 0; i < KZ_COUNT(descs); i++) {
        KzError err = {0};
        assert_null(kz_grid_create(&descs[i], &err));
        assert_int_not_equal(err.code, KZ_OK);
    }
}

static void a_map_with_one_corner_and_no_links_has_routes(void **state)
{
    (void)state;
    static const uint8_t types[] = {0, 0, 0, WALL, 0, 0};
    KzGrid *grid = kz_grid_create(&(KzGridDesc){3, 2, types}, NULL);
    kz_grid_prepare(grid, 0);
    assert_near(kz_grid_route(grid, 0, (KzSpot){0, 0}, (KzSpot){1, 1}).cost, 2, 1e-9);
    kz_grid_destroy(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_across_open_ground_are_shortest_too),
        cmocka_unit_test(routes_cost_what_dijkstras_do_also_after_cells_change),
        cmocka_unit_test(a_flow_leads_every_cell_by_its_cheapest_route_and_follows_changes),
        cmocka_unit_test(only_a_road_that_opts_in_crosses_a_diagonal_river),
        cmocka_unit_test(each_kind_pays_its_own_costs),
        cmocka_unit_test(a_grid_that_makes_no_sense_is_refused),
        cmocka_unit_test(a_map_with_one_corner_and_no_links_has_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
