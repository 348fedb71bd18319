/* Sampling a clip's curves. */
#pragma once

#include "anim/channels.h"

/* Overwrites the channels that the clip moves from rest, and no others. */
void kz_clip_sample(const KzModelData *model, const KzClipData *clip, float time, KzChannels *into);

/* Where the clip puts one node in the model's space, before any rig. */
vec3s kz_clip_place(const KzModelData *model, const KzClipData *clip, float time, int node);

/* Bends a `share` of the time between two keys along a timing curve of KZ_CURVE_EASED. */
float kz_easing_share(const uint8_t easing[4], float share);

/* Like kz_quat_slerp, but much faster for rotations that are close, as neighbouring keys are. */
static inline versors kz_rotation_mix(versors from, versors to, float t)
{
    /* Within 16 degrees, a straight blend strays from the arc by less than 0.005 of a degree. */
    const float close_cosine = 0.99f;
    float cosine = glms_quat_dot(from, to);
    if (fabsf(cosine) < close_cosine) return kz_quat_slerp(from, to, t);
    versors mixed;
    glm_vec4_scale(from.raw, 1 - t, mixed.raw);
    glm_vec4_muladds(to.raw, copysignf(t, cosine), mixed.raw);
    return glms_quat_normalize(mixed);
}
