#include "anim/tracks.h"

#include "core/memory.h"

#include <string.h>

void *kz_keep(KzArena *arena, const void *items, size_t count, size_t size)
{
    const size_t overhead = 64; /* Bytes, at most, that an arena adds to a block. */
    arena->budget += count * size + overhead;
    void *kept = kz_arena_alloc(arena, count, size);
    return kept && items ? memcpy(kept, items, count * size) : kept;
}

bool kz_tracks_keep(const KzTrackList *tracks, KzArena *arena, KzClipData *clip)
{
    KzTrackData *kept = kz_keep(arena, tracks->items, tracks->count, sizeof *kept);
    if (!kept) return false;
    for (int i = 0, timed = -1; i < (int)tracks->count; i++) {
        const KzTrackData *track = &tracks->items[i];
        size_t keys = track->key_count;
        size_t values = keys * track->width * (track->curve == KZ_CURVE_CUBIC ? 3 : 1);
        bool shares = timed >= 0 && track->times == tracks->items[timed].times &&
                      track->key_count == tracks->items[timed].key_count;
        kept[i].times =
            shares ? kept[timed].times : kz_keep(arena, track->times, keys, sizeof(float));
        if (keys > 1) timed = i;
        kept[i].values = kz_keep(arena, track->values, values, sizeof(float));
        if (!kept[i].times || !kept[i].values) return false;
        if (track->curve != KZ_CURVE_EASED) continue;
        kept[i].easing =
            kz_keep(arena, track->easing, keys, track->path == KZ_TRACK_POSITION ? 12 : 4);
        if (!kept[i].easing) return false;
    }
    clip->tracks = kept;
    clip->track_count = (int)tracks->count;
    return true;
}

bool kz_track_rests(const KzModelData *model, const KzTrackData *track, float tolerance)
{
    static const float zeros[2] = {0};
    const float *rest = NULL;
    switch (track->path) {
    case KZ_TRACK_POSITION: rest = model->rest[track->node].position.raw; break;
    case KZ_TRACK_ROTATION: rest = model->rest[track->node].rotation.raw; break;
    case KZ_TRACK_SCALE: rest = model->rest[track->node].scale.raw; break;
    case KZ_TRACK_WEIGHTS:
        rest = model->rest_weights + model->nodes[track->node].first_weight;
        break;
    case KZ_TRACK_EXPRESSION:
    case KZ_TRACK_GAZE: rest = zeros; break;
    case KZ_TRACK_IK: return false;
    }
    if (rest == zeros && track->width > KZ_COUNT(zeros)) return false;
    const float *value = track->values;
    for (int key = 0; key < track->key_count; key++)
        for (int i = 0; i < track->width; i++)
            if (fabsf(*value++ - rest[i]) > tolerance) return false;
    return track->curve != KZ_CURVE_CUBIC;
}

void kz_clip_streamline(const KzModelData *model, KzClipData *clip)
{
    const float rounding = 4e-6f;
    KzTrackData *resting = kz_alloc(clip->track_count, sizeof *resting);
    int moving = 0;
    clip->resting_count = 0;
    for (int i = 0; i < clip->track_count; i++) {
        KzTrackData track = clip->tracks[i];
        if (kz_track_rests(model, &track, rounding)) {
            resting[clip->resting_count++] = track;
            continue;
        }
        const KzTrackData *last = moving ? &clip->tracks[moving - 1] : NULL;
        if (last && last->key_count == track.key_count &&
            memcmp(last->times, track.times, track.key_count * sizeof(float)) == 0)
            track.times = last->times;
        clip->tracks[moving++] = track;
    }
    if (clip->resting_count)
        memcpy(clip->tracks + moving, resting, clip->resting_count * sizeof *resting);
    free(resting);
}
