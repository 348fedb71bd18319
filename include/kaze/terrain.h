/* Ground from a heightmap and a colour map, in memory and with no GPU behind it. It lies from the
 * origin toward +X and +Z, with an image's top left at the origin. A point's `y` is the world's z.
 * kaze/landscape.h draws it. docs/terrain.md is the guide. */
#pragma once

#include <kaze/file.h>
#include <kaze/pick.h>

enum { KZ_TERRAIN_MAX_CELLS = 4096 /* Each way. */, KZ_TERRAIN_MAX_TYPES = 12 };

typedef struct KzTerrainDesc {
    const char *heightmap; /* An 8- or 16-bit image, one pixel more than the cells each way; or */
    const float *heights;  /* metres, row by row, for the corners of */
    int columns, rows;     /* this many cells. */
    float cell_size;       /* Metres. 0 means 1. */
    float low, high; /* Metres for black and white. Both 0 means 0, and an eighth of its width. */

    const char *color_map;  /* An image with a pixel for each cell; or */
    const uint8_t *types;   /* their types, row by row. With neither, all are type 0. */
    const uint32_t *colors; /* For each type, its 0xRRGGBB in the colour map. */
    int type_count;         /* 0 means 1. */
} KzTerrainDesc;

/* Read its fields freely. Each cell is two triangles, parted from its +X corner to its +Z corner.
 */
typedef struct KzTerrain {
    int columns, rows;
    float cell_size;
    const float *heights; /* (columns + 1) by (rows + 1). */
    const uint8_t *types; /* As KzGridDesc takes them. */
    int type_count;
    KzBox bounds;
} KzTerrain;

/* Keeps no pointer from `desc`. The caller destroys the result, which is NULL on failure. */
KzTerrain *kz_terrain_load(const KzFiles *files, const KzTerrainDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_terrain_destroy(KzTerrain *terrain);

/* Of the triangle at a point. Past the edge, these three go by the nearest point on it. */
float kz_terrain_height(const KzTerrain *terrain, vec2s point);
vec3s kz_terrain_normal(const KzTerrain *terrain, vec2s point);
int kz_terrain_type(const KzTerrain *terrain, vec2s point);

/* Where a ray first meets the ground, from above or below. */
bool kz_terrain_ray(const KzTerrain *terrain, KzRay ray, vec3s *hit);

/* Levels the corners within an area, as for a building. Do it before the terrain is drawn or given
 * to physics. */
void kz_terrain_flatten(KzTerrain *terrain, KzRect area, float height);

typedef struct KzScatterDesc {
    float spacing; /* Metres between places. Required. */
    /* For each type, how many of its places are taken: 0 to 1. */
    float shares[KZ_TERRAIN_MAX_TYPES];
    uint64_t seed;
    void (*plant)(void *user, vec3s position, int type); /* Required. */
    void *user;
} KzScatterDesc;

/* Picks uneven places on the ground, as for trees, and returns how many. */
int kz_terrain_scatter(const KzTerrain *terrain, const KzScatterDesc *desc);
