/* The facts of a model or a motion, for programs and for people. */
#include "tool.h"

#include <kaze/credits.h>
#include <kaze/face.h>
#include <kaze/motion.h>

#include <stdio.h>
#include <string.h>

static const char *bone_node_name(const KzModelData *model, KzBone bone)
{
    int node = kz_model_data_bone(model, bone);
    return node < 0 ? NULL : kz_model_data_node(model, node).name;
}

static void add_character_json(json_t *object, const KzModelData *model)
{
    json_t *humanoid = json_object(), *expressions = json_array(), *credits = json_object();
    for (KzBone bone = 0; bone < KZ_BONE_COUNT; bone++) {
        const char *name = bone_node_name(model, bone);
        if (name) json_object_set_new(humanoid, kz_bone_name(bone), json_string(name));
    }
    for (int i = 0; i < kz_model_data_expression_count(model); i++) {
        KzExpression expression = kz_model_data_expression(model, i);
        json_array_append_new(expressions, json_pack("{s:s, s:s}", "name", expression.name,
                                                     "preset", expression.preset));
    }
    for (int i = 0; i < kz_model_data_credit_count(model); i++) {
        KzCredit credit = kz_model_data_credit(model, i);
        json_object_set_new(credits, credit.key, json_string(credit.value));
    }
    json_object_set_new(object, "humanoid", humanoid);
    json_object_set_new(object, "expressions", expressions);
    json_object_set_new(object, "credits", credits);
}

static json_t *model_json(const KzModelData *model)
{
    KzModelFacts facts = kz_model_data_facts(model);
    json_t *clips = json_array(), *materials = json_array(), *warnings = json_array();
    for (int i = 0; i < facts.clips; i++) {
        KzModelClip clip = kz_model_data_clip(model, i);
        json_array_append_new(
            clips, json_pack("{s:s, s:f}", "name", clip.name, "duration", clip.duration));
    }
    for (int i = 0; i < facts.materials; i++)
        json_array_append_new(materials, json_string(kz_model_data_material_name(model, i)));
    for (int i = 0; i < facts.warnings; i++)
        json_array_append_new(warnings, json_string(kz_model_data_warning(model, i)));
    json_t *bounds = kz_box_is_empty(facts.bounds)
                         ? json_null()
                         : json_pack("{s:o, s:o}", "min", vector_json(facts.bounds.min), "max",
                                     vector_json(facts.bounds.max));

    bool is_motion = strncmp(facts.format, "VRMA", 4) == 0 || strncmp(facts.format, "VMD", 3) == 0;
    json_t *object =
        json_pack("{s:s, s:s}", "kind", is_motion ? "motion" : "model", "format", facts.format);
    json_object_set_new(object, "triangles", json_integer(facts.triangles));
    json_object_set_new(object, "vertices", json_integer(facts.vertices));
    json_object_set_new(object, "nodes", json_integer(facts.nodes));
    json_object_set_new(object, "joints", json_integer(facts.joints));
    json_object_set_new(object, "meshes", json_integer(facts.meshes));
    json_object_set_new(object, "materials", json_integer(facts.materials));
    json_object_set_new(object, "material_names", materials);
    json_object_set_new(object, "images", json_integer(facts.images));
    json_object_set_new(object, "cameras", json_integer(facts.cameras));
    json_object_set_new(object, "bounds", bounds);
    json_object_set_new(object, "clips", clips);
    add_character_json(object, model);
    json_object_set_new(object, "warnings", warnings);
    return object;
}

/* Text from the file. Its own lines are indented, and it cannot drive a terminal. */
static void print_words(const char *text)
{
    for (; *text; text++) {
        if (*text == '\n')
            fputs("\n      ", stdout);
        else if (*text != '\r')
            putchar((unsigned char)*text < ' ' ? ' ' : *text);
    }
}

static void print_text(const char *text)
{
    print_words(text[0] ? text : "(no name)");
    putchar('\n');
}

static void print_geometry(const KzModelData *model, KzModelFacts facts)
{
    vec3s size = kz_box_size(facts.bounds);
    if (!kz_box_is_empty(facts.bounds))
        printf("size       %.4g m wide, %.4g m tall, %.4g m deep\n", size.x, size.y, size.z);
    printf("triangles  %lld\n", (long long)facts.triangles);
    printf("vertices   %lld\n", (long long)facts.vertices);
    printf("meshes     %d\n", facts.meshes);
    printf("images     %d\n", facts.images);
    printf("materials  %d\n", facts.materials);
    for (int i = 0; i < facts.materials; i++) {
        printf("  %3d  ", i);
        print_text(kz_model_data_material_name(model, i));
    }
}

static void print_character(const KzModelData *model)
{
    for (int bone = 0, shown = 0; bone < KZ_BONE_COUNT; bone++) {
        const char *name = bone_node_name(model, bone);
        if (!name) continue;
        printf("%s  %-24s", shown++ ? "" : "humanoid\n", kz_bone_name(bone));
        print_text(name);
    }
    for (int i = 0; i < kz_model_data_expression_count(model); i++) {
        KzExpression expression = kz_model_data_expression(model, i);
        printf("%s  %3d  %-11s", i ? "" : "expressions\n", i, expression.preset);
        print_text(expression.name);
    }
    for (int i = 0; i < kz_model_data_credit_count(model); i++) {
        KzCredit credit = kz_model_data_credit(model, i);
        printf("%s  ", i ? "" : "credits and licence\n");
        print_words(credit.key);
        fputs(": ", stdout);
        print_text(credit.value);
    }
}

static void print_model(const KzModelData *model)
{
    KzModelFacts facts = kz_model_data_facts(model);
    printf("format     %s\n", facts.format);
    if (facts.meshes || !facts.clips) print_geometry(model, facts);
    printf("nodes      %d\n", facts.nodes);
    printf("joints     %d\n", facts.joints);
    printf("cameras    %d\n", facts.cameras);
    printf("clips      %d\n", facts.clips);
    for (int i = 0; i < facts.clips; i++) {
        KzModelClip clip = kz_model_data_clip(model, i);
        printf("  %3d  ", i);
        print_words(clip.name[0] ? clip.name : "(no name)");
        printf(", %.3f s\n", clip.duration);
    }
    print_character(model);
    for (int i = 0; i < facts.warnings; i++)
        printf("warning    %s\n", kz_model_data_warning(model, i));
}

Status inspect_model(const char *path, bool as_json)
{
    KzError err;
    KzModelData *model = kz_model_data_load(NULL, path, &err);
    if (!model) return fail(&err);
    kz_model_data_check_images(model, NULL);
    if (as_json)
        print_json(model_json(model));
    else
        print_model(model);
    kz_model_data_destroy(model);
    return finish_output();
}
