#include "sim/city_shape.h"

#include <assert.h>

/* Corners that shrink to nothing would leave sides with no direction. */
static const float SMALLEST_RADIUS = 0.01f;

CityOutline city_rectangle(float x, float z, float width, float depth)
{
    return (CityOutline){.x = x, .z = z, .width = width, .depth = depth};
}

CityOutline city_disc(float x, float z, float radius)
{
    return (CityOutline){x, z, 2 * radius, 2 * radius, .radius = radius, .cuts = 3};
}

CityOutline city_outline_grow(CityOutline outline, float margin)
{
    outline.width += 2 * margin;
    outline.depth += 2 * margin;
    if (outline.cuts > 0) outline.radius = fmaxf(outline.radius + margin, SMALLEST_RADIUS);
    return outline;
}

static vec3s turn(float x, float z, float yaw)
{
    float sine = sinf(yaw), cosine = cosf(yaw);
    return kz_vec3(x * cosine + z * sine, 0, z * cosine - x * sine);
}

CityOutline city_outline_place(CityOutline outline, vec3s position, float yaw)
{
    vec3s offset = turn(outline.x, outline.z, yaw);
    outline.x = position.x + offset.x;
    outline.z = position.z + offset.z;
    outline.yaw += yaw;
    return outline;
}

int city_outline_points(CityOutline outline, float y, vec3s points[CITY_OUTLINE_MAX_POINTS])
{
    assert(4 * (outline.cuts + 1) <= CITY_OUTLINE_MAX_POINTS);
    static const float signs[4][2] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    float radius = outline.cuts > 0 ? outline.radius : 0;
    /* In a disc each corner ends where the next begins. */
    bool round = 2 * radius > fmaxf(outline.width, outline.depth) - 1e-3f;
    int steps = round && outline.cuts > 0 ? outline.cuts : outline.cuts + 1;
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        for (int step = 0; step < steps; step++) {
            float angle = (corner + (step > 0 ? (float)step / outline.cuts : 0)) * KZ_PI / 2;
            float x = signs[corner][0] * (outline.width / 2 - radius) + radius * sinf(angle);
            float z = signs[corner][1] * (outline.depth / 2 - radius) + radius * cosf(angle);
            points[count++] =
                glms_vec3_add(kz_vec3(outline.x, y, outline.z), turn(x, z, outline.yaw));
        }
    }
    return count;
}

KzBox city_solid_bounds(const CitySolid *solid)
{
    vec3s points[CITY_OUTLINE_MAX_POINTS];
    int count = city_outline_points(solid->outline, solid->bottom, points);
    KzBox box = kz_box_empty();
    for (int i = 0; i < count; i++) box = kz_box_add_point(box, points[i]);
    box.max.y = solid->top;
    return box;
}
