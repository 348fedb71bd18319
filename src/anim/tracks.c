#include "anim/tracks.h"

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
