/* A humanoid in the terms that all of them share, whatever its bones' own axes and rest pose are:
 * a T-pose that stands along +Y and faces +Z, and each bone's turn away from that. */
#pragma once

#include "anim/skeleton.h"

#include <kaze/motion.h>

enum { KZ_MOTION_COUNT = KZ_MOTION_END - KZ_MOTION_IDLE };

/* A bone that the model lacks is where its parent is, and turns as its parent does. */
typedef struct KzFigure {
    int nodes[KZ_BONE_COUNT];
    versors facing;                     /* Stands the model up, and turns it to +Z. */
    versors straighten[KZ_BONE_COUNT];  /* From the rest pose to the T-pose, with `facing`. */
    versors t_rotations[KZ_BONE_COUNT]; /* Of the nodes in the T-pose. */
    vec3s places[KZ_BONE_COUNT];        /* In the T-pose. */
    vec3s heels[2], balls[2];           /* From each ankle to the points that its foot rolls on. */
    float leg_length, floor;

    /* The stock motions that have been fitted to it so far. */
    KzClipData stock[KZ_MOTION_COUNT];
    float stock_scale; /* Its legs' length over theirs. */
    KzArena arena;
} KzFigure;

/* One moment of a figure. */
typedef struct KzStance {
    versors turns[KZ_BONE_COUNT]; /* From the T-pose, each in the figure's space. */
    vec3s places[KZ_BONE_COUNT];
} KzStance;

/* NULL unless the model is a humanoid. With `trust_rest`, its rest pose is taken for a T-pose as it
 * is; otherwise its limbs are straightened into one. */
KzFigure *kz_figure_create(const KzModelData *model, bool trust_rest);
void kz_figure_destroy(KzFigure *figure);

/* A bone's turn from the T-pose, given every node's matrix, in the model's space. */
versors kz_figure_turn(const KzFigure *figure, const KzAffine *matrices, int bone);

void kz_stance_read(KzStance *stance, const KzFigure *figure, const KzAffine *matrices);

/* Works out the places from the turns, with the hips at `hips`. */
void kz_stance_place(KzStance *stance, const KzFigure *figure, vec3s hips);

/* Gives the figure `to` the turns of `from`'s stance, and scales where its hips are: VRMA's rule.
 */
void kz_stance_copy(KzStance *stance, const KzFigure *to, const KzStance *source,
                    const KzFigure *from);

/* Gives it those turns, and then moves its hips and bends its legs until its feet do to the ground
 * what the source's do. */
void kz_stance_fit(KzStance *stance, const KzFigure *to, const KzStance *source,
                   const KzFigure *from);
