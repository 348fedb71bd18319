#include "view/city/baking.h"

#include <kaze/image.h>

#include <stdlib.h>

enum { WINDOWS = 8, WINDOW_PIXELS = 16, PICTURE_SIDE = WINDOWS * WINDOW_PIXELS };

/* A square of windows, each one bay of one floor. With `lit`, only those that glow. */
static int add_windows(KzGlb *glb, bool lit)
{
    uint8_t pixels[PICTURE_SIDE * PICTURE_SIDE][4];
    for (int i = 0; i < PICTURE_SIDE * PICTURE_SIDE; i++) {
        int x = i % PICTURE_SIDE, y = i / PICTURE_SIDE;
        KzRandom room = kz_random_seed(x / WINDOW_PIXELS + y / WINDOW_PIXELS * WINDOWS);
        bool is_frame = x % WINDOW_PIXELS == 0 || y % WINDOW_PIXELS < 2,
             is_on = kz_random_unit(&room) < 0.22f;
        uint32_t glass = kz_random_below(&room, 3) ? 0x41608c : 0x5678a4;
        uint32_t color = lit ? (is_on && !is_frame ? 0xffb45a : 0) : is_frame ? 0x2b3044 : glass;
        kz_color_to_bytes(kz_rgb(color), pixels[i]);
    }
    KzBytes png;
    kz_image_encode_png(&(KzImage){PICTURE_SIDE, PICTURE_SIDE, KZ_PIXEL_RGBA8, pixels}, &png, NULL);
    int image = kz_glb_add_image(glb, png.data, png.size);
    kz_bytes_free(&png);
    return image;
}

Oven oven_create(KzGlb *glb)
{
    Oven oven = {glb};
    int paint = kz_glb_add_material(glb, &(KzGlbMaterial){"Paint"});
    int glass = kz_glb_add_material(
        glb, &(KzGlbMaterial){"Glass", .emission = kz_rgb(0xffffff), .smoothness = 0.75f,
                              .color_image = add_windows(glb, false),
                              .emission_image = add_windows(glb, true)});
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        oven.materials[layer] = layer < LAYER_FACADE ? paint : glass;
    oven.materials[LAYER_SIGN] = kz_glb_add_material(glb, &(KzGlbMaterial){"Sign", .unlit = true});
    oven.materials[LAYER_SHOP] =
        kz_glb_add_material(glb, &(KzGlbMaterial){"Shop", kz_rgb(0x403028), kz_rgb(0xc88a50)});
    oven.materials[LAYER_ROAD] =
        kz_glb_add_material(glb, &(KzGlbMaterial){"Road", kz_rgb(0x5c5868)});
    oven.materials[LAYER_WATER] =
        kz_glb_add_material(glb, &(KzGlbMaterial){"Water", .smoothness = 0.85f});
    return oven;
}

/* What city.glsl's `paint` gives. */
static void bake_color(const uint8_t *own, int salt, uint32_t tint, uint8_t *baked)
{
    static const uint32_t accents[] = {0xe8483c, 0xf5b53c, 0xec5096, 0xf57a38,
                                       0x30b8c0, 0x4680dc, 0x50b87c};
    uint32_t factor = own[3] > 191  ? 0xffffff
                      : own[3] > 63 ? tint
                                    : accents[salt % KZ_COUNT(accents)];
    for (int i = 0; i < 3; i++)
        baked[i] = (uint8_t)(own[i] * (factor >> (16 - 8 * i) & 0xff) / 0xff);
    baked[3] = 0xff;
}

/* The level that is seen from just beyond the model's reach, or else its last. A level from a file
 * draws one version at every distance, and the nearest would be too slow. */
static KzMeshLevel middle_level(const KzMeshData *mesh, float reach)
{
    KzMeshLevel level = {0, mesh->index_count};
    for (uint32_t i = 0; i < mesh->level_count; i++) {
        if (mesh->levels[i].index_count) level = mesh->levels[i];
        if (mesh->levels[i].distance > 1.01f * reach) break;
    }
    return level;
}

/* The result's `positions` hold all its arrays, for the caller to free. */
static KzMeshData bake_layer(const KzMeshData *from, Layer layer, float reach, uint32_t tint)
{
    KzMeshLevel level = middle_level(from, reach);
    size_t count = level.index_count;
    vec3s *positions = calloc(count + from->vertex_count,
                              2 * sizeof(vec3s) + sizeof(vec2s) + 3 * sizeof(uint32_t));
    if (!positions) return (KzMeshData){0};
    vec3s *normals = positions + count;
    vec2s *uvs = (vec2s *)(normals + count);
    uint32_t *indices = (uint32_t *)(uvs + count), *colors = indices + count,
             *numbers = colors + count;
    bool is_glass = layer >= LAYER_FACADE,
         is_painted = !is_glass && layer != LAYER_ROAD && layer != LAYER_SHOP;
    static const uint8_t accented[4] = {0xff, 0xff, 0xff, 0};
    uint32_t used = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t old = from->indices[level.first_index + i];
        if (!numbers[old]) {
            positions[used] = from->positions[old];
            normals[used] = from->normals[old];
            uvs[used] = glms_vec2_divs(from->uvs[old], WINDOWS);
            /* A sign's face is all its shader's work, so it becomes one bright colour. */
            bool is_sign = layer == LAYER_SIGN && from->uvs2[old].x > 0;
            if (is_painted)
                bake_color(is_sign ? accented : from->colors + 4 * (size_t)old,
                           (int)from->uvs2[old].y, tint, (uint8_t *)&colors[used]);
            numbers[old] = ++used;
        }
        indices[i] = numbers[old] - 1;
    }
    return (KzMeshData){KZ_PRIMITIVE_TRIANGLES,
                        used,
                        level.index_count,
                        indices,
                        positions,
                        normals,
                        .uvs = is_glass ? uvs : NULL,
                        .colors = is_painted ? (uint8_t *)colors : NULL};
}

int oven_bake(const Oven *oven, Kit *kit, const char *name, uint32_t tint)
{
    KzGlbSurface surfaces[LAYER_COUNT];
    int count = 0;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        KzMeshData mesh;
        if (kz_builder_finish(kit->builders[layer], &mesh, NULL))
            surfaces[count++] = (KzGlbSurface){bake_layer(&mesh, (Layer)layer, kit->reach, tint),
                                               oven->materials[layer]};
    }
    int number = count ? kz_glb_add_mesh(oven->glb, &(KzGlbMesh){name, surfaces, count}) : 0;
    for (int i = 0; i < count; i++) free((void *)surfaces[i].mesh.positions);
    return number;
}
