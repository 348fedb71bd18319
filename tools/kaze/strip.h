/* Several pictures of a model side by side: through its clip, from all round it, or both. */
#pragma once

#include "viewer.h"

enum { STRIP_MOST_FRAMES = 64 };

/* The zero value is empty. */
typedef struct Strip {
    KzTextureId frames[STRIP_MOST_FRAMES];
    int count;
    int columns, rows; /* Set once all the frames are taken. */
} Strip;

/* Shares the app's picture among `moments` even times and `sides` even angles. With several of
 * both, each side has a row. The app's draw must call viewer_draw until `columns` is set. */
bool strip_take(Strip *strip, Viewer *viewer, KzApp *app, int moments, int sides, KzError *err);

void strip_draw(const Strip *strip, KzCanvas *canvas);
void strip_free(Strip *strip, KzAssets *assets);
