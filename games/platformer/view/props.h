/* The game's small models, shown afresh in each frame. What is not shown again is hidden. */
#pragma once

#include <kaze/kaze.h>

// clang-format off
typedef enum Model {
    COIN, BALLOON, ACORN, FOOT, BEETLE, JACK_BOX, JACK_HEAD, COIL, GLOVE, CRATE, PLANK, TRESTLE,
    LIFT, GOAL, FLAG, CHECKPOINT, PINWHEEL, SIGN, CHUNK, HILL, CLOUD, SUN, NIGHT_STAR,
    MODEL_COUNT
} Model;
// clang-format on

enum { PROPS_OF_A_MODEL = 256 };

typedef struct Props {
    KzWorld *world;
    KzModelId models[MODEL_COUNT];
    KzCharacterId copies[MODEL_COUNT][PROPS_OF_A_MODEL];
    int shown[MODEL_COUNT];

    KzStage *stage; /* For a level's own art. Forget the pieces when it changes. */
    KzPieceId pieces[PROPS_OF_A_MODEL];
    KzCell cells[PROPS_OF_A_MODEL];
    int pieces_shown;
} Props;

bool props_load(Props *props, KzWorld *world, KzError *err);
void props_free(Props *props);
void props_use_stage(Props *props, KzStage *stage);

/* A zero tint is none. */
void props_show(Props *props, Model model, KzTransform transform, KzColor tint);
void props_show_art(Props *props, KzCell cell, float depth, KzTransform transform);
void props_end_frame(Props *props);
