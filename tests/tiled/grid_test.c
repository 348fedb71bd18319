#include "support/test.h"

#include <kaze/random.h>
#include <kaze/tilemap.h>

static KzTilemap grid(KzMapGrid kind, bool stagger_x, bool stagger_even)
{
    return (KzTilemap){.grid = kind,
                       .cell_size = {{32, 20}},
                       .hex_side = kind == KZ_MAP_HEXAGONAL ? 10 : 0,
                       .stagger_x = stagger_x,
                       .stagger_even = stagger_even,
                       .cells = {-8, -8, 24, 16}};
}

static void expect_corner(KzTilemap map, int x, int y, float left, float top)
{
    KzRect box = kz_tilemap_cell_box(&map, x, y);
    assert_near(box.x, left, 0);
    assert_near(box.y, top, 0);
}

static void cells_lie_where_tiled_puts_them(void **state)
{
    (void)state;
    expect_corner(grid(KZ_MAP_ORTHOGONAL, false, false), -1, 2, -32, 40);
    expect_corner(grid(KZ_MAP_ISOMETRIC, false, false), 0, 7, 0, 70);
    expect_corner(grid(KZ_MAP_STAGGERED, false, false), 1, -1, 48, -10);
    expect_corner(grid(KZ_MAP_STAGGERED, true, true), 2, 1, 32, 30);
    expect_corner(grid(KZ_MAP_HEXAGONAL, false, true), 1, 2, 48, 30);
    expect_corner(grid(KZ_MAP_HEXAGONAL, true, false), 3, 1, 63, 30);

    KzTilemap isometric = grid(KZ_MAP_ISOMETRIC, false, false);
    vec2s middle = kz_tilemap_project(&isometric, kz_vec2(10, 150));
    assert_true(middle.x == 16 && middle.y == 80);
}

static void a_point_well_inside_a_cell_is_located_there(void **state)
{
    (void)state;
    static const vec2s inside[] = {{{0.5f, 0.5f}},  {{0.05f, 0.5f}}, {{0.95f, 0.5f}},
                                   {{0.5f, 0.05f}}, {{0.5f, 0.95f}}, {{0.3f, 0.3f}},
                                   {{0.7f, 0.7f}}};
    for (int kind = 0; kind < 16; kind++) {
        KzTilemap map = grid(kind / 4, kind & 1, kind & 2);
        for (int cell = 0; cell < 25; cell++)
            for (int i = 0; i < KZ_COUNT(inside); i++) {
                int column = cell % 5 - 2, row = cell / 5 - 2;
                KzRect box = kz_tilemap_cell_box(&map, column, row);
                KzSpot spot = kz_tilemap_locate(&map, kz_vec2(box.x + inside[i].x * box.width,
                                                              box.y + inside[i].y * box.height));
                assert_true(spot.x == column && spot.y == row);
            }
    }
}

static void the_cells_in_an_area_leave_none_out(void **state)
{
    (void)state;
    KzRandom random = kz_random_seed(1);
    for (int round = 0; round < 320; round++) {
        KzTilemap map = grid(round % 4, round & 4, round & 8);
        KzRect area = {kz_random_range(&random, -300, 500), 0, 70, 50};
        area.y = kz_random_range(&random, -200, 200);
        KzCellRange range = kz_tilemap_cells_in(&map, area);
        assert_true(range.columns * range.rows <= 81);
        for (int cell = 0; cell < 24 * 16; cell++) {
            int x = cell % 24 - 8, y = cell / 24 - 8;
            KzRect box = kz_tilemap_cell_box(&map, x, y);
            if (box.x < area.x + area.width && area.x < box.x + box.width &&
                box.y < area.y + area.height && area.y < box.y + box.height)
                assert_true(x >= range.x && x < range.x + range.columns && y >= range.y &&
                            y < range.y + range.rows);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_lie_where_tiled_puts_them),
        cmocka_unit_test(a_point_well_inside_a_cell_is_located_there),
        cmocka_unit_test(the_cells_in_an_area_leave_none_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
