/* A scene is written as glTF, and then collided with and drawn. */
#include "character/scene.h"
#include "fixtures/gltf.h"

#define TEXT(name, value)                               \
    {                                                   \
        &(KzProperty){name, KZ_PROPERTY_TEXT, value}, 1 \
    }

enum { CRATES = 20 };

/* Red cubes of 1 m: a row of crates along +Z, a coin, a ghost, and a zone with no mesh. */
static const char *save_yard(const char *ghost_collision, float coin_height)
{
    KzGlb *glb = kz_glb_create();
    KzBuilder *builder = kz_builder_create();
    KzGlbSurface cube = {.material = kz_glb_add_material(
                             glb, &(KzGlbMaterial){.color = kz_rgb(RED), .unlit = true})};
    kz_builder_box(builder, glms_vec3_zero(), glms_vec3_one());
    assert_true(kz_builder_finish(builder, &cube.mesh, NULL));
    int mesh = kz_glb_add_mesh(glb, &(KzGlbMesh){"cube", &cube, 1});
    int row = kz_glb_add_node(glb, &(KzGlbNode){"Row", .transform.position.x = -1});
    for (int i = 0; i < CRATES; i++) {
        char name[32];
        snprintf(name, sizeof name, i ? "Crate.%03d" : "Crate", i);
        kz_glb_add_node(
            glb, &(KzGlbNode){
                     name, row, mesh, {kz_vec3(0, 0, -2 * i), kz_quat_from_yaw(i * KZ_PI / 2)}});
    }
    const KzProperty worth[] = {{"worth", KZ_PROPERTY_NUMBER, .number = 50},
                                {"名前", KZ_PROPERTY_TEXT, "小判"}};
    kz_glb_add_node(
        glb, &(KzGlbNode){
                 "Coin", 0, mesh, {kz_vec3(1, coin_height, 0), .scale = {{1, 2, 1}}}, {worth, 2}});
    kz_glb_add_node(
        glb, &(KzGlbNode){"Ghost", 0, mesh, {{{-1, 2, 0}}}, TEXT("collision", ghost_collision)});
    kz_glb_add_node(glb, &(KzGlbNode){"Zone", .transform.position.x = 9,
                                      .properties = TEXT("collision", "trigger")});
    KzError err;
    assert_ok(kz_glb_write(glb, scratch_path("yard.glb"), &err), err);
    kz_builder_destroy(builder);
    kz_glb_destroy(glb);
    return scratch_path("yard.glb");
}

static int node_under(const KzLevel *level, const KzPhysics *physics, float x, KzFilter filter,
                      KzHit *hit)
{
    bool found = kz_physics_ray(physics, kz_vec3(x, 9, 0.1f), kz_vec3(x, -9, 0.1f), filter, hit);
    return found ? kz_level_body_node(level, hit->body) : -1;
}

static void meshes_collide_copies_share_and_properties_reach_the_game(void **state)
{
    (void)state;
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    KzLevel *level =
        kz_level_load(NULL, &(KzLevelDesc){save_yard("None", 0), .physics = physics}, NULL);
    assert_non_null(level);
    assert_true(kz_level_facts(level).bodies == CRATES + 2 && kz_level_facts(level).shapes == 3);
    KzHit hit;
    assert_int_equal(node_under(level, physics, -1, (KzFilter){0}, &hit),
                     kz_level_find_node(level, "Crate", -1));
    KzLevelNode coin = kz_level_node(level, node_under(level, physics, 1, (KzFilter){0}, &hit));
    assert_near(hit.point.y, 1, 0.01);
    assert_near(kz_properties_number(coin.properties, "worth", 0), 50, 0);
    assert_string_equal(kz_properties_text(coin.properties, "名前", ""), "小判");
    assert_int_equal(node_under(level, physics, 9, (KzFilter){0}, &hit), -1);
    assert_int_equal(node_under(level, physics, 9, (KzFilter){.triggers = true}, &hit),
                     kz_level_find_node_with(level, "collision", "trigger", -1));
    int crates = 0;
    for (int node = -1; (node = kz_level_find_node(level, "Crate", node)) >= 0; crates++)
        assert_vec3_near(kz_level_node(level, node).transform.position, kz_vec3(-1, 0, -2 * crates),
                         1e-5f);
    assert_int_equal(crates, CRATES);
    kz_level_destroy(level);
    assert_false(kz_physics_ray(physics, kz_vec3(1, 9, 0), kz_vec3(1, -9, 0), (KzFilter){0}, NULL));
    kz_physics_destroy(physics);
}

static uint64_t hash_of(const char *path)
{
    KzLevel *level = kz_level_load(NULL, &(KzLevelDesc){path}, NULL);
    uint64_t hash = kz_level_facts(level).hash;
    kz_level_destroy(level);
    return hash;
}

static void the_hash_follows_places_and_properties(void **state)
{
    (void)state;
    uint64_t hash = hash_of(save_yard("none", 0));
    assert_int_equal(hash_of(save_yard("none", 0)), hash);
    assert_int_not_equal(hash_of(save_yard("none", 0.01f)), hash);
    assert_int_not_equal(hash_of(save_yard("box", 0)), hash);
}

static void a_misspelt_collision_names_its_node_and_adds_nothing(void **state)
{
    (void)state;
    KzError err;
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    assert_null(
        kz_level_load(NULL, &(KzLevelDesc){save_yard("boks", 0), .physics = physics}, &err));
    assert_contains(err.file, "yard.glb");
    assert_contains(err.cause, "\"Ghost\": its collision is \"boks\"");
    assert_int_equal(kz_physics_overlap(physics, (KzProbe){.radius = 99}, (KzFilter){0}, NULL, 0),
                     0);
    kz_physics_destroy(physics);
}

static void scenery_draws_copies_together_and_hides_a_branch(void **state)
{
    (void)state;
    Scene scene = open_scene();
    KzScenery *scenery = kz_scenery_load(scene.world, save_yard("none", 0), NULL);
    assert_shows(&scene, -1, 0, RED);
    assert_shows(&scene, 1, 0.9f, RED);
    assert_true(kz_app_stats(scene.drawing->app).draw_calls < CRATES);
    kz_scenery_set_hidden(scenery, 0, true);
    assert_shows(&scene, -1, 0, BLACK);
    assert_shows(&scene, -1, 2, RED);
    kz_scenery_destroy(scenery);
    close_scene(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(meshes_collide_copies_share_and_properties_reach_the_game),
        cmocka_unit_test(the_hash_follows_places_and_properties),
        cmocka_unit_test(a_misspelt_collision_names_its_node_and_adds_nothing),
        cmocka_unit_test(scenery_draws_copies_together_and_hides_a_branch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
