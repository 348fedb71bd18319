/* Light, air, and the clouds round the edge. */
#include "view/parts.h"

static KzMeshId make_frame(KzAssets *assets, vec2s half, KzError *err)
{
    const float height = 42, inward = 170, outward = 9000;
    KzBuilder *builder = kz_builder_create();
    for (int side = 0; side < 4; side++) {
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            int corner = (side + (i == 1 || i == 2)) % 4;
            float reach = i < 2 ? outward : -fminf(inward, fminf(half.x, half.y));
            corners[i] = kz_vec3(half.x + (corner == 1 || corner == 2 ? 1 : -1) * (half.x + reach),
                                 height, half.y + (corner < 2 ? 1 : -1) * (half.y + reach));
        }
        kz_builder_quad(builder, corners, NULL);
    }
    KzMeshId mesh = kz_mesh_create_from_builder(assets, builder, err);
    kz_builder_destroy(builder);
    return mesh;
}

bool sky_add_clouds(Scene *scene, KzError *err)
{
    KzAssets *assets = kz_world_assets(scene->world);
    vec3s half = kz_box_center(scene->game->scenario->terrain->bounds);
    KzShaderId shader = kz_shader_load(assets, "strategy/shaders/clouds.glsl", err);
    if (!shader.generation) return false;
    KzMaterialDesc material = {KZ_SHADING_UNLIT, .alpha_mode = KZ_ALPHA_MASK, .order = 2,
                               .shader = shader, .params = {half.x, half.z}};
    KzObjectDesc desc = {make_frame(assets, kz_vec2(half.x, half.z), err),
                         kz_material_create(assets, &material, err), .shadow = KZ_SHADOW_NONE};
    bool ok = desc.mesh.generation && kz_object_create(scene->world, &desc, err).generation;
    kz_mesh_release(assets, desc.mesh);
    kz_material_release(assets, desc.material);
    kz_shader_release(assets, shader);
    return ok;
}

/* Haze and shadows reach as far as the camera looks. Shadows do so in steps, so that they do not
 * crawl. */
void sky_set_look(const Scene *scene)
{
    float distance = scene->eye.rider == NOBODY ? scene->eye.shown_distance : 0;
    KzLook look = {
        .sun = {kz_vec3(-0.74f, 0.54f, 0.38f), kz_rgb(0xfff0cc), 1.1f, .hardness = 0.85f,
                .shadow_distance = exp2f(ceilf(2 * log2f(260 + 2.2f * distance)) / 2)},
        .sky = {.zenith = kz_rgb(0x62a2d8),
                .middle = kz_rgb(0x9cc8e2),
                .horizon = kz_rgb(0xd8e6e0),
                .ground = kz_rgb(0xdce4dc),
                .glow = kz_rgb(0xe0e8dc),
                .clouds = 0.55f,
                .cloud_lit = kz_rgb(0xfffaec),
                .cloud_shade = kz_rgb(0xcfdde8)},
        .ambient = {kz_rgb(0x8498c0), kz_rgb(0xa8a89c)},
        .haze = {0.12f / (95 + distance), .start = 0.4f * distance, .color = kz_rgb(0xb4d0dc)},
        .finish = {.vignette = 0.12f,
                   .no_bloom = true,
                   .occlusion = glm_lerp(0.7f, 0.3f, glm_smoothstep(30, 150, distance)),
                   .ink = 0.85f,
                   .ink_color = kz_rgb(0x584e5c)},
    };
    kz_world_set_look(scene->world, &look, NULL);
}
