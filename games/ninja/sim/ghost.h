/* The track of a run, small enough to save and to race against: 160 bytes a second. */
#pragma once

#include "sim/game.h"

#include <kaze/file.h>

enum {
    GHOST_VERSION = 1,
    GHOST_INTERVAL = 6, /* Ticks between samples. */
    GHOST_MAX_SAMPLES = ESCAPE_TICKS / GHOST_INTERVAL + 1,
    GHOST_SAMPLE_BYTES = 16,
};

/* Plain data, of about 100 kB. The zero value is empty. */
typedef struct Ghost {
    uint64_t arena_hash; /* Race it only in the same arena. */
    KzBox bounds;
    int ticks; /* On the hunt's clock at its end. */
    int count;
    uint8_t samples[GHOST_MAX_SAMPLES][GHOST_SAMPLE_BYTES];
} Ghost;

typedef struct GhostPose {
    vec3s position, velocity;
    float facing;
    HeroState state;
    Clip clip;
    float clip_time; /* Seconds. */
    vec3s anchor;    /* In HERO_THROW and HERO_SWING. */
} GhostPose;

/* Call it after game_start, which empties it, and after each step. It ends with the hunt. */
void ghost_record(Ghost *ghost, const Game *game);

/* Where the hero was `seconds` into the run. False if the track has ended. */
bool ghost_pose(const Ghost *ghost, float seconds, GhostPose *pose);

/* An earlier file stays whole if this fails. */
bool ghost_save(const Ghost *ghost, const char *path, KzError *err);

/* Leaves the ghost as it was if this fails. */
bool ghost_load(Ghost *ghost, const char *path, KzError *err);
