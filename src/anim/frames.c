#include "anim/frames.h"

#include "anim/clip.h"
#include "anim/lanes/lanes.h"
#include "anim/tracks.h"

enum { MOST_TRANSFORMS = 20000 }; /* About 1 MB. A longer clip would not stay in the cache. */

typedef struct Layout {
    const KzModelData *model;
    const KzClipData *clip;
    KzChannels channels;
    KZ_ARRAY(float) times;
    KZ_ARRAY(KzTransform) locals;
} Layout;

/* Whether it only moves nodes, from key to key in straight lines, with no cuts. */
static bool is_plain(const KzClipData *clip)
{
    for (int i = 0; i < clip->track_count - clip->resting_count; i++) {
        const KzTrackData *track = &clip->tracks[i];
        if (track->path > KZ_TRACK_SCALE ||
            (track->key_count > 1 && track->curve != KZ_CURVE_LINEAR))
            return false;
        for (int key = 1; key < track->key_count; key++)
            if (track->times[key] == track->times[key - 1]) return false;
    }
    return true;
}

/* INFINITY if no track has one. */
static float key_after(const KzClipData *clip, float time)
{
    float next = INFINITY;
    for (int i = 0; i < clip->track_count - clip->resting_count; i++) {
        const KzTrackData *track = &clip->tracks[i];
        int key =
            time < track->times[0] ? 0 : kz_key_span(track->times, track->key_count, time).key + 1;
        if (key < track->key_count) next = fminf(next, track->times[key]);
    }
    return next;
}

/* Adds the frame at a time, unless a node would turn too far since the last one. */
static bool try_frame(Layout *layout, float time)
{
    int nodes = layout->model->node_count;
    KzTransform *sampled = layout->channels.locals;
    kz_channels_rest(&layout->channels, layout->model);
    kz_clip_sample(layout->model, layout->clip, time, &layout->channels);
    for (int i = 0; layout->times.count && i < nodes; i++) {
        const KzTransform *last = &layout->locals.items[layout->locals.count - nodes + i];
        float cosine = glms_quat_dot(last->rotation, sampled[i].rotation);
        if (!(fabsf(cosine) >= KZ_CLOSE_COSINE)) return false;
        for (int k = 0; k < 4 && cosine < 0; k++) sampled[i].rotation.raw[k] *= -1;
    }
    *KZ_PUSH(layout->times) = time;
    for (int i = 0; i < nodes; i++) *KZ_PUSH(layout->locals) = sampled[i];
    return true;
}

static bool sample_all(Layout *layout)
{
    float last = key_after(layout->clip, -INFINITY);
    try_frame(layout, isfinite(last) ? last : 0);
    for (float next; isfinite(next = key_after(layout->clip, last)); last = next) {
        if (layout->locals.count > MOST_TRANSFORMS) return false;
        while (!try_frame(layout, next)) {
            float middle = last + (next - last) / 2;
            if (!(last < middle && middle < next)) return false;
            next = middle;
        }
    }
    return true;
}

static bool keep(const Layout *layout, KzArena *arena, KzClipFrames *frames)
{
    static const uint8_t bits[] = {KZ_MOVES_POSITION, KZ_MOVES_ROTATION, KZ_MOVES_SCALE};
    const KzClipData *clip = layout->clip;
    uint8_t *moves = kz_keep(arena, NULL, layout->model->node_count, 1);
    for (int i = 0; moves && i < clip->track_count - clip->resting_count; i++)
        moves[clip->tracks[i].node] |= bits[clip->tracks[i].path];
    frames->moves = moves;
    frames->times = kz_keep(arena, layout->times.items, layout->times.count, sizeof(float));
    frames->locals =
        kz_keep(arena, layout->locals.items, layout->locals.count, sizeof(KzTransform));
    return frames->moves && frames->times && frames->locals;
}

/* Frames are a cache: the model and the clip stay the same to all who read them. */
void kz_clip_lay_out(const KzModelData *model, const KzClipData *clip)
{
    if (clip->frames) return;
    KzArena *arena = (KzArena *)&model->arena;
    KzClipFrames *frames = kz_keep(arena, NULL, 1, sizeof *frames);
    ((KzClipData *)clip)->frames = frames;
    if (!frames || !is_plain(clip)) return;
    Layout layout = {model, clip, kz_channels_create(model)};
    if (sample_all(&layout) && keep(&layout, arena, frames))
        frames->count = (int)layout.times.count;
    kz_channels_free(&layout.channels);
    KZ_FREE(layout.times);
    KZ_FREE(layout.locals);
}
