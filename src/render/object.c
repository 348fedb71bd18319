#include "render/world.h"

#include <string.h>

static KzObject *find(const KzWorld *world, KzObjectId id)
{
    return kz_pool_find(&world->objects, KZ_HANDLE(id));
}

static KzBatchKey key_of(const KzWorld *world, const KzObject *object)
{
    return kz_batch_at(&world->batches, object->batch)->key;
}

static uint32_t slot_of(const KzWorld *world, const KzObject *object)
{
    return (uint32_t)(object - kz_object_at(world, 0));
}

/* Call it before an object leaves the tree, whose shadows are kept from frame to frame. */
static void spoil_shadows(KzWorld *world, const KzObject *object)
{
    if (object->shadow == KZ_SHADOW_NONE ||
        !kz_spatial_is_in_tree(&world->spatial, slot_of(world, object)))
        return;
    KzBatch *batch = kz_batch_at(&world->batches, object->batch);
    if (!batch->material->casts_shadow || batch->key.deforms || batch->is_fickle) return;
    world->still_edits++;
    batch->is_fickle = kz_batch_is_cheap(batch);
}

/* For any other change that could alter its shadow. */
static void disturb(KzWorld *world, const KzObject *object)
{
    spoil_shadows(world, object);
    kz_spatial_disturb(&world->spatial, slot_of(world, object));
}

static void rebatch(KzWorld *world, KzObject *object, KzBatchKey key)
{
    disturb(world, object);
    uint32_t old = object->batch;
    object->batch = kz_batch_join(&world->batches, world->assets, key);
    kz_batch_leave(&world->batches, world->assets, old);
}

static bool mirrors(const KzAffine *matrix)
{
    vec3s rows[3];
    for (size_t i = 0; i < 3; i++) memcpy(&rows[i], matrix->rows[i], sizeof rows[i]);
    return glms_vec3_dot(glms_vec3_cross(rows[0], rows[1]), rows[2]) < 0;
}

static bool has_matrix(const KzObject *object, const KzAffine *matrix)
{
    KzInt4 differ = {0};
    for (int row = 0; row < 3; row++)
        differ |= kz_float4_load(object->instance.rows[row]) != kz_float4_load(matrix->rows[row]);
    return !kz_int4_signs(differ);
}

/* NULL for its `own` bounds means its mesh's. */
static KzBox bounds_under(const KzWorld *world, const KzObject *object, const KzAffine *matrix,
                          const KzBox *own)
{
    if (!own) own = &kz_batch_at(&world->batches, object->batch)->mesh->bounds;
    return kz_box_is_empty(*own) ? *own : kz_affine_box(matrix, *own);
}

static void write_tint(KzObject *object, KzColor tint)
{
    const KzFloat4 zero = {0};
    KzFloat4 channels = {tint.r, tint.g, tint.b, tint.a};
    if (!kz_int4_signs(channels != 0)) channels = zero + 1;
    KzInt4 bytes = __builtin_convertvector(
        kz_float4_min(kz_float4_max(channels * 255 + 0.5f, zero), zero + 255), KzInt4);
    for (int i = 0; i < 4; i++) object->instance.tint[i] = (uint8_t)bytes[i];
}

static bool is_finite(const KzTransform *transform)
{
    return isfinite(glms_vec3_norm2(transform->position) + glms_vec3_norm2(transform->scale) +
                    glms_quat_dot(transform->rotation, transform->rotation));
}

static bool check(const KzWorld *world, const KzObjectDesc *desc, KzError *err)
{
    if (!kz_asset_data(world->assets, &kz_mesh_kind, KZ_HANDLE(desc->mesh)))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzObjectDesc.mesh is zero or stale");
    if (desc->material.generation &&
        !kz_asset_data(world->assets, &kz_material_kind, KZ_HANDLE(desc->material)))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzObjectDesc.material is stale");
    if (!is_finite(&desc->transform))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzObjectDesc.transform is not finite");
    if ((unsigned)desc->shadow > KZ_SHADOW_SHARP)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzObjectDesc.shadow is unknown");
    if (kz_pool_count(&world->objects) >= 1u << KZ_OBJECT_SLOT_BITS)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "a world holds at most %u objects",
                            1u << KZ_OBJECT_SLOT_BITS);
    return true;
}

KzObjectId kz_object_create(KzWorld *world, const KzObjectDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzObjectDesc, desc);
    return kz_object_create_within(world, desc, NULL, err);
}

KzObjectId kz_object_create_within(KzWorld *world, const KzObjectDesc *desc, const KzBox *bounds,
                                   KzError *err)
{
    if (!check(world, desc, err)) return (KzObjectId){0};
    KzAffine rows = kz_affine_from_public(&desc->transform);
    KzBatchKey key = {desc->mesh,
                      desc->material.generation ? desc->material : world->default_material,
                      mirrors(&rows)};

    KzHandle handle;
    KzObject *object = kz_pool_add(&world->objects, &handle);
    object->batch = kz_batch_join(&world->batches, world->assets, key);
    object->shadow = (uint8_t)desc->shadow;
    object->hidden = desc->hidden;
    object->minor = desc->minor;
    object->instance.data = desc->data;
    write_tint(object, desc->tint);
    memcpy(object->instance.rows, &rows, sizeof rows);
    object->bounds = bounds_under(world, object, &rows, bounds);
    kz_spatial_add(&world->spatial, handle.index, object->bounds);
    if (desc->shadow == KZ_SHADOW_SHARP) *KZ_PUSH(world->sharp_casters) = handle.index;
    return KZ_ID(KzObjectId, handle);
}

void kz_object_destroy(KzWorld *world, KzObjectId object)
{
    const KzObject *found = KZ_EXPECT(find(world, object), object);
    if (!found) return;
    KzIndexList *sharp = &world->sharp_casters;
    for (uint32_t i = 0; found->shadow == KZ_SHADOW_SHARP && i < sharp->count; i++)
        if (sharp->items[i] == object.index) sharp->items[i] = sharp->items[--sharp->count];
    kz_object_set_silhouette(world, object, (KzColor){0});
    spoil_shadows(world, found);
    kz_spatial_remove(&world->spatial, object.index);
    kz_batch_leave(&world->batches, world->assets, found->batch);
    kz_pool_remove(&world->objects, KZ_HANDLE(object));
}

bool kz_object_exists(const KzWorld *world, KzObjectId object)
{
    return find(world, object) != NULL;
}

void kz_object_put(KzWorld *world, KzObjectId object, const KzAffine *matrix, const KzBox *bounds)
{
    KzObject *found = find(world, object);
    if (!found) return;
    /* Setting the same place every frame still counts as keeping still. */
    if (!glms_vec3_eqv(bounds->min, found->bounds.min) ||
        !glms_vec3_eqv(bounds->max, found->bounds.max)) {
        found->bounds = *bounds;
        spoil_shadows(world, found);
        kz_spatial_move(&world->spatial, object.index, *bounds);
    }
    if (has_matrix(found, matrix)) return;
    disturb(world, found);
    memcpy(found->instance.rows, matrix, sizeof *matrix);
    KzBatchKey key = key_of(world, found);
    if (key.mirrored == mirrors(matrix)) return;
    key.mirrored = !key.mirrored;
    rebatch(world, found, key);
}

static void place(KzWorld *world, KzObjectId object, const KzAffine *matrix, const KzBox *bounds)
{
    const KzObject *found = find(world, object);
    if (!found) return;
    KzBox placed = bounds_under(world, found, matrix, bounds);
    kz_object_put(world, object, matrix, &placed);
}

void kz_object_place(KzWorld *world, KzObjectId object, const float matrix[16], const KzBox *bounds)
{
    KzAffine rows = kz_affine_from_matrix(matrix);
    place(world, object, &rows, bounds);
}

void kz_object_set_transform(KzWorld *world, KzObjectId object, KzTransform transform)
{
    KZ_EXPECT(find(world, object), object);
    KzAffine rows = kz_affine_from_public(&transform);
    if (is_finite(&transform))
        place(world, object, &rows, NULL);
    else
        KZ_MISUSE("`transform`", "is not finite");
}

void kz_object_set_material(KzWorld *world, KzObjectId object, KzMaterialId material)
{
    KzObject *found = KZ_EXPECT(find(world, object), object);
    if (!material.generation) material = world->default_material;
    if (!found ||
        !KZ_EXPECT(kz_asset_data(world->assets, &kz_material_kind, KZ_HANDLE(material)), material))
        return;
    KzBatchKey key = key_of(world, found);
    if (key.material.index == material.index) return;
    key.material = material;
    rebatch(world, found, key);
}

void kz_object_set_palette(KzWorld *world, KzObjectId object, KzPalette palette)
{
    KzObject *found = find(world, object);
    if (!found) return;
    const KzMesh *mesh = kz_batch_at(&world->batches, found->batch)->mesh;
    KzBatchKey key = key_of(world, found);
    key.deforms = 0;
    if (palette.joint_count && mesh->attributes >> KZ_VERTEX_JOINTS & 1)
        key.deforms |= KZ_FEATURE_SKINNED;
    if (key.deforms && mesh->has_spherical_blends) key.deforms |= KZ_FEATURE_SPHERICAL;
    if (palette.weight_count && mesh->has_morphs) key.deforms |= KZ_FEATURE_MORPHED;
    found->instance.palette = palette.first;
    if (key.deforms != key_of(world, found).deforms) rebatch(world, found, key);
}

void kz_object_set_tint(KzWorld *world, KzObjectId object, KzColor tint)
{
    KzObject *found = KZ_EXPECT(find(world, object), object);
    if (!found) return;
    uint8_t opacity = found->instance.tint[3];
    write_tint(found, tint);
    if (found->instance.tint[3] != opacity) disturb(world, found);
}

void kz_object_set_data(KzWorld *world, KzObjectId object, vec2s data)
{
    KzObject *found = KZ_EXPECT(find(world, object), object);
    if (!found || glms_vec2_eqv(found->instance.data, data)) return;
    found->instance.data = data;
    if (!kz_batch_at(&world->batches, found->batch)->material->is_solid) disturb(world, found);
}

void kz_object_set_hidden(KzWorld *world, KzObjectId object, bool hidden)
{
    KzObject *found = KZ_EXPECT(find(world, object), object);
    if (!found || found->hidden == hidden) return;
    found->hidden = hidden;
    disturb(world, found);
}
