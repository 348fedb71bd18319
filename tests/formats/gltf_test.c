/* Valid glTF, in each of the ways that it can be written. */
#include "fixtures/gltf.h"
#include "fixtures/images.h"
#include "formats/model.h"

#define PRIMITIVE "meshes/0/primitives/0/"

static void assert_is_the_triangle(KzModelData *model)
{
    assert_non_null(model);
    const KzMeshData *mesh = &model->shapes[0].mesh;
    assert_int_equal(mesh->index_count, 3);
    assert_vec3_near(mesh->positions[mesh->indices[0]], kz_vec3(0, 0, 0), 0);
    assert_vec3_near(mesh->positions[mesh->indices[1]], kz_vec3(1, 0, 0), 0);
    assert_vec3_near(mesh->positions[mesh->indices[2]], kz_vec3(0, 1, 0), 0);
    kz_model_data_destroy(model);
}

static void text_reads_the_same_with_a_bom_and_crlf(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    KzBytes text = gltf_as_text(&gltf);
    assert_is_the_triangle(gltf_load_bytes(text.data, text.size, NULL));
    KzString untidy = {0};
    kz_string_printf(&untidy, "\xef\xbb\xbf");
    for (size_t i = 0; i < text.size; i++)
        kz_string_printf(&untidy, text.data[i] == '\n' ? "\r%c" : "%c", text.data[i]);
    assert_is_the_triangle(gltf_load_bytes(untidy.items, untidy.count, NULL));
    KZ_FREE(untidy);
    kz_bytes_free(&text);
    gltf_free(&gltf);
}

static void a_name_that_is_not_utf8_is_only_a_warning(void **state)
{
    (void)state;
    const char text[] = "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{\"name\": \"t\xeate\"}]}";
    KzModelData *model = gltf_load_bytes(text, sizeof text - 1, NULL);
    assert_string_equal(kz_model_data_node(model, 0).name, "t?te");
    assert_contains(kz_model_data_warning(model, 0), "not UTF-8");
    kz_model_data_destroy(model);
}

static void a_buffer_is_found_through_a_percent_encoded_uri(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    scratch_file("uri/data ❤.bin", gltf.binary.items, gltf.binary.count);
    gltf_set(&gltf, "buffers/0/uri", "'data%%20%%E2%%9D%%A4.bin'");
    memset(gltf.binary.items, 0, gltf.binary.count);
    assert_is_the_triangle(kz_model_data_load(NULL, gltf_save(&gltf, "uri/model.glb"), NULL));
}

static void indices_of_each_size_keep_only_the_vertices_that_they_use(void **state)
{
    (void)state;
    const int types[] = {GLTF_U8, GLTF_U16, GLTF_U32};
    for (int i = 0; i < KZ_COUNT(types); i++) {
        const uint32_t far = i == 0 ? 200 : i == 1 ? 60000 : 70000, wanted[] = {5, far, 1};
        size_t size = (size_t)1 << i;
        uint8_t indices[12];
        for (int k = 0; k < 3; k++) memcpy(indices + k * size, &wanted[k], size);
        vec3s *positions = calloc(far + 1, sizeof *positions);
        positions[far].x = positions[1].y = 1;
        Gltf gltf = gltf_triangle();
        gltf_set(&gltf, PRIMITIVE "indices", "%d",
                 gltf_accessor(&gltf, "SCALAR", types[i], 3, indices, 3 * size));
        gltf_set(&gltf, PRIMITIVE "attributes/POSITION", "%d",
                 gltf_accessor(&gltf, "VEC3", GLTF_F32, (int)far + 1, positions,
                               (far + 1) * sizeof *positions));
        KzModelData *model = gltf_load(&gltf);
        assert_int_equal(kz_model_data_facts(model).vertices, 3);
        assert_is_the_triangle(model);
        free(positions);
    }
}

static void strips_fans_and_loops_become_plain_lists(void **state)
{
    (void)state;
    const char *const lists[] = {"01234", "0123",      "0112233440", "01122334",
                                 "012",   "012132234", "120230340"};
    for (int mode = 0; mode < KZ_COUNT(lists); mode++) {
        Gltf gltf = gltf_triangle();
        gltf_set(&gltf, "accessors/0", "{'type': 'VEC3', 'componentType': 5126, 'count': 5}");
        gltf_set(&gltf, PRIMITIVE "mode", "%d", mode);
        KzModelData *model = gltf_load(&gltf);
        const KzMeshData *mesh = &model->shapes[0].mesh;
        char list[16] = "";
        for (uint32_t i = 0; i < mesh->index_count; i++) list[i] = (char)('0' + mesh->indices[i]);
        assert_string_equal(list, lists[mode]);
        assert_int_equal(kz_model_data_facts(model).triangles, mode < 4 ? 0 : strlen(list) / 3);
        assert_int_equal(mesh->primitive == KZ_PRIMITIVE_LINES, mode >= 1 && mode <= 3);
        kz_model_data_destroy(model);
    }
}

static void quantized_interleaved_attributes_are_expanded(void **state)
{
    (void)state;
    const struct {
        int16_t position[4];
        int8_t normal[4];
        uint16_t uv[2];
        uint8_t color[4];
    } vertices[3] = {[1] = {{-300, 2, 7}, {-128, 0, 0}, {65535, 13107}, {255, 55, 0, 51}}};
    Gltf gltf = gltf_triangle();
    gltf_view(&gltf, vertices, sizeof vertices);
    gltf_set(&gltf, "bufferViews/1/byteStride", "%zu", sizeof *vertices);
    gltf_set(&gltf, "extensionsRequired", "['KHR_mesh_quantization']");
    const char *const types[] = {"VEC3", "VEC3", "VEC2", "VEC4"};
    const int components[] = {GLTF_I16, GLTF_I8, GLTF_U16, GLTF_U8}, offsets[] = {0, 8, 12, 16};
    for (int i = 0; i < 4; i++)
        gltf_set(&gltf, "accessors/9",
                 "{'bufferView': 1, 'count': 3, 'type': '%s', 'componentType': %d,"
                 " 'byteOffset': %d, 'normalized': %s}",
                 types[i], components[i], offsets[i], i ? "true" : "false");
    gltf_set(&gltf, PRIMITIVE "attributes",
             "{'POSITION': 1, 'NORMAL': 2, 'TEXCOORD_1': 3, 'COLOR_0': 4}");
    KzModelData *model = gltf_load(&gltf);
    const KzMeshData *mesh = &model->shapes[0].mesh;
    assert_vec3_near(mesh->positions[1], kz_vec3(-300, 2, 7), 0);
    assert_vec3_near(mesh->normals[1], kz_vec3(-1, 0, 0), 0);
    assert_near(mesh->uvs2[1].x, 1, 0);
    assert_near(mesh->uvs2[1].y, 0.2, 1e-6);
    /* Linear 55 is sRGB 128. Alpha stays as it is. */
    assert_memory_equal(mesh->colors + 4, ((uint8_t[]){255, 128, 0, 51}), 4);
    kz_model_data_destroy(model);
}

static void sparse_values_replace_those_of_a_view_or_zeros(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    int indices = gltf_view(&gltf, (uint16_t[]){1}, 2),
        values = gltf_view(&gltf, (float[]){7, 8, 9}, 12);
    gltf_set(&gltf, "accessors/0/sparse",
             "{'count': 1, 'indices': {'bufferView': %d, 'componentType': 5123},"
             " 'values': {'bufferView': %d}}",
             indices, values);
    KzModelData *model = gltf_load(&gltf);
    assert_vec3_near(model->shapes[0].mesh.positions[1], kz_vec3(7, 8, 9), 0);
    assert_vec3_near(model->shapes[0].mesh.positions[2], kz_vec3(0, 1, 0), 0);
    kz_model_data_destroy(model);

    gltf = gltf_rig();
    model = gltf_load(&gltf);
    const KzMorphTarget *grow = &model->shapes[0].mesh.morphs[0];
    assert_int_equal(grow->count, 2);
    assert_int_equal(grow->vertices[0], 6);
    assert_vec3_near(grow->positions[1], kz_vec3(0, 0, 1), 0);
    kz_model_data_destroy(model);
}

static void the_four_heaviest_of_eight_joints_are_kept_and_normalised(void **state)
{
    (void)state;
    const uint8_t joints[2][12] = {{0, 1, 2, 3, 200}, {4, 5, 6, 7}};
    Gltf gltf = gltf_triangle();
    gltf_accessor(&gltf, "VEC4", GLTF_U8, 3, joints[0], 12);
    gltf_accessor(&gltf, "VEC4", GLTF_U8, 3, joints[1], 12);
    GLTF_FLOATS(&gltf, "VEC4", 3, 0.2f, 0.05f, 0.1f, 0, [11] = 0);
    GLTF_FLOATS(&gltf, "VEC4", 3, 0.01f, 0.4f, 0.04f, 0.3f, [11] = 0);
    gltf_set(&gltf, PRIMITIVE "attributes",
             "{'POSITION': 0, 'JOINTS_0': 1, 'JOINTS_1': 2, 'WEIGHTS_0': 3, 'WEIGHTS_1': 4}");
    KzModelData *model = gltf_load(&gltf);
    const KzMeshData *mesh = &model->shapes[0].mesh;
    assert_memory_equal(mesh->joints, ((uint16_t[]){5, 7, 0, 2, 0}), 10);
    assert_near(mesh->weights[0], 0.4, 1e-6);
    assert_near(mesh->weights[3], 0.1, 1e-6);
    assert_near(mesh->weights[4], 1, 0);
    kz_model_data_destroy(model);
}

static void a_mirrored_matrix_survives_being_taken_apart(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "nodes/0/matrix", "[0, 2, 0, 0,  3, 0, 0, 0,  0, 0, 4, 0,  5, 6, 7, 1]");
    KzModelData *model = gltf_load(&gltf);
    assert_vec3_near(kz_transform_point(model->rest[0], kz_vec3(1, 10, 100)), kz_vec3(35, 8, 407),
                     1e-3f);
    kz_model_data_destroy(model);
}

static int64_t triangles_with(const char *scenes, const char *scene)
{
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "nodes", "[{'mesh': 0}, {'mesh': 0}, {'mesh': 0, 'children': [1]}]");
    gltf_set(&gltf, "scenes", "%s", scenes);
    gltf_set(&gltf, "scene", "%s", scene);
    KzModelData *model = gltf_load(&gltf);
    int64_t triangles = kz_model_data_facts(model).triangles;
    kz_model_data_destroy(model);
    return triangles;
}

static void the_default_scene_is_drawn_or_the_first_or_every_node(void **state)
{
    (void)state;
    assert_int_equal(triangles_with("[{'nodes': [0]}, {'nodes': [2]}]", "1"), 2);
    assert_int_equal(triangles_with("[{'nodes': [0]}, {'nodes': [2]}]", "null"), 1);
    assert_int_equal(triangles_with("null", "null"), 3);
}

static void primitives_that_differ_only_in_material_share_a_shape(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "meshes/0/primitives/1", "{'attributes': {'POSITION': 0}}");
    KzModelData *model = gltf_load(&gltf);
    assert_int_equal(model->part_count, 2);
    assert_int_equal(model->shape_count, 1);
    assert_int_equal(model->parts[1].material, 1);
    assert_near(model->materials[1].metallic, 1, 0);
    kz_model_data_destroy(model);
}

static void materials_carry_their_samplers_and_extensions(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_view(&gltf, tga_sample.data, tga_sample.size);
    gltf_texture(&gltf, "{'bufferView': 1}");
    gltf_set(&gltf, "textures/0/sampler", "0");
    gltf_set(&gltf, "samplers",
             "[{'magFilter': 9728, 'minFilter': 9729, 'wrapS': 33071, 'wrapT': 33648}]");
    gltf_set(&gltf, "materials/0",
             "{'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'emissiveFactor': [1, 0.5, 0],"
             " 'normalTexture': {'index': 0, 'scale': 0, 'extensions': {'KHR_texture_transform':"
             "  {'offset': [1, 2], 'rotation': 3, 'scale': [4, 5], 'texCoord': 1}}},"
             " 'extensions': {'KHR_materials_unlit': {},"
             "  'KHR_materials_emissive_strength': {'emissiveStrength': 8}}}");
    KzModelData *model = gltf_load(&gltf);
    const KzMaterialData *material = &model->materials[0];
    const KzMapData *map = &material->normal_map;
    assert_true(material->unlit && material->coverage == KZ_COVERAGE_MASK);
    assert_true(material->alpha_cutoff == 0.25f && material->normal_strength == 0);
    assert_vec3_near(material->emission, kz_vec3(8, 4, 0), 0);
    assert_true(map->image == 0 && map->nearest && map->no_mipmaps && map->second_uvs);
    assert_true(map->wrap_u == KZ_MAP_CLAMP && map->wrap_v == KZ_MAP_MIRROR);
    assert_true(map->offset.y == 2 && map->rotation == 3 && map->scale.x == 4);
    kz_model_data_check_images(model, NULL);
    assert_int_equal(model->warning_count, 0);
    kz_model_data_destroy(model);
}

/* The first warning of a model whose one texture has this URI. */
static const char *texture_warning(const char *uri)
{
    static char text[256];
    Gltf gltf = gltf_triangle();
    gltf_texture(&gltf, "{}");
    gltf_set(&gltf, "images/0/uri", "'%s'", uri);
    KzModelData *model = kz_model_data_load(NULL, gltf_save(&gltf, "maps/model.glb"), NULL);
    assert_non_null(model);
    kz_model_data_check_images(model, NULL);
    snprintf(text, sizeof text, "%s", kz_model_data_warning(model, 0));
    kz_model_data_destroy(model);
    return text;
}

static void textures_are_found_despite_case_and_backslashes_or_else_warn_by_path(void **state)
{
    (void)state;
    scratch_png("maps/tex/face.png", 0, 0);
    scratch_png("maps/50%25.png", 0, 0);
    scratch_file("maps/cut.png", "\x89PNG\r\n", 6);
    assert_string_equal(texture_warning("Tex\\\\Face.PNG"), "");
    assert_string_equal(texture_warning("50%25.png"), "");
    assert_string_equal(texture_warning("C:\\\\Artist\\\\50%2525.png"), "");
    assert_contains(texture_warning("tex/gone.png"), "maps/tex/gone.png: no such file");
    assert_contains(texture_warning("cut.png"), "maps/cut.png: the PNG image is cut short");
    assert_contains(texture_warning("data:image/png;base64,!!"), "image 0: the data URI");
}

static void an_optional_extension_is_a_warning(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "extensionsUsed", "['KHR_materials_unlit', 'KHR_materials_sheen']");
    KzModelData *model = gltf_load(&gltf);
    assert_int_equal(model->warning_count, 1);
    assert_contains(model->warnings[0], "KHR_materials_sheen");
    kz_model_data_destroy(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_reads_the_same_with_a_bom_and_crlf),
        cmocka_unit_test(a_name_that_is_not_utf8_is_only_a_warning),
        cmocka_unit_test(a_buffer_is_found_through_a_percent_encoded_uri),
        cmocka_unit_test(indices_of_each_size_keep_only_the_vertices_that_they_use),
        cmocka_unit_test(strips_fans_and_loops_become_plain_lists),
        cmocka_unit_test(quantized_interleaved_attributes_are_expanded),
        cmocka_unit_test(sparse_values_replace_those_of_a_view_or_zeros),
        cmocka_unit_test(the_four_heaviest_of_eight_joints_are_kept_and_normalised),
        cmocka_unit_test(a_mirrored_matrix_survives_being_taken_apart),
        cmocka_unit_test(the_default_scene_is_drawn_or_the_first_or_every_node),
        cmocka_unit_test(primitives_that_differ_only_in_material_share_a_shape),
        cmocka_unit_test(materials_carry_their_samplers_and_extensions),
        cmocka_unit_test(textures_are_found_despite_case_and_backslashes_or_else_warn_by_path),
        cmocka_unit_test(an_optional_extension_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
