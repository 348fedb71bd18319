#include "render/world.h"

#include <kaze/debug.h>

/* Lines pile up only if a program adds them and never draws, as a headless one may. */
enum { MOST_LINES = 1 << 20 };

void kz_debug_line(KzWorld *world, vec3s from, vec3s to, KzColor color)
{
    if (world->lines.count == MOST_LINES) return;
    KzDebugLine *line = KZ_PUSH(world->lines);
    line->from = from;
    line->to = to;
    kz_color_to_bytes(kz_color_or(color, kz_rgb(0xffffff)), line->color);
}

void kz_debug_arrow(KzWorld *world, vec3s from, vec3s to, KzColor color)
{
    const float head_length = 0.2f, head_radius = 0.07f; /* Shares of the arrow's length. */
    vec3s shaft = glms_vec3_sub(to, from), base = kz_vec3_along(to, shaft, -head_length);
    vec3s axis = fabsf(shaft.y) > fabsf(shaft.x) ? kz_vec3(1, 0, 0) : kz_vec3(0, 1, 0);
    vec3s spoke =
        glms_vec3_scale_as(glms_vec3_cross(shaft, axis), glms_vec3_norm(shaft) * head_radius);
    kz_debug_line(world, from, to, color);
    for (int i = 0; i < 4; i++) {
        kz_debug_line(world, to, glms_vec3_add(base, spoke), color);
        spoke = glms_vec3_cross(glms_vec3_normalize(shaft), spoke);
    }
}

static vec3s corner_of(KzBox box, int corner)
{
    return kz_vec3(corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                   corner & 4 ? box.max.z : box.min.z);
}

void kz_debug_box(KzWorld *world, KzBox box, KzColor color)
{
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit))
                kz_debug_line(world, corner_of(box, corner), corner_of(box, corner | bit), color);
}

void kz_debug_sphere(KzWorld *world, vec3s center, float radius, KzColor color)
{
    enum { SEGMENTS = 24 };
    for (int axis = 0; axis < 3; axis++) {
        vec3s last = center;
        for (int i = 0; i <= SEGMENTS; i++) {
            vec3s point = center;
            point.raw[axis] += radius * cosf(2 * KZ_PI * i / SEGMENTS);
            point.raw[(axis + 1) % 3] += radius * sinf(2 * KZ_PI * i / SEGMENTS);
            if (i) kz_debug_line(world, last, point, color);
            last = point;
        }
    }
}

void kz_debug_flush(KzWorld *world, bool linear_target)
{
    static const KzGfxAttribute attributes[] = {
        {0, KZ_GFX_FLOAT, 3, sizeof(KzDebugLine), offsetof(KzDebugLine, from)},
        {1, KZ_GFX_FLOAT, 3, sizeof(KzDebugLine), offsetof(KzDebugLine, to)},
        {2, KZ_GFX_UNORM8, 4, sizeof(KzDebugLine), offsetof(KzDebugLine, color)},
        {0},
    };
    const float hidden_opacity = 0.2f;
    KzRenderer *renderer = world->renderer;
    if (!world->lines.count) return;
    kz_gfx_buffer_write(renderer->gfx, renderer->instances, world->lines.items,
                        world->lines.count * sizeof(KzDebugLine));
    KzGfxDraw draw = {
        .program = kz_renderer_effect(renderer, KZ_EFFECT_LINES),
        .state.blend = KZ_GFX_PREMULTIPLIED,
        .count = 6,
        .instances = renderer->instances,
        .instance_attributes = attributes,
        .instance_count = world->lines.count,
    };
    for (int hidden = 0; draw.program && hidden < 2; hidden++) {
        kz_renderer_set_arguments(
            renderer, &(KzPassArguments){{{{hidden ? hidden_opacity : 1, linear_target}}}});
        draw.state.depth = hidden ? KZ_GFX_DEPTH_BEHIND : KZ_GFX_DEPTH_TEST;
        kz_gfx_draw(renderer->gfx, &draw);
    }
    world->lines.count = 0;
}
