/* The loop's side of input: events go in, and a snapshot is taken for each tick and frame. */
#pragma once

#include "platform/platform.h"

#include <kaze/input.h>
#include <kaze/replay.h>

enum { KZ_MAX_STROKES = 64, KZ_STROKE_TEXT_SIZE = 2048 };

/* What the player has done, in order, whatever the actions are: for menus and text fields. These
 * are the presses, repeats, text and compositions. They are never replayed. */
typedef struct KzStrokes {
    KzEvent events[KZ_MAX_STROKES];
    int count;
    char text[KZ_STROKE_TEXT_SIZE]; /* That the events point into. */
    size_t text_size;
    vec2s mouse_position;
    bool mouse_moved;
} KzStrokes;

/* The names must outlive it. `actions` may be NULL. */
KzInput *kz_input_create(const KzAction *actions, KzError *err);

/* NULL is ignored. */
void kz_input_destroy(KzInput *input);

void kz_input_handle(KzInput *input, const KzEvent *event);

/* Between these two, queries read the tick's snapshot. */
void kz_input_begin_tick(KzInput *input);
void kz_input_end_tick(KzInput *input);

/* Takes the frame's snapshot. Call it after the frame's ticks. */
void kz_input_begin_frame(KzInput *input, float seconds);

/* The tick's snapshot as a command, for programs that have none of their own. */
void *kz_input_command(KzInput *input);
const KzField *kz_input_command_fields(const KzInput *input);

/* From now on frames follow what a replay writes into the command, and not the devices. */
void kz_input_follow_replay(KzInput *input);

bool kz_input_has_action(const KzInput *input, const char *name);

/* Those of this frame. */
const KzStrokes *kz_input_strokes(const KzInput *input);

/* Whether a control is down at this instant, on any pad. */
bool kz_input_is_down(const KzInput *input, KzControl control);

/* While the player types, keys make strokes and work no action. */
void kz_input_set_typing(KzInput *input, bool typing);
