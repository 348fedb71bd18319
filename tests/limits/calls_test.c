/* Calls that ask for just more than each limit of docs/limits.md. */
#include "geometry/builder.h"
#include "render/particles/effects.h"
#include "render/stage.h"
#include "render/world.h"

static void what_a_game_builds_has_limits(void **state)
{
    (void)state;
    KzError err;
    assert_null(kz_grid_create(&(KzGridDesc){KZ_GRID_MAX_SIDE + 1, 1}, &err));
    assert_contains(err.cause, "4096");
    static char names[KZ_INPUT_MAX_ACTIONS + 1][16];
    static KzAction actions[KZ_INPUT_MAX_ACTIONS + 2];
    for (int i = 0; i < KZ_COUNT(names); i++) {
        snprintf(names[i], sizeof names[i], "a%d", i);
        actions[i].name = names[i];
    }
    assert_null(kz_app_create(&(KzAppDesc){.actions = actions}, &err));
    assert_contains(err.cause, "128 actions");
}

static void shapes_have_limits(void **state)
{
    (void)state;
    static uint32_t indices[3 * ((1 << 21) + 1)];
    static KzShapePart parts[65537];
    static const vec3s points[3];
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    KzError err;
    KzShapeDesc desc = {KZ_SHAPE_MESH, .points = points, .indices = indices, .point_count = 3,
                        .index_count = KZ_COUNT(indices)};
    assert_false(kz_shape_create(physics, &desc, &err).generation);
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
    assert_false(
        kz_shape_create(physics, &(KzShapeDesc){.size = {{100001, 1, 1}}}, &err).generation);
    assert_contains(err.cause, "to 100000");
    desc = (KzShapeDesc){KZ_SHAPE_COMPOUND, .parts = parts, .part_count = KZ_COUNT(parts)};
    assert_false(kz_shape_create(physics, &desc, &err).generation);
    assert_contains(err.cause, "65536");
    desc.part_count = 1;
    parts[0].shape = kz_shape_create(physics, &(KzShapeDesc){0}, &err);
    for (int depth = 0; depth <= 8; depth++) parts[0].shape = kz_shape_create(physics, &desc, &err);
    assert_contains(err.cause, "8 deep");
    kz_physics_destroy(physics);
}

static void grids_formations_terrains_and_polygons_have_limits(void **state)
{
    (void)state;
    static const float costs[KZ_GRID_MAX_TYPES + 1], heights[4];
    KzError err;
    assert_null(kz_grid_create(&(KzGridDesc){1, 1, NULL, costs, KZ_GRID_MAX_TYPES + 1}, &err));
    assert_contains(err.cause, "256");
    assert_null(kz_grid_create(&(KzGridDesc){1, 1, NULL, costs, 1, KZ_GRID_MAX_KINDS + 1}, &err));
    assert_contains(err.cause, "64");

    KzGrid *grid = kz_grid_create(&(KzGridDesc){64, 64}, NULL);
    static KzFormation army = {.count = KZ_FORMATION_MAX_MEMBERS + 1};
    assert_true(kz_formation_place(&army, grid, kz_vec2(32, 32), 0));
    assert_int_equal(army.count, 256);
    kz_grid_destroy(grid);

    assert_null(
        kz_terrain_load(NULL, &(KzTerrainDesc){NULL, heights, 1, 1, .type_count = 13}, &err));
    assert_contains(err.cause, "12");

    vec2s corners[KZ_SHAPE2_MAX_POINTS + 1];
    for (int i = 0; i < KZ_COUNT(corners); i++)
        corners[i] = kz_vec2(cosf(0.6f * i), sinf(0.6f * i));
    KzPhysics2 *flat = kz_physics2_create(NULL, NULL);
    KzBody2Desc body = {.shape = {.points = corners, .point_count = KZ_COUNT(corners)}};
    assert_false(kz_body2_create(flat, &body, &err).generation);
    assert_contains(err.cause, "8");
    body.shape.point_count--;
    assert_ok(kz_body2_create(flat, &body, &err).generation, err);
    kz_physics2_destroy(flat);
}

static void a_ninth_clip_replaces_the_faintest(void **state)
{
    (void)state;
    KzAnimator animator = {0};
    for (int clip = 0; clip <= KZ_ANIMATOR_MAX_TRACKS; clip++) {
        kz_animator_play(&animator, &(KzPlayDesc){.clip = clip, .duration = 1, .fade = 1});
        kz_animator_step(&animator, clip == 3 ? 0.001f : 0.1f);
    }
    assert_int_equal(animator.track_count, 8);
    for (int i = 0; i < animator.track_count; i++) assert_int_not_equal(animator.tracks[i].clip, 3);
}

static void the_builder_has_limits(void **state)
{
    (void)state;
    KzBuilder *builder = kz_builder_create();
    KzMeshData mesh;
    KzError err;
    kz_builder_sphere(builder, GLMS_VEC3_ZERO, 1, KZ_BUILDER_MAX_SIDES + 1);
    assert_false(kz_builder_finish(builder, &mesh, &err));
    assert_contains(err.cause, "1024");

    /* It is told that it is full, as a full one takes most of a gigabyte. */
    kz_builder_clear(builder);
    builder->positions.count = KZ_BUILDER_MAX_VERTICES;
    kz_builder_vertex(builder, GLMS_VEC3_ZERO, GLMS_YUP, kz_vec2(0, 0));
    assert_false(kz_builder_finish(builder, &mesh, &err));
    assert_contains(err.cause, "16777216 vertices");
    kz_builder_destroy(builder);
}

static void a_world_and_its_meshes_have_limits(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzError err;
    assert_null(kz_app_create(&(KzAppDesc){.settings.headless = true}, &err));
    assert_contains(err.cause, "only one app");

    /* It is told that it is full, as a full one is over the cap on memory. */
    stage.world->objects.generations.count = 1 << 24;
    assert_false(kz_object_create(stage.world, &(KzObjectDesc){stage.cube}, &err).generation);
    stage.world->objects.generations.count = 0;
    assert_contains(err.cause, "16777216 objects");

    for (int i = 0; i <= 1 << 20; i++) kz_debug_line(stage.world, GLMS_XUP, GLMS_YUP, kz_rgb(0));
    assert_int_equal(stage.world->lines.count, 1 << 20);
    stage.world->lines.count = 0;

    static const vec3s points[3];
    static const uint32_t indices[] = {0, 1, 2};
    static KzMorphTarget morphs[(1 << 21) / 3 + 1];
    for (int i = 0; i < KZ_COUNT(morphs); i++)
        morphs[i] = (KzMorphTarget){3, indices, points, points};
    KzMeshData mesh = {KZ_PRIMITIVE_TRIANGLES,         3, 3, indices, points, .morphs = morphs,
                       .morph_count = KZ_COUNT(morphs)};
    assert_false(kz_mesh_create(stage.assets, &mesh, &err).generation);
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
    stage_close(&stage);
}

static void a_cell_takes_only_its_255_nearest_lights(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_HIGH);
    KzLook look = bare_look();
    look.sun.off = true;
    stage_look(&stage, look);
    stage_floor(&stage, (KzMaterialDesc){0});
    for (int i = 0; i < 300; i++)
        kz_light_create(stage.world,
                        &(KzLightDesc){kz_vec3(0, i < 255 ? 2 : 1, 0),
                                       kz_rgb(i < 255 ? 0x00ff00 : 0xff0000), .intensity = 0.1f,
                                       .range = 3},
                        NULL);
    Pixel lit = pixel_over(stage_draw(&stage), 0, 0);
    assert_true(lit.g > 60 && lit.r < 5);
    stage_close(&stage);
}

static void particles_and_trails_have_limits(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    static const char text[] = "kaze-effect 1\nemitter\nburst 16384\nlife 9\n";
    KzParticlesDesc desc = {
        kz_effect_load(stage.assets, scratch_file("a.effect", text, strlen(text)), NULL)};
    KzParticlesId bursts[9];
    for (int i = 0; i < KZ_COUNT(bursts); i++) bursts[i] = kz_particles_play(stage.world, &desc);
    kz_effect_release(stage.assets, desc.effect);
    KzTrailId id = kz_trail_create(stage.world, &(KzTrailDesc){.life = 1}, NULL);
    kz_world_update(stage.world, 0.01f);
    int alive = 0;
    for (int i = 0; i < KZ_COUNT(bursts); i++) {
        alive += kz_particles_count(stage.world, bursts[i]);
        kz_particles_destroy(stage.world, bursts[i]);
    }
    assert_int_equal(alive, 131072);

    const KzTrail *trail = kz_pool_find(&kz_effects_of(stage.world)->trails, KZ_HANDLE(id));
    int most = 0;
    for (int i = 0; i < 1000; i++) {
        if (i % 2) kz_trail_break(stage.world, id);
        kz_trail_move(stage.world, id, kz_vec3(i, 0, 0));
        kz_world_update(stage.world, 0.001f);
        most = kz_int_max(most, trail->count);
    }
    assert_int_equal(most, 128);
    assert_near(trail->points[trail->count - 1].position.x, 999, 0);
    stage_close(&stage);
}

static void draw_huge_letters(KzApp *app, void *user)
{
    (void)user;
    for (int i = 0; i < 94; i++)
        kz_canvas_printf(kz_app_canvas(app), kz_vec2(-400, -400), &(KzTextStyle){.size = 1000},
                         "\xe4\xb9%c%c", 0x80 + i % 64, '!' + i);
}

static void labels_and_glyphs_have_limits(void **state)
{
    nothing_is_left_on_the_gpu(state);
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    static KzLabel labels[KZ_LABELS_MAX_COUNT + 1];
    for (int i = 0; i < KZ_COUNT(labels); i++) labels[i].text = i >= 1023 ? "A" : NULL;
    kz_labels_arrange(labels, KZ_COUNT(labels), drawing->assets, (KzCamera){{{0, 0, 9}}},
                      kz_vec2(640, 360), 1);
    assert_true(labels[1023].box.width > 0 && labels[1024].box.width == 0);

    log_capture_begin();
    drawing_frame(drawing, draw_huge_letters, NULL);
    assert_contains(log_capture_end(), "too much large text");
    drawing_close(drawing);
}

static void a_message_and_the_controls_page_have_limits(void **state)
{
    (void)state;
    static char names[KZ_OPTIONS_MAX_CONTROLS + 1][16], text[KZ_MESSAGE_SIZE + 2];
    static const char *list[KZ_COUNT(names) + 1];
    static KzAction actions[KZ_COUNT(names) + 1];
    for (int i = 0; i < KZ_COUNT(names); i++) {
        snprintf(names[i], sizeof names[i], "a%d", i);
        actions[i] = (KzAction){list[i] = names[i], {{KZ_KEY_A}}};
    }
    KzApp *app = kz_app_create(&(KzAppDesc){.actions = actions, .settings.headless = true}, NULL);
    KzUi *ui = kz_ui_create(app, &(KzUiDesc){0}, NULL);
    log_capture_begin();
    KzOptions *options = kz_options_create(ui, &(KzOptionsDesc){list});
    assert_contains(log_capture_end(), "no room for the action \"a64\"");

    static KzMessage message;
    memset(text, 'a', sizeof text - 1);
    kz_message_show(ui, &message, &(KzMessageDesc){text, .choices = list});
    assert_int_equal(strlen(message.text), KZ_MESSAGE_SIZE - 1);
    assert_true(message.items[15].label && !message.items[16].label);
    kz_options_destroy(options);
    kz_ui_destroy(ui);
    assert_int_equal(kz_app_destroy(app).leaked_objects, 0);
}

static void a_phrase_is_cut_between_characters(void **state)
{
    (void)state;
    static char text[3 * 400 + 1];
    for (size_t i = 0; i < 400; i++) memcpy(text + 3 * i, "風", sizeof "風");
    KzPhrase phrase = kz_phrase("a{long}", KZ_WITH({"long", text}));
    assert_int_equal(strlen(phrase.text), 1 + 3 * 340);
}

static void one_step_of_a_sheet_gives_eight_events(void **state)
{
    (void)state;
    KzFrameEvent events[KZ_SHEET_MAX_EVENTS + 1];
    for (int i = 0; i < KZ_COUNT(events); i++) events[i] = (KzFrameEvent){"step"};
    KzSheetData sheet = {"",
                         &(KzSheetFrame){.duration = 1},
                         &(KzSequence){"all"},
                         events,
                         .frame_count = 1,
                         .sequence_count = 1,
                         .event_count = KZ_COUNT(events)};
    assert_int_equal(kz_sheet_player_step(&(KzSheetPlayer){0}, &sheet, 0).count, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_game_builds_has_limits),
        cmocka_unit_test(shapes_have_limits),
        cmocka_unit_test(grids_formations_terrains_and_polygons_have_limits),
        cmocka_unit_test(a_ninth_clip_replaces_the_faintest),
        cmocka_unit_test(the_builder_has_limits),
        cmocka_unit_test(a_world_and_its_meshes_have_limits),
        cmocka_unit_test(a_cell_takes_only_its_255_nearest_lights),
        cmocka_unit_test(particles_and_trails_have_limits),
        cmocka_unit_test(labels_and_glyphs_have_limits),
        cmocka_unit_test(a_message_and_the_controls_page_have_limits),
        cmocka_unit_test(a_phrase_is_cut_between_characters),
        cmocka_unit_test(one_step_of_a_sheet_gives_eight_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
