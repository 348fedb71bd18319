#include "anim/bone_names.h"
#include "motion/rig.h"

static void assert_mapped(const KzModelData *model, Naming naming)
{
    assert_true(kz_model_data_is_humanoid(model));
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        bool is_toes = bone == KZ_BONE_LEFT_TOES || bone == KZ_BONE_RIGHT_TOES;
        bool is_unknown =
            (naming == NAMES_MMD && is_toes) || (naming == NAMES_NONE && bone > KZ_BONE_RIGHT_HAND);
        if (kz_model_data_bone(model, bone) != (is_unknown ? -1 : rig_node(bone)))
            fail_msg("naming %d: %s is node %d", naming, kz_bone_name(bone),
                     kz_model_data_bone(model, bone));
    }
}

static void every_makers_names_are_recognised(void **state)
{
    (void)state;
    for (Naming naming = 0; naming < NAMING_COUNT; naming++) {
        KzModelData *model = rig_load((RigDesc){naming, .arm_drop = 0.7f, .twist = 1});
        assert_mapped(model, naming);
        kz_model_data_destroy(model);
    }
}

static void a_nameless_figure_that_faces_back_keeps_its_left_and_right(void **state)
{
    (void)state;
    KzModelData *model = rig_load((RigDesc){NAMES_NONE, .z_up = true, .faces_back = true});
    assert_mapped(model, NAMES_NONE);
    kz_model_data_destroy(model);
}

static void controls_and_helpers_are_not_bones(void **state)
{
    (void)state;
    const char *names[] = {
        "ik_hand_l", "upperarm_twist_01_l", "MCH-thigh.L", "HeadTop_End", "左足ＩＫ", "左足D",
        "左腕捩",    "index_metacarpal_l",  "左肩P",       "左親指先",    "",         "forehead"};
    for (int i = 0; i < KZ_COUNT(names); i++)
        if (kz_bone_name_read(names[i]).role != KZ_ROLE_NONE) fail_msg("%s", names[i]);
    assert_true(kz_bone_name_read("DEF-thigh.L").doubt < kz_bone_name_read("ORG-thigh.L").doubt);
    KzBoneName biped = kz_bone_name_read("Bip01 R Forearm");
    assert_true(biped.role == KZ_ROLE_FOREARM && biped.side == KZ_SIDE_RIGHT);
}

static void a_name_in_the_wrong_place_is_passed_over(void **state)
{
    (void)state;
    Gltf gltf = rig_build((RigDesc){NAMES_BLENDER});
    gltf_set(&gltf, "nodes/1/name", "'hand.L'");
    KzModelData *model = gltf_load(&gltf);
    assert_mapped(model, NAMES_BLENDER);
    kz_model_data_destroy(model);
}

static void a_beast_with_the_same_names_is_no_humanoid(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        KzModelData *model =
            rig_load((RigDesc){i ? NAMES_NONE : NAMES_MIXAMO, .on_all_fours = true});
        assert_false(kz_model_data_is_humanoid(model));
        assert_int_equal(kz_model_data_bone(model, KZ_BONE_HIPS), -1);
        assert_int_equal(kz_model_data_find_clip(model, "walk"), -1);
        kz_model_data_destroy(model);
    }
}

static void the_map_can_be_corrected(void **state)
{
    (void)state;
    KzModelData *model = rig_load((RigDesc){0});
    KzPose *pose = kz_pose_create(model);
    int hand = rig_node(KZ_BONE_LEFT_HAND), finger = rig_node(KZ_BONE_LEFT_INDEX_PROXIMAL);
    kz_pose_sample(pose, KZ_MOTION_WAVE, 0.5f);
    assert_true(kz_model_data_set_bone(model, KZ_BONE_LEFT_HAND, -1));
    assert_false(kz_model_data_is_humanoid(model));
    assert_true(kz_model_data_set_bone(model, KZ_BONE_LEFT_HAND, finger));
    assert_int_equal(kz_model_data_bone(model, KZ_BONE_LEFT_INDEX_PROXIMAL), -1);
    kz_pose_sample(pose, KZ_MOTION_WAVE, 0.5f);
    assert_near(kz_pose_local(pose, hand).rotation.w, 1, 0);
    assert_true(bone_direction(pose, KZ_BONE_LEFT_UPPER_ARM).y < -0.8f);
    assert_false(kz_model_data_set_bone(model, KZ_BONE_HEAD, 999));
    assert_false(kz_model_data_set_bone(model, KZ_BONE_COUNT, 0));
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void the_corpus_has_two_nameless_people_and_a_fox(void **state)
{
    (void)state;
    const char *paths[] = {"characters/gltf/CesiumMan.glb", "characters/gltf/RiggedFigure.glb",
                           "characters/gltf/Fox/Fox.gltf"};
    const char *knees[] = {"leg_joint_L_2", "leg_joint_L_2", ""};
    for (int i = 0; i < KZ_COUNT(paths); i++) {
        KzModelData *model = kz_model_data_load(NULL, corpus_path(paths[i]), NULL);
        assert_non_null(model);
        int knee = kz_model_data_bone(model, KZ_BONE_LEFT_LOWER_LEG);
        assert_string_equal(kz_model_data_node(model, knee).name, knees[i]);
        kz_model_data_destroy(model);
    }
}

static void a_figure_among_too_many_nodes_is_not_looked_for(void **state)
{
    (void)state;
    for (int nodes = 1 << 14; nodes <= (1 << 14) + 1; nodes++) {
        Gltf gltf = rig_build((RigDesc){0});
        json_t *list = json_object_get(gltf.root, "nodes");
        while ((int)json_array_size(list) < nodes) json_array_append_new(list, json_object());
        KzModelData *model = gltf_load(&gltf);
        assert_int_equal(kz_model_data_is_humanoid(model), nodes == 1 << 14);
        kz_model_data_destroy(model);
    }
}

/* Hips, a head, and four limbs of three bones. */
static void the_least_figure_has_fourteen_nodes(void **state)
{
    (void)state;
    static const char *const limbs[] = {"UpLeg", "Leg", "Foot", "Arm", "ForeArm", "Hand"};
    for (int nodes = 13; nodes <= 14; nodes++) {
        Gltf gltf = gltf_triangle();
        gltf_remove(&gltf, "meshes");
        gltf_set(&gltf, "nodes",
                 "[{'name': 'Hips', 'translation': [0, 1, 0], 'children': [1, 4, 7, 10%s]}]",
                 nodes == 14 ? ", 13" : "");
        json_t *list = json_object_get(gltf.root, "nodes");
        for (int i = 0; i < 12; i++) {
            double side = i < 6 ? 1 : -1, y = i % 6 < 3 ? -0.3 : i % 6 == 3 ? 0.5 : 0;
            json_t *node =
                json_pack("{ss+, s[fff]}", "name", i < 6 ? "Left" : "Right", limbs[i % 6],
                          "translation", side * (i % 6 < 3 ? 0.03 : 0.25), y, 0.0);
            if (i % 3 < 2) json_object_set_new(node, "children", json_pack("[i]", i + 2));
            json_array_append_new(list, node);
        }
        if (nodes == 14)
            json_array_append_new(
                list, json_pack("{ss, s[fff]}", "name", "Head", "translation", 0.0, 0.7, 0.0));
        KzModelData *model = gltf_load(&gltf);
        assert_int_equal(kz_model_data_is_humanoid(model), nodes == 14);
        kz_model_data_destroy(model);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_makers_names_are_recognised),
        cmocka_unit_test(a_nameless_figure_that_faces_back_keeps_its_left_and_right),
        cmocka_unit_test(controls_and_helpers_are_not_bones),
        cmocka_unit_test(a_name_in_the_wrong_place_is_passed_over),
        cmocka_unit_test(a_beast_with_the_same_names_is_no_humanoid),
        cmocka_unit_test(the_map_can_be_corrected),
        cmocka_unit_test(the_corpus_has_two_nameless_people_and_a_fox),
        cmocka_unit_test(a_figure_among_too_many_nodes_is_not_looked_for),
        cmocka_unit_test(the_least_figure_has_fourteen_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
