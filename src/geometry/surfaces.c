/* Curved shapes. Each is a grid of vertices, whose first and last columns meet if it is round. */
#include "geometry/builder.h"

#include "core/misuse.h"

enum { DEFAULT_SIDES = 24 };

/* Leaves out a triangle that has closed up, as those at a pole do. */
static void add_unless_closed(KzBuilder *builder, uint32_t a, uint32_t b, uint32_t c)
{
    const vec3s *at = builder->positions.items;
    if (glms_vec3_eqv(at[a], at[b]) || glms_vec3_eqv(at[b], at[c]) || glms_vec3_eqv(at[c], at[a]))
        return;
    kz_builder_triangle(builder, a, b, c);
}

/* Joins the last rows * columns vertices, which are laid out as a loft's points are. */
static void join_grid(KzBuilder *builder, int rows, int columns)
{
    if (builder->error.code != KZ_OK) return;
    uint32_t first = builder->positions.count - (uint32_t)(rows * columns);
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            uint32_t below = first + (uint32_t)(row * columns + column);
            uint32_t above = below + (uint32_t)columns;
            add_unless_closed(builder, below, below + 1, above + 1);
            add_unless_closed(builder, below, above + 1, above);
        }
    }
}

/* Writes out the default, and returns whether the count is usable. */
static bool resolve_sides(KzBuilder *builder, int *sides)
{
    if (*sides == 0) *sides = DEFAULT_SIDES;
    return kz_builder_check(builder, *sides >= 3 && *sides <= KZ_BUILDER_MAX_SIDES,
                            "a round shape needs from 3 to 1024 sides");
}

/* The sine and cosine of a share of a turn. The last step is exactly the first. */
static vec2s around(int step, int steps)
{
    float angle = 2 * KZ_PI * (step % steps) / steps;
    return kz_vec2(sinf(angle), cosf(angle));
}

static vec2s grid_uv(int row, int last_row, int column, int last_column)
{
    return kz_vec2((float)column / last_column, 1 - (float)row / last_row);
}

void kz_builder_sphere(KzBuilder *builder, vec3s center, float radius, int sides)
{
    if (!resolve_sides(builder, &sides)) return;
    if (radius < 0) KZ_MISUSE("`radius`", "is negative");
    int bands = (sides + 1) / 2;
    for (int row = 0; row <= bands; row++) {
        vec2s rise = around(row, 2 * bands);
        if (row == bands) rise.x = 0;
        for (int column = 0; column <= sides; column++) {
            vec2s turn = around(column, sides);
            vec3s normal = kz_vec3(rise.x * turn.x, -rise.y, rise.x * turn.y);
            kz_builder_vertex(builder, kz_vec3_along(center, normal, fabsf(radius)), normal,
                              grid_uv(row, bands, column, sides));
        }
    }
    join_grid(builder, bands + 1, sides + 1);
}

void kz_builder_torus(KzBuilder *builder, const KzTorusDesc *desc)
{
    desc = KZ_OR_EMPTY(KzTorusDesc, desc);
    int sides = desc->sides, tube_sides = desc->tube_sides;
    if (!resolve_sides(builder, &sides) || !resolve_sides(builder, &tube_sides)) return;
    for (int row = 0; row <= tube_sides; row++) {
        vec2s tube = around(row, tube_sides);
        for (int column = 0; column <= sides; column++) {
            vec2s turn = around(column, sides);
            vec3s middle = kz_vec3_along(desc->center, kz_vec3(turn.x, 0, turn.y), desc->radius);
            vec3s normal = kz_vec3(tube.y * turn.x, tube.x, tube.y * turn.y);
            kz_builder_vertex(builder, kz_vec3_along(middle, normal, desc->tube_radius), normal,
                              grid_uv(row, tube_sides, column, sides));
        }
    }
    join_grid(builder, tube_sides + 1, sides + 1);
}

/* The direction square to a unit axis, a share of the way anticlockwise round it. */
static vec3s spoke(vec3s axis, int step, int steps)
{
    vec3s other = fabsf(axis.y) > 0.9f ? kz_vec3(1, 0, 0) : kz_vec3(0, 1, 0);
    vec3s first = glms_vec3_normalize(glms_vec3_cross(other, axis));
    vec2s turn = around(step, steps);
    return kz_vec3_along(glms_vec3_scale(first, turn.y), glms_vec3_cross(axis, first), turn.x);
}

/* Closes the end of a cylinder. `facing` is 1 along the axis, or -1 against it. */
static void add_disc(KzBuilder *builder, vec3s center, vec3s axis, int facing, float radius,
                     int sides)
{
    if (radius == 0) return;
    uint32_t first = builder->positions.count;
    for (int i = 0; i < sides; i++) {
        int step = facing > 0 ? i : sides - i;
        vec2s turn = around(i, sides);
        kz_builder_vertex(builder, kz_vec3_along(center, spoke(axis, step, sides), radius),
                          glms_vec3_scale(axis, facing),
                          kz_vec2(0.5f + turn.y / 2, 0.5f - turn.x / 2));
        if (i >= 2) kz_builder_triangle(builder, first, first + i - 1, first + i);
    }
}

void kz_builder_cylinder(KzBuilder *builder, const KzCylinderDesc *desc)
{
    desc = KZ_OR_EMPTY(KzCylinderDesc, desc);
    int sides = desc->sides;
    float length = glms_vec3_distance(desc->from, desc->to);
    if (!resolve_sides(builder, &sides) ||
        !kz_builder_check(builder, desc->from_radius >= 0 && desc->to_radius >= 0 && length > 0,
                          "a cylinder needs two different ends, and no negative radius"))
        return;
    vec3s axis = glms_vec3_divs(glms_vec3_sub(desc->to, desc->from), length);
    float taper = (desc->from_radius - desc->to_radius) / length;
    for (int row = 0; row < 2; row++) {
        vec3s center = row ? desc->to : desc->from;
        float radius = row ? desc->to_radius : desc->from_radius;
        for (int column = 0; column <= sides; column++) {
            vec3s out = spoke(axis, column, sides);
            kz_builder_vertex(builder, kz_vec3_along(center, out, radius),
                              kz_vec3_along(out, axis, taper), grid_uv(row, 1, column, sides));
        }
    }
    join_grid(builder, 2, sides + 1);
    if (desc->open) return;
    add_disc(builder, desc->from, axis, -1, desc->from_radius, sides);
    add_disc(builder, desc->to, axis, 1, desc->to_radius, sides);
}

/* A row or column past the edge gives the edge, or wraps round a ring. */
static vec3s loft_point(const KzLoftDesc *loft, int row, int column)
{
    row = row < 0 ? 0 : row < loft->rows ? row : loft->rows - 1;
    if (loft->closed) column = (column + loft->columns) % loft->columns;
    column = column < 0 ? 0 : column < loft->columns ? column : loft->columns - 1;
    return loft->points[row * loft->columns + column];
}

/* The sum of the four faces round a point, each weighted by its area. */
static vec3s loft_normal(const KzLoftDesc *loft, int row, int column)
{
    vec3s sum = {0};
    for (int i = 0; i < 4; i++) {
        int low = row - i / 2, left = column - i % 2;
        vec3s rising =
            glms_vec3_sub(loft_point(loft, low + 1, left + 1), loft_point(loft, low, left));
        vec3s falling =
            glms_vec3_sub(loft_point(loft, low + 1, left), loft_point(loft, low, left + 1));
        sum = glms_vec3_add(sum, glms_vec3_cross(rising, falling));
    }
    return sum;
}

static void add_flat_loft(KzBuilder *builder, const KzLoftDesc *loft, int last_column)
{
    static const int steps[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    for (int face = 0; face < (loft->rows - 1) * last_column; face++) {
        vec3s corners[4];
        vec2s uvs[4];
        for (int i = 0; i < 4; i++) {
            int row = face / last_column + steps[i][0], column = face % last_column + steps[i][1];
            corners[i] = loft_point(loft, row, column);
            uvs[i] = grid_uv(row, loft->rows - 1, column, last_column);
        }
        kz_builder_quad(builder, corners, uvs);
    }
}

void kz_builder_loft(KzBuilder *builder, const KzLoftDesc *desc)
{
    desc = KZ_OR_EMPTY(KzLoftDesc, desc);
    bool usable = desc->points && desc->rows >= 2 && desc->columns >= 2 &&
                  desc->rows <= KZ_BUILDER_MAX_VERTICES / desc->columns;
    if (!kz_builder_check(builder, usable, "a loft needs from 2 by 2 to 16 million points")) return;
    int last_column = desc->closed ? desc->columns : desc->columns - 1;
    if (desc->flat) {
        add_flat_loft(builder, desc, last_column);
        return;
    }
    for (int row = 0; row < desc->rows; row++) {
        for (int column = 0; column <= last_column; column++) {
            kz_builder_vertex(builder, loft_point(desc, row, column),
                              loft_normal(desc, row, column),
                              grid_uv(row, desc->rows - 1, column, last_column));
        }
    }
    join_grid(builder, desc->rows, last_column + 1);
}
