/* A silhouette is drawn flat, in the plane of the nearest corner of its bounds. So its own parts
 * never count as walls, and since it writes that depth, no pixel of it is blended twice. */
#include "render/world.h"

#include <string.h>

void kz_world_set_wireframe(KzWorld *world, KzColor color)
{
    world->overlays.wireframe = color;
}

void kz_object_set_silhouette(KzWorld *world, KzObjectId object, KzColor color)
{
    KZ_EXPECT(kz_pool_find(&world->objects, KZ_HANDLE(object)), object);
    if (!kz_object_exists(world, object)) return;
    KzOverlays *overlays = &world->overlays;
    for (uint32_t i = 0; i < overlays->silhouettes.count; i++)
        if (overlays->silhouettes.items[i].slot == object.index)
            overlays->silhouettes.items[i] =
                overlays->silhouettes.items[--overlays->silhouettes.count];
    if (!(color.a > 0)) return;
    KzSilhouette *added = KZ_PUSH(overlays->silhouettes);
    added->slot = object.index;
    kz_color_to_bytes(color, added->color);
}

static bool boxes_touch(KzBox a, KzBox b)
{
    return glms_vec3_min(
               glms_vec3_sub(glms_vec3_minv(a.max, b.max), glms_vec3_maxv(a.min, b.min))) >= 0;
}

/* Around an object and those of its colour that touch it, such as a character's other parts. */
static KzBox joint_bounds(const KzWorld *world, const KzSilhouette *silhouette)
{
    const KzBox own = kz_object_at(world, silhouette->slot)->bounds;
    KzBox joint = own;
    for (uint32_t i = 0; i < world->overlays.silhouettes.count; i++) {
        const KzSilhouette *other = &world->overlays.silhouettes.items[i];
        const KzObject *object = kz_object_at(world, other->slot);
        if (!object->hidden && memcmp(other->color, silhouette->color, sizeof other->color) == 0 &&
            boxes_touch(own, object->bounds))
            joint = kz_box_union(joint, object->bounds);
    }
    return joint;
}

static float nearest_corner(KzBox box, const KzFrameUniforms *frame)
{
    const float clearance = 0.99f; /* A face that lies in the plane must not hide itself. */
    float middle = glms_vec3_dot(glms_vec3_sub(kz_box_center(box), frame->eye), frame->forward);
    float half = glms_vec3_dot(kz_box_size(box), glms_vec3_abs(frame->forward)) / 2;
    return fmaxf((middle - half) * clearance, frame->near_plane);
}

static void sort_silhouettes(KzWorld *world, const KzFrameUniforms *frame)
{
    KzOverlays *overlays = &world->overlays;
    overlays->furthest.keys.count = 0;
    for (uint32_t i = 0; i < overlays->silhouettes.count; i++) {
        KzSilhouette *silhouette = &overlays->silhouettes.items[i];
        silhouette->ahead = nearest_corner(joint_bounds(world, silhouette), frame);
        *KZ_PUSH(overlays->furthest.keys) = kz_sort_key(-silhouette->ahead, i);
    }
    kz_sorter_sort(&overlays->furthest);
}

/* Each instance has the silhouette's colour for its tint, and its distance for its data. */
static void draw_silhouettes(KzWorld *world, const KzFrameUniforms *frame, bool linear_target)
{
    KzOverlays *overlays = &world->overlays;
    KzRenderer *renderer = world->renderer;
    KzDrawList *list = &renderer->list;
    KzListDesc desc = kz_list_desc(world, frame);
    sort_silhouettes(world, frame);
    overlays->runs.count = list->instances.count = 0;
    for (uint32_t i = 0; i < overlays->furthest.keys.count; i++) {
        const KzSilhouette *silhouette =
            &overlays->silhouettes.items[(uint32_t)overlays->furthest.keys.items[i]];
        const KzObject *object = kz_object_at(world, silhouette->slot);
        const KzBatch *batch = kz_batch_at(&world->batches, object->batch);
        uint32_t level = kz_pick_level(batch->mesh, object, &desc);
        if (!kz_object_is_shown(object, &desc) || batch->material->invisible || level == KZ_NO_ITEM)
            continue;
        *KZ_PUSH(overlays->runs) = (KzRun){object->batch, level, list->instances.count, 1};
        KzInstance *instance = KZ_PUSH(list->instances);
        *instance = object->instance;
        memcpy(instance->tint, silhouette->color, sizeof instance->tint);
        instance->data.x = silhouette->ahead;
    }
    kz_draw_list_upload(list, world);
    kz_renderer_set_arguments(renderer, &(KzPassArguments){{{{linear_target}}}});
    kz_submit(world, &overlays->runs, KZ_PASS_SILHOUETTE, KZ_SELECT_ALL, 0);
}

static void draw_wireframe(const KzWorld *world, bool linear_target)
{
    KzRenderer *renderer = world->renderer;
    const KzDrawList *list = &renderer->list;
    KzColor color = world->overlays.wireframe;
    KzPassArguments arguments = {{{{linear_target}}, {{color.r, color.g, color.b, color.a}}}};
    kz_renderer_set_arguments(renderer, &arguments);
    kz_submit(world, &list->opaque, KZ_PASS_WIREFRAME, KZ_SELECT_ALL, 0);
    kz_submit(world, &list->translucent, KZ_PASS_WIREFRAME, KZ_SELECT_ALL, 0);
}

void kz_overlays_draw(KzWorld *world, const KzFrameUniforms *frame, bool linear_target)
{
    if (world->overlays.wireframe.a > 0) draw_wireframe(world, linear_target);
    kz_debug_flush(world, linear_target);
    if (world->overlays.silhouettes.count) draw_silhouettes(world, frame, linear_target);
}

void kz_overlays_free(KzOverlays *overlays)
{
    KZ_FREE(overlays->silhouettes);
    kz_sorter_free(&overlays->furthest);
    KZ_FREE(overlays->runs);
}
