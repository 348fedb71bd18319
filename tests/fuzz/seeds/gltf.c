#include "fixtures/gltf.h"
#include "seed.h"

int main(void)
{
    Gltf gltf = gltf_rig();
    write_and_free("rig.glb", gltf_as_glb(&gltf));
    gltf_set(&gltf, "animations/1/samplers/0",
             "{'input': 6, 'output': 2, 'interpolation': 'CUBICSPLINE'}");
    gltf_set(&gltf, "animations/0/channels/0/target", "{'node': 3, 'path': 'weights'}");
    gltf_set(&gltf, "animations/0/samplers/0",
             "{'input': 6, 'output': 8, 'interpolation': 'STEP'}");
    gltf_set(&gltf, "nodes/2", "{'matrix': [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1]}");
    write_and_free("rig.gltf", gltf_as_text(&gltf));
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
    write_and_free("triangle.gltf", gltf_as_text(&gltf));
    gltf_free(&gltf);
    return 0;
}
