/* State machines. The machine is plain data that lives in the game's state, and the table of
 * states is a constant, indexed by the game's own enum. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Any callback may be NULL, and any may request a change. */
typedef struct KzState {
    void (*enter)(void *user);
    void (*tick)(void *user);
    void (*leave)(void *user);
} KzState;

/* The zero value enters state 0 on its first tick. Read its fields, but do not write them. */
typedef struct KzStateMachine {
    int state, previous;
    int ticks; /* Finished in this state: 0 during `enter` and the first `tick`. */
    int next;  /* The state requested, while `changing`. */
    bool changing, entered;
} KzStateMachine;

/* Requests a change, which the machine makes once no callback is running. The last request wins.
 * Requesting the current state leaves it and enters it again. */
void kz_state_machine_change(KzStateMachine *machine, int state);

/* Makes any requested change now, and those that `enter` requests in turn, up to 16. The rest wait
 * for the next call. A state past the table's `count` is refused. Not for use inside the machine's
 * own callbacks. */
void kz_state_machine_settle(KzStateMachine *machine, const KzState *states, int count, void *user);

/* Settles, ticks the current state, and settles again. */
void kz_state_machine_step(KzStateMachine *machine, const KzState *states, int count, void *user);

/* The time spent in the current state. */
float kz_state_machine_seconds(const KzStateMachine *machine);

uint64_t kz_hash_state_machine(uint64_t hash, const KzStateMachine *machine);
