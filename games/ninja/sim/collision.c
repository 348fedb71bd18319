#include "sim/collision.h"

static const float POLE_WIDTH = 1;
static const float FENCE_THICKNESS = 20, FENCE_HEIGHT = 2 * ARENA_MAX_SIZE;

static bool add_static(KzPhysics *physics, const KzShapeDesc *shape, KzBodyDesc body, KzError *err)
{
    body.user_data = body.layers;
    return kz_body_create_with_shape(physics, shape, &body, err).generation != 0;
}

static bool add_solid(KzPhysics *physics, const CitySolid *solid, KzError *err)
{
    CityOutline outline = solid->outline;
    float height = solid->top - solid->bottom;
    KzBodyDesc body = {
        .position = kz_vec3(outline.x, solid->bottom + height / 2, outline.z),
        .rotation = kz_quat_from_yaw(outline.yaw),
        .layers = fmaxf(outline.width, outline.depth) < POLE_WIDTH ? BODY_POLE : BODY_WALL,
    };
    KzShapeDesc shape = {.size = kz_vec3(outline.width, height, outline.depth)};
    vec3s points[2 * CITY_OUTLINE_MAX_POINTS];
    if (outline.cuts > 0) {
        outline.x = outline.z = outline.yaw = 0;
        int count = city_outline_points(outline, -height / 2, points);
        count += city_outline_points(outline, height / 2, points + count);
        shape = (KzShapeDesc){KZ_SHAPE_HULL, .points = points, .point_count = (uint32_t)count};
    }
    return add_static(physics, &shape, body, err);
}

static bool add_fence(KzPhysics *physics, KzBox bounds, KzError *err)
{
    vec3s inside = kz_box_size(bounds);
    for (int side = 0; side < 4; side++) {
        int axis = side < 2 ? 0 : 2;
        KzShapeDesc shape = {.size = glms_vec3_adds(inside, 2 * FENCE_THICKNESS)};
        shape.size.y = FENCE_HEIGHT;
        shape.size.raw[axis] = FENCE_THICKNESS;
        KzBodyDesc body = {.position = kz_box_center(bounds), .layers = BODY_FENCE};
        body.position.raw[axis] += (side % 2 ? 1 : -1) * (inside.raw[axis] + FENCE_THICKNESS) / 2;
        if (!add_static(physics, &shape, body, err)) return false;
    }
    return true;
}

bool collision_add_arena(KzPhysics *physics, const Arena *arena, KzError *err)
{
    for (int i = 0; i < arena->solid_count; i++) {
        if (!add_solid(physics, &arena->solids[i], err)) return false;
    }
    return add_fence(physics, arena->bounds, err);
}
