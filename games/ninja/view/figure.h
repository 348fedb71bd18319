/* The hero as he is drawn: the ninja, or an avatar in his place. */
#pragma once

#include "view/moment.h"
#include "view/scarf.h"

#include <kaze/scene.h>

typedef struct Figure {
    KzWorld *world; /* It owns the character. */
    KzCharacterId character;
    bool is_avatar;
    int clips[CLIP_COUNT]; /* The model's, for each of the simulation's. */
    int upper_arm, grip;   /* Nodes of the arm that holds the chain. */
    Scarf scarf;
    vec3s up;     /* The way that he leans. */
    float facing; /* In the last frame. */
    float hang;   /* 0 to 1: how far his arm has gone up the chain. */
    vec3s hand;   /* Where the chain starts, in the world. */
} Figure;

/* `avatar` is a model's path, or NULL for the ninja. */
bool figure_init(Figure *figure, KzWorld *world, const char *avatar, KzError *err);

/* Call it after each tick. */
void figure_step(Figure *figure, const Moment *moment);

/* Places and poses him for a frame. */
void figure_update(Figure *figure, const Moment *moment, KzFrame frame);
