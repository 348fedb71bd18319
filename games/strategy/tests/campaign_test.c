#include "county.h"
#include "sim/general.h"

static void play(Game *game, int seconds)
{
    for (int i = 0; i < seconds * KZ_TICK_RATE && !game->outcome; i++)
        game_step(game, autopilot_play(game));
}

/* By way of a file, into a game that was begun with another seed. */
static void copy_by_saving(const Game *game, Game *copy)
{
    KzError err;
    KzStoreDesc desc = {scratch_path("saves"), "campaign", SAVE_VERSION};
    KzStore *store = kz_store_load(&desc);
    game_save(game, store);
    assert_ok(kz_store_save(store, &err), err);
    kz_store_destroy(store);
    store = kz_store_load(&desc);
    assert_ok(game_load(copy, store, "campaign", &err), err);
    kz_store_destroy(store);
    assert_int_equal(copy->hash, game->hash);
}

static void a_campaign_that_is_saved_and_loaded_midway_ends_the_same(void **state)
{
    (void)state;
    Game *game = jingzhou_begin(5), *copy = jingzhou_begin(99);
    play(game, 200);
    assert_true(fence_raise(game, site_spot(game->scenario->sites, 1, 16), 0) ||
                fence_raise(game, site_spot(game->scenario->sites, 3, 16), 0));
    play(game, 1);
    copy_by_saving(game, copy);
    /* A whole campaign takes minutes under the sanitizers. */
    int seconds = getenv("KAZE_WHOLE_CAMPAIGN") ? 3600 : 100;
    play(game, seconds);
    play(copy, seconds);
    assert_true(copy->hash == game->hash && copy->ticks == game->ticks && copy->most_in_water == 0);
    county_end(game);
    county_end(copy);
}

static void a_small_war_ends_the_same_from_any_save(void **state)
{
    (void)state;
    Game *game = county_begin(TWO_CASTLES), *copy = county_begin(TWO_CASTLES);
    for (int round = 0; round < 60 && !game->outcome; round++) {
        copy_by_saving(game, copy);
        play(game, 37);
        play(copy, 37);
        assert_int_equal(copy->hash, game->hash);
    }
    assert_int_not_equal(game->outcome, OUTCOME_PLAYING);
    county_end(game);
    county_end(copy);
}

static void a_player_who_gives_no_orders_loses(void **state)
{
    (void)state;
    Game *game = county_begin("name,faction,x,y,gates,facing\nA,Liu,20,40,one,east\nB,Cao,140,20,"
                              "one,west\nC,Cao,140,60,one,west\n");
    pass_seconds(game, 1800);
    assert_int_equal(game->outcome, OUTCOME_LOST);
    county_end(game);
}

static void a_bad_save_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    Game *game = county_begin(TWO_CASTLES),
         *other = county_begin(
             "name,faction,x,y,gates,facing\nA,Liu,20,20,one,east\nB,Cao,140,40,one,west\n");
    KzStore *store = kz_store_load(&(KzStoreDesc){.name = "campaign"});
    KzError err;
    assert_false(game_load(game, store, "campaign", &err));
    assert_contains(err.cause, "holds no campaign");
    game_save(game, store);
    assert_false(game_load(other, store, "campaign", &err));
    assert_contains(err.cause, "another scenario");
    pass_seconds(game, 2);
    kz_store_set_int(store, "unit.2.count", 9999);
    assert_false(game_load(game, store, "campaign", &err));
    assert_contains(err.cause, "\"unit.2.count\" is missing or out of range");
    assert_true(game->ticks == 2 * KZ_TICK_RATE && game_hash(game) == game->hash);
    kz_store_destroy(store);
    county_end(game);
    county_end(other);
}

static void a_version_1_save_always_opens(void **state)
{
    (void)state;
    copy_stored("campaign1.json", "stored/campaign.json");
    KzStore *store =
        kz_store_load(&(KzStoreDesc){scratch_path("stored"), "campaign", SAVE_VERSION});
    Game *game = county_begin(TWO_CASTLES);
    KzError err;
    assert_ok(game_load(game, store, "campaign", &err), err);
    assert_true(game->ticks == 7 && game->most_soldiers == 1768 && game->castles[1].faction == CAO);
    pass_seconds(game, 5);
    assert_true(game->ticks > 7);
    county_end(game);
    kz_store_destroy(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_campaign_that_is_saved_and_loaded_midway_ends_the_same),
        cmocka_unit_test(a_small_war_ends_the_same_from_any_save),
        cmocka_unit_test(a_player_who_gives_no_orders_loses),
        cmocka_unit_test(a_bad_save_is_refused_and_changes_nothing),
        cmocka_unit_test(a_version_1_save_always_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
