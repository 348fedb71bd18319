/* assets/hero.glb keeps the promises on which the rules and the view rely. */
#include "sim/hero.h"
#include "support/test.h"

#include <kaze/pose.h>

static int load(void **state)
{
    *state = kz_model_data_load(NULL, KZ_SOURCE_DIR "/games/ninja/assets/hero.glb", NULL);
    return *state ? 0 : -1;
}

static int unload(void **state)
{
    kz_model_data_free(*state);
    return 0;
}

static vec3s node_at(const KzModelData *model, Clip clip, float time, int node)
{
    KzPose *pose = kz_pose_create(model);
    kz_pose_sample(pose, kz_model_data_find_clip(model, CLIPS[clip].name), time);
    vec3s position = kz_pose_node(pose, node).position;
    kz_pose_destroy(pose);
    return position;
}

static void he_stands_on_the_origin_as_tall_as_his_capsule(void **state)
{
    KzModelFacts facts = kz_model_data_facts(*state);
    assert_int_equal(facts.warnings, 0);
    assert_near(facts.bounds.min.y, 0, 0.005);
    assert_near(facts.bounds.max.y, HERO_HEIGHT, 0.02);
}

static void every_clip_lasts_as_long_as_the_rules_say(void **state)
{
    for (Clip clip = 0; clip < CLIP_COUNT; clip++) {
        int found = kz_model_data_find_clip(*state, CLIPS[clip].name);
        assert_near(kz_model_data_clip(*state, found).duration, CLIPS[clip].duration, 0.001);
    }
}

static void loops_end_where_they_begin(void **state)
{
    const Clip loops[] = {CLIP_IDLE, CLIP_WALK, CLIP_RUN, CLIP_FALL};
    for (int i = 0; i < KZ_COUNT(loops); i++)
        for (int node = 0; node < kz_model_data_facts(*state).nodes; node++)
            assert_vec3_near(node_at(*state, loops[i], CLIPS[loops[i]].duration, node),
                             node_at(*state, loops[i], 0, node), 0.001f);
}

static void check_planted(const KzModelData *model, Clip clip, float speed, float stance_seconds)
{
    int toes = kz_model_data_find_node(model, "leftToes");
    vec3s footfall = node_at(model, clip, 0, toes);
    assert_between(footfall.y, 0, 0.02);
    for (int step = 1; step <= 20; step++) {
        float time = stance_seconds * step / 20;
        vec3s foot = node_at(model, clip, time, toes);
        foot.z += speed * time;
        assert_vec3_near(foot, footfall, 0.005f);
    }
}

static void a_planted_foot_does_not_skate(void **state)
{
    check_planted(*state, CLIP_WALK, WALK_SPEED, 0.21f);
    check_planted(*state, CLIP_RUN, DASH_SPEED, 0.08f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_stands_on_the_origin_as_tall_as_his_capsule),
        cmocka_unit_test(every_clip_lasts_as_long_as_the_rules_say),
        cmocka_unit_test(loops_end_where_they_begin),
        cmocka_unit_test(a_planted_foot_does_not_skate),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
