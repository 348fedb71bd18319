/* A map's private side: its memory, and its cells in chunks. */
#pragma once

#include "core/arena.h"

#include "core/array.h"

#include <kaze/tilemap.h>

typedef struct KzCellChunk {
    uint32_t revision;
    KzCell cells[KZ_TILEMAP_CHUNK * KZ_TILEMAP_CHUNK];
} KzCellChunk;

typedef struct KzTileStore {
    KzTilemap map; /* First, so that a map can be cast back. */
    KzArena arena;
    /* For each layer of tiles, its chunks row by row. One that has never held a tile is NULL. */
    KzCellChunk ***layers;
    KZ_ARRAY(char *) sources;    /* The true names of its own file, and then of the others. */
    struct KzTileStore *earlier; /* What it was before a reload. A game may point into that. */
} KzTileStore;

/* Chunks that cover so many cells. */
static inline int kz_chunks_along(int cells)
{
    return (cells + KZ_TILEMAP_CHUNK - 1) / KZ_TILEMAP_CHUNK;
}

/* The box around the map's cells. */
KzRect kz_tilemap_measure(const KzTilemap *map);

/* Reads its files again, in place. On failure it stays as it was. */
bool kz_tilemap_reload(KzTilemap *map, const KzFiles *files, KzError *err);
