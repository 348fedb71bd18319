/* Each view is an instance of the model, turned to face one camera and set in its cell of the
 * atlas. */
#include "render/impostor.h"

#include "assets/texture.h"
#include "render/view.h"

enum { STILL_VIEWS = 9, MOVING_VIEWS = 7, SHEETS = 3 };

typedef struct Layout {
    int views, columns, rows; /* Along a picture's side; and pictures in the atlas. */
} Layout;

/* As kz_unfold and kz_card_axes in shaders/impostor.glsl. */
static void view_axes(int x, int y, int views, vec3s axes[3])
{
    float u = 2.0f * x / (views - 1) - 1, v = 2.0f * y / (views - 1) - 1;
    vec2s ground = kz_vec2((u + v) / 2, (u - v) / 2);
    axes[2] =
        glms_vec3_normalize(kz_vec3(ground.x, 1 - fabsf(ground.x) - fabsf(ground.y), ground.y));
    axes[0] =
        axes[2].y > 0.9999f ? GLMS_XUP : glms_vec3_normalize(kz_vec3(axes[2].z, 0, -axes[2].x));
    axes[1] = glms_vec3_cross(axes[2], axes[0]);
}

static void write_instances(KzRenderer *renderer, const KzImpostorDesc *desc, Layout layout)
{
    KzDrawList *list = &renderer->list;
    list->instances.count = 0;
    for (int picture = 0; picture < kz_int_max(desc->pose_count, 1); picture++)
        for (int view = 0; view < layout.views * layout.views; view++) {
            int x = view % layout.views, y = view / layout.views;
            const int cell[3] = {picture % layout.columns * layout.views + x,
                                 picture / layout.columns * layout.views + y};
            KzInstance *instance = KZ_PUSH(list->instances);
            *instance = (KzInstance){.tint = {255, 255, 255, 255},
                                     .palette = desc->poses ? desc->poses[picture].first : 0};
            vec3s axes[3];
            view_axes(x, y, layout.views, axes);
            for (int row = 0; row < 3; row++) {
                for (int i = 0; i < 3; i++) instance->rows[row][i] = axes[row].raw[i];
                instance->rows[row][3] = (row < 2 ? (2 * cell[row] + 1) * desc->radius : 0) -
                                         glms_vec3_dot(axes[row], desc->center);
            }
        }
}

uint32_t kz_impostor_level(const KzImpostorDesc *desc, const KzMesh *mesh)
{
    float pixel = (desc->is_coarse ? 1.6f : 0.7f) * kz_impostor_pixel(desc);
    uint32_t level = 0;
    while (mesh->levels_by_pixel && level + 1 < mesh->level_count &&
           mesh->levels[level].distance < pixel)
        level++;
    return level;
}

static void draw_parts(KzWorld *world, const KzImpostorDesc *desc)
{
    for (int i = 0; i < desc->part_count; i++) {
        KzBatchKey key = {desc->meshes[i], desc->materials[i],
                          .deforms = desc->poses ? KZ_FEATURE_SKINNED : 0};
        KzRun run = {kz_batch_join(&world->batches, world->assets, key),
                     .count = world->renderer->list.instances.count};
        const KzBatch *batch = kz_batch_at(&world->batches, run.batch);
        run.level = kz_impostor_level(desc, batch->mesh);
        if (!batch->material->invisible)
            kz_submit(world, &(KzRuns){&run, 1}, KZ_PASS_CAPTURE, KZ_SELECT_ALL, 0);
        kz_batch_leave(&world->batches, world->assets, run.batch);
    }
}

static void draw_atlas(KzWorld *world, const KzImpostorDesc *desc, Layout layout,
                       KzGfxTargetDesc sheets)
{
    KzRenderer *renderer = world->renderer;
    const KzGfxTextureDesc *size = kz_gfx_texture_desc(sheets.colors[0]);
    vec3s middle =
        glms_vec3_scale(kz_vec3(layout.columns, layout.rows, 0), layout.views * desc->radius);
    KzCamera camera = {kz_vec3_along(middle, GLMS_ZUP, 2 * desc->radius), middle,
                       .near_plane = desc->radius / 2, .far_plane = 4 * desc->radius,
                       .ortho_height = 2 * middle.y};
    KzFrameUniforms frame = {0};
    kz_view_set(&frame, &camera, middle.x / middle.y, size->width, size->height);
    kz_world_upload_frame(world, &frame);
    kz_renderer_set_arguments(renderer, &(KzPassArguments){{{{desc->radius}}}});
    write_instances(renderer, desc, layout);
    kz_draw_list_upload(&renderer->list, world);

    sheets.depth =
        kz_gfx_texture_create(renderer->gfx, &(KzGfxTextureDesc){KZ_GFX_DEPTH, .width = size->width,
                                                                 .height = size->height});
    KzGfxTarget *target = kz_gfx_target_create(renderer->gfx, &sheets);
    kz_gfx_begin_pass(renderer->gfx, &(KzGfxPass){target, true, true});
    draw_parts(world, desc);
    kz_gfx_target_destroy(renderer->gfx, target);
    kz_gfx_texture_destroy(renderer->gfx, sheets.depth);
}

/* It is lit as the model's first part is. */
static KzMaterialDesc shown_with(const KzWorld *world, const KzImpostorDesc *desc, Layout layout,
                                 const KzTextureMap sheets[SHEETS])
{
    KzMaterialDesc own = kz_material_desc(world->assets, desc->materials[0]);
    bool is_figure = own.shading == KZ_SHADING_TOON || own.shading == KZ_SHADING_MMD;
    return (KzMaterialDesc){
        .shading = is_figure ? KZ_SHADING_TOON : own.shading,
        .metallic = own.metal_roughness_map.texture.generation ? 0 : own.metallic,
        .alpha_mode = KZ_ALPHA_MASK,
        .double_sided = true,
        .tint_by_alpha = own.tint_by_alpha,
        .takes_no_shadow = own.takes_no_shadow,
        .toon = {own.toon.own_shade ? (KzColor){0} : own.toon.shade, own.toon.shift,
                 own.toon.softness},
        .mmd.ramp_map = sheets[2],
        .textures = {sheets[0], sheets[1]},
        .params = {desc->center.x, desc->center.y, desc->center.z, desc->radius, layout.views,
                   layout.columns, layout.rows, desc->texels, desc->poses != NULL},
    };
}

KzMaterialId kz_impostor_capture(KzWorld *world, const KzImpostorDesc *desc)
{
    KzGfx *gfx = world->renderer->gfx;
    int pictures = kz_int_max(desc->pose_count, 1), columns = (int)ceilf(sqrtf(pictures));
    Layout layout = {(desc->poses ? MOVING_VIEWS : STILL_VIEWS) - 2 * desc->is_coarse, columns,
                     (pictures + columns - 1) / columns};
    /* Its smallest level has two texels to a view. */
    KzGfxTextureDesc storage = {KZ_GFX_RGBA8, .width = layout.columns * layout.views * desc->texels,
                                .height = layout.rows * layout.views * desc->texels,
                                .levels = __builtin_ctz(desc->texels)};
    KzGfxTargetDesc target = {0};
    for (int i = 0; i < SHEETS; i++) target.colors[i] = kz_gfx_texture_create(gfx, &storage);
    draw_atlas(world, desc, layout, target);

    KzTextureMap sheets[SHEETS];
    for (int i = 0; i < SHEETS; i++) {
        kz_gfx_texture_make_mipmaps(gfx, target.colors[i]);
        KzHandle handle = kz_asset_add(world->assets, &kz_texture_kind, NULL, target.colors[i]);
        sheets[i] = (KzTextureMap){KZ_ID(KzTextureId, handle), {KZ_WRAP_CLAMP, KZ_WRAP_CLAMP}};
    }
    KzMaterialDesc shown = shown_with(world, desc, layout, sheets);
    KzMaterialId material = kz_material_create(world->assets, &shown, NULL);
    for (int i = 0; i < SHEETS; i++) kz_texture_release(world->assets, sheets[i].texture);
    return material;
}
