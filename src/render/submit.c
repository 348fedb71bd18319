/* Hands a draw list's runs to the GPU. */
#include "render/world.h"

#define INSTANCE_FIELD(name) sizeof(KzInstance), offsetof(KzInstance, name)

static const KzGfxAttribute instance_attributes[] = {
    {KZ_VERTEX_ATTRIBUTES + 0, KZ_GFX_FLOAT, 4, INSTANCE_FIELD(rows[0])},
    {KZ_VERTEX_ATTRIBUTES + 1, KZ_GFX_FLOAT, 4, INSTANCE_FIELD(rows[1])},
    {KZ_VERTEX_ATTRIBUTES + 2, KZ_GFX_FLOAT, 4, INSTANCE_FIELD(rows[2])},
    {KZ_VERTEX_ATTRIBUTES + 3, KZ_GFX_UNORM8, 4, INSTANCE_FIELD(tint)},
    {KZ_VERTEX_ATTRIBUTES + 4, KZ_GFX_UINT32, 1, INSTANCE_FIELD(palette)},
    {KZ_VERTEX_ATTRIBUTES + 5, KZ_GFX_FLOAT, 2, INSTANCE_FIELD(data)},
    {0},
};

static void bind_material(const KzRenderer *renderer, const KzMaterial *material, uint32_t features)
{
    /* An impostor's three sheets are read for every pixel of a forest, many deep. */
    bool is_coarse =
        features & KZ_FEATURE_IMPOSTOR && kz_gfx_quality(renderer->gfx) == KZ_QUALITY_LOW;
    kz_gfx_bind_uniforms(renderer->gfx, KZ_SLOT_MATERIAL, material->uniforms);
    for (int unit = 0; unit < KZ_MATERIAL_UNITS; unit++) {
        KzGfxTexture *texture = material->textures[unit];
        if (!texture && unit >= KZ_MATERIAL_MAPS) texture = renderer->white;
        KzSampler sampler = material->samplers[unit];
        sampler.nearest |= is_coarse;
        if (texture) kz_gfx_bind_texture(renderer->gfx, unit, texture, sampler);
    }
}

static KzGfxState state_for(const KzBatch *batch, KzPass pass)
{
    const KzMaterialDesc *desc = &batch->material->desc;
    KzGfxState state = {.depth = KZ_GFX_DEPTH_WRITE,
                        .cull = desc->double_sided ? KZ_GFX_CULL_NONE : KZ_GFX_CULL_BACK,
                        .clockwise = batch->key.mirrored};
    if (pass == KZ_PASS_SHADOW) {
        /* A single-sided wall blocks the sun from behind too. */
        state.cull = KZ_GFX_CULL_NONE;
        state.depth_bias = true;
    } else if (pass == KZ_PASS_SILHOUETTE || pass == KZ_PASS_WIREFRAME) {
        state.blend = KZ_GFX_PREMULTIPLIED;
        state.wireframe = pass == KZ_PASS_WIREFRAME;
        state.depth = state.wireframe ? KZ_GFX_DEPTH_TEST : KZ_GFX_DEPTH_SINK;
    } else if (pass != KZ_PASS_CAPTURE && kz_material_is_translucent(batch->material)) {
        state.blend = desc->alpha_mode == KZ_ALPHA_ADD ? KZ_GFX_ADD : KZ_GFX_PREMULTIPLIED;
        if (!desc->writes_depth) state.depth = KZ_GFX_DEPTH_TEST;
    }
    if (pass == KZ_PASS_OUTLINE) {
        state.cull = KZ_GFX_CULL_FRONT;
        state.depth_bias = true; /* A thin hull must not show through the back of its own cloth. */
    }
    return state;
}

KzMeshLevel kz_batch_level(const KzBatch *batch, uint32_t level)
{
    if (level == KZ_LEVEL_IMPOSTOR) return (KzMeshLevel){0, 6};
    return batch->mesh->levels[level == KZ_LEVEL_FADING ? batch->material->fading_level : level];
}

static void draw_run(const KzRenderer *renderer, const KzBatch *batch, KzRun run, KzPass pass,
                     uint32_t features)
{
    KzGfxProgram *program =
        kz_shader_variant(batch->material->shader, renderer->gfx, pass, features);
    if (!program) return;
    const KzMesh *mesh = batch->mesh;
    if (mesh->deforms)
        kz_gfx_bind_texture(renderer->gfx, KZ_UNIT_DEFORMS, mesh->deforms, (KzSampler){0});
    KzGfxDraw draw = {
        .program = program,
        .state = state_for(batch, pass),
        .geometry = run.level == KZ_LEVEL_IMPOSTOR ? NULL : mesh->geometry,
        .primitive = mesh->primitive,
        .first = kz_batch_level(batch, run.level).first_index,
        .count = kz_batch_level(batch, run.level).index_count,
        .instances = renderer->instances,
        .instance_attributes = instance_attributes,
        .first_instance = run.first,
        .instance_count = run.count,
    };
    kz_gfx_draw(renderer->gfx, &draw);
}

/* A hull shows only where it is not hidden, so it goes first if the surface cannot hide it. */
static void draw_outlined(const KzRenderer *renderer, const KzBatch *batch, KzRun run,
                          uint32_t features)
{
    bool hides = state_for(batch, KZ_PASS_FORWARD).depth == KZ_GFX_DEPTH_WRITE;
    draw_run(renderer, batch, run, hides ? KZ_PASS_FORWARD : KZ_PASS_OUTLINE, features);
    draw_run(renderer, batch, run, hides ? KZ_PASS_OUTLINE : KZ_PASS_FORWARD, features);
}

void kz_submit(const KzWorld *world, const KzRuns *runs, KzPass pass, KzSelection selection,
               uint32_t features)
{
    const KzMaterial *bound = NULL;
    for (uint32_t i = 0; i < runs->count; i++) {
        const KzBatch *batch = kz_batch_at(&world->batches, runs->items[i].batch);
        KzBatch far;
        if (runs->items[i].level == KZ_LEVEL_IMPOSTOR) {
            far = (KzBatch){.mesh = batch->mesh, batch->material->impostor, KZ_FEATURE_IMPOSTOR};
            batch = &far;
        }
        const KzMaterial *material = batch->material;
        uint32_t all = features | batch->features | material->features;
        if (runs->items[i].level == KZ_LEVEL_FADING) all |= KZ_FEATURE_FADING;
        if (material->desc.no_vertex_colors) all &= ~KZ_FEATURE_COLORS;
        bool outlined = material->desc.outline.width > 0 && all & KZ_FEATURE_NORMALS;
        bool forward = outlined || all & KZ_FEATURES_SHADING;
        if (selection == (forward ? KZ_SELECT_DEFERRED : KZ_SELECT_FORWARD)) continue;

        if (material != bound) bind_material(world->renderer, material, all);
        bound = material;
        if (outlined && pass == KZ_PASS_FORWARD)
            draw_outlined(world->renderer, batch, runs->items[i], all);
        else
            draw_run(world->renderer, batch, runs->items[i], pass, all);
    }
}
