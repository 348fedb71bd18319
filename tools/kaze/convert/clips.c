/* Clips. Assimp counts in ticks, and lets two keys share one. */
#include "convert/converter.h"

#include <stdio.h>
#include <string.h>

typedef struct Clip {
    Converter *converter;
    double rate; /* Ticks a second. */
    KzGlbTrack *tracks;
    int count;
    float *times, *values; /* Of the track that is being made, */
    size_t width;          /* with this many numbers in a key. */
} Clip;

static void begin_track(Clip *clip, int node, KzGlbPath path, unsigned keys, size_t width)
{
    clip->times = borrow(clip->converter, keys, sizeof(float));
    clip->values = borrow(clip->converter, keys, width * sizeof(float));
    clip->width = width;
    if (keys) clip->tracks[clip->count++] = (KzGlbTrack){node, path, 0, clip->times, clip->values};
}

/* Returns where the key's numbers go. One that comes no later than the last takes its place. */
static float *add_key(Clip *clip, double tick)
{
    const double longest = 1e6; /* Seconds. */
    int *count = &clip->tracks[clip->count - 1].key_count;
    float time = (float)fmin(fmax(tick / clip->rate, 0), longest);
    if (*count == 0 || time > clip->times[*count - 1]) clip->times[(*count)++] = time;
    return clip->values + (*count - 1) * clip->width;
}

static void add_vectors(Clip *clip, int node, KzGlbPath path, const struct aiVectorKey *keys,
                        unsigned count)
{
    begin_track(clip, node, path, count, 3);
    for (unsigned i = 0; i < count; i++)
        memcpy(add_key(clip, keys[i].mTime), &keys[i].mValue, 3 * sizeof(float));
}

static void add_node_tracks(Clip *clip, const struct aiNodeAnim *channel)
{
    const ConvertedNode *node = find_node(clip->converter, channel->mNodeName.data);
    if (!node) return;
    add_vectors(clip, node->number, KZ_GLB_POSITION, channel->mPositionKeys,
                channel->mNumPositionKeys);
    add_vectors(clip, node->number, KZ_GLB_SCALE, channel->mScalingKeys, channel->mNumScalingKeys);
    begin_track(clip, node->number, KZ_GLB_ROTATION, channel->mNumRotationKeys, 4);
    for (unsigned i = 0; i < channel->mNumRotationKeys; i++) {
        struct aiQuaternion key = channel->mRotationKeys[i].mValue;
        versors turn = glms_quat_normalize(glms_quat_init(key.x, key.y, key.z, key.w));
        memcpy(add_key(clip, channel->mRotationKeys[i].mTime), turn.raw, sizeof turn.raw);
    }
}

/* The channel is named for its node, which FBX follows with a star and a number. */
static const ConvertedNode *morphed_node(const Converter *converter,
                                         const struct aiMeshMorphAnim *channel)
{
    char name[sizeof channel->mName.data];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(channel->mName.data, "*"),
             channel->mName.data);
    return find_node(converter, name);
}

static void add_morph_tracks(Clip *clip, const struct aiMeshMorphAnim *channel)
{
    const ConvertedNode *node = morphed_node(clip->converter, channel);
    for (unsigned mesh = 0; node && mesh < node->source->mNumMeshes; mesh++) {
        unsigned width =
            clip->converter->scene->mMeshes[node->source->mMeshes[mesh]]->mNumAnimMeshes;
        if (!width) continue;
        begin_track(clip, node->first_holder + (int)mesh, KZ_GLB_WEIGHTS, channel->mNumKeys, width);
        for (unsigned i = 0; i < channel->mNumKeys; i++) {
            const struct aiMeshMorphKey *key = &channel->mKeys[i];
            float *weights = add_key(clip, key->mTime);
            /* A key lists only the targets that change there. */
            if (weights > clip->values) memcpy(weights, weights - width, width * sizeof *weights);
            for (unsigned k = 0; k < key->mNumValuesAndWeights; k++)
                if (key->mValues[k] < width) weights[key->mValues[k]] = (float)key->mWeights[k];
        }
    }
}

void convert_clips(Converter *converter)
{
    const double usual_rate = 25;
    for (unsigned i = 0; i < converter->scene->mNumAnimations; i++) {
        const struct aiAnimation *source = converter->scene->mAnimations[i];
        size_t most = 3 * (size_t)source->mNumChannels;
        for (unsigned k = 0; k < source->mNumMorphMeshChannels; k++) {
            const ConvertedNode *node = morphed_node(converter, source->mMorphMeshChannels[k]);
            most += node ? node->source->mNumMeshes : 0;
        }
        Clip clip = {converter, source->mTicksPerSecond > 0 ? source->mTicksPerSecond : usual_rate,
                     borrow(converter, most, sizeof(KzGlbTrack))};
        for (unsigned k = 0; k < source->mNumChannels; k++)
            add_node_tracks(&clip, source->mChannels[k]);
        for (unsigned k = 0; k < source->mNumMorphMeshChannels; k++)
            add_morph_tracks(&clip, source->mMorphMeshChannels[k]);
        if (clip.count)
            kz_glb_add_clip(converter->glb, source->mName.data, clip.tracks, clip.count);
    }
}
