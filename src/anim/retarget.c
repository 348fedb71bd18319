#include "anim/retarget.h"

#include "anim/clip.h"
#include "anim/pose.h"
#include "core/memory.h"

#include <string.h>

#define LEAST_GAP (1.0f / 240) /* Seconds between keys. */

/* Times */

typedef KZ_ARRAY(float) Times;

/* Feet are right at the keys only, so short clips, which gaits are, get more of them. */
static float widest_gap(const KzClipData *clip)
{
    const float short_clip = 4; /* Seconds. */
    return clip->duration < short_clip ? 1.0f / 60 : 1.0f / 30;
}

double kz_retarget_key_count(const KzClipData *clip)
{
    return 1 + (double)clip->duration / widest_gap(clip);
}

/* The source's own keys, which keep its corners sharp, with more wherever they are far apart. */
static Times choose_times(const KzClipData *clip)
{
    int slots = (int)(clip->duration / LEAST_GAP) + 1;
    float *keys = kz_alloc(slots + 1, sizeof *keys);
    for (int i = 0; i < clip->track_count; i++) {
        const KzTrackData *track = &clip->tracks[i];
        if (track->path > KZ_TRACK_SCALE || (i && track->times == track[-1].times)) continue;
        for (int key = 0; key < track->key_count; key++) {
            float time = glm_clamp(track->times[key], 0, clip->duration);
            keys[(int)(time / LEAST_GAP + 0.5f)] = time;
        }
    }
    keys[slots] = clip->duration;

    const float slack = 0.01f;
    Times times = {0};
    *KZ_PUSH(times) = 0;
    for (int slot = 0; slot <= slots; slot++) {
        float last = times.items[times.count - 1], gap = keys[slot] - last;
        int steps = gap > 0 ? (int)fmaxf(ceilf(gap / widest_gap(clip) - slack), 1) : 0;
        for (int step = 1; step <= steps; step++)
            *KZ_PUSH(times) = step == steps ? keys[slot] : last + gap * step / steps;
    }
    free(keys);
    return times;
}

/* From a stance to nodes */

/* How one bone hangs in the model's tree. */
typedef struct Joint {
    int node;
    int holder;            /* The nearest bone above it, or -1. */
    bool is_carried;       /* It is under the carrier. */
    versors parent, rest;  /* Its parent's and its own rotation at rest, in the model's space. */
    float *turns, *places; /* Its keys. It has places only if its bone's parent does not hold it. */
} Joint;

typedef struct Baker {
    const KzModelData *model;
    const KzFigure *figure;
    KzAffine *rest;
    Joint joints[KZ_BONE_COUNT];
    /* Where the hips do not hold the spine, the node that holds both: MMD's センター. It takes the
     * body's travel, so that all else that hangs from it comes along. */
    Joint carrier;
} Baker;

static int find_holder(const Baker *baker, int node)
{
    while ((node = baker->model->nodes[node].parent) >= 0)
        for (int bone = 0; bone < KZ_BONE_COUNT; bone++)
            if (baker->figure->nodes[bone] == node) return bone;
    return -1;
}

static bool needs_places(const Baker *baker, int bone)
{
    int parent = kz_bone_parent(bone);
    while (parent >= 0 && baker->figure->nodes[parent] < 0) parent = kz_bone_parent(parent);
    return parent < 0 || baker->joints[bone].holder != parent;
}

static int find_carrier(const KzModelData *model, const KzFigure *figure)
{
    int hips = figure->nodes[KZ_BONE_HIPS];
    int fork = kz_nodes_fork(model, hips, figure->nodes[KZ_BONE_HEAD]);
    int center = model->mmd ? kz_model_data_find_node(model, "センター") : -1;
    return fork == hips ? -1 : kz_node_is_below(model, fork, center) ? center : fork;
}

static float *add_track(KzTrackList *tracks, KzTrackData track, float **memory)
{
    float *values = *memory;
    track.width = track.path == KZ_TRACK_ROTATION ? 4 : 3;
    track.values = values;
    *KZ_PUSH(*tracks) = track;
    *memory += (size_t)track.key_count * track.width;
    return values;
}

static void plan(Baker *baker, KzTrackData like, float *memory, KzTrackList *tracks)
{
    const KzModelData *model = baker->model;
    baker->carrier.node = like.node = find_carrier(model, baker->figure);
    like.path = KZ_TRACK_POSITION;
    if (like.node >= 0) baker->carrier.places = add_track(tracks, like, &memory);
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        Joint *joint = &baker->joints[bone];
        joint->node = like.node = baker->figure->nodes[bone];
        if (joint->node < 0) continue;
        joint->holder = find_holder(baker, joint->node);
        joint->is_carried = kz_node_is_below(model, joint->node, baker->carrier.node);
        joint->parent = kz_node_rotation(baker->rest, model->nodes[joint->node].parent);
        joint->rest = kz_node_rotation(baker->rest, joint->node);
        like.path = KZ_TRACK_ROTATION;
        joint->turns = add_track(tracks, like, &memory);
        like.path = KZ_TRACK_POSITION;
        if (needs_places(baker, bone)) joint->places = add_track(tracks, like, &memory);
    }
}

static vec3s rest_place(const Baker *baker, int node)
{
    return kz_matrix_place(&baker->rest[node]);
}

/* Keys the position that would put a node at `place` if all above it were at rest. */
static void write_place(const Baker *baker, const Joint *joint, vec3s place, size_t key)
{
    int parent = baker->model->nodes[joint->node].parent;
    if (parent >= 0) kz_affine_undo(&baker->rest[parent], place, &place);
    memcpy(joint->places + 3 * key, place.raw, sizeof place.raw);
}

static versors turn_from_rest(const Baker *baker, const KzStance *stance, int bone)
{
    if (bone < 0) return glms_quat_identity();
    return glms_quat_mul(stance->turns[bone], baker->figure->straighten[bone]);
}

static void write_key(const Baker *baker, const KzStance *stance, size_t key)
{
    vec3s travel = glms_vec3_sub(stance->places[KZ_BONE_HIPS],
                                 rest_place(baker, baker->joints[KZ_BONE_HIPS].node));
    if (baker->carrier.places)
        write_place(baker, &baker->carrier,
                    glms_vec3_add(rest_place(baker, baker->carrier.node), travel), key);
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        const Joint *joint = &baker->joints[bone];
        if (joint->node < 0) continue;
        versors held = turn_from_rest(baker, stance, joint->holder);
        versors local = glms_quat_normalize(
            kz_turn_after(glms_quat_mul(held, joint->parent),
                          glms_quat_mul(turn_from_rest(baker, stance, bone), joint->rest)));
        memcpy(joint->turns + 4 * key, local.raw, sizeof local.raw);
        if (!joint->places) continue;

        vec3s place = stance->places[bone];
        if (joint->holder >= 0) {
            place = glms_vec3_sub(place, stance->places[joint->holder]);
            place = glms_vec3_add(glms_quat_rotatev(glms_quat_conjugate(held), place),
                                  rest_place(baker, baker->joints[joint->holder].node));
        } else if (joint->is_carried) {
            place = glms_vec3_sub(place, travel);
        }
        write_place(baker, joint, place, key);
    }
}

static bool moves_hips(const KzModelData *motion, const KzClipData *clip)
{
    for (int i = 0; i < clip->track_count; i++)
        if (clip->tracks[i].path == KZ_TRACK_POSITION &&
            clip->tracks[i].node == motion->humanoid[KZ_BONE_HIPS])
            return true;
    return false;
}

static void bake(const Baker *baker, const KzRetargetDesc *desc, const KzClipData *clip,
                 const Times *times)
{
    KzPose *pose = kz_pose_create(desc->motion);
    bool keeps_hips = desc->keeps_angles && !moves_hips(desc->motion, clip);
    for (uint32_t key = 0; key < times->count; key++) {
        KzStance source, stance;
        kz_clip_sample(desc->motion, clip, times->items[key], kz_pose_edit(pose));
        kz_stance_read(&source, desc->from, kz_pose_matrices(pose));
        if (desc->keeps_angles)
            kz_stance_copy(&stance, desc->to, &source, desc->from);
        else
            kz_stance_fit(&stance, desc->to, &source, desc->from);
        if (keeps_hips) kz_stance_place(&stance, desc->to, desc->to->places[KZ_BONE_HIPS]);
        write_key(baker, &stance, key);
    }
    kz_pose_destroy(pose);
}

/* Cuts a track that never changes down to one key. Returns false if it is not finite. */
static bool tidy(KzTrackData *track)
{
    const float unchanged = 1e-6f;
    bool changes = false;
    for (int i = 0; i < track->key_count * track->width; i++) {
        if (!isfinite(track->values[i])) return false;
        changes |= fabsf(track->values[i] - track->values[i % track->width]) > unchanged;
    }
    if (!changes) track->key_count = 1;
    return true;
}

float *kz_retarget_clip(const KzRetargetDesc *desc, const KzClipData *clip, KzTrackList *tracks)
{
    enum { FLOATS_IN_KEY = 1 + 3 + KZ_BONE_COUNT * (4 + 3) }; /* The time, carrier and bones. */
    Times times = choose_times(clip);
    float *memory = kz_alloc(times.count, FLOATS_IN_KEY * sizeof(float));
    memcpy(memory, times.items, times.count * sizeof(float));

    Baker baker = {desc->model, desc->to, kz_rest_matrices(desc->model)};
    uint32_t first = tracks->count;
    plan(&baker, (KzTrackData){.key_count = (int)times.count, .times = memory},
         memory + times.count, tracks);
    bake(&baker, desc, clip, &times);
    free(baker.rest);
    KZ_FREE(times);

    for (uint32_t i = first; i < tracks->count; i++)
        if (!tidy(&tracks->items[i])) {
            free(memory);
            return NULL;
        }
    /* MMD's legs would otherwise stay where their IK goals are. */
    static const float zero = 0;
    if (desc->model->mmd)
        *KZ_PUSH(*tracks) = (KzTrackData){-1, KZ_TRACK_IK, KZ_CURVE_STEP, 1, 1, &zero, &zero};
    return memory;
}
