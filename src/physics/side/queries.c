/* Boxes and points against solids. Every outline is a run of edges that block from the front
 * alone, which is all that one-way floors and walls need, and nothing snags where two tiles meet.
 */
#include "physics/side/solids.h"

/* One outline of a cell or a solid, as a query meets it. */
typedef struct Shape {
    const KzOutline2 *outline;
    vec2s origin; /* Its points are measured from here. */
    KzSolidity solidity;
    KzTouch owner;
} Shape;

typedef struct Search {
    const KzSolids *solids;
    int kind;
    vec2s low, high;
    void (*visit)(const Shape *shape, void *query);
    void *query;
} Search;

static void visit_cell(const Search *search, int layer, int x, int y)
{
    const KzMapShapes *map = &search->solids->map;
    KzOutline2 *outline = &search->solids->scratch[search->kind];
    KzCell cell = kz_tilemap_cell(map->map, layer, x, y);
    Shape shape = {
        outline, .solidity = kz_map_cell_solidity(map, layer, cell), {true, .layer = layer, x, y}};
    for (int i = 0; shape.solidity != KZ_SOLID_NONE && i < kz_map_cell_shape_count(map, cell);
         i++) {
        kz_map_cell_outline(map, layer, x, y, i, outline);
        search->visit(&shape, search->query);
    }
}

static void visit_cells(const Search *search)
{
    const KzMapShapes *map = &search->solids->map;
    for (int layer = 0; map->map && layer < map->map->layer_count; layer++) {
        if (!kz_map_layer_collides(map, layer)) continue;
        KzCellRange range = kz_map_cells_near(map, layer, search->low, search->high);
        for (int y = range.y; y < range.y + range.rows; y++)
            for (int x = range.x; x < range.x + range.columns; x++) visit_cell(search, layer, x, y);
    }
}

static void visit_solid(const Search *search, KzSolidId id)
{
    const KzSolid *solid = kz_solid_find(search->solids, id);
    if (!solid || solid->solidity == KZ_SOLID_NONE) return;
    vec2s low = glms_vec2_add(solid->position, solid->low),
          high = glms_vec2_add(solid->position, solid->high);
    if (low.x <= search->high.x && low.y <= search->high.y && high.x >= search->low.x &&
        high.y >= search->low.y)
        search->visit(
            &(Shape){&solid->outline, solid->position, solid->solidity, {true, .solid = id}},
            search->query);
}

static void visit_all(const Search *search)
{
    const KzPool *pool = &search->solids->solids;
    kz_solids_follow_map(search->solids);
    visit_cells(search);
    for (uint32_t i = 0; i < kz_pool_slots(pool); i++)
        visit_solid(search, KZ_ID(KzSolidId, kz_pool_handle(pool, i)));
}

/* Points */

typedef struct PointQuery {
    vec2s point;
    KzSolidity solidity;
    bool inside;
} PointQuery;

/* By counting the edges that lie to the point's right. */
static void test_point(const Shape *shape, void *user)
{
    PointQuery *query = user;
    if (shape->solidity != query->solidity || shape->outline->open) return;
    vec2s point = glms_vec2_sub(query->point, shape->origin);
    bool inside = false;
    for (uint32_t i = 0, count = shape->outline->points.count; i < count; i++) {
        vec2s a = shape->outline->points.items[i],
              b = shape->outline->points.items[(i + 1) % count];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    query->inside |= inside;
}

bool kz_solids_contains(const KzSolids *solids, vec2s point, KzSolidity solidity)
{
    PointQuery query = {point, solidity};
    visit_all(&(Search){solids, KZ_QUERY_POINT, glms_vec2_subs(point, KZ_SIDE_SKIN),
                        glms_vec2_adds(point, KZ_SIDE_SKIN), test_point, &query});
    return query.inside;
}

/* Sweeps */

typedef struct SweepQuery {
    const KzSolids *solids;
    const KzSideCast *cast;
    KzSweep first;
} SweepQuery;

/* When, in shares of its move, a box overlaps an edge; and the axis along which it does so last. */
typedef struct Overlap {
    float enter, leave;
    vec2s normal;
} Overlap;

/* Narrows it to when they overlap along one axis. `a` and `b` are measured from the box's middle.
 */
static void narrow(Overlap *overlap, const KzSideCast *cast, vec2s a, vec2s b, vec2s axis)
{
    float speed = glms_vec2_dot(cast->move, axis);
    if (speed < 0) axis = glms_vec2_negate(axis);
    float reach = fabsf(axis.x) * cast->half.x + fabsf(axis.y) * cast->half.y;
    float near = fminf(glms_vec2_dot(a, axis), glms_vec2_dot(b, axis)) - reach;
    float far = fmaxf(glms_vec2_dot(a, axis), glms_vec2_dot(b, axis)) + reach;
    if (speed == 0) {
        if (near > 0 || far < 0) overlap->leave = -INFINITY;
        return;
    }
    overlap->leave = fminf(overlap->leave, far / fabsf(speed));
    if (near / fabsf(speed) <= overlap->enter) return;
    overlap->enter = near / fabsf(speed);
    overlap->normal = glms_vec2_negate(axis);
}

/* Whether an edge that faces `facing` stops a box that meets it along `normal`. */
static bool blocks(const SweepQuery *query, KzSolidity solidity, vec2s facing, vec2s normal)
{
    const float squarely = 0.5f, at_all = 1e-4f;
    bool floor = !query->cast->through_floors && facing.y > squarely && normal.y > squarely;
    switch (solidity) {
    case KZ_SOLID_FLOOR:
    case KZ_SOLID_LADDER: return floor;
    case KZ_SOLID_PASS_LEFT: return facing.x < -squarely && normal.x < -squarely;
    case KZ_SOLID_PASS_RIGHT: return facing.x > squarely && normal.x > squarely;
    default: return glms_vec2_dot(facing, normal) > at_all;
    }
}

static bool ladder_goes_on(const KzSolids *solids, vec2s a, vec2s b)
{
    const vec2s above = {{0, 0.05f}};
    return kz_solids_contains(solids, glms_vec2_add(glms_vec2_lerp(a, b, 0.5f), above),
                              KZ_SOLID_LADDER);
}

/* The edge's front is to the right of the way from `a` to `b`. */
static void sweep_edge(SweepQuery *query, const Shape *shape, vec2s a, vec2s b)
{
    const KzSideCast *cast = query->cast;
    vec2s facing = kz_vec2(b.y - a.y, a.x - b.x), from = glms_vec2_sub(shape->origin, cast->from);
    if (glms_vec2_dot(facing, cast->move) >= 0) return;
    facing = glms_vec2_normalize(facing);
    Overlap overlap = {-INFINITY, INFINITY};
    const vec2s axes[] = {facing, {{0, 1}}, {{1, 0}}};
    for (int i = 0; i < KZ_COUNT(axes); i++)
        narrow(&overlap, cast, glms_vec2_add(a, from), glms_vec2_add(b, from), axes[i]);
    float approach = -glms_vec2_dot(cast->move, overlap.normal), gap = overlap.enter * approach;
    if (!(overlap.enter <= overlap.leave && approach > 0)) return;

    /* A box that is already through is let be. So is one that would keep half its skin, or it
     * could not slide along what it touches. */
    if (gap < -KZ_SIDE_SKIN / 2 || gap - approach > KZ_SIDE_SKIN / 2) return;
    float share = (gap - KZ_SIDE_SKIN) / approach;
    if (share >= query->first.share || !blocks(query, shape->solidity, facing, overlap.normal))
        return;
    if (shape->solidity == KZ_SOLID_LADDER &&
        ladder_goes_on(query->solids, glms_vec2_add(a, shape->origin),
                       glms_vec2_add(b, shape->origin)))
        return;
    query->first = (KzSweep){shape->owner, share};
    query->first.touch.normal = overlap.normal;
}

static void sweep_shape(const Shape *shape, void *user)
{
    SweepQuery *query = user;
    if (shape->owner.solid.generation && KZ_SAME_ID(shape->owner.solid, query->cast->skip)) return;
    const vec2s *points = shape->outline->points.items;
    uint32_t count = shape->outline->points.count;
    for (uint32_t i = 1; i < count; i++) {
        sweep_edge(query, shape, points[i - 1], points[i]);
        if (shape->outline->open) sweep_edge(query, shape, points[i], points[i - 1]);
    }
    if (count && !shape->outline->open) sweep_edge(query, shape, points[count - 1], points[0]);
}

KzSweep kz_solids_cast(const KzSolids *solids, const KzSideCast *cast)
{
    SweepQuery query = {solids, cast, {.share = 1}};
    vec2s to = glms_vec2_add(cast->from, cast->move),
          reach = glms_vec2_adds(cast->half, 2 * KZ_SIDE_SKIN);
    Search search = {solids,
                     KZ_QUERY_SWEEP,
                     glms_vec2_sub(glms_vec2_minv(cast->from, to), reach),
                     glms_vec2_add(glms_vec2_maxv(cast->from, to), reach),
                     sweep_shape,
                     &query};
    if (cast->only.generation)
        visit_solid(&search, cast->only);
    else
        visit_all(&search);
    return query.first;
}

KzSweep kz_solids_sweep(const KzSolids *solids, vec2s from, vec2s size, vec2s move)
{
    KzSweep sweep = kz_solids_cast(solids, &(KzSideCast){from, glms_vec2_scale(size, 0.5f), move});
    sweep.share = fmaxf(sweep.share, 0);
    return sweep;
}
