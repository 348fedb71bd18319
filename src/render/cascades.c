/* A cascade is a cube in the sun's axes. Its size depends on nothing that changes from frame to
 * frame, not even the field of view. Its map is a little larger, and follows it in strides of whole
 * texels, so that edges never crawl, and what has been drawn stays good for many frames. */
#include "render/view.h"
#include "render/world.h"

static vec3s to_sun_axes(const KzFrameUniforms *frame, vec3s point)
{
    return kz_vec3(glms_vec3_dot(point, frame->shadow_right),
                   glms_vec3_dot(point, frame->shadow_up),
                   glms_vec3_dot(point, frame->sun_direction));
}

static vec3s snapped(vec3s point, float step)
{
    return kz_vec3(roundf(point.x / step) * step, roundf(point.y / step) * step,
                   roundf(point.z / step) * step);
}

/* In the sun's axes. `stride` is in texels. */
static vec4s snapped_layer(const KzFrameUniforms *frame, vec3s middle, float half_width, int stride)
{
    return glms_vec4(snapped(middle, 2 * half_width * frame->shadow_texel * (float)stride),
                     half_width);
}

/* Its half width is 0 if nothing casts a sharp shadow. */
static vec4s plan_sharp_layer(const KzWorld *world, const KzFrameUniforms *frame)
{
    KzBox box = kz_box_empty();
    for (uint32_t i = 0; i < world->sharp_casters.count; i++) {
        const KzObject *object = kz_object_at(world, world->sharp_casters.items[i]);
        if (!object->hidden) box = kz_box_union(box, object->bounds);
    }
    float radius = glms_vec3_norm(kz_box_size(box)) / 2;
    if (kz_box_is_empty(box) || !(radius > 0)) return (vec4s){0};
    /* Sizes come in steps, so that breathing does not change the texels. */
    return snapped_layer(frame, to_sun_axes(frame, kz_box_center(box)),
                         exp2f(ceilf(2 * log2f(radius * 1.05f)) / 2), 1);
}

void kz_shadows_plan(const KzWorld *world, KzFrameUniforms *frame)
{
    const float growth = 3.6f; /* From each cascade to the next. */
    const float lead = 0.7f;   /* How far ahead of the eye a cascade's middle is, in half widths. */
    const float kept_reach = 60; /* Metres of shadow that no quality cuts. */
    const KzSun *sun = &world->look.sun;
    const KzBudget *budget = kz_budget(world->renderer->gfx);
    if (sun->off || sun->no_shadow) return;

    vec3s pole = fabsf(frame->sun_direction.y) < 0.999f ? kz_vec3(0, 1, 0) : kz_vec3(0, 0, 1);
    frame->shadow_right = glms_vec3_normalize(glms_vec3_cross(pole, frame->sun_direction));
    frame->shadow_up = glms_vec3_cross(frame->sun_direction, frame->shadow_right);
    frame->shadow_texel = 1.0f / (float)budget->shadow_size;
    frame->cascade_count = budget->cascades;

    /* All layers share one range of depth, long enough for tall casters under a low sun. */
    float half_depth = 8 * sun->shadow_distance;
    frame->shadow_depth_scale = -0.5f / half_depth;
    frame->shadow_depth_offset =
        0.5f -
        snapped(to_sun_axes(frame, frame->eye), sun->shadow_distance).z * frame->shadow_depth_scale;

    float reach =
        fmaxf(sun->shadow_distance * budget->shadow_reach, fminf(sun->shadow_distance, kept_reach));
    float half_width = reach / (1 + lead);
    for (int i = budget->cascades - 1; i >= 0; i--) {
        vec3s center = kz_vec3_along(frame->eye, frame->forward, half_width * lead);
        center = to_sun_axes(frame, center);
        frame->shadow_cubes[i] = glms_vec4(center, half_width);
        float room = 1 - (float)budget->shadow_stride * frame->shadow_texel;
        frame->shadow_layers[i] =
            snapped_layer(frame, center, half_width / room, budget->shadow_stride);
        half_width /= growth;
    }
    if (budget->has_sharp_layer)
        frame->shadow_layers[budget->cascades] = plan_sharp_layer(world, frame);
}

KzPassArguments kz_shadow_rows(const KzFrameUniforms *frame, int layer)
{
    vec4s box = frame->shadow_layers[layer];
    return (KzPassArguments){{
        glms_vec4_scale(glms_vec4(frame->shadow_right, -box.x), 1 / box.w),
        glms_vec4_scale(glms_vec4(frame->shadow_up, -box.y), 1 / box.w),
        glms_vec4(glms_vec3_scale(frame->sun_direction, 2 * frame->shadow_depth_scale),
                  2 * frame->shadow_depth_offset - 1),
    }};
}

float kz_cascade_texel(const KzFrameUniforms *frame, int layer)
{
    return 2 * frame->shadow_layers[layer].w * frame->shadow_texel;
}

/* The cascade's cube, stretched toward the sun. */
KzFrustum kz_cascade_frustum(const KzFrameUniforms *frame, int layer)
{
    const vec4s one = {{0, 0, 0, 1}};
    KzPassArguments rows = kz_shadow_rows(frame, layer);
    return (KzFrustum){{
        glms_vec4_add(one, rows.values[0]),
        glms_vec4_sub(one, rows.values[0]),
        glms_vec4_add(one, rows.values[1]),
        glms_vec4_sub(one, rows.values[1]),
        glms_vec4_add(one, rows.values[2]),
        glms_vec4(frame->sun_direction,
                  frame->shadow_layers[layer].w - frame->shadow_layers[layer].z),
    }};
}

/* The view's sides that face the sun still bound it. Where one of those meets one that faces away,
 * the two are mixed into a plane along the light. */
KzFrustum kz_cascade_shading_view(const KzWorld *world, const KzFrameUniforms *frame, int layer)
{
    static const int round[] = {0, 2, 1, 3, 0};
    const float lookup_texels = 8; /* How far from a point its shadow may be read. */
    float texel = kz_cascade_texel(frame, layer);
    KzFrustum view = kz_view_frustum(frame, world->survey.overreach + lookup_texels * texel),
              swept = {0};
    for (int i = 0, count = 0; i < 4; i++) {
        vec4s side = view.planes[round[i]], next = view.planes[round[i + 1]];
        float facing = glms_vec3_dot(glms_vec3(side), frame->sun_direction),
              next_facing = glms_vec3_dot(glms_vec3(next), frame->sun_direction);
        if (facing >= 0) swept.planes[count++] = side;
        if ((facing >= 0) != (next_facing >= 0) && count < KZ_COUNT(swept.planes))
            swept.planes[count++] = glms_vec4_add(glms_vec4_scale(side, fabsf(next_facing)),
                                                  glms_vec4_scale(next, fabsf(facing)));
    }
    return swept;
}

/* To the nearest of four sizes in each doubling. */
static float stepped(float size)
{
    return size > 0 ? exp2f(roundf(4 * log2f(size)) / 4) : 0;
}

KzListDesc kz_cascade_list_desc(const KzWorld *world, const KzFrameUniforms *frame, int layer)
{
    /* Outer cascades cannot show fine detail, and take their meshes from further levels. */
    static const float details[KZ_MAX_CASCADES] = {0.8f, 0.6f, 0.35f, 0.15f};
    float texel = kz_cascade_texel(frame, layer);
    const KzBudget *budget = kz_budget(world->renderer->gfx);
    KzListDesc desc = kz_list_desc(world, frame);
    desc.eye = snapped(desc.eye, 2 * texel * (float)budget->shadow_stride);
    desc.detail *= details[layer];
    desc.far_detail *= details[layer];
    desc.pixel = stepped(desc.pixel);
    desc.pixel_growth = stepped(desc.pixel_growth);
    desc.casters = 1 << KZ_SHADOW_NORMAL | (budget->has_sharp_layer ? 0 : 1 << KZ_SHADOW_SHARP);
    desc.least_size = 2 * texel;
    return desc;
}
