#include "view/props.h"

#include <stdio.h>
#include <string.h>

static const char *const NAMES[MODEL_COUNT] = {
    "coin",     "balloon", "acorn", "foot",    "beetle", "jack-box", "jack-head", "coil",
    "glove",    "crate",   "plank", "trestle", "lift",   "goal",     "flag",      "checkpoint",
    "pinwheel", "sign",    "chunk", "hill",    "cloud",  "sun",      "night-star"};

bool props_load(Props *props, KzWorld *world, KzError *err)
{
    props->world = world;
    for (Model model = 0; model < MODEL_COUNT; model++) {
        char path[64];
        snprintf(path, sizeof path, "platformer/models/%s.glb", NAMES[model]);
        props->models[model] = kz_model_load(kz_world_assets(world), path, err);
        if (!props->models[model].generation) return false;
    }
    return true;
}

void props_free(Props *props)
{
    for (Model model = 0; props->world && model < MODEL_COUNT; model++)
        kz_model_release(kz_world_assets(props->world), props->models[model]);
}

void props_use_stage(Props *props, KzStage *stage)
{
    props->stage = stage;
    memset(props->pieces, 0, sizeof props->pieces);
    memset(props->cells, 0, sizeof props->cells);
}

void props_show(Props *props, Model model, KzTransform transform, KzColor tint)
{
    if (props->shown[model] == PROPS_OF_A_MODEL) return;
    KzCharacterId *copy = &props->copies[model][props->shown[model]++];
    if (!copy->generation)
        *copy = kz_character_create(
            props->world,
            &(KzCharacterDesc){.model = props->models[model],
                               .shadow = model >= HILL ? KZ_SHADOW_NONE : KZ_SHADOW_NORMAL},
            NULL);
    kz_character_set_hidden(props->world, *copy, false);
    kz_character_set_transform(props->world, *copy, transform);
    kz_character_set_tint(props->world, *copy, tint);
}

void props_show_art(Props *props, KzCell cell, float depth, KzTransform transform)
{
    if (props->pieces_shown == PROPS_OF_A_MODEL) return;
    int slot = props->pieces_shown++;
    if (props->cells[slot] != cell) {
        kz_piece_destroy(props->stage, props->pieces[slot]);
        props->pieces[slot] = kz_piece_create(props->stage, cell, 1);
        props->cells[slot] = cell;
    }
    transform.scale.z = depth;
    kz_piece_set_transform(props->stage, props->pieces[slot], transform);
}

void props_end_frame(Props *props)
{
    for (Model model = 0; model < MODEL_COUNT; model++) {
        for (int i = props->shown[model];
             i < PROPS_OF_A_MODEL && props->copies[model][i].generation; i++)
            kz_character_set_hidden(props->world, props->copies[model][i], true);
        props->shown[model] = 0;
    }
    for (int i = props->pieces_shown; i < PROPS_OF_A_MODEL && props->cells[i]; i++) {
        kz_piece_destroy(props->stage, props->pieces[i]);
        props->cells[i] = 0;
    }
    props->pieces_shown = 0;
}
