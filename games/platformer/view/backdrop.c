/* The back of the theatre: a painted sky, rows of hills, and what hangs on strings. It is laid out
 * on the screen, and each row slides by its own share of the camera's travel. */
#include "view/parts.h"

#include <string.h>

struct Theme {
    const char *name; /* Of its music too. */
    uint32_t zenith, horizon, hills[3], clouds, sun, shade;
    float sun_height; /* Metres up the screen. */
};

static const Theme THEMES[] = {
    {"meadow",
     0x3f9ff2,
     0xc8f2ff,
     {0xa4dfe0, 0x7ed6a8, 0x5fc47c},
     0xffffff,
     0xfff4e0,
     0xb4c4e8,
     3.2f},
    {"sunset",
     0x8a68d8,
     0xffd08a,
     {0xf2a8a8, 0xdc88a8, 0xa870b0},
     0xffe0d8,
     0xffe4c0,
     0xc4acd4,
     1.4f},
    {"night",
     0x161a58,
     0x5a5cb8,
     {0x6868c0, 0x5058a8, 0x3c4c94},
     0xa8b0ec,
     0xf0ecff,
     0x98a0d8,
     -99},
};

static KzMeshId make_sky(KzAssets *assets, const Theme *theme, KzError *err)
{
    KzBuilder *builder = kz_builder_create();
    const float heights[] = {-4, -0.3f, 1, 4};
    for (int row = 0; row < KZ_COUNT(heights); row++) {
        kz_builder_set_color(builder, kz_rgb(row < 2 ? theme->horizon : theme->zenith));
        for (int side = -1; side <= 1; side += 2)
            kz_builder_vertex(builder, kz_vec3(side * 2, heights[row], 0), GLMS_ZUP,
                              glms_vec2_zero());
        for (uint32_t last = 2 * row + 1, half = 0; row && half < 2; half++)
            kz_builder_triangle(builder, last - 3, last - 2 + 2 * half, last - half);
    }
    KzMeshId mesh = kz_mesh_create_from_builder(assets, builder, err);
    kz_builder_destroy(builder);
    return mesh;
}

bool backdrop_dress(Backdrop *backdrop, KzWorld *world, const KzTilemap *map, KzError *err)
{
    const Theme *theme = THEMES;
    for (int i = 0; i < KZ_COUNT(THEMES); i++)
        if (strcmp(kz_properties_text(map->properties, "theme", ""), THEMES[i].name) == 0)
            theme = &THEMES[i];
    if (theme == backdrop->theme) return true;
    KzAssets *assets = kz_world_assets(world);
    KzObjectDesc sky = {make_sky(assets, theme, err),
                        kz_material_create(assets, &(KzMaterialDesc){KZ_SHADING_UNLIT}, err),
                        .shadow = KZ_SHADOW_NONE};
    kz_object_destroy(world, backdrop->sky);
    *backdrop = (Backdrop){theme, kz_object_create(world, &sky, err)};
    kz_mesh_release(assets, sky.mesh);
    kz_material_release(assets, sky.material);
    KzLook look = {.sun = {kz_vec3(-0.42f, 0.66f, 0.62f), kz_rgb(theme->sun), 0.78f,
                           .hardness = 0.15f, .shadow_distance = 23},
                   .sky = {KZ_SKY_COLOR, .horizon = kz_rgb(theme->horizon)},
                   .ambient = {kz_rgb(theme->shade), kz_rgb(0x9c90a4)},
                   .finish = {.no_bloom = true, .vignette = 0.15f}};
    return backdrop->sky.generation && kz_world_set_look(world, &look, err);
}

const char *backdrop_music(const Backdrop *backdrop)
{
    return backdrop->theme->name;
}

/* The backdrop is laid out for a screen this many metres from its middle to its top, and so keeps
 * its look in a close-up. */
static const float HALF_HEIGHT = 6.25f;

static float half_width(const Scene *scene)
{
    return HALF_HEIGHT * scene->aspect;
}

/* Metres right of and above the middle of the screen, and behind the stage. It faces the camera. */
static KzTransform on_screen(const Scene *scene, float x, float y, float depth, vec3s scale)
{
    float zoom = scene->camera.ortho_height / (2 * HALF_HEIGHT);
    vec3s back = glms_vec3_normalize(glms_vec3_sub(scene->camera.position, scene->camera.target));
    vec3s right = glms_vec3_crossn(GLMS_YUP, back), up = glms_vec3_cross(back, right);
    vec3s place = kz_vec3_along(
        kz_vec3_along(kz_vec3_along(scene->camera.target, right, x * zoom), up, y * zoom), back,
        -depth);
    return (KzTransform){place, glms_mat3_quat((mat3s){.col = {right, up, back}}),
                         glms_vec3_scale(scale, zoom)};
}

typedef struct Row {
    Model model;
    float pace;               /* Its share of the camera's travel. */
    float spacing;            /* Metres. */
    float height, rise, size; /* Of the lowest and smallest; and how much higher one may be. */
    float depth;
} Row;

static void show_row(const Scene *scene, Row row, KzColor tint)
{
    const float margin = 7;
    vec3s eye = scene->camera.target;
    float scroll = eye.x * row.pace + (row.model == CLOUD ? 0.12f * scene->time : 0);
    int last = (int)((scroll + half_width(scene) + margin) / row.spacing);
    for (int i = (int)floorf((scroll - half_width(scene) - margin) / row.spacing); i <= last; i++) {
        KzRandom random = kz_random_seed(kz_hash_float((uint64_t)i, row.depth));
        float x = (i + 0.5f * kz_random_unit(&random)) * row.spacing - scroll,
              y = row.height + row.rise * kz_random_unit(&random);
        float size = row.size * kz_random_range(&random, 1, 1.45f);
        y -= fminf((eye.y - HALF_HEIGHT) * row.pace * 0.6f, 6);
        KzTransform place =
            on_screen(scene, x, y, row.depth + row.size * 2 * (i & 1), glms_vec3_broadcast(size));
        if (row.model != HILL) place.position.y += 0.08f * sinf(1.1f * scene->time + 2.4f * i);
        props_show(scene->props, row.model, place, tint);
    }
}

void backdrop_show(const Backdrop *backdrop, const Scene *scene)
{
    const Theme *theme = backdrop->theme;
    kz_object_set_transform(scene->world, backdrop->sky,
                            on_screen(scene, 0, 0, 76, kz_vec3(half_width(scene), HALF_HEIGHT, 1)));
    if (theme->sun_height > -10)
        props_show(scene->props, SUN,
                   on_screen(scene, 0.55f * half_width(scene), theme->sun_height, 72,
                             glms_vec3_broadcast(0.85f)),
                   (KzColor){0});
    else
        show_row(scene, (Row){NIGHT_STAR, 0.06f, 2.9f, 0.8f, 4, 0.4f, 70}, (KzColor){0});
    show_row(scene, (Row){CLOUD, 0.1f, 8, 1.5f, 2.8f, 0.55f, 66}, kz_rgb(theme->clouds));
    show_row(scene, (Row){HILL, 0.16f, 6.5f, -0.2f, 2.2f, 3.4f, 50}, kz_rgb(theme->hills[0]));
    show_row(scene, (Row){CLOUD, 0.24f, 15, 2, 2.4f, 0.8f, 40}, kz_rgb(theme->clouds));
    show_row(scene, (Row){HILL, 0.32f, 6, -1.6f, 1.6f, 2.6f, 28}, kz_rgb(theme->hills[1]));
    show_row(scene, (Row){HILL, 0.52f, 6.5f, -2.9f, 1.3f, 2.2f, 14}, kz_rgb(theme->hills[2]));
}
