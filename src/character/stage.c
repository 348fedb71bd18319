#include "character/stage.h"

#include "assets/bank.h"
#include "core/memory.h"
#include "render/world.h"

static vec2s to_metres(const KzStage *stage, int layer, vec2s pixel)
{
    return kz_tilemap_to_metres(stage->shapes.map,
                                glms_vec2_add(pixel, stage->shapes.map->layers[layer].offset),
                                stage->shapes.pixels_per_metre);
}

static bool is_shown(const KzMapLayer *layer)
{
    return !layer->hidden && layer->tint.a > 0;
}

/* Solid layers fill the stage's depth. The rest are thin flats along its back, or behind it if they
 * scroll slowly, each a little nearer than the last so that none flickers. */
static void lay_out_layers(KzStage *stage)
{
    const KzTilemap *map = stage->shapes.map;
    float cell = map->cell_size.y / stage->shapes.pixels_per_metre, thin = cell / 10;
    float depth = stage->depth > 0 ? stage->depth : 1.5f * cell;
    free(stage->layers);
    stage->layers = kz_alloc(map->layer_count, sizeof *stage->layers);
    for (int i = 0; i < map->layer_count; i++) {
        const KzMapLayer *layer = &map->layers[i];
        float rank = (float)i / map->layer_count;
        KzStageLayer own = {-depth / 2 + thin * (1 + 2 * rank), thin};
        if (kz_map_layer_is_solid(&stage->shapes, i))
            own = (KzStageLayer){0, depth + thin * rank / 2};
        if (layer->kind == KZ_MAP_IMAGE_LAYER || layer->parallax.x < 1)
            own.z = -depth / 2 - cell * (2 - 2 * rank);
        if (layer->parallax.x > 1) own.z = depth / 2 + cell * (0.5f + rank);
        stage->layers[i] =
            (KzStageLayer){kz_properties_number(layer->properties, "z", own.z),
                           kz_properties_number(layer->properties, "depth", own.depth)};
    }
}

static bool was_taken(const KzStage *stage, const KzMapObject *object)
{
    for (uint32_t i = 0; i < stage->taken.count; i++)
        if (stage->taken.items[i] == object->id) return true;
    return false;
}

/* After a reload there is no `desc`. */
static void add_objects(KzStage *stage, const KzStageDesc *desc, int index)
{
    const KzMapLayer *layer = &stage->map->layers[index];
    float scale = stage->shapes.pixels_per_metre;
    for (int i = 0; i < layer->object_count; i++) {
        const KzMapObject *object = &layer->objects[i];
        KzRect box = kz_tilemap_object_box(stage->map, index, object, scale);
        bool is_taken = desc ? desc->take && desc->take(desc->user, index, object, box)
                             : was_taken(stage, object);
        if (desc && is_taken) *KZ_PUSH(stage->taken) = object->id;
        if (is_taken || !object->cell || object->hidden || !is_shown(layer)) continue;
        float nearer = stage->layers[index].depth / 2 * i / layer->object_count;
        kz_stage_add(stage,
                     (KzPiece){object->cell,
                               index,
                               kz_vec2(object->box.width / scale, object->box.height / scale),
                               stage->layers[index].depth,
                               {kz_vec3(box.x + box.width / 2, box.y + box.height / 2,
                                        stage->layers[index].z + nearer),
                                glms_quatv(-object->rotation, GLMS_ZUP)}});
    }
}

/* One that repeats does so across the map, and a screen or so beyond. */
static void add_image(KzStage *stage, int index)
{
    const float beyond = 40, most = 16; /* Cells; and copies to either side. */
    const KzTilemap *map = stage->shapes.map;
    const KzMapLayer *layer = &map->layers[index];
    vec2s size = glms_vec2_maxv(layer->image_size, glms_vec2_one()), first = {0},
          count = glms_vec2_one();
    vec2s low = kz_vec2(map->bounds.x, map->bounds.y),
          whole = kz_vec2(map->bounds.width, map->bounds.height);
    for (int i = 0; i < 2; i++) {
        if (!(i ? layer->repeat_y : layer->repeat_x)) continue;
        float margin = fminf(ceilf(beyond * map->cell_size.raw[i] / size.raw[i]), most);
        first.raw[i] = floorf((low.raw[i] - layer->offset.raw[i]) / size.raw[i]) - margin;
        count.raw[i] = fminf(ceilf(whole.raw[i] / size.raw[i]) + 2 * margin + 1, most * most);
    }
    for (int y = 0; y < (int)count.y; y++)
        for (int x = 0; x < (int)count.x; x++) {
            vec2s middle = to_metres(
                stage, index, glms_vec2_mul(kz_vec2(first.x + x + 0.5f, first.y + y + 0.5f), size));
            kz_stage_add(stage, (KzPiece){0,
                                          index,
                                          glms_vec2_divs(size, stage->shapes.pixels_per_metre),
                                          stage->layers[index].depth,
                                          {kz_vec3(middle.x, middle.y, stage->layers[index].z)}});
        }
}

static void add_layers(KzStage *stage, const KzStageDesc *desc)
{
    lay_out_layers(stage);
    for (int i = 0; i < stage->map->layer_count; i++) {
        add_objects(stage, desc, i);
        if (stage->map->layers[i].image >= 0 && is_shown(&stage->map->layers[i]))
            add_image(stage, i);
    }
    for (int i = 0; i < stage->map->image_count; i++)
        kz_watch_file(stage->looks.assets, stage->map->images[i].path, NULL, stage);
}

/* Its map, an image or a model may have changed. Only the game's own pieces are kept. */
static bool rebuild(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path;
    KzStage *stage = subject;
    KzTileLooks looks;
    bool ok = kz_tile_looks_create(&looks, assets, stage->map, err);
    if (kz_map_shapes_follow(&stage->shapes) || ok) {
        for (uint32_t i = 0; i < kz_pool_slots(&stage->pieces); i++) {
            KzPiece *piece = kz_pool_at(&stage->pieces, i);
            if (piece) kz_piece_hide(stage, piece);
            if (piece && piece->layer >= 0)
                kz_pool_remove(&stage->pieces, kz_pool_handle(&stage->pieces, i));
        }
        looks.nearest = stage->looks.nearest;
        KZ_SWAP(KzTileLooks, looks, stage->looks);
        stage->chunks.count = 0;
        add_layers(stage, NULL);
    }
    kz_tile_looks_free(&looks);
    return ok;
}

KzStage *kz_stage_create(KzWorld *world, const KzStageDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzStageDesc, desc);
    KzStage *stage = KZ_NEW(KzStage);
    world->lease.borrowers++;
    *stage = (KzStage){world, desc->map, desc->depth, .pieces.item_size = sizeof(KzPiece)};
    if (!desc->map) kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzStageDesc.map is required");
    if (!desc->map ||
        !kz_map_shapes_create(&stage->shapes, desc->map, desc->pixels_per_metre, err) ||
        !kz_tile_looks_create(&stage->looks, kz_world_assets(world), desc->map, err)) {
        kz_stage_destroy(stage);
        return NULL;
    }
    stage->looks.nearest = desc->nearest;
    add_layers(stage, desc);
    kz_watch_tilemap(kz_world_assets(world), &stage->map);
    kz_watch_reloads(kz_world_assets(world), rebuild, stage);
    return stage;
}

void kz_stage_destroy(KzStage *stage)
{
    if (!stage) return;
    kz_watch_forget(kz_world_assets(stage->world), &stage->map);
    kz_watch_forget(kz_world_assets(stage->world), stage);
    for (uint32_t i = 0; i < kz_pool_slots(&stage->pieces); i++)
        if (kz_pool_at(&stage->pieces, i)) kz_piece_hide(stage, kz_pool_at(&stage->pieces, i));
    kz_pool_free(&stage->pieces);
    KZ_FREE(stage->taken);
    kz_tile_looks_free(&stage->looks);
    kz_map_shapes_free(&stage->shapes);
    KZ_FREE(stage->links);
    KZ_FREE(stage->chunks);
    free(stage->layers);
    if (kz_lease_give_back(&stage->world->lease)) kz_world_destroy(stage->world);
    free(stage);
}

/* Cells */

static void add_cells(KzStage *stage, KzStageChunk chunk)
{
    const KzTilemap *map = stage->shapes.map;
    const KzStageLayer *layer = &stage->layers[chunk.layer];
    for (int y = chunk.y; y < chunk.y + KZ_TILEMAP_CHUNK; y++)
        for (int x = chunk.x; x < chunk.x + KZ_TILEMAP_CHUNK; x++) {
            KzCell cell = kz_tilemap_cell(map, chunk.layer, x, y);
            if (!cell) continue;
            KzRect home = kz_tilemap_cell_box(map, x, y), box = kz_tilemap_tile(map, cell)->box;
            vec2s size = cell & KZ_CELL_SWAP ? kz_vec2(box.height, box.width)
                                             : kz_vec2(box.width, box.height);
            vec2s middle = to_metres(
                stage, chunk.layer,
                kz_vec2(home.x + box.x + size.x / 2, home.y + box.y + box.height - size.y / 2));
            kz_stage_add(stage,
                         (KzPiece){cell, chunk.layer, .depth = layer->depth,
                                   .transform.position = kz_vec3(middle.x, middle.y, layer->z),
                                   .is_cell = true, .x = x, .y = y});
        }
}

static void remove_cells(KzStage *stage, KzStageChunk chunk)
{
    for (uint32_t i = 0; i < kz_pool_slots(&stage->pieces); i++) {
        const KzPiece *piece = kz_pool_at(&stage->pieces, i);
        if (piece && piece->is_cell && piece->layer == chunk.layer && piece->x >= chunk.x &&
            piece->y >= chunk.y && piece->x < chunk.x + KZ_TILEMAP_CHUNK &&
            piece->y < chunk.y + KZ_TILEMAP_CHUNK)
            kz_piece_destroy(stage, KZ_ID(KzPieceId, kz_pool_handle(&stage->pieces, i)));
    }
}

static void want_chunk(KzStage *stage, int layer, int x, int y)
{
    KzStageChunk wanted = {layer, x, y, kz_tilemap_chunk_revision(stage->shapes.map, layer, x, y),
                           true},
                 *own = NULL;
    if (!wanted.revision) return;
    for (uint32_t i = 0; i < stage->chunks.count && !own; i++)
        if (stage->chunks.items[i].layer == layer && stage->chunks.items[i].x == x &&
            stage->chunks.items[i].y == y)
            own = &stage->chunks.items[i];
    if (own && own->revision != wanted.revision) remove_cells(stage, *own);
    if (!own || own->revision != wanted.revision) add_cells(stage, wanted);
    *(own ? own : KZ_PUSH(stage->chunks)) = wanted;
}

static void update_layer(KzStage *stage, int index, KzRect view)
{
    const KzTilemap *map = stage->shapes.map;
    KzStageLayer *layer = &stage->layers[index];
    float scale = stage->shapes.pixels_per_metre,
          margin = 3 * map->cell_size.y / scale; /* For shadows. */
    vec2s middle = kz_tilemap_to_pixels(
        map, kz_vec2(view.x + view.width / 2, view.y + view.height / 2), scale);
    vec2s shift =
        glms_vec2_sub(kz_tilemap_layer_offset(map, index, middle), map->layers[index].offset);
    vec2s scroll = kz_vec2(shift.x / scale, -shift.y / scale);
    layer->has_scrolled = !glms_vec2_eqv(scroll, layer->scroll);
    layer->scroll = scroll;
    if (map->layers[index].kind != KZ_MAP_TILE_LAYER || !is_shown(&map->layers[index])) return;

    vec2s low = glms_vec2_subs(glms_vec2_sub(kz_vec2(view.x, view.y), scroll), margin);
    KzCellRange range = kz_map_cells_near(
        &stage->shapes, index, low,
        kz_vec2(low.x + view.width + 2 * margin, low.y + view.height + 2 * margin));
    for (int y = range.y - (range.y - map->cells.y) % KZ_TILEMAP_CHUNK;
         range.rows && y < range.y + range.rows; y += KZ_TILEMAP_CHUNK)
        for (int x = range.x - (range.x - map->cells.x) % KZ_TILEMAP_CHUNK;
             x < range.x + range.columns; x += KZ_TILEMAP_CHUNK)
            want_chunk(stage, index, x, y);
}

void kz_stage_update(KzStage *stage, KzRect view, double time)
{
    stage->time = time;
    for (int i = 0; i < stage->shapes.map->layer_count; i++) update_layer(stage, i, view);
    for (uint32_t i = stage->chunks.count; i-- > 0;) {
        KzStageChunk *chunk = &stage->chunks.items[i];
        if (chunk->is_wanted) {
            chunk->is_wanted = false;
            continue;
        }
        remove_cells(stage, *chunk);
        *chunk = stage->chunks.items[--stage->chunks.count];
    }
    for (uint32_t i = 0; i < kz_pool_slots(&stage->pieces); i++) {
        KzPiece *piece = kz_pool_at(&stage->pieces, i);
        if (piece) kz_piece_show(stage, piece);
    }
}

void kz_stage_nudge(KzStage *stage, int layer, int x, int y, KzTransform nudge)
{
    for (uint32_t i = 0; i < kz_pool_slots(&stage->pieces); i++) {
        KzPiece *piece = kz_pool_at(&stage->pieces, i);
        if (!piece || !piece->is_cell || piece->layer != layer || piece->x != x || piece->y != y)
            continue;
        piece->nudge = nudge;
        piece->is_stale = true;
        kz_piece_show(stage, piece);
    }
}
