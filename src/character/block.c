#include <kaze/block.h>

#include "core/misuse.h"

#include <kaze/builder.h>

static KzMeshId create_mesh(KzAssets *assets, vec3s size, KzError *err)
{
    KzBuilder *builder = kz_builder_create();
    kz_builder_box(builder, glms_vec3_zero(), size);
    KzMeshData data;
    bool built = kz_builder_finish(builder, &data, err);
    KzMeshId mesh = built ? kz_mesh_create(assets, &data, err) : (KzMeshId){0};
    kz_builder_destroy(builder);
    return mesh;
}

KzBlock kz_block_create(KzWorld *world, KzPhysics *physics, const KzBlockDesc *desc, KzError *err)
{
    if (!physics) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "a block needs `physics`");
        return (KzBlock){0};
    }
    desc = KZ_OR_EMPTY(KzBlockDesc, desc);
    const uint32_t light_grey = 0xb8b4ac;
    vec3s size = glms_vec3_eq(desc->size, 0) ? glms_vec3_one() : desc->size;
    KzShapeId shape = kz_shape_create(physics, &(KzShapeDesc){.size = size}, err);
    if (!shape.generation) return (KzBlock){0};
    KzBodyDesc body = {desc->kind, shape, desc->position, desc->rotation};
    KzBlock block = {.body = kz_body_create(physics, &body, err)};
    kz_shape_release(physics, shape);
    if (!block.body.generation) return block;

    KzObjectDesc object = {.mesh = create_mesh(kz_world_assets(world), size, err),
                           .transform = kz_body_transform(physics, block.body),
                           .tint = kz_color_or(desc->color, kz_rgb(light_grey))};
    if (object.mesh.generation) block.object = kz_object_create(world, &object, err);
    kz_mesh_release(kz_world_assets(world), object.mesh);
    if (block.object.generation) return block;
    kz_body_destroy(physics, block.body);
    return (KzBlock){0};
}
