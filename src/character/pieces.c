#include "character/stage.h"

#include "render/deform.h"

void kz_piece_hide(KzStage *stage, KzPiece *piece)
{
    piece->look = NULL;
    while (piece->first_object) {
        KzPieceLink *link = &stage->links.items[piece->first_object - 1];
        uint32_t next = link->next;
        kz_object_destroy(stage->world, link->object);
        link->next = stage->vacant_link;
        stage->vacant_link = piece->first_object;
        piece->first_object = next;
    }
}

/* Last part first, so that the list comes out in the look's order. */
static void create_objects(KzStage *stage, KzPiece *piece)
{
    KzColor tint = piece->layer < 0 ? (KzColor){0} : stage->shapes.map->layers[piece->layer].tint;
    for (uint32_t i = piece->look->parts.count; i-- > 0;) {
        const KzTilePart *part = &piece->look->parts.items[i];
        if (!stage->vacant_link) {
            *KZ_PUSH(stage->links) = (KzPieceLink){0};
            stage->vacant_link = stage->links.count;
        }
        uint32_t number = stage->vacant_link;
        stage->vacant_link = stage->links.items[number - 1].next;
        stage->links.items[number - 1] = (KzPieceLink){
            kz_object_create(stage->world,
                             &(KzObjectDesc){part->mesh, part->material, .tint = tint}, NULL),
            piece->first_object};
        piece->first_object = number;
    }
}

static KzAffine affine_of(KzTransform transform)
{
    transform = kz_transform_resolve(transform);
    return kz_affine_from_transform(&transform);
}

/* From a look's own space to a piece's: its size, and then its cell's swap and flips. */
static KzAffine fit(const KzStage *stage, const KzPiece *piece, const KzTile *tile)
{
    vec2s own =
        glms_vec2_divs(kz_vec2(tile->box.width, tile->box.height), stage->shapes.pixels_per_metre);
    vec2s size = piece->size.x > 0 ? piece->size : own;
    float depth = piece->depth;
    if (piece->look->model.generation) {
        size = piece->size.x > 0 && own.x * own.y > 0 ? glms_vec2_div(size, own) : glms_vec2_one();
        depth = fminf(size.x, size.y);
    }
    float x = piece->cell & KZ_CELL_FLIP_X ? -1 : 1, y = piece->cell & KZ_CELL_FLIP_Y ? -1 : 1;
    if (piece->cell & KZ_CELL_SWAP)
        return (KzAffine){{{0, -x * size.y, 0}, {-y * size.x, 0, 0}, {0, 0, depth}}};
    return (KzAffine){{{x * size.x, 0, 0}, {0, y * size.y, 0}, {0, 0, depth}}};
}

void kz_piece_show(KzStage *stage, KzPiece *piece)
{
    const KzTilemap *map = stage->shapes.map;
    const KzTile *tile = kz_tilemap_frame(map, piece->cell, stage->time);
    const KzTileLook *look = piece->cell
                                 ? kz_tile_look(&stage->looks, map, tile)
                                 : kz_image_look(&stage->looks, map->layers[piece->layer].image);
    const KzStageLayer *layer =
        piece->layer < 0 ? &(KzStageLayer){0} : &stage->layers[piece->layer];
    if (look == piece->look && !piece->is_stale && !layer->has_scrolled) return;
    if (look != piece->look) {
        kz_piece_hide(stage, piece);
        piece->look = look;
        create_objects(stage, piece);
    }
    KzTransform scrolled = piece->transform;
    scrolled.position =
        glms_vec3_add(scrolled.position, kz_vec3(layer->scroll.x, layer->scroll.y, 0));
    KzAffine place = affine_of(scrolled), nudge = affine_of(piece->nudge),
             sized = fit(stage, piece, tile);
    kz_affine_multiply_to(&place, &nudge, &place);
    kz_affine_multiply_to(&place, &sized, &place);
    for (uint32_t i = 0, number = piece->first_object; number;
         number = stage->links.items[number - 1].next) {
        KzAffine whole = kz_affine_multiply(&place, &look->parts.items[i++].place);
        float matrix[16];
        kz_affine_to_matrix(&whole, matrix);
        kz_object_place(stage->world, stage->links.items[number - 1].object, matrix, NULL);
    }
    piece->is_stale = false;
}

KzPieceId kz_stage_add(KzStage *stage, KzPiece piece)
{
    KzHandle handle;
    *(KzPiece *)kz_pool_add(&stage->pieces, &handle) = piece;
    return KZ_ID(KzPieceId, handle);
}

KzPieceId kz_piece_create(KzStage *stage, KzCell cell, float depth)
{
    if (kz_tilemap_tile(stage->shapes.map, cell) == stage->shapes.map->tiles) return (KzPieceId){0};
    return kz_stage_add(stage, (KzPiece){cell, -1, .depth = depth > 0 ? depth : 1});
}

void kz_piece_set_transform(KzStage *stage, KzPieceId piece, KzTransform transform)
{
    KzPiece *found = KZ_EXPECT(kz_pool_find(&stage->pieces, KZ_HANDLE(piece)), piece);
    if (!found) return;
    found->transform = transform;
    found->is_stale = true;
    kz_piece_show(stage, found);
}

void kz_piece_destroy(KzStage *stage, KzPieceId piece)
{
    KzPiece *found = KZ_EXPECT(kz_pool_find(&stage->pieces, KZ_HANDLE(piece)), piece);
    if (found) kz_piece_hide(stage, found);
    kz_pool_remove(&stage->pieces, KZ_HANDLE(piece));
}
