target_sources(kaze-base PRIVATE
    image.c image_bitmap.c image_hdr.c image_jpeg.c image_png.c model.c model_finish.c
    gltf/accessors.c gltf/buffers.c gltf/clips.c gltf/document.c gltf/json.c gltf/materials.c
    gltf/meshes.c gltf/nodes.c gltf/shapes.c)
target_link_libraries(kaze-base PRIVATE
    PkgConfig::JANSSON PkgConfig::JPEG PkgConfig::SPNG PkgConfig::STB)
