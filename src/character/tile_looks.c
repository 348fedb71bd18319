#include "character/tile_looks.h"

#include "anim/pose.h"
#include "character/model.h"
#include "core/memory.h"
#include "formats/image_edit.h"
#include "geometry/silhouette.h"

#include <kaze/builder.h>

static bool load_model(KzTileLook *look, KzAssets *assets, const char *path, KzError *err)
{
    look->model = kz_model_load(assets, path, err);
    const KzModel *model = kz_model_find(assets, look->model);
    if (!model) return false;
    KzPose *rest = kz_pose_create(model->data);
    for (const KzPartData *part = model->data->parts;
         part < model->data->parts + model->data->part_count; part++)
        *KZ_PUSH(look->parts) = (KzTilePart){
            model->meshes[part->shape], model->materials[part->material],
            part->skin < 0 ? kz_pose_matrices(rest)[part->node] : *kz_pose_skin(rest, part->skin)};
    kz_pose_destroy(rest);
    return look->is_made = true;
}

bool kz_tile_looks_create(KzTileLooks *looks, KzAssets *assets, const KzTilemap *map, KzError *err)
{
    *looks = (KzTileLooks){assets,
                           false,
                           kz_alloc(map->image_count, sizeof(KzImage)),
                           kz_alloc(map->tile_count + map->image_count, sizeof(KzTileLook)),
                           map->tile_count,
                           map->image_count};
    for (int i = 0; i < map->image_count; i++)
        if (!kz_image_load_sprite(kz_assets_files(assets), map->images[i].path, map->images[i].key,
                                  &looks->images[i], err))
            return false;
    for (int i = 1; i < map->tile_count; i++) {
        const char *path = kz_properties_text(map->tiles[i].properties, "model", "");
        if (*path && !load_model(&looks->looks[i], assets, path, err)) return false;
    }
    return true;
}

void kz_tile_looks_free(KzTileLooks *looks)
{
    for (int i = 0; i < looks->image_count; i++) kz_image_free(&looks->images[i]);
    for (KzTileLook *look = looks->looks;
         look && look < looks->looks + looks->tile_count + looks->image_count; look++) {
        if (!look->model.generation && look->parts.count) {
            kz_mesh_release(looks->assets, look->parts.items[0].mesh);
            kz_material_release(looks->assets, look->parts.items[0].material);
        }
        kz_model_release(looks->assets, look->model);
        KZ_FREE(look->parts);
    }
    free(looks->images);
    free(looks->looks);
}

static vec3s corner_at(vec2s uv, float z)
{
    return kz_vec3(uv.x - 0.5f, 0.5f - uv.y, z);
}

/* Each wall takes the colours from just inside the outline, past any ink line there. */
static void add_walls(KzBuilder *builder, const KzImage *art)
{
    vec2s size = kz_vec2(art->width, art->height);
    float shorter = fminf(size.x, size.y), inset = fmaxf(shorter / 20, 0.5f);
    KzSilhouetteEdges edges = {0};
    kz_silhouette_trace(art->pixels, art->width, art->height, shorter > 32 ? 1 : 0.1f, &edges);
    for (const KzSilhouetteEdge *edge = edges.items; edge && edge < edges.items + edges.count;
         edge++) {
        vec2s along = glms_vec2_normalize(glms_vec2_sub(edge->to, edge->from));
        vec2s inward = kz_vec2(-along.y * inset, along.x * inset);
        vec2s ends =
            glms_vec2_scale(along, fminf(inset, glms_vec2_distance(edge->from, edge->to) / 2));
        vec2s from = glms_vec2_div(edge->from, size), to = glms_vec2_div(edge->to, size);
        vec2s from_uv = glms_vec2_div(glms_vec2_add(glms_vec2_add(edge->from, inward), ends), size);
        vec2s to_uv = glms_vec2_div(glms_vec2_sub(glms_vec2_add(edge->to, inward), ends), size);
        kz_builder_quad(builder,
                        (vec3s[]){corner_at(from, 0.5f), corner_at(to, 0.5f), corner_at(to, -0.5f),
                                  corner_at(from, -0.5f)},
                        (vec2s[]){from_uv, to_uv, to_uv, from_uv});
    }
    KZ_FREE(edges);
}

static void make_art(KzTileLooks *looks, KzTileLook *look, int image, KzRect source, bool is_card)
{
    look->is_made = true;
    if (!looks->images[image].pixels) return;
    KzImage art = kz_image_crop(&looks->images[image], source);
    kz_image_bleed(&art, 8);
    KzBuilder *builder = kz_builder_create();
    kz_builder_quad(builder,
                    (vec3s[]){{{-0.5f, -0.5f, 0.5f}},
                              {{0.5f, -0.5f, 0.5f}},
                              {{0.5f, 0.5f, 0.5f}},
                              {{-0.5f, 0.5f, 0.5f}}},
                    NULL);
    if (!is_card) add_walls(builder, &art);
    KzMaterialDesc material = {
        .shading = is_card ? KZ_SHADING_UNLIT : KZ_SHADING_PBR,
        .color_map = {kz_texture_create(looks->assets, &(KzTextureDesc){.image = &art}, NULL),
                      {KZ_WRAP_CLAMP, KZ_WRAP_CLAMP, looks->nearest}},
        .alpha_mode = !kz_image_has_alpha(&art) ? KZ_ALPHA_OPAQUE
                      : is_card                 ? KZ_ALPHA_BLEND
                                                : KZ_ALPHA_MASK,
        .no_shadow = is_card};
    KzMeshData mesh;
    if (material.color_map.texture.generation && kz_builder_finish(builder, &mesh, NULL))
        *KZ_PUSH(look->parts) =
            (KzTilePart){kz_mesh_create(looks->assets, &mesh, NULL),
                         kz_material_create(looks->assets, &material, NULL), KZ_AFFINE_IDENTITY};
    kz_texture_release(looks->assets, material.color_map.texture);
    kz_builder_destroy(builder);
    kz_image_free(&art);
}

const KzTileLook *kz_tile_look(KzTileLooks *looks, const KzTilemap *map, const KzTile *tile)
{
    KzTileLook *look = &looks->looks[tile - map->tiles];
    if (!look->is_made && tile->image >= 0) make_art(looks, look, tile->image, tile->source, false);
    return look;
}

const KzTileLook *kz_image_look(KzTileLooks *looks, int image)
{
    KzTileLook *look = &looks->looks[looks->tile_count + image];
    if (!look->is_made)
        make_art(looks, look, image,
                 (KzRect){0, 0, looks->images[image].width, looks->images[image].height}, true);
    return look;
}
