/* Gaits, layers, root motion and IK, with no world. */
#include "motion/rig.h"

static KzGaitDesc stock_gaits(float speed)
{
    KzMotionFacts walk = kz_motion_facts(KZ_MOTION_WALK), run = kz_motion_facts(KZ_MOTION_RUN);
    return (KzGaitDesc){{KZ_MOTION_WALK, walk.duration, walk.speed},
                        {KZ_MOTION_RUN, run.duration, run.speed},
                        speed,
                        .fade = 0.2f};
}

static void steps_alternate_and_feet_never_leap_as_the_speed_changes(void **state)
{
    (void)state;
    KzModelData *model = rig_load((RigDesc){0});
    KzPose *pose = kz_pose_create(model);
    KzAnimator animator = {0};
    int steps = 0;
    vec3s foot = {0};
    for (int tick = 0; tick < 600; tick++) {
        KzGaitDesc desc = stock_gaits(tick < 300 ? 1 + tick / 100.0f : tick / 40 % 2 ? 4 : 1.4f);
        kz_animator_play_gait(&animator, &desc);
        KzClipSpan span = kz_animator_step(&animator, KZ_TICK);
        kz_pose_animate(pose, &animator, NULL);
        vec3s left = bone_place(pose, KZ_BONE_LEFT_FOOT);
        /* A swinging foot passes the hips at up to twice the speed of the run. */
        if (tick) assert_between(glms_vec3_distance(foot, left), 0, 2.1 * 4 * KZ_TICK);
        foot = left;
        for (KzMotionEvent event; (event = kz_motion_next_event(&span)); steps++) {
            assert_int_equal(event, KZ_MOTION_EVENT_LEFT_STEP + steps % 2);
            assert_int_equal(left.z > bone_place(pose, KZ_BONE_RIGHT_FOOT).z, steps % 2 == 0);
        }
    }
    assert_in_range(steps, 18, 30);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void a_gait_covers_one_stride_in_each_pass(void **state)
{
    (void)state;
    const float speeds[] = {0.7f, 6}, strides[] = {1.4f * 32 / 30, 4 * 0.7f};
    for (int i = 0; i < KZ_COUNT(speeds); i++) {
        KzAnimator animator = {0};
        KzGaitDesc desc = stock_gaits(speeds[i]);
        kz_animator_play_gait(&animator, &desc);
        KzClipSpan span = kz_animator_step(&animator, 2.25f * strides[i] / speeds[i]);
        assert_int_equal(span.wraps, 2);
        assert_near(span.to / span.duration, 0.25, 1e-3);
        assert_near(animator.tracks[0].run_share, i, 0);
    }
}

static void a_layer_moves_only_what_is_below_its_node(void **state)
{
    (void)state;
    KzModelData *model = rig_load((RigDesc){.twist = 1, .has_clip = true});
    KzPose *pose = kz_pose_create(model);
    KzAnimator kick = {0};
    kz_animator_play(&kick, &(KzPlayDesc){0, 1, .start = 1, .once = true});
    vec3s foot = bone_place(pose, KZ_BONE_LEFT_FOOT);
    kz_pose_layer(pose, &kick, NULL, rig_node(KZ_BONE_SPINE), 0.5f);
    assert_vec3_near(bone_direction(pose, KZ_BONE_RIGHT_UPPER_ARM),
                     kz_vec3(-sqrtf(0.5f), sqrtf(0.5f), 0), 1e-3f);
    kz_pose_layer(pose, &kick, NULL, rig_node(KZ_BONE_SPINE), 1);
    assert_vec3_near(bone_direction(pose, KZ_BONE_RIGHT_UPPER_ARM), GLMS_YUP, 1e-3f);
    assert_vec3_near(bone_place(pose, KZ_BONE_LEFT_FOOT), foot, 1e-5f);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void root_motion_leaves_the_pose_in_place_and_adds_up_across_loops(void **state)
{
    (void)state;
    KzModelData *model = rig_load((RigDesc){.z_up = true, .has_clip = true});
    KzPose *pose = kz_pose_create(model);
    vec3s path[5];
    for (int i = 0; i < KZ_COUNT(path); i++) path[i] = kz_model_data_travel(model, 0, i / 4.0f);
    for (int speed = -1; speed <= 1; speed += 2) {
        KzAnimator animator = {0};
        kz_animator_play(&animator, &(KzPlayDesc){0, 1, .speed = speed, .in_place = true});
        vec3s moved = {0};
        for (int i = 0; i < 10; i++) {
            KzClipSpan span = kz_animator_step(&animator, i == 5 ? 2.1f : 0.27f);
            moved = glms_vec3_add(moved, kz_clip_span_travel(span, path, KZ_COUNT(path)));
            kz_pose_animate(pose, &animator, NULL);
            assert_vec3_near(bone_place(pose, KZ_BONE_HIPS), kz_vec3(0, 0.99f, 0), 1e-4f);
        }
        assert_vec3_near(moved, kz_vec3(0, 0, speed * 4.53f), 1e-3f);
    }
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void a_hand_reaches_its_target_or_points_at_one_too_far_away(void **state)
{
    (void)state;
    KzModelData *model = rig_load((RigDesc){.arm_drop = 0.7f, .twist = 1, .z_up = true});
    KzPose *pose = kz_pose_create(model);
    vec3s shoulder = bone_place(pose, KZ_BONE_LEFT_UPPER_ARM);
    vec3s near = glms_vec3_add(shoulder, kz_vec3(0.2f, -0.2f, 0));
    kz_pose_reach(pose, KZ_BONE_LEFT_HAND, near, 1);
    assert_vec3_near(bone_place(pose, KZ_BONE_LEFT_HAND), near, 1e-4f);
    assert_true(bone_place(pose, KZ_BONE_LEFT_LOWER_ARM).z < -0.1f);
    kz_pose_reach(pose, KZ_BONE_LEFT_HAND, kz_vec3_along(shoulder, GLMS_ZUP, 9), 1);
    vec3s furthest = kz_vec3_along(shoulder, GLMS_ZUP, 0.52f);
    assert_vec3_near(bone_place(pose, KZ_BONE_LEFT_HAND), furthest, 1e-3f);
    kz_pose_reach(pose, KZ_BONE_LEFT_HAND, kz_vec3(NAN, 0, 0), 1);
    kz_pose_reach(pose, KZ_BONE_LEFT_HAND, shoulder, 0);
    kz_pose_reach(pose, KZ_BONE_HEAD, near, 1);
    assert_vec3_near(bone_place(pose, KZ_BONE_LEFT_HAND), furthest, 1e-3f);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void feet_stand_on_a_slope_with_the_uphill_knee_forward(void **state)
{
    (void)state;
    KzModelData *model = rig_load((RigDesc){.twist = 1, .z_up = true});
    KzPose *pose = kz_pose_create(model);
    vec3s normal = kz_vec3(-0.6f, 0.8f, 0);
    kz_pose_plant_feet(pose, (KzFooting){0.07f, normal}, (KzFooting){-0.07f, normal});
    assert_vec3_near(bone_place(pose, KZ_BONE_LEFT_FOOT), kz_vec3(0.09f, RIG_ANKLE + 0.07f, 0),
                     1e-3f);
    assert_near(bone_place(pose, KZ_BONE_RIGHT_FOOT).y, RIG_ANKLE - 0.07f, 1e-3);
    assert_true(bone_place(pose, KZ_BONE_LEFT_LOWER_LEG).z > 0.1f);
    versors foot = kz_pose_bone(pose, KZ_BONE_LEFT_FOOT).rotation;
    assert_vec3_near(glms_quat_rotatev(foot, GLMS_YUP), normal, 1e-3f);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_alternate_and_feet_never_leap_as_the_speed_changes),
        cmocka_unit_test(a_gait_covers_one_stride_in_each_pass),
        cmocka_unit_test(a_layer_moves_only_what_is_below_its_node),
        cmocka_unit_test(root_motion_leaves_the_pose_in_place_and_adds_up_across_loops),
        cmocka_unit_test(a_hand_reaches_its_target_or_points_at_one_too_far_away),
        cmocka_unit_test(feet_stand_on_a_slope_with_the_uphill_knee_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
