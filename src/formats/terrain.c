/* Questions about the ground. */
#include <kaze/terrain.h>

#include "core/misuse.h"

#include <kaze/random.h>

/* A cell, and a place within it from 0 to 1. */
typedef struct Place {
    int x, z;
    float u, v;
} Place;

/* The height is base + u * across + v * down. */
typedef struct Facet {
    float base, across, down;
} Facet;

static float within(float value, int most)
{
    return value > 0 ? (value < most ? value : most) : 0;
}

static Place place_of(const KzTerrain *terrain, vec2s point)
{
    float x = within(point.x / terrain->cell_size, terrain->columns),
          z = within(point.y / terrain->cell_size, terrain->rows);
    int column = kz_int_min((int)x, terrain->columns - 1),
        row = kz_int_min((int)z, terrain->rows - 1);
    return (Place){column, row, x - column, z - row};
}

static Facet facet_of(const KzTerrain *terrain, int x, int z, bool is_far)
{
    const float *top = terrain->heights + (size_t)z * (terrain->columns + 1) + x,
                *bottom = top + terrain->columns + 1;
    if (!is_far) return (Facet){top[0], top[1] - top[0], bottom[0] - top[0]};
    return (Facet){top[1] + (bottom[0] - bottom[1]), bottom[1] - bottom[0], bottom[1] - top[1]};
}

float kz_terrain_height(const KzTerrain *terrain, vec2s point)
{
    Place at = place_of(terrain, point);
    Facet facet = facet_of(terrain, at.x, at.z, at.u + at.v > 1);
    return facet.base + at.u * facet.across + at.v * facet.down;
}

vec3s kz_terrain_normal(const KzTerrain *terrain, vec2s point)
{
    Place at = place_of(terrain, point);
    Facet facet = facet_of(terrain, at.x, at.z, at.u + at.v > 1);
    return glms_vec3_normalize(kz_vec3(-facet.across, terrain->cell_size, -facet.down));
}

int kz_terrain_type(const KzTerrain *terrain, vec2s point)
{
    Place at = place_of(terrain, point);
    return terrain->types[at.z * terrain->columns + at.x];
}

/* The nearer of a cell's two triangles that the ray meets, as metres along it; or infinity. */
static double meet_cell(const KzTerrain *terrain, KzRay ray, int x, int z)
{
    const double slack = 1e-6;
    double size = terrain->cell_size, nearest = INFINITY;
    double u = ray.from.x / size - x, v = ray.from.z / size - z, du = ray.direction.x / size,
           dv = ray.direction.z / size;
    for (int is_far = 0; is_far < 2; is_far++) {
        Facet facet = facet_of(terrain, x, z, is_far);
        double along = (facet.base + u * facet.across + v * facet.down - ray.from.y) /
                       (ray.direction.y - du * facet.across - dv * facet.down);
        double a = u + du * along, b = v + dv * along;
        bool is_inside = is_far ? a <= 1 + slack && b <= 1 + slack && a + b >= 1 - slack
                                : a >= -slack && b >= -slack && a + b <= 1 + slack;
        if (is_inside && along >= 0 && along < nearest) nearest = along;
    }
    return nearest;
}

bool kz_terrain_ray(const KzTerrain *terrain, KzRay ray, vec3s *hit)
{
    KzBox box = terrain->bounds;
    box.min.y -= terrain->cell_size;
    box.max.y += terrain->cell_size;
    float entry = kz_ray_box(ray, box);
    if (!isfinite(entry)) return false;
    vec3s first = kz_vec3_along(ray.from, ray.direction, entry);
    double size = terrain->cell_size;
    for (Place at = place_of(terrain, kz_vec2(first.x, first.z));
         at.x >= 0 && at.z >= 0 && at.x < terrain->columns && at.z < terrain->rows;) {
        double along = meet_cell(terrain, ray, at.x, at.z);
        if (isfinite(along)) {
            if (hit) *hit = kz_vec3_along(ray.from, ray.direction, (float)along);
            return true;
        }
        double across =
            ray.direction.x == 0
                ? INFINITY
                : ((at.x + (ray.direction.x > 0)) * size - ray.from.x) / ray.direction.x;
        double down = ray.direction.z == 0
                          ? INFINITY
                          : ((at.z + (ray.direction.z > 0)) * size - ray.from.z) / ray.direction.z;
        if (across < down)
            at.x += ray.direction.x > 0 ? 1 : -1;
        else if (isfinite(down))
            at.z += ray.direction.z > 0 ? 1 : -1;
        else
            break;
    }
    return false;
}

void kz_terrain_flatten(KzTerrain *terrain, KzRect area, float height)
{
    if (!isfinite(height)) return;
    float size = terrain->cell_size;
    int last_x = (int)within((area.x + area.width) / size, terrain->columns),
        last_z = (int)within((area.y + area.height) / size, terrain->rows);
    for (int z = (int)ceilf(within(area.y / size, terrain->rows)); z <= last_z; z++)
        for (int x = (int)ceilf(within(area.x / size, terrain->columns)); x <= last_x; x++)
            ((float *)terrain->heights)[(size_t)z * (terrain->columns + 1) + x] = height;
    terrain->bounds.min.y = fminf(terrain->bounds.min.y, height);
    terrain->bounds.max.y = fmaxf(terrain->bounds.max.y, height);
}

int kz_terrain_scatter(const KzTerrain *terrain, const KzScatterDesc *desc)
{
    desc = KZ_OR_EMPTY(KzScatterDesc, desc);
    const float most_places = 16384; /* Each way. */
    if (!KZ_CHECK(desc->spacing > 0 && desc->plant, "`desc`", "needs `spacing` and `plant`"))
        return 0;
    int columns = (int)fminf(terrain->bounds.max.x / desc->spacing, most_places);
    int rows = (int)fminf(terrain->bounds.max.z / desc->spacing, most_places), count = 0;
    KzRandom random = kz_random_seed(desc->seed);
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        vec2s point = {{(column + kz_random_range(&random, 0.1f, 0.9f)) * desc->spacing}};
        point.y = (row + kz_random_range(&random, 0.1f, 0.9f)) * desc->spacing;
        int type = kz_terrain_type(terrain, point);
        if (kz_random_unit(&random) >= desc->shares[type]) continue;
        desc->plant(desc->user, kz_vec3(point.x, kz_terrain_height(terrain, point), point.y), type);
        count++;
    }
    return count;
}
