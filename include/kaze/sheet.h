/* Sprite sheets in the resource bank. Their images are packed together with those of other sheets
 * and of tile maps, so that they all draw in one call. docs/sprites.md is the guide. */
#pragma once

#include <kaze/canvas.h>
#include <kaze/sheet_data.h>

typedef struct KzSheetId {
    uint32_t index, generation;
} KzSheetId;

/* Keeps no pointer from `desc`. Sheets of one image share it. On failure returns a zero id. */
KzSheetId kz_sheet_load(KzAssets *assets, const KzSheetDesc *desc, KzError *err);

void kz_sheet_release(KzAssets *assets, KzSheetId sheet);

/* For a player. It lasts as long as the sheet. NULL for a stale id. */
const KzSheetData *kz_sheet_data(const KzAssets *assets, KzSheetId sheet);

/* Draws a frame as kz_canvas_sprite would draw `sprite`, whose texture and source are ignored. Its
 * size and pivot are those of the untrimmed frame. A frame that the sheet lacks draws nothing. */
void kz_canvas_frame(KzCanvas *canvas, KzSheetId sheet, int frame, const KzSprite *sprite);
