/* A sprite sheet in memory, with no GPU behind it: frames, and the sequences that they make. A
 * simulation can own a player; kaze/sheet.h draws the same sheet. docs/sprites.md is the guide. */
#pragma once

#include <kaze/file.h>
#include <kaze/math.h>

/* Lengths are pixels. */
typedef struct KzSheetFrame {
    KzRect source;  /* In the image. */
    vec2s size;     /* Before it was trimmed, */
    vec2s offset;   /* and where the source lies within that. */
    float duration; /* Seconds. */
} KzSheetFrame;

/* A run of frames. */
typedef struct KzSequence {
    const char *name;
    int first, count; /* In a desc, a count of 0 keeps those of the file's sequence of that name. */
    int plays;        /* 0 is for ever. Each way of a ping-pong is one. */
    bool reverse, ping_pong;
    const char *next; /* The sequence that follows its last play. NULL holds its last frame. */
} KzSequence;

/* Fires whenever its frame comes on. */
typedef struct KzFrameEvent {
    const char *name;
    int frame;
} KzFrameEvent;

/* A named box, such as a hit box, from `frame` on. It is measured within the untrimmed frame. */
typedef struct KzSheetSlice {
    const char *name;
    int frame;
    KzRect bounds;
    KzRect center; /* Of a nine-patch, from the corner of `bounds`; or zero. */
    vec2s pivot;   /* From that corner too. */
} KzSheetSlice;

typedef struct KzSheetDesc {
    const char *path;     /* Aseprite's JSON; or an image that is cut into a grid, row by row. */
    vec2s cell;           /* Of the grid. Zero makes the whole image one frame. */
    int margin, spacing;  /* Round the grid, and between its cells. */
    float frame_duration; /* Of the grid's frames. 0 means 0.1 s. */

    /* These add to the file's, or replace the sequences of the same names. Each table ends with a
     * NULL name, or is NULL. */
    const KzSequence *sequences;
    const KzFrameEvent *events;
} KzSheetDesc;

/* Read its fields freely. It has at least one frame and one sequence. */
typedef struct KzSheetData {
    const char *image; /* A path that loads as it is. */
    const KzSheetFrame *frames;
    const KzSequence *sequences; /* With none named, "all" loops over every frame. */
    const KzFrameEvent *events;
    const KzSheetSlice *slices;
    int frame_count, sequence_count, event_count, slice_count;
} KzSheetData;

/* Keeps no pointer from `desc`. The caller destroys the result. On failure returns NULL. */
KzSheetData *kz_sheet_data_load(const KzFiles *files, const KzSheetDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_sheet_data_destroy(KzSheetData *sheet);

/* By its name, in any letter case; or -1. */
int kz_sheet_data_find_sequence(const KzSheetData *sheet, const char *name);

/* As it is in that frame; or NULL. */
const KzSheetSlice *kz_sheet_data_find_slice(const KzSheetData *sheet, const char *name, int frame);

/* Where a sprite is in its sequence. It is plain data, and the zero value is about to play the
 * first sequence. Read its fields freely, and change them through the calls below. */
typedef struct KzSheetPlayer {
    int sequence, frame;
    int plays;  /* That it has finished. */
    float time; /* Seconds into the frame. */
    bool begun, finished;
} KzSheetPlayer;

enum { KZ_SHEET_MAX_EVENTS = 8 };

/* What one step passed, in order. The names last as long as the sheet. */
typedef struct KzSheetEvents {
    const char *names[KZ_SHEET_MAX_EVENTS];
    int count;
    bool ended; /* A sequence finished its last play. */
} KzSheetEvents;

/* Starts a sequence, unless it is playing already, so this may be called on every tick. To start
 * one again, zero the player first. Says whether there is one of that name. */
bool kz_sheet_player_play(KzSheetPlayer *player, const KzSheetData *sheet, const char *name);

/* Moves on by `dt` seconds. */
KzSheetEvents kz_sheet_player_step(KzSheetPlayer *player, const KzSheetData *sheet, float dt);
