/* A cascade is a cube in the sun's axes. Its size depends on nothing that changes from frame to
 * frame, not even the field of view, and it moves by whole texels, so its edges never crawl. */
#include "render/world.h"

#include <string.h>

static vec3s to_sun_axes(const KzFrameUniforms *frame, vec3s point)
{
    return kz_vec3(glms_vec3_dot(point, frame->shadow_right),
                   glms_vec3_dot(point, frame->shadow_up),
                   glms_vec3_dot(point, frame->sun_direction));
}

static vec4s snapped_layer(const KzFrameUniforms *frame, vec3s center, float half_width)
{
    float texel = 2 * half_width * frame->shadow_texel;
    vec3s middle = to_sun_axes(frame, center);
    return (vec4s){
        {roundf(middle.x / texel) * texel, roundf(middle.y / texel) * texel, middle.z, half_width}};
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
    return snapped_layer(frame, kz_box_center(box), exp2f(ceilf(2 * log2f(radius * 1.05f)) / 2));
}

void kz_shadows_plan(const KzWorld *world, KzFrameUniforms *frame)
{
    const float growth = 3.6f; /* From each cascade to the next. */
    const float lead = 0.7f;   /* How far ahead of the eye a cascade's middle is, in half widths. */
    const float kept_reach = 60; /* Metres of shadow that no quality cuts. */
    const KzSun *sun = &world->look.sun;
    const KzBudget *budget = kz_budget(world->renderer->gfx);
    if (sun->off || sun->no_shadows) return;

    vec3s pole = fabsf(frame->sun_direction.y) < 0.999f ? kz_vec3(0, 1, 0) : kz_vec3(0, 0, 1);
    frame->shadow_right = glms_vec3_normalize(glms_vec3_cross(pole, frame->sun_direction));
    frame->shadow_up = glms_vec3_cross(frame->sun_direction, frame->shadow_right);
    frame->shadow_texel = 1.0f / (float)budget->shadow_size;
    frame->cascade_count = budget->cascades;

    /* All layers share one range of depth, long enough for tall casters under a low sun. */
    float half_depth = 8 * sun->shadow_distance;
    frame->shadow_depth_scale = -0.5f / half_depth;
    frame->shadow_depth_offset =
        0.5f - to_sun_axes(frame, frame->eye).z * frame->shadow_depth_scale;

    float reach =
        fmaxf(sun->shadow_distance * budget->shadow_reach, fminf(sun->shadow_distance, kept_reach));
    float half_width = reach / (1 + lead);
    for (int i = budget->cascades - 1; i >= 0; i--) {
        vec3s center = kz_vec3_along(frame->eye, frame->forward, half_width * lead);
        frame->shadow_layers[i] = snapped_layer(frame, center, half_width);
        half_width /= growth;
    }
    frame->shadow_layers[budget->cascades] = plan_sharp_layer(world, frame);
}

/* The rows that take a point to the layer's clip space. */
static KzPassArguments layer_rows(const KzFrameUniforms *frame, vec4s layer)
{
    return (KzPassArguments){{
        glms_vec4_scale(glms_vec4(frame->shadow_right, -layer.x), 1 / layer.w),
        glms_vec4_scale(glms_vec4(frame->shadow_up, -layer.y), 1 / layer.w),
        glms_vec4(glms_vec3_scale(frame->sun_direction, 2 * frame->shadow_depth_scale),
                  2 * frame->shadow_depth_offset - 1),
    }};
}

/* The cascade's cube, stretched toward the sun. */
static KzFrustum caster_frustum(const KzFrameUniforms *frame, vec4s layer,
                                const KzPassArguments *rows)
{
    const vec4s one = {{0, 0, 0, 1}};
    return (KzFrustum){{
        glms_vec4_add(one, rows->values[0]),
        glms_vec4_sub(one, rows->values[0]),
        glms_vec4_add(one, rows->values[1]),
        glms_vec4_sub(one, rows->values[1]),
        glms_vec4_add(one, rows->values[2]),
        glms_vec4(frame->sun_direction, layer.w - layer.z),
    }};
}

static void draw_layer(const KzWorld *world, const KzFrameUniforms *frame, int index)
{
    /* Outer cascades cannot show fine detail, and take their meshes from further levels. */
    static const float details[KZ_MAX_CASCADES] = {0.8f, 0.6f, 0.35f, 0.15f};
    KzRenderer *renderer = world->renderer;
    vec4s layer = frame->shadow_layers[index];
    KzPassArguments rows = layer_rows(frame, layer);
    KzListDesc desc = kz_list_desc(world, frame);
    desc.casters = true;
    if (index == frame->cascade_count) {
        desc.shadow = KZ_SHADOW_SHARP;
        KZ_RESIZE(renderer->visible, world->sharp_casters.count);
        memcpy(renderer->visible.items, world->sharp_casters.items,
               world->sharp_casters.count * sizeof(uint32_t));
    } else {
        desc.detail *= details[index];
        desc.least_size = 4 * layer.w * frame->shadow_texel;
        KzFrustum frustum = caster_frustum(frame, layer, &rows);
        kz_spatial_cull(&world->spatial, &frustum, frame->eye, &renderer->visible);
    }
    kz_draw_list_build(world, &desc);
    kz_renderer_set_arguments(renderer, &rows);
    kz_gfx_begin_pass(renderer->gfx,
                      &(KzGfxPass){renderer->shadows.layers[index], .clear_depth = true});
    kz_submit(world, &renderer->list.opaque, KZ_PASS_SHADOW, KZ_SELECT_ALL, 0);
}

static void fit_map(KzShadowMap *map, KzGfx *gfx, int size, int layers)
{
    const KzGfxTextureDesc *made = map->texture ? kz_gfx_texture_desc(map->texture) : NULL;
    if (made && made->width == size && made->layers == layers) return;
    kz_shadow_map_free(map, gfx);
    map->texture = kz_gfx_texture_create(
        gfx, &(KzGfxTextureDesc){KZ_GFX_DEPTH, KZ_GFX_ARRAY, size, size, layers});
    for (int i = 0; i < layers; i++)
        map->layers[i] =
            kz_gfx_target_create(gfx, &(KzGfxTargetDesc){.depth = map->texture, .layer = i});
}

void kz_shadows_draw(const KzWorld *world, const KzFrameUniforms *frame)
{
    KzRenderer *renderer = world->renderer;
    /* With shadows off the shaders still need a map to be bound, though they never read it. */
    if (frame->cascade_count || !renderer->shadows.texture)
        fit_map(&renderer->shadows, renderer->gfx,
                frame->cascade_count ? kz_budget(renderer->gfx)->shadow_size : 1,
                frame->cascade_count + 1);
    for (int i = 0; i <= frame->cascade_count; i++)
        if (frame->shadow_layers[i].w > 0) draw_layer(world, frame, i);
    kz_gfx_bind_texture(renderer->gfx, KZ_UNIT_SHADOW, renderer->shadows.texture, (KzSampler){0});
}

void kz_shadow_map_free(KzShadowMap *map, KzGfx *gfx)
{
    for (int i = 0; i < KZ_COUNT(map->layers); i++) kz_gfx_target_destroy(gfx, map->layers[i]);
    kz_gfx_texture_destroy(gfx, map->texture);
    *map = (KzShadowMap){0};
}
