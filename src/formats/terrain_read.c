#include <kaze/terrain.h>

#include "core/memory.h"
#include "core/misuse.h"
#include "formats/image.h"

#include <string.h>

static bool set_size(KzTerrain *terrain, int columns, int rows, const char *path, KzError *err)
{
    if (columns < 1 || rows < 1 || columns > KZ_TERRAIN_MAX_CELLS || rows > KZ_TERRAIN_MAX_CELLS)
        return kz_error_set(err, KZ_ERROR_LIMIT, path,
                            "the heightmap is %d x %d, but a side has from 2 to %d pixels",
                            columns + 1, rows + 1, KZ_TERRAIN_MAX_CELLS + 1);
    terrain->columns = columns;
    terrain->rows = rows;
    terrain->heights = kz_alloc((size_t)(columns + 1) * (rows + 1), sizeof(float));
    terrain->types = kz_alloc((size_t)columns * rows, 1);
    return true;
}

static bool read_heightmap(KzTerrain *terrain, const KzFiles *files, const KzTerrainDesc *desc,
                           KzError *err)
{
    KzBytes bytes;
    KzLevels levels = {0};
    if (!kz_files_read(files, desc->heightmap, &bytes, err)) return false;
    bool ok = kz_image_decode_levels((KzImageSource){bytes.data, bytes.size, desc->heightmap},
                                     KZ_TERRAIN_MAX_CELLS + 1, &levels, err) &&
              set_size(terrain, levels.width - 1, levels.height - 1, desc->heightmap, err);
    float span = desc->low == 0 && desc->high == 0 ? terrain->columns * terrain->cell_size / 8
                                                   : desc->high - desc->low;
    for (int i = 0; ok && i < levels.width * levels.height; i++)
        ((float *)terrain->heights)[i] = desc->low + span * ((float)levels.values[i] / UINT16_MAX);
    free(levels.values);
    kz_bytes_free(&bytes);
    return ok;
}

static bool take_heights(KzTerrain *terrain, const KzFiles *files, const KzTerrainDesc *desc,
                         KzError *err)
{
    const float highest = 1e6f;
    if (!desc->heightmap && !desc->heights)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "KzTerrainDesc needs a heightmap or heights");
    if (desc->heightmap ? !read_heightmap(terrain, files, desc, err)
                        : !set_size(terrain, desc->columns, desc->rows, NULL, err))
        return false;
    size_t count = (size_t)(terrain->columns + 1) * (terrain->rows + 1);
    if (!desc->heightmap) memcpy((float *)terrain->heights, desc->heights, count * sizeof(float));
    KzBox *bounds = &terrain->bounds;
    *bounds = (KzBox){
        {{0, highest, 0}},
        {{terrain->columns * terrain->cell_size, -highest, terrain->rows * terrain->cell_size}}};
    for (size_t i = 0; i < count; i++) {
        float height = terrain->heights[i];
        if (!(fabsf(height) < highest))
            return kz_error_set(err, KZ_ERROR_ARGUMENT, desc->heightmap, "a height is %g m",
                                height);
        if (height < bounds->min.y) bounds->min.y = height;
        if (height > bounds->max.y) bounds->max.y = height;
    }
    return true;
}

/* A paint program's colour management can move a channel by a step or two. */
static int type_of(const KzTerrainDesc *desc, const uint8_t *pixel)
{
    int found = -1, least = 3;
    for (int type = 0; desc->colors && type < desc->type_count; type++) {
        int gap = 0;
        for (int i = 0; i < 3; i++)
            gap = kz_int_max(gap, abs(pixel[i] - (int)(desc->colors[type] >> (16 - 8 * i) & 255)));
        if (gap >= least) continue;
        least = gap;
        found = type;
    }
    return found;
}

static bool read_colors(KzTerrain *terrain, const KzImage *image, const KzTerrainDesc *desc,
                        KzError *err)
{
    if (image->width != terrain->columns || image->height != terrain->rows ||
        image->format != KZ_PIXEL_RGBA8)
        return kz_error_set(
            err, KZ_ERROR_FORMAT, desc->color_map,
            "it is %d x %d, but %s is %d x %d, which needs 8-bit colours of %d x %d", image->width,
            image->height, desc->heightmap ? kz_path_name(desc->heightmap) : "the heightmap",
            terrain->columns + 1, terrain->rows + 1, terrain->columns, terrain->rows);
    const uint8_t *pixel = image->pixels;
    for (int i = 0; i < image->width * image->height; i++, pixel += 4) {
        int type = type_of(desc, pixel);
        if (type < 0)
            return kz_error_set(
                err, KZ_ERROR_FORMAT, desc->color_map,
                "the pixel at (%d, %d) is #%02x%02x%02x, which is no terrain's colour",
                i % image->width, i / image->width, pixel[0], pixel[1], pixel[2]);
        ((uint8_t *)terrain->types)[i] = (uint8_t)type;
    }
    return true;
}

static bool take_types(KzTerrain *terrain, const KzFiles *files, const KzTerrainDesc *desc,
                       KzError *err)
{
    if (desc->color_map) {
        KzImage image = {0};
        bool ok = kz_image_load(files, desc->color_map, &image, err) &&
                  read_colors(terrain, &image, desc, err);
        kz_image_free(&image);
        return ok;
    }
    for (int i = 0; desc->types && i < terrain->columns * terrain->rows; i++) {
        if (desc->types[i] >= terrain->type_count)
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                "a cell has type %d, but there are %d", desc->types[i],
                                terrain->type_count);
        ((uint8_t *)terrain->types)[i] = desc->types[i];
    }
    return true;
}

KzTerrain *kz_terrain_load(const KzFiles *files, const KzTerrainDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzTerrainDesc, desc);
    if (!(desc->cell_size >= 0 && desc->cell_size < 1e4f) || desc->type_count < 0 ||
        desc->type_count > KZ_TERRAIN_MAX_TYPES) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, desc->heightmap,
                     "a terrain has cells of under 10 km, and up to %d types",
                     KZ_TERRAIN_MAX_TYPES);
        return NULL;
    }
    KzTerrain *terrain = KZ_NEW(KzTerrain);
    terrain->cell_size = desc->cell_size > 0 ? desc->cell_size : 1;
    terrain->type_count = kz_int_max(desc->type_count, 1);
    if (take_heights(terrain, files, desc, err) && take_types(terrain, files, desc, err))
        return terrain;
    kz_terrain_destroy(terrain);
    return NULL;
}

void kz_terrain_destroy(KzTerrain *terrain)
{
    if (!terrain) return;
    free((void *)terrain->heights);
    free((void *)terrain->types);
    free(terrain);
}
