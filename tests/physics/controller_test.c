#include "physics/props.h"

#include <kaze/random.h>

static const vec3s STILL = {{0, 0, 0}}, EAST = {{3, 0, 0}}, WEST = {{-3, 0, 0}};

static KzControllerId add_walker(KzPhysics *physics, vec3s position)
{
    KzError err = {0};
    KzControllerId walker = kz_controller_create(physics, &(KzControllerDesc){position}, &err);
    assert_ok(walker.generation != 0, err);
    return walker;
}

static KzControllerState walk(KzPhysics *physics, KzControllerId walker, vec3s velocity, int ticks)
{
    for (int i = 0; i < ticks; i++) walk_tick(physics, walker, velocity);
    return kz_controller_state(physics, walker);
}

/* Fails if it leaves the ground on any tick. */
static KzControllerState stride(KzPhysics *physics, KzControllerId walker, vec3s velocity,
                                int ticks)
{
    for (int i = 0; i < ticks; i++)
        assert_true(walk_tick(physics, walker, velocity).ground.touching);
    return kz_controller_state(physics, walker);
}

static void it_stays_put_on_a_ramp(void **state)
{
    add_ramp(*state, 20);
    KzControllerId walker = add_walker(*state, kz_vec3(0, 1, 0));
    KzControllerState landed = walk(*state, walker, STILL, 60);
    assert_near(landed.position.x, 0, 1e-6);
    assert_near(landed.ground.normal.y, cosf(glm_rad(20)), 1e-4);
    assert_vec3_near(stride(*state, walker, STILL, 600).position, landed.position, 1e-6f);
}

static void it_keeps_its_pace_and_its_footing_on_slopes(void **state)
{
    add_floor(*state);
    add_ramp(*state, 45);
    KzControllerId walker = add_walker(*state, kz_vec3(-3, 0, 0));
    assert_near(stride(*state, walker, EAST, 180).position.x, 6, 0.01);
    KzControllerState down = stride(*state, walker, kz_vec3(-30, 0, 6), 20);
    assert_vec3_near(down.position, kz_vec3(-4, 0, 2), 0.02f);
}

static void it_cannot_walk_or_jump_up_a_steep_slope(void **state)
{
    add_floor(*state);
    add_ramp(*state, 60);
    KzControllerId walker = add_walker(*state, kz_vec3(-2, 0, 0));
    KzControllerState stopped = stride(*state, walker, EAST, 120);
    assert_near(stopped.position.y, 0, 0.01);
    assert_true(stopped.wall.touching);
    assert_near(stride(*state, walker, kz_vec3(3, 0, 3), 60).position.z, 3, 0.02);

    walk_tick(*state, walker, kz_vec3(3, 6, 0));
    for (int i = 0; i < 120; i++) assert_true(walk_tick(*state, walker, EAST).position.y < 1);
    assert_near(kz_controller_state(*state, walker).position.y, 0, 0.01);
}

static void it_stands_where_two_steep_slopes_meet(void **state)
{
    add_ramp(*state, 65);
    add_ramp(*state, -65);
    KzControllerId walker = add_walker(*state, kz_vec3(0.5f, 4, 0));
    assert_true(walk(*state, walker, STILL, 90).ground.touching);
    assert_near(stride(*state, walker, kz_vec3(0, 0, 3), 60).position.z, 3, 0.05);
}

static void it_takes_stairs_at_any_pace_but_not_a_tall_step(void **state)
{
    add_floor(*state);
    for (int i = 0; i < 5; i++)
        add_box(*state, kz_vec3(11 + 0.5f * i, 0.33f * (i + 0.5f), 0), kz_vec3(20, 0.33f, 9));
    add_box(*state, kz_vec3(16, 1.65f + 0.2f, 0), kz_vec3(20, 0.4f, 9));
    const float speeds[] = {0.3f, 3, 10};
    for (int i = 0; i < KZ_COUNT(speeds); i++) {
        KzControllerId walker = add_walker(*state, STILL);
        int ticks = (int)(7 / speeds[i] * KZ_TICK_RATE);
        KzControllerState top = stride(*state, walker, kz_vec3(speeds[i], 0, 0), ticks);
        assert_vec3_near(top.position, kz_vec3(5.7f, 1.65f, 0), 0.01f);
        assert_near(stride(*state, walker, WEST, 120).position.y, 0, 0.01);
        kz_controller_destroy(*state, walker);
    }
}

static void it_falls_off_a_ledge_and_stops_at_a_ceiling(void **state)
{
    add_floor(*state);
    add_box(*state, kz_vec3(0, 1, 0), kz_vec3(2, 2, 2));
    KzBodyId roof = add_box(*state, kz_vec3(12, 2.7f, 0), kz_vec3(10, 1, 10));
    KzControllerId walker = add_walker(*state, kz_vec3(0, 2, 0));
    assert_false(walk(*state, walker, EAST, 32).ground.touching);
    assert_true(walk(*state, walker, EAST, 160).ground.touching);
    KzControllerState bumped = kz_controller_move(*state, walker, kz_vec3(0, 40, 0));
    assert_true(bumped.ceiling.touching && KZ_SAME_ID(bumped.ceiling.body, roof));
    assert_near(bumped.position.y, 0.5, 0.002);
    assert_near(bumped.velocity.y, 0, 1e-4);
}

static void it_is_steady_in_a_sharp_corner(void **state)
{
    add_floor(*state);
    for (int side = -1; side <= 1; side += 2) {
        versors turn = kz_quat_from_yaw(side * glm_rad(15));
        KzBodyDesc wall = {.position = glms_quat_rotatev(turn, kz_vec3(0, 0, side * 0.5f)),
                           .rotation = turn};
        add_body(*state, (KzShapeDesc){.size = {{20, 8, 1}}}, wall);
    }
    KzControllerId walker = add_walker(*state, kz_vec3(-6, 0, 0.5f));
    vec3s wedged = stride(*state, walker, kz_vec3(10, 0, 1), 90).position;
    assert_near(wedged.x, -0.3 / sinf(glm_rad(15)), 0.01);
    for (int i = 0; i < 300; i++) {
        KzControllerState now = stride(*state, walker, kz_vec3(10, 0, 2 * sinf(i)), 1);
        assert_vec3_near(now.position, wedged, 1e-4f);
        assert_vec3_near(now.velocity, STILL, 1e-3f);
    }
    assert_near(stride(*state, walker, WEST, 60).position.x, wedged.x - 3, 0.01);
}

static void a_thin_wall_stops_it_at_60_metres_a_second(void **state)
{
    add_floor(*state);
    KzBodyId wall = add_box(*state, kz_vec3(10, 10, 0), kz_vec3(0.01f, 20, 100));
    for (int i = 0; i < 40; i++) {
        KzControllerId walker = add_walker(*state, kz_vec3(i * 0.027f, i % 2 * 8, 0));
        KzControllerState now = walk(*state, walker, kz_vec3(60, 0, i - 20), 20);
        assert_near(now.position.x, 9.695, 0.002);
        assert_near(now.position.z, (i - 20) / 3.0, 0.01);
        assert_true(now.wall.touching && KZ_SAME_ID(now.wall.body, wall));
        assert_vec3_near(now.wall.normal, kz_vec3(-1, 0, 0), 1e-4f);
        kz_controller_destroy(*state, walker);
    }
}

static void it_glides_over_seams_far_from_the_origin(void **state)
{
    for (int i = 0; i < 10; i++) {
        add_box(*state, kz_vec3(500 + 4 * i, -50, 500), kz_vec3(4, 100, 1000));
        add_box(*state, kz_vec3(500 + 4 * i, 0, 1000), kz_vec3(4, 400, 1000));
    }
    KzControllerId walker = add_walker(*state, kz_vec3(500, 0, 499.7f));
    for (int i = 0; i < 240; i++) {
        KzControllerState now = stride(*state, walker, kz_vec3(7.3f, 0, 2), 1);
        assert_near(now.position.y, 0, 1e-3);
        assert_near(now.position.z, 499.7, 1e-3);
        assert_near(now.velocity.x, 7.3, 1e-3);
    }
}

static void lifts_carry_it(void **state)
{
    KzBodyId lift = add_body(*state, (KzShapeDesc){.size = {{6, 0.2f, 6}}},
                             (KzBodyDesc){KZ_BODY_KINEMATIC, .position = {{0, -0.1f, 0}}});
    KzControllerId walker = add_walker(*state, kz_vec3(2, 0, 0));
    const vec3s velocities[] = {{{0, 3, 0}}, {{0, -30, 0}}, {{0, 30, 0}}, {{5, 1, -4}}};
    for (int i = 0; i < KZ_COUNT(velocities); i++) {
        kz_body_set_velocity(*state, lift, velocities[i]);
        KzControllerState now = stride(*state, walker, STILL, 60);
        vec3s deck = kz_body_transform(*state, lift).position;
        assert_vec3_near(glms_vec3_sub(now.position, deck), kz_vec3(2, 0.1f, 0), 0.002f);
        assert_vec3_near(now.carried, velocities[i], 0.01f);
    }
    kz_body_set_velocity(*state, lift, STILL);
    kz_body_set_angular_velocity(*state, lift, kz_vec3(0, KZ_PI / 2, 0));
    KzControllerState now = stride(*state, walker, STILL, 60);
    vec3s deck = kz_body_transform(*state, lift).position;
    assert_vec3_near(glms_vec3_sub(now.position, deck), kz_vec3(0, 0.1f, -2), 0.003f);
    assert_near(now.turned, KZ_PI / 2 * KZ_TICK, 1e-4);
}

static void it_pushes_light_bodies_and_not_heavy_ones(void **state)
{
    add_floor(*state);
    for (int heavy = 0; heavy < 2; heavy++) {
        KzBodyDesc crate = {KZ_BODY_DYNAMIC, .position = {{2, 0.5f, 5 * heavy}},
                            .mass = heavy ? 1000 : 20};
        KzBodyId body = add_body(*state, (KzShapeDesc){0}, crate);
        KzControllerId walker = add_walker(*state, kz_vec3(0, 0, 5 * heavy));
        float reached = stride(*state, walker, EAST, 120).position.x;
        assert_near(reached, heavy ? 1.2 : 5.7, heavy ? 0.01 : 0.4);
        assert_near(kz_body_transform(*state, body).position.x, reached + 0.8, 0.08);
    }
}

static void it_leaves_what_it_starts_in_and_yields_to_a_door(void **state)
{
    add_floor(*state);
    KzBodyId door =
        add_body(*state, (KzShapeDesc){.size = {{2, 8, 8}}}, (KzBodyDesc){KZ_BODY_KINEMATIC});
    KzControllerId walker = add_walker(*state, kz_vec3(0.8f, -0.5f, 0));
    assert_vec3_near(kz_controller_state(*state, walker).position, kz_vec3(1.3f, 0, 0), 0.005f);
    kz_body_set_velocity(*state, door, EAST);
    assert_vec3_near(stride(*state, walker, STILL, 60).position, kz_vec3(4.3f, 0, 0), 0.005f);
}

static void triggers_see_it(void **state)
{
    add_floor(*state);
    add_body(*state, (KzShapeDesc){0}, (KzBodyDesc){.position = {{2, 1, 0}}, .trigger = true});
    KzControllerId walker = add_walker(*state, STILL);
    int seen = 0;
    for (int tick = 0, count; tick < 90; tick++) {
        KzControllerState now = walk_tick(*state, walker, EAST);
        const KzPhysicsEvent *events = kz_physics_events(*state, &count);
        if (count == 0) continue;
        assert_int_equal(events[0].kind, seen ? KZ_TRIGGER_LEAVE : KZ_TRIGGER_ENTER);
        assert_true(KZ_SAME_ID(events[0].b, now.body));
        assert_near(now.previous.x, seen ? 2.8 : 1.2, 0.06);
        seen++;
    }
    assert_int_equal(seen, 2);
}

static void bad_input_is_refused(void **state)
{
    KzError err = {0};
    KzControllerDesc squat = {.radius = 1, .height = 1};
    assert_int_equal(kz_controller_create(*state, &squat, &err).generation, 0);
    assert_contains(err.cause, "height is 1");

    KzControllerId walker = add_walker(*state, STILL);
    assert_false(kz_controller_teleport(*state, walker, kz_vec3(NAN, 0, 0)));
    KzControllerState now = kz_controller_move(*state, walker, kz_vec3(NAN, 1, 0));
    assert_vec3_near(now.position, STILL, 0);
    kz_body_destroy(*state, now.body);
    assert_true(kz_body_exists(*state, now.body));
    kz_controller_destroy(*state, walker);
    assert_false(kz_body_exists(*state, now.body));
    assert_vec3_near(kz_controller_move(*state, walker, EAST).position, STILL, 0);
}

static vec3s random_vec3(KzRandom *random, float low, float high)
{
    vec3s v;
    for (int i = 0; i < 3; i++) v.raw[i] = kz_random_range(random, low, high);
    return v;
}

/* A walled yard that is heaped with every kind of shape. */
static void add_junkyard(KzPhysics *physics, KzRandom *random, vec3s center)
{
    add_box(physics, glms_vec3_add(center, kz_vec3(0, -50, 0)), kz_vec3(1000, 100, 1000));
    for (int side = 0; side < 4; side++) {
        vec3s out = glms_quat_rotatev(kz_quat_from_yaw(side * KZ_PI / 2), kz_vec3(0, 0, 112));
        add_box(physics, glms_vec3_add(center, out), kz_vec3(200, 200, 200));
    }
    const uint32_t indices[] = {0, 1, 2, 2, 1, 3, 2, 3, 4};
    for (int i = 0; i < 90; i++) {
        vec3s points[8];
        for (int k = 0; k < 8; k++) points[k] = random_vec3(random, -1.5f, 1.5f);
        KzShapeDesc shape = {(KzShapeKind)(i % 6),
                             random_vec3(random, 0.05f, 4),
                             kz_random_range(random, 0.1f, 0.8f),
                             .points = points,
                             .indices = indices,
                             .point_count = 8,
                             .index_count = 9};
        KzBodyDesc body = {.position =
                               glms_vec3_mul(random_vec3(random, -1, 1), kz_vec3(12, 2, 12))};
        body.position = glms_vec3_add(body.position, center);
        body.rotation = glms_quatv(kz_random_range(random, 0, KZ_PI), random_vec3(random, -1, 1));
        add_body(physics, shape, body);
    }
}

static void a_random_walk_never_ends_inside_anything(void **state)
{
    const vec3s center = kz_vec3(500, 0, -500);
    KzRandom random = kz_random_seed(11);
    add_junkyard(*state, &random, center);
    KzControllerId walker = add_walker(*state, kz_vec3(center.x, 9, center.z));
    vec3s velocity = STILL;
    float travelled = 0;
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 25 == 0)
            velocity = glms_vec3_scale(random_vec3(&random, -1, 1), tick % 100 ? 6 : 60);
        bool jump = kz_controller_state(*state, walker).ground.touching && tick % 70 == 0;
        velocity.y = jump ? 9 : 0;
        KzControllerState now = walk_tick(*state, walker, velocity);
        travelled += glms_vec3_distance(now.position, now.previous);

        KzProbe core = {now.position, .radius = 0.297f, .height = 1.694f};
        core.position.y += 0.85f;
        if (kz_physics_overlap(*state, core, (KzFilter){.no_controllers = true}, NULL, 0) > 0)
            fail_msg("inside something at tick %d", tick);
        assert_true(fabsf(now.position.x - center.x) < 12 && fabsf(now.position.z - center.z) < 12);
        assert_between(now.position.y, -0.003, 30);
    }
    assert_true(travelled > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        physics_test(it_stays_put_on_a_ramp),
        physics_test(it_keeps_its_pace_and_its_footing_on_slopes),
        physics_test(it_cannot_walk_or_jump_up_a_steep_slope),
        physics_test(it_stands_where_two_steep_slopes_meet),
        physics_test(it_takes_stairs_at_any_pace_but_not_a_tall_step),
        physics_test(it_falls_off_a_ledge_and_stops_at_a_ceiling),
        physics_test(it_is_steady_in_a_sharp_corner),
        physics_test(a_thin_wall_stops_it_at_60_metres_a_second),
        physics_test(it_glides_over_seams_far_from_the_origin),
        physics_test(lifts_carry_it),
        physics_test(it_pushes_light_bodies_and_not_heavy_ones),
        physics_test(it_leaves_what_it_starts_in_and_yields_to_a_door),
        physics_test(triggers_see_it),
        physics_test(bad_input_is_refused),
        physics_test(a_random_walk_never_ends_inside_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
