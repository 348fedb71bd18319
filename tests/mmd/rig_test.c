/* How MMD models move. */
#include "anim/pose.h"
#include "character/sway.h"
#include "fixtures/mmd.h"

#include <kaze/camera_track.h>
#include <kaze/face.h>

enum { KINDS = 3 }; /* PMX 2.0, PMX 2.1 and PMD. */

typedef struct Doll {
    KzModelData *model;
    KzPose *pose;
} Doll;

static Doll open_doll(int kind, VmdDesc motion)
{
    KzError err;
    KzString file = kind == 2 ? pmd_file() : pmx_file((PmxDesc){.newer = kind});
    KzModelData *model = kz_model_data_load(NULL, mmd_save(file, "doll.pmx"), &err);
    assert_ok(model, err);
    const char *path = mmd_save(vmd_file(motion), "dance.vmd");
    assert_ok(kz_model_data_add_motion(model, NULL, path, &err) == 0, err);
    return (Doll){model, kz_pose_create(model)};
}

static void close_doll(Doll doll)
{
    kz_pose_destroy(doll.pose);
    kz_model_data_destroy(doll.model);
}

/* In MMD's units and axes. */
static vec3s place_of(Doll doll, int bone)
{
    return glms_vec3_div(kz_pose_node(doll.pose, bone).position, kz_vec3(0.08f, 0.08f, -0.08f));
}

static vec3s place_at(Doll doll, float time, int bone)
{
    kz_pose_sample(doll.pose, 0, time);
    return place_of(doll, bone);
}

static void bones_that_inherit_follow_the_ik_and_the_knee_bends_forward(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        Doll doll = open_doll(kind, (VmdDesc){VMD_KEYS({"左足ＩＫ", 0, {{0, 3, 1}}})});
        assert_vec3_near(place_at(doll, 0, MMD_ANKLE_COPY), kz_vec3(1, 4, 1), 0.02f);
        assert_vec3_near(place_of(doll, MMD_KNEE_COPY), place_of(doll, MMD_KNEE), 1e-3f);
        assert_true(place_of(doll, MMD_KNEE).z < -2);
        close_doll(doll);
    }
}

static void a_key_turns_ik_off_and_on(void **state)
{
    (void)state;
    Doll doll =
        open_doll(0, (VmdDesc){VMD_KEYS({"左足ＩＫ", 0, {{0, 3, 0}}}),
                               .switches = VMD_KEYS({"左足ＩＫ", 10}, {"左足ＩＫ", 20, {{1}}})});
    assert_near(place_at(doll, 0.3f, MMD_ANKLE).y, 4, 0.02);
    assert_near(place_at(doll, 0.4f, MMD_ANKLE).y, 1, 1e-3);
    assert_near(place_at(doll, 0.7f, MMD_ANKLE).y, 4, 0.02);
    close_doll(doll);
}

static void keys_come_30_a_second_in_any_order_along_their_curves(void **state)
{
    (void)state;
    for (int eases = 0; eases < 2; eases++) {
        Doll doll = open_doll(
            0,
            (VmdDesc){VMD_KEYS({"センター", 60, {{8, 0, 8}}, .eases_in = eases}, {"センター", 0})});
        assert_near(kz_model_data_clip(doll.model, 0).duration, 2, 1e-6);
        /* Half way along its parameter, the eased curve is at (7/8, 1/2). */
        float along = eases ? 4 : 7;
        assert_vec3_near(place_at(doll, 1.75f, MMD_CENTER), kz_vec3(along, 0, along), 0.01f);
        close_doll(doll);
    }
}

static void a_bone_with_a_fixed_axis_turns_about_that_alone(void **state)
{
    (void)state;
    Doll doll = open_doll(0, (VmdDesc){VMD_KEYS({"捩", .rotation = glms_quat(1, 1, 0, 1)})});
    kz_pose_sample(doll.pose, 0, 0);
    versors turn = kz_pose_node(doll.pose, MMD_TWIST).rotation;
    assert_vec3_near(glms_quat_rotatev(turn, GLMS_XUP), kz_vec3(cosf(1), sinf(1), 0), 1e-4f);
    close_doll(doll);
}

static void a_cut_name_binds_if_it_is_unique_and_the_rest_are_listed(void **state)
{
    (void)state;
    Doll doll =
        open_doll(0, (VmdDesc){VMD_KEYS({"左右上下前後内外", 0, {{5}}},
                                        {"一二三四五六七九十", 0, {{5}}}, {"尻尾", 0, {{5}}}),
                               VMD_KEYS({"にやり", 0, {{1}}})});
    assert_near(place_at(doll, 0, MMD_LONG_NAME).x, 5, 1e-4);
    assert_near(place_of(doll, MMD_TWIN).x + place_of(doll, MMD_OTHER_TWIN).x, 0, 0);
    assert_contains(kz_model_data_warning(doll.model, 0),
                    "ambiguous, and left out: 一二三四五六七");
    assert_contains(kz_model_data_warning(doll.model, 1), "no bone: 尻尾");
    assert_contains(kz_model_data_warning(doll.model, 2), "no morph: にやり");
    close_doll(doll);
}

static void morphs_move_vertices_and_bones_alone_or_in_a_group(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        Doll doll = open_doll(kind, (VmdDesc){.morphs = VMD_KEYS({"あ", 0}, {"あ", 30, {{1}}})});
        kz_pose_sample(doll.pose, 0, 0.5f);
        assert_near(kz_pose_weights(doll.pose, MMD_BONES)[0], 0.5, 1e-5);
        assert_near(kz_pose_bounds(doll.pose).min.x, -15 * 0.08, 1e-3);
        kz_pose_sample(doll.pose, KZ_CLIP_REST, 0);
        if (kz_pose_express(doll.pose, "both", 1)) {
            assert_near(kz_pose_expression(doll.pose, MMD_MOUTH), 0.5, 1e-5);
            assert_near(place_of(doll, MMD_CENTER).y, 1, 1e-4);
        }
        close_doll(doll);
    }
}

static void a_camera_track_gives_the_view_in_metres(void **state)
{
    (void)state;
    const char *path = mmd_save(vmd_file((VmdDesc){.camera = true}), "camera.vmd");
    KzModelData *motion = kz_model_data_load(NULL, path, NULL);
    KzCamera camera = {0};
    assert_true(kz_camera_track_sample(motion, 0.5f, &camera));
    assert_vec3_near(camera.position, kz_vec3(0, 0.8f, 6), 1e-3f);
    assert_vec3_near(camera.target, kz_vec3(0, 0.8f, 0), 1e-3f);
    assert_near(camera.fov, glm_rad(30), 1e-5);
    kz_model_data_destroy(motion);
}

/* Stands, goes at `speed` m/s along +X for 1 s, and then leaps `leap` m. Returns the hair's tip in
 * the frame after that. */
static vec3s hair_after(int kind, int rate, float speed, float leap)
{
    Doll doll = open_doll(kind, (VmdDesc){VMD_KEYS({"センター"})});
    KzSway *sway = kz_sway_create(doll.model);
    for (int frame = 0; frame <= rate + 1; frame++) {
        float x = speed * frame / rate + (frame > rate) * leap;
        KzTransform place = kz_transform_resolve((KzTransform){kz_vec3(x, 0, 0)});
        KzAffine placement = kz_affine_from_transform(&place);
        kz_pose_sample(doll.pose, KZ_CLIP_REST, 0);
        kz_sway_update(sway, doll.pose, &placement, 1.0f / rate);
    }
    vec3s tip = place_of(doll, MMD_HAIR_TIP);
    kz_sway_destroy(sway);
    close_doll(doll);
    return tip;
}

static void hair_hangs_and_trails_alike_at_any_frame_rate_and_through_a_teleport(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++)
        assert_vec3_near(hair_after(kind, 60, 0, 0), kz_vec3(0, 12, 0), 0.2f);
    vec3s trailing = hair_after(0, 60, 2, 0);
    assert_true(trailing.x < -1);
    assert_vec3_near(hair_after(0, 30, 2, 0), trailing, 0.1f);
    assert_vec3_near(hair_after(0, 240, 2, 0), trailing, 0.1f);
    assert_vec3_near(hair_after(0, 60, 2, 500), trailing, 0.05f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bones_that_inherit_follow_the_ik_and_the_knee_bends_forward),
        cmocka_unit_test(a_key_turns_ik_off_and_on),
        cmocka_unit_test(keys_come_30_a_second_in_any_order_along_their_curves),
        cmocka_unit_test(a_bone_with_a_fixed_axis_turns_about_that_alone),
        cmocka_unit_test(a_cut_name_binds_if_it_is_unique_and_the_rest_are_listed),
        cmocka_unit_test(morphs_move_vertices_and_bones_alone_or_in_a_group),
        cmocka_unit_test(a_camera_track_gives_the_view_in_metres),
        cmocka_unit_test(hair_hangs_and_trails_alike_at_any_frame_rate_and_through_a_teleport),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
