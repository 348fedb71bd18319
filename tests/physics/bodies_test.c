#include "physics/props.h"

#include <kaze/random.h>

static const vec3s PYRAMID[] = {{{-0.5f, 0, -0.5f}}, {{0.5f, 0, -0.5f}}, {{0.5f, 0, 0.5f}},
                                {{-0.5f, 0, 0.5f}},  {{0, 0.6f, 0}},     {{0, 0.1f, 0}}};
static const vec3s SQUARE[] = {{{-20, 0, -20}}, {{20, 0, -20}}, {{20, 0, 20}}, {{-20, 0, 20}}};
static const uint32_t SQUARE_INDICES[] = {0, 2, 1, 0, 3, 2};
static const KzShapeDesc MESH = {KZ_SHAPE_MESH, .points = SQUARE, .point_count = 4,
                                 .indices = SQUARE_INDICES, .index_count = 6};

static vec3s position_of(const KzPhysics *physics, KzBodyId body)
{
    return kz_body_transform(physics, body).position;
}

/* Steps until there is an event, which must be the only one of its step. */
static KzPhysicsEvent next_event(KzPhysics *physics)
{
    for (int tick = 0; tick < 300; tick++) {
        kz_physics_step(physics);
        int count;
        const KzPhysicsEvent *events = kz_physics_events(physics, &count);
        assert_in_range(count, 0, 1);
        if (count == 1) return events[0];
    }
    fail_msg("no event came");
    return (KzPhysicsEvent){0};
}

static void worlds_coexist_with_their_own_gravity(void **state)
{
    KzPhysics *moon = kz_physics_create(&(KzPhysicsDesc){.gravity = {{0, -1.6f, 0}}}, NULL);
    KzPhysics *space = kz_physics_create(&(KzPhysicsDesc){.no_gravity = true}, NULL);
    KzPhysics *worlds[] = {*state, moon, space};
    const float speeds[] = {-9.81f, -1.6f, 0};
    KzBodyId balls[3];
    for (int i = 0; i < 3; i++) balls[i] = add_ball(worlds[i], (KzBodyDesc){0});
    for (int i = 0; i < 3 * KZ_TICK_RATE; i++) kz_physics_step(worlds[i % 3]);
    for (int i = 0; i < 3; i++)
        assert_near(kz_body_velocity(worlds[i], balls[i]).y, speeds[i], 1e-3);
    kz_physics_destroy(moon);
    kz_physics_destroy(space);
}

static void every_shape_rests_on_a_box_and_on_a_mesh(void **state)
{
    const struct {
        KzShapeDesc shape;
        float height;
    } cases[] = {{{KZ_SHAPE_BOX, .size = {{1, 0.4f, 1}}}, 0.2f},
                 {{KZ_SHAPE_SPHERE, .radius = 0.3f}, 0.3f},
                 {{KZ_SHAPE_CAPSULE, .radius = 0.2f, .height = 1.4f}, 0.7f},
                 {{KZ_SHAPE_CYLINDER, .radius = 0.6f, .height = 0.5f}, 0.25f},
                 {{KZ_SHAPE_HULL, .points = PYRAMID, .point_count = 6}, 0}};
    add_floor(*state);
    add_body(*state, MESH, (KzBodyDesc){.position = {{0, 10, 0}}});
    for (int i = 0; i < 2 * KZ_COUNT(cases); i++) {
        float floor = i % 2 * 10;
        int column = i / 2 + 1;
        KzBodyDesc desc = {KZ_BODY_DYNAMIC, .position = kz_vec3(3 * column, floor + 1, -3),
                           .no_rotation = cases[i / 2].shape.kind == KZ_SHAPE_CAPSULE};
        KzBodyId body = add_body(*state, cases[i / 2].shape, desc);
        run_ticks(*state, 150);
        assert_near(position_of(*state, body).y, floor + cases[i / 2].height, 0.01);
    }
}

static void a_compound_turns_about_its_parts_and_not_its_origin(void **state)
{
    KzShapeId cube = kz_shape_create(*state, &(KzShapeDesc){0}, NULL);
    KzShapePart parts[] = {{cube, {{4, 0.5f, 0}}}, {cube, {{6, 0.5f, 0}}}};
    add_floor(*state);
    KzBodyId body =
        add_body(*state, (KzShapeDesc){KZ_SHAPE_COMPOUND, .parts = parts, .part_count = 2},
                 (KzBodyDesc){KZ_BODY_DYNAMIC, .position = {{0, 1, 0}}});
    kz_shape_release(*state, cube);
    run_ticks(*state, 120);
    assert_vec3_near(position_of(*state, body), kz_vec3(0, 0, 0), 0.03f);
}

static void impulses_and_forces_go_by_mass(void **state)
{
    KzBodyId ball = add_ball(*state, (KzBodyDesc){.mass = 4});
    assert_true(kz_body_add_impulse(*state, ball, kz_vec3(8, 0, 0)));
    assert_true(kz_body_add_force(*state, ball, kz_vec3(0, 0, 240)));
    assert_true(kz_body_add_torque(*state, ball, kz_vec3(24, 0, 0)));
    run_ticks(*state, 2);
    assert_near(kz_body_velocity(*state, ball).x, 2, 1e-4);
    assert_near(kz_body_velocity(*state, ball).z, 1, 1e-4);
    assert_near(kz_body_angular_velocity(*state, ball).x, 1, 1e-3);

    vec3s rim = glms_vec3_add(position_of(*state, ball), kz_vec3(0, 0, 0.5f));
    assert_true(kz_body_add_impulse_at(*state, ball, kz_vec3(0.8f, 0, 0), rim));
    assert_near(kz_body_angular_velocity(*state, ball).y, 1, 1e-3);
}

static void friction_restitution_and_damping_act_as_documented(void **state)
{
    add_floor(*state);
    KzBodyDesc slider = {KZ_BODY_DYNAMIC, .position = {{0, 0.5f, 0}}, .velocity = {{6, 0, 0}}};
    KzBodyId rough = add_body(*state, (KzShapeDesc){0}, slider);
    slider.position.z = 5;
    slider.no_friction = true;
    KzBodyId smooth = add_body(*state, (KzShapeDesc){0}, slider);
    slider.position.z = 10;
    slider.damping = 0.5f;
    KzBodyId damped = add_body(*state, (KzShapeDesc){0}, slider);
    KzBodyId ball =
        add_ball(*state, (KzBodyDesc){.position = {{0, 5.5f, -5}}, .restitution = 0.8f});

    float rebound = 0;
    for (int tick = 0; tick < 120; tick++) {
        kz_physics_step(*state);
        rebound = fmaxf(rebound, kz_body_velocity(*state, ball).y);
    }
    assert_near(position_of(*state, rough).x, 36 / (2 * 0.6 * 9.81), 0.15);
    assert_near(kz_body_velocity(*state, smooth).x, 6, 0.01);
    assert_near(kz_body_velocity(*state, damped).x, 1.5, 0.01);
    assert_near(rebound, 0.8 * sqrt(2 * 9.81 * 5), 0.3);
}

static void layers_choose_what_collides(void **state)
{
    add_floor(*state);
    KzBodyId solid = add_ball(*state, (KzBodyDesc){.position = {{0, 1, 0}}, .layers = 2});
    KzBodyId ghost = add_ball(*state, (KzBodyDesc){.position = {{3, 1, 0}}, .mask = 2});
    run_ticks(*state, 240);
    assert_near(position_of(*state, solid).y, 0.5, 0.01);
    assert_true(position_of(*state, ghost).y < -10);
    assert_true(kz_body_set_layers(*state, solid, 2, 4));
    run_ticks(*state, 120);
    assert_true(position_of(*state, solid).y < -10);
}

static void a_sleeper_falls_when_its_support_goes(void **state)
{
    KzBodyId floor = add_floor(*state);
    KzBodyId ball = add_ball(*state, (KzBodyDesc){.position = {{0, 0.5f, 0}}});
    run_ticks(*state, 300);
    kz_body_destroy(*state, floor);
    run_ticks(*state, 60);
    assert_true(position_of(*state, ball).y < -4);
}

static void a_fast_body_does_not_skip_a_thin_wall(void **state)
{
    add_box(*state, kz_vec3(10.7f, 0, 0), kz_vec3(0.05f, 40, 40));
    KzBodyId shot = add_ball(*state, (KzBodyDesc){.velocity = {{200, 0, 0}}, .fast = true});
    run_ticks(*state, 20);
    assert_true(position_of(*state, shot).x < 10.7f);
}

static void a_kinematic_body_carries_its_load_and_interpolates(void **state)
{
    KzBodyId tray = add_body(*state, (KzShapeDesc){.size = {{8, 1, 8}}},
                             (KzBodyDesc){KZ_BODY_KINEMATIC, .velocity = {{1, 0, 0}}});
    KzBodyId load =
        add_body(*state, (KzShapeDesc){0}, (KzBodyDesc){KZ_BODY_DYNAMIC, .position = {{0, 1, 0}}});
    run_ticks(*state, 120);
    assert_near(position_of(*state, tray).x, 2, 1e-4);
    assert_near(position_of(*state, load).x, 2, 0.15);

    assert_true(kz_body_move_to(*state, tray, (KzTransform){{{2, -1, 0}}}));
    kz_physics_step(*state);
    assert_near(kz_body_interpolate(*state, tray, 0.25f).position.y, -0.25, 1e-5);
    assert_near(kz_body_velocity(*state, tray).y, -60, 1e-2);
    kz_physics_step(*state);
    assert_vec3_near(kz_body_velocity(*state, tray), kz_vec3(0, 0, 0), 1e-5f);

    assert_true(kz_body_teleport(*state, load, (KzTransform){{{0, 50, 0}}}));
    assert_near(kz_body_interpolate(*state, load, 0).position.y, 50, 1e-5);
}

static void a_contact_begins_once_and_ends_once(void **state)
{
    KzBodyId floor = add_floor(*state);
    KzBodyId ball =
        add_ball(*state, (KzBodyDesc){.position = {{3, 2.5f, 4}}, .mass = 2, .user_data = 7});
    KzPhysicsEvent event = next_event(*state);
    assert_int_equal(event.kind, KZ_CONTACT_BEGIN);
    assert_true(KZ_SAME_ID(event.a, floor) && KZ_SAME_ID(event.b, ball));
    assert_vec3_near(event.point, kz_vec3(3, 0, 4), 0.12f);
    assert_vec3_near(event.normal, kz_vec3(0, 1, 0), 1e-3f);
    assert_near(event.impulse, 2 * sqrt(2 * 9.81 * 2), 1.5);

    for (int tick = 0, count; tick < 240; tick++) {
        kz_physics_step(*state);
        kz_physics_events(*state, &count);
        assert_int_equal(count, 0);
    }
    kz_body_destroy(*state, ball);
    event = next_event(*state);
    assert_int_equal(event.kind, KZ_CONTACT_END);
    assert_int_equal(event.user_data_b, 7);
    assert_false(kz_body_exists(*state, event.b));
}

static void a_trigger_reports_what_passes_through(void **state)
{
    KzBodyId ball = add_ball(*state, (KzBodyDesc){.position = {{0, 3, 0}}});
    KzBodyId zone = add_body(*state, (KzShapeDesc){0}, (KzBodyDesc){.trigger = true});
    add_box(*state, kz_vec3(0.9f, 0, 0.9f), kz_vec3(1, 1, 1));
    KzPhysicsEvent event = next_event(*state);
    assert_int_equal(event.kind, KZ_TRIGGER_ENTER);
    assert_true(KZ_SAME_ID(event.a, zone) && KZ_SAME_ID(event.b, ball));
    assert_between(position_of(*state, ball).y, 0.85, 1);
    assert_int_equal(next_event(*state).kind, KZ_TRIGGER_LEAVE);
    assert_between(position_of(*state, ball).y, -1.2, -1);
}

static void bad_shapes_name_the_fault(void **state)
{
    const uint32_t wild[] = {0, 1, 9};
    const vec3s broken[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, NAN, 0}}, {{0, 0, 1}}};
    const KzShapePart stale = {{5, 1}};
    const struct {
        KzShapeDesc desc;
        const char *cause;
    } cases[] = {
        {{.size = {{1, -1, 1}}}, "size.y is -1"},
        {{.size = {{1, 1, 0}}}, "size.z is 0"},
        {{KZ_SHAPE_SPHERE, .radius = NAN}, "radius"},
        {{KZ_SHAPE_CAPSULE, .radius = 1, .height = 1}, "height is 1"},
        {{KZ_SHAPE_HULL, .point_count = 4}, "0 points"},
        {{KZ_SHAPE_HULL, .points = SQUARE, .point_count = 4}, "one plane"},
        {{KZ_SHAPE_HULL, .points = broken, .point_count = 4}, "point 2"},
        {{KZ_SHAPE_MESH, .points = SQUARE, .point_count = 4, .indices = wild, .index_count = 3},
         "index 2 is 9"},
        {{KZ_SHAPE_COMPOUND, .parts = &stale, .part_count = 1}, "stale"},
        {{(KzShapeKind)99}, "99"},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzError err = {0};
        assert_int_equal(kz_shape_create(*state, &cases[i].desc, &err).generation, 0);
        assert_contains(err.cause, cases[i].cause);
    }
}

static void bad_bodies_name_the_fault(void **state)
{
    KzShapeId cube = kz_shape_create(*state, &(KzShapeDesc){0}, NULL);
    const struct {
        KzBodyDesc desc;
        const char *cause;
    } cases[] = {
        {{0}, "shape is missing"},
        {{KZ_BODY_DYNAMIC, kz_shape_create(*state, &MESH, NULL)}, "mesh"},
        {{.shape = cube, .position = {{INFINITY, 0, 0}}}, "position"},
        {{.shape = cube, .velocity = {{0, NAN, 0}}}, "velocity"},
        {{.shape = cube, .mass = -1}, "mass is -1"},
        {{.shape = cube, .restitution = 2}, "restitution is 2"},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzError err = {0};
        assert_int_equal(kz_body_create(*state, &cases[i].desc, &err).generation, 0);
        assert_contains(err.cause, cases[i].cause);
    }
}

static void stale_ids_and_bad_numbers_change_nothing(void **state)
{
    KzBodyId old = add_ball(*state, (KzBodyDesc){.user_data = 1});
    kz_body_destroy(*state, old);
    KzBodyId ball = add_ball(*state, (KzBodyDesc){.user_data = 2});
    uint64_t hash = kz_hash_physics(0, *state);
    kz_body_destroy(*state, old);
    assert_int_equal(kz_body_user_data(*state, old), 0);
    assert_false(kz_body_set_velocity(*state, old, kz_vec3(1, 0, 0)));
    assert_false(kz_body_add_impulse(*state, ball, kz_vec3(NAN, 0, 0)));
    assert_false(kz_body_teleport(*state, ball, (KzTransform){{{0, NAN, 0}}}));
    assert_false(kz_body_move_to(*state, ball, (KzTransform){0}));
    assert_int_equal(kz_hash_physics(0, *state), hash);
    assert_true(kz_body_set_angular_velocity(*state, ball, kz_vec3(1, 0, 0)));
    assert_int_not_equal(kz_hash_physics(0, *state), hash);
}

static void grow_box(void *context, vec3s from, vec3s to, KzColor color)
{
    assert_true(color.a > 0);
    KzBox *box = context;
    *box = kz_box_add_point(kz_box_add_point(*box, from), to);
}

static void debug_lines_outline_the_bodies(void **state)
{
    add_box(*state, kz_vec3(5, 0, 0), kz_vec3(2, 4, 6));
    add_body(*state, (KzShapeDesc){KZ_SHAPE_HULL, .points = PYRAMID, .point_count = 6},
             (KzBodyDesc){.position = {{0, 7, 0}}});
    KzBox drawn = kz_box_empty();
    kz_physics_draw(*state, grow_box, &drawn);
    assert_vec3_near(drawn.min, kz_vec3(-0.5f, -2, -3), 0.01f);
    assert_vec3_near(drawn.max, kz_vec3(6, 7.6f, 3), 0.01f);
}

enum { BRAWL_TICKS = 60 * KZ_TICK_RATE, BRAWL_BODIES = 16 };

/* A minute of bodies that are kicked, replaced and walked into, watched `frames` times a tick. */
static int brawl(int frames, uint64_t hashes[BRAWL_TICKS])
{
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    KzRandom random = kz_random_seed(5);
    KzBodyId bodies[BRAWL_BODIES] = {0};
    add_floor(physics);
    KzControllerId walker = kz_controller_create(physics, &(KzControllerDesc){0}, NULL);
    int contacts = 0;
    for (int tick = 0; tick < BRAWL_TICKS; tick++) {
        KzBodyId *body = &bodies[kz_random_below(&random, BRAWL_BODIES)];
        if (tick % 20 == 0) {
            kz_body_destroy(physics, *body);
            *body = add_body(
                physics, (KzShapeDesc){(KzShapeKind)kz_random_below(&random, 4)},
                (KzBodyDesc){KZ_BODY_DYNAMIC, .position = {{kz_random_unit(&random), 6, 0}}});
        }
        kz_body_add_impulse(physics, *body, glms_vec3_negate(position_of(physics, *body)));
        walk_tick(physics, walker, kz_vec3(3 * cosf(tick * 0.02f), 0, 0));

        int count;
        const KzPhysicsEvent *events = kz_physics_events(physics, &count);
        for (int i = 1; i < count; i++) assert_true(events[i - 1].a.index <= events[i].a.index);
        contacts += count;
        hashes[tick] = kz_hash_physics(count > 0 ? events[0].b.index : 0, physics);
        for (int frame = 0; frame < frames; frame++) {
            vec3s seen = kz_body_interpolate(physics, *body, (float)frame / frames).position;
            kz_physics_ray(physics, kz_vec3(0, 9, 9), seen, (KzFilter){0}, NULL);
        }
    }
    kz_physics_destroy(physics);
    return contacts;
}

static void a_minute_of_collisions_repeats_at_any_drawing_rate(void **state)
{
    (void)state;
    static uint64_t first[BRAWL_TICKS], second[BRAWL_TICKS];
    assert_true(brawl(0, first) > 1000);
    brawl(3, second);
    for (int tick = 0; tick < BRAWL_TICKS; tick++) {
        if (first[tick] != second[tick]) fail_msg("the runs part at tick %d", tick + 1);
    }
}

static void a_ball_rolls_straight_over_the_seams_of_a_mesh_and_a_terrain(void **state)
{
    KzPhysics *physics = *state;
    static const float heights[13 * 13];
    KzTerrain *terrain = kz_terrain_load(NULL, &(KzTerrainDesc){NULL, heights, 12, 12}, NULL);
    KzShapePart part = {kz_shape_create(physics, &MESH, NULL), kz_vec3(5, 0, 3.3f)};
    const KzShapeDesc floors[] = {MESH,
                                  {KZ_SHAPE_TERRAIN, .terrain = terrain},
                                  {KZ_SHAPE_COMPOUND, .parts = &part, .part_count = 1}};
    for (int run = 0; run < 30; run++) {
        KzBodyId floor = add_body(physics, floors[run % 3], (KzBodyDesc){0});
        vec3s start = kz_vec3(3.1f + 0.03f * run, 0.1f, 1.5f);
        KzBodyId ball = add_body(
            physics, (KzShapeDesc){KZ_SHAPE_SPHERE, .radius = 0.1f},
            (KzBodyDesc){KZ_BODY_DYNAMIC, .position = start, .velocity.z = 3 + 0.1f * run});
        for (int tick = 0; tick < 80; tick++) {
            kz_physics_step(physics);
            assert_near(position_of(physics, ball).x, start.x, 0.002);
            assert_near(position_of(physics, ball).y, start.y, 0.004);
        }
        kz_body_destroy(physics, ball);
        kz_body_destroy(physics, floor);
    }
    kz_terrain_destroy(terrain);
}

static void a_real_edge_of_a_mesh_still_turns_a_ball_aside(void **state)
{
    KzPhysics *physics = *state;
    add_body(physics, MESH, (KzBodyDesc){0});
    KzBodyId ball = add_ball(physics, (KzBodyDesc){.position = {{20.3f, 1, 5}}});
    run_ticks(physics, 60);
    assert_true(position_of(physics, ball).x > 20.6f && position_of(physics, ball).y < 0);
}

static void rolling_friction_brings_a_ball_to_rest(void **state)
{
    KzPhysics *physics = *state;
    add_floor(physics);
    KzBodyDesc rolling = {.position.y = 0.5f, .velocity.z = 3, .angular_velocity.x = 6};
    KzBodyId free_ball = add_ball(physics, rolling);
    rolling.position.x = 5;
    rolling.rolling_friction = 0.1f;
    KzBodyId slowed = add_ball(physics, rolling);
    run_ticks(physics, 150);
    assert_false(kz_body_is_resting(physics, slowed));
    run_ticks(physics, 50);
    assert_true(kz_body_is_resting(physics, slowed) && !kz_body_is_resting(physics, free_ball));
    assert_near(position_of(physics, slowed).z, 3 * 3 / (2 * 0.1 * 9.81), 0.1);
    kz_body_add_impulse(physics, slowed, kz_vec3(0, 4, 0));
    for (int tick = 0; tick < 40; tick++, kz_physics_step(physics))
        assert_false(kz_body_is_resting(physics, slowed));
}

static void a_floor_that_comes_after_its_ball_holds_it_among_thousands(void **state)
{
    KzPhysics *physics = *state;
    KzBodyId ball = add_ball(physics, (KzBodyDesc){.position = {{1500, 0.5f, 0}}});
    for (int i = 0; i < 3000; i++)
        assert_true(kz_body_create_with_shape(physics, &(KzShapeDesc){0},
                                              &(KzBodyDesc){.position = {{i, -0.5f, 0}}}, NULL)
                        .generation);
    run_ticks(physics, 30);
    assert_near(position_of(physics, ball).y, 0.5, 0.005);
    for (int i = 0; i < 3000; i += 7)
        assert_int_equal(
            kz_physics_overlap(physics, (KzProbe){{{i, -0.5f, 0}}}, (KzFilter){0}, NULL, 0), 1);
}

static void a_body_is_made_from_a_box(void **state)
{
    KzPhysics *physics = *state;
    KzError err;
    KzBox box = {{{4, 1, 0}}, {{8, 2, 1}}};
    assert_ok(kz_body_create_box(physics, box, &(KzBodyDesc){0}, &err).generation, err);
    for (int i = 0; i < 2; i++) {
        KzProbe probe = {kz_vec3(i ? 7.8f : 8.2f, 1.8f, 0.8f), .radius = 0.1f};
        assert_int_equal(kz_physics_overlap(physics, probe, (KzFilter){0}, NULL, 0), i);
    }
    assert_false(kz_body_create_box(physics, (KzBox){0}, &(KzBodyDesc){0}, &err).generation);
    assert_contains(err.cause, "box");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        physics_test(worlds_coexist_with_their_own_gravity),
        physics_test(every_shape_rests_on_a_box_and_on_a_mesh),
        physics_test(a_compound_turns_about_its_parts_and_not_its_origin),
        physics_test(impulses_and_forces_go_by_mass),
        physics_test(friction_restitution_and_damping_act_as_documented),
        physics_test(layers_choose_what_collides),
        physics_test(a_sleeper_falls_when_its_support_goes),
        physics_test(a_fast_body_does_not_skip_a_thin_wall),
        physics_test(a_kinematic_body_carries_its_load_and_interpolates),
        physics_test(a_contact_begins_once_and_ends_once),
        physics_test(a_trigger_reports_what_passes_through),
        physics_test(bad_shapes_name_the_fault),
        physics_test(bad_bodies_name_the_fault),
        physics_test(stale_ids_and_bad_numbers_change_nothing),
        physics_test(debug_lines_outline_the_bodies),
        physics_test(a_minute_of_collisions_repeats_at_any_drawing_rate),
        physics_test(a_ball_rolls_straight_over_the_seams_of_a_mesh_and_a_terrain),
        physics_test(a_real_edge_of_a_mesh_still_turns_a_ball_aside),
        physics_test(rolling_friction_brings_a_ball_to_rest),
        physics_test(a_floor_that_comes_after_its_ball_holds_it_among_thousands),
        physics_test(a_body_is_made_from_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
