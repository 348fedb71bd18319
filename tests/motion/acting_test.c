/* A character as a game drives it. One picture's worth of device serves every test. */
#include "motion/rig.h"
#include "support/drawing.h"

#include <kaze/block.h>

typedef struct Stage {
    Drawing *drawing;
    KzWorld *world;
    KzCharacterId hero;
} Stage;

static KzCharacterId add(Stage *stage, Gltf gltf, const char *name)
{
    KzError err;
    KzCharacterId character =
        kz_character_create(stage->world, &(KzCharacterDesc){gltf_save(&gltf, name)}, &err);
    assert_ok(character.generation, err);
    return character;
}

static int open_device(void **state)
{
    Stage *stage = *state = calloc(1, sizeof *stage);
    stage->drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    return 0;
}

static int close_device(void **state)
{
    Stage *stage = *state;
    kz_world_destroy(stage->world);
    drawing_close(stage->drawing);
    free(stage);
    return 0;
}

static Stage *fresh(void **state)
{
    Stage *stage = *state;
    kz_world_destroy(stage->world);
    stage->world = kz_world_create(stage->drawing->assets);
    stage->hero =
        add(stage, rig_build((RigDesc){NAMES_MIXAMO, .twist = 1, .z_up = true}), "hero.glb");
    return stage;
}

static void draw(KzApp *app, void *user)
{
    (void)app;
    const Stage *stage = user;
    kz_world_draw(stage->world, &(KzCamera){kz_vec3(0, 1, 9), kz_vec3(0, 1, 0)}, 0);
}

static int count_drawn(Stage *stage)
{
    drawing_frame(stage->drawing, draw, stage);
    return kz_world_stats(stage->world).visible_objects;
}

/* Returns the clip that it ends on. */
static int move(Stage *stage, vec3s velocity, bool on_ground, float seconds)
{
    for (int tick = 0; tick < seconds * KZ_TICK_RATE; tick++) {
        kz_character_move(stage->world, stage->hero, glms_vec3_zero(), velocity, on_ground);
        kz_character_update(stage->world, stage->hero, KZ_TICK);
    }
    return kz_animator_clip(kz_character_animator(stage->world, stage->hero));
}

static vec3s place(Stage *stage, KzBone bone)
{
    return kz_character_bone(stage->world, stage->hero, bone).position;
}

static void moving_turns_it_and_chooses_its_clips(void **state)
{
    Stage *stage = fresh(state);
    vec3s still = {0}, down = kz_vec3(0, -3, 0);
    assert_int_equal(move(stage, still, true, 0.1f), KZ_MOTION_IDLE);
    assert_int_equal(move(stage, kz_vec3(1.4f, 0, 0), true, 1), KZ_MOTION_WALK);
    assert_near(place(stage, KZ_BONE_LEFT_UPPER_ARM).z, -0.16, 0.05);
    assert_int_equal(move(stage, down, false, 0.1f), KZ_MOTION_WALK);
    assert_int_equal(move(stage, still, true, 0.1f), KZ_MOTION_IDLE);
    assert_int_equal(move(stage, kz_vec3(0, 5, 0), false, 0.3f), KZ_MOTION_JUMP);
    assert_int_equal(move(stage, down, false, 0.5f), KZ_MOTION_FALL);
    assert_int_equal(move(stage, still, true, 0.3f), KZ_MOTION_LAND);
    assert_int_equal(move(stage, still, true, 0.5f), KZ_MOTION_IDLE);
}

static void what_it_performs_plays_out_or_lasts_until_it_moves(void **state)
{
    Stage *stage = fresh(state);
    assert_false(kz_character_perform(stage->world, stage->hero, "juggle"));
    assert_true(kz_character_perform(stage->world, stage->hero, "wave"));
    assert_int_equal(move(stage, glms_vec3_zero(), true, 3), KZ_MOTION_WAVE);
    assert_int_equal(move(stage, GLMS_ZUP, true, 0.1f), KZ_MOTION_WALK);
    assert_true(kz_character_perform(stage->world, stage->hero, "attack"));
    assert_int_equal(move(stage, GLMS_ZUP, true, 0.5f), KZ_MOTION_ATTACK);
    assert_int_equal(move(stage, GLMS_ZUP, true, 0.5f), KZ_MOTION_WALK);
}

static void an_overlay_comes_and_goes_while_the_legs_walk(void **state)
{
    Stage *stage = fresh(state);
    assert_false(kz_character_overlay(stage->world, stage->hero, KZ_BONE_JAW, "wave"));
    assert_true(kz_character_overlay(stage->world, stage->hero, KZ_BONE_RIGHT_SHOULDER, "wave"));
    assert_int_equal(move(stage, GLMS_ZUP, true, 0.5f), KZ_MOTION_WALK);
    assert_true(place(stage, KZ_BONE_RIGHT_HAND).y > place(stage, KZ_BONE_RIGHT_UPPER_ARM).y);
    assert_true(kz_character_overlay(stage->world, stage->hero, KZ_BONE_RIGHT_SHOULDER, NULL));
    move(stage, GLMS_ZUP, true, 0.3f);
    assert_true(place(stage, KZ_BONE_RIGHT_HAND).y < place(stage, KZ_BONE_SPINE).y);
}

static void a_motion_is_added_once_for_all_copies_and_travels_in_the_world(void **state)
{
    Stage *stage = fresh(state);
    KzCharacterId twin =
        kz_character_create(stage->world, &(KzCharacterDesc){scratch_path("hero.glb")}, NULL);
    Gltf kick = rig_build((RigDesc){.has_clip = true});
    const char *path = gltf_save(&kick, "kick.glb");
    log_capture_begin();
    int clip = kz_character_add_motion(stage->world, stage->hero, path, NULL);
    assert_contains(log_capture_end(), "tail");
    assert_int_equal(kz_character_find_clip(stage->world, twin, "kick"), clip);
    assert_int_equal(kz_character_add_motion(stage->world, twin, path, NULL), clip);

    KzTransform large = {.rotation = kz_quat_from_yaw(KZ_PI / 2), .scale = glms_vec3_broadcast(2)};
    kz_character_set_transform(stage->world, twin, large);
    kz_character_play(stage->world, twin, &(KzPlayDesc){clip, .in_place = true});
    KzClipSpan span = kz_character_update(stage->world, twin, 1.25f);
    assert_vec3_near(kz_character_travel(stage->world, twin, span), kz_vec3(2.5f, 0, 0), 1e-3f);
}

static void a_sword_follows_the_hand_until_it_is_dropped(void **state)
{
    Stage *stage = fresh(state);
    KzAttachDesc held = {.character = add(stage, gltf_triangle(), "sword.glb"),
                         .bone = KZ_BONE_LEFT_HAND,
                         .offset.position = kz_vec3(0.1f, 0, 0)};
    assert_true(kz_character_attach(stage->world, stage->hero, &held));
    vec3s ahead = kz_vec3_along(place(stage, KZ_BONE_LEFT_UPPER_ARM), GLMS_ZUP, 0.62f);
    kz_character_reach(stage->world, stage->hero, KZ_BONE_LEFT_HAND, ahead, 1);
    count_drawn(stage);
    assert_vec3_near(kz_character_node(stage->world, held.character, 0).position, ahead, 1e-3f);
    kz_character_detach(stage->world, stage->hero, &held);
    move(stage, GLMS_XUP, true, 0.1f);
    count_drawn(stage);
    assert_vec3_near(kz_character_node(stage->world, held.character, 0).position, ahead, 1e-3f);
    held.node = "holster";
    assert_false(kz_character_attach(stage->world, stage->hero, &held));
}

static void a_mesh_hidden_by_name_stays_hidden_on_that_copy_alone(void **state)
{
    Stage *stage = fresh(state);
    kz_character_create(stage->world, &(KzCharacterDesc){scratch_path("hero.glb")}, NULL);
    assert_false(kz_character_set_mesh_hidden(stage->world, stage->hero, "hat", true));
    assert_true(kz_character_set_mesh_hidden(stage->world, stage->hero, "Cape", true));
    kz_character_set_hidden(stage->world, stage->hero, true);
    kz_character_set_hidden(stage->world, stage->hero, false);
    assert_int_equal(count_drawn(stage), 1);
    kz_character_set_mesh_hidden(stage->world, stage->hero, "cape", false);
    assert_int_equal(count_drawn(stage), 2);
}

static void one_foot_finds_a_step(void **state)
{
    Stage *stage = fresh(state);
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    KzBlockDesc step = {kz_vec3(0.5f, -0.3f, 0)}, flat = {.size = kz_vec3(1, -1, 1)};
    assert_true(kz_block_create(stage->world, physics, &step, NULL).body.generation);
    assert_false(kz_block_create(stage->world, physics, &flat, NULL).body.generation);
    for (int tick = 0; tick < 30; tick++) {
        move(stage, glms_vec3_zero(), true, KZ_TICK);
        kz_character_plant_feet(stage->world, stage->hero, physics);
    }
    assert_near(place(stage, KZ_BONE_LEFT_FOOT).y, 0.2 + RIG_ANKLE, 0.01);
    assert_near(place(stage, KZ_BONE_RIGHT_FOOT).y, RIG_ANKLE, 0.01);
    kz_physics_destroy(physics);
}

static void a_fifth_overlay_is_refused(void **state)
{
    Stage *stage = fresh(state);
    const KzBone bones[] = {KZ_BONE_SPINE, KZ_BONE_HEAD, KZ_BONE_LEFT_UPPER_ARM,
                            KZ_BONE_RIGHT_UPPER_ARM, KZ_BONE_LEFT_UPPER_LEG};
    for (int i = 0; i < KZ_COUNT(bones); i++)
        assert_int_equal(kz_character_overlay(stage->world, stage->hero, bones[i], "wave"), i < 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_turns_it_and_chooses_its_clips),
        cmocka_unit_test(what_it_performs_plays_out_or_lasts_until_it_moves),
        cmocka_unit_test(an_overlay_comes_and_goes_while_the_legs_walk),
        cmocka_unit_test(a_motion_is_added_once_for_all_copies_and_travels_in_the_world),
        cmocka_unit_test(a_sword_follows_the_hand_until_it_is_dropped),
        cmocka_unit_test(a_mesh_hidden_by_name_stays_hidden_on_that_copy_alone),
        cmocka_unit_test(one_foot_finds_a_step),
        cmocka_unit_test(a_fifth_overlay_is_refused),
    };
    return cmocka_run_group_tests(tests, open_device, close_device);
}
