#include "logic/replay.h"

#include "core/memory.h"
#include "core/misuse.h"
#include "core/text.h"
#include "logic/fields.h"

#include <inttypes.h>
#include <string.h>

const char *kz_replay_keep(KzReplay *replay, const char *text)
{
    char *copy = kz_strdup(text);
    *KZ_PUSH(replay->strings) = copy;
    return copy;
}

void kz_replay_add_option(KzReplay *replay, const char *name, const char *value)
{
    KzReplayOption option = {kz_replay_keep(replay, name), kz_replay_keep(replay, value)};
    *KZ_PUSH(replay->options) = option;
    replay->setup.options = replay->options.items;
    replay->setup.option_count = (int)replay->options.count;
}

/* The column's index, or -1. It is looked for at `expected` first, where it nearly always is. */
static int find_column(const KzReplay *replay, const KzField *field, int part, uint32_t expected)
{
    size_t length = strlen(field->name);
    for (uint32_t i = 0; i < replay->columns.count; i++) {
        uint32_t column = (expected + i) % replay->columns.count;
        const char *name = replay->columns.items[column];
        if (strncmp(name, field->name, length) == 0 &&
            strcmp(name + length, kz_field_suffix(field, part)) == 0)
            return (int)column;
    }
    return -1;
}

static bool is_word(const char *text)
{
    return text && text[0] && !strpbrk(text, " \t\r\n");
}

static bool is_line(const char *text)
{
    return text && !strpbrk(text, "\r\n");
}

static bool add_columns(KzReplay *replay, const KzField *field, KzError *err)
{
    if (!is_word(field->name) || find_column(replay, field, 0, 0) >= 0)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "the input \"%s\" needs a name of its own, with no spaces",
                            field->name);
    if (replay->columns.count + kz_field_width(field) > KZ_REPLAY_MAX_COLUMNS)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "a replay holds at most %d numbers a tick",
                            KZ_REPLAY_MAX_COLUMNS);
    for (int part = 0; part < kz_field_width(field); part++) {
        KzString name = {0};
        kz_string_printf(&name, "%s%s", field->name, kz_field_suffix(field, part));
        *KZ_PUSH(replay->columns) = kz_replay_keep(replay, name.items);
        KZ_FREE(name);
    }
    return true;
}

static bool copy_setup(KzReplay *replay, const KzReplaySetup *setup, KzError *err)
{
    const char *game = setup->game ? setup->game : "";
    if (!is_line(game))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "a game's name must be one line");
    if (setup->option_count > KZ_REPLAY_MAX_OPTIONS)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "a replay holds at most %d options",
                            KZ_REPLAY_MAX_OPTIONS);
    replay->setup = (KzReplaySetup){kz_replay_keep(replay, game), setup->rules_version, setup->seed,
                                    setup->level_hash};
    for (int i = 0; i < setup->option_count; i++) {
        KzReplayOption option = setup->options[i];
        if (!is_word(option.name) || !is_line(option.value))
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                "a recorded option needs a one-word name and a one-line value");
        kz_replay_add_option(replay, option.name, option.value);
    }
    return true;
}

KzReplay *kz_replay_create(const KzReplaySetup *setup, const KzField *fields, KzError *err)
{
    setup = KZ_OR_EMPTY(KzReplaySetup, setup);
    KzReplay *replay = KZ_NEW(KzReplay);
    bool ok = copy_setup(replay, setup, err);
    for (const KzField *field = fields; ok && field->name; field++)
        ok = add_columns(replay, field, err);
    if (ok) return replay;
    kz_replay_destroy(replay);
    return NULL;
}

void kz_replay_destroy(KzReplay *replay)
{
    if (!replay) return;
    for (uint32_t i = 0; i < replay->strings.count; i++) free(replay->strings.items[i]);
    KZ_FREE(replay->strings);
    KZ_FREE(replay->options);
    KZ_FREE(replay->columns);
    KZ_FREE(replay->values);
    KZ_FREE(replay->hashes);
    free(replay->path);
    free(replay);
}

const KzReplaySetup *kz_replay_setup(const KzReplay *replay)
{
    return &replay->setup;
}

int kz_replay_ticks(const KzReplay *replay)
{
    return (int)replay->hashes.count;
}

void kz_replay_add(KzReplay *replay, const KzField *fields, const void *command,
                   uint64_t state_hash)
{
    uint32_t row = replay->values.count, expected = 0;
    for (uint32_t i = 0; i < replay->columns.count; i++) *KZ_PUSH(replay->values) = 0;
    for (const KzField *field = fields; field->name; field++) {
        for (int part = 0; part < kz_field_width(field); part++) {
            int column = find_column(replay, field, part, expected++);
            if (column < 0) continue;
            replay->values.items[row + column] = kz_field_get(field, part, command);
        }
    }
    *KZ_PUSH(replay->hashes) = kz_short_hash(state_hash);
}

void kz_replay_set_last_hash(KzReplay *replay, uint64_t state_hash)
{
    replay->hashes.items[replay->hashes.count - 1] = kz_short_hash(state_hash);
}

void kz_replay_read(const KzReplay *replay, int tick, const KzField *fields, void *command)
{
    kz_fields_clear(fields, command);
    if (tick < 1 || tick > kz_replay_ticks(replay)) return;
    uint32_t row = (uint32_t)(tick - 1) * replay->columns.count, expected = 0;
    for (const KzField *field = fields; field->name; field++) {
        for (int part = 0; part < kz_field_width(field); part++) {
            int column = find_column(replay, field, part, expected++);
            if (column >= 0) kz_field_set(field, part, command, replay->values.items[row + column]);
        }
    }
}

bool kz_replay_check_setup(const KzReplay *replay, const KzReplaySetup *now, KzError *err)
{
    now = KZ_OR_EMPTY(KzReplaySetup, now);
    const KzReplaySetup *then = &replay->setup;
    const char *game = now->game ? now->game : "";
    if (strcmp(then->game, game) != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, replay->path, "this is a replay of %s, not of %s",
                            then->game, game);
    if (then->rules_version != now->rules_version)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, replay->path,
                            "the rules have changed from version %d to %d since it was recorded",
                            then->rules_version, now->rules_version);
    if (then->level_hash != now->level_hash)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, replay->path,
                            "the level has changed since it was recorded");
    return true;
}

bool kz_replay_check_tick(const KzReplay *replay, int tick, uint64_t state_hash, KzError *err)
{
    if (tick < 1 || tick > kz_replay_ticks(replay))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, replay->path, "the replay has no tick %d",
                            tick);
    uint32_t recorded = replay->hashes.items[tick - 1], found = kz_short_hash(state_hash);
    if (recorded == found) return true;
    return kz_error_set(err, KZ_ERROR_FORMAT, replay->path,
                        "the replay diverges at tick %d: the state's short hash is %08" PRIx32
                        ", not %08" PRIx32,
                        tick, found, recorded);
}
