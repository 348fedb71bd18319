/* What a model does to its own pose, after clips and the user have set it. In this order. */
#pragma once

#include "anim/channels.h"
#include "formats/model.h"

/* Turns the eyes, or weights the expressions that do, toward `channels->gaze`. */
void kz_gaze_apply(const KzModelData *model, KzChannels *channels);

/* Resolves groups and overrides in `channels->expressions`, and adds what they bind to the morph
 * weights and the nodes. */
void kz_expressions_apply(const KzModelData *model, KzChannels *channels);

/* Working memory for one pose of an MMD model. NULL for any other model. */
typedef struct KzMmdSolver KzMmdSolver;
KzMmdSolver *kz_mmd_solver_create(const KzModelData *model);
void kz_mmd_solver_destroy(KzMmdSolver *solver);

/* Folds inheritance and IK into `channels->locals`, in deform order. NULL is ignored. */
void kz_mmd_solver_apply(KzMmdSolver *solver, KzChannels *channels);

/* Once physics has changed what that left, redoes the bones that deform after physics. */
void kz_mmd_solver_apply_late(KzMmdSolver *solver, KzChannels *channels);

/* Folds a VRM's node constraints into `channels->locals`. */
void kz_constraints_apply(const KzModelData *model, KzChannels *channels);
