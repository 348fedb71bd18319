/* Turning a clip of one humanoid into a clip of another. */
#pragma once

#include "anim/figure.h"
#include "anim/tracks.h"

enum { KZ_RETARGET_MAX_KEYS = 1 << 17 }; /* In one file: over an hour at 30 a second. */

typedef struct KzRetargetDesc {
    const KzModelData *model, *motion;
    const KzFigure *to, *from;
    bool keeps_angles; /* kz_stance_copy, and not kz_stance_fit. */
} KzRetargetDesc;

/* About how many keys kz_retarget_clip gives each bone. */
double kz_retarget_key_count(const KzClipData *clip);

/* Adds tracks that move the model's bones as the motion's clip moves its own. Returns the memory of
 * their keys, which the caller frees; or NULL if the clip throws a bone out of all range. */
float *kz_retarget_clip(const KzRetargetDesc *desc, const KzClipData *clip, KzTrackList *tracks);
