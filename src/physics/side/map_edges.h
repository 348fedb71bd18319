/* A map's solid parts as outlines with no seams inside them, traced a block of cells at a time. */
#pragma once

#include "physics/side/map_shapes.h"

/* It stops what comes from the right of the way from `from` to `to`. The points before and after
 * it on its outline let a body slide across a join. */
typedef struct KzEdge2 {
    vec2s before, from, to, after;
} KzEdge2;

typedef struct KzEdgeTracer {
    KzMapShapes shapes;
    int columns, rows;            /* Of blocks. */
    KZ_ARRAY(KzEdge2) edges, raw; /* The latest result; and scratch. */
    KZ_ARRAY(vec2s) covered;
    KzOutline2 outline;
} KzEdgeTracer;

bool kz_tracer_create(KzEdgeTracer *tracer, const KzTilemap *map, float pixels_per_metre,
                      KzError *err);
void kz_tracer_free(KzEdgeTracer *tracer);

/* The map's revision when the chunks around a block last changed. It is quick, and generous. */
uint32_t kz_tracer_latest_change(const KzEdgeTracer *tracer, int block);

/* 0 if a block is empty, and otherwise a number that changes whenever its edges may have. */
uint64_t kz_tracer_revision(const KzEdgeTracer *tracer, int block);

/* Each replaces `edges`: with those of a block, or of the map's solid objects. */
void kz_tracer_trace_block(KzEdgeTracer *tracer, int block);
void kz_tracer_trace_objects(KzEdgeTracer *tracer);
