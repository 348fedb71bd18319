#include "motion/rig.h"

#include <kaze/face.h>

static const RigDesc builds[] = {
    {0},
    {NAMES_MIXAMO, .leg = 0.37f, .foot = 0.16f, .hip_width = 0.12f, .twist = 1, .z_up = true},
    {NAMES_UNREAL, .leg = 1.27f, .thigh = 0.4f, .foot = 0.1f, .arm_drop = 0.8f, .twist = 2},
    {NAMES_MMD, .leg = 0.8f, .thigh = 0.42f, .foot = 0.2f, .arm_drop = 0.6f},
    {NAMES_RIGIFY, .leg = 0.6f, .thigh = 0.6f, .hip_width = 0.05f, .faces_back = true},
};

static float leg_of(RigDesc build)
{
    return build.leg ? build.leg : 0.86f;
}

static void limbs_point_the_same_way_whatever_either_rest_pose_is(void **state)
{
    (void)state;
    for (int to = 0; to < KZ_COUNT(builds); to++) {
        KzModelData *model = rig_load(builds[to]);
        KzPose *pose = kz_pose_create(model);
        for (int from = 0; from < KZ_COUNT(builds); from++) {
            if (from == to || builds[from].naming == NAMES_MMD) continue;
            kz_pose_sample(pose, rig_add_kick(model, builds[from]), 1);
            assert_vec3_near(bone_direction(pose, KZ_BONE_RIGHT_UPPER_ARM), GLMS_YUP, 0.01f);
            assert_vec3_near(bone_direction(pose, KZ_BONE_RIGHT_LOWER_ARM), GLMS_YUP, 0.01f);
            vec3s leg = glms_vec3_sub(bone_place(pose, KZ_BONE_LEFT_FOOT),
                                      bone_place(pose, KZ_BONE_LEFT_UPPER_LEG));
            assert_vec3_near(glms_vec3_normalize(leg), kz_vec3(0, -cosf(KICK), sinf(KICK)), 0.1f);
            assert_near(bone_place(pose, KZ_BONE_HEAD).z, bone_place(pose, KZ_BONE_HIPS).z, 1e-3);
        }
        kz_pose_destroy(pose);
        kz_model_data_destroy(model);
    }
}

static void two_rigs_with_different_rest_rotations_give_the_same_pose(void **state)
{
    (void)state;
    KzModelData *model = rig_load(builds[2]);
    KzPose *plain = kz_pose_create(model), *twisted = kz_pose_create(model);
    kz_pose_sample(plain, rig_add_kick(model, (RigDesc){0}), 0.6f);
    kz_pose_sample(twisted, rig_add_kick(model, (RigDesc){.twist = KZ_PI / 2, .z_up = true}), 0.6f);
    for (int node = 0; node < kz_model_data_facts(model).nodes; node++) {
        KzTransform a = kz_pose_node(plain, node), b = kz_pose_node(twisted, node);
        assert_vec3_near(a.position, b.position, 2e-3f);
        assert_near(fabsf(glms_quat_dot(a.rotation, b.rotation)), 1, 1e-4);
    }
    kz_pose_destroy(plain);
    kz_pose_destroy(twisted);
    kz_model_data_destroy(model);
}

/* The hips of two of these are at 0.5 m and 1.4 m, and one is under a root that stands it up. */
static void travel_scales_with_the_body_and_all_stand_upright_on_the_floor(void **state)
{
    (void)state;
    for (int i = 0; i < KZ_COUNT(builds); i++) {
        KzModelData *model = rig_load(builds[i]);
        KzPose *pose = kz_pose_create(model);
        kz_pose_sample(pose, rig_add_kick(model, (RigDesc){NAMES_VROID}), 1);
        vec3s hips = bone_place(pose, KZ_BONE_HIPS);
        assert_near(hips.z, leg_of(builds[i]) / 0.86f, 1e-3);
        assert_near(bone_place(pose, KZ_BONE_RIGHT_FOOT).y, RIG_ANKLE, 1e-3);
        assert_vec3_near(bone_place(pose, KZ_BONE_HEAD), kz_vec3_along(hips, GLMS_YUP, 0.6f),
                         1e-3f);
        kz_pose_destroy(pose);
        kz_model_data_destroy(model);
    }
}

/* How far a point of the left foot strays over the ground, between two phases of a gait. */
static float slide(KzPose *pose, KzGait gait, vec3s point, float from, float to)
{
    KzBox trail = kz_box_empty();
    for (int i = 0; i <= 50; i++) {
        float time = glm_lerp(from, to, i / 50.0f) * gait.duration;
        kz_pose_sample(pose, gait.clip, time);
        vec3s at = kz_transform_point(kz_pose_bone(pose, KZ_BONE_LEFT_FOOT), point);
        trail = kz_box_add_point(trail, kz_vec3_along(at, GLMS_ZUP, gait.speed * time));
    }
    return glms_vec3_norm(kz_box_size(trail));
}

static void a_planted_foot_slides_less_than_3_cm_on_any_build(void **state)
{
    (void)state;
    for (int i = 0; i < KZ_COUNT(builds); i++) {
        KzModelData *model = rig_load(builds[i]);
        KzPose *pose = kz_pose_create(model);
        KzGait walk = kz_model_data_gait(model, KZ_MOTION_WALK);
        KzGait run = kz_model_data_gait(model, KZ_MOTION_RUN);
        vec3s ball = kz_vec3(0, 0.02f - RIG_ANKLE, builds[i].foot ? builds[i].foot : 0.13f);
        vec3s heel = kz_vec3(0, -RIG_ANKLE, -0.55f * ball.z);
        float slides[] = {slide(pose, walk, heel, 0, 0.15f) + slide(pose, walk, ball, 0.15f, 0.56f),
                          slide(pose, run, heel, 0, 0.06f) + slide(pose, run, ball, 0.06f, 0.27f),
                          slide(pose, (KzGait){KZ_MOTION_IDLE, 4}, ball, 0, 1)};
        for (int gait = 0; gait < KZ_COUNT(slides); gait++) assert_between(slides[gait], 0, 0.03);
        kz_pose_destroy(pose);
        kz_model_data_destroy(model);
    }
}

static void every_stock_motion_plays_by_name_as_its_facts_say(void **state)
{
    (void)state;
    KzModelData *model = rig_load(builds[2]);
    KzPose *pose = kz_pose_create(model);
    for (int motion = KZ_MOTION_IDLE; motion < KZ_MOTION_END; motion++) {
        KzMotionFacts facts = kz_motion_facts(motion);
        assert_int_equal(kz_model_data_find_clip(model, facts.name), motion);
        assert_near(kz_model_data_clip(model, motion).duration, facts.duration, 1e-3);
        kz_pose_sample(pose, motion, 0);
        vec3s hand = bone_place(pose, KZ_BONE_RIGHT_HAND);
        kz_pose_sample(pose, motion, facts.duration * 0.3f);
        assert_true(glms_vec3_distance(hand, bone_place(pose, KZ_BONE_RIGHT_HAND)) > 1e-3f);
        kz_pose_sample(pose, motion, facts.duration);
        if (!facts.once) assert_vec3_near(bone_place(pose, KZ_BONE_RIGHT_HAND), hand, 5e-3f);
    }
    assert_int_equal(kz_model_data_facts(model).clips, 0);
    assert_int_equal(kz_model_data_facts(model).warnings, 0);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void a_file_hides_the_stock_motion_of_its_name_and_its_speed_is_measured(void **state)
{
    (void)state;
    KzModelData *model = rig_load(builds[1]);
    int walk =
        kz_model_data_add_motion(model, NULL, KZ_SOURCE_DIR "/src/anim/motions/walk.vrma", NULL);
    assert_int_equal(kz_model_data_find_clip(model, "Walk"), walk);
    float stock = kz_model_data_gait(model, KZ_MOTION_WALK).speed;
    assert_near(stock, 1.4 * 0.37 / 0.86, 0.01);
    assert_near(kz_model_data_gait(model, walk).speed, stock, 0.03 * stock);
    kz_model_data_destroy(model);
}

static void a_clip_from_the_same_rig_keeps_its_tail_and_another_rigs_warns_of_it(void **state)
{
    (void)state;
    KzModelData *model = rig_load(builds[1]);
    KzPose *pose = kz_pose_create(model);
    int tail = kz_model_data_find_node(model, "tail");
    versors rest = kz_pose_local(pose, tail).rotation;
    kz_pose_sample(pose, rig_add_kick(model, builds[1]), 1);
    assert_near(fabsf(glms_quat_dot(kz_pose_local(pose, tail).rotation, rest)), cosf(0.5f), 1e-3);
    assert_int_equal(kz_model_data_facts(model).warnings, 0);
    int second = rig_add_kick(model, builds[0]);
    assert_string_equal(kz_model_data_warning(model, 0),
                        "kick.glb: the model has nothing for the tracks tail");
    assert_int_equal(kz_model_data_find_clip(model, "kick"), second);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void assert_refused(KzModelData *model, Gltf motion, KzErrorCode code, const char *cause)
{
    KzError err;
    int clips = kz_model_data_facts(model).clips;
    assert_int_equal(kz_model_data_add_motion(model, NULL, gltf_save(&motion, "bad.glb"), &err),
                     -1);
    assert_int_equal(err.code, code);
    assert_contains(err.file, "bad.glb");
    assert_contains(err.cause, cause);
    assert_int_equal(kz_model_data_facts(model).clips, clips);
}

static void a_motion_that_cannot_play_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    KzModelData *model = rig_load(builds[1]);
    assert_refused(model, gltf_triangle(), KZ_ERROR_FORMAT, "no clips");
    Gltf endless = rig_build((RigDesc){.has_clip = true});
    gltf_set(&endless, "animations/0/samplers/0/input", "%d",
             GLTF_FLOATS(&endless, "SCALAR", 2, 0, 1e9f));
    assert_refused(model, endless, KZ_ERROR_LIMIT, "an hour");
    kz_model_data_destroy(model);

    Gltf triangle = gltf_triangle();
    gltf_set(&triangle, "nodes/0/name", "'crate'");
    model = gltf_load(&triangle);
    assert_refused(model, rig_build((RigDesc){.has_clip = true}), KZ_ERROR_FORMAT,
                   "not a humanoid");
    kz_model_data_destroy(model);
}

static float strongest(KzPose *pose, const KzModelData *model, int clip, const char *expression)
{
    float most = 0;
    for (int i = 0; i <= 200; i++) {
        kz_pose_sample(pose, clip, kz_model_data_clip(model, clip).duration * i / 200);
        most =
            fmaxf(most, kz_pose_expression(pose, kz_model_data_find_expression(model, expression)));
    }
    return most;
}

static void faces_carry_between_vrm_and_mmd(void **state)
{
    (void)state;
    const char *cases[][3] = {
        {"characters/mmd/gene/Gene_light.pmx", "characters/vrm/test.vrma", "happy"},
        {"characters/vrm/Godette_vrm1.vrm", "characters/mmd/motions/22_apology.vmd", "blink"}};
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzError err;
        KzModelData *model = kz_model_data_load(NULL, corpus_path(cases[i][0]), &err);
        assert_ok(model, err);
        int clip = kz_model_data_add_motion(model, NULL, corpus_path(cases[i][1]), &err);
        assert_ok(clip >= 0, err);
        KzPose *pose = kz_pose_create(model);
        assert_between(strongest(pose, model, clip, cases[i][2]), 0.5, 1);
        kz_pose_destroy(pose);
        kz_model_data_destroy(model);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limbs_point_the_same_way_whatever_either_rest_pose_is),
        cmocka_unit_test(two_rigs_with_different_rest_rotations_give_the_same_pose),
        cmocka_unit_test(travel_scales_with_the_body_and_all_stand_upright_on_the_floor),
        cmocka_unit_test(a_planted_foot_slides_less_than_3_cm_on_any_build),
        cmocka_unit_test(every_stock_motion_plays_by_name_as_its_facts_say),
        cmocka_unit_test(a_file_hides_the_stock_motion_of_its_name_and_its_speed_is_measured),
        cmocka_unit_test(a_clip_from_the_same_rig_keeps_its_tail_and_another_rigs_warns_of_it),
        cmocka_unit_test(a_motion_that_cannot_play_is_refused_and_changes_nothing),
        cmocka_unit_test(faces_carry_between_vrm_and_mmd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
