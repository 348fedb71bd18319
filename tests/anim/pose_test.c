#include "fixtures/gltf.h"

#include <kaze/pose.h>

typedef struct Posed {
    KzModelData *model;
    KzPose *pose;
} Posed;

static Posed pose_of(Gltf gltf)
{
    KzModelData *model = gltf_load(&gltf);
    return (Posed){model, kz_pose_create(model)};
}

static void finish(Posed posed)
{
    kz_pose_destroy(posed.pose);
    kz_model_data_destroy(posed.model);
}

static vec3s place(Posed posed, int node)
{
    return kz_pose_node(posed.pose, node).position;
}

static void nodes_above_the_skeleton_keep_the_figure_upright_while_a_clip_plays(void **state)
{
    (void)state;
    Posed rig = pose_of(gltf_rig());
    assert_vec3_near(place(rig, RIG_HEAD), kz_vec3(0, 1.5f, 0), 1e-5f);
    kz_pose_sample(rig.pose, RIG_SLIDE, 0.5f);
    assert_vec3_near(place(rig, RIG_HEAD), kz_vec3(2.5f, 1.5f, 0), 1e-5f);
    finish(rig);
}

static void a_clip_holds_its_ends_and_leaves_other_nodes_at_rest(void **state)
{
    (void)state;
    Posed rig = pose_of(gltf_rig());
    kz_pose_sample(rig.pose, RIG_SLIDE, 99);
    assert_near(place(rig, RIG_HIPS).x, 5, 0);
    kz_pose_sample(rig.pose, RIG_SLIDE, -1);
    assert_near(place(rig, RIG_HIPS).x, 0, 0);
    kz_pose_sample(rig.pose, RIG_SLIDE, 1);
    kz_pose_sample(rig.pose, RIG_TILT, 0.5f);
    assert_near(place(rig, RIG_HIPS).x, 0, 0);
    assert_near(glms_quat_angle(kz_pose_local(rig.pose, RIG_HEAD).rotation), KZ_PI / 8, 1e-5);
    finish(rig);
}

/* The hips' x, at a time, in a clip with unevenly spaced keys. */
static float slide_at(const char *curve, float time)
{
    Gltf gltf = gltf_rig();
    int input = GLTF_FLOATS(&gltf, "SCALAR", 3, 0, 2, 10);
    int output = curve[0] == 'C'
                     ? GLTF_FLOATS(&gltf, "VEC3",
                                   9, [3] = 0, [6] = 3, [9] = -1, [12] = 4, [21] = 8, [26] = 0)
                     : GLTF_FLOATS(&gltf, "VEC3", 3, [3] = 4, [6] = 8, [8] = 0);
    gltf_set(&gltf, "animations/0/samplers/0", "{'input': %d, 'output': %d, 'interpolation': '%s'}",
             input, output, curve);
    Posed rig = pose_of(gltf);
    kz_pose_sample(rig.pose, RIG_SLIDE, time);
    float x = place(rig, RIG_HIPS).x;
    finish(rig);
    return x;
}

static void step_linear_and_cubic_keys_are_followed(void **state)
{
    (void)state;
    assert_near(slide_at("STEP", 1.99f), 0, 0);
    assert_near(slide_at("STEP", 2), 4, 0);
    assert_near(slide_at("LINEAR", 1), 2, 1e-6);
    assert_near(slide_at("LINEAR", 4), 5, 1e-6);
    /* Half way: the mean of the values, plus seconds * (slope out - slope in) / 8. */
    assert_near(slide_at("CUBICSPLINE", 1), 2 + 2 * (3 + 1) / 8.0, 1e-6);
    assert_near(slide_at("CUBICSPLINE", 10), 8, 0);
}

static void bounds_follow_joints_and_morphs_but_not_the_skinned_node(void **state)
{
    (void)state;
    Posed rig = pose_of(gltf_rig());
    assert_vec3_near(kz_model_data_facts(rig.model).bounds.max, kz_vec3(0.25f, 2, 0), 1e-5f);
    kz_pose_sample(rig.pose, RIG_SLIDE, 1);
    assert_vec3_near(kz_pose_bounds(rig.pose).min, kz_vec3(4.75f, 0, 0), 1e-5f);
    kz_pose_sample(rig.pose, RIG_TILT, 2);
    kz_pose_set_morph(rig.pose, RIG_BODY, kz_model_data_find_morph(rig.model, RIG_BODY, "grow"), 1);
    assert_near(kz_pose_bounds(rig.pose).max.x, 1.5, 1e-5);
    finish(rig);
}

static void a_skin_with_no_inverse_binds_uses_the_identity(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    gltf_remove(&gltf, "skins/0/inverseBindMatrices");
    Posed rig = pose_of(gltf);
    assert_near(kz_pose_bounds(rig.pose).max.y, 3.5, 1e-5);
    finish(rig);
}

static void a_nodes_morph_weights_outrank_its_meshs_and_a_clips_outrank_both(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    gltf_set(&gltf, "meshes/0/weights", "[0.25]");
    gltf_set(&gltf, "nodes/4", "{'mesh': 0, 'weights': [0.5]}");
    gltf_set(&gltf, "animations/0/channels/0/target", "{'node': 4, 'path': 'weights'}");
    gltf_set(&gltf, "animations/0/samplers/0/output", "%d", GLTF_FLOATS(&gltf, "SCALAR", 2, 1, 0));
    Posed rig = pose_of(gltf);
    assert_near(kz_pose_morph(rig.pose, 4, 0), 0.5, 0);
    kz_pose_sample(rig.pose, RIG_SLIDE, 0.25f);
    assert_near(kz_pose_morph(rig.pose, 4, 0), 0.75, 0);
    assert_near(kz_pose_morph(rig.pose, RIG_BODY, 0), 0.25, 0);
    finish(rig);
}

static void an_animator_is_mapped_to_the_models_clips_and_fitted_to_their_lengths(void **state)
{
    (void)state;
    enum { NOTHING, WALK };
    const int clips[] = {[NOTHING] = KZ_CLIP_REST, [WALK] = RIG_SLIDE};
    Posed rig = pose_of(gltf_rig());
    KzAnimator animator = {0};
    kz_animator_play(&animator, &(KzPlayDesc){.clip = WALK, .duration = 10});
    kz_animator_step(&animator, 3);
    kz_animator_play(&animator, &(KzPlayDesc){.clip = NOTHING, .fade = 4});
    kz_animator_step(&animator, 1);
    kz_pose_animate(rig.pose, &animator, clips);
    assert_near(place(rig, RIG_HIPS).x, 0.4 * 5 * 0.75, 1e-5);
    finish(rig);
}

static void a_node_can_be_turned_and_aimed_after_sampling(void **state)
{
    (void)state;
    Posed rig = pose_of(gltf_rig());
    kz_pose_rotate(rig.pose, RIG_HIPS, kz_quat_from_yaw(KZ_PI / 2));
    assert_vec3_near(place(rig, RIG_HEAD), kz_vec3(0.5f, 1, 0), 1e-5f);
    kz_pose_aim(rig.pose, RIG_HIPS, RIG_HEAD, kz_vec3(0, 4, 4), 1);
    assert_vec3_near(place(rig, RIG_HEAD), kz_vec3(0, 1.3f, 0.4f), 1e-5f);
    kz_pose_sample(rig.pose, KZ_CLIP_REST, 0);
    kz_pose_aim(rig.pose, RIG_HIPS, RIG_HEAD, kz_vec3(0, -9, 0), 1);
    assert_vec3_near(place(rig, RIG_HEAD), kz_vec3(0, 0.5f, 0), 1e-5f);
    kz_pose_aim(rig.pose, -1, 99, kz_vec3(1, 0, 0), 1);
    assert_vec3_near(place(rig, RIG_HEAD), kz_vec3(0, 0.5f, 0), 1e-5f);
    finish(rig);
}

static void a_node_scaled_to_nothing_stays_so(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "nodes/0/scale", "[0, 0, 0]");
    Posed posed = pose_of(gltf);
    kz_pose_rotate(posed.pose, 0, kz_quat_from_yaw(1));
    assert_vec3_near(kz_box_size(kz_pose_bounds(posed.pose)), kz_vec3(0, 0, 0), 1e-9f);
    finish(posed);
}

static void check_numbers(const float *got, const json_t *wanted, float sign)
{
    for (size_t i = 0; i < json_array_size(wanted); i++)
        assert_near(got[i] * sign, json_number_value(json_array_get(wanted, i)), 1e-3);
}

static void check_node(Posed posed, const char *name, const json_t *wanted)
{
    int node = kz_model_data_find_node(posed.model, name);
    assert_true(node >= 0);
    KzTransform local = kz_pose_local(posed.pose, node);
    const json_t *rotation = json_object_get(wanted, "rotation");
    double dot = 0;
    for (int i = 0; i < 4; i++)
        dot += local.rotation.raw[i] * json_number_value(json_array_get(rotation, i));
    const float weights[] = {kz_pose_morph(posed.pose, node, 0),
                             kz_pose_morph(posed.pose, node, 1)};
    check_numbers(local.position.raw, json_object_get(wanted, "translation"), 1);
    check_numbers(local.rotation.raw, rotation, dot < 0 ? -1 : 1);
    check_numbers(local.scale.raw, json_object_get(wanted, "scale"), 1);
    check_numbers(weights, json_object_get(wanted, "weights"), 1);
}

static void check_node_poses(const char *model_name, const char *expected_name)
{
    const char *path = corpus_path(model_name);
    json_t *expected = json_load_file(corpus_path(expected_name), 0, NULL);
    const json_t *moments = json_object_get(expected, "node_poses");
    KzModelData *model = kz_model_data_load(NULL, path, NULL);
    assert_true(model && json_array_size(moments) > 0);
    Posed posed = {model, kz_pose_create(model)};
    for (size_t i = 0; i < json_array_size(moments); i++) {
        int clip;
        double time;
        json_t *nodes;
        assert_int_equal(json_unpack(json_array_get(moments, i), "{s:i, s:F, s:o}", "clip", &clip,
                                     "time", &time, "nodes", &nodes),
                         0);
        kz_pose_sample(posed.pose, clip, (float)time);
        for (void *at = json_object_iter(nodes); at; at = json_object_iter_next(nodes, at))
            check_node(posed, json_object_iter_key(at), json_object_iter_value(at));
    }
    json_decref(expected);
    finish(posed);
}

static void the_corpus_clips_match_three_js(void **state)
{
    (void)state;
    check_node_poses("characters/gltf/InterpolationTest.glb",
                     "characters/gltf/InterpolationTest.expected.json");
    check_node_poses("characters/gltf/AnimatedMorphCube.glb",
                     "characters/gltf/AnimatedMorphCube.expected.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_above_the_skeleton_keep_the_figure_upright_while_a_clip_plays),
        cmocka_unit_test(a_clip_holds_its_ends_and_leaves_other_nodes_at_rest),
        cmocka_unit_test(step_linear_and_cubic_keys_are_followed),
        cmocka_unit_test(bounds_follow_joints_and_morphs_but_not_the_skinned_node),
        cmocka_unit_test(a_skin_with_no_inverse_binds_uses_the_identity),
        cmocka_unit_test(a_nodes_morph_weights_outrank_its_meshs_and_a_clips_outrank_both),
        cmocka_unit_test(an_animator_is_mapped_to_the_models_clips_and_fitted_to_their_lengths),
        cmocka_unit_test(a_node_can_be_turned_and_aimed_after_sampling),
        cmocka_unit_test(a_node_scaled_to_nothing_stays_so),
        cmocka_unit_test(the_corpus_clips_match_three_js),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
