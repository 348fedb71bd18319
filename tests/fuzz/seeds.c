/* Writes the fixtures as first inputs, into the folders gltf and image of the working directory. */
#include "fixtures/gltf.h"
#include "fixtures/images.h"

static void write_sample(const char *path, const void *data, size_t size)
{
    KzError err;
    if (kz_file_write(path, data, size, &err)) return;
    kz_error_log(&err);
    exit(1);
}

static void write_and_free(const char *path, KzBytes bytes)
{
    write_sample(path, bytes.data, bytes.size);
    kz_bytes_free(&bytes);
}

static void write_models(void)
{
    Gltf gltf = gltf_rig();
    write_and_free("gltf/rig.glb", gltf_as_glb(&gltf));
    gltf_set(&gltf, "animations/1/samplers/0",
             "{'input': 6, 'output': 2, 'interpolation': 'CUBICSPLINE'}");
    gltf_set(&gltf, "animations/0/channels/0/target", "{'node': 3, 'path': 'weights'}");
    gltf_set(&gltf, "animations/0/samplers/0",
             "{'input': 6, 'output': 8, 'interpolation': 'STEP'}");
    gltf_set(&gltf, "nodes/2", "{'matrix': [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1]}");
    write_and_free("gltf/rig.gltf", gltf_as_text(&gltf));
    gltf_free(&gltf);

    gltf = gltf_triangle();
    gltf_texture(&gltf, "{'bufferView': 0}");
    gltf_set(&gltf, "images/1", "{'uri': 'a%%20b.png'}");
    gltf_set(&gltf, "textures/0/sampler", "0");
    gltf_set(&gltf, "samplers", "[{'magFilter': 9728, 'wrapS': 33071}]");
    gltf_set(&gltf, "extensionsUsed", "['KHR_texture_transform']");
    gltf_set(
        &gltf, "accessors/1",
        "{'bufferView': 0, 'type': 'VEC3', 'componentType': 5122, 'count': 3, 'normalized': true}");
    gltf_set(&gltf, "meshes/0/primitives/1",
             "{'mode': 5, 'attributes': {'POSITION': 0, 'NORMAL': 1, 'COLOR_0': 1}}");
    write_and_free("gltf/triangle.gltf", gltf_as_text(&gltf));
    gltf_free(&gltf);
}

int main(void)
{
    const uint8_t color[4] = {200, 100, 50, 255};
    KzBytes png;
    if (!kz_files_read(NULL, scratch_png("seed.png", 0xff0000, 0x0000ff), &png, NULL)) return 1;
    write_and_free("image/two.png", png);
    write_and_free("image/progressive.jpg", jpeg_file(3, color, true));
    write_and_free("image/cmyk.jpg", jpeg_file(4, color, false));
    write_sample("image/corners.bmp", bmp_sample.data, bmp_sample.size);
    write_sample("image/corners.tga", tga_sample.data, tga_sample.size);
    write_sample("image/row.hdr", hdr_sample.data, hdr_sample.size);
    write_models();
    return 0;
}
