/* A lawn with a spiral of steps, as a level that opens in Blender. */
#include "new/new.h"

#include <kaze/builder.h>
#include <kaze/glb.h>

#include <stdio.h>

static int add_cube(KzGlb *glb, const char *name, uint32_t rgb)
{
    KzBuilder *builder = kz_builder_create();
    kz_builder_box(builder, kz_vec3(0, 0, 0), kz_vec3(1, 1, 1));
    KzGlbSurface surface = {.material =
                                kz_glb_add_material(glb, &(KzGlbMaterial){name, kz_rgb(rgb)})};
    kz_builder_finish(builder, &surface.mesh, NULL);
    int mesh = kz_glb_add_mesh(glb, &(KzGlbMesh){name, &surface, 1});
    kz_builder_destroy(builder);
    return mesh;
}

static void add_block(KzGlb *glb, const char *name, int mesh, vec3s top, vec3s size)
{
    KzTransform place = {kz_vec3_along(top, GLMS_YUP, -size.y / 2), .scale = size};
    kz_glb_add_node(glb, &(KzGlbNode){name, .mesh = mesh, place});
}

bool write_yard(const char *path, KzError *err)
{
    enum { STEPS = 9, SIDE = 36 };
    KzGlb *glb = kz_glb_create();
    int stones[] = {add_cube(glb, "Stone", 0xd8cdb8), add_cube(glb, "Brick", 0xd08860)};
    int hedge = add_cube(glb, "Hedge", 0x3f7a48);
    add_block(glb, "Lawn", add_cube(glb, "Grass", 0x7fb458), kz_vec3(0, 0, 0),
              kz_vec3(SIDE, 1, SIDE));
    for (int way = -1; way <= 1; way += 2) {
        add_block(glb, "Hedge", hedge, kz_vec3(way * SIDE / 2.0f, 2, 0), kz_vec3(1, 2, SIDE + 1));
        add_block(glb, "Hedge", hedge, kz_vec3(0, 2, way * SIDE / 2.0f), kz_vec3(SIDE - 1, 2, 1));
    }
    kz_glb_add_node(glb, &(KzGlbNode){"Start", .transform.position = kz_vec3(0, 0, -12)});
    for (int i = 0; i < STEPS; i++) {
        float angle = 0.68f * i, height = 0.7f * (i + 1);
        vec3s top = kz_vec3(5.5f * sinf(angle), height, -5.5f * cosf(angle) + 0.35f * i);
        char name[16];
        snprintf(name, sizeof name, "Gem.%03d", i);
        add_block(glb, "Step", stones[i % 2], top, kz_vec3(2.4f, height, 2.4f));
        kz_glb_add_node(glb,
                        &(KzGlbNode){name, .transform.position = kz_vec3_along(top, GLMS_YUP, 1)});
    }
    bool ok = kz_glb_write(glb, path, err);
    kz_glb_destroy(glb);
    return ok;
}
