#include "tool.h"

#include <kaze/image.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: kaze inspect FILE [--json]\n"
    "\n"
    "Prints the facts of a model (.gltf, .glb) or an image (.png, .jpg, .bmp, .tga, .hdr).\n"
    "\n"
    "  --json   Print one JSON object.\n";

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

    json_t *object = json_pack("{s:s, s:s}", "kind", "model", "format", facts.format);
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
    json_object_set_new(object, "humanoid", json_object());
    json_object_set_new(object, "warnings", warnings);
    return object;
}

static const char *shown_name(const char *name)
{
    return name[0] ? name : "(no name)";
}

static void print_model(const KzModelData *model)
{
    KzModelFacts facts = kz_model_data_facts(model);
    vec3s size = kz_box_size(facts.bounds);
    printf("format     %s\n", facts.format);
    if (!kz_box_is_empty(facts.bounds))
        printf("size       %.4g m wide, %.4g m tall, %.4g m deep\n", size.x, size.y, size.z);
    printf("triangles  %lld\n", (long long)facts.triangles);
    printf("vertices   %lld\n", (long long)facts.vertices);
    printf("nodes      %d\n", facts.nodes);
    printf("joints     %d\n", facts.joints);
    printf("meshes     %d\n", facts.meshes);
    printf("images     %d\n", facts.images);
    printf("cameras    %d\n", facts.cameras);
    printf("materials  %d\n", facts.materials);
    for (int i = 0; i < facts.materials; i++)
        printf("  %3d  %s\n", i, shown_name(kz_model_data_material_name(model, i)));
    printf("clips      %d\n", facts.clips);
    for (int i = 0; i < facts.clips; i++) {
        KzModelClip clip = kz_model_data_clip(model, i);
        printf("  %3d  %s, %.3f s\n", i, shown_name(clip.name), clip.duration);
    }
    for (int i = 0; i < facts.warnings; i++)
        printf("warning    %s\n", kz_model_data_warning(model, i));
}

static Status inspect_model(const char *path, bool as_json)
{
    KzError err;
    KzModelData *model = kz_model_data_load(NULL, path, &err);
    if (!model) return fail(&err);
    kz_model_data_check_images(model, NULL);
    if (as_json)
        print_json(model_json(model));
    else
        print_model(model);
    kz_model_data_free(model);
    return finish_output();
}

static bool has_alpha(const KzImage *image)
{
    const uint8_t *bytes = image->pixels;
    size_t count = image->format == KZ_PIXEL_RGBA8 ? (size_t)image->width * image->height : 0;
    for (size_t i = 0; i < count; i++)
        if (bytes[4 * i + 3] < 255) return true;
    return false;
}

static Status inspect_image(const char *path, bool as_json)
{
    KzError err;
    KzImage image;
    if (!kz_image_load(NULL, path, &image, &err)) return fail(&err);
    bool is_hdr = image.format == KZ_PIXEL_RGBA32F, alpha = has_alpha(&image);
    if (as_json)
        print_json(json_pack("{s:s, s:i, s:i, s:b, s:b}", "kind", "image", "width", image.width,
                             "height", image.height, "hdr", is_hdr, "alpha", alpha));
    else
        printf("size   %d x %d\nhdr    %s\nalpha  %s\n", image.width, image.height,
               is_hdr ? "yes" : "no", alpha ? "yes" : "no");
    kz_image_free(&image);
    return finish_output();
}

static bool is_named_as_image(const char *path)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".hdr"};
    const char *dot = strrchr(path, '.');
    char ending[8] = "";
    for (size_t i = 0; dot && dot[i] && i < sizeof ending - 1; i++)
        ending[i] = (char)tolower((unsigned char)dot[i]);
    for (int i = 0; i < KZ_COUNT(endings); i++)
        if (strcmp(ending, endings[i]) == 0) return true;
    return false;
}

int inspect_command(int argc, char **argv)
{
    bool as_json = false;
    Status status;
    const Option options[] = {{"--json", .on = &as_json}, {0}};
    const char *path = read_arguments(argc, argv, options, help, &status);
    if (!path) return status;
    return is_named_as_image(path) ? inspect_image(path, as_json) : inspect_model(path, as_json);
}
