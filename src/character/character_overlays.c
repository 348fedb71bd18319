/* What is drawn over a character: its silhouette, its skeleton and its colliders. */
#include "character/character.h"

#include "anim/pose.h"

#include <kaze/debug.h>

enum { ARC_SEGMENTS = 10 }; /* In half a circle. */

void kz_character_set_silhouette(KzWorld *world, KzCharacterId character, KzColor color)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (found) found->silhouette = color;
    for (int i = 0; found && i < found->model->data->part_count; i++)
        kz_object_set_silhouette(world, found->objects[i], color);
}

void kz_character_draw_skeleton(KzWorld *world, KzCharacterId character)
{
    const KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return;
    const KzModelData *data = found->model->data;
    for (int node = 0; node < data->node_count; node++) {
        int parent = data->nodes[node].parent;
        if (!data->nodes[node].is_joint || parent < 0 || !data->nodes[parent].is_joint) continue;
        bool is_bone = false;
        for (int bone = 0; bone < KZ_BONE_COUNT; bone++) is_bone |= data->humanoid[bone] == node;
        kz_debug_arrow(world, kz_character_node(world, character, parent).position,
                       kz_character_node(world, character, node).position,
                       kz_rgb(is_bone ? 0xffe14d : 0x5fd0ff));
    }
}

/* Draws in a collider's own space. */
typedef struct Pen {
    KzWorld *world;
    KzAffine space;
    KzColor color;
} Pen;

static void stroke(const Pen *pen, vec3s from, vec3s to)
{
    kz_debug_line(pen->world, kz_affine_point(&pen->space, from), kz_affine_point(&pen->space, to),
                  pen->color);
}

/* Half a circle, from `side` of the centre, over `top`, to the other side. */
static void arc(const Pen *pen, vec3s center, vec3s side, vec3s top)
{
    vec3s from = glms_vec3_add(center, side);
    for (int i = 1; i <= ARC_SEGMENTS; i++) {
        float angle = KZ_PI * (float)i / ARC_SEGMENTS;
        vec3s to = kz_vec3_along(kz_vec3_along(center, side, cosf(angle)), top, sinf(angle));
        stroke(pen, from, to);
        from = to;
    }
}

static void draw_capsule(const Pen *pen, float radius, float half_length)
{
    vec3s x = kz_vec3(radius, 0, 0), z = kz_vec3(0, 0, radius);
    for (int end = -1; end <= 1; end += 2) {
        float sign = (float)end;
        vec3s center = kz_vec3(0, sign * half_length, 0), top = kz_vec3(0, sign * radius, 0);
        arc(pen, center, x, top);
        arc(pen, center, z, top);
        arc(pen, center, x, z);
        arc(pen, center, x, glms_vec3_negate(z));
        if (half_length == 0) continue;
        vec3s other = glms_vec3_negate(center);
        stroke(pen, kz_vec3_along(center, x, sign), kz_vec3_along(other, x, sign));
        stroke(pen, kz_vec3_along(center, z, sign), kz_vec3_along(other, z, sign));
    }
}

static void draw_box(const Pen *pen, vec3s half)
{
    for (int corner = 0; corner < 8; corner++) {
        vec3s from = half;
        for (int axis = 0; axis < 3; axis++)
            if (corner >> axis & 1) from.raw[axis] = -half.raw[axis];
        for (int axis = 0; axis < 3; axis++) {
            vec3s to = from;
            to.raw[axis] = half.raw[axis];
            if (corner >> axis & 1) stroke(pen, from, to);
        }
    }
}

void kz_character_draw_colliders(KzWorld *world, KzCharacterId character)
{
    const float plane_reach = 0.3f; /* Of the square that stands for a plane. */
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    KzSwayShape shape;
    for (int i = 0; found && kz_sway_shape(found->sway, i, &shape); i++) {
        Pen pen = {world, kz_affine_from_transform(&shape.transform),
                   kz_rgb(shape.is_loose ? 0xff7ac8 : 0x6dff8a)};
        if (shape.node >= 0)
            pen.space = kz_affine_multiply(&kz_pose_matrices(found->pose)[shape.node], &pen.space);
        pen.space = kz_affine_multiply(&found->placement, &pen.space);
        switch (shape.kind) {
        case KZ_SWAY_SPHERE: draw_capsule(&pen, shape.size.x, 0); break;
        case KZ_SWAY_CAPSULE: draw_capsule(&pen, shape.size.x, shape.size.y); break;
        case KZ_SWAY_BOX: draw_box(&pen, shape.size); break;
        case KZ_SWAY_PLANE: draw_box(&pen, kz_vec3(plane_reach, 0, plane_reach)); break;
        }
    }
}
