/* The order of a frame. docs/rendering.md describes each step. */
#include "core/memory.h"
#include "render/particles/effects.h"
#include "render/post.h"
#include "render/view.h"
#include "render/world.h"

#include <kaze/light.h>

static void count_visible(KzWorld *world, const KzRuns *runs)
{
    for (uint32_t i = 0; i < runs->count; i++) {
        KzRun run = runs->items[i];
        const KzBatch *batch = kz_batch_at(&world->batches, run.batch);
        if (run.level != KZ_LEVEL_FADING) world->stats.visible_objects += (int)run.count;
        if (batch->mesh->primitive == KZ_PRIMITIVE_TRIANGLES)
            world->stats.triangles +=
                (int64_t)run.count * (kz_batch_level(batch, run.level).index_count / 3);
    }
}

typedef struct Views {
    const KzWorld *world;
    const KzFrameUniforms *frame;
} Views;

/* The camera's, and then each layer's of the shadow. */
static void list_view(void *user, int view)
{
    const Views *views = user;
    if (view == 0)
        kz_sight_list(views->world, views->frame);
    else
        kz_shadows_list(views->world, views->frame, view - 1);
}

static void list_views(KzWorld *world, const KzFrameUniforms *frame)
{
    const uint32_t least_for_threads = 6000; /* Objects, in the last frame. */
    KzRenderer *renderer = world->renderer;
    kz_profiler_switch(&world->machine->profiler, KZ_PHASE_CULLING);
    uint32_t work = renderer->list.visible.count;
    for (int i = 0; i < frame->cascade_count; i++)
        work += renderer->shadows.layers[i].moving.visible.count;
    kz_spatial_settle(&world->spatial);
    kz_world_survey(world);
    kz_jobs_run(work >= least_for_threads ? world->machine->jobs : NULL,
                frame->cascade_count ? frame->cascade_count + 2 : 1, list_view,
                &(Views){world, frame});
    count_visible(world, &renderer->list.opaque);
    count_visible(world, &renderer->list.translucent);
    kz_profiler_switch(&world->machine->profiler, KZ_PHASE_SCENE);
}

void kz_world_upload_frame(KzWorld *world, const KzFrameUniforms *frame)
{
    KzRenderer *renderer = world->renderer;
    KzPalettes *palettes = &world->palettes;
    kz_gfx_buffer_write(renderer->gfx, renderer->frame_uniforms, frame, sizeof *frame);
    if (palettes->have_changed)
        kz_table_upload(&palettes->table, renderer->gfx, KZ_UNIT_PALETTES, palettes->texels.items,
                        palettes->texels.count);
    else if (palettes->table.texture)
        kz_gfx_bind_texture(renderer->gfx, KZ_UNIT_PALETTES, palettes->table.texture,
                            (KzSampler){0});
    palettes->have_changed = false;
}

static void draw_plain(KzWorld *world, const KzFrameUniforms *frame)
{
    KzRenderer *renderer = world->renderer;
    KzColor sky = world->look.sky.horizon;
    kz_world_upload_frame(world, frame);
    list_views(world, frame);
    kz_draw_list_upload(&renderer->list, world);
    kz_gfx_begin_pass(renderer->gfx, &(KzGfxPass){NULL, true, true, {sky.r, sky.g, sky.b, 1}});
    kz_submit(world, &renderer->list.opaque, KZ_PASS_PLAIN, KZ_SELECT_ALL, 0);
    kz_effects_submit_among(world, frame, KZ_PASS_PLAIN, 0);
    kz_overlays_draw(world, frame, false);
}

static void draw_forward(KzWorld *world, const KzFrameUniforms *frame, uint32_t features)
{
    KzRenderer *renderer = world->renderer;
    KzGfxTarget *target = renderer->targets.scene_with_depth;
    kz_gfx_begin_pass(renderer->gfx, &(KzGfxPass){target, .clear_depth = true});
    kz_submit(world, &renderer->list.opaque, KZ_PASS_FORWARD, KZ_SELECT_ALL, features);
    kz_renderer_fill(renderer,
                     &(KzFill){KZ_EFFECT_BACKDROP, target, .state.depth = KZ_GFX_DEPTH_TEST});
    kz_effects_submit_among(world, frame, KZ_PASS_FORWARD, features);
    kz_overlays_draw(world, frame, false);
    if (target)
        kz_renderer_fill(renderer,
                         &(KzFill){KZ_EFFECT_COPY, NULL, {renderer->targets.scene.texture}});
}

static void draw_deferred(KzWorld *world, const KzFrameUniforms *frame, uint32_t features)
{
    KzRenderer *renderer = world->renderer;
    const KzTargets *targets = &renderer->targets;
    KzGfxTexture *const *surfaces = targets->surfaces;
    kz_gfx_begin_pass(renderer->gfx, &(KzGfxPass){targets->gbuffer, .clear_depth = true});
    kz_submit(world, &renderer->list.opaque, KZ_PASS_GBUFFER, KZ_SELECT_DEFERRED, 0);
    if (world->look.finish.occlusion > 0)
        kz_renderer_fill(renderer, &(KzFill){KZ_EFFECT_OCCLUSION,
                                             targets->occlusion.target,
                                             {targets->depth, surfaces[1]}});
    kz_renderer_fill(renderer, &(KzFill){KZ_EFFECT_DEFERRED,
                                         targets->scene.target,
                                         {targets->depth, surfaces[0], surfaces[1], surfaces[2],
                                          surfaces[3], targets->occlusion.texture}});

    kz_gfx_begin_pass(renderer->gfx, &(KzGfxPass){targets->scene_with_depth});
    kz_submit(world, &renderer->list.opaque, KZ_PASS_FORWARD, KZ_SELECT_FORWARD, features);
    kz_effects_submit_among(world, frame, KZ_PASS_FORWARD, features);
    kz_overlays_draw(world, frame, true);
    kz_post_process(renderer, world->look.finish.bloom > 0);
}

static bool has_lamps(const KzWorld *world)
{
    bool counts_minor = !kz_budget(world->renderer->gfx)->no_minor;
    for (uint32_t slot = 0; slot < kz_pool_slots(&world->lights); slot++) {
        const KzLightDesc *light = kz_pool_at(&world->lights, slot);
        if (light && (counts_minor || !light->minor)) return true;
    }
    return false;
}

static void draw_lit(KzWorld *world, KzFrameUniforms *frame)
{
    KzRenderer *renderer = world->renderer;
    world->stats.visible_lights =
        (int)kz_clusters_build(&renderer->clusters, renderer->gfx, &world->lights, frame);
    kz_shadows_plan(world, frame);
    kz_world_upload_frame(world, frame);
    kz_gfx_bind_texture(renderer->gfx, KZ_UNIT_SKY, world->sky.cube,
                        (KzSampler){KZ_WRAP_CLAMP, KZ_WRAP_CLAMP});
    kz_shadows_begin(world, frame);
    list_views(world, frame);
    kz_profiler_switch(&world->machine->profiler, KZ_PHASE_SHADOWS);
    kz_shadows_draw(world, frame);
    kz_profiler_switch(&world->machine->profiler, KZ_PHASE_SCENE);
    kz_draw_list_upload(&renderer->list, world);
    /* By what the world holds, not what is in view: turning must never compile a shader. */
    uint32_t features = has_lamps(world) ? KZ_FEATURE_LAMPS : 0;
    if (renderer->targets.budget->deferred)
        draw_deferred(world, frame, features);
    else
        draw_forward(world, frame, features);
}

static void draw(KzWorld *world, const KzCamera *camera, float time)
{
    KzRenderer *renderer = world->renderer;
    kz_gfx_bind_uniforms(renderer->gfx, KZ_SLOT_FRAME, renderer->frame_uniforms);
    kz_gfx_bind_uniforms(renderer->gfx, KZ_SLOT_PASS, renderer->pass_uniforms);

    int width, height;
    kz_gfx_screen_size(renderer->gfx, &width, &height);
    if (width == 0) return; /* No frame has begun. */
    float aspect = (float)width / (float)height;
    if (!world->look.plain) {
        kz_sky_bake(&world->sky, world->assets, renderer);
        kz_targets_fit(&renderer->targets, renderer->gfx);
        width = renderer->targets.width;
        height = renderer->targets.height;
    }
    KzFrameUniforms frame = {.time = time};
    kz_view_set(&frame, camera, aspect, width, height);
    kz_look_set_uniforms(world, &frame);
    for (uint32_t i = 0; i < world->watchers.count; i++)
        world->watchers.items[i].watch(world->watchers.items[i].state, &frame);
    world->stats = (KzWorldStats){.objects = (int)kz_pool_count(&world->objects)};
    if (world->look.plain)
        draw_plain(world, &frame);
    else
        draw_lit(world, &frame);
}

void kz_world_draw(KzWorld *world, const KzCamera *camera, float time)
{
    camera = KZ_OR_EMPTY(KzCamera, camera);
    KzProfiler *profiler = &world->machine->profiler;
    KzPhase callers = kz_profiler_switch(profiler, KZ_PHASE_POSES);
    if (world->characters->before_draw)
        world->characters->before_draw(world, world->characters->state);
    kz_profiler_switch(profiler, KZ_PHASE_SCENE);
    KzTargets *spare = kz_renderer_spare(world->renderer);
    KZ_CHECK(spare || (callers != KZ_PHASE_SIMULATION && callers != KZ_PHASE_UPDATE),
             "what is drawn outside `draw`", "never shows");
    KZ_CHECK(camera->fov < KZ_PI, "KzCamera.fov", "is not in radians");
    if (spare) KZ_SWAP(KzTargets, world->renderer->targets, *spare);
    draw(world, camera, time);
    if (spare) KZ_SWAP(KzTargets, world->renderer->targets, *spare);
    kz_profiler_switch(profiler, callers);
    profiler->frame.objects += world->stats.objects;
    profiler->frame.culled_objects += world->stats.objects - world->stats.visible_objects;
    profiler->frame.triangles += world->stats.triangles;
}
