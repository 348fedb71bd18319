#include "course.h"

#include <string.h>

enum { CUP_SIDES = 24 };

const Hole HOLES[HOLE_COUNT] = {
    {"First Steps", 2, .rows = {"...", ".C.", "...", "1P.", "...", "...", "...", ".T."}},
    {"Dog Leg", 3, .rows = {".......", ".1...C.", ".......", "...", "...", "...", "...", ".T."}},
    {"The Terrace",
     3,
     0.5f,
     3,
     5,
     {"......", ".C..1.", "......", "   ...", "   ...", "   ...", "   ...", "   ...", "   .T."}},
    {"The Mill",
     4,
     0.3f,
     8,
     10,
     {"   ...", "   .C.", "   ...", "....2.", "..1...", "...", ".S.", "...", "...", "...", "...",
      ".T."}},
};

static char cell(int hole, int column, int row)
{
    const char *text = row >= 0 && row < MAX_ROWS ? HOLES[hole].rows[row] : NULL;
    return text && column >= 0 && column < (int)strlen(text) ? text[column] : ' ';
}

float course_height(int hole, float z)
{
    const Hole *plan = &HOLES[hole];
    float climbed = plan->rise > 0 ? glm_percentc(plan->ramp_foot, plan->ramp_top, z) : 0;
    return 0.4f + plan->rise * climbed;
}

static vec3s on_green(int hole, int column, int row, float inset)
{
    float z = (float)row + inset;
    return kz_vec3((float)(hole * MAX_COLUMNS + column) + inset, course_height(hole, z), z);
}

bool course_find(int hole, char mark, vec3s *place)
{
    for (int row = 0; row < MAX_ROWS && HOLES[hole].rows[row]; row++) {
        const char *text = HOLES[hole].rows[row], *found = strchr(text, mark);
        if (!found) continue;
        *place = on_green(hole, (int)(found - text), row, 0.5f);
        return true;
    }
    return false;
}

vec3s course_place(int hole, char mark)
{
    vec3s place = {0};
    course_find(hole, mark, &place);
    return place;
}

static bool has_wall(int hole, int column, int row, int east, int south)
{
    return (cell(hole, column, row) == ' ') != (cell(hole, column - south, row - east) == ' ');
}

int course_walls(int hole, KzBox walls[MAX_WALLS])
{
    int count = 0;
    for (int i = 0; i < 2 * MAX_COLUMNS * (MAX_ROWS + 1) && count < MAX_WALLS; i++) {
        int east = i % 2, south = !east, column = i / 2 % MAX_COLUMNS, row = i / 2 / MAX_COLUMNS,
            run = 0;
        while (has_wall(hole, column + run * east, row + run * south, east, south)) run++;
        if (!run || has_wall(hole, column - east, row - south, east, south)) continue;
        walls[count++] = (KzBox){on_green(hole, column, row, -0.08f),
                                 on_green(hole, column + run * east, row + run * south, 0.08f)};
    }
    return count;
}

static void build_cup(KzBuilder *builder, const vec3s square[4], vec3s center)
{
    vec3s rings[3 * CUP_SIDES];
    for (int i = 0; i < CUP_SIDES; i++) {
        float angle = 2 * KZ_PI * (float)i / CUP_SIDES;
        rings[i] = kz_vec3_along(center, kz_vec3(sinf(angle), 0, cosf(angle)), 0.24f);
        rings[CUP_SIDES + i] = kz_vec3_along(rings[i], GLMS_YUP, -0.35f);
        rings[2 * CUP_SIDES + i] = kz_vec3_along(center, GLMS_YUP, -0.35f);
    }
    kz_builder_plate(builder, &(KzPlateDesc){{square, 4}, &(KzPolygon){rings, CUP_SIDES}, 1});
    kz_builder_set_color(builder, kz_rgb(0x203028));
    kz_builder_loft(builder, &(KzLoftDesc){rings, 3, CUP_SIDES, true, true});
}

static void build_wall(KzBuilder *builder, int hole, KzBox wall)
{
    const float bends[] = {wall.min.z, HOLES[hole].ramp_top, HOLES[hole].ramp_foot, wall.max.z};
    vec3s side[6] = {kz_vec3(wall.min.x, 0, wall.max.z), kz_vec3(wall.min.x, 0, wall.min.z)};
    int count = 2;
    for (int i = 0; i < KZ_COUNT(bends); i++)
        if (i == 0 || i == 3 ||
            (HOLES[hole].rise > 0 && bends[i] > wall.min.z && bends[i] < wall.max.z))
            side[count++] = kz_vec3(wall.min.x, course_height(hole, bends[i]) + 0.24f, bends[i]);
    kz_builder_prism(builder, side, count, kz_vec3(wall.max.x - wall.min.x, 0, 0));
}

void course_build_green(KzBuilder *builder, int hole)
{
    for (int i = 0; i < MAX_ROWS * MAX_COLUMNS; i++) {
        int column = i % MAX_COLUMNS, row = i / MAX_COLUMNS;
        const vec3s corners[] = {on_green(hole, column, row, 0), on_green(hole, column, row + 1, 0),
                                 on_green(hole, column + 1, row + 1, 0),
                                 on_green(hole, column + 1, row, 0)};
        float hue =
            corners[0].y > corners[1].y ? 0.27f : 0.375f; /* Light alone barely shows a slope. */
        kz_builder_set_color(builder, kz_hsv(hue, 0.62f, (row + column) % 2 ? 0.65f : 0.73f));
        if (cell(hole, column, row) == 'C')
            build_cup(builder, corners, on_green(hole, column, row, 0.5f));
        else if (cell(hole, column, row) != ' ')
            kz_builder_quad(builder, corners, NULL);
    }
}

void course_build_walls(KzBuilder *builder, int hole)
{
    KzBox walls[MAX_WALLS];
    kz_builder_set_color(builder, kz_rgb(0xf2dfb8));
    for (int i = course_walls(hole, walls); i--;) build_wall(builder, hole, walls[i]);
}
