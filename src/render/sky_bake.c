/* Draws a sky into its cube, blurs the cube's small levels, and measures its diffuse light. */
#include "render/sky.h"

#include "assets/texture.h"

enum {
    ROUGH_SIZE = 64,   /* The level for a roughness of 1/4. */
    ROUGH_LEVELS = 4,  /* The last is for a roughness of 1. */
    AMBIENT_LEVEL = 2, /* Of a cube of ROUGH_SIZE: the one that is read back. */
    AMBIENT_SIZE = ROUGH_SIZE >> AMBIENT_LEVEL,
};

static KzGfxTexture *make_cube(KzGfx *gfx, int size, int levels)
{
    return kz_gfx_texture_create(
        gfx, &(KzGfxTextureDesc){KZ_GFX_RGBA16F, KZ_GFX_CUBE, size, size, .levels = levels});
}

static KzGfxTarget *face_target(KzGfx *gfx, KzGfxTexture *cube, int face, int level)
{
    return kz_gfx_target_create(gfx, &(KzGfxTargetDesc){{cube}, .layer = face, .level = level});
}

static void fill_face(KzRenderer *renderer, KzGfxTexture *cube, int face, int level, KzFill fill,
                      KzPassArguments arguments)
{
    arguments.values[0].x = (float)face;
    kz_renderer_set_arguments(renderer, &arguments);
    fill.target = face_target(renderer->gfx, cube, face, level);
    kz_renderer_fill(renderer, &fill);
    kz_gfx_target_destroy(renderer->gfx, fill.target);
}

static void draw_faces(const KzSkyMap *sky, const KzAssets *assets, KzRenderer *renderer)
{
    bool panorama = sky->kind == KZ_SKY_PANORAMA;
    for (int face = 0; face < 6; face++) {
        KzGfxTexture *image = kz_texture_gfx(assets, sky->images[panorama ? 0 : face]);
        KzFill fill = {image ? KZ_EFFECT_SKY_IMAGE : KZ_EFFECT_SKY_PAINT, .inputs = {image},
                       .wrap = panorama};
        fill_face(renderer, sky->cube, face, 0, fill,
                  image ? (KzPassArguments){{{{0, panorama}}}} : sky->paint);
    }
    kz_gfx_texture_make_mipmaps(renderer->gfx, sky->cube);
}

static void blur_level(KzRenderer *renderer, KzGfxTexture *from, float from_level, KzGfxTexture *to,
                       int level, float roughness)
{
    float samples = kz_gfx_quality(renderer->gfx) == KZ_QUALITY_LOW ? 16 : 48;
    for (int face = 0; face < 6; face++)
        fill_face(renderer, to, face, level, (KzFill){KZ_EFFECT_SKY_BLUR, .inputs = {from}},
                  (KzPassArguments){{{{0, roughness, from_level, samples}}}});
}

/* As cube_direction in shaders/cube.glsl, but not normalised. */
static vec3s face_direction(int face, float u, float v)
{
    const vec3s directions[6] = {{{1, -v, -u}}, {{-1, -v, u}}, {{u, 1, v}},
                                 {{u, -1, -v}}, {{u, -v, 1}},  {{-u, -v, -1}}};
    return directions[face];
}

static void add_ambient(vec3s terms[KZ_AMBIENT_TERMS], vec3s direction, vec3s light)
{
    /* Each harmonic's squared norm, times its share in a cosine lobe, over pi. */
    static const float gains[KZ_AMBIENT_TERMS] = {
        0.25f, 0.5f, 0.5f, 0.5f, 15 / 16.0f, 15 / 16.0f, 15 / 16.0f, 5 / 64.0f, 15 / 64.0f};
    float reach = glms_vec3_norm(direction), side = 2.0f / AMBIENT_SIZE;
    float solid_angle = side * side / (reach * reach * reach);
    vec3s n = glms_vec3_divs(direction, reach);
    const float harmonics[KZ_AMBIENT_TERMS] = {1,
                                               n.x,
                                               n.y,
                                               n.z,
                                               n.x * n.y,
                                               n.y * n.z,
                                               n.z * n.x,
                                               3 * n.y * n.y - 1,
                                               n.x * n.x - n.z * n.z};
    for (int i = 0; i < KZ_AMBIENT_TERMS; i++)
        terms[i] = kz_vec3_along(terms[i], light, harmonics[i] * gains[i] * solid_angle / KZ_PI);
}

static void measure_ambient(KzSkyMap *sky, KzGfx *gfx, KzGfxTexture *small)
{
    for (int i = 0; i < KZ_AMBIENT_TERMS; i++) sky->ambient[i] = glms_vec3_zero();
    for (int face = 0; face < 6; face++) {
        vec4s texels[AMBIENT_SIZE * AMBIENT_SIZE] = {0};
        KzGfxTarget *target = face_target(gfx, small, face, AMBIENT_LEVEL);
        kz_gfx_target_read(gfx, target, (float *)texels);
        kz_gfx_target_destroy(gfx, target);
        for (int i = 0; i < KZ_COUNT(texels); i++) {
            int row = i / AMBIENT_SIZE, column = i % AMBIENT_SIZE;
            float u = (column + 0.5f) * 2 / AMBIENT_SIZE - 1,
                  v = (row + 0.5f) * 2 / AMBIENT_SIZE - 1;
            add_ambient(sky->ambient, face_direction(face, u, v), glms_vec3(texels[i]));
        }
    }
}

/* A sky of one colour is the same at any blur, so it needs no shader. */
static void bake_color(KzSkyMap *sky, KzGfx *gfx)
{
    vec3s color = glms_vec3(sky->paint.values[1]);
    sky->cube = make_cube(gfx, 1, 1);
    for (int face = 0; face < 6; face++) {
        KzGfxTarget *target = face_target(gfx, sky->cube, face, 0);
        kz_gfx_begin_pass(gfx, &(KzGfxPass){target, true, .color = {color.x, color.y, color.z, 1}});
        kz_gfx_target_destroy(gfx, target);
    }
    for (int i = 0; i < KZ_AMBIENT_TERMS; i++) sky->ambient[i] = i ? glms_vec3_zero() : color;
}

/* The texels along a face that the sky has detail for. */
static float useful_size(const KzSkyMap *sky, const KzAssets *assets)
{
    float width = kz_texture_size(assets, sky->images[0]).x;
    if (width > 0) return sky->kind == KZ_SKY_PANORAMA ? width / 2 : width;
    bool has_clouds = sky->paint.values[0].y > 0;
    return has_clouds ? INFINITY : 128;
}

void kz_sky_bake(KzSkyMap *sky, KzAssets *assets, KzRenderer *renderer)
{
    KzGfx *gfx = renderer->gfx;
    if (sky->cube && sky->budget == kz_budget(gfx)) return;
    sky->budget = kz_budget(gfx);
    kz_gfx_texture_destroy(gfx, sky->cube);
    if (sky->kind == KZ_SKY_COLOR) {
        bake_color(sky, gfx);
        return;
    }
    int sharp_levels = 1;
    while (ROUGH_SIZE << sharp_levels <
           fminf(useful_size(sky, assets), (float)sky->budget->sky_size))
        sharp_levels++;
    sky->rough_level = (float)sharp_levels;
    sky->cube = make_cube(gfx, ROUGH_SIZE << sharp_levels, sharp_levels + ROUGH_LEVELS);
    draw_faces(sky, assets, renderer);

    /* A pass cannot read the texture that it writes, so the blurs read a small copy. */
    KzGfxTexture *small = make_cube(gfx, ROUGH_SIZE, ROUGH_SIZE);
    blur_level(renderer, sky->cube, sky->rough_level, small, 0, 0);
    kz_gfx_texture_make_mipmaps(gfx, small);
    for (int i = 0; i < ROUGH_LEVELS; i++)
        blur_level(renderer, small, 0, sky->cube, sharp_levels + i, (i + 1.0f) / ROUGH_LEVELS);
    measure_ambient(sky, gfx, small);
    kz_gfx_texture_destroy(gfx, small);
}
