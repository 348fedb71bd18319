/* The real province, drawn at its largest. */
#include "player.h"

static void the_whole_province_with_its_fences_takes_at_most_200_draw_calls(void **state)
{
    (void)state;
    player_begin(NULL,
                 (const char *[]){"--headless", "--size", "320x180", "--quality", "high", NULL});
    player_choose("menu.begin");
    KzRandom random = kz_random_seed(1);
    while (program.game->fence_count < 2000) {
        int x = kz_random_below(&random, 512);
        fence_raise(program.game, (KzSpot){x, kz_random_below(&random, 512)}, 0);
    }
    assert_true(program.view->land.tree_count >= 100000 && program.game->most_soldiers >= 10000);
    /* Impostors are captured in the first frame. */
    player_wait(0);
    for (int distance = 0; distance <= 60; distance += 60) {
        eye_cut(&program.view->scene.eye, program.scenario, unit_front(program.game->units),
                distance);
        player_wait(0.1f);
        assert_between(kz_app_stats(program.app).draw_calls, 20, 200);
        if (!distance)
            assert_between(kz_world_stats(program.view->scene.world).visible_objects, 112000,
                           200000);
    }
    player_end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_province_with_its_fences_takes_at_most_200_draw_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
