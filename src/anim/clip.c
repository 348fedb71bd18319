#include "anim/clip.h"

#include <string.h>

/* A cubic Hermite spline. */
static void sample_cubic(const KzTrackData *track, KzKeySpan span, float *value)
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

/* One coordinate of the Bézier curve from 0 to 1 with two controls between. */
static float bezier(float first, float second, float t)
{
    float rest = 1 - t;
    return 3 * rest * t * (rest * first + t * second) + t * t * t;
}

float kz_easing_share(const uint8_t easing[4], float share)
{
    const float unit = 1.0f / 127;
    const int halvings = 16;
    if (easing[0] == easing[1] && easing[2] == easing[3]) return share;
    float t = 0.5f, step = 0.25f;
    for (int i = 0; i < halvings; i++, step /= 2)
        t += bezier(easing[0] * unit, easing[2] * unit, t) < share ? step : -step;
    return bezier(easing[1] * unit, easing[3] * unit, t);
}

/* How far one of a value's numbers has gone toward the next key. */
static inline float progress(const KzTrackData *track, KzKeySpan span, int number)
{
    if (track->curve != KZ_CURVE_EASED) return span.share;
    size_t next = (size_t)span.key + 1;
    size_t curve = track->path == KZ_TRACK_POSITION ? 3 * next + number : next;
    return kz_easing_share(track->easing + 4 * curve, span.share);
}

/* Inlined, so that its loops unroll where the width is a constant. */
static inline void sample_numbers(const KzTrackData *track, KzKeySpan span, int width, float *value)
{
    const float *from = track->values + (size_t)span.key * width;
    if (track->curve == KZ_CURVE_CUBIC)
        sample_cubic(track, span, value);
    else if (track->curve == KZ_CURVE_STEP || span.share == 0)
        for (int i = 0; i < width; i++) value[i] = from[i];
    else
        for (int i = 0; i < width; i++)
            value[i] = from[i] + (from[width + i] - from[i]) * progress(track, span, i);
}

static inline void sample_rotation(const KzTrackData *track, KzKeySpan span, versors *value)
{
    const float *key = track->values + (size_t)span.key * 4;
    if (track->curve == KZ_CURVE_CUBIC) {
        sample_cubic(track, span, value->raw);
        *value = glms_quat_normalize(*value);
    } else if (track->curve == KZ_CURVE_STEP || span.share == 0) {
        memcpy(value->raw, key, sizeof value->raw);
    } else {
        kz_rotation_mix(key, key + 4, progress(track, span, 0), value);
    }
}

static void sample_ik(const KzModelData *model, const KzTrackData *track, KzKeySpan span, float *ik)
{
    sample_numbers(track, span, 1, &ik[track->node < 0 ? 0 : track->node]);
    for (int i = 1; track->node < 0 && i < model->node_count; i++) ik[i] = ik[0];
}

void kz_clip_sample(const KzModelData *model, const KzClipData *clip, float time, KzChannels *into)
{
    const float *searched = NULL;
    KzKeySpan span = {0};
    for (int i = 0; i < clip->track_count - clip->resting_count; i++) {
        const KzTrackData *track = &clip->tracks[i];
        if (track->times != searched) span = kz_key_span(track->times, track->key_count, time);
        searched = track->times;
        int node = track->node;
        if (track->path == KZ_TRACK_ROTATION && track->curve == KZ_CURVE_LINEAR && span.share > 0) {
            const float *key = track->values + (size_t)span.key * 4; /* Most tracks are these. */
            kz_rotation_mix(key, key + 4, span.share, &into->locals[node].rotation);
            continue;
        }
        switch (track->path) {
        case KZ_TRACK_POSITION:
            sample_numbers(track, span, 3, into->locals[node].position.raw);
            break;
        case KZ_TRACK_ROTATION: sample_rotation(track, span, &into->locals[node].rotation); break;
        case KZ_TRACK_SCALE: sample_numbers(track, span, 3, into->locals[node].scale.raw); break;
        case KZ_TRACK_WEIGHTS:
            sample_numbers(track, span, track->width,
                           into->weights + model->nodes[node].first_weight);
            break;
        case KZ_TRACK_EXPRESSION: sample_numbers(track, span, 1, &into->expressions[node]); break;
        case KZ_TRACK_IK: sample_ik(model, track, span, into->ik); break;
        case KZ_TRACK_GAZE: sample_numbers(track, span, 2, into->gaze.raw); break;
        }
    }
}

vec3s kz_clip_place(const KzModelData *model, const KzClipData *clip, float time, int node)
{
    vec3s place = {0};
    for (; node >= 0; node = model->nodes[node].parent) {
        KzTransform local = model->rest[node];
        for (int i = 0; i < clip->track_count; i++) {
            const KzTrackData *track = &clip->tracks[i];
            if (track->node != node || track->path > KZ_TRACK_SCALE) continue;
            KzKeySpan span = kz_key_span(track->times, track->key_count, time);
            vec3s *numbers = track->path == KZ_TRACK_SCALE ? &local.scale : &local.position;
            if (track->path == KZ_TRACK_ROTATION)
                sample_rotation(track, span, &local.rotation);
            else
                sample_numbers(track, span, 3, numbers->raw);
        }
        place = glms_quat_rotatev(local.rotation, glms_vec3_mul(place, local.scale));
        place = glms_vec3_add(place, local.position);
    }
    return place;
}
