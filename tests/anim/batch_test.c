/* A batch of poses is judged against each pose worked out alone. */
#include "anim/frames.h"
#include "anim/pose_batch.h"
#include "fixtures/gltf.h"

#include <kaze/random.h>

enum { POSES = 13 };

static const float ROUNDING = 3e-4f;

/* Plain clips, blends, clips in place, and poses that have been adjusted. */
static void set_pose(KzPose *pose, const KzModelData *model, int seed)
{
    KzRandom random = kz_random_seed(seed);
    int count = kz_model_data_facts(model).clips, first = count ? 0 : KZ_MOTION_IDLE;
    int clip = first + kz_random_below(&random, count ? count : 4);
    float duration = kz_model_data_clip(model, clip).duration;
    KzAnimator animator = {0};
    kz_animator_play(&animator,
                     &(KzPlayDesc){clip, duration, .start = kz_random_unit(&random) * duration,
                                   .in_place = seed % 3 == 1});
    kz_pose_animate(pose, &animator, NULL);
    if (seed % 7 == 2) kz_pose_sample(pose, clip, seed % 2 ? -1 : duration + 1);
    for (int i = 0; seed % 11 == 3 && i <= seed % 6; i++)
        kz_pose_blend(pose, first, 0.1f * i, 0.4f);
    if (seed % 17 == 4) kz_pose_rotate(pose, 1, glms_quat(2, 0, 1, 0));
    if (seed % 19 == 5) kz_pose_set_morph(pose, RIG_BODY, 0, 0.7f);
}

static void assert_matrices_near(const KzAffine *got, const KzAffine *wanted, int count)
{
    for (int i = 0; i < 12 * count; i++)
        assert_near(got[i / 12].rows[i / 4 % 3][i % 4], wanted[i / 12].rows[i / 4 % 3][i % 4],
                    ROUNDING);
}

static void check_lanes(KzPoseBatch *batch, KzPose *const *alone, const KzModelData *model)
{
    KzAffine *joints = calloc((size_t)KZ_MAX_LANES * model->skin_joint_count, sizeof *joints);
    float *lists[KZ_MAX_LANES];
    for (size_t i = 0; i < KZ_MAX_LANES; i++)
        lists[i] = joints[i * model->skin_joint_count].rows[0];
    for (int p = 0; p < model->part_count; p++) {
        const KzPartData *part = &model->parts[p];
        KzBox boxes[KZ_MAX_LANES];
        kz_pose_batch_bounds(batch, part, boxes);
        if (part->skin >= 0) kz_pose_batch_skin(batch, part->skin, lists);
        for (int i = 0; i < batch->count; i++) {
            KzAffine node = kz_pose_batch_node(batch, i, part->node);
            assert_matrices_near(&node, &kz_pose_matrices(alone[i])[part->node], 1);
            assert_vec3_near(boxes[i].min, kz_pose_part_bounds(alone[i], part).min, ROUNDING);
            assert_vec3_near(boxes[i].max, kz_pose_part_bounds(alone[i], part).max, ROUNDING);
            if (part->skin >= 0)
                assert_matrices_near((KzAffine *)lists[i], kz_pose_skin(alone[i], part->skin),
                                     model->skins[part->skin].joint_count);
        }
    }
    free(joints);
}

static KzModelData *check_model(const char *path)
{
    KzError err;
    KzModelData *model = kz_model_data_load(NULL, path, &err);
    assert_ok(model, err);
    KzPose *together[POSES], *alone[POSES];
    for (int i = 0; i < POSES; i++)
        together[i] = kz_pose_create(model), alone[i] = kz_pose_create(model);
    for (int round = 0; round < 12; round++) {
        for (int i = 0; i < 2 * POSES; i++)
            set_pose((i % 2 ? together : alone)[i / 2], model, round * POSES + i / 2);
        kz_poses_place(together, POSES);
        for (int i = 0; i < POSES; i++)
            assert_matrices_near(kz_pose_matrices(together[i]), kz_pose_matrices(alone[i]),
                                 model->node_count);

        KzPoseBatch batch = {kz_pose_kernels(round % 2)};
        kz_pose_batch_place(&batch, together, batch.kernels->width - round % 3);
        check_lanes(&batch, alone, model);
        kz_pose_batch_free(&batch);
    }
    for (int i = 0; i < POSES; i++) kz_pose_destroy(together[i]), kz_pose_destroy(alone[i]);
    return model;
}

static void both_widths_pose_a_rig_as_one_pose_does(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    KzModelData *model = check_model(gltf_save(&gltf, "rig.glb"));
    assert_true(model->clips[RIG_TILT].frames->count > 2); /* Its turn is too wide for one step. */
    kz_model_data_destroy(model);
    kz_model_data_destroy(check_model(KZ_SOURCE_DIR "/games/strategy/assets/models/horseman.glb"));
    kz_model_data_destroy(check_model(KZ_SOURCE_DIR "/games/ninja/assets/hero.vrm"));
}

static void both_widths_pose_other_makers_models(void **state)
{
    (void)state;
    kz_model_data_destroy(check_model(corpus_path("characters/gltf/CesiumMan.glb")));
    kz_model_data_destroy(check_model(corpus_path("characters/vrm/Godette_vrm1.vrm")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_widths_pose_a_rig_as_one_pose_does),
        cmocka_unit_test(both_widths_pose_other_makers_models),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
