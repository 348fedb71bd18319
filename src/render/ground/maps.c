/* A terrain as textures: its heights, its slopes, and the distance to the edge of each type. */
#include "render/ground/ground.h"

#include "assets/bank.h"
#include "core/memory.h"

enum { RELIEF_REACH = 3, MOST_FINE_CELLS = 2048 * 2048 };

static const float FARTHEST = 16; /* Cells that a distance counts up to. */

/* Takes ownership of the pixels. */
static bool set_map(KzTextureMap *map, KzAssets *assets, KzImage image, bool mipmaps, KzError *err)
{
    *map = (KzTextureMap){
        kz_texture_create(
            assets, &(KzTextureDesc){.image = &image, .linear = true, .no_mipmaps = !mipmaps}, err),
        {KZ_WRAP_CLAMP, KZ_WRAP_CLAMP}};
    kz_image_free(&image);
    return map->texture.generation != 0;
}

static uint8_t signed_byte(float value)
{
    return (uint8_t)(glm_clamp(value, -1, 1) * 127 + 128.5f);
}

static float height_near(const KzTerrain *terrain, int x, int z)
{
    return terrain->heights[(size_t)kz_int_clamp(z, 0, terrain->rows) * (terrain->columns + 1) +
                            kz_int_clamp(x, 0, terrain->columns)];
}

/* Each height's own four bytes, the lowest first, so that the mesh is exactly the terrain. */
static KzImage height_image(const KzTerrain *terrain)
{
    size_t count = (size_t)(terrain->columns + 1) * (terrain->rows + 1);
    uint8_t *bytes = kz_alloc(count, 4);
    for (size_t i = 0; i < 4 * count; i++) {
        union {
            float height;
            uint32_t bits;
        } word = {terrain->heights[i / 4]};
        bytes[i] = (uint8_t)(word.bits >> 8 * (i % 4));
    }
    return (KzImage){terrain->columns + 1, terrain->rows + 1, .pixels = bytes};
}

static KzImage slope_image(const KzTerrain *terrain)
{
    KzImage image = {terrain->columns + 1, terrain->rows + 1};
    uint8_t *texel = image.pixels = kz_alloc((size_t)image.width * image.height, 4);
    for (int z = 0; z < image.height; z++)
        for (int x = 0; x < image.width; x++, texel += 4) {
            vec3s normal = glms_vec3_normalize(
                kz_vec3(height_near(terrain, x - 1, z) - height_near(terrain, x + 1, z),
                        2 * terrain->cell_size,
                        height_near(terrain, x, z - 1) - height_near(terrain, x, z + 1)));
            float around = height_near(terrain, x - RELIEF_REACH, z) +
                           height_near(terrain, x + RELIEF_REACH, z) +
                           height_near(terrain, x, z - RELIEF_REACH) +
                           height_near(terrain, x, z + RELIEF_REACH);
            for (int i = 0; i < 3; i++) texel[i] = signed_byte(normal.raw[i]);
            texel[3] = signed_byte((height_near(terrain, x, z) - around / 4) /
                                   (RELIEF_REACH * terrain->cell_size));
        }
    return image;
}

/* A cell's distance, or that by way of a neighbour if it is less. */
static inline float by_way_of(const float *field, const uint8_t *inside, int cell, int other,
                              float length)
{
    float distance = (inside[cell] != inside[other] ? -0.5f : field[other]) + length;
    return distance < field[cell] ? distance : field[cell];
}

/* From the row before it, and then along it. `way` is 1 or -1. */
static void sweep_row(float *field, const uint8_t *inside, int columns, int way, bool is_first)
{
    const float diagonal = 1.4142f;
    for (int side = -1; !is_first && side <= 1; side++)
        for (int x = side < 0; x < columns - (side > 0); x++)
            field[x] = by_way_of(field, inside, x, x + side - way * columns, side ? diagonal : 1);
    for (int x = way > 0 ? 1 : columns - 2; x >= 0 && x < columns; x += way)
        field[x] = by_way_of(field, inside, x, x - way, 1);
}

/* Cells from each cell's middle to the edge of a type, by two sweeps. It is negative inside. */
static void find_distances(const KzTerrain *terrain, int type, float *field)
{
    int columns = terrain->columns, rows = terrain->rows, count = columns * rows;
    uint8_t *inside = kz_alloc(count, 1);
    for (int i = 0; i < count; i++) {
        inside[i] = terrain->types[i] == type;
        field[i] = FARTHEST;
    }
    for (int way = 1; way >= -1; way -= 2)
        for (int i = 0; i < rows; i++) {
            size_t first = (size_t)(way > 0 ? i : rows - 1 - i) * columns;
            sweep_row(field + first, inside + first, columns, way, i == 0);
        }
    for (int i = 0; i < count; i++) field[i] *= inside[i] ? -1 : 1;
    free(inside);
}

/* Rounds off the cells' corners, but keeps a line of single cells. */
static float smoothed(const KzTerrain *terrain, const float *field, int x, int z)
{
    const float *at = field + (size_t)z * terrain->columns + x;
    int left = x > 0, right = x + 1 < terrain->columns, up = z > 0 ? terrain->columns : 0,
        down = z + 1 < terrain->rows ? terrain->columns : 0;
    float sides = at[-left] + at[right] + at[-up] + at[down],
          corners = at[-left - up] + at[right - up] + at[down - left] + at[down + right];
    float even = (4 * at[0] + 2 * sides + corners) / 16;
    return at[0] < 0 ? glm_min(even, -0.1f) : even;
}

/* Four types. A large terrain makes do with bytes. */
static KzImage field_image(const KzTerrain *terrain, int first_type)
{
    size_t count = (size_t)terrain->columns * terrain->rows;
    bool is_fine = count <= MOST_FINE_CELLS;
    KzImage image = {terrain->columns, terrain->rows, is_fine ? KZ_PIXEL_RGBA32F : KZ_PIXEL_RGBA8,
                     kz_alloc(count, is_fine ? 16 : 4)};
    float *field = kz_alloc(count, sizeof *field);
    for (int channel = 0; channel < 4; channel++) {
        bool exists = first_type + channel < terrain->type_count;
        if (exists) find_distances(terrain, first_type + channel, field);
        for (int z = 0; z < terrain->rows; z++)
            for (int x = 0; x < terrain->columns; x++) {
                size_t at = 4 * ((size_t)z * terrain->columns + x) + channel;
                float share = exists ? smoothed(terrain, field, x, z) / FARTHEST : 1;
                if (is_fine)
                    ((float *)image.pixels)[at] = share;
                else
                    ((uint8_t *)image.pixels)[at] = signed_byte(share);
            }
    }
    free(field);
    return image;
}

/* Alpha is 0 for no colour, a half for water, and 1 for land. */
static KzImage look_image(const KzGroundLook *looks)
{
    uint8_t *texels = kz_alloc(KZ_TERRAIN_MAX_TYPES, 4);
    for (size_t i = 0; i < KZ_TERRAIN_MAX_TYPES; i++) {
        KzColor color =
            looks[i].water ? kz_color_or(looks[i].color, kz_rgb(0x268490)) : looks[i].color;
        color.a = looks[i].water ? 0.5f : color.a > 0;
        kz_color_to_bytes(color, texels + 4 * i);
    }
    return (KzImage){KZ_TERRAIN_MAX_TYPES, 1, .pixels = texels};
}

enum { FIELD_MAPS = 3 };

/* What takes long enough to share among threads. */
typedef struct Images {
    const KzTerrain *terrain;
    KzImage fields[FIELD_MAPS], slopes;
} Images;

static void make_image(void *user, int piece)
{
    Images *images = user;
    const KzTerrain *terrain = images->terrain;
    if (piece == FIELD_MAPS)
        images->slopes = slope_image(terrain);
    else if (terrain->type_count > 1 && 4 * piece < terrain->type_count)
        images->fields[piece] = field_image(terrain, 4 * piece);
}

bool kz_ground_make_maps(KzAssets *assets, const KzLandscapeDesc *desc, KzMaterialDesc *material,
                         KzError *err)
{
    const KzTerrain *terrain = desc->terrain;
    bool is_fine = terrain->columns * terrain->rows <= MOST_FINE_CELLS;
    float reach = FARTHEST * terrain->cell_size;
    *material = (KzMaterialDesc){
        .params = {terrain->columns, terrain->rows, terrain->cell_size, terrain->type_count,
                   is_fine ? reach : reach * 255 / 127, is_fine ? 0 : -reach * 128 / 127,
                   terrain->bounds.min.y, terrain->bounds.max.y}};
    material->toon.shift_map.texture = kz_texture_create_noise(assets);
    Images images = {terrain};
    kz_jobs_run(kz_assets_machine(assets)->jobs, FIELD_MAPS + 1, make_image, &images);
    KzTextureMap *fields[FIELD_MAPS] = {&material->toon.rim_map, &material->toon.matcap_map,
                                        &material->mmd.sphere_map};
    bool ok = set_map(&material->toon.shade_map, assets, images.slopes, true, err);
    for (int i = 0; i < FIELD_MAPS; i++) {
        if (ok && images.fields[i].pixels)
            ok = set_map(fields[i], assets, images.fields[i], true, err);
        else
            kz_image_free(&images.fields[i]);
    }
    return ok && set_map(&material->mmd.ramp_map, assets, height_image(terrain), false, err) &&
           set_map(&material->outline.width_map, assets, look_image(desc->looks), false, err);
}
