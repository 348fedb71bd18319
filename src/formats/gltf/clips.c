#include "formats/gltf/reader.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct Times {
    const float *seconds;
    int count;
} Times;

static Times read_times(KzGltf *gltf, int index)
{
    KzGltfAccessor accessor;
    if (!kz_gltf_accessor(gltf, index, &accessor) ||
        !kz_gltf_expect(gltf, &accessor, "input", 1, 1))
        return (Times){0};
    float *seconds = kz_gltf_alloc(gltf, accessor.count, sizeof *seconds);
    if (!kz_gltf_floats(gltf, &accessor, (KzGltfPicks){accessor.count}, seconds)) return (Times){0};
    for (uint32_t i = 1; i < accessor.count; i++)
        if (seconds[i] < seconds[i - 1])
            kz_gltf_fail(gltf, "its key times go back from %g to %g", seconds[i - 1], seconds[i]);
    return (Times){seconds, (int)accessor.count};
}

/* Exporters often write the same times again for each track. Shared, they are searched once. */
static void share_times(KzTrackData *track, const KzTrackData *previous)
{
    if (track->times != previous->times && track->key_count == previous->key_count &&
        memcmp(track->times, previous->times, track->key_count * sizeof(float)) == 0)
        track->times = previous->times;
}

static void normalize_rotations(float *values, int count)
{
    for (; count; count--, values += 4) {
        versors rotation = glms_quat_init(values[0], values[1], values[2], values[3]);
        memcpy(values, glms_quat_normalize(rotation).raw, sizeof rotation.raw);
    }
}

static void read_values(KzGltf *gltf, const json_t *sampler, KzTrackData *track)
{
    /* Weights are stored as scalars, one after another. */
    bool is_scalar = track->path == KZ_TRACK_WEIGHTS;
    int width = is_scalar ? 1 : track->width;
    uint64_t count = (uint64_t)track->key_count * (track->curve == KZ_CURVE_CUBIC ? 3 : 1) *
                     (is_scalar ? track->width : 1);
    KzGltfAccessor accessor;
    if (!kz_gltf_accessor(gltf, kz_gltf_required_index(gltf, sampler, "output", "accessors"),
                          &accessor) ||
        !kz_gltf_expect(gltf, &accessor, "output", width, count))
        return;
    float *values = kz_gltf_alloc(gltf, (size_t)count, width * sizeof *values);
    if (!kz_gltf_floats(gltf, &accessor, (KzGltfPicks){(uint32_t)count}, values)) return;
    if (track->path == KZ_TRACK_ROTATION && track->curve != KZ_CURVE_CUBIC)
        normalize_rotations(values, track->key_count);
    track->values = values;
}

/* Fills a track's node, path and width. Returns false if it moves nothing that Kaze knows. */
static bool read_target(KzGltf *gltf, const json_t *channel, KzTrackData *track)
{
    static const char *const paths[] = {"translation", "rotation", "scale", "weights"};
    json_t *target = kz_gltf_object(gltf, channel, "target");
    const char *path = kz_gltf_text(gltf, target, "path");
    track->node = kz_gltf_index(gltf, target, "node", "nodes");
    if (track->node < 0) return false;
    const int widths[] = {3, 4, 3, gltf->model->nodes[track->node].weight_count};
    for (int i = 0; i < KZ_COUNT(paths); i++) {
        if (strcmp(path, paths[i]) != 0) continue;
        track->path = i;
        track->width = widths[i];
    }
    return track->width > 0;
}

/* `known` holds the times that have been read, by accessor. */
static void read_channel(KzGltf *gltf, const json_t *channel, const json_t *samplers, Times *known,
                         KzClipData *clip)
{
    static const char *const curves[] = {"LINEAR", "STEP", "CUBICSPLINE", NULL};
    int index = kz_gltf_integer(gltf, channel, "sampler", KZ_GLTF_REQUIRED);
    json_t *sampler = json_array_get(samplers, index);
    if (!sampler)
        kz_gltf_fail(gltf, "a channel names sampler %d, but there are %zu", index,
                     json_array_size(samplers));
    int input = kz_gltf_required_index(gltf, sampler, "input", "accessors");
    if (input < 0) return;
    if (!known[input].seconds) known[input] = read_times(gltf, input);
    Times times = known[input];
    if (!times.seconds) return;
    clip->duration = fmaxf(clip->duration, times.seconds[times.count - 1]);

    KzTrackData track = {.curve = kz_gltf_choice(gltf, sampler, "interpolation", curves),
                         .key_count = times.count,
                         .times = times.seconds};
    if (!read_target(gltf, channel, &track)) return;
    read_values(gltf, sampler, &track);
    if (clip->track_count) share_times(&track, &clip->tracks[clip->track_count - 1]);
    clip->tracks[clip->track_count++] = track;
}

static void read_clip(KzGltf *gltf, const json_t *json, Times *known, KzClipData *clip)
{
    json_t *channels = kz_gltf_array(gltf, json, "channels");
    json_t *samplers = kz_gltf_array(gltf, json, "samplers");
    clip->name = kz_gltf_keep(gltf, kz_gltf_text(gltf, json, "name"));
    clip->tracks = kz_gltf_alloc(gltf, json_array_size(channels), sizeof *clip->tracks);
    for (size_t i = 0; i < json_array_size(channels) && !gltf->failed; i++)
        read_channel(gltf, json_array_get(channels, i), samplers, known, clip);
}

void kz_gltf_read_clips(KzGltf *gltf)
{
    KzModelData *model = gltf->model;
    model->clip_count = kz_gltf_count(gltf, "animations");
    model->clips = kz_gltf_alloc(gltf, model->clip_count, sizeof *model->clips);
    Times *known = kz_alloc(kz_gltf_count(gltf, "accessors"), sizeof *known);
    for (int i = 0; i < model->clip_count && !gltf->failed; i++)
        read_clip(gltf, kz_gltf_enter(gltf, "animations", "animation", i), known, &model->clips[i]);
    free(known);
}
