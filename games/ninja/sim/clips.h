/* The hero's clips, as its animator numbers them. */
#pragma once

typedef enum Clip {
    CLIP_IDLE,
    CLIP_WALK,
    CLIP_RUN,
    CLIP_JUMP,
    CLIP_FALL,
    CLIP_SWING, /* Scrubbed: its start, middle and end are those of the arc. */
    CLIP_FLIP,
    CLIP_LAND,
    CLIP_COUNT,
} Clip;

typedef struct ClipInfo {
    const char *name; /* In the hero's model. */
    float duration;   /* Seconds. */
    float fade;       /* Seconds in which it takes over. */
    bool once;
} ClipInfo;

extern const ClipInfo CLIPS[CLIP_COUNT];
