/* What the camera sees: the objects in its frustum, less those that nearer ones hide. */
#include "render/view.h"
#include "render/world.h"

enum { MOST_FACES = 2000 }; /* In a frame. The nearest come first, and hide the most. */

typedef struct Sight {
    const KzWorld *world;
    KzListDesc desc;
    const KzFrameUniforms *frame;
} Sight;

/* Whether every pixel of its faces is sure to be drawn, just where the mesh has them. */
static bool can_hide(const KzBatch *batch)
{
    return batch->mesh->faces.count && batch->material->is_solid &&
           !(batch->material->far_pixel > 0);
}

void kz_world_survey(KzWorld *world)
{
    world->survey = (KzSurvey){0};
    for (uint32_t i = 0; i < kz_pool_slots(&world->batches.pool); i++) {
        const KzBatch *batch = kz_pool_at(&world->batches.pool, i);
        if (!batch) continue;
        const KzMaterial *material = batch->material;
        world->survey.can_hide |= can_hide(batch);
        world->survey.overreach =
            glm_max(world->survey.overreach,
                    material->vertex_reach + material->outline_reach * batch->mesh->outline_scale);
        world->survey.caster_edits += (uint64_t)material->caster_edits * (i + 1);
    }
}

/* In the mesh's own units: a smaller face would cover too few cells to repay drawing it. */
static float least_side(const Sight *sight, const KzMesh *mesh, const KzObject *object)
{
    const float least_cells = 3;
    const KzFrameUniforms *frame = sight->frame;
    float ahead = frame->orthographic > 0 ? 1 : kz_box_distance(object->bounds, frame->eye);
    return least_cells * 2 * frame->half_view.x * ahead / KZ_OCCLUSION_COLUMNS *
           sqrtf(glms_vec3_norm2(kz_box_size(mesh->bounds)) /
                 glms_vec3_norm2(kz_box_size(object->bounds)));
}

static void add_occluder(KzOcclusion *occlusion, uint32_t slot)
{
    const Sight *sight = occlusion->user;
    const KzObject *object = kz_object_at(sight->world, slot);
    const KzBatch *batch = kz_batch_at(&sight->world->batches, object->batch);
    if (occlusion->face_count >= MOST_FACES || !kz_object_is_shown(object, &sight->desc) ||
        !can_hide(batch))
        return;
    const KzMesh *mesh = batch->mesh;
    uint32_t level = kz_pick_level(mesh, object, &sight->desc);
    if (level == KZ_NO_ITEM) return;
    const float(*rows)[4] = object->instance.rows;
    const KzMeshFace *faces = mesh->faces.items + mesh->first_faces[level];
    uint32_t count = mesh->first_faces[level + 1] - mesh->first_faces[level];
    float least = least_side(sight, mesh, object);
    while (count && faces[count - 1].side < least) count--;
    KzFaceSides sides = batch->key.mirrored ? KZ_FACE_CLOCKWISE : KZ_FACE_ANTICLOCKWISE;
    if (count)
        kz_occlusion_add(occlusion, faces, count, rows,
                         batch->material->desc.double_sided ? KZ_FACE_BOTH : sides);
}

void kz_sight_list(const KzWorld *world, const KzFrameUniforms *frame)
{
    KzRenderer *renderer = world->renderer;
    Sight sight = {world, kz_list_desc(world, frame), frame};
    if (frame->orthographic > 0) sight.desc.forward = frame->forward;
    KzCullDesc cull = {kz_view_frustum(frame, world->survey.overreach), frame->eye};
    /* A wireframe is lifted toward the eye, and so shows through what is just in front of it. */
    if (world->survey.can_hide && !world->no_occlusion_culling &&
        !(world->overlays.wireframe.a > 0)) {
        cull.occlusion = &renderer->occlusion;
        kz_occlusion_begin(cull.occlusion, frame, world->survey.overreach);
        cull.occlusion->offer = add_occluder;
        cull.occlusion->user = &sight;
    }
    kz_spatial_cull(&world->spatial, &cull, &renderer->list.visible);
    kz_draw_list_build(&renderer->list, world, &sight.desc);
}
