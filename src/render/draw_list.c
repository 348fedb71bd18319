#include "render/world.h"

#include <string.h>

uint32_t kz_pick_level(const KzMesh *mesh, const KzObject *object, const KzListDesc *desc)
{
    if (mesh->levels[0].distance == 0) return 0;
    float distance = kz_box_distance(object->bounds, desc->eye);
    for (uint32_t i = 0; i < mesh->level_count; i++) {
        KzMeshLevel level = mesh->levels[i];
        if (level.distance == 0 || distance <= level.distance * desc->detail)
            return level.index_count ? i : KZ_NO_ITEM;
    }
    return KZ_NO_ITEM;
}

static bool casts(const KzObject *object, const KzBatch *batch, const KzListDesc *desc)
{
    return object->shadow == desc->shadow && batch->material->casts_shadow &&
           glms_vec3_distance2(object->bounds.min, object->bounds.max) >=
               desc->least_size * desc->least_size;
}

/* The top 16 bits of a sort key. */
static uint64_t order_bits(const KzBatch *batch)
{
    int order = batch->material->desc.order;
    uint64_t rank = order > INT16_MAX ? UINT16_MAX : 0;
    if (order >= INT16_MIN && order <= INT16_MAX) rank = order - INT16_MIN;
    return rank << 48;
}

/* 16 bits of the material's order, 16 of distance, and the group. */
static uint64_t opaque_key(const KzObject *object, const KzBatch *batch, uint32_t group,
                           const KzListDesc *desc)
{
    float distance = kz_box_distance(object->bounds, desc->eye);
    return order_bits(batch) | kz_sort_key(distance, 0) >> 48 << 32 | group;
}

/* 16 bits of the material's order, 24 of nearness, and the object's slot, so that ties keep the
 * order in which the objects were made. */
static uint64_t translucent_key(const KzObject *object, const KzBatch *batch, uint32_t slot,
                                const KzListDesc *desc)
{
    vec3s offset = glms_vec3_sub(kz_box_center(object->bounds), desc->eye);
    float distance = glms_vec3_eq(desc->forward, 0) ? glms_vec3_norm(offset)
                                                    : glms_vec3_dot(offset, desc->forward);
    return order_bits(batch) | kz_sort_key(-distance, 0) >> 40 << KZ_OBJECT_SLOT_BITS | slot;
}

/* Leaves the opaque objects in `visible`, each with its group, and queues the translucent. */
static void sift(KzDrawList *list, const KzWorld *world, KzIndexList *visible,
                 const KzListDesc *desc)
{
    uint32_t kept = 0, *sizes = list->group_sizes.items;
    for (uint32_t i = 0; i < visible->count; i++) {
        uint32_t slot = visible->items[i];
        const KzObject *object = kz_object_at(world, slot);
        const KzBatch *batch = kz_batch_at(&world->batches, object->batch);
        if (object->hidden || batch->material->invisible) continue;
        if (desc->casters && !casts(object, batch, desc)) continue;
        uint32_t level = kz_pick_level(batch->mesh, object, desc);
        if (level == KZ_NO_ITEM) continue;
        if (!desc->casters && kz_material_is_translucent(batch->material)) {
            *KZ_PUSH(list->furthest.keys) = translucent_key(object, batch, slot, desc);
            continue;
        }
        uint32_t group = object->batch * KZ_MESH_MAX_LEVELS + level;
        /* Objects arrive roughly near first, so a group's first stands for its nearest. */
        if (sizes[group]++ == 0)
            *KZ_PUSH(list->nearest.keys) = opaque_key(object, batch, group, desc);
        list->groups.items[kept] = group;
        visible->items[kept++] = slot;
    }
    visible->count = kept;
}

static void list_opaque(KzDrawList *list, const KzWorld *world, const KzIndexList *visible)
{
    /* Each group's size becomes the place for its next instance. */
    uint32_t *cursors = list->group_sizes.items, first = 0;
    kz_sorter_sort(&list->nearest);
    for (uint32_t i = 0; i < list->nearest.keys.count; i++) {
        uint32_t group = (uint32_t)list->nearest.keys.items[i], count = cursors[group];
        *KZ_PUSH(list->opaque) =
            (KzRun){group / KZ_MESH_MAX_LEVELS, group % KZ_MESH_MAX_LEVELS, first, count};
        cursors[group] = first;
        first += count;
    }
    KZ_RESIZE(list->instances, first);
    for (uint32_t i = 0; i < visible->count; i++)
        list->instances.items[cursors[list->groups.items[i]]++] =
            kz_object_at(world, visible->items[i])->instance;
}

static void list_translucent(KzDrawList *list, const KzWorld *world, const KzListDesc *desc)
{
    kz_sorter_sort(&list->furthest);
    KzRun *run = NULL;
    for (uint32_t i = 0; i < list->furthest.keys.count; i++) {
        uint32_t slot = list->furthest.keys.items[i] & ((1u << KZ_OBJECT_SLOT_BITS) - 1);
        const KzObject *object = kz_object_at(world, slot);
        uint32_t level =
            kz_pick_level(kz_batch_at(&world->batches, object->batch)->mesh, object, desc);
        if (!run || run->batch != object->batch || run->level != level) {
            run = KZ_PUSH(list->translucent);
            *run = (KzRun){object->batch, level, list->instances.count};
        }
        run->count++;
        *KZ_PUSH(list->instances) = object->instance;
    }
}

void kz_draw_list_build(const KzWorld *world, const KzListDesc *desc)
{
    KzRenderer *renderer = world->renderer;
    KzDrawList *list = &renderer->list;
    list->opaque.count = list->translucent.count = 0;
    list->nearest.keys.count = list->furthest.keys.count = 0;
    KZ_RESIZE(list->group_sizes, kz_pool_slots(&world->batches.pool) * KZ_MESH_MAX_LEVELS + 1);
    memset(list->group_sizes.items, 0, list->group_sizes.count * sizeof(uint32_t));
    KZ_RESERVE(list->groups, renderer->visible.count);

    sift(list, world, &renderer->visible, desc);
    list_opaque(list, world, &renderer->visible);
    list_translucent(list, world, desc);
    kz_gfx_buffer_write(renderer->gfx, renderer->instances, list->instances.items,
                        list->instances.count * sizeof(KzInstance));
}

void kz_draw_list_free(KzDrawList *list)
{
    KZ_FREE(list->instances);
    KZ_FREE(list->opaque);
    KZ_FREE(list->translucent);
    KZ_FREE(list->group_sizes);
    KZ_FREE(list->groups);
    kz_sorter_free(&list->nearest);
    kz_sorter_free(&list->furthest);
}
