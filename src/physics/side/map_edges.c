#include "physics/side/map_edges.h"

#include <kaze/hash.h>

#define SAME 0.006f /* Metres within which points meet. Box2D takes no shorter edge. */

typedef struct Area {
    vec2s low, high;
} Area;

bool kz_tracer_create(KzEdgeTracer *tracer, const KzTilemap *map, float pixels_per_metre,
                      KzError *err)
{
    *tracer =
        (KzEdgeTracer){.columns = (map->cells.columns + KZ_TILEMAP_CHUNK - 1) / KZ_TILEMAP_CHUNK,
                       .rows = (map->cells.rows + KZ_TILEMAP_CHUNK - 1) / KZ_TILEMAP_CHUNK};
    return kz_map_shapes_create(&tracer->shapes, map, pixels_per_metre, err);
}

void kz_tracer_free(KzEdgeTracer *tracer)
{
    kz_map_shapes_free(&tracer->shapes);
    KZ_FREE(tracer->edges);
    KZ_FREE(tracer->raw);
    KZ_FREE(tracer->covered);
    KZ_FREE(tracer->outline.points);
}

/* A block owns the edges whose middles lie in it. Its sides keep clear of where those usually are,
 * and the outermost blocks reach on out. */
static Area block_area(const KzEdgeTracer *tracer, int block, float margin)
{
    const float shift = 0.137f, far = 4096; /* Cells. */
    vec2s cell = glms_vec2_divs(tracer->shapes.map->cell_size, tracer->shapes.pixels_per_metre);
    const int place[] = {block % tracer->columns, block / tracer->columns},
              count[] = {tracer->columns, tracer->rows};
    Area area;
    for (int i = 0; i < 2; i++) {
        float first = place[i] * KZ_TILEMAP_CHUNK + shift;
        area.low.raw[i] = (first - margin - (place[i] ? 0 : far)) * cell.raw[i];
        area.high.raw[i] =
            (first + KZ_TILEMAP_CHUNK + margin + (place[i] + 1 < count[i] ? 0 : far)) * cell.raw[i];
    }
    return area;
}

/* A block's own cells, and the neighbours that hide or continue its edges. */
static KzCellRange cells_of(const KzEdgeTracer *tracer, int block, int layer)
{
    Area area = block_area(tracer, block, 1.5f);
    return kz_map_cells_near(&tracer->shapes, layer, area.low, area.high);
}

uint32_t kz_tracer_latest_change(const KzEdgeTracer *tracer, int block)
{
    const KzTilemap *map = tracer->shapes.map;
    uint32_t latest = 0;
    for (int layer = 0; layer < map->layer_count; layer++) {
        if (!kz_map_layer_collides(&tracer->shapes, layer)) continue;
        KzCellRange range = cells_of(tracer, block, layer);
        for (int y = 0; y < range.rows + KZ_TILEMAP_CHUNK - 1; y += KZ_TILEMAP_CHUNK)
            for (int x = 0; x < range.columns + KZ_TILEMAP_CHUNK - 1; x += KZ_TILEMAP_CHUNK) {
                uint32_t revision = kz_tilemap_chunk_revision(
                    map, layer, range.x + kz_int_min(x, range.columns - 1),
                    range.y + kz_int_min(y, range.rows - 1));
                if (revision > latest) latest = revision;
            }
    }
    return latest;
}

uint64_t kz_tracer_revision(const KzEdgeTracer *tracer, int block)
{
    const KzTilemap *map = tracer->shapes.map;
    uint64_t hash = 0;
    for (int layer = 0; layer < map->layer_count; layer++) {
        if (!kz_map_layer_collides(&tracer->shapes, layer)) continue;
        KzCellRange range = cells_of(tracer, block, layer);
        for (int y = range.y; y < range.y + range.rows; y++)
            for (int x = range.x; x < range.x + range.columns; x++) {
                KzCell cell = kz_tilemap_cell(map, layer, x, y);
                if (cell)
                    hash = kz_hash_int(kz_hash_int(hash, (int64_t)y * INT32_MAX + x), cell) | 1;
            }
    }
    return hash;
}

static void add_raw(KzEdgeTracer *tracer, KzSolidity solidity, vec2s from, vec2s to)
{
    if (glms_vec2_distance(from, to) < SAME) return;
    vec2s facing = glms_vec2_normalize(kz_vec2(to.y - from.y, from.x - to.x));
    bool stops = solidity == KZ_SOLID_FULL || (solidity == KZ_SOLID_FLOOR && facing.y > 0.5f) ||
                 (solidity == KZ_SOLID_PASS_LEFT && facing.x < -0.5f) ||
                 (solidity == KZ_SOLID_PASS_RIGHT && facing.x > 0.5f);
    if (stops) *KZ_PUSH(tracer->raw) = (KzEdge2){.from = from, .to = to};
}

static void add_outline(KzEdgeTracer *tracer, KzSolidity solidity)
{
    const vec2s *points = tracer->outline.points.items;
    uint32_t count = tracer->outline.points.count;
    for (uint32_t i = tracer->outline.open; i < count; i++) {
        vec2s previous = points[(i + count - 1) % count];
        add_raw(tracer, solidity, previous, points[i]);
        if (!tracer->outline.open) continue;
        /* A line's back lies just off it, or the two would hide each other. */
        vec2s aside = glms_vec2_scale(
            glms_vec2_normalize(kz_vec2(previous.y - points[i].y, points[i].x - previous.x)),
            2 * SAME);
        add_raw(tracer, solidity, glms_vec2_add(points[i], aside), glms_vec2_add(previous, aside));
    }
}

static float leftmost(const KzEdge2 *edge)
{
    return fminf(edge->from.x, edge->to.x);
}

/* A total order, so that no library's qsort changes a replay. */
static int compare_edges(const void *a, const void *b)
{
    const KzEdge2 *p = a, *q = b;
    const float keys[][2] = {{leftmost(p), leftmost(q)},
                             {p->from.y, q->from.y},
                             {p->from.x, q->from.x},
                             {p->to.y, q->to.y},
                             {p->to.x, q->to.x}};
    for (int i = 0; i < KZ_COUNT(keys); i++)
        if (keys[i][0] != keys[i][1]) return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

/* Keeps the parts of an edge that no other lies against, face to face. */
static void keep_bare_parts(KzEdgeTracer *tracer, const KzEdge2 *edge, uint32_t first)
{
    float length = glms_vec2_distance(edge->from, edge->to),
          right = fmaxf(edge->from.x, edge->to.x);
    vec2s along = glms_vec2_divs(glms_vec2_sub(edge->to, edge->from), length);
    tracer->covered.count = 0;
    for (uint32_t i = first;
         i < tracer->raw.count && leftmost(&tracer->raw.items[i]) < right + SAME; i++) {
        vec2s start = glms_vec2_sub(tracer->raw.items[i].to, edge->from),
              end = glms_vec2_sub(tracer->raw.items[i].from, edge->from);
        vec2s span = kz_vec2(glms_vec2_dot(start, along), glms_vec2_dot(end, along));
        if (span.x < span.y && fabsf(glms_vec2_cross(start, along)) < SAME &&
            fabsf(glms_vec2_cross(end, along)) < SAME)
            *KZ_PUSH(tracer->covered) = span;
    }
    for (float at = 0; at < length - SAME;) {
        float hidden_to = at, bare_to = length;
        for (const vec2s *span = tracer->covered.items;
             span && span < tracer->covered.items + tracer->covered.count; span++) {
            if (span->x <= at + SAME) hidden_to = fmaxf(hidden_to, span->y);
            if (span->x > at + SAME) bare_to = fminf(bare_to, span->x);
        }
        if (hidden_to <= at + SAME / 2)
            *KZ_PUSH(tracer->edges) =
                (KzEdge2){.from = glms_vec2_lerp(edge->from, edge->to, at / length),
                          .to = glms_vec2_lerp(edge->from, edge->to, bare_to / length)};
        at = hidden_to <= at + SAME / 2 ? bare_to : hidden_to;
    }
}

static bool meet(vec2s a, vec2s b)
{
    return fabsf(a.x - b.x) < SAME && fabsf(a.y - b.y) < SAME;
}

/* An outline that ends turns straight back, as round the end of a thin plank. */
static void link_edges(KzEdge2 *edges, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        vec2s along = glms_vec2_sub(edges[i].to, edges[i].from),
              inward = kz_vec2(-along.y, along.x);
        edges[i].before = glms_vec2_add(edges[i].from, inward);
        edges[i].after = glms_vec2_add(edges[i].to, inward);
        for (uint32_t k = 0; k < count; k++) {
            if (meet(edges[k].to, edges[i].from)) edges[i].before = edges[k].from;
            if (meet(edges[k].from, edges[i].to)) edges[i].after = edges[k].to;
        }
    }
}

static bool runs_on(const KzEdge2 *edge, const KzEdge2 *next)
{
    vec2s along = glms_vec2_normalize(glms_vec2_sub(edge->to, edge->from)),
          onward = glms_vec2_sub(next->to, edge->to);
    return meet(edge->to, next->from) && glms_vec2_dot(along, onward) > 0 &&
           fabsf(glms_vec2_cross(along, onward)) < SAME / 4;
}

static void merge_straight_runs(KzEdgeTracer *tracer)
{
    KzEdge2 *edges = tracer->edges.items;
    for (uint32_t i = 0; i < tracer->edges.count; i++)
        for (uint32_t k = i + 1; k < tracer->edges.count; k++) {
            if (runs_on(&edges[i], &edges[k]))
                edges[i] = (KzEdge2){edges[i].before, edges[i].from, edges[k].to, edges[k].after};
            else if (runs_on(&edges[k], &edges[i]))
                edges[i] = (KzEdge2){edges[k].before, edges[k].from, edges[i].to, edges[i].after};
            else
                continue;
            edges[k] = edges[--tracer->edges.count];
            k = i;
        }
}

static void finish(KzEdgeTracer *tracer, Area own)
{
    const KzEdge2 *raw = tracer->raw.items;
    tracer->edges.count = 0;
    if (!tracer->raw.count) return;
    qsort(tracer->raw.items, tracer->raw.count, sizeof *raw, compare_edges);
    float widest = 0;
    for (uint32_t i = 0; i < tracer->raw.count; i++)
        widest = fmaxf(widest, fabsf(raw[i].to.x - raw[i].from.x));
    for (uint32_t i = 0, first = 0; i < tracer->raw.count; i++) {
        while (leftmost(&raw[first]) + widest + SAME < leftmost(&raw[i])) first++;
        keep_bare_parts(tracer, &raw[i], first);
    }
    link_edges(tracer->edges.items, tracer->edges.count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tracer->edges.count; i++) {
        vec2s middle = glms_vec2_lerp(tracer->edges.items[i].from, tracer->edges.items[i].to, 0.5f);
        if (middle.x >= own.low.x && middle.x < own.high.x && middle.y >= own.low.y &&
            middle.y < own.high.y)
            tracer->edges.items[kept++] = tracer->edges.items[i];
    }
    tracer->edges.count = kept;
    tracer->raw.count = 0;
    merge_straight_runs(tracer);
}

static void add_cell(KzEdgeTracer *tracer, int layer, int x, int y)
{
    KzCell cell = kz_tilemap_cell(tracer->shapes.map, layer, x, y);
    KzSolidity solidity = kz_map_cell_solidity(&tracer->shapes, layer, cell);
    for (int i = 0; solidity != KZ_SOLID_NONE && i < kz_map_cell_shape_count(&tracer->shapes, cell);
         i++) {
        kz_map_cell_outline(&tracer->shapes, layer, x, y, i, &tracer->outline);
        add_outline(tracer, solidity);
    }
}

void kz_tracer_trace_block(KzEdgeTracer *tracer, int block)
{
    for (int layer = 0; layer < tracer->shapes.map->layer_count; layer++) {
        if (!kz_map_layer_collides(&tracer->shapes, layer)) continue;
        KzCellRange range = cells_of(tracer, block, layer);
        for (int y = range.y; y < range.y + range.rows; y++)
            for (int x = range.x; x < range.x + range.columns; x++) add_cell(tracer, layer, x, y);
    }
    finish(tracer, block_area(tracer, block, 0));
}

void kz_tracer_trace_objects(KzEdgeTracer *tracer)
{
    const KzTilemap *map = tracer->shapes.map;
    for (int layer = 0; layer < map->layer_count; layer++)
        for (int i = 0; i < map->layers[layer].object_count; i++) {
            const KzMapObject *object = &map->layers[layer].objects[i];
            kz_map_object_outline(&tracer->shapes, layer, object, &tracer->outline);
            add_outline(tracer, kz_map_object_solidity(&tracer->shapes, layer, object));
        }
    finish(tracer, (Area){{{-INFINITY, -INFINITY}}, {{INFINITY, INFINITY}}});
}
