/* The hero's scarf, which streams with his motion and hangs at rest. */
#pragma once

#include <kaze/character.h>

enum { SCARF_TAILS = 2, SCARF_BONES = 7 };

typedef struct ScarfTail {
    int nodes[SCARF_BONES];
    vec3s directions[SCARF_BONES]; /* Of each bone, in the world. */
    vec3s previous[SCARF_BONES];   /* The same, a tick earlier. */
} ScarfTail;

typedef struct Scarf {
    ScarfTail tails[SCARF_TAILS];
    int chest;
    float ripple; /* The phase of the wave that runs down it, in radians. */
} Scarf;

Scarf scarf_make(const KzWorld *world, KzCharacterId hero);

/* Advances one tick. */
void scarf_step(Scarf *scarf, vec3s velocity, float facing);

/* Bends the bones of a hero who has been posed and placed. */
void scarf_pose(const Scarf *scarf, KzWorld *world, KzCharacterId hero, float blend);
