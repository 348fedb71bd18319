/* A VRM 0.x faces -Z. Every node's own axes are turned half round along with the model, so that its
 * bones still have no rotation at rest. */
#include "formats/vrm/reader.h"

/* Negates x and z in elements of `width` floats: points, directions and quaternions alike. The
 * lists are in the model's arena, and are const only to its users. */
static void turn(const void *elements, size_t count, int width)
{
    float *numbers = (float *)elements;
    for (size_t i = 0; numbers && i < count; i++, numbers += width) {
        numbers[0] = -numbers[0];
        numbers[2] = -numbers[2];
    }
}

static void turn_mesh(const KzMeshData *mesh)
{
    turn(mesh->positions, mesh->vertex_count, 3);
    turn(mesh->normals, mesh->vertex_count, 3);
    turn(mesh->tangents, mesh->vertex_count, 4);
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        turn(mesh->morphs[i].positions, mesh->morphs[i].count, 3);
        turn(mesh->morphs[i].normals, mesh->morphs[i].count, 3);
    }
}

static void turn_skin(KzSkinData *skin)
{
    const KzAffine half_turn = {{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}};
    for (int i = 0; i < skin->joint_count; i++) {
        KzAffine inner = kz_affine_multiply(&skin->inverse_binds[i], &half_turn);
        skin->inverse_binds[i] = kz_affine_multiply(&half_turn, &inner);
    }
}

static void turn_clip(const KzClipData *clip)
{
    for (int i = 0; i < clip->track_count; i++) {
        const KzTrackData *track = &clip->tracks[i];
        size_t count = (size_t)track->key_count * (track->curve == KZ_CURVE_CUBIC ? 3 : 1);
        if (track->path == KZ_TRACK_POSITION || track->path == KZ_TRACK_ROTATION)
            turn(track->values, count, track->width);
    }
}

void kz_vrm0_turn_model(KzModelData *model)
{
    for (int i = 0; i < model->node_count; i++) {
        turn(&model->rest[i].position, 1, 3);
        turn(&model->rest[i].rotation, 1, 4);
    }
    for (int i = 0; i < model->shape_count; i++) turn_mesh(&model->shapes[i].mesh);
    for (int i = 0; i < model->skin_count; i++) turn_skin(&model->skins[i]);
    for (int i = 0; i < model->clip_count; i++) turn_clip(&model->clips[i]);
}
