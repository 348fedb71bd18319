#include "physics/props.h"

#include <kaze/random.h>
#include <kaze/spring_arm.h>

static const vec3s ORIGIN = {{0, 0, 0}};
static const int RATES[] = {30, 60, 144, 240};

static KzCamera hold(KzSpringArm *arm, const KzPhysics *physics, vec3s target, int frames)
{
    for (int i = 1; i < frames; i++) kz_spring_arm_update(arm, physics, target, KZ_TICK);
    return kz_spring_arm_update(arm, physics, target, KZ_TICK);
}

static void it_orbits_its_target(void **state)
{
    KzSpringArm arm = {0};
    assert_vec3_near(hold(&arm, NULL, ORIGIN, 1).position, kz_vec3(0, 0, -3), 1e-6f);
    arm = (KzSpringArm){.yaw = KZ_PI / 2, .pitch = KZ_PI / 6, .length = 4, .lag = 1};
    KzCamera camera = hold(&arm, *state, kz_vec3(1, 2, 3), 1);
    assert_vec3_near(camera.position, kz_vec3(1 - sqrtf(12), 4, 3), 1e-5f);
    assert_vec3_near(camera.target, kz_vec3(1, 2, 3), 1e-5f);
    arm.pitch = 9;
    assert_true(hold(&arm, NULL, kz_vec3(1, 2, 3), 1).position.x < 1);
    assert_true(
        glms_vec3_isvalid(kz_spring_arm_update(&arm, *state, kz_vec3(NAN, 0, 0), NAN).position));
}

static void its_lag_can_change_and_is_bounded(void **state)
{
    (void)state;
    KzSpringArm arm = {.lag = 0.01f, .max_trail = 2};
    float trail = 0;
    for (int frame = 0; frame < 240; frame++) {
        if (frame == 120) {
            assert_near(trail, 0.3, 0.005);
            arm.lag = 0.5f;
        }
        float x = 30 * frame * KZ_TICK, now = x - hold(&arm, NULL, kz_vec3(x, 0, 0), 1).target.x;
        assert_between(now - trail, -1e-4, 30 * KZ_TICK);
        trail = now;
    }
    assert_between(trail, 1.99, 2.0001);
    assert_near(hold(&arm, NULL, kz_vec3(120, 0, 0), 600).target.x, 120, 1e-3);
}

/* Runs, turns and stops. It changes course on sixths of a second, which every rate has a frame on.
 */
static vec3s runner_at(float time)
{
    return kz_vec3(12 * fminf(time, 1), 0, 30 * glm_clamp(time - 0.5f, 0, 1.5f));
}

static void its_path_is_the_same_at_any_frame_rate(void **state)
{
    enum { SIXTHS = 24 };
    add_box(*state, kz_vec3(0, 0, -2), kz_vec3(4, 4, 2));
    vec3s path[SIXTHS];
    for (int r = 0; r < KZ_COUNT(RATES); r++) {
        KzSpringArm arm = {.lag = 0.1f};
        vec3s shift = ORIGIN;
        kz_spring_arm_update(&arm, *state, ORIGIN, 0);
        for (int sixth = 0, frame = 0; sixth < SIXTHS; sixth++) {
            if (sixth == 9) arm.lag = 0.3f;
            if (sixth == 15) {
                shift = kz_vec3(0, 9, 9);
                kz_spring_arm_retarget(&arm, glms_vec3_add(runner_at(2.5f), shift), 1);
            }
            KzCamera camera = {0};
            for (int i = 0; i < RATES[r] / 6; i++) {
                vec3s target = glms_vec3_add(runner_at((float)++frame / RATES[r]), shift);
                camera = kz_spring_arm_update(&arm, *state, target, 1.0f / RATES[r]);
            }
            if (r == 0) path[sixth] = camera.position;
            /* When it clears the wall can be known only to within a frame. */
            assert_vec3_near(camera.position, path[sixth], sixth < 12 ? 0.2f : 0.002f);
            if (sixth >= 1) assert_near(camera.position.x, path[sixth].x, 0.001);
        }
    }
}

static void it_and_a_body_advance_evenly_at_144_frames_a_second(void **state)
{
    KzBodyId body = add_body(*state, (KzShapeDesc){0},
                             (KzBodyDesc){KZ_BODY_KINEMATIC, .velocity = {{14.4f, 0, 0}}});
    KzSpringArm arm = {.lag = 0.05f, .filter.ignore = body};
    float body_x = 0, camera_x = 0;
    for (int frame = 0, ticks = 0; frame < 288; frame++) {
        float due = frame * 60.0f / 144;
        for (; ticks <= due; ticks++) kz_physics_step(*state);
        vec3s target = kz_body_interpolate(*state, body, due - (ticks - 1)).position;
        KzCamera camera = kz_spring_arm_update(&arm, *state, target, 1.0f / 144);
        if (frame > 144) {
            assert_near(target.x - body_x, 0.1, 1e-3);
            assert_near(camera.position.x - camera_x, 0.1, 1e-3);
        }
        body_x = target.x;
        camera_x = camera.position.x;
    }
}

static void it_glides_to_a_new_target_even_when_interrupted(void **state)
{
    (void)state;
    KzSpringArm arm = {0};
    vec3s target = ORIGIN, was = hold(&arm, NULL, target, 1).position;
    for (int frame = 0; frame < 100; frame++) {
        if (frame == 0 || frame == 30) {
            target = frame == 0 ? kz_vec3(10, 0, 0) : kz_vec3(0, 10, 0);
            kz_spring_arm_retarget(&arm, target, 1);
        }
        vec3s now = hold(&arm, NULL, target, 1).position;
        assert_between(glms_vec3_distance(now, was), 0, frame == 0 ? 0.02 : 0.3);
        was = now;
    }
    assert_vec3_near(was, kz_vec3(0, 10, -3), 1e-4f);
    arm.lag = 1;
    kz_spring_arm_retarget(&arm, ORIGIN, 0);
    assert_vec3_near(hold(&arm, NULL, ORIGIN, 1).target, ORIGIN, 1e-6f);
}

static void it_pulls_in_at_once_and_eases_out(void **state)
{
    KzSpringArm arm = {0};
    kz_controller_create(*state, &(KzControllerDesc){{{0, -1, -1}}}, NULL);
    assert_near(hold(&arm, *state, ORIGIN, 1).position.z, -3, 1e-5);
    KzBodyId wall = add_box(*state, kz_vec3(0, 0, -2), kz_vec3(9, 9, 1));
    float pulled = hold(&arm, *state, ORIGIN, 1).position.z;
    assert_between(pulled, -1.4, -1.2);
    kz_body_destroy(*state, wall);
    assert_near(hold(&arm, *state, ORIGIN, 12).position.z, (pulled - 3) / 2, 1e-3);
    assert_near(hold(&arm, *state, ORIGIN, 180).position.z, -3, 1e-3);
}

static void its_pivot_does_not_cut_a_corner(void **state)
{
    add_box(*state, kz_vec3(-5, 0, 5), kz_vec3(10, 10, 10));
    KzSpringArm arm = {.length = 0.01f, .lag = 0.5f, .max_trail = 8};
    for (int frame = 0; frame < 120; frame++) {
        float run = (frame - 60) / 6.0f;
        vec3s target = kz_vec3(0.4f + fminf(run, 0), 0, -0.4f + fmaxf(run, 0));
        vec3s eye = hold(&arm, *state, target, 1).position;
        assert_false(kz_physics_ray(*state, target, eye, (KzFilter){0}, NULL));
    }
}

static void its_near_plane_never_enters_a_wall(void **state)
{
    KzRandom random = kz_random_seed(3);
    add_floor(*state);
    for (int i = 0; i < 36; i++) {
        int row = i / 6;
        add_box(*state, kz_vec3(i % 6 * 5 - 12.5f, 2, row * 5 - 12.5f), kz_vec3(3, 4, 3));
    }
    KzControllerId walker = kz_controller_create(*state, &(KzControllerDesc){0}, NULL);
    KzSpringArm arm = {.lag = 0.3f, .near_plane = 0.25f, .fov = 1.3f, .aspect = 2};
    float half_height = arm.near_plane * tanf(arm.fov / 2);
    for (int frame = 0; frame < 4000; frame++) {
        arm.yaw += kz_random_range(&random, -0.3f, 0.35f);
        arm.pitch = 1.2f * sinf(frame * 0.03f);
        vec3s run = kz_vec3(9 * cosf(frame * 0.017f), 0, 9 * cosf(frame * 0.023f));
        vec3s neck = glms_vec3_add(walk_tick(*state, walker, run).position, kz_vec3(0, 1.4f, 0));
        KzCamera camera = kz_camera_resolve(hold(&arm, *state, neck, 1));

        vec3s view = glms_vec3_normalize(glms_vec3_sub(camera.target, camera.position));
        KzProbe plane = {kz_vec3_along(camera.position, view, arm.near_plane),
                         glms_quat_for(view, camera.up),
                         .size = kz_vec3(4 * half_height, 2 * half_height, 0.001f)};
        assert_int_equal(
            kz_physics_overlap(*state, plane, (KzFilter){.no_controllers = true}, NULL, 0), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        physics_test(it_orbits_its_target),
        physics_test(its_lag_can_change_and_is_bounded),
        physics_test(its_path_is_the_same_at_any_frame_rate),
        physics_test(it_and_a_body_advance_evenly_at_144_frames_a_second),
        physics_test(it_glides_to_a_new_target_even_when_interrupted),
        physics_test(it_pulls_in_at_once_and_eases_out),
        physics_test(its_pivot_does_not_cut_a_corner),
        physics_test(its_near_plane_never_enters_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
