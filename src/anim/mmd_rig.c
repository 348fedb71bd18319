#include "anim/rig.h"

#include <stddef.h>

KzMmdSolver *kz_mmd_solver_create(const KzModelData *model)
{
    (void)model;
    return NULL;
}

void kz_mmd_solver_destroy(KzMmdSolver *solver)
{
    (void)solver;
}

void kz_mmd_solver_apply(KzMmdSolver *solver, KzChannels *channels)
{
    (void)solver;
    (void)channels;
}
