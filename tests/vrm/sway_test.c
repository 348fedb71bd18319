/* Spring bones under their driver. */
#include "anim/pose.h"
#include "character/sway.h"
#include "fixtures/vrm.h"

#define SPRINGS "extensions/VRMC_springBone"
#define HANGING kz_vec3(0, 1.1f, -0.1f)

typedef struct Figure {
    KzModelData *model;
    KzPose *pose;
    KzSway *sway;
} Figure;

static Figure create(Gltf gltf)
{
    KzModelData *model = gltf_load(&gltf);
    return (Figure){model, kz_pose_create(model), kz_sway_create(model)};
}

static void destroy(Figure figure)
{
    kz_sway_destroy(figure.sway);
    kz_pose_destroy(figure.pose);
    kz_model_data_destroy(figure.model);
}

/* Returns the hair's tip, in the model's space. */
static vec3s update(Figure figure, KzTransform place, float dt)
{
    place = kz_transform_resolve(place);
    KzAffine placement = kz_affine_from_transform(&place);
    kz_sway_update(figure.sway, figure.pose, &placement, dt);
    return kz_pose_node(figure.pose, VRM_TIP).position;
}

/* A run of 1 s at 4 m/s while turning the head, and a dead stop. Keeps the tip at each 30th of 2 s.
 */
static void run_and_stop(Gltf gltf, int rate, float scale, vec3s tips[61])
{
    Figure figure = create(gltf);
    for (int frame = 0; frame <= 2 * rate; frame++) {
        float time = fminf((float)frame / (float)rate, 1);
        kz_pose_sample(figure.pose, KZ_CLIP_REST, 0);
        kz_pose_rotate(figure.pose, VRM_HEAD, kz_quat_from_yaw(time));
        KzTransform place = {kz_vec3(0, 0, 4 * time * scale), .scale = glms_vec3_broadcast(scale)};
        vec3s tip = update(figure, place, 1.0f / (float)rate);
        if (frame % (rate / 30) == 0) tips[frame / (rate / 30)] = tip;
    }
    destroy(figure);
}

static void hair_agrees_at_any_frame_rate_and_scale(void **state)
{
    (void)state;
    vec3s wanted[61], got[61];
    run_and_stop(vrm1_avatar(), 60, 1, wanted);
    assert_true(wanted[29].z < -0.3f);
    assert_near(wanted[60].y, HANGING.y, 0.005);
    const struct {
        int rate;
        float scale;
    } runs[] = {{30, 1}, {240, 1}, {90, 1}, {60, 0.1f}, {60, 5}};
    for (int run = 0; run < KZ_COUNT(runs); run++) {
        run_and_stop(vrm1_avatar(), runs[run].rate, runs[run].scale, got);
        for (int i = 0; i < 61; i++) assert_vec3_near(got[i], wanted[i], 0.001f);
    }
    run_and_stop(vrm0_avatar(), 60, 1, got);
    for (int i = 0; i < 61; i++) assert_vec3_near(got[i], wanted[i], 0.001f);
}

static void hair_moves_on_every_frame_between_ticks(void **state)
{
    (void)state;
    Figure figure = create(vrm1_avatar());
    vec3s last = HANGING;
    for (int frame = 0; frame < 24; frame++) {
        vec3s tip = update(figure, (KzTransform){kz_vec3(0, 0, (float)frame / 144)}, 1.0f / 144);
        /* A whole tick at once would be 0.017 m. */
        if (frame > 4) assert_between(glms_vec3_distance(tip, last), 0.001, 0.01);
        last = tip;
    }
    assert_vec3_near(update(figure, (KzTransform){0}, 0), last, 1e-6f);
    destroy(figure);
}

static void a_spawn_or_a_teleport_makes_no_lurch(void **state)
{
    (void)state;
    const KzTransform places[] = {{kz_vec3(900, 0, 0)},
                                  {kz_vec3(-40, 20, 0), kz_quat_from_yaw(1)},
                                  {kz_vec3(-39, 20, 0), kz_quat_from_yaw(1)},
                                  {kz_vec3(-39, 20, 0), kz_quat_from_yaw(4)}};
    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, SPRINGS "/springs/0/joints/0/gravityPower", "1");
    gltf_set(&gltf, "nodes/4/rotation", "[0.6, 0, 0, 0.8]");
    Figure figure = create(gltf);
    vec3s rest = kz_pose_node(figure.pose, VRM_TIP).position;
    vec3s settled = update(figure, places[0], KZ_TICK);
    assert_true(settled.y < rest.y - 0.1f);
    for (int frame = 0; frame < 10 * KZ_COUNT(places); frame++)
        assert_vec3_near(update(figure, places[frame / 10], KZ_TICK), settled, 0.003f);
    destroy(figure);
}

static void hair_streams_steadily_at_great_speed(void **state)
{
    (void)state;
    Figure figure = create(vrm1_avatar());
    vec3s last = HANGING;
    for (int frame = 0; frame < 600; frame++) {
        vec3s tip = update(figure, (KzTransform){kz_vec3(0, 0, 40 * KZ_TICK * frame)}, KZ_TICK);
        if (frame > 60) assert_vec3_near(tip, last, 0.001f);
        last = tip;
    }
    assert_between(last.z, -0.5, -0.45);
    destroy(figure);
}

static void a_centre_hides_the_body_s_travel(void **state)
{
    (void)state;
    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, SPRINGS "/springs/0/center", "0");
    Figure figure = create(gltf);
    for (int frame = 0; frame < 30; frame++)
        assert_vec3_near(update(figure, (KzTransform){kz_vec3(0, 0, 0.05f * frame)}, KZ_TICK),
                         HANGING, 1e-4f);
    destroy(figure);
}

static void wind_lifts_and_flutters_hair(void **state)
{
    (void)state;
    Figure figure = create(vrm1_avatar());
    kz_sway_set_wind(figure.sway, kz_vec3(0, 0, -3));
    KzBox range = kz_box_empty();
    for (int frame = 0; frame < 120; frame++)
        range = kz_box_add_point(
            range, update(figure, (KzTransform){.rotation = kz_quat_from_yaw(KZ_PI / 2)}, KZ_TICK));
    assert_true(range.min.x > 0.2f);
    assert_between(kz_box_size(range).y, 0.02, 0.2);
    destroy(figure);
}

/* Where the tip settles with one more collider, on the hips. */
static vec3s settle_against(const char *shape, const char *extended, KzSwayShapeKind kind)
{
    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, SPRINGS "/colliders/1", "{'node': 0, 'shape': %s}", shape);
    if (extended)
        gltf_set(&gltf, SPRINGS "/colliders/1/extensions",
                 "{'VRMC_springBone_extended_collider': {'shape': %s}}", extended);
    gltf_set(&gltf, SPRINGS "/colliderGroups/0/colliders", "[0, 1]");
    Figure figure = create(gltf);
    vec3s tip = update(figure, (KzTransform){0}, 0);
    KzSwayShape listed;
    assert_true(kz_sway_shape(figure.sway, 1, &listed));
    assert_int_equal(listed.kind, kind);
    assert_false(kz_sway_shape(figure.sway, 4, &listed));
    destroy(figure);
    return tip;
}

static void colliders_hold_hair_off_or_in(void **state)
{
    (void)state;
    const char *ball = "{'sphere': {'offset': [0, 0.1, 0], 'radius': 0.2}}";
    vec3s center = kz_vec3(0, 1.1f, 0), tip = settle_against(ball, NULL, KZ_SWAY_SPHERE);
    assert_near(glms_vec3_distance(tip, center), 0.22, 0.005);

    tip =
        settle_against("{'capsule': {'offset': [-2, 0.1, 0], 'tail': [1, 0.1, 0], 'radius': 0.2}}",
                       NULL, KZ_SWAY_CAPSULE);
    assert_near(glms_vec3_distance(tip, center), 0.22, 0.005);

    tip = settle_against(ball, "{'plane': {'offset': [0.05, 0, 0], 'normal': [1, 0, 0]}}",
                         KZ_SWAY_PLANE);
    assert_near(tip.x, 2 * 0.07, 0.005); /* The second bone goes on as the first was pushed. */

    tip = settle_against(ball,
                         "{'sphere': {'offset': [0.3, 0.3, -0.1], 'radius': 0.25, 'inside': true}}",
                         KZ_SWAY_SPHERE);
    assert_near(glms_vec3_distance(tip, kz_vec3(0.3f, 1.3f, -0.1f)), 0.23, 0.005);
}

static void wild_frames_do_no_lasting_harm(void **state)
{
    (void)state;
    Figure figure = create(vrm1_avatar());
    update(figure, (KzTransform){0}, KZ_TICK);
    update(figure, (KzTransform){kz_vec3(NAN, 0, 0)}, KZ_TICK);
    update(figure, (KzTransform){.scale = kz_vec3(1, 0, 1)}, KZ_TICK);
    update(figure, (KzTransform){0}, 1e9f);
    update(figure, (KzTransform){0}, NAN);
    for (int frame = 0; frame < 60; frame++) update(figure, (KzTransform){0}, KZ_TICK);
    assert_vec3_near(update(figure, (KzTransform){0}, KZ_TICK), HANGING, 0.005f);
    destroy(figure);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hair_agrees_at_any_frame_rate_and_scale),
        cmocka_unit_test(hair_moves_on_every_frame_between_ticks),
        cmocka_unit_test(a_spawn_or_a_teleport_makes_no_lurch),
        cmocka_unit_test(hair_streams_steadily_at_great_speed),
        cmocka_unit_test(a_centre_hides_the_body_s_travel),
        cmocka_unit_test(wind_lifts_and_flutters_hair),
        cmocka_unit_test(colliders_hold_hair_off_or_in),
        cmocka_unit_test(wild_frames_do_no_lasting_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
