/* A model, lit and stood on a floor. Unless it is a figure of about human size, it is scaled to one
 * size, so the same lights, shadows and camera suit a ring and a castle. */
#pragma once

#include <kaze/character.h>

typedef struct Stage {
    KzWorld *world;
    KzCharacterId character;
    KzTransform placement; /* Of the model. */
    float head_height;     /* Metres from the head's bone to the top of the model. */
    KzObjectId floor;
} Stage;

/* `sky` is a panorama's path, or NULL for a plain studio. Even on failure, stage_close must follow.
 */
bool stage_open(Stage *stage, KzAssets *assets, const char *path, const char *sky, KzError *err);
void stage_close(Stage *stage);

/* The box in the world that the model keeps to between two times of a clip. */
KzBox stage_reach(const Stage *stage, int clip, float from, float to);

/* Moves the floor under a clip, where the clip would sink through it. */
void stage_fit_floor(const Stage *stage, KzBox reach);

/* Around a humanoid's head, as it is now posed. */
KzBox stage_head(const Stage *stage);
