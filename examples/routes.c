/* The cheapest route across a grid, to wherever the mouse is. Marsh costs four times as much. */
#include <kaze/kaze.h>

enum { COLUMNS = 48, ROWS = 27 };
enum { GRASS, MARSH, WALL, TYPES };

static KzGrid *grid;
static const KzSpot HOME = {2, 2};
static KzSpot goal = {45, 24};

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)app, (void)user;
    static const float costs[TYPES] = {[GRASS] = 1, [MARSH] = 4};
    grid = kz_grid_create(&(KzGridDesc){COLUMNS, ROWS, NULL, costs, TYPES}, err);
    for (int y = 0; grid && y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            bool is_wall = x % 10 == 8 && (y + x) % 14 > 2;
            bool is_wet = sinf(x / 3.0f) * cosf(y / 2.5f) > 0.35f;
            kz_grid_set_type(grid, (KzSpot){x, y}, is_wall ? WALL : is_wet ? MARSH : GRASS);
        }
    return grid;
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    static const uint32_t colors[TYPES] = {0x88b860, 0x407880, 0x403838};
    (void)user, (void)frame;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x304028));
    kz_canvas_fit(canvas, kz_vec2(COLUMNS, ROWS));
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            kz_canvas_rect(canvas, (KzRect){x, y, 0.96f, 0.96f},
                           (KzPaint){kz_rgb(colors[kz_grid_type(grid, (KzSpot){x, y})])});

    vec2s mouse = kz_input_mouse_position(kz_app_input(app));
    if (mouse.x > 0) goal = kz_grid_locate(grid, kz_canvas_from_pixel(canvas, mouse));
    KzRoute route = kz_grid_route(grid, 0, HOME, goal);
    for (int i = 1; i < route.count; i++)
        kz_canvas_line(canvas, kz_grid_middle(grid, route.spots[i - 1]),
                       kz_grid_middle(grid, route.spots[i]), 0.4f, kz_rgb(0xfff0c0));
}

static void stop(KzApp *app, void *user)
{
    (void)app, (void)user;
    kz_grid_destroy(grid);
}

int main(int argc, char **argv)
{
    return kz_app_run(
        &(KzAppDesc){.argc = argc, .argv = argv, .start = start, .draw = draw, .stop = stop});
}
