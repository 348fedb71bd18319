#include "county.h"

#include <kaze/strings.h>

static KzError err;

static Scenario *load(const char *path)
{
    return scenario_load(NULL, path, ASSETS "officers.csv", &err);
}

static void a_table_from_a_japanese_spreadsheet_reads_as_a_clean_one(void **state)
{
    (void)state;
    Scenario *clean = load(county_write(TWO_CASTLES));
    Scenario *untidy = load(
        county_write("My castles;;\r\n\r\nFACING;Gates;Y;X;Notes;Faction;Name\r\n"
                     "E;1;40;20;\"a;b\";liu "
                     "bei;\x8d\x5d\x97\xcb\r\n;;;\r\nWest;One;40,0;140;;CAO;\xe5\xf5\x97\x7a\r\n"));
    assert_true(clean && untidy);
    assert_int_equal(untidy->site_count, 2);
    assert_memory_equal(clean->sites, untidy->sites, sizeof clean->sites);
    scenario_free(clean);
    scenario_free(untidy);
}

static void a_bad_castle_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Wuling,Sun,500,40,one,east", "line 4: Wuling at (500, 40) is off the map"},
        {"Wuling,Sun,80,60,one,east", "line 4: Wuling at (80, 60) is in a river"},
        {"Wuling,Sun,30,50,one,east", "line 4: Wuling at (30, 50) overlaps"},
        {"Wuling,Dong,110,60,one,east", "line 4: \"Dong\" should be one of: Liu, Cao, Sun"},
        {"Wuling,Sun,110,60,five,east", "line 4: \"five\" should be one of"},
        {",Sun,110,60,one,east", "line 4: a name has"},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        char table[256];
        snprintf(table, sizeof table, "%s%s\n", TWO_CASTLES, cases[i][0]);
        assert_null(load(county_write(table)));
        assert_contains(err.file, "castles.csv");
        assert_contains(err.cause, cases[i][1]);
    }
}

static void a_bad_scenario_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"heightmap = heights.png", "starts with \"kaze-scenario = 1\""},
        {"kaze-scenario = 2", "version 2"},
        {"kaze-scenario = 1\nheightmap = heights.png", "no line \"colors = FILE\""},
        {"kaze-scenario = 1\n# A note\ncolour = a.png", "line 3: \"colour\""},
        {"kaze-scenario = 1\nheightmap = colors.png\ncolors = colors.png\ncastles = castles.csv",
         "it is 160 x 80, but colors.png is 160 x 80"},
    };
    county_write(TWO_CASTLES);
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        assert_null(load(scratch_file("bad.scenario", cases[i][0], strlen(cases[i][0]))));
        assert_contains(err.cause, cases[i][1]);
    }
}

static void jingzhou_has_every_layout_and_only_its_gates_lead_in(void **state)
{
    (void)state;
    Game *game = jingzhou_begin(1);
    unsigned layouts = 0;
    assert_true(game->scenario->site_count >= 12 && game->most_soldiers >= 10000);
    for (const Site *site = game->scenario->sites;
         site < game->scenario->sites + game->scenario->site_count; site++) {
        KzSpot court = site_spot(site, site->facing, COURT_CELLS),
               outside = site_spot(site, site->facing, WALL_CELLS + 1);
        int gates = 0;
        for (int side = 0; side < 4; side++) {
            gates += site->has_gate[side];
            assert_int_equal(
                kz_grid_cost(game->grid, 2 * site->faction, site_spot(site, side, WALL_CELLS)) > 0,
                site->has_gate[side]);
        }
        layouts |= 1 << (gates == 2 && site->has_gate[0] == site->has_gate[2] ? 0 : gates);
        for (int faction = 0; faction < FACTIONS; faction++)
            assert_int_equal(kz_grid_connects(game->grid, 2 * faction, outside, court),
                             faction == site->faction);
        assert_true(kz_grid_connects(game->grid, 0, outside,
                                     site_spot(game->scenario->sites, 0, WALL_CELLS + 1)));
    }
    assert_int_equal(layouts, 31);
    county_end(game);
}

static void every_string_has_its_japanese(void **state)
{
    (void)state;
    KzStrings *strings = kz_strings_create();
    assert_ok(kz_strings_add_folder(strings, NULL, ASSETS "text", &err), err);
    assert_ok(kz_strings_check(strings, KZ_LANGUAGE_JAPANESE, &err) == 0, err);
    kz_strings_destroy(strings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_from_a_japanese_spreadsheet_reads_as_a_clean_one),
        cmocka_unit_test(a_bad_castle_is_named_with_its_line),
        cmocka_unit_test(a_bad_scenario_is_named),
        cmocka_unit_test(jingzhou_has_every_layout_and_only_its_gates_lead_in),
        cmocka_unit_test(every_string_has_its_japanese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
