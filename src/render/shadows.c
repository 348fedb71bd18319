/* Draws the shadow map, and as little of it as has changed. */
#include "render/world.h"

static KzGfxTexture *create_layers(KzGfx *gfx, int size, int layers)
{
    return kz_gfx_texture_create(
        gfx, &(KzGfxTextureDesc){KZ_GFX_DEPTH, KZ_GFX_ARRAY, size, size, layers});
}

static KzGfxTarget *create_target(KzGfx *gfx, KzGfxTexture *texture, int layer)
{
    return kz_gfx_target_create(gfx, &(KzGfxTargetDesc){.depth = texture, .layer = layer});
}

void kz_shadows_begin(const KzWorld *world, const KzFrameUniforms *frame)
{
    KzShadowMap *map = &world->renderer->shadows;
    KzGfx *gfx = world->renderer->gfx;
    /* With shadows off the shaders still need a map to be bound, though they never read it. */
    int size = frame->cascade_count ? kz_budget(gfx)->shadow_size : 1,
        layers = frame->cascade_count + 1;
    const KzGfxTextureDesc *made = map->texture ? kz_gfx_texture_desc(map->texture) : NULL;
    if (made && (!frame->cascade_count || (made->width == size && made->layers == layers))) return;
    kz_shadow_map_free(map, gfx);
    map->texture = create_layers(gfx, size, layers);
    for (int i = 0; i < layers; i++) map->layers[i].target = create_target(gfx, map->texture, i);
}

/* Listing */

static KzCascadeKey key_of(const KzWorld *world, const KzFrameUniforms *frame, int index,
                           const KzListDesc *desc)
{
    vec4s layer = frame->shadow_layers[index];
    vec3s sun = frame->sun_direction, eye = desc->eye;
    return (KzCascadeKey){{layer.x, layer.y, layer.z, layer.w, sun.x, sun.y, sun.z, eye.x, eye.y,
                           eye.z, desc->pixel, desc->pixel_growth, frame->shadow_depth_scale,
                           frame->shadow_depth_offset},
                          world->serial,
                          world->spatial.builds + world->still_edits,
                          world->survey.caster_edits};
}

static bool same_key(const KzCascadeKey *a, const KzCascadeKey *b)
{
    for (int i = 0; i < KZ_COUNT(a->numbers); i++)
        if (a->numbers[i] != b->numbers[i]) return false;
    return a->world == b->world && a->still_edits == b->still_edits &&
           a->caster_edits == b->caster_edits;
}

/* Whether it may soon move, or its shadow can change by more than a texel where it stands. */
static bool is_restless(const KzObject *object, const KzBatch *batch, const KzListDesc *desc,
                        float texel)
{
    const KzMaterial *material = batch->material;
    if (batch->key.deforms || batch->is_fickle) return true;
    return (material->has_moving_holes || material->vertex_reach >= texel) &&
           !kz_object_is_far(object, material, desc);
}

static void set_restless_apart(KzShadowLayer *layer, const KzWorld *world, const KzListDesc *desc,
                               float texel)
{
    KzIndexList *found = &layer->still.visible;
    uint32_t kept = 0;
    layer->restless.count = layer->restless_boxes.count = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        const KzObject *object = kz_object_in_turn(world, found, i);
        const KzBatch *batch = kz_batch_at(&world->batches, object->batch);
        if (!kz_object_casts(object, batch, desc)) continue;
        if (!is_restless(object, batch, desc, texel)) {
            found->items[kept++] = found->items[i];
            continue;
        }
        kz_boxes_set(&layer->restless_boxes, layer->restless.count, kz_box_center(object->bounds),
                     glms_vec3_scale(kz_box_size(object->bounds), 0.5f));
        *KZ_PUSH(layer->restless) = found->items[i];
    }
    found->count = kept;
}

static void list_cascade(const KzWorld *world, const KzFrameUniforms *frame, int index)
{
    KzShadowLayer *layer = &world->renderer->shadows.layers[index];
    KzListDesc desc = kz_cascade_list_desc(world, frame, index);
    KzCullDesc cull = {kz_cascade_frustum(frame, index), desc.eye, KZ_AMONG_STILL, desc.least_size};
    KzCascadeKey key = key_of(world, frame, index, &desc);
    layer->is_stale = !same_key(&key, &layer->key);
    if (layer->is_stale) {
        layer->key = key;
        kz_spatial_cull(&world->spatial, &cull, &layer->still.visible);
        set_restless_apart(layer, world, &desc, kz_cascade_texel(frame, index));
        kz_draw_list_build(&layer->still, world, &desc);
    }
    /* What is drawn afresh in each frame need serve only that frame's view. */
    KzFrustum in_view = kz_cascade_shading_view(world, frame, index);
    cull.among = KZ_AMONG_LOOSE;
    cull.also = &in_view;
    kz_spatial_cull(&world->spatial, &cull, &layer->moving.visible);
    kz_spatial_pick(&world->spatial, &layer->restless, &layer->restless_boxes, &in_view,
                    &layer->moving.visible);
    kz_draw_list_build(&layer->moving, world, &desc);
}

void kz_shadows_list(const KzWorld *world, const KzFrameUniforms *frame, int layer)
{
    if (layer < frame->cascade_count) {
        list_cascade(world, frame, layer);
        return;
    }
    if (!(frame->shadow_layers[layer].w > 0)) return;
    KzDrawList *list = &world->renderer->shadows.layers[layer].moving;
    KzListDesc desc = kz_list_desc(world, frame);
    desc.casters = 1 << KZ_SHADOW_SHARP;
    list->visible.count = 0;
    for (uint32_t i = 0; i < world->sharp_casters.count; i++)
        *KZ_PUSH(list->visible) = world->sharp_casters.items[i];
    kz_draw_list_build(list, world, &desc);
}

/* Drawing */

static void draw_list(const KzWorld *world, const KzDrawList *list, KzGfxPass pass)
{
    kz_gfx_begin_pass(world->renderer->gfx, &pass);
    kz_draw_list_upload(list, world);
    kz_submit(world, &list->opaque, KZ_PASS_SHADOW, KZ_SELECT_ALL, 0);
}

static void draw_layer(const KzWorld *world, const KzFrameUniforms *frame, int index)
{
    KzGfx *gfx = world->renderer->gfx;
    KzShadowMap *map = &world->renderer->shadows;
    KzShadowLayer *layer = &map->layers[index];
    bool is_cascade = index < frame->cascade_count, had_moving = layer->has_moving;
    layer->has_moving = layer->moving.opaque.count > 0;
    if (is_cascade && !layer->is_stale && !layer->has_moving && !had_moving) return;

    KzPassArguments rows = kz_shadow_rows(frame, index);
    kz_renderer_set_arguments(world->renderer, &rows);
    bool has_still = layer->still.opaque.count > 0;
    if (has_still && layer->is_stale) {
        if (!map->kept)
            map->kept = create_layers(gfx, kz_budget(gfx)->shadow_size, frame->cascade_count);
        if (!layer->kept) layer->kept = create_target(gfx, map->kept, index);
        draw_list(world, &layer->still, (KzGfxPass){layer->kept, .clear_depth = true});
    }
    if (has_still) kz_gfx_copy_depth(gfx, layer->kept, layer->target);
    draw_list(world, &layer->moving, (KzGfxPass){layer->target, .clear_depth = !has_still});
}

void kz_shadows_draw(const KzWorld *world, const KzFrameUniforms *frame)
{
    KzRenderer *renderer = world->renderer;
    for (int i = 0; i <= frame->cascade_count; i++)
        if (frame->shadow_layers[i].w > 0) draw_layer(world, frame, i);
    kz_gfx_bind_texture(renderer->gfx, KZ_UNIT_SHADOW, renderer->shadows.texture, (KzSampler){0});
}

void kz_shadow_map_free(KzShadowMap *map, KzGfx *gfx)
{
    for (KzShadowLayer *layer = map->layers; layer < map->layers + KZ_COUNT(map->layers); layer++) {
        kz_gfx_target_destroy(gfx, layer->target);
        kz_gfx_target_destroy(gfx, layer->kept);
        KZ_FREE(layer->restless);
        KZ_FREE(layer->restless_boxes);
        kz_draw_list_free(&layer->still);
        kz_draw_list_free(&layer->moving);
    }
    kz_gfx_texture_destroy(gfx, map->texture);
    kz_gfx_texture_destroy(gfx, map->kept);
    *map = (KzShadowMap){0};
}
