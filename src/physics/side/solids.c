#include "physics/side/solids.h"

#include "core/memory.h"
#include "core/misuse.h"

#include <string.h>

static void add_map_objects(KzSolids *solids)
{
    const KzTilemap *map = solids->map.map;
    KzOutline2 *outline = solids->scratch;
    for (int layer = 0; layer < map->layer_count; layer++)
        for (int i = 0; i < map->layers[layer].object_count; i++) {
            const KzMapObject *object = &map->layers[layer].objects[i];
            KzSolidDesc desc = {.solidity = kz_map_object_solidity(&solids->map, layer, object),
                                .user_data = (uint64_t)object->id};
            if (desc.solidity == KZ_SOLID_NONE) continue;
            kz_map_object_outline(&solids->map, layer, object, outline);
            desc.points = outline->points.items;
            desc.point_count = (int)outline->points.count;
            desc.open = outline->open;
            KzSolid *solid = kz_solid_find(solids, kz_solid_create(solids, &desc, NULL));
            if (solid) solid->is_the_maps = true;
        }
}

void kz_solids_follow_map(const KzSolids *given)
{
    KzSolids *solids = (KzSolids *)given;
    if (!kz_map_shapes_follow(&solids->map)) return;
    for (uint32_t i = 0; i < kz_pool_slots(&solids->solids); i++) {
        const KzSolid *solid = kz_pool_at(&solids->solids, i);
        if (solid && solid->is_the_maps)
            kz_solid_destroy(solids, KZ_ID(KzSolidId, kz_pool_handle(&solids->solids, i)));
    }
    add_map_objects(solids);
}

KzSolids *kz_solids_create(const KzSolidsDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzSolidsDesc, desc);
    KzMapShapes map = {0};
    if (desc->map && !kz_map_shapes_create(&map, desc->map, desc->pixels_per_metre, err))
        return NULL;
    KzSolids *solids = KZ_NEW(KzSolids);
    *solids = (KzSolids){
        map, {.item_size = sizeof(KzSolid)}, kz_alloc(KZ_QUERY_KINDS, sizeof(KzOutline2))};
    if (desc->map) add_map_objects(solids);
    return solids;
}

static void free_solid(KzSolid *solid)
{
    KZ_FREE(solid->outline.points);
    free(solid->unturned);
}

void kz_solids_destroy(KzSolids *solids)
{
    if (!solids) return;
    for (uint32_t i = 0; i < kz_pool_slots(&solids->solids); i++) {
        KzSolid *solid = kz_pool_at(&solids->solids, i);
        if (solid) free_solid(solid);
    }
    for (int i = 0; i < KZ_QUERY_KINDS; i++) KZ_FREE(solids->scratch[i].points);
    free(solids->scratch);
    kz_pool_free(&solids->solids);
    kz_map_shapes_free(&solids->map);
    free(solids);
}

static void turn(KzSolid *solid)
{
    vec2s *points = solid->outline.points.items;
    uint32_t count = solid->outline.points.count;
    if (!solid->unturned)
        solid->unturned = memcpy(kz_alloc(count, sizeof *points), points, count * sizeof *points);
    solid->angle = solid->goal_angle;
    for (uint32_t i = 0; i < count; i++) {
        vec2s point = glms_vec2_rotate(solid->unturned[i], solid->angle);
        solid->sweep = fmaxf(solid->sweep, glms_vec2_distance(point, points[i]));
        solid->low = i ? glms_vec2_minv(solid->low, point) : point;
        solid->high = i ? glms_vec2_maxv(solid->high, point) : point;
        points[i] = point;
    }
}

void kz_solids_step(KzSolids *solids)
{
    for (uint32_t i = 0; i < kz_pool_slots(&solids->solids); i++) {
        KzSolid *solid = kz_pool_at(&solids->solids, i);
        if (!solid) continue;
        solid->shift = glms_vec2_sub(solid->goal, solid->position);
        solid->position = solid->goal;
        solid->sweep = 0;
        if (solid->angle != solid->goal_angle) turn(solid);
    }
}

KzSolidity kz_solids_cell(const KzSolids *solids, int layer, int x, int y)
{
    kz_solids_follow_map(solids);
    if (!solids->map.map || layer < 0 || layer >= solids->map.map->layer_count)
        return KZ_SOLID_NONE;
    return kz_map_cell_solidity(&solids->map, layer, kz_tilemap_cell(solids->map.map, layer, x, y));
}

/* Single solids */

static bool is_finite(vec2s point)
{
    return isfinite(glms_vec2_norm2(point));
}

static const char *desc_fault(const KzSolidDesc *desc)
{
    if (desc->points ? desc->point_count < 2 : !(desc->size.x > 0 && desc->size.y > 0))
        return "KzSolidDesc needs a size, or two points or more";
    bool finite = is_finite(desc->position) && is_finite(desc->size);
    for (int i = 0; desc->points && i < desc->point_count; i++)
        finite &= is_finite(desc->points[i]);
    return finite ? NULL : "KzSolidDesc has a number that is not finite";
}

KzSolidId kz_solid_create(KzSolids *solids, const KzSolidDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzSolidDesc, desc);
    const char *fault = desc_fault(desc);
    if (fault) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s", fault);
        return (KzSolidId){0};
    }
    vec2s half = glms_vec2_scale(desc->size, 0.5f);
    const vec2s box[] = {{{-half.x, -half.y}}, {{half.x, -half.y}}, half, {{-half.x, half.y}}};
    const vec2s *points = desc->points ? desc->points : box;
    int count = desc->points ? desc->point_count : KZ_COUNT(box);

    KzHandle handle;
    KzSolid *solid = kz_pool_add(&solids->solids, &handle);
    *solid = (KzSolid){{.open = desc->points && desc->open},
                       points[0],
                       points[0],
                       desc->position,
                       desc->position,
                       .solidity = desc->solidity,
                       .user_data = desc->user_data};
    for (int i = 0; i < count; i++) {
        *KZ_PUSH(solid->outline.points) = points[i];
        solid->low = glms_vec2_minv(solid->low, points[i]);
        solid->high = glms_vec2_maxv(solid->high, points[i]);
    }
    kz_outline_orient(&solid->outline);
    return KZ_ID(KzSolidId, handle);
}

void kz_solid_destroy(KzSolids *solids, KzSolidId solid)
{
    KzSolid *found = KZ_EXPECT(kz_solid_find(solids, solid), solid);
    if (!found) return;
    free_solid(found);
    kz_pool_remove(&solids->solids, KZ_HANDLE(solid));
}

void kz_solid_move_to(KzSolids *solids, KzSolidId solid, vec2s position)
{
    KzSolid *found = KZ_EXPECT(kz_solid_find(solids, solid), solid);
    if (found && KZ_CHECK(is_finite(position), "`position`", "is not finite"))
        found->goal = position;
}

void kz_solid_turn_to(KzSolids *solids, KzSolidId solid, float angle)
{
    KzSolid *found = KZ_EXPECT(kz_solid_find(solids, solid), solid);
    if (found && KZ_CHECK(isfinite(angle), "`angle`", "is not finite")) found->goal_angle = angle;
}

void kz_solid_teleport(KzSolids *solids, KzSolidId solid, vec2s position)
{
    KzSolid *found = KZ_EXPECT(kz_solid_find(solids, solid), solid);
    if (!found || !is_finite(position)) return;
    found->position = found->goal = position;
    found->shift = glms_vec2_zero();
}

void kz_solid_set_solidity(KzSolids *solids, KzSolidId solid, KzSolidity solidity)
{
    KzSolid *found = KZ_EXPECT(kz_solid_find(solids, solid), solid);
    if (found) found->solidity = solidity;
}

vec2s kz_solid_position(const KzSolids *solids, KzSolidId solid)
{
    const KzSolid *found = KZ_EXPECT(kz_solid_find(solids, solid), solid);
    return found ? found->position : glms_vec2_zero();
}

uint64_t kz_solid_user_data(const KzSolids *solids, KzSolidId solid)
{
    const KzSolid *found = KZ_EXPECT(kz_solid_find(solids, solid), solid);
    return found ? found->user_data : 0;
}
