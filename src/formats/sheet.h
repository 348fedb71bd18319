/* A sprite sheet while it is being read. */
#pragma once

#include "core/arena.h"
#include "core/array.h"

#include <kaze/sheet_data.h>

enum {
    KZ_SHEET_MAX_BYTES = 32 << 20, /* Of JSON. */
    KZ_SHEET_MAX_FRAMES = 1 << 16,
    KZ_SHEET_MAX_ITEMS = 4096, /* Sequences, events or slices. */
};

/* Its strings are borrowed until the sheet is finished. */
typedef struct KzSheetDraft {
    const char *path;
    char image[KZ_PATH_MAX];
    KZ_ARRAY(KzSheetFrame) frames;
    KZ_ARRAY(KzSequence) sequences;
    KZ_ARRAY(KzFrameEvent) events;
    KZ_ARRAY(KzSheetSlice) slices;
} KzSheetDraft;

struct json_t;

/* The draft borrows the tree's strings. */
bool kz_aseprite_read(KzSheetDraft *draft, const KzFiles *files, struct json_t *root, KzError *err);

/* What a sheet was loaded from. */
const KzSheetDesc *kz_sheet_data_desc(const KzSheetData *sheet);

/* Gives `sheet` the contents of `fresh`, which it takes. */
void kz_sheet_data_replace(KzSheetData *sheet, KzSheetData *fresh);
