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

/* Whether none of a track's keys strays from what the model has at rest by more than `tolerance`.
 */
bool kz_track_rests(const KzModelData *model, const KzTrackData *track, float tolerance);

/* Makes a clip quicker to sample. Exporters key every channel of every node, and write the same
 * times again for each. */
void kz_clip_streamline(const KzModelData *model, KzClipData *clip);
