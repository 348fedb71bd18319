#include "render/world.h"

#include <string.h>

/* A group is one level of one batch. */
struct KzListed {
    uint32_t slot;
    uint32_t group : 24, fade : 8;
};

KzListDesc kz_list_desc(const KzWorld *world, const KzFrameUniforms *frame)
{
    int width, height;
    kz_gfx_screen_size(world->renderer->gfx, &width, &height);
    const KzBudget *budget = kz_budget(world->renderer->gfx);
    KzListDesc desc = {.eye = frame->eye, .detail = 1, .far_detail = 1};
    if (!world->look.plain)
        desc = (KzListDesc){frame->eye, .detail = budget->detail, .far_detail = budget->far_detail,
                            .no_minor = budget->no_minor};
    *(frame->orthographic > 0 ? &desc.pixel : &desc.pixel_growth) =
        2 * frame->half_view.y / (float)height;
    return desc;
}

uint32_t kz_pick_level(const KzMesh *mesh, const KzObject *object, const KzListDesc *desc)
{
    if (mesh->levels[0].distance == 0) return 0;
    float distance = kz_box_distance(object->bounds, desc->eye);
    if (mesh->levels_by_pixel)
        distance = (desc->pixel + desc->pixel_growth * distance) *
                   sqrtf(glms_vec3_distance2(mesh->bounds.min, mesh->bounds.max) /
                         glms_vec3_distance2(object->bounds.min, object->bounds.max));
    for (uint32_t i = 0; i < mesh->level_count; i++) {
        KzMeshLevel level = mesh->levels[i];
        if (level.distance == 0 || distance <= level.distance * desc->detail)
            return level.index_count ? i : KZ_NO_ITEM;
    }
    return KZ_NO_ITEM;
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

static inline void enlist(KzDrawList *list, const KzWorld *world, uint32_t slot, uint32_t level,
                          uint32_t fade, const KzListDesc *desc)
{
    const KzObject *object = kz_object_at(world, slot);
    uint32_t group = object->batch * KZ_LEVELS + level;
    /* Objects arrive roughly near first, so a group's first stands for its nearest. */
    if (list->group_sizes.items[group]++ == 0)
        *KZ_PUSH(list->nearest.keys) =
            opaque_key(object, kz_batch_at(&world->batches, object->batch), group, desc);
    list->listed.items[list->listed.count++] = (struct KzListed){slot, group, fade};
}

/* How far an object has dissolved into what stands for it far away, from 0 to 255. */
static inline uint32_t fade_of(const KzObject *object, const KzMaterial *material,
                               const KzListDesc *desc)
{
    const float start = 0.85f, far_pixel = material->far_pixel;
    if (!(far_pixel > 0)) return 0;
    const float(*rows)[4] = object->instance.rows;
    float distance = glms_vec3_distance(kz_vec3(rows[0][3], rows[1][3], rows[2][3]), desc->eye);
    float scale = glms_vec3_norm(kz_vec3(rows[0][1], rows[1][1], rows[2][1]));
    float share =
        (desc->pixel + desc->pixel_growth * distance) / (far_pixel * scale * desc->far_detail);
    if (share < start || (desc->casters && share < 1)) return 0;
    return share < 1 ? (uint32_t)((share - start) / (1 - start) * UINT8_MAX) : UINT8_MAX;
}

bool kz_object_is_far(const KzObject *object, const KzMaterial *material, const KzListDesc *desc)
{
    return fade_of(object, material, desc) == UINT8_MAX;
}

/* Lists the opaque objects, each with its group, and queues the translucent. */
static void sift(KzDrawList *list, const KzWorld *world, const KzIndexList *visible,
                 const KzListDesc *desc)
{
    for (uint32_t i = 0; i < visible->count; i++) {
        uint32_t slot = visible->items[i];
        const KzObject *object = kz_object_in_turn(world, visible, i);
        const KzBatch *batch = kz_batch_at(&world->batches, object->batch);
        const KzMaterial *material = batch->material;
        if (!kz_object_is_shown(object, desc) || material->invisible) continue;
        if (desc->casters && !kz_object_casts(object, batch, desc)) continue;
        uint32_t fade = fade_of(object, material, desc);
        if (fade && material->impostor) enlist(list, world, slot, KZ_LEVEL_IMPOSTOR, fade, desc);
        uint32_t level = fade == UINT8_MAX ? KZ_NO_ITEM : kz_pick_level(batch->mesh, object, desc);
        if (level == KZ_NO_ITEM) continue;
        if (!desc->casters && kz_material_is_translucent(material))
            *KZ_PUSH(list->furthest.keys) = translucent_key(object, batch, slot, desc);
        else
            enlist(list, world, slot, fade ? KZ_LEVEL_FADING : level, fade, desc);
    }
}

static void list_opaque(KzDrawList *list, const KzWorld *world)
{
    /* Each group's size becomes the place for its next instance. */
    uint32_t *cursors = list->group_sizes.items, first = 0;
    kz_sorter_sort(&list->nearest);
    for (uint32_t i = 0; i < list->nearest.keys.count; i++) {
        uint32_t group = (uint32_t)list->nearest.keys.items[i], count = cursors[group];
        *KZ_PUSH(list->opaque) = (KzRun){group / KZ_LEVELS, group % KZ_LEVELS, first, count};
        cursors[group] = first;
        first += count;
    }
    KZ_RESIZE(list->instances, first);
    for (uint32_t i = 0; i < list->listed.count; i++) {
        struct KzListed listed = list->listed.items[i];
        if (i + KZ_OBJECTS_AHEAD < list->listed.count)
            kz_object_prefetch(world, list->listed.items[i + KZ_OBJECTS_AHEAD].slot);
        KzInstance *instance = &list->instances.items[cursors[listed.group]++];
        *instance = kz_object_at(world, listed.slot)->instance;
        if (listed.fade) instance->tint[3] = (uint8_t)listed.fade;
    }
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

void kz_draw_list_build(KzDrawList *list, const KzWorld *world, const KzListDesc *desc)
{
    list->opaque.count = list->translucent.count = 0;
    list->nearest.keys.count = list->furthest.keys.count = 0;
    KZ_RESIZE(list->group_sizes, kz_pool_slots(&world->batches.pool) * KZ_LEVELS + 1);
    memset(list->group_sizes.items, 0, list->group_sizes.count * sizeof(uint32_t));
    list->listed.count = 0;
    KZ_RESERVE(list->listed, 2 * list->visible.count);

    sift(list, world, &list->visible, desc);
    list_opaque(list, world);
    list_translucent(list, world, desc);
}

void kz_draw_list_upload(const KzDrawList *list, const KzWorld *world)
{
    const KzRenderer *renderer = world->renderer;
    kz_gfx_buffer_write(renderer->gfx, renderer->instances, list->instances.items,
                        list->instances.count * sizeof(KzInstance));
}

void kz_draw_list_free(KzDrawList *list)
{
    KZ_FREE(list->visible);
    KZ_FREE(list->instances);
    KZ_FREE(list->opaque);
    KZ_FREE(list->translucent);
    KZ_FREE(list->group_sizes);
    KZ_FREE(list->listed);
    kz_sorter_free(&list->nearest);
    kz_sorter_free(&list->furthest);
}
