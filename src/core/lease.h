/* Keeps an owner that is destroyed too soon, until the last thing that borrows it has gone. */
#pragma once

#include "core/misuse.h"

typedef struct KzLease {
    int borrowers;
    bool is_abandoned;
} KzLease;

/* For the owner's destroy. False if that must wait. */
static inline bool kz_lease_may_end(KzLease *lease, const char *function, const char *borrower)
{
    lease->is_abandoned = true;
    return kz_check(!lease->borrowers, function, borrower, "should have been destroyed first");
}

/* For a borrower's destroy. True if it must now destroy the owner. */
static inline bool kz_lease_give_back(KzLease *lease)
{
    return --lease->borrowers == 0 && lease->is_abandoned;
}
