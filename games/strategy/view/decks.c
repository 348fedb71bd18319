/* The bridges: planks between red rails, on stone piers. */
#include "view/parts.h"

enum { PLAIN = 0, BRICK = 3, PLANKS = 6 }; /* As in shaders/models.glsl. */

static void ink(KzBuilder *builder, uint32_t color, int pattern)
{
    kz_builder_set_color(builder, kz_rgba(color, 0));
    kz_builder_set_uv2(builder, kz_vec2(pattern, 0));
}

static void add_beam(KzBuilder *builder, vec3s from, float from_rise, vec3s to, float to_rise,
                     float radius)
{
    kz_builder_cylinder(builder,
                        &(KzCylinderDesc){kz_vec3_along(from, GLMS_YUP, from_rise),
                                          kz_vec3_along(to, GLMS_YUP, to_rise), radius, radius, 4});
}

static void add_bay(KzBuilder *builder, const Bridge *bridge, float from, float to)
{
    float half = bridge->half_width;
    ink(builder, 0xc9a673, PLANKS);
    kz_builder_quad(builder,
                    (vec3s[]){bridge_point(bridge, from, half), bridge_point(bridge, to, half),
                              bridge_point(bridge, to, -half), bridge_point(bridge, from, -half)},
                    (vec2s[]){{{from, 0}}, {{to, 0}}, {{to, 1}}, {{from, 1}}});
    ink(builder, 0xb5382a, PLAIN);
    for (int side = -1; side <= 1; side += 2) {
        vec3s a = bridge_point(bridge, from, side * half),
              b = bridge_point(bridge, to, side * half);
        add_beam(builder, a, -0.4f, a, 1.4f, 0.17f);
        if (to == bridge->length) add_beam(builder, b, -0.4f, b, 1.4f, 0.17f);
        add_beam(builder, a, 1.05f, b, 1.05f, 0.12f);
        add_beam(builder, a, -0.2f, b, -0.2f, 0.36f);
    }
}

static void add_pier(KzBuilder *builder, const Bridge *bridge, float along,
                     const KzTerrain *terrain)
{
    const float half_thickness = 0.9f, jut = 0.8f;
    vec3s corners[4], top = bridge_point(bridge, along, 0);
    for (int i = 0; i < 4; i++) {
        corners[i] = bridge_point(bridge, along + (i / 2 ? half_thickness : -half_thickness),
                                  (i == 1 || i == 2 ? 1 : -1) * (bridge->half_width + jut));
        corners[i].y = top.y - 0.4f;
    }
    ink(builder, 0xd8c49c, BRICK);
    kz_builder_prism(
        builder, corners, 4,
        kz_vec3(0, fminf(kz_terrain_height(terrain, kz_vec2(top.x, top.z)) - top.y, 0) - 1, 0));
}

bool decks_build(Scene *scene, KzError *err)
{
    const float bay = 2.2f;
    const Scenario *scenario = scene->game->scenario;
    if (!scenario->bridges.count) return true;
    KzBuilder *builder = kz_builder_create();
    for (const Bridge *bridge = scenario->bridges.all;
         bridge < scenario->bridges.all + scenario->bridges.count; bridge++)
        for (int i = 0, bays = (int)(bridge->length / bay); i < bays; i++) {
            add_bay(builder, bridge, bridge->length * i / bays,
                    i + 1 < bays ? bridge->length * (i + 1) / bays : bridge->length);
            if (i % 4 == 2) add_pier(builder, bridge, bridge->length * i / bays, scenario->terrain);
        }
    KzMeshId mesh = kz_mesh_create_from_builder(kz_world_assets(scene->world), builder, err);
    bool ok = mesh.generation &&
              kz_object_create(scene->world, &(KzObjectDesc){mesh, scene->paint}, err).generation;
    kz_mesh_release(kz_world_assets(scene->world), mesh);
    kz_builder_destroy(builder);
    return ok;
}
