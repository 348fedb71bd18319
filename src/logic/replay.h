/* A replay in memory, shared by replay.c and the file format in replay_file.c. */
#pragma once

#include "core/array.h"

#include <kaze/replay.h>

struct KzReplay {
    char *path; /* That it was loaded from, or NULL. */
    KzReplaySetup setup;
    KZ_ARRAY(KzReplayOption) options;
    KZ_ARRAY(const char *) columns;
    KZ_ARRAY(double) values;   /* A row of columns for each tick. */
    KZ_ARRAY(uint32_t) hashes; /* A short one for each tick. */
    KZ_ARRAY(char *) strings;  /* Owns all the text above but the path. */
};

/* What a replay keeps of a state's hash. Every bit counts towards it. It is part of the format. */
static inline uint32_t kz_short_hash(uint64_t hash)
{
    return (uint32_t)(hash * 0x9e3779b97f4a7c15 >> 32);
}

/* A copy that lasts as long as the replay. */
const char *kz_replay_keep(KzReplay *replay, const char *text);

void kz_replay_add_option(KzReplay *replay, const char *name, const char *value);

/* For a tick that was added before it ran. */
void kz_replay_set_last_hash(KzReplay *replay, uint64_t state_hash);
