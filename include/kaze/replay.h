/* A run's input and state hashes, tick by tick. An app records and plays these by itself
 * (--record, --replay); the calls here are for tests, ghosts and servers. Ticks count from 1.
 * docs/input.md gives the format. */
#pragma once

#include <kaze/file.h>

enum {
    KZ_REPLAY_VERSION = 2,        /* Of the format that is written. */
    KZ_REPLAY_MAX_COLUMNS = 1024, /* Numbers in one tick's input. */
    KZ_REPLAY_MAX_OPTIONS = 256,
};

typedef enum KzFieldType {
    KZ_FIELD_BOOL,
    KZ_FIELD_INT, /* An int or an enum. */
    KZ_FIELD_FLOAT,
    KZ_FIELD_VEC2,
    KZ_FIELD_VEC3,
} KzFieldType;

/* One member of the struct that holds a tick's input:
 *     {"jump", KZ_FIELD_BOOL, offsetof(Command, jump)}
 * A table of these ends with a NULL name. Replays match fields by name, which has no spaces. */
typedef struct KzField {
    const char *name;
    KzFieldType type;
    size_t offset;
} KzField;

/* A choice that affects the rules. The name has no spaces, and the value no line breaks. */
typedef struct KzReplayOption {
    const char *name, *value;
} KzReplayOption;

/* Where a run starts. */
typedef struct KzReplaySetup {
    const char *game;
    int rules_version;
    uint64_t seed;
    uint64_t level_hash;
    const KzReplayOption *options;
    int option_count;
} KzReplaySetup;

typedef struct KzReplay KzReplay;

/* An empty recording. It copies all that it is given. The caller destroys it. */
KzReplay *kz_replay_create(const KzReplaySetup *setup, const KzField *fields, KzError *err);

/* Reads as kz_files_read does. A replay of any earlier format opens. The caller destroys
 * the result, which is NULL on failure. */
KzReplay *kz_replay_load(const KzFiles *files, const char *path, KzError *err);

bool kz_replay_save(const KzReplay *replay, const char *path, KzError *err);

/* NULL is ignored. */
void kz_replay_destroy(KzReplay *replay);

/* The replay owns the result. */
const KzReplaySetup *kz_replay_setup(const KzReplay *replay);

int kz_replay_ticks(const KzReplay *replay);

/* Appends a tick: its input, and the hash of the state that came of it. */
void kz_replay_add(KzReplay *replay, const KzField *fields, const void *command,
                   uint64_t state_hash);

/* Fills the fields of `command`. One that the replay lacks, or a tick outside it, gives zero. */
void kz_replay_read(const KzReplay *replay, int tick, const KzField *fields, void *command);

/* Fails, saying which, if the game, rules or level of `now` are not those recorded. */
bool kz_replay_check_setup(const KzReplay *replay, const KzReplaySetup *now, KzError *err);

/* Fails, naming the tick, if the state after it is not the one recorded. */
bool kz_replay_check_tick(const KzReplay *replay, int tick, uint64_t state_hash, KzError *err);
