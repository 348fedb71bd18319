#include "support/test.h"

#include <kaze/builder.h>
#include <kaze/random.h>

static const vec3s ORIGIN = {{0, 0, 0}}, ONE = {{1, 1, 1}};

/* An L of area 3, anticlockwise from above, with a corner in the middle of a straight side. */
static const vec3s ELL[] = {{{0, 0, 0}}, {{0, 0, 1}}, {{0, 0, 2}}, {{1, 0, 2}},
                            {{1, 0, 1}}, {{2, 0, 1}}, {{2, 0, 0}}};

static int create_builder(void **state)
{
    *state = kz_builder_create();
    return 0;
}

static int destroy_builder(void **state)
{
    kz_builder_destroy(*state);
    return 0;
}

static KzMeshData finish(KzBuilder *builder)
{
    KzMeshData mesh;
    KzError err = {0};
    assert_ok(kz_builder_finish(builder, &mesh, &err), err);
    return mesh;
}

/* The volume is right only if the surface is closed and wound outward. Each normal must also be
 * of unit length, and lie near its triangle's own. Clears the builder. */
static void assert_solid(KzBuilder *builder, float volume, float least_agreement)
{
    KzMeshData mesh = finish(builder);
    double sum = 0;
    for (uint32_t i = 0; i < mesh.index_count; i += 3) {
        const uint32_t *at = mesh.indices + i;
        vec3s a = mesh.positions[at[0]], b = mesh.positions[at[1]], c = mesh.positions[at[2]];
        vec3s face = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        sum += glms_vec3_dot(glms_vec3_add(a, kz_vec3(3, 5, 7)), face) / 6;
        for (int corner = 0; corner < 3; corner++) {
            vec3s normal = mesh.normals[at[corner]];
            assert_near(glms_vec3_norm(normal), 1, 1e-4);
            assert_between(glms_vec3_dot(normal, face) / glms_vec3_norm(face), least_agreement,
                           1.001);
        }
    }
    assert_near(sum, volume, volume * 0.01);
    kz_builder_clear(builder);
}

/* Checks every solid shape inside a transform that multiplies volumes by `factor`. */
static void assert_shapes(KzBuilder *builder, KzTransform transform, float factor)
{
    kz_builder_push(builder, transform);
    kz_builder_box(builder, ONE, kz_vec3(1, 2, 3));
    assert_solid(builder, 6 * factor, 0.999f);
    kz_builder_push(builder, transform);
    kz_builder_sphere(builder, ONE, 1, 64);
    assert_solid(builder, 4 * KZ_PI / 3 * factor, 0.97f);
    kz_builder_push(builder, transform);
    kz_builder_cylinder(builder, &(KzCylinderDesc){ORIGIN, kz_vec3(3, 0, 4), 1, 1, .sides = 63});
    assert_solid(builder, 5 * KZ_PI * factor, 0.97f);
    kz_builder_push(builder, transform);
    kz_builder_cylinder(builder, &(KzCylinderDesc){ORIGIN, kz_vec3(0, -3, 0), 2, 0, .sides = 64});
    assert_solid(builder, 4 * KZ_PI * factor, 0.97f);
    kz_builder_push(builder, transform);
    kz_builder_torus(builder, &(KzTorusDesc){ONE, 2, 0.5f, .sides = 64, .tube_sides = 64});
    assert_solid(builder, KZ_PI * KZ_PI * factor, 0.97f);
    for (int way = -1; way <= 1; way += 2) {
        kz_builder_push(builder, transform);
        kz_builder_prism(builder, ELL, KZ_COUNT(ELL), kz_vec3(1, 2 * way, 0));
        assert_solid(builder, 6 * factor, 0.999f);
    }
}

static void shapes_are_closed_and_face_outward(void **state)
{
    assert_shapes(*state, (KzTransform){0}, 1);
}

static void mirrored_and_stretched_shapes_still_face_outward(void **state)
{
    KzTransform transform = {ONE, kz_quat_from_yaw(0.7f), kz_vec3(-2, 1, 0.75f)};
    assert_shapes(*state, transform, 1.5f);
    transform.scale = kz_vec3(-0.01f, -0.01f, 0.02f);
    transform.position = ORIGIN;
    kz_builder_push(*state, transform);
    kz_builder_box(*state, ORIGIN, kz_vec3(100, 100, 100));
    assert_solid(*state, 2, 0.999f);
}

static void a_loft_of_rings_faces_outward_smooth_or_flat(void **state)
{
    enum { SIDES = 48 };
    static const vec2s profile[] = {{{0, 0}}, {{1, 1}}, {{1, 2}}, {{0, 3}}};
    vec3s points[KZ_COUNT(profile) * SIDES];
    for (int i = 0; i < KZ_COUNT(points); i++) {
        float angle = i % SIDES * 2 * KZ_PI / SIDES;
        vec2s at = profile[i / SIDES];
        points[i] = kz_vec3(at.x * sinf(angle), at.y, at.x * cosf(angle));
    }
    KzLoftDesc loft = {points, KZ_COUNT(profile), SIDES, .closed = true};
    kz_builder_loft(*state, &loft);
    assert_solid(*state, 5 * KZ_PI / 3, 0.8f);
    loft.flat = true;
    kz_builder_loft(*state, &loft);
    assert_solid(*state, 5 * KZ_PI / 3, 0.999f);
}

static void a_concave_polygon_covers_only_itself(void **state)
{
    kz_builder_polygon(*state, ELL, KZ_COUNT(ELL));
    KzMeshData mesh = finish(*state);
    float area = 0;
    for (uint32_t i = 0; i < mesh.index_count; i += 3) {
        vec3s a = mesh.positions[mesh.indices[i]];
        vec3s face = glms_vec3_cross(glms_vec3_sub(mesh.positions[mesh.indices[i + 1]], a),
                                     glms_vec3_sub(mesh.positions[mesh.indices[i + 2]], a));
        assert_true(face.y > 0);
        area += face.y / 2;
    }
    assert_near(area, 3, 1e-5);
}

static void pushes_nest_and_a_pop_restores_everything(void **state)
{
    KzBuilder *builder = *state;
    kz_builder_push(builder, (KzTransform){kz_vec3(10, 0, 0), kz_quat_from_yaw(KZ_PI / 2)});
    kz_builder_push(builder, (KzTransform){kz_vec3(0, 0, 2), .scale = kz_vec3(3, 3, 3)});
    kz_builder_set_color(builder, kz_rgb(0x804020));
    kz_builder_set_uv2(builder, kz_vec2(7, 8));
    kz_builder_set_range(builder, 5, 9);
    kz_builder_vertex(builder, kz_vec3(0, 1, 0), kz_vec3(0, 0, 5), kz_vec2(0, 0));
    kz_builder_pop(builder);
    kz_builder_pop(builder);
    kz_builder_box(builder, ORIGIN, ONE);
    KzMeshData mesh = finish(builder);
    assert_vec3_near(mesh.positions[0], kz_vec3(12, 3, 0), 1e-5f);
    assert_vec3_near(mesh.normals[0], kz_vec3(1, 0, 0), 1e-5f);
    assert_memory_equal(mesh.colors, "\x80\x40\x20\xff\xff\xff\xff\xff", 8);
    assert_true(mesh.uvs2[0].y == 8 && mesh.uvs2[1].y == 0);
    assert_vec3_near(mesh.positions[1], kz_vec3(-0.5f, -0.5f, 0.5f), 1e-6f);
    assert_true(mesh.level_count == 1 && mesh.levels[0].distance == 0);
}

static void ranges_become_levels(void **state)
{
    KzBuilder *builder = *state;
    kz_builder_set_range(builder, 0, 300);
    kz_builder_box(builder, ORIGIN, ONE);
    kz_builder_set_range(builder, 20, 80);
    kz_builder_quad(builder, ELL + 2, NULL);
    KzMeshData mesh = finish(builder);
    const KzMeshLevel wanted[] = {{0, 36, 20}, {36, 42, 80}, {78, 36, 300}};
    assert_int_equal(mesh.level_count, 3);
    assert_memory_equal(mesh.levels, wanted, sizeof wanted);
    assert_int_equal(mesh.indices[72], 24);

    kz_builder_set_range(builder, 300, 0);
    kz_builder_quad(builder, ELL + 2, NULL);
    mesh = finish(builder);
    assert_true(mesh.level_count == 4 && mesh.levels[3].distance == 0);
    assert_int_equal(mesh.levels[3].index_count, 6);
    assert_int_equal(kz_builder_triangle_count(builder), 16);
}

static void assert_fault(KzBuilder *builder, KzErrorCode code, const char *cause)
{
    KzMeshData mesh;
    KzError err = {0};
    assert_false(kz_builder_finish(builder, &mesh, &err));
    assert_int_equal(err.code, code);
    assert_contains(err.cause, cause);
    assert_int_equal(mesh.index_count, 0);
    kz_builder_clear(builder);
}

static void the_first_fault_is_reported(void **state)
{
    KzBuilder *builder = *state;
    assert_fault(builder, KZ_ERROR_ARGUMENT, "no triangles");
    kz_builder_pop(builder);
    kz_builder_sphere(builder, ORIGIN, 1, 2);
    assert_fault(builder, KZ_ERROR_ARGUMENT, "no push");
    kz_builder_sphere(builder, ORIGIN, 1, 2);
    assert_fault(builder, KZ_ERROR_ARGUMENT, "sides");
    kz_builder_sphere(builder, ORIGIN, NAN, 0);
    assert_fault(builder, KZ_ERROR_ARGUMENT, "finite");
    kz_builder_triangle(builder, 0, 1, 2);
    assert_fault(builder, KZ_ERROR_ARGUMENT, "does not exist");
    kz_builder_cylinder(builder, &(KzCylinderDesc){0});
    assert_fault(builder, KZ_ERROR_ARGUMENT, "cylinder");
    kz_builder_loft(builder, &(KzLoftDesc){ELL, 1 << 20, 1 << 20});
    assert_fault(builder, KZ_ERROR_ARGUMENT, "loft");
    kz_builder_prism(builder, ELL, 2, ONE);
    assert_fault(builder, KZ_ERROR_ARGUMENT, "corners");
    kz_builder_set_range(builder, 9, 5);
    assert_fault(builder, KZ_ERROR_ARGUMENT, "range");
    for (int i = 0; i <= KZ_BUILDER_MAX_DEPTH; i++) kz_builder_push(builder, (KzTransform){0});
    assert_fault(builder, KZ_ERROR_LIMIT, "32 nested");
    for (int i = 0; i <= KZ_MESH_MAX_LEVELS; i++) {
        kz_builder_set_range(builder, 0, 10 + i);
        kz_builder_box(builder, ORIGIN, ONE);
    }
    assert_fault(builder, KZ_ERROR_LIMIT, "4 levels");
}

static const vec3s FLOOR[] = {{{0, 0, 0}}, {{0, 0, 8}}, {{8, 0, 8}}, {{8, 0, 0}}};

typedef struct Holes {
    vec3s corners[64][8];
    KzPolygon polygons[64];
    int count;
    float area;
} Holes;

/* In some cells of the floor. Squares line up as windows do, and stars are concave. Either may run
 * backward, or repeat its first corner at its end. */
static void scatter_holes(Holes *holes, KzRandom *random, versors turn)
{
    static const vec2s square[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    *holes = (Holes){0};
    int rarity = 1 + kz_random_below(random, 8), kinds = 1 + kz_random_below(random, 5);
    for (int cell = 0; cell < 64; cell++) {
        if (kz_random_below(random, rarity)) continue;
        int count = 4 + kz_random_below(random, kinds) % 4, row = cell / 8;
        bool backward = kz_random_below(random, 2);
        vec2s points[7];
        for (int i = 0; i < count; i++) {
            float angle = 2 * KZ_PI * i / count, radius = kz_random_range(random, 0.4f, 1.8f);
            points[i] =
                count == 4 ? square[i] : kz_vec2(radius * cosf(angle), radius * sinf(angle));
        }
        vec3s *corners = holes->corners[holes->count];
        for (int i = 0; i < count; i++) {
            holes->area += glms_vec2_cross(points[i], points[(i + 1) % count]) / 32;
            vec3s corner =
                kz_vec3(cell % 8 + 0.5f + points[i].x / 4, 0, row + 0.5f + points[i].y / 4);
            corners[backward ? count - 1 - i : i] = glms_quat_rotatev(turn, corner);
        }
        corners[count] = corners[0];
        holes->polygons[holes->count++] = (KzPolygon){corners, count + !kz_random_below(random, 8)};
    }
}

static void a_plate_covers_all_but_its_holes(void **state)
{
    static Holes holes;
    for (int seed = 0; seed < 400; seed++) {
        KzRandom random = kz_random_seed(seed);
        vec3s axis = kz_vec3(kz_random_unit(&random), 0.3f, kz_random_unit(&random) - 0.5f), rim[4];
        versors turn = glms_quatv(seed % 2 ? kz_random_range(&random, 0, 7) : 0, axis);
        for (int i = 0; i < 4; i++) rim[i] = glms_quat_rotatev(turn, FLOOR[i]);
        scatter_holes(&holes, &random, turn);
        kz_builder_plate(*state, &(KzPlateDesc){{rim, 4}, holes.polygons, holes.count});
        KzMeshData mesh = finish(*state);
        double area = 0;
        for (uint32_t i = 0; i < mesh.index_count; i += 3) {
            vec3s a = mesh.positions[mesh.indices[i]];
            vec3s face = glms_vec3_cross(glms_vec3_sub(mesh.positions[mesh.indices[i + 1]], a),
                                         glms_vec3_sub(mesh.positions[mesh.indices[i + 2]], a));
            assert_true(glms_vec3_dot(face, glms_quat_rotatev(turn, GLMS_YUP)) > -1e-5f);
            area += glms_vec3_norm(face) / 2;
        }
        if (fabs(area - (64 - holes.area)) > 1e-3)
            fail_msg("seed %d: %f, not %f", seed, area, 64 - holes.area);
        kz_builder_clear(*state);
    }
}

static void a_thick_plate_is_a_closed_solid(void **state)
{
    static Holes holes;
    for (int way = -1; way <= 1; way += 2) {
        KzRandom random = kz_random_seed(2 + way);
        scatter_holes(&holes, &random, glms_quat_identity());
        assert_true(holes.count > 1);
        kz_builder_plate(
            *state,
            &(KzPlateDesc){{FLOOR, 4}, holes.polygons, holes.count, kz_vec3(0, 0.5f * way, 0)});
        assert_solid(*state, (64 - holes.area) / 2, 0.999f);
    }
}

static void a_hole_in_the_wrong_place_is_refused(void **state)
{
    const vec3s big[] = {{{1, 0, 1}}, {{1, 0, 5}}, {{5, 0, 5}}, {{5, 0, 1}}};
    /* Outside on either side, across the rim, across the other, and within it. */
    const vec2s places[] = {{{-3, 2}}, {{9, 2}}, {{7.5f, 6}}, {{4.5f, 2}}, {{2, 2}}};
    for (int i = 0; i < KZ_COUNT(places); i++) {
        float x = places[i].x, z = places[i].y;
        const vec3s small[] = {{{x, 0, z}}, {{x, 0, z + 1}}, {{x + 1, 0, z}}};
        kz_builder_plate(*state,
                         &(KzPlateDesc){{FLOOR, 4}, (KzPolygon[]){{big, 4}, {small, 3}}, 2});
        assert_fault(*state, KZ_ERROR_ARGUMENT, "a hole must lie inside");
    }
    kz_builder_plate(*state, &(KzPlateDesc){{FLOOR, 4}, .hole_count = 1});
    assert_fault(*state, KZ_ERROR_ARGUMENT, "KzPlateDesc.holes");
    kz_builder_plate(*state, &(KzPlateDesc){{FLOOR, 4}, &(KzPolygon){big, 1021}, 1});
    assert_fault(*state, KZ_ERROR_ARGUMENT, "at most 1024");
}

#define BUILDER_TEST(name) cmocka_unit_test_setup_teardown(name, create_builder, destroy_builder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BUILDER_TEST(shapes_are_closed_and_face_outward),
        BUILDER_TEST(mirrored_and_stretched_shapes_still_face_outward),
        BUILDER_TEST(a_loft_of_rings_faces_outward_smooth_or_flat),
        BUILDER_TEST(a_concave_polygon_covers_only_itself),
        BUILDER_TEST(pushes_nest_and_a_pop_restores_everything),
        BUILDER_TEST(ranges_become_levels),
        BUILDER_TEST(the_first_fault_is_reported),
        BUILDER_TEST(a_plate_covers_all_but_its_holes),
        BUILDER_TEST(a_thick_plate_is_a_closed_solid),
        BUILDER_TEST(a_hole_in_the_wrong_place_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
