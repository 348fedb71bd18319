#include "fixtures/images.h"
#include "tool/command.h"

#include <kaze/pose.h>

#include <sys/stat.h>

#define ARM KZ_SOURCE_DIR "/tests/tool/arm"

static KzModelData *load_result(void)
{
    KzError err;
    KzModelData *model = kz_model_data_load(NULL, scratch_path("out.glb"), &err);
    assert_ok(model, err);
    kz_model_data_check_images(model, NULL);
    assert_int_equal(kz_model_data_facts(model).warnings, 0);
    return model;
}

static void check_arm(void)
{
    KzModelData *model = load_result();
    KzPose *pose = kz_pose_create(model);
    int hand = kz_model_data_find_node(model, "hand");
    assert_vec3_near(kz_pose_bounds(pose).max, kz_vec3(0.5f, 2, 0), 1e-3f);
    assert_near(kz_model_data_clip(model, 0).duration, 2, 1e-3);
    kz_pose_sample(pose, 0, 1);
    assert_vec3_near(kz_pose_node(pose, hand).position, kz_vec3(1.5f, 1, 0), 1e-3f);
    assert_near(kz_pose_bounds(pose).max.x, 1.5, 1e-3);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void collada_and_fbx_come_upright_in_metres_with_their_skins_and_clips(void **state)
{
    (void)state;
    assert_int_equal(kaze("convert '" ARM ".dae' out.glb"), 0);
    check_arm();
    if (kaze("convert '" ARM ".fbx' out.glb") != 0) fail_msg("%s", errors);
    check_arm();
}

static void save_text(const char *name, const char *text)
{
    scratch_file(name, text, strlen(text));
}

static void obj_packs_its_textures_and_names_one_that_is_missing(void **state)
{
    (void)state;
    scratch_file("maps/顔.tga", tga_sample.data, tga_sample.size);
    save_text("a.mtl", "newmtl face\r\nmap_Kd Maps\\顔.TGA\r\nnewmtl lost\r\nmap_Kd gone.png\r\n");
    save_text("a.obj", "mtllib a.mtl\r\nv 0 0 0\r\nv 1 0 0\r\nv 1 1 0\r\nv 0 1 0\r\nvt 0 0\r\n"
                       "usemtl face\r\nf 1/1 2/1 3/1 4/1\r\nusemtl lost\r\nf 3/1 2/1 1/1\r\n");
    assert_int_equal(kaze("convert a.obj out.glb"), 0);
    assert_contains(errors, "a.obj: the texture gone.png is left out");
    KzModelData *model = load_result();
    assert_true(kz_model_data_facts(model).triangles == 3 &&
                kz_model_data_facts(model).images == 1);
    assert_true(kz_model_data_find_material(model, "lost") >= 0);
    kz_model_data_destroy(model);
}

static void bad_input_is_named_and_leaves_the_old_output(void **state)
{
    (void)state;
    assert_int_equal(kaze("convert '" ARM ".dae' out.glb"), 0);
    save_text("cut.dae", "<?xml version='1.0'?><COLLADA><asset>");
    save_text("a.blend", "BLENDER");
    assert_fails("convert cut.dae out.glb", 1, "cut.dae: ");
    assert_fails("convert gone.fbx out.glb", 1, "gone.fbx: no such file");
    assert_fails("convert a.blend out.glb", 1, "a.blend: only .fbx, .obj and .dae");
    assert_fails("convert cut.dae", 2, "needs another file");
    assert_fails("convert cut.dae cut.dae", 2, "must end in .glb");
    check_arm();
}

static void a_pipe_that_a_model_names_is_not_read(void **state)
{
    (void)state;
#ifdef _WIN32
    skip();
#else
    assert_int_equal(mkfifo(scratch_path("pipe.mtl"), 0600), 0);
    save_text("piped.obj", "mtllib pipe.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
    assert_int_equal(kaze("convert piped.obj piped.glb"), 0);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(collada_and_fbx_come_upright_in_metres_with_their_skins_and_clips),
        cmocka_unit_test(obj_packs_its_textures_and_names_one_that_is_missing),
        cmocka_unit_test(bad_input_is_named_and_leaves_the_old_output),
        cmocka_unit_test(a_pipe_that_a_model_names_is_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
