#include "yard.h"

enum { MAX_SOLIDS = CITY_MAX_MODEL_SOLIDS + 1, TOWN_SIDE = 4, TOWN_BLOCKS = TOWN_SIDE + 1 };

static Game *current;

static void close_game(void)
{
    game_destroy(current);
    current = NULL;
}

Game *open_arena(Arena arena)
{
    static Arena kept;
    if (!current) assert_int_equal(atexit(close_game), 0);
    close_game();
    kept = arena;
    KzError err = {0};
    current = game_build(&kept, &err);
    assert_ok(current != NULL, err);
    return current;
}

CitySolid block(float x0, float z0, float x1, float z1, float height)
{
    return (CitySolid){city_rectangle((x0 + x1) / 2, (z0 + z1) / 2, x1 - x0, z1 - z0), 0, height,
                       true};
}

Game *open_yard(const CitySolid *solids, int count)
{
    static CitySolid all[MAX_SOLIDS];
    all[0] = (CitySolid){city_rectangle(0, 300, 200, 800), -5, 0};
    for (int i = 0; i < count; i++) all[i + 1] = solids[i];
    return open_arena((Arena){.bounds = {{{-100, -5, -100}}, {{100, 400, 700}}},
                              .solids = all,
                              .solid_count = count + 1});
}

Game *open_canyon(void)
{
    const CitySolid walls[] = {block(-20, -50, -12, 700, 80), block(12, -50, 20, 700, 80)};
    return open_yard(walls, KZ_COUNT(walls));
}

static ArenaMesh cube(vec3s center, vec3s size)
{
    static const vec3s points[] = {{{-1, -1, -1}}, {{1, -1, -1}}, {{-1, 1, -1}}, {{1, 1, -1}},
                                   {{-1, -1, 1}},  {{1, -1, 1}},  {{-1, 1, 1}},  {{1, 1, 1}}};
    static const uint32_t indices[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 4, 2, 2, 4, 6,
                                       1, 3, 5, 3, 7, 5, 2, 6, 3, 3, 6, 7, 0, 1, 4, 1, 5, 4};
    return (ArenaMesh){points,
                       indices,
                       KZ_COUNT(points),
                       KZ_COUNT(indices),
                       {center, .scale = glms_vec3_scale(size, 0.5f)}};
}

Arena town_arena(uint64_t seed)
{
    enum { GRID = TOWN_SIDE * TOWN_SIDE };
    static ArenaMesh meshes[TOWN_BLOCKS * TOWN_BLOCKS + 1];
    static vec3s junctions[GRID + 1];
    static ArenaRoad roads[2 * GRID];
    const float pitch = 96;
    for (int i = 0; i < TOWN_BLOCKS * TOWN_BLOCKS; i++) {
        int column = i % TOWN_BLOCKS, row = i / TOWN_BLOCKS;
        meshes[i] =
            cube(kz_vec3((column - 0.5f) * pitch, 25, (row - 0.5f) * pitch), kz_vec3(72, 50, 72));
    }
    meshes[KZ_COUNT(meshes) - 1] = cube(kz_vec3(144, -2, 144), kz_vec3(500, 4, 500));
    int count = 0;
    for (int i = 0; i < GRID; i++) {
        int column = i % TOWN_SIDE, row = i / TOWN_SIDE;
        junctions[i] = kz_vec3(column * pitch, 0, row * pitch);
        if (column > 0) roads[count++] = (ArenaRoad){i - 1, i};
        if (row > 0) roads[count++] = (ArenaRoad){i - TOWN_SIDE, i};
    }
    junctions[GRID] = kz_vec3(pitch, 0, -60);
    roads[count++] = (ArenaRoad){1, GRID};
    return (Arena){seed,
                   1,
                   {{{-90, -4, -90}}, {{378, 200, 378}}},
                   {{-8, 0, -30}},
                   .meshes = meshes,
                   .mesh_count = KZ_COUNT(meshes),
                   .junctions = junctions,
                   .junction_count = KZ_COUNT(junctions),
                   .roads = roads,
                   .road_count = count};
}

Game *open_town(uint64_t seed)
{
    return open_arena(town_arena(seed));
}

void play(Game *game, Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) game_step(game, input);
}

int play_until_state(Game *game, Input input, HeroState state, int most)
{
    for (int ticks = 1; ticks <= most; ticks++) {
        game_step(game, input);
        if (game->hero.machine.state == (int)state) return ticks;
    }
    fail_msg("in state %d and not %d after %d ticks", game->hero.machine.state, state, most);
    return most;
}

int play_until_event(Game *game, Input input, EventKind kind, int most)
{
    for (int ticks = 1; ticks <= most; ticks++) {
        game_step(game, input);
        if (game_event(game, kind)) return ticks;
    }
    fail_msg("no event %d in %d ticks", kind, most);
    return most;
}

float hero_speed(const Game *game)
{
    return glms_vec3_norm(game->hero.velocity);
}

/* Whether a side of `a` has all of `b` beyond it. */
static bool separates(const Vehicle *a, const Vehicle *b)
{
    vec3s at = vehicle_local(a, b->place.position);
    vec3s own = vehicle_size(a->kind), other = vehicle_size(b->kind);
    float turn = b->place.yaw - a->place.yaw, c = fabsf(cosf(turn)), s = fabsf(sinf(turn));
    return 2 * fabsf(at.x) > own.x + c * other.x + s * other.z ||
           2 * fabsf(at.z) > own.z + c * other.z + s * other.x;
}

void assert_no_vehicles_overlap(const Game *game)
{
    const Vehicle *all[TRAFFIC_MAX_DRIVERS + CAR_COUNT];
    int count = 0;
    for (int i = 0; i < CAR_COUNT; i++) {
        if (game->cars[i].state != CAR_GONE) all[count++] = &game->cars[i].vehicle;
    }
    for (int i = 0; i < game->traffic.count; i++) all[count++] = &game->traffic.drivers[i].vehicle;
    for (int i = 0; i < count; i++) {
        vec3s at = all[i]->place.position;
        for (int k = 0; k < i; k++) {
            if (fabsf(at.x - all[k]->place.position.x) > 6 ||
                fabsf(at.z - all[k]->place.position.z) > 6)
                continue;
            if (!separates(all[i], all[k]) && !separates(all[k], all[i]))
                fail_msg("vehicles %d and %d overlap at (%g, %g) on tick %d", k, i, at.x, at.z,
                         game->ticks);
        }
    }
}
