/* All that a clip can set on a model. */
#pragma once

#include "formats/model.h"

typedef struct KzChannels {
    KzTransform *locals; /* For each node, as written: a scale of 0 means 0. */
    float *weights;      /* For each morph target of each node. */
    float *expressions;  /* For each expression. */
    float *ik;           /* For each node: 1 where an IK chain with that goal is on. */
    vec2s gaze;          /* Radians to the head's left, and up. */
} KzChannels;

KzChannels kz_channels_create(const KzModelData *model);
void kz_channels_free(KzChannels *channels);
void kz_channels_rest(KzChannels *channels, const KzModelData *model);
void kz_channels_copy(KzChannels *channels, const KzChannels *source, const KzModelData *model);

/* Moves them a `share`, 0 to 1, of the way to `goal`. */
void kz_channels_blend(KzChannels *channels, const KzChannels *goal, const KzModelData *model,
                       float share);

/* The same, only for the nodes that `mask` marks. The face goes with the head. */
void kz_channels_blend_masked(KzChannels *channels, const KzChannels *goal,
                              const KzModelData *model, const bool *mask, float share);

/* Moves the whole model, in its own space. */
void kz_channels_shift(KzChannels *channels, const KzModelData *model, vec3s offset);
