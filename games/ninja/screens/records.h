/* The best time, rank and ghost in one arena, kept in the user's folder. */
#pragma once

#include "sim/ghost.h"

#include <kaze/ui.h>

typedef struct Records {
    KzUi *ui;
    KzStore *store;
    uint64_t arena;
    int ticks; /* The best time. 0 if there is none. */
    Rank rank; /* The best, which may be of another run. */
    Ghost ghost;
    bool keeps_file; /* The ghost's file is one that must not be written over. */
} Records;

/* Never fails: the player is told of any trouble. Borrows `ui`. */
void records_open(Records *records, KzUi *ui, uint64_t arena);
void records_close(Records *records);

/* Takes a hunt that has been won, and its track. Returns whether it is the fastest so far. */
bool records_submit(Records *records, const Hunt *hunt, const Ghost *track);
