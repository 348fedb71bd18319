/* Tampering with a recording. */
#pragma once

#include "logic/replay.h"
#include "support/test.h"

/* Copies one scratch file to another, with the last input of a tick flipped. */
static inline void alter_replay(const char *from, const char *to, uint32_t tick)
{
    KzReplay *replay = kz_replay_load(NULL, scratch_path(from), NULL);
    assert_non_null(replay);
    double *last = &replay->values.items[tick * replay->columns.count - 1];
    *last = *last == 0;
    assert_true(kz_replay_save(replay, scratch_path(to), NULL));
    kz_replay_destroy(replay);
}
