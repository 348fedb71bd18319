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
    current = game_create(&kept, &err);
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

static void add_junctions(KzGlb *glb, float pitch)
{
    enum { GRID = TOWN_SIDE * TOWN_SIDE };
    for (int i = 0; i <= GRID; i++) {
        int column = i % TOWN_SIDE, row = i / TOWN_SIDE, length = 0;
        char name[32], roads[64] = "Junction.001";
        snprintf(name, sizeof name, "Junction.%03d", i);
        if (i < GRID) roads[0] = 0;
        if (i < GRID && column > 0)
            length = snprintf(roads, sizeof roads, "Junction.%03d, ", i - 1);
        if (i < GRID && row > 0)
            snprintf(roads + length, sizeof roads - length, "Junction.%03d", i - TOWN_SIDE);
        vec3s at = i < GRID ? kz_vec3(column * pitch, 0, row * pitch) : kz_vec3(pitch, 0, -60);
        kz_glb_add_node(glb,
                        &(KzGlbNode){name, .transform.position = at,
                                     .properties = {&(KzProperty){"roads", .text = roads}, 1}});
    }
}

const char *save_town(const KzGlbNode *extra)
{
    static char path[KZ_PATH_MAX];
    const float pitch = 96;
    KzGlb *glb = kz_glb_create();
    KzBuilder *builder = kz_builder_create();
    KzGlbSurface cube = {0};
    kz_builder_box(builder, glms_vec3_zero(), glms_vec3_one());
    assert_true(kz_builder_finish(builder, &cube.mesh, NULL));
    int mesh = kz_glb_add_mesh(glb, &(KzGlbMesh){"cube", &cube, 1});
    for (int i = 0; i < TOWN_BLOCKS * TOWN_BLOCKS; i++) {
        int column = i % TOWN_BLOCKS, row = i / TOWN_BLOCKS;
        vec3s middle = kz_vec3((column - 0.5f) * pitch, 25, (row - 0.5f) * pitch);
        kz_glb_add_node(glb, &(KzGlbNode){"Block", 0, mesh, {middle, .scale = {{72, 50, 72}}}});
    }
    kz_glb_add_node(glb,
                    &(KzGlbNode){"Ground", 0, mesh, {{{144, -2, 144}}, .scale = {{468, 4, 468}}}});
    kz_glb_add_node(glb, &(KzGlbNode){"Start", .transform.position = {{-8, 0, -30}}});
    add_junctions(glb, pitch);
    if (extra) kz_glb_add_node(glb, extra);
    snprintf(path, sizeof path, "%s", scratch_path("town.glb"));
    assert_true(kz_glb_write(glb, path, NULL));
    kz_builder_destroy(builder);
    kz_glb_destroy(glb);
    return path;
}

Arena town_arena(uint64_t seed)
{
    static Level *town;
    if (!town) town = level_load(save_town(NULL), 0, NULL);
    assert_non_null(town);
    town->arena.seed = seed;
    return town->arena;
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
