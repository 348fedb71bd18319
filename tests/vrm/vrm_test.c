/* The VRM and VRMA readers. */
#include "anim/pose.h"
#include "fixtures/vrm.h"
#include "formats/vrm.h"

#include <kaze/credits.h>
#include <kaze/face.h>

static KzModelData *load_version(int version)
{
    Gltf gltf = version ? vrm1_avatar() : vrm0_avatar();
    return gltf_load(&gltf);
}

static void both_versions_face_forward_with_unturned_bones(void **state)
{
    (void)state;
    for (int version = 0; version < 2; version++) {
        KzModelData *model = load_version(version);
        KzPose *pose = kz_pose_create(model);
        assert_string_equal(model->format, version ? "VRM 1.0" : "VRM 0.x");
        assert_int_equal(model->warning_count, 0);
        assert_int_equal(model->humanoid[KZ_BONE_LEFT_EYE], VRM_LEFT_EYE);
        assert_vec3_near(kz_pose_node(pose, VRM_LEFT_EYE).position, kz_vec3(0.03f, 1.56f, 0.05f),
                         1e-5f);
        assert_near(kz_pose_node(pose, VRM_HIPS).rotation.w, 1, 1e-6);
        const KzMeshData *mesh = &model->shapes[0].mesh;
        assert_vec3_near(mesh->positions[1], kz_vec3(version ? 1 : -1, 0, 0), 0);
        assert_vec3_near(mesh->morphs[VRM_OPEN].positions[0], kz_vec3(0, 0, 1), 0);
        assert_vec3_near(model->vrm->colliders[0].start, kz_vec3(0.02f, 0, 0.05f), 1e-6f);
        kz_pose_destroy(pose);
        kz_model_data_destroy(model);
    }
}

static void turning_a_0x_keeps_its_skin_and_clips_together(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    gltf_set(&gltf, "extensions", "{'VRM': {}}");
    KzModelData *model = gltf_load(&gltf);
    KzPose *pose = kz_pose_create(model);
    kz_pose_sample(pose, RIG_SLIDE, 1);
    assert_vec3_near(kz_box_center(kz_pose_bounds(pose)), kz_vec3(-5, 1, 0), 1e-4f);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void both_versions_give_the_same_mtoon(void **state)
{
    (void)state;
    const float grey = 0.214f, tolerance = 1e-3f;
    for (int version = 0; version < 2; version++) {
        KzModelData *model = load_version(version);
        const KzMaterialData *material = &model->materials[0];
        assert_int_equal(material->style, KZ_STYLE_MTOON);
        assert_true(material->double_sided);
        assert_vec3_near(material->color, kz_vec3(grey, grey, grey), tolerance);
        assert_vec3_near(material->mtoon.shade, kz_vec3(grey, 0, 0), tolerance);
        assert_vec3_near(material->mtoon.outline_color, kz_vec3(0, grey, 0), tolerance);
        assert_vec3_near(material->mtoon.rim, kz_vec3(0.5f, 0, 0), 0);
        assert_vec3_near(material->emission, kz_vec3(0, 0, 0.5f), 0);
        assert_near(material->mtoon.shift, -0.25, 1e-6);
        assert_near(material->mtoon.toony, 0.75, 1e-6);
        assert_int_equal(material->mtoon.outline_mode, KZ_MTOON_OUTLINE_WORLD);
        assert_near(material->mtoon.outline_width, 0.005, 1e-6);
        assert_near(material->mtoon.scroll.y, -2, 0);

        const KzMaterialBind *binds = model->expressions[2].materials;
        assert_near(binds[0].amount[1], grey, tolerance);
        assert_int_equal(binds[1].value, KZ_VALUE_UV);
        assert_memory_equal(binds[1].amount, ((float[]){1, 0.5f, 0.25f, 0.5f}), 4 * sizeof(float));
        kz_model_data_destroy(model);
    }
}

static void render_queues_keep_their_order(void **state)
{
    (void)state;
    Gltf gltf = vrm0_avatar();
    gltf_set(&gltf, "materials", "[{}, {}, {}, {}, {}, {}]");
    gltf_remove(&gltf, "extensions/VRM/blendShapeMaster");
    gltf_set(
        &gltf, "extensions/VRM/materialProperties",
        "[{'shader': 'VRM/MToon', 'renderQueue': 3500, 'keywordMap': {'_ALPHABLEND_ON': true}},"
        " {'shader': 'VRM/UnlitTransparent', 'renderQueue': -1},"
        " {'shader': 'VRM/MToon', 'renderQueue': 2550, 'floatProperties': {'_BlendMode': 3}},"
        " {'shader': 'VRM/UnlitTransparentZWrite', 'renderQueue': 2501},"
        " {'shader': 'VRM/UnlitCutout'}, {'shader': 'VRM_USE_GLTFSHADER'}]");
    KzModelData *model = gltf_load(&gltf);
    const int offsets[] = {0, -1, 1, 0};
    for (int i = 0; i < KZ_COUNT(offsets); i++) {
        assert_int_equal(model->materials[i].coverage, KZ_COVERAGE_BLEND);
        assert_int_equal(model->materials[i].mtoon.writes_depth, i >= 2);
        assert_int_equal(model->materials[i].mtoon.queue_offset, offsets[i]);
    }
    assert_int_equal(model->materials[4].coverage, KZ_COVERAGE_MASK);
    assert_int_equal(model->materials[5].style, KZ_STYLE_GLTF);
    kz_model_data_destroy(model);
}

static void credits_are_listed_as_text(void **state)
{
    (void)state;
    const char *const wanted[2][3][2] = {
        {{"name", "Ada"}, {"authors", "Lin"}, {"commercialUsage", "Disallow"}},
        {{"name", "Ada"}, {"authors", "Lin, Mo"}, {"allowRedistribution", "no"}}};
    for (int version = 0; version < 2; version++) {
        KzModelData *model = load_version(version);
        assert_int_equal(kz_model_data_credit_count(model), 3);
        for (int i = 0; i < 3; i++) {
            assert_string_equal(kz_model_data_credit(model, i).key, wanted[version][i][0]);
            assert_string_equal(kz_model_data_credit(model, i).value, wanted[version][i][1]);
        }
        kz_model_data_destroy(model);
    }
}

static void the_quirks_of_old_exporters_load(void **state)
{
    (void)state;
    Gltf gltf = vrm0_avatar();
    int normals = GLTF_FLOATS(&gltf, "VEC3", 3, NAN, NAN, NAN, 0, 0, 1, 0, 0, 1);
    gltf_set(&gltf, "meshes/0/primitives/0/attributes/NORMAL", "%d", normals);
    gltf_set(&gltf, "meshes/0/primitives/0/targets/0",
             "{'POSITION': 1, 'NORMAL': -1, 'TANGENT': -1, 'extra': {'name': 'shut'}}");
    gltf_set(&gltf, "accessors/1/sparse", "{'count': 0}");
    gltf_set(&gltf, "nodes/7/skin", "-1");
    gltf_set(&gltf, "materials/0/normalTexture", "{'index': -1}");
    gltf_set(&gltf, "extensions/VRM/humanoid/humanBones/4",
             "{'bone': 'leftThumbIntermediate', 'node': 6}");
    KzModelData *model = gltf_load(&gltf);
    assert_int_equal(model->warning_count, 0);
    assert_int_equal(model->humanoid[KZ_BONE_LEFT_THUMB_PROXIMAL], VRM_TIP);
    assert_near(glms_vec3_norm(model->shapes[0].mesh.normals[0]), 1, 1e-6);
    kz_model_data_destroy(model);
}

static void a_link_that_leads_nowhere_is_a_warning(void **state)
{
    (void)state;
    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, "extensions/VRMC_vrm/expressions/preset/aa/morphTargetBinds/0/index", "9");
    gltf_set(&gltf, "extensions/VRMC_springBone/springs/0/joints/2/node", "0");
    KzModelData *model = gltf_load(&gltf);
    assert_int_equal(model->warning_count, 2);
    assert_contains(model->warnings[0], "expression 1 names morph target 9, but there are 2");
    assert_contains(model->warnings[1], "node 0 is not below node 5");
    assert_int_equal(model->vrm->spring_count, 1);
    kz_model_data_destroy(model);
}

static void a_cycle_of_spring_bones_is_an_error(void **state)
{
    (void)state;
    for (int version = 0; version < 2; version++) {
        Gltf gltf = version ? vrm1_avatar() : vrm0_avatar();
        gltf_set(&gltf, "nodes/1/children", "[2, 3, 7]");
        gltf_set(&gltf, "nodes/6/children", "[4]");
        KzError err;
        assert_null(gltf_try(&gltf, &err));
        assert_contains(err.cause, "own ancestor");
    }
}

/* As VRoid writes a body: each primitive names all the vertices, and all the targets. */
static void primitives_keep_only_their_share_of_sparse_targets(void **state)
{
    (void)state;
    enum { VERTICES = 60000, PRIMITIVES = 20, TARGETS = 200, EACH = VERTICES / PRIMITIVES };
    static vec3s positions[VERTICES];
    static uint32_t indices[EACH];
    Gltf gltf = vrm1_avatar();
    int all = gltf_accessor(&gltf, "VEC3", GLTF_F32, VERTICES, positions, sizeof positions);
    int moved = gltf_view(&gltf, (uint32_t[]){EACH + 1}, 4);
    int offset = gltf_view(&gltf, (float[]){0, 2, 0}, 12);
    gltf_set(
        &gltf, "accessors/4",
        "{'type': 'VEC3', 'componentType': 5126, 'count': %d, 'sparse': {'count': 1, 'indices':"
        " {'bufferView': %d, 'componentType': 5125}, 'values': {'bufferView': %d}}}",
        VERTICES, moved, offset);
    json_t *primitives = json_array(), *targets = json_array();
    for (int i = 0; i < TARGETS; i++)
        json_array_append_new(targets, json_pack("{si}", "POSITION", 4));
    for (int i = 0; i < PRIMITIVES; i++) {
        for (int index = 0; index < EACH; index++) indices[index] = i * EACH + index;
        int own = gltf_accessor(&gltf, "SCALAR", GLTF_U32, EACH, indices, sizeof indices);
        json_array_append_new(primitives, json_pack("{s{si} si sO}", "attributes", "POSITION", all,
                                                    "indices", own, "targets", targets));
    }
    json_decref(targets);
    json_object_set_new(json_array_get(json_object_get(gltf.root, "meshes"), 0), "primitives",
                        primitives);
    KzModelData *model = gltf_load(&gltf);
    assert_int_equal(kz_model_data_facts(model).vertices, VERTICES);
    assert_int_equal(model->shapes[0].mesh.morph_count, 0);
    KzMorphTarget last = model->shapes[1].mesh.morphs[TARGETS - 1];
    assert_int_equal(last.count, 1);
    assert_int_equal(last.vertices[0], 1);
    assert_vec3_near(last.positions[0], kz_vec3(0, 2, 0), 0);
    kz_model_data_destroy(model);
}

static void a_vrma_has_tracks_for_expressions_and_the_gaze(void **state)
{
    (void)state;
    Gltf gltf = vrma_motion();
    KzModelData *model = gltf_load(&gltf);
    assert_string_equal(model->format, "VRMA");
    assert_int_equal(model->humanoid[KZ_BONE_HIPS], 0);
    KzPose *pose = kz_pose_create(model);
    kz_pose_sample(pose, 0, 0.5f);
    assert_near(kz_pose_node(pose, 0).position.y, 1.5, 1e-6);
    assert_near(kz_pose_expression(pose, kz_model_data_find_expression(model, "happy")), 0.5, 1e-6);
    assert_near(kz_pose_solved(pose)->gaze.x, KZ_PI / 4, 1e-5);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void a_vrm_cut_anywhere_is_refused(void **state)
{
    (void)state;
    Gltf gltf = vrm0_avatar();
    KzBytes bytes = gltf_as_glb(&gltf);
    for (size_t size = 0; size < bytes.size; size++) {
        KzError err;
        assert_null(gltf_load_bytes(bytes.data, size, &err));
        assert_contains(err.file, "fixture.glb");
    }
    kz_bytes_free(&bytes);
    gltf_free(&gltf);
}

static void the_corpus_avatar_is_alike_in_both_versions(void **state)
{
    (void)state;
    KzModelData *old =
        kz_model_data_load(NULL, corpus_path("characters/vrm/Godette_vrm_v4.vrm"), NULL);
    KzModelData *new =
        kz_model_data_load(NULL, corpus_path("characters/vrm/Godette_vrm1.vrm"), NULL);
    assert_non_null(old);
    assert_non_null(new);
    assert_int_equal(old->warning_count + new->warning_count, 0);
    assert_vec3_near(old->bounds.min, new->bounds.min, 1e-3f);
    assert_vec3_near(old->bounds.max, new->bounds.max, 1e-3f);
    assert_true(old->vrm->spring_count > 0 && new->vrm->spring_count > 0);
    kz_model_data_destroy(old);
    kz_model_data_destroy(new);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_versions_face_forward_with_unturned_bones),
        cmocka_unit_test(turning_a_0x_keeps_its_skin_and_clips_together),
        cmocka_unit_test(both_versions_give_the_same_mtoon),
        cmocka_unit_test(render_queues_keep_their_order),
        cmocka_unit_test(credits_are_listed_as_text),
        cmocka_unit_test(the_quirks_of_old_exporters_load),
        cmocka_unit_test(a_link_that_leads_nowhere_is_a_warning),
        cmocka_unit_test(a_cycle_of_spring_bones_is_an_error),
        cmocka_unit_test(primitives_keep_only_their_share_of_sparse_targets),
        cmocka_unit_test(a_vrma_has_tracks_for_expressions_and_the_gaze),
        cmocka_unit_test(a_vrm_cut_anywhere_is_refused),
        cmocka_unit_test(the_corpus_avatar_is_alike_in_both_versions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
