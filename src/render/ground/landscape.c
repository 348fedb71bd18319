/* Chooses the patches for each frame. A patch splits where its error would show. Its children start
 * in its shape and ease into their own, so nothing pops; and each has a skirt, so nothing cracks.
 */
#include "render/ground/ground.h"

#include "core/memory.h"
#include "render/world.h"

static const float EASED =
    0.7f; /* The share of its parent's distance at which a patch has its own shape. */

struct KzLandscape {
    KzWorld *world;
    KzPatchTree tree;
    float cell_size, tolerance;
    KzMeshId mesh;
    KzMaterialId material;
    KZ_ARRAY(KzObjectId) objects;
    uint32_t shown;
    KzListDesc view;
};

/* A grid whose x and z count steps. Its outer ring has a y of -1, and hangs from the ring within.
 */
static KzMeshId make_patch(KzAssets *assets, KzError *err)
{
    enum { SIDE = KZ_PATCH_CELLS + 3 };
    vec3s points[SIDE * SIDE];
    uint32_t indices[6 * (SIDE - 1) * (SIDE - 1)], count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, z = i / SIDE;
        bool hangs = x == 0 || z == 0 || x == SIDE - 1 || z == SIDE - 1;
        points[i] = kz_vec3(kz_int_clamp(x - 1, 0, KZ_PATCH_CELLS), -hangs,
                            kz_int_clamp(z - 1, 0, KZ_PATCH_CELLS));
        const int corners[] = {i, i + SIDE, i + 1, i + 1, i + SIDE, i + SIDE + 1};
        for (int k = 0; x < SIDE - 1 && z < SIDE - 1 && k < KZ_COUNT(corners); k++)
            indices[count++] = (uint32_t)corners[k];
    }
    return kz_mesh_create(assets,
                          &(KzMeshData){.vertex_count = SIDE * SIDE,
                                        .index_count = count,
                                        .indices = indices,
                                        .positions = points},
                          err);
}

/* The object's transform takes a patch's points to cells, and shaders/ground.glsl does the rest. */
static void show(KzLandscape *landscape, int level, KzBox box, float own_share, float skirt)
{
    KzWorld *world = landscape->world;
    if (landscape->shown == landscape->objects.count)
        *KZ_PUSH(landscape->objects) =
            kz_object_create(world, &(KzObjectDesc){landscape->mesh, landscape->material}, NULL);
    KzObjectId object = landscape->objects.items[landscape->shown++];
    float step = landscape->cell_size * (float)(1 << level);
    const float matrix[16] = {step, 0, 0,    0, 0,         skirt, 0,         0,
                              0,    0, step, 0, box.min.x, 0,     box.min.z, 1};
    KzBox own = {{{0, box.min.y / skirt - 2, 0}},
                 {{KZ_PATCH_CELLS, box.max.y / skirt + 1, KZ_PATCH_CELLS}}};
    kz_object_place(world, object, matrix, &own);
    kz_object_set_data(world, object, kz_vec2((float)(1 << level), own_share));
    kz_object_set_hidden(world, object, false);
}

static void visit(KzLandscape *landscape, int level, int column, int row, float own_share,
                  float parent_error)
{
    const KzPatchTree *tree = &landscape->tree;
    if (column >= tree->columns[level] || row >= tree->rows[level]) return;
    KzPatch patch = tree->levels[level][row * tree->columns[level] + column];
    float span = landscape->cell_size * (float)(KZ_PATCH_CELLS << level);
    KzBox box = {{{column * span, patch.low, row * span}},
                 {{(column + 1) * span, patch.high, (row + 1) * span}}};
    float per_pixel = landscape->tolerance / landscape->view.detail,
          distance = kz_box_distance(box, landscape->view.eye);
    float allowed = per_pixel * (landscape->view.pixel + landscape->view.pixel_growth * distance);
    if (level == 0 || patch.error <= allowed) {
        /* A neighbour strays by no more than is allowed at the patch's far side. */
        float skirt =
            parent_error + 2 * (allowed + per_pixel * landscape->view.pixel_growth * 2 * span);
        show(landscape, level, box, own_share, skirt + 1e-3f);
        return;
    }
    float share = fminf((1 - allowed / patch.error) / (1 - EASED), 1);
    for (int i = 0; i < 4; i++)
        visit(landscape, level - 1, 2 * column + i % 2, 2 * row + i / 2, share,
              share < 1 ? patch.error : 0);
}

static void choose_patches(void *state, const KzFrameUniforms *frame)
{
    KzLandscape *landscape = state;
    landscape->view = kz_list_desc(landscape->world, frame);
    landscape->shown = 0;
    visit(landscape, landscape->tree.top, 0, 0, 1, 0);
    for (uint32_t i = landscape->shown; i < landscape->objects.count; i++)
        kz_object_set_hidden(landscape->world, landscape->objects.items[i], true);
}

static KzMaterialId make_material(KzAssets *assets, const KzLandscapeDesc *desc, KzError *err)
{
    KzMaterialDesc own;
    KzMaterialId material = {0};
    if (kz_ground_make_maps(assets, desc, &own, err))
        own.shader =
            kz_shader_compose(assets, "ground.glsl", desc->shader, "ground_looks.glsl", err);
    KzMaterialDesc whole = own;
    for (int i = 0; i < KZ_MATERIAL_TEXTURES; i++) whole.textures[i] = desc->textures[i];
    whole.vertex_reach = 1e-3f; /* Each patch's bounds are true. */
    whole.order = 1;            /* It is costly to shade, and mostly behind other things. */
    if (own.shader.generation) material = kz_material_create(assets, &whole, err);
    kz_shader_release(assets, own.shader);
    for (int unit = 0; unit < KZ_MATERIAL_MAPS; unit++)
        kz_texture_release(assets, kz_material_map(&own, unit)->texture);
    return material;
}

KzLandscape *kz_landscape_create(KzWorld *world, const KzLandscapeDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzLandscapeDesc, desc);
    if (!desc->terrain) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzLandscapeDesc.terrain is required");
        return NULL;
    }
    KzMaterialId material = make_material(world->assets, desc, err);
    if (!material.generation) return NULL;
    KzLandscape *landscape = KZ_NEW(KzLandscape);
    world->lease.borrowers++;
    *landscape = (KzLandscape){world,
                               kz_patch_tree_build(desc->terrain),
                               desc->terrain->cell_size,
                               desc->tolerance > 0 ? desc->tolerance : 1.5f,
                               make_patch(world->assets, err),
                               material};
    *KZ_PUSH(world->watchers) = (KzWatcher){choose_patches, landscape};
    return landscape;
}

void kz_landscape_destroy(KzLandscape *landscape)
{
    if (!landscape) return;
    kz_world_unwatch(landscape->world, landscape);
    for (uint32_t i = 0; i < landscape->objects.count; i++)
        kz_object_destroy(landscape->world, landscape->objects.items[i]);
    kz_mesh_release(landscape->world->assets, landscape->mesh);
    kz_material_release(landscape->world->assets, landscape->material);
    kz_patch_tree_free(&landscape->tree);
    KZ_FREE(landscape->objects);
    if (kz_lease_give_back(&landscape->world->lease)) kz_world_destroy(landscape->world);
    free(landscape);
}
