#include "hills.h"

#include <kaze/image.h>
#include <kaze/physics.h>
#include <kaze/random.h>

static KzError err;

static vec3s corner(const KzTerrain *terrain, int x, int z)
{
    return kz_vec3(x * terrain->cell_size, terrain->heights[z * (terrain->columns + 1) + x],
                   z * terrain->cell_size);
}

/* Tries every triangle of the finest mesh, and returns the metres to the first. */
static float meet_mesh(const KzTerrain *terrain, KzRay ray, vec3s *normal)
{
    float least = INFINITY;
    for (int i = 0; i < 2 * terrain->columns * terrain->rows; i++) {
        int x = i / 2 % terrain->columns, z = i / 2 / terrain->columns;
        vec3s a = corner(terrain, x + i % 2, z + i % 2), b = corner(terrain, x + 1, z),
              c = corner(terrain, x, z + 1);
        float distance;
        if (!glm_ray_triangle(ray.from.raw, ray.direction.raw, a.raw, b.raw, c.raw, &distance) ||
            distance >= least)
            continue;
        least = distance;
        *normal = glms_vec3_scale_as(glms_vec3_cross(glms_vec3_sub(c, a), glms_vec3_sub(b, a)),
                                     i % 2 ? -1 : 1);
    }
    return least;
}

static vec3s any_point(KzRandom *random, KzBox box)
{
    vec3s point;
    for (int i = 0; i < 3; i++)
        point.raw[i] = kz_random_range(random, box.min.raw[i], box.max.raw[i]);
    return point;
}

static void heights_normals_rays_and_physics_agree_with_the_finest_mesh(void **state)
{
    (void)state;
    KzTerrain *terrain = make_hills(37, 21, 2, 20);
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    KzShapeId shape =
        kz_shape_create(physics, &(KzShapeDesc){KZ_SHAPE_TERRAIN, .terrain = terrain}, &err);
    assert_ok(kz_body_create(physics, &(KzBodyDesc){.shape = shape}, &err).generation, err);
    KzRandom random = kz_random_seed(2);
    int hits = 0;
    for (int i = 0; i < 400; i++) {
        vec3s at = any_point(&random, terrain->bounds), normal = {0}, hit;
        at.y = 50 - meet_mesh(terrain, (KzRay){{{at.x, 50, at.z}}, {{0, -1, 0}}}, &normal);
        assert_near(kz_terrain_height(terrain, kz_vec2(at.x, at.z)), at.y, 1e-4);
        assert_vec3_near(kz_terrain_normal(terrain, kz_vec2(at.x, at.z)), normal, 1e-4f);
        KzHit touch;
        assert_true(kz_physics_ray(physics, kz_vec3(at.x, 50, at.z), kz_vec3(at.x, -50, at.z),
                                   (KzFilter){0}, &touch));
        assert_vec3_near(touch.point, at, 2e-3f);

        KzRay ray = {any_point(&random, (KzBox){{{-30, -30, -30}}, {{100, 40, 70}}})};
        ray.direction =
            glms_vec3_normalize(glms_vec3_sub(any_point(&random, terrain->bounds), ray.from));
        float distance = meet_mesh(terrain, ray, &normal);
        assert_int_equal(kz_terrain_ray(terrain, ray, &hit), isfinite(distance) != 0);
        if (isfinite(distance))
            assert_vec3_near(hit, kz_vec3_along(ray.from, ray.direction, distance), 5e-3f);
        hits += isfinite(distance) != 0;
    }
    assert_between(hits, 100, 390);
    kz_physics_destroy(physics);
    kz_terrain_destroy(terrain);
}

static void a_crate_comes_to_rest_on_levelled_ground(void **state)
{
    (void)state;
    KzTerrain *terrain = make_hills(40, 40, 1, 5);
    kz_terrain_flatten(terrain, (KzRect){10, 20, 8, 8}, 7);
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    kz_body_create(
        physics,
        &(KzBodyDesc){.shape = kz_shape_create(
                          physics, &(KzShapeDesc){KZ_SHAPE_TERRAIN, .terrain = terrain}, NULL)},
        NULL);
    kz_terrain_destroy(terrain);
    KzShapeId box = kz_shape_create(physics, &(KzShapeDesc){.size = {{1, 1, 1}}}, NULL);
    KzBodyId crate =
        kz_body_create(physics, &(KzBodyDesc){KZ_BODY_DYNAMIC, box, {{14, 9, 24}}}, NULL);
    for (int i = 0; i < 180; i++) kz_physics_step(physics);
    assert_vec3_near(kz_body_transform(physics, crate).position, kz_vec3(14, 7.5f, 24), 0.1f);
    kz_physics_destroy(physics);
}

/* Its last pixel is 0xRRGGBB, and the rest are black. */
static const char *paint(const char *name, int width, int height, uint32_t last)
{
    uint8_t(*pixels)[4] = calloc((size_t)width * height, 4);
    assert_non_null(pixels);
    for (int i = 0; i < width * height; i++)
        kz_color_to_bytes(kz_rgb(i + 1 == width * height ? last : 0), pixels[i]);
    assert_ok(
        kz_image_save_png(&(KzImage){width, height, .pixels = pixels}, scratch_path(name), &err),
        err);
    free(pixels);
    return scratch_path(name);
}

static KzTerrain *load(const char *heightmap, const char *color_map)
{
    return kz_terrain_load(NULL,
                           &(KzTerrainDesc){heightmap, .low = -10, .high = 30,
                                            .color_map = color_map,
                                            .colors = (uint32_t[]){0, 0x3070d0}, .type_count = 2},
                           &err);
}

static void images_give_heights_and_types(void **state)
{
    (void)state;
    KzTerrain *terrain =
        load(paint("heights.png", 5, 4, 0xffffff), paint("colors.png", 4, 3, 0x3171cf));
    assert_ok(terrain, err);
    assert_vec3_near(terrain->bounds.min, kz_vec3(0, -10, 0), 0);
    assert_vec3_near(terrain->bounds.max, kz_vec3(4, 30, 3), 0);
    assert_near(kz_terrain_height(terrain, kz_vec2(99, 99)), 30, 0);
    assert_true(kz_terrain_type(terrain, kz_vec2(3.5f, 2.5f)) == 1 &&
                kz_terrain_type(terrain, kz_vec2(2.9f, 2.5f)) == 0);
    kz_terrain_destroy(terrain);
}

static void bad_images_are_named(void **state)
{
    (void)state;
    assert_null(load(paint("heights.png", 5, 4, 0), paint("colors.png", 5, 4, 0)));
    assert_contains(err.file, "colors.png");
    assert_contains(err.cause,
                    "it is 5 x 4, but heights.png is 5 x 4, which needs 8-bit colours of 4 x 3");
    assert_null(load(paint("heights.png", 5, 4, 0), paint("colors.png", 4, 3, 0xff00ff)));
    assert_contains(err.cause, "the pixel at (3, 2) is #ff00ff");
    assert_null(load(paint("heights.png", KZ_TERRAIN_MAX_CELLS + 2, 2, 0), NULL));
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
    assert_null(load(paint("heights.png", 1, 1, 0), NULL));
    assert_contains(err.file, "heights.png");
}

static void check_sixteen_bits(const char *path)
{
    KzTerrain *terrain = kz_terrain_load(NULL, &(KzTerrainDesc){path, .high = UINT16_MAX}, &err);
    assert_ok(terrain, err);
    int between_bytes = 0, count = (terrain->columns + 1) * (terrain->rows + 1);
    for (int i = 0; i < count; i++) between_bytes += lroundf(terrain->heights[i]) % 257 != 0;
    assert_between(between_bytes, count / 2.0, count);
    kz_terrain_destroy(terrain);
}

static void sixteen_bits_are_kept(void **state)
{
    (void)state;
    check_sixteen_bits(KZ_SOURCE_DIR "/games/strategy/assets/jingzhou/heights.png");
}

static void sixteen_bits_from_a_survey_are_kept(void **state)
{
    (void)state;
    check_sixteen_bits(corpus_path("terrain/srtm-16bit.png"));
}

static void check_plant(void *user, vec3s position, int type)
{
    assert_true(type == 1 && position.x >= 50);
    assert_near(position.y, kz_terrain_height(user, kz_vec2(position.x, position.z)), 1e-5);
}

static void a_scatter_takes_its_share_of_its_own_ground(void **state)
{
    (void)state;
    KzTerrain *terrain = kz_terrain_load(NULL,
                                         &(KzTerrainDesc){.heights = (float[]){0, 5, 2, 1, 9, 3},
                                                          2,
                                                          1,
                                                          50,
                                                          .types = (uint8_t[]){0, 1},
                                                          .type_count = 2},
                                         NULL);
    assert_between(
        kz_terrain_scatter(terrain, &(KzScatterDesc){1, {0, 0.5f}, 7, check_plant, terrain}), 1150,
        1350);
    kz_terrain_destroy(terrain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_normals_rays_and_physics_agree_with_the_finest_mesh),
        cmocka_unit_test(a_crate_comes_to_rest_on_levelled_ground),
        cmocka_unit_test(images_give_heights_and_types),
        cmocka_unit_test(bad_images_are_named),
        cmocka_unit_test(sixteen_bits_are_kept),
        cmocka_unit_test(sixteen_bits_from_a_survey_are_kept),
        cmocka_unit_test(a_scatter_takes_its_share_of_its_own_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
