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
    CLIP_ROLL,
    CLIP_WALL_UP,
    CLIP_WALL_LEFT, /* Along a wall that is on his left. */
    CLIP_WALL_RIGHT,
    CLIP_VAULT,
    CLIP_WALL_LEAP,
    CLIP_FLY,
    CLIP_RIDE,
    CLIP_STRIKE_0, /* Each answered cue but the last plays one of these four. */
    CLIP_STRIKE_1,
    CLIP_STRIKE_2,
    CLIP_STRIKE_3,
    CLIP_FINISH,
    CLIP_THROWN,
    CLIP_GET_UP,
    CLIP_VICTORY,
    CLIP_COUNT,
} Clip;

/* Seconds into CLIP_FINISH at which the blow lands, and at which he leaps off. */
#define FINISH_BLOW_TIME 0.75f
#define FINISH_LEAP_TIME 1.15f

typedef struct ClipInfo {
    const char *name; /* In the hero's model. */
    float duration;   /* Seconds. */
    float fade;       /* Seconds in which it takes over. */
    bool once;
} ClipInfo;

extern const ClipInfo CLIPS[CLIP_COUNT];
