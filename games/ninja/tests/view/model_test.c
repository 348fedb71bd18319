/* assets/hero.vrm and moves.vrma keep the promises on which the rules and the view rely. */
#include "sim/hero.h"
#include "support/test.h"

#include <kaze/face.h>
#include <kaze/motion.h>

#define ASSETS KZ_SOURCE_DIR "/games/ninja/assets/"

static int load(void **state)
{
    *state = kz_model_data_load(NULL, ASSETS "hero.vrm", NULL);
    return *state && kz_model_data_add_motion(*state, NULL, ASSETS "moves.vrma", NULL) == 0 ? 0
                                                                                            : -1;
}

static int unload(void **state)
{
    kz_model_data_destroy(*state);
    return 0;
}

static vec3s bone_at(KzPose *pose, int clip, float time, KzBone bone)
{
    kz_pose_sample(pose, clip, time);
    return kz_pose_bone(pose, bone).position;
}

static void he_stands_on_the_origin_as_tall_as_his_capsule(void **state)
{
    KzModelFacts facts = kz_model_data_facts(*state);
    assert_int_equal(facts.warnings, 0);
    assert_near(facts.bounds.min.y, 0, 0.005);
    assert_near(facts.bounds.max.y, HERO_HEIGHT, 0.02);
}

static void he_has_fingers_and_the_common_expressions(void **state)
{
    for (KzBone bone = KZ_BONE_LEFT_UPPER_LEG; bone < KZ_BONE_COUNT; bone++)
        assert_true(kz_model_data_bone(*state, bone) >= 0);
    const char *names[] = {"blink", "happy", "angry", "sad", "aa", "oh", "lookLeft", "lookDown"};
    for (int i = 0; i < KZ_COUNT(names); i++)
        assert_true(kz_model_data_find_expression(*state, names[i]) >= 0);
}

static void the_rules_name_only_his_own_moves(void **state)
{
    for (Clip clip = 0; clip < CLIP_COUNT; clip++)
        assert_between(kz_model_data_find_clip(*state, CLIPS[clip].name), 0,
                       kz_model_data_facts(*state).clips - 1);
}

static void loops_end_where_they_begin(void **state)
{
    KzPose *pose = kz_pose_create(*state);
    for (Clip move = 0; move < CLIP_COUNT; move++) {
        int clip = kz_model_data_find_clip(*state, CLIPS[move].name);
        float end = kz_model_data_clip(*state, clip).duration;
        for (KzBone bone = 0; bone < KZ_BONE_COUNT && !CLIPS[move].once; bone++)
            assert_vec3_near(bone_at(pose, clip, end, bone), bone_at(pose, clip, 0, bone), 0.002f);
    }
    kz_pose_destroy(pose);
}

/* `from` and `to` are the seconds between which the ball of the left foot is down. */
static void check_planted(const KzModelData *model, int clip, float speed, float from, float to)
{
    KzPose *pose = kz_pose_create(model);
    vec3s footfall = bone_at(pose, clip, from, KZ_BONE_LEFT_TOES);
    assert_between(footfall.y, 0, 0.025);
    for (int step = 1; step <= 20; step++) {
        float passed = (to - from) * step / 20;
        vec3s foot = bone_at(pose, clip, from + passed, KZ_BONE_LEFT_TOES);
        foot.z += speed * passed;
        assert_vec3_near(foot, footfall, 0.01f);
    }
    kz_pose_destroy(pose);
}

static void a_planted_foot_does_not_skate(void **state)
{
    check_planted(*state, kz_model_data_find_clip(*state, "walk"), WALK_SPEED, 0.03f, 0.21f);
    check_planted(*state, kz_model_data_find_clip(*state, "run"), DASH_SPEED, 0, 0.08f);
    check_planted(*state, KZ_MOTION_WALK, kz_motion_facts(KZ_MOTION_WALK).speed, 0.11f, 0.56f);
    check_planted(*state, KZ_MOTION_RUN, kz_motion_facts(KZ_MOTION_RUN).speed, 0.04f, 0.18f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_stands_on_the_origin_as_tall_as_his_capsule),
        cmocka_unit_test(he_has_fingers_and_the_common_expressions),
        cmocka_unit_test(the_rules_name_only_his_own_moves),
        cmocka_unit_test(loops_end_where_they_begin),
        cmocka_unit_test(a_planted_foot_does_not_skate),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
