#include "tool.h"

#include <kaze/image.h>

#include <stdio.h>

static const char help[] =
    "usage: kaze inspect FILE [--json]\n"
    "\n"
    "Prints the facts of a model (.gltf, .glb, .vrm, .pmx, .pmd, .zip), a motion (.vrma, .vmd),\n"
    "an image (.png, .jpg, .bmp, .tga, .dds, .hdr), a Tiled map or an Aseprite sheet.\n"
    "A model's include its licence.\n"
    "\n"
    "  --json   Print one JSON object.\n";

static Status inspect_image(const char *path, bool as_json)
{
    KzError err;
    KzImage image;
    if (!kz_image_load(NULL, path, &image, &err)) return fail(&err);
    bool is_hdr = image.format == KZ_PIXEL_RGBA32F, alpha = kz_image_has_alpha(&image);
    if (as_json)
        print_json(json_pack("{s:s, s:i, s:i, s:b, s:b}", "kind", "image", "width", image.width,
                             "height", image.height, "hdr", is_hdr, "alpha", alpha));
    else
        printf("size   %d x %d\nhdr    %s\nalpha  %s\n", image.width, image.height,
               is_hdr ? "yes" : "no", alpha ? "yes" : "no");
    kz_image_free(&image);
    return finish_output();
}

bool is_named_as_image(const char *path)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".dds", ".hdr"};
    for (int i = 0; i < KZ_COUNT(endings); i++)
        if (kz_path_has_ending(path, endings[i])) return true;
    return false;
}

int inspect_command(int argc, char **argv)
{
    bool as_json = false;
    Status status;
    const Option options[] = {{"--json", .on = &as_json}, {0}};
    const char *path;
    if (!read_arguments(argc, argv, &(Syntax){options, &path, 1, help}, &status)) return status;
    FlatKind kind = flat_kind(path);
    if (kind) return kind == FLAT_MAP ? inspect_map(path, as_json) : inspect_sheet(path, as_json);
    return is_named_as_image(path) ? inspect_image(path, as_json) : inspect_model(path, as_json);
}
