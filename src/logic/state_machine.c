#include <kaze/state_machine.h>

#include "core/misuse.h"

#include <kaze/hash.h>

#include <limits.h>

/* States that hand on to one another for ever must not hang the game. */
enum { MAX_CHANGES_AT_ONCE = 16 };

void kz_state_machine_change(KzStateMachine *machine, int state)
{
    machine->next = state;
    machine->changing = true;
}

static void make_change(KzStateMachine *machine, const KzState *states, void *user)
{
    if (machine->entered && states[machine->state].leave) states[machine->state].leave(user);
    machine->previous = machine->state;
    machine->state = machine->next;
    machine->ticks = 0;
    machine->changing = false;
    machine->entered = true;
    if (states[machine->state].enter) states[machine->state].enter(user);
}

void kz_state_machine_settle(KzStateMachine *machine, const KzState *states, int count, void *user)
{
    for (int i = 0; i < MAX_CHANGES_AT_ONCE && (machine->changing || !machine->entered); i++) {
        if (!KZ_CHECK(machine->next >= 0 && machine->next < count, "the state requested",
                      "is not in `states`")) {
            machine->next = machine->state;
            machine->changing = false;
            if (machine->entered || count < 1) return;
        }
        make_change(machine, states, user);
    }
}

void kz_state_machine_step(KzStateMachine *machine, const KzState *states, int count, void *user)
{
    kz_state_machine_settle(machine, states, count, user);
    if (machine->entered && states[machine->state].tick) states[machine->state].tick(user);
    if (machine->ticks < INT_MAX) machine->ticks++;
    kz_state_machine_settle(machine, states, count, user);
}

float kz_state_machine_seconds(const KzStateMachine *machine)
{
    return (float)machine->ticks / KZ_TICK_RATE;
}

uint64_t kz_hash_state_machine(uint64_t hash, const KzStateMachine *machine)
{
    hash = kz_hash_int(hash, machine->entered ? machine->state : -1);
    hash = kz_hash_int(hash, machine->previous);
    hash = kz_hash_int(hash, machine->ticks);
    return kz_hash_int(hash, machine->changing ? machine->next : -1);
}
