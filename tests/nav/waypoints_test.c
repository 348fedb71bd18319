#include "support/test.h"

#include <kaze/waypoints.h>

enum { POINTS = 24 };

/* 1 is a junction of 0, 2 and 3, and 3 also leads on to 2. */
static KzWaypoints *junction(void)
{
    KzWaypoints *graph = kz_waypoints_create();
    const vec3s places[] = {{{0, 0, 0}}, {{10, 0, 0}}, {{20, 0, 0}}, {{15, 0, 5}}};
    for (int i = 0; i < 4; i++) assert_int_equal(kz_waypoints_add(graph, places[i]), i);
    const KzLinkDesc links[] = {{0, 1}, {1, 2}, {1, 3}, {3, 2, .one_way = true}};
    for (int i = 0; i < 4; i++) assert_true(kz_waypoints_link(graph, &links[i]));
    return graph;
}

static void a_route_answers_to_weights_and_closed_ways(void **state)
{
    (void)state;
    KzWaypoints *graph = junction();
    int route[4];
    assert_int_equal(kz_waypoints_route(graph, 0, 2, route, 4), 3);
    kz_waypoints_link(graph, &(KzLinkDesc){1, 2, .weight = 2});
    assert_int_equal(kz_waypoints_exit_count(graph, 1), 3);
    assert_int_equal(kz_waypoints_route(graph, 0, 2, route, 4), 4);
    assert_memory_equal(route, ((int[]){0, 1, 3, 2}), sizeof route);
    assert_int_equal(kz_waypoints_route(graph, 2, 0, NULL, 0), 3);
    kz_waypoints_unlink(graph, 1, 0);
    assert_int_equal(kz_waypoints_route(graph, 2, 0, route, 4), 0);
    assert_int_equal(kz_waypoints_route(graph, 0, 0, route, 4), 1);
    kz_waypoints_destroy(graph);
}

static void a_wanderer_turns_back_only_at_a_dead_end(void **state)
{
    (void)state;
    KzWaypoints *graph = junction();
    KzRandom random = kz_random_seed(1);
    int taken[4] = {0};
    for (int i = 0; i < 1000; i++) taken[kz_waypoints_wander(graph, 1, 0, &random)]++;
    assert_int_equal(taken[2] + taken[3], 1000);
    assert_between(taken[2], 440, 560);
    assert_int_equal(kz_waypoints_wander(graph, 0, 1, &random), 1);
    kz_waypoints_destroy(graph);
}

static void numbers_out_of_range_are_harmless(void **state)
{
    (void)state;
    KzWaypoints *graph = kz_waypoints_create();
    assert_int_equal(kz_waypoints_nearest(graph, kz_vec3(1, 2, 3)), -1);
    kz_waypoints_destroy(graph);
    graph = junction();
    assert_int_equal(kz_waypoints_nearest(graph, kz_vec3(16, 0, 9)), 3);
    assert_false(kz_waypoints_link(graph, &(KzLinkDesc){0, 4}));
    assert_false(kz_waypoints_link(graph, &(KzLinkDesc){0, 2, -1}));
    assert_int_equal(kz_waypoints_exit(graph, 0, 1), -1);
    assert_int_equal(kz_waypoints_route(graph, -1, 2, NULL, 0), 0);
    kz_waypoints_destroy(graph);
}

static KzWaypoints *random_graph(KzRandom *random, float costs[POINTS][POINTS])
{
    KzWaypoints *graph = kz_waypoints_create();
    for (int i = 0; i < POINTS; i++) {
        float x = kz_random_range(random, 0, 100);
        kz_waypoints_add(graph, kz_vec3(x, 0, kz_random_range(random, 0, 100)));
    }
    for (int a = 0; a < POINTS; a++)
        for (int b = 0; b < POINTS; b++) {
            costs[a][b] = a == b ? 0 : INFINITY;
            KzLinkDesc link = {a, b, kz_random_range(random, 0.2f, 3), true};
            if (kz_random_below(random, 9) == 0 && kz_waypoints_link(graph, &link))
                costs[a][b] = link.weight * glms_vec3_distance(kz_waypoints_position(graph, a),
                                                               kz_waypoints_position(graph, b));
        }
    return graph;
}

static void routes_cost_what_trying_every_way_finds(void **state)
{
    (void)state;
    KzRandom random = kz_random_seed(2);
    for (int round = 0; round < 8; round++) {
        float costs[POINTS][POINTS], best[POINTS][POINTS];
        KzWaypoints *graph = random_graph(&random, costs);
        memcpy(best, costs, sizeof best);
        for (int via = 0; via < POINTS; via++)
            for (int a = 0; a < POINTS; a++)
                for (int b = 0; b < POINTS; b++)
                    best[a][b] = fminf(best[a][b], best[a][via] + best[via][b]);

        for (int pair = 0; pair < POINTS * POINTS; pair++) {
            int from = pair / POINTS, to = pair % POINTS, route[POINTS];
            int count = kz_waypoints_route(graph, from, to, route, POINTS);
            assert_int_equal(count == 0, isinf(best[from][to]) != 0);
            float cost = 0;
            for (int i = 1; i < count; i++) cost += costs[route[i - 1]][route[i]];
            if (count) assert_near(cost, best[from][to], 0.01);
        }
        kz_waypoints_destroy(graph);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_answers_to_weights_and_closed_ways),
        cmocka_unit_test(a_wanderer_turns_back_only_at_a_dead_end),
        cmocka_unit_test(numbers_out_of_range_are_harmless),
        cmocka_unit_test(routes_cost_what_trying_every_way_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
