/* Expressions, the gaze and node constraints. */
#include "fixtures/vrm.h"
#include "formats/model.h"

#include <kaze/face.h>

#define PRESETS "extensions/VRMC_vrm/expressions/preset"

static KzModelData *model;
static KzPose *pose;

static void close_avatar(void)
{
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
    pose = NULL;
    model = NULL;
}

static void open_avatar(Gltf gltf)
{
    close_avatar();
    model = gltf_load(&gltf);
    pose = kz_pose_create(model);
}

static float shown(const char *name)
{
    return kz_pose_expression(pose, kz_model_data_find_expression(model, name));
}

/* How far forward the morph "open" has pushed the face. */
static float mouth(void)
{
    return kz_pose_bounds(pose).max.z;
}

static vec3s axis_of(int node, vec3s axis)
{
    return glms_quat_rotatev(kz_pose_node(pose, node).rotation, axis);
}

static float degrees_left(int node, vec3s forward)
{
    vec3s ahead = axis_of(node, forward);
    return glm_deg(atan2f(ahead.x, ahead.z));
}

static void every_format_s_names_find_a_preset(void **state)
{
    (void)state;
    const char *const names[] = {"aa", "A", "あ"};
    for (int version = 0; version < 2; version++) {
        open_avatar(version ? vrm1_avatar() : vrm0_avatar());
        for (int i = 0; i < KZ_COUNT(names); i++) {
            kz_pose_sample(pose, KZ_CLIP_REST, 0);
            assert_near(mouth(), 0, 0);
            assert_true(kz_pose_express(pose, names[i], 3));
            assert_near(mouth(), 0.5, 1e-6);
        }
        assert_false(kz_pose_express(pose, "sad", 1));
        assert_string_equal(kz_model_data_expression(model, 2).preset, "happy");
    }
}

static void overrides_block_or_blend(void **state)
{
    (void)state;
    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, PRESETS "/happy", "{'overrideBlink': 'block', 'overrideMouth': 'blend'}");
    gltf_set(&gltf, PRESETS "/oh", "{'isBinary': true, 'overrideMouth': 'block'}");
    gltf_set(&gltf, PRESETS "/sad", "{'isBinary': true, 'overrideBlink': 'block'}");
    open_avatar(gltf);
    kz_pose_express(pose, "blink", 1);
    kz_pose_express(pose, "aa", 1);
    kz_pose_express(pose, "oh", 0.6f);
    kz_pose_express(pose, "sad", 0.4f);
    assert_near(shown("blink") + shown("aa") + shown("oh"), 3, 0);
    kz_pose_express(pose, "happy", 0.25f);
    assert_near(shown("blink"), 0, 0);
    assert_near(shown("aa"), 0.75, 1e-6);
    assert_near(shown("oh"), 0, 0);
}

static void groups_flips_and_bones_pass_their_weight_on(void **state)
{
    (void)state;
    open_avatar(vrm1_avatar());
    KzGroupBind members[] = {{0, 0.5f}, {1, 0.8f}, {2, 0}};
    KzBoneBind nod = {VRM_HEAD, kz_vec3(0, 1, 0), kz_quat_from_yaw(1)};
    model->expressions[0].bones = &nod;
    model->expressions[0].bone_count = 1;
    KzExpressionData *group = &model->expressions[2];
    group->groups = members;
    group->group_count = 3; /* Its last member is itself. */
    kz_pose_express(pose, "happy", 0.5f);
    assert_near(shown("aa"), 0.4, 1e-6);
    assert_near(kz_pose_node(pose, VRM_HEAD).position.y, 1.75, 1e-6);
    assert_near(degrees_left(VRM_HEAD, kz_vec3(0, 0, 1)), glm_deg(0.25f), 1e-2);

    group->is_flip = true;
    kz_pose_express(pose, "happy", 0.6f);
    assert_near(shown("blink"), 0, 0);
    assert_near(shown("aa"), 0.8, 1e-6);
}

static void eyes_turn_through_their_own_ranges(void **state)
{
    (void)state;
    for (int version = 0; version < 2; version++) {
        open_avatar(version ? vrm1_avatar() : vrm0_avatar());
        kz_pose_look_at(pose, kz_vec3(3, 1.56f, 3));
        assert_near(degrees_left(VRM_LEFT_EYE, kz_vec3(0, 0, 1)), 10, 0.01);
        assert_near(degrees_left(VRM_RIGHT_EYE, kz_vec3(0, 0, 1)), 5, 0.01);
        kz_pose_set_gaze(pose, -3, 1);
        assert_near(degrees_left(VRM_RIGHT_EYE, kz_vec3(0, 0, 1)), -20, 0.01);
        assert_true(axis_of(VRM_RIGHT_EYE, kz_vec3(0, 0, 1)).y > 0.1f);
    }
}

static void the_gaze_allows_for_the_head_s_turn_and_rest_rotation(void **state)
{
    (void)state;
    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, "nodes/1/rotation", "[0, 1, 0, 0]");
    open_avatar(gltf);
    kz_pose_rotate(pose, VRM_HEAD, kz_quat_from_yaw(KZ_PI / 4));
    kz_pose_look_at(pose, kz_vec3(3, 1.56f, 0));
    assert_near(degrees_left(VRM_LEFT_EYE, kz_vec3(0, 0, -1)), 55, 0.01);
}

static void eyes_may_be_moved_by_expressions(void **state)
{
    (void)state;
    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, "extensions/VRMC_vrm/lookAt",
             "{'type': 'expression', 'rangeMapVerticalDown': {'inputMaxValue': 0}}");
    gltf_set(&gltf, PRESETS, "{'lookLeft': {}, 'lookRight': {}, 'lookDown': {}}");
    open_avatar(gltf);
    kz_pose_set_gaze(pose, -KZ_PI / 4, -0.01f);
    assert_near(shown("lookLeft"), 0, 0);
    assert_near(shown("lookRight"), 0.5, 1e-5);
    assert_near(shown("lookDown"), 1, 0);
    assert_near(degrees_left(VRM_LEFT_EYE, kz_vec3(0, 0, 1)), 0, 0);
}

static void constrain(Gltf *gltf, const char *path, const char *constraint)
{
    gltf_set(gltf, path, "{'VRMC_node_constraint': {'constraint': %s}}", constraint);
}

static void constraints_run_after_their_sources(void **state)
{
    (void)state;
    Gltf gltf = vrm1_avatar();
    constrain(&gltf, "nodes/2/extensions", "{'rotation': {'source': 3, 'weight': 0.5}}");
    constrain(&gltf, "nodes/3/extensions",
              "{'roll': {'source': 6, 'rollAxis': 'Y', 'weight': 0.5}}");
    constrain(&gltf, "nodes/7/extensions", "{'aim': {'source': 5, 'aimAxis': 'NegativeX'}}");
    open_avatar(gltf);
    kz_pose_rotate(pose, VRM_TIP, glms_quatv(0.7f, kz_vec3(1, 0, 0)));
    kz_pose_rotate(pose, VRM_TIP, kz_quat_from_yaw(glm_rad(80)));
    assert_near(degrees_left(VRM_RIGHT_EYE, kz_vec3(0, 0, 1)), 40, 0.01);
    assert_vec3_near(axis_of(VRM_RIGHT_EYE, kz_vec3(0, 1, 0)), kz_vec3(0, 1, 0), 1e-5f);
    assert_near(degrees_left(VRM_LEFT_EYE, kz_vec3(0, 0, 1)), 20, 0.01);
    assert_vec3_near(axis_of(VRM_FACE, kz_vec3(-1, 0, 0)), glms_vec3_normalize(kz_vec3(0, -2, -1)),
                     1e-5f);
}

static void a_ring_of_constraints_is_a_warning(void **state)
{
    (void)state;
    Gltf gltf = vrm1_avatar();
    constrain(&gltf, "nodes/2/extensions", "{'rotation': {'source': 3}}");
    constrain(&gltf, "nodes/3/extensions", "{'rotation': {'source': 2}}");
    open_avatar(gltf);
    assert_contains(kz_model_data_warning(model, 0), "depends on itself");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_s_names_find_a_preset),
        cmocka_unit_test(overrides_block_or_blend),
        cmocka_unit_test(groups_flips_and_bones_pass_their_weight_on),
        cmocka_unit_test(eyes_turn_through_their_own_ranges),
        cmocka_unit_test(the_gaze_allows_for_the_head_s_turn_and_rest_rotation),
        cmocka_unit_test(eyes_may_be_moved_by_expressions),
        cmocka_unit_test(constraints_run_after_their_sources),
        cmocka_unit_test(a_ring_of_constraints_is_a_warning),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    close_avatar();
    return failures;
}
