/* Sampling a clip's curves. */
#pragma once

#include "anim/channels.h"
#include "core/simd.h"

/* Where a time falls among keys. On a key, or outside them all, `share` is 0. */
typedef struct KzKeySpan {
    int key;
    float share;   /* Of the way to the next key. */
    float seconds; /* Between the two. */
} KzKeySpan;

static inline KzKeySpan kz_key_span(const float *times, int count, float time)
{
    int low = 0, high = count - 1;
    if (time >= times[high]) return (KzKeySpan){high};
    if (!(time > times[low])) return (KzKeySpan){low};
    /* Most clips are keyed evenly, so the first guess is usually right. */
    int guess = (int)((time - times[0]) / (times[high] - times[0]) * (float)high);
    if (guess < high && times[guess] <= time && time < times[guess + 1]) {
        low = guess;
        high = guess + 1;
    }
    for (int span = high - low; span > 1; span -= span / 2)
        low = times[low + span / 2] <= time ? low + span / 2 : low;
    float seconds = times[low + 1] - times[low];
    return (KzKeySpan){low, (time - times[low]) / seconds, seconds};
}

/* Overwrites the channels that the clip moves from rest, and no others. */
void kz_clip_sample(const KzModelData *model, const KzClipData *clip, float time, KzChannels *into);

/* Where the clip puts one node in the model's space, before any rig. */
vec3s kz_clip_place(const KzModelData *model, const KzClipData *clip, float time, int node);

/* Bends a `share` of the time between two keys along a timing curve of KZ_CURVE_EASED. */
float kz_easing_share(const uint8_t easing[4], float share);

/* Within 16 degrees, a straight blend strays from the arc by less than 0.005 of a degree. */
#define KZ_CLOSE_COSINE 0.99f

/* Like kz_quat_slerp, but much faster for rotations that are close, as neighbouring keys are. It
 * takes addresses because a quaternion passed by value is split in two, which stalls SIMD loads. */
static inline void kz_rotation_mix(const float *from, const float *to, float t, versors *mixed)
{
    KzFloat4 a = kz_float4_load(from), b = kz_float4_load(to);
    float cosine = kz_float4_dot(a, b), closeness = fabsf(cosine);
    if (closeness < KZ_CLOSE_COSINE) {
        *mixed = kz_quat_slerp(glms_quat_init(from[0], from[1], from[2], from[3]),
                               glms_quat_init(to[0], to[1], to[2], to[3]), t);
        return;
    }
    /* The blend's squared length is 1 - 2 sag, and so near 1 that a series gives its inverse root.
     */
    float sag = t * (1 - t) * (1 - closeness), scale = 1 + sag * (1 + 1.5f * sag);
    kz_float4_store(mixed, a * ((1 - t) * scale) + b * copysignf(t * scale, cosine));
}
