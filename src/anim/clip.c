#include "anim/clip.h"

#include <string.h>

/* Where a time falls among keys. On a key, or outside them all, `share` is 0. */
typedef struct KeySpan {
    int key;
    float share;   /* Of the way to the next key. */
    float seconds; /* Between the two. */
} KeySpan;

static KeySpan find_span(const float *times, int count, float time)
{
    int low = 0, high = count - 1;
    if (time >= times[high]) return (KeySpan){high};
    if (!(time > times[low])) return (KeySpan){low};
    /* Most clips are keyed evenly, so the first guess is usually right. */
    int guess = (int)((time - times[0]) / (times[high] - times[0]) * (float)high);
    if (guess < high && times[guess] <= time && time < times[guess + 1]) {
        low = guess;
        high = guess + 1;
    }
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (times[middle] <= time)
            low = middle;
        else
            high = middle;
    }
    float seconds = times[high] - times[low];
    return (KeySpan){low, (time - times[low]) / seconds, seconds};
}

/* A cubic Hermite spline. */
static void sample_cubic(const KzTrackData *track, KeySpan span, float *value)
{
    size_t width = track->width;
    const float *from = track->values + (3 * (size_t)span.key + 1) * width;
    if (span.share == 0) {
        memcpy(value, from, width * sizeof *value);
        return;
    }
    const float *slope_out = from + width, *slope_in = slope_out + width, *to = slope_in + width;
    float t = span.share, rest = 1 - t, toward = t * t * (3 - 2 * t),
          lean = t * rest * span.seconds;
    for (size_t i = 0; i < width; i++)
        value[i] =
            from[i] + (to[i] - from[i]) * toward + (slope_out[i] * rest - slope_in[i] * t) * lean;
}

/* Inlined, so that its loops unroll where the width is a constant. */
static inline void sample_numbers(const KzTrackData *track, KeySpan span, int width, float *value)
{
    const float *from = track->values + (size_t)span.key * width;
    if (track->curve == KZ_CURVE_CUBIC)
        sample_cubic(track, span, value);
    else if (track->curve == KZ_CURVE_STEP || span.share == 0)
        for (int i = 0; i < width; i++) value[i] = from[i];
    else
        for (int i = 0; i < width; i++)
            value[i] = from[i] + (from[width + i] - from[i]) * span.share;
}

static versors sample_rotation(const KzTrackData *track, KeySpan span)
{
    versors from, to;
    if (track->curve == KZ_CURVE_CUBIC) {
        sample_cubic(track, span, from.raw);
        return glms_quat_normalize(from);
    }
    const float *key = track->values + (size_t)span.key * 4;
    memcpy(from.raw, key, sizeof from.raw);
    if (track->curve == KZ_CURVE_STEP || span.share == 0) return from;
    memcpy(to.raw, key + 4, sizeof to.raw);
    return kz_rotation_mix(from, to, span.share);
}

void kz_clip_sample(const KzModelData *model, const KzClipData *clip, float time,
                    KzTransform *locals, float *weights)
{
    const float *searched = NULL;
    KeySpan span = {0};
    for (int i = 0; i < clip->track_count; i++) {
        const KzTrackData *track = &clip->tracks[i];
        if (track->times != searched) span = find_span(track->times, track->key_count, time);
        searched = track->times;
        KzTransform *local = &locals[track->node];
        switch (track->path) {
        case KZ_TRACK_POSITION: sample_numbers(track, span, 3, local->position.raw); break;
        case KZ_TRACK_ROTATION: local->rotation = sample_rotation(track, span); break;
        case KZ_TRACK_SCALE: sample_numbers(track, span, 3, local->scale.raw); break;
        case KZ_TRACK_WEIGHTS:
            sample_numbers(track, span, track->width,
                           weights + model->nodes[track->node].first_weight);
            break;
        }
    }
}
