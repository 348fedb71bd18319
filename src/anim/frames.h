/* A clip laid out as whole poses, so that sampling it is one mix of two lists. */
#pragma once

#include "formats/model.h"

typedef struct KzClipFrames {
    int count; /* 0 if the clip cannot be laid out so. */
    const float *times;
    const KzTransform *locals; /* Every node's, for each time. Neighbours' rotations are close. */
    const uint8_t *moves;      /* For each node, any of KZ_MOVES_ALL. */
} KzClipFrames;

/* Gives one of a model's clips its frames, unless it has them. Not for two threads at once. */
void kz_clip_lay_out(const KzModelData *model, const KzClipData *clip);
