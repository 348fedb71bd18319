/* Putting a clip together for a model that is loaded already. */
#pragma once

#include "core/array.h"
#include "formats/model.h"

/* Their keys are only borrowed. */
typedef KZ_ARRAY(KzTrackData) KzTrackList;

/* A copy in the arena, whose budget is raised to suit; of zeros if `items` is NULL.
 * NULL if memory runs out. */
void *kz_keep(KzArena *arena, const void *items, size_t count, size_t size);

/* Gives the clip a copy of the tracks and all their keys. */
bool kz_tracks_keep(const KzTrackList *tracks, KzArena *arena, KzClipData *clip);
