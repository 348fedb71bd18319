#include "character/crowd.h"

#include "core/memory.h"
#include "core/misuse.h"
#include <string.h>

static KzMaterial *material_at(const KzCrowd *crowd, KzMaterialId id)
{
    return kz_asset_data(crowd->world->assets, &kz_material_kind, KZ_HANDLE(id));
}

/* Drawing needs a frame to have begun, so the impostor waits for the first. One that was made at
 * low quality is made again for a higher. */
static void capture(void *state, const KzFrameUniforms *frame)
{
    (void)frame;
    KzCrowd *crowd = state;
    bool is_coarse = kz_gfx_quality(crowd->world->renderer->gfx) == KZ_QUALITY_LOW;
    bool will_do = crowd->impostor.generation && (is_coarse || !crowd->far.is_coarse);
    if (!crowd->wants_impostor || will_do || !kz_pool_count(&crowd->copies)) return;
    kz_material_release(crowd->world->assets, crowd->impostor);
    crowd->far.is_coarse = is_coarse;
    crowd->impostor = kz_impostor_capture(crowd->world, &crowd->far);
    material_at(crowd, crowd->materials.items[0])->impostor = material_at(crowd, crowd->impostor);
}

static void measure(KzCrowd *crowd, int texels)
{
    const float margin = 1.06f; /* For filtering, and for poses between the pictured ones. */
    KzBox box = kz_box_empty();
    for (uint32_t i = 0; i < crowd->points.count; i++)
        box = kz_box_add_point(box, crowd->points.items[i]);
    crowd->far = (KzImpostorDesc){kz_box_center(box),
                                  1e-4f,
                                  texels,
                                  crowd->pictured.items,
                                  (int)crowd->pictured.count,
                                  crowd->meshes.items,
                                  crowd->materials.items,
                                  (int)crowd->meshes.count};
    for (uint32_t i = 0; i < crowd->points.count; i++)
        crowd->far.radius =
            fmaxf(crowd->far.radius,
                  margin * glms_vec3_distance(crowd->points.items[i], crowd->far.center));
    float slack = (margin - 1) * crowd->far.radius;
    crowd->bounds = (KzBox){glms_vec3_subs(box.min, slack), glms_vec3_adds(box.max, slack)};
    KZ_FREE(crowd->points);

    for (uint32_t i = 0; i < crowd->meshes.count; i++) {
        KzMaterial *material = material_at(crowd, crowd->materials.items[i]);
        const KzMesh *mesh =
            kz_asset_data(crowd->world->assets, &kz_mesh_kind, KZ_HANDLE(crowd->meshes.items[i]));
        material->far_pixel = kz_impostor_pixel(&crowd->far);
        material->fading_level = kz_impostor_level(&crowd->far, mesh);
    }
}

/* All but its desc and its watches. */
static void take_apart(KzCrowd *crowd)
{
    KzAssets *assets = crowd->world->assets;
    for (uint32_t i = 0; i < kz_pool_slots(&crowd->copies); i++)
        if (kz_pool_at(&crowd->copies, i))
            kz_copy_destroy(crowd, KZ_ID(KzCopyId, kz_pool_handle(&crowd->copies, i)));
    for (uint32_t i = 0; i < crowd->poses.count; i++)
        kz_palette_destroy(crowd->world, crowd->poses.items[i]);
    for (uint32_t i = 0; i < crowd->meshes.count; i++) {
        kz_mesh_release(assets, crowd->meshes.items[i]);
        kz_material_release(assets, crowd->materials.items[i]);
    }
    kz_material_release(assets, crowd->impostor);
    kz_pool_free(&crowd->copies);
    KZ_FREE(crowd->meshes);
    KZ_FREE(crowd->materials);
    KZ_FREE(crowd->poses);
    KZ_FREE(crowd->pictured);
    KZ_FREE(crowd->points);
}

/* Even after a failure, it must be taken apart. */
static bool build(KzCrowd *crowd, KzWorld *world, const KzCrowdDesc *desc, KzError *err)
{
    *crowd = (KzCrowd){world, .wants_impostor = !desc->no_impostor,
                       .shadow = desc->no_shadow ? KZ_SHADOW_NONE : KZ_SHADOW_NORMAL};
    int texels = desc->impostor_size ? desc->impostor_size : desc->clips[0] ? 32 : 64;
    if (texels < 8 || texels > 128 || texels & (texels - 1))
        return kz_error_set(
            err, KZ_ERROR_ARGUMENT, desc->path,
            "KzCrowdDesc.impostor_size is %d, but must be a power of two from 8 to 128", texels);
    if (!kz_crowd_bake(crowd, desc, err)) return false;
    measure(crowd, texels);
    crowd->copies.item_size = crowd->meshes.count * sizeof(KzObjectId);
    return true;
}

static bool add_objects(KzCrowd *crowd, KzCopyId id, const KzCopy *copy, KzError *err)
{
    KzObjectId *objects = kz_pool_find(&crowd->copies, KZ_HANDLE(id));
    for (uint32_t i = 0; i < crowd->meshes.count; i++) {
        KzObjectDesc desc = {crowd->meshes.items[i], crowd->materials.items[i], copy->transform,
                             .shadow = crowd->shadow, .minor = copy->minor};
        objects[i] = kz_object_create_within(crowd->world, &desc, &crowd->bounds, err);
        if (!objects[i].generation) return false;
    }
    kz_copy_set(crowd, id, copy);
    return true;
}

/* As one of its objects shows it, but for its clip. */
static KzCopy copy_of(const KzWorld *world, KzObjectId id)
{
    const KzObject *object = kz_object_at(world, id.index);
    const uint8_t *tint = object->instance.tint;
    KzAffine matrix;
    memcpy(&matrix, object->instance.rows, sizeof matrix);
    return (KzCopy){kz_affine_to_transform(&matrix),
                    kz_rgb((uint32_t)tint[0] << 16 | (uint32_t)tint[1] << 8 | tint[2]),
                    object->instance.data, .hidden = object->hidden, .minor = object->minor};
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)assets, (void)path;
    KzCrowd *crowd = subject, other;
    bool ok = build(&other, crowd->world, &crowd->desc, err);
    if (ok) {
        other.desc = crowd->desc;
        KZ_SWAP(KzCrowd, *crowd, other);
        kz_pool_copy_handles(&crowd->copies, &other.copies);
    }
    for (uint32_t i = 0; ok && i < kz_pool_slots(&other.copies); i++) {
        const KzObjectId *objects = kz_pool_at(&other.copies, i);
        if (!objects) continue;
        KzCopy copy = copy_of(crowd->world, objects[0]);
        add_objects(crowd, KZ_ID(KzCopyId, kz_pool_handle(&other.copies, i)), &copy, NULL);
    }
    take_apart(&other);
    return ok;
}

static void keep_desc(KzCrowd *crowd, const KzCrowdDesc *desc)
{
    crowd->desc = *desc;
    crowd->desc.path = kz_strdup(desc->path);
    for (int i = 0; i < KZ_CROWD_MAX_CLIPS && desc->clips[i]; i++)
        crowd->desc.clips[i] = kz_strdup(desc->clips[i]);
    kz_asset_retain(crowd->world->assets, &kz_material_kind, KZ_HANDLE(desc->material));
}

KzCrowd *kz_crowd_create(KzWorld *world, const KzCrowdDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzCrowdDesc, desc);
    KzCrowd *crowd = KZ_NEW(KzCrowd);
    world->lease.borrowers++;
    if (!build(crowd, world, desc, err)) {
        kz_crowd_destroy(crowd);
        return NULL;
    }
    *KZ_PUSH(world->watchers) = (KzWatcher){capture, crowd};
    if (!desc->path) return crowd;
    keep_desc(crowd, desc);
    kz_watch_file(world->assets, desc->path, reload, crowd);
    return crowd;
}

void kz_crowd_destroy(KzCrowd *crowd)
{
    if (!crowd) return;
    kz_world_unwatch(crowd->world, crowd);
    kz_watch_forget(crowd->world->assets, crowd);
    take_apart(crowd);
    kz_asset_release(crowd->world->assets, &kz_material_kind, KZ_HANDLE(crowd->desc.material));
    for (int i = 0; i < KZ_CROWD_MAX_CLIPS && crowd->desc.clips[i]; i++)
        free((char *)crowd->desc.clips[i]);
    free((char *)crowd->desc.path);
    if (kz_lease_give_back(&crowd->world->lease)) kz_world_destroy(crowd->world);
    free(crowd);
}

static KzPalette pose_of(const KzCrowd *crowd, const KzCopy *copy)
{
    KzCrowdClip clip = crowd->clips[kz_int_clamp(copy->clip, 0, crowd->clip_count - 1)];
    float phase = copy->phase == 1 ? 1 : copy->phase - floorf(copy->phase);
    return crowd->poses
        .items[clip.first + (phase > 0 ? (uint32_t)(phase * (clip.count - 1) + 0.5f) : 0)];
}

void kz_copy_set(KzCrowd *crowd, KzCopyId id, const KzCopy *copy)
{
    copy = KZ_OR_EMPTY(KzCopy, copy);
    const KzObjectId *objects = KZ_EXPECT(kz_pool_find(&crowd->copies, KZ_HANDLE(id)), id);
    KzAffine matrix = kz_affine_from_public(&copy->transform);
    KzBox bounds = kz_affine_box(&matrix, crowd->bounds);
    for (uint32_t i = 0; objects && i < crowd->meshes.count; i++) {
        kz_object_set_hidden(crowd->world, objects[i], copy->hidden);
        if (copy->hidden) continue;
        kz_object_put(crowd->world, objects[i], &matrix, &bounds);
        kz_object_set_tint(crowd->world, objects[i], copy->tint);
        kz_object_set_data(crowd->world, objects[i], copy->data);
        if (crowd->clip_count)
            kz_object_set_palette(crowd->world, objects[i], pose_of(crowd, copy));
    }
}

KzCopyId kz_copy_create(KzCrowd *crowd, const KzCopy *copy, KzError *err)
{
    copy = KZ_OR_EMPTY(KzCopy, copy);
    if (!kz_field_is_within(copy->clip, "KzCopy.clip", 0, kz_int_max(crowd->clip_count - 1, 0),
                            err))
        return (KzCopyId){0};
    KzHandle handle;
    kz_pool_add(&crowd->copies, &handle);
    KzCopyId id = KZ_ID(KzCopyId, handle);
    if (add_objects(crowd, id, copy, err)) return id;
    kz_copy_destroy(crowd, id);
    return (KzCopyId){0};
}

void kz_copy_destroy(KzCrowd *crowd, KzCopyId id)
{
    const KzObjectId *objects = KZ_EXPECT(kz_pool_find(&crowd->copies, KZ_HANDLE(id)), id);
    for (uint32_t i = 0; objects && i < crowd->meshes.count; i++)
        kz_object_destroy(crowd->world, objects[i]);
    kz_pool_remove(&crowd->copies, KZ_HANDLE(id));
}
