/* A character's state, and the objects through which its world draws it. */
#pragma once

#include "character/model.h"
#include "render/deform.h"

#include <kaze/character.h>

typedef struct KzCharacter {
    KzModelId model_id;
    const KzModel *model;
    KzPose *pose;
    KzAnimator animator;
    KzAffine fit;       /* From the model's space to the character's: its height and footing. */
    KzAffine placement; /* From the model's space to the world's. */
    bool hidden;
    KzMaterialId *swapped;   /* For each of the model's materials. Zero keeps the model's. */
    KzObjectId *objects;     /* For each of the model's parts. */
    KzPalette *palettes;     /* For each of the model's palette sources. */
    uint64_t shown_revision; /* Of the pose that the objects show. */
    bool moved;              /* Since the objects were placed. */
} KzCharacter;

/* Even after a failure, kz_character_destroy_parts must follow. */
bool kz_character_create_parts(KzCharacter *character, KzWorld *world, KzShadow shadow,
                               KzError *err);
void kz_character_destroy_parts(KzCharacter *character, KzWorld *world);

/* Brings the objects up to date with the pose and the placement, if either has changed. */
void kz_character_show(KzCharacter *character, KzWorld *world);
