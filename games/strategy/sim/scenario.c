#include "sim/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCENARIO_VERSION = 1, MOST_CELLS = 2048, CLEAR_CELLS = WALL_CELLS + 1 };

const uint32_t GROUND_COLORS[GROUND_PAINTED] = {0x98c060, 0xe0d060, 0x307040, 0xc09050,
                                                0x808080, 0x3070d0, 0xf0e0c0, 0xc03020};

static const char *const FACTION_WORDS[] = {"Liu",      "Cao",  "Sun",  "Liu Bei", "Cao Cao",
                                            "Sun Quan", "劉備", "曹操", "孫権",    NULL};

KzSpot site_spot(const Site *site, int side, int cells)
{
    static const KzSpot ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return (KzSpot){site->middle.x + ways[side % 4].x * cells,
                    site->middle.y + ways[side % 4].y * cells};
}

Ground site_ground(const Site *site, int x, int y)
{
    int out = kz_int_max(abs(x), abs(y)), aside = kz_int_min(abs(x), abs(y));
    bool has_gate = site->has_gate[abs(y) > abs(x) ? (y > 0 ? 0 : 2) : (x > 0 ? 1 : 3)];
    if (out >= WALL_CELLS - 1)
        return aside > 0 || !has_gate ? GROUND_WALL : out == WALL_CELLS ? GROUND_GATE : GROUND_ROAD;
    if (out > COURT_CELLS) return aside <= 1 && has_gate ? GROUND_ROAD : GROUND_WALL;
    return out >= COURT_CELLS - 1 ? GROUND_ROAD : GROUND_WALL;
}

vec3s scenario_footing(const Scenario *scenario, vec2s point)
{
    return kz_vec3(point.x,
                   glm_max(kz_terrain_height(scenario->terrain, point),
                           bridges_height(&scenario->bridges, point)),
                   point.y);
}

static bool read_name(const KzCsv *table, int row, const char *path, char *name, char *reading,
                      KzError *err)
{
    const char *own = kz_csv_text(table, row, kz_csv_find_column(table, "name")),
               *other = kz_csv_text(table, row, kz_csv_find_column(table, "reading"));
    if (*own && snprintf(name, NAME_SIZE, "%s", own) < NAME_SIZE &&
        snprintf(reading, NAME_SIZE, "%s", *other ? other : own) < NAME_SIZE)
        return true;
    return kz_error_set(err, KZ_ERROR_FORMAT, path, "line %d: a name has from 1 to %d bytes",
                        kz_csv_line(table, row), NAME_SIZE - 1);
}

static bool read_site(const KzCsv *table, int row, const char *path, Site *site, KzError *err)
{
    static const char *const layouts[] = {"one", "opposite",     "adjacent",     "three", "four",
                                          "1",   "two opposite", "two adjacent", "3",     "4",
                                          NULL};
    static const char *const sides[] = {"south", "east", "north", "west", "S",  "E", "N",
                                        "W",     "南",   "東",    "北",   "西", NULL};
    static const bool gates[][4] = {{1}, {1, 0, 1}, {1, 1}, {1, 1, 0, 1}, {1, 1, 1, 1}};
    const float far = 1e6f;
    float x, y;
    if (!read_name(table, row, path, site->name, site->reading, err) ||
        !kz_csv_number(table, row, kz_csv_find_column(table, "x"), -far, far, &x, err) ||
        !kz_csv_number(table, row, kz_csv_find_column(table, "y"), -far, far, &y, err))
        return false;
    int faction =
        kz_csv_choice(table, row, kz_csv_find_column(table, "faction"), FACTION_WORDS, err);
    int layout = faction < 0
                     ? -1
                     : kz_csv_choice(table, row, kz_csv_find_column(table, "gates"), layouts, err);
    int facing = layout < 0
                     ? -1
                     : kz_csv_choice(table, row, kz_csv_find_column(table, "facing"), sides, err);
    if (facing < 0) return false;
    site->faction = faction % FACTIONS;
    site->middle = (KzSpot){(int)x, (int)y};
    site->facing = facing % 4;
    for (int i = 0; i < 4; i++)
        site->has_gate[(facing + i) % 4] = gates[layout % KZ_COUNT(gates)][i];
    return true;
}

/* What is wrong with its place; or NULL. */
static const char *site_fault(const Scenario *scenario, const Site *site)
{
    const KzTerrain *terrain = scenario->terrain;
    KzSpot at = site->middle;
    if (at.x < CLEAR_CELLS || at.y < CLEAR_CELLS || at.x + CLEAR_CELLS >= terrain->columns ||
        at.y + CLEAR_CELLS >= terrain->rows)
        return "is off the map, or within 12 cells of its edge";
    for (int y = at.y - CLEAR_CELLS; y <= at.y + CLEAR_CELLS; y++)
        for (int x = at.x - CLEAR_CELLS; x <= at.x + CLEAR_CELLS; x++)
            if (terrain->types[y * terrain->columns + x] == GROUND_WATER ||
                terrain->types[y * terrain->columns + x] == GROUND_BRIDGE)
                return "is in a river, or within 12 cells of water";
    for (const Site *other = scenario->sites; other < site; other++)
        if (abs(other->middle.x - at.x) <= 2 * CLEAR_CELLS &&
            abs(other->middle.y - at.y) <= 2 * CLEAR_CELLS)
            return "overlaps an earlier castle";
    return NULL;
}

static void level_site(KzTerrain *terrain, const Site *site)
{
    float size = terrain->cell_size, side = (2 * CLEAR_CELLS + 1) * size;
    KzRect area = {(site->middle.x - CLEAR_CELLS) * size, (site->middle.y - CLEAR_CELLS) * size,
                   side, side};
    kz_terrain_flatten(terrain, area,
                       kz_terrain_height(terrain, kz_vec2(area.x + side / 2, area.y + side / 2)));
}

static bool read_sites(Scenario *scenario, const KzFiles *files, const char *path, KzError *err)
{
    KzCsv *table = kz_csv_load(
        files,
        &(KzCsvDesc){path, (const char *[]){"name", "faction", "x", "y", "gates", "facing", NULL}},
        err);
    if (!table) return false;
    bool ok = kz_csv_row_count(table) <= MAX_CASTLES ||
              kz_error_set(err, KZ_ERROR_LIMIT, path, "it has over %d castles", MAX_CASTLES),
         has_rivals = false;
    for (int row = 0; ok && row < kz_csv_row_count(table); row++) {
        Site *site = &scenario->sites[scenario->site_count++];
        ok = read_site(table, row, path, site, err);
        const char *fault = ok ? site_fault(scenario, site) : NULL;
        if (fault)
            ok = kz_error_set(err, KZ_ERROR_FORMAT, path, "line %d: %s at (%d, %d) %s",
                              kz_csv_line(table, row), site->name, site->middle.x, site->middle.y,
                              fault);
        if (ok) level_site(scenario->terrain, site);
        has_rivals |= site->faction != scenario->sites[0].faction;
    }
    kz_csv_destroy(table);
    return ok && (has_rivals ||
                  kz_error_set(err, KZ_ERROR_FORMAT, path, "at least two factions need a castle"));
}

static bool read_officers(Scenario *scenario, const KzFiles *files, const char *path, KzError *err)
{
    KzCsv *table = kz_csv_load(
        files, &(KzCsvDesc){path, (const char *[]){"name", "faction", "valour", NULL}}, err);
    int counts[FACTIONS] = {0};
    bool ok = table != NULL;
    for (int row = 0; ok && row < kz_csv_row_count(table); row++) {
        int word =
                kz_csv_choice(table, row, kz_csv_find_column(table, "faction"), FACTION_WORDS, err),
            faction = word % FACTIONS;
        if (word < 0 || counts[faction] == OFFICERS) {
            ok = word >= 0 && kz_error_set(err, KZ_ERROR_LIMIT, path,
                                           "line %d: a faction has at most %d officers",
                                           kz_csv_line(table, row), OFFICERS);
            break;
        }
        Officer *officer = &scenario->officers[faction * OFFICERS + counts[faction]++];
        ok = read_name(table, row, path, officer->name, officer->reading, err) &&
             kz_csv_number(table, row, kz_csv_find_column(table, "valour"), 1, 100,
                           &officer->valour, err);
    }
    kz_csv_destroy(table);
    return ok;
}

typedef struct Settings {
    char paths[4][KZ_PATH_MAX];
    float height;
} Settings;

enum { HEIGHTMAP, COLORS, CASTLES, OWN_OFFICERS, HEIGHT };

static bool read_settings(const KzCsv *lines, const char *path, Settings *settings, KzError *err)
{
    static const char *const keys[] = {"heightmap", "colors", "castles",
                                       "officers",  "height", NULL};
    float version;
    if (kz_csv_find_column(lines, "kaze-scenario") != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, path,
                            "a scenario starts with \"kaze-scenario = 1\"");
    if (!kz_csv_number(lines, -1, 1, 1, 1e6f, &version, err)) return false;
    if (version > SCENARIO_VERSION)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, path,
                            "it is of version %g, and this game reads up to %d", version,
                            SCENARIO_VERSION);
    for (int row = 0; row < kz_csv_row_count(lines); row++) {
        if (kz_csv_text(lines, row, 0)[0] == '#') continue;
        int key = kz_csv_choice(lines, row, 0, keys, err);
        bool ok = key == HEIGHT ? kz_csv_number(lines, row, 1, 1, 2000, &settings->height, err)
                                : key >= 0 && kz_path_beside(path, kz_csv_text(lines, row, 1),
                                                             settings->paths[key], err);
        if (!ok) return false;
    }
    for (int key = HEIGHTMAP; key <= CASTLES; key++)
        if (!settings->paths[key][0])
            return kz_error_set(err, KZ_ERROR_FORMAT, path, "it has no line \"%s = FILE\"",
                                keys[key]);
    return true;
}

static uint64_t hash_scenario(const Scenario *scenario)
{
    const KzTerrain *terrain = scenario->terrain;
    uint64_t hash = kz_hash_bytes(0, terrain->types, (size_t)terrain->columns * terrain->rows);
    for (const Site *site = scenario->sites; site < scenario->sites + scenario->site_count; site++)
        hash = kz_hash_bytes(
            kz_hash_vec3(hash, kz_vec3(site->middle.x, site->middle.y, site->faction)),
            site->has_gate, sizeof site->has_gate);
    return hash;
}

static bool read_parts(Scenario *scenario, const KzFiles *files, const Settings *settings,
                       const char *officers_path, KzError *err)
{
    KzTerrainDesc desc = {settings->paths[HEIGHTMAP], .cell_size = CELL_SIZE,
                          .high = settings->height,   .color_map = settings->paths[COLORS],
                          .colors = GROUND_COLORS,    .type_count = GROUND_PAINTED};
    scenario->terrain = kz_terrain_load(files, &desc, err);
    if (!scenario->terrain) return false;
    if (scenario->terrain->columns > MOST_CELLS || scenario->terrain->rows > MOST_CELLS)
        return kz_error_set(err, KZ_ERROR_LIMIT, desc.color_map,
                            "a province is at most %d cells each way", MOST_CELLS);
    if (!read_sites(scenario, files, settings->paths[CASTLES], err) ||
        !read_officers(
            scenario, files,
            settings->paths[OWN_OFFICERS][0] ? settings->paths[OWN_OFFICERS] : officers_path, err))
        return false;
    scenario->hash = hash_scenario(scenario);
    return bridges_find(&scenario->bridges, scenario->terrain, desc.color_map, err);
}

Scenario *scenario_load(const KzFiles *files, const char *path, const char *officers_path,
                        KzError *err)
{
    Settings settings = {.height = 128};
    KzCsv *lines = kz_csv_load(files, &(KzCsvDesc){path, .separator = '='}, err);
    bool ok = lines && read_settings(lines, path, &settings, err);
    kz_csv_destroy(lines);
    Scenario *scenario = ok ? calloc(1, sizeof *scenario) : NULL;
    if (ok && !scenario) kz_error_set(err, KZ_ERROR_LIMIT, path, "out of memory");
    if (scenario && read_parts(scenario, files, &settings, officers_path, err)) return scenario;
    scenario_free(scenario);
    return NULL;
}

void scenario_free(Scenario *scenario)
{
    if (!scenario) return;
    bridges_free(&scenario->bridges);
    kz_terrain_destroy(scenario->terrain);
    free(scenario);
}
