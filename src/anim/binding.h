/* Making a clip from one file drive a model from another, in whichever way suits the two. */
#pragma once

#include "formats/model.h"

typedef struct KzBindDesc {
    const KzModelData *model, *motion;
    const char *name;    /* Of the motion's file, for messages. */
    KzArena *arena;      /* Receives the keys. */
    KzModelData *warned; /* Receives the names of tracks that match nothing; or NULL. */
    bool plants_feet;    /* Even where VRMA's specification says to copy the angles. */
} KzBindDesc;

/* Fills in all of `bound` but its name, from one of the motion's clips. */
bool kz_clip_bind(const KzBindDesc *desc, int clip, KzClipData *bound, KzError *err);
