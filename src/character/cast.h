/* All the characters of a world, and how they are made ready for each frame. */
#pragma once

#include "anim/pose_batch.h"
#include "character/character.h"

/* Characters of one model, which are posed together. */
typedef struct KzTroupe {
    KzCharacter *members[KZ_MAX_LANES];
    int count;
    uint32_t first_place; /* In the cast's: each member's parts, in turn. */
} KzTroupe;

/* Where one part of a character is, in the world. */
typedef struct KzPartPlace {
    KzAffine matrix;
    KzBox bounds;
} KzPartPlace;

typedef struct KzCast {
    KzWorld *world;
    KzPool pool; /* Of pointers, so that what the API hands out never moves. */
    /* Scratch, for one frame. */
    KZ_ARRAY(KzCharacter *) swaying, carrying;
    KZ_ARRAY(KzTroupe) troupes;
    KZ_ARRAY(KzPartPlace) places;
    KzPoseBatch batches[KZ_MAX_THREADS]; /* One for each piece of the work. */
    int piece_count;
} KzCast;

/* Finishes every pose, and brings the characters' objects up to date. `state` is the cast. */
void kz_cast_show(KzWorld *world, void *state);

/* Not the characters. */
/* As kz_prefetch, for the troupes that are two ahead and one ahead. */
void kz_troupe_prefetch(const KzTroupe *far, const KzTroupe *near);

void kz_cast_free(KzCast *cast);

/* refit.c */

/* A KzReload: moves the characters of each model that has been reloaded to its new edition. */
bool kz_cast_follow_models(KzAssets *assets, void *cast, const char *path, KzError *err);

/* parts.c */

/* Fills the members' palettes and places. Troupes may each be on a thread of their own. */
void kz_troupe_pose(const KzTroupe *troupe, KzWorld *world, KzPoseBatch *batch,
                    KzPartPlace *places);

/* Moves their objects to those places. */
void kz_troupe_show(const KzTroupe *troupe, KzWorld *world, const KzPartPlace *places);
