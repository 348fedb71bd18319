/* Finding the humanoid in a skeleton whose file does not say where it is. */
#pragma once

#include "anim/skeleton.h"

/* Fills `model->humanoid`, unless its reader has. It stays empty if this is no humanoid. */
void kz_humanoid_recognize(KzModelData *model);

/* Whether a map has all the bones that retargeting needs. */
bool kz_bones_are_enough(const int bones[KZ_BONE_COUNT]);

/* A guess from the shape of the rest pose alone, into a map that starts empty. */
void kz_bones_from_shape(const KzModelData *model, const KzAffine *rest, int bones[KZ_BONE_COUNT]);

/* Spreads the spine, chest and upper chest over `count` nodes, listed from the top down. */
void kz_bones_set_spine(int bones[KZ_BONE_COUNT], const int *nodes, int count);

enum { KZ_MAX_CHAIN = 32 }; /* Nodes in a spine or a limb. */
