/* Draws particles and trails far first, merged with the translucent objects. Colours are
 * premultiplied, so glowing and covering quads share a draw; only a second texture ends one. */
#include "assets/texture.h"
#include "core/memory.h"
#include "render/particles/effects.h"
#include "render/source.h"
#include "render/world.h"

#include <stdio.h>

typedef struct Painter {
    KzGfxBuffer *instances;
    KzGfxProgram *program;
    int variant; /* Of the program, or 0 before the first. */
} Painter;

static void destroy_painter(KzAssets *assets, void *data)
{
    Painter *painter = data;
    kz_gfx_buffer_destroy(kz_assets_gfx(assets), painter->instances);
    kz_gfx_program_destroy(kz_assets_gfx(assets), painter->program);
    free(painter);
}

const KzAssetKind kz_painter_kind = {"particle painter", destroy_painter};

KzHandle kz_painter_share(KzAssets *assets)
{
    const char *key = "(shared)";
    KzHandle handle = kz_asset_share(assets, &kz_painter_kind, key);
    if (handle.generation) return handle;
    Painter *painter = KZ_NEW(Painter);
    painter->instances = kz_gfx_buffer_create(kz_assets_gfx(assets), KZ_GFX_VERTICES, NULL, 0);
    return kz_asset_add(assets, &kz_painter_kind, key, painter);
}

static void prepare_program(Painter *painter, KzGfx *gfx)
{
    static const char *const samplers[] = {"picture", NULL};
    int quality = (int)kz_gfx_quality(gfx);
    if (painter->variant == quality) return;
    painter->variant = quality;
    kz_gfx_program_destroy(gfx, painter->program);

    char defines[32];
    snprintf(defines, sizeof defines, "#define KZ_QUALITY %d\n", quality - KZ_QUALITY_LOW);
    KzError err;
    KzCompileDesc desc = {.name = "particles.glsl", .defines = defines, .samplers = samplers};
    painter->program = kz_source_compile(gfx, &desc, &err);
    if (!painter->program) kz_error_log(&err);
}

/* As the draw list measures its translucent objects. */
static float distance_to(const KzFrameUniforms *frame, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, frame->eye);
    return frame->orthographic > 0 ? glms_vec3_dot(offset, frame->forward) : glms_vec3_norm(offset);
}

static void sort_sprites(KzEffects *effects, const KzFrameUniforms *frame)
{
    uint32_t count = effects->sprites.count;
    KZ_RESIZE(effects->furthest.keys, count);
    for (uint32_t i = 0; i < count; i++) {
        const KzBillboard *sprite = &effects->sprites.items[i];
        float distance = distance_to(frame, glms_vec3_center(sprite->foot, sprite->head));
        effects->furthest.keys.items[i] = kz_sort_key(sprite->precedence - distance, i);
    }
    kz_sorter_sort(&effects->furthest);
    KZ_RESIZE(effects->sorted, count);
    for (uint32_t i = 0; i < count; i++)
        effects->sorted.items[i] =
            effects->sprites.items[(uint32_t)effects->furthest.keys.items[i]];
}

typedef struct Merge {
    KzWorld *world;
    const KzFrameUniforms *frame;
    const Painter *painter;
    KzPass pass;
    uint32_t features;
    uint32_t drawn; /* Sprites so far. */
} Merge;

#define FIELD(name) sizeof(KzBillboard), offsetof(KzBillboard, name)

static void draw_sprites(Merge *merge, uint32_t end, KzGfxTexture *texture)
{
    static const KzGfxAttribute attributes[] = {
        {0, KZ_GFX_FLOAT, 4, FIELD(foot)},
        {1, KZ_GFX_FLOAT, 4, FIELD(head)},
        {2, KZ_GFX_FLOAT, 4, FIELD(foot_side)},
        {3, KZ_GFX_FLOAT, 4, FIELD(head_side)},
        {4, KZ_GFX_FLOAT, 4, FIELD(uvs)},
        {5, KZ_GFX_UNORM8, 4, FIELD(foot_color)},
        {6, KZ_GFX_UNORM8, 4, FIELD(head_color)},
        {7, KZ_GFX_UNORM8, 4, FIELD(shape)},
        {0},
    };
    KzRenderer *renderer = merge->world->renderer;
    bool plain = merge->pass == KZ_PASS_PLAIN, lamps = merge->features & KZ_FEATURE_LAMPS;
    kz_renderer_set_arguments(renderer, &(KzPassArguments){{{{plain, lamps}}}});
    kz_gfx_bind_texture(renderer->gfx, 0, texture ? texture : renderer->white,
                        (KzSampler){KZ_WRAP_CLAMP, KZ_WRAP_CLAMP});
    KzGfxDraw draw = {
        .program = merge->painter->program,
        .state = {KZ_GFX_PREMULTIPLIED, KZ_GFX_DEPTH_TEST},
        .count = 6,
        .instances = merge->painter->instances,
        .instance_attributes = attributes,
        .first_instance = merge->drawn,
        .instance_count = end - merge->drawn,
    };
    if (draw.program) kz_gfx_draw(renderer->gfx, &draw);
    merge->drawn = end;
}

static void draw_sprites_until(Merge *merge, uint32_t end)
{
    const KzBillboard *sprites = merge->world->effects->sorted.items;
    KzGfxTexture *bound = NULL;
    for (uint32_t i = merge->drawn; i < end; i++) {
        if (!sprites[i].textured) continue;
        KzGfxTexture *texture = kz_texture_gfx(merge->world->assets, sprites[i].texture);
        if (bound && texture != bound) draw_sprites(merge, i, bound);
        bound = texture;
    }
    if (merge->drawn < end) draw_sprites(merge, end, bound);
}

/* The end of the sprites that lie behind the list's nth translucent object. */
static uint32_t sprites_behind(const Merge *merge, uint32_t nth)
{
    const KzWorld *world = merge->world;
    uint64_t key = world->renderer->list.furthest.keys.items[nth];
    const KzObject *object = kz_object_at(world, key & ((1u << KZ_OBJECT_SLOT_BITS) - 1));
    uint64_t limit = kz_sort_key(-distance_to(merge->frame, kz_box_center(object->bounds)), 0);
    const KzSorter *sprites = &world->effects->furthest;
    uint32_t end = merge->drawn;
    /* Sprites have an order of 0, so they follow every material that asks to come earlier. */
    if (kz_batch_at(&world->batches, object->batch)->material->desc.order < 0) return end;
    while (end < sprites->keys.count && sprites->keys.items[end] < limit) end++;
    return end;
}

static void submit_run(const Merge *merge, KzRun run)
{
    if (run.count)
        kz_submit(merge->world, &(KzRuns){&run, 1}, merge->pass, KZ_SELECT_ALL, merge->features);
}

static void merge_runs(Merge *merge, const KzRuns *runs)
{
    uint32_t nth = 0;
    for (uint32_t r = 0; r < runs->count; r++) {
        KzRun piece = runs->items[r];
        piece.count = 0;
        for (uint32_t i = 0; i < runs->items[r].count; i++, piece.count++) {
            uint32_t end = sprites_behind(merge, nth++);
            if (end == merge->drawn) continue;
            submit_run(merge, piece);
            draw_sprites_until(merge, end);
            piece.first += piece.count;
            piece.count = 0;
        }
        submit_run(merge, piece);
    }
    draw_sprites_until(merge, merge->world->effects->sorted.count);
}

void kz_effects_submit_among(KzWorld *world, const KzFrameUniforms *frame, KzPass pass,
                             uint32_t features)
{
    KzRenderer *renderer = world->renderer;
    KzEffects *effects = world->effects;
    if (effects) kz_sprites_gather(effects, frame);
    if (!effects || !effects->sprites.count) {
        kz_submit(world, &renderer->list.translucent, pass, KZ_SELECT_ALL, features);
        return;
    }
    Painter *painter = kz_asset_data(world->assets, &kz_painter_kind, effects->painter);
    prepare_program(painter, renderer->gfx);
    sort_sprites(effects, frame);
    kz_gfx_buffer_write(renderer->gfx, painter->instances, effects->sorted.items,
                        effects->sorted.count * sizeof(KzBillboard));
    merge_runs(&(Merge){world, frame, painter, pass, features}, &renderer->list.translucent);
}
