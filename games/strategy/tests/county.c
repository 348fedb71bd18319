#include "county.h"

#include <kaze/image.h>

enum { COLUMNS = 160, ROWS = 80 };

const char TWO_CASTLES[] =
    "name,faction,x,y,gates,facing\n江陵,Liu,20,40,one,east\n襄陽,Cao,140,40,one,west\n";

static Ground ground_at(int x, int y)
{
    if (x >= 77 && x < 83) return y == 40 ? GROUND_BRIDGE : GROUND_WATER;
    return x >= 45 && x < 75 && y < 20 ? GROUND_FOREST : GROUND_PLAIN;
}

const char *county_write(const char *castles)
{
    static const char settings[] =
        "kaze-scenario = 1\nheightmap = heights.png\ncolors = colors.png\ncastles = castles.csv\n";
    static uint8_t heights[(COLUMNS + 1) * (ROWS + 1)][4], colors[COLUMNS * ROWS][4];
    for (int i = 0; i < KZ_COUNT(heights); i++) heights[i][3] = UINT8_MAX;
    for (int i = 0; i < KZ_COUNT(colors); i++)
        kz_color_to_bytes(kz_rgb(GROUND_COLORS[ground_at(i % COLUMNS, i / COLUMNS)]), colors[i]);
    assert_true(kz_image_save_png(&(KzImage){COLUMNS + 1, ROWS + 1, .pixels = heights},
                                  scratch_path("heights.png"), NULL));
    assert_true(kz_image_save_png(&(KzImage){COLUMNS, ROWS, .pixels = colors},
                                  scratch_path("colors.png"), NULL));
    scratch_file("castles.csv", castles, strlen(castles));
    return scratch_file("county.scenario", settings, sizeof settings - 1);
}

static Game *begin(const char *path, uint64_t seed)
{
    KzError err;
    Scenario *scenario = scenario_load(NULL, path, ASSETS "officers.csv", &err);
    assert_ok(scenario, err);
    Game *game = game_create(scenario, seed);
    game_step(game, (Input){1 + LIU, DIFFICULTY_EASY});
    return game;
}

Game *county_begin(const char *castles)
{
    return begin(county_write(castles), 1);
}

Game *jingzhou_begin(uint64_t seed)
{
    return begin(ASSETS "jingzhou/jingzhou.scenario", seed);
}

void county_end(Game *game)
{
    Scenario *scenario = (Scenario *)game->scenario;
    game_destroy(game);
    scenario_free(scenario);
}

void pass_seconds(Game *game, float seconds)
{
    for (int i = 0; i < seconds * BEAT_RATE; i++) game_step(game, (Input){.speed = BEAT_TICKS});
}
