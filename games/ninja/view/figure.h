/* The hero as he is drawn: the ninja, or an avatar in his place. A world may hold several. */
#pragma once

#include "view/lean.h"

#include <kaze/character.h>

typedef struct Figure {
    KzWorld *world; /* It owns the character. */
    KzCharacterId character;
    bool is_humanoid;      /* Anything else plays its own first clip. */
    int clips[CLIP_COUNT]; /* The model's, for each of the simulation's. */
    Lean lean;
    float hang;   /* 0 to 1: how far his arm has gone up the chain. */
    float ripple; /* The phase of the air that stirs his clothes. */
    vec3s hand;   /* Where the chain starts, in the world. */
} Figure;

/* `avatar` is a model's path, or NULL for the ninja. */
bool figure_init(Figure *figure, KzWorld *world, const char *avatar, KzShadow shadow, KzError *err);

/* Places and poses him for a frame of `dt` seconds. */
void figure_update(Figure *figure, const Moment *moment, float dt);
