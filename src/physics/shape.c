#include "core/memory.h"
#include "physics/world.h"

#define MIN_SIZE 1e-3f /* Metres. */
#define MAX_SIZE 1e5f

enum {
    MAX_POINTS = 1 << 23,
    MAX_TRIANGLES = 1 << 21, /* Bullet's tree has 21 bits for a triangle's number. */
    MAX_PARTS = 1 << 16,
    MAX_DEPTH = 8,
};

static bool check_length(float *value, const char *name, float fallback, KzError *err)
{
    return kz_physics_field(value, name, fallback, MIN_SIZE, MAX_SIZE, err);
}

static bool check_count(const void *items, uint32_t count, const char *name, uint32_t low,
                        uint32_t high, KzError *err)
{
    if (!items) count = 0;
    if (count >= low && count <= high) return true;
    return kz_error_set(err, count > high ? KZ_ERROR_LIMIT : KZ_ERROR_ARGUMENT, NULL,
                        "the shape has %u %s, but must have from %u to %u", count, name, low, high);
}

static bool check_box(KzShapeDesc *desc, KzError *err)
{
    float fallback = glms_vec3_eq(desc->size, 0) ? 1 : 0;
    return check_length(&desc->size.x, "the shape's size.x", fallback, err) &&
           check_length(&desc->size.y, "the shape's size.y", fallback, err) &&
           check_length(&desc->size.z, "the shape's size.z", fallback, err);
}

static bool check_round(KzShapeDesc *desc, KzError *err)
{
    if (!check_length(&desc->radius, "the shape's radius", 0.5f, err)) return false;
    if (desc->kind == KZ_SHAPE_SPHERE) return true;
    float least = desc->kind == KZ_SHAPE_CAPSULE ? 2 * desc->radius : MIN_SIZE;
    return kz_physics_field(&desc->height, "the shape's height", 4 * desc->radius, least, MAX_SIZE,
                            err);
}

static bool check_points(const KzShapeDesc *desc, uint32_t least, KzError *err)
{
    if (!check_count(desc->points, desc->point_count, "points", least, MAX_POINTS, err))
        return false;
    for (uint32_t i = 0; i < desc->point_count; i++) {
        if (glms_vec3_norm(desc->points[i]) <= MAX_SIZE) continue;
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "the shape's point %u is not within %g m of its origin", i, MAX_SIZE);
    }
    return true;
}

/* Looks for three directions, square to each other, in which the points spread. */
static bool check_volume(const KzShapeDesc *desc, KzError *err)
{
    vec3s axes[3] = {0};
    for (int axis = 0; axis < 3; axis++) {
        vec3s farthest = {0};
        for (uint32_t i = 1; i < desc->point_count; i++) {
            vec3s rest = glms_vec3_sub(desc->points[i], desc->points[0]);
            for (int k = 0; k < axis; k++)
                rest = kz_vec3_along(rest, axes[k], -glms_vec3_dot(rest, axes[k]));
            if (glms_vec3_norm2(rest) > glms_vec3_norm2(farthest)) farthest = rest;
        }
        if (glms_vec3_norm(farthest) < MIN_SIZE)
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the hull's points lie in one plane");
        axes[axis] = glms_vec3_normalize(farthest);
    }
    return true;
}

static bool check_indices(const KzShapeDesc *desc, KzError *err)
{
    if (!check_count(desc->indices, desc->index_count, "indices", 3, 3 * MAX_TRIANGLES, err))
        return false;
    if (desc->index_count % 3 != 0) {
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "the shape has %u indices, which is not a multiple of 3",
                            desc->index_count);
    }
    for (uint32_t i = 0; i < desc->index_count; i++) {
        if (desc->indices[i] < desc->point_count) continue;
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "the shape's index %u is %u, but there are %u points", i,
                            desc->indices[i], desc->point_count);
    }
    return true;
}

/* Also sums up the parts in `whole`. */
static bool check_parts(const KzPhysics *physics, const KzShapeDesc *desc, KzShape *whole,
                        KzError *err)
{
    if (!check_count(desc->parts, desc->part_count, "parts", 1, MAX_PARTS, err)) return false;
    for (uint32_t i = 0; i < desc->part_count; i++) {
        const KzShapePart *part = &desc->parts[i];
        const KzShape *shape = kz_pool_find(&physics->shapes, KZ_HANDLE(part->shape));
        if (!shape)
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "part %u's shape is stale", i);
        if (!kz_place_is_sane(part->position, part->rotation))
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "part %u's place is not finite", i);
        if (shape->depth >= MAX_DEPTH)
            return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "compounds nest over %d deep",
                                MAX_DEPTH);
        if (shape->depth >= whole->depth) whole->depth = shape->depth + 1;
        whole->has_mesh |= shape->has_mesh;
    }
    return true;
}

static bool check_shape(const KzPhysics *physics, KzShapeDesc *desc, KzShape *shape, KzError *err)
{
    switch (desc->kind) {
    case KZ_SHAPE_BOX: return check_box(desc, err);
    case KZ_SHAPE_SPHERE:
    case KZ_SHAPE_CAPSULE:
    case KZ_SHAPE_CYLINDER: return check_round(desc, err);
    case KZ_SHAPE_HULL: return check_points(desc, 4, err) && check_volume(desc, err);
    case KZ_SHAPE_MESH: return check_points(desc, 3, err) && check_indices(desc, err);
    case KZ_SHAPE_TERRAIN:
        return desc->terrain ||
               kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzShapeDesc.terrain is required");
    case KZ_SHAPE_COMPOUND: return check_parts(physics, desc, shape, err);
    }
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "no kind of shape is %d", (int)desc->kind);
}

static KzBulletShape *build(const KzPhysics *physics, const KzShapeDesc *desc)
{
    if (desc->kind != KZ_SHAPE_COMPOUND) return kz_bullet_shape_create(desc, NULL);
    KzBulletShape **parts = kz_alloc(desc->part_count, sizeof(KzBulletShape *));
    for (uint32_t i = 0; i < desc->part_count; i++) {
        const KzShape *part = kz_pool_at(&physics->shapes, desc->parts[i].shape.index);
        parts[i] = part->bullet;
    }
    KzBulletShape *compound = kz_bullet_shape_create(desc, parts);
    free(parts);
    return compound;
}

KzShapeId kz_shape_create(KzPhysics *physics, const KzShapeDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzShapeDesc, desc);
    KzShapeDesc given = *desc;
    KzShape shape = {.has_mesh = desc->kind == KZ_SHAPE_MESH || desc->kind == KZ_SHAPE_TERRAIN};
    if (!check_shape(physics, &given, &shape, err)) return (KzShapeId){0};
    if (desc->kind == KZ_SHAPE_BOX &&
        (desc->radius != 0 || desc->points || desc->parts || desc->terrain) &&
        glms_vec3_eq(desc->size, 0))
        KZ_MISUSE("`desc`", "has no `kind`, and so makes a 1 m box");
    shape.bullet = build(physics, &given);
    KzHandle handle;
    *(KzShape *)kz_pool_add(&physics->shapes, &handle) = shape;
    return KZ_ID(KzShapeId, handle);
}

void kz_shape_release(KzPhysics *physics, KzShapeId shape)
{
    const KzShape *found = KZ_EXPECT(kz_pool_find(&physics->shapes, KZ_HANDLE(shape)), shape);
    if (!found) return;
    kz_bullet_shape_release(found->bullet);
    kz_pool_remove(&physics->shapes, KZ_HANDLE(shape));
}
