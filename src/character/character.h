/* A character's state, and the objects through which its world draws it. */
#pragma once

#include "character/model.h"
#include "character/sway.h"
#include "render/deform.h"

#include <kaze/character.h>

/* The clips that kz_character_move chooses among, and what it has seen. */
typedef struct KzMover {
    bool is_ready;
    uint32_t model_revision;
    int idle, jump, fall, land;
    KzGait walk, run; /* In the model's units. */
    bool is_performing, is_airborne, is_turning;
    float air_time, heading;
} KzMover;

typedef struct KzOverlay {
    KzAnimator animator;
    KzBone bone;
    float share;
    bool is_leaving;
} KzOverlay;

typedef struct KzAttachment {
    KzAttachDesc desc;
    int node; /* Or -1, for the desc's bone. */
} KzAttachment;

/* What a frame reads of every character comes first, to span few lines of the cache. */
typedef struct KzCharacter {
    KzModelId model_id;
    KzModel *model;
    KzPose *pose;
    KzAffine placement; /* From the model's space to the world's. */
    float height;       /* These five are as the game gave them. */
    KzShadow shadow;
    KzColor tint, silhouette;
    bool hidden;
    KzMaterialId *swapped;     /* For each of the model's materials. Zero keeps the model's. */
    KzObjectId *objects;       /* For each of the model's parts. */
    KzPalette *palettes;       /* For each of the model's palette sources. */
    uint64_t shown_revision;   /* Of the pose that the objects show. */
    bool moved;                /* Since the objects were placed. */
    bool *hidden_parts;        /* For each of the model's parts. */
    struct KzRepaint *repaint; /* The materials that its expressions change, or NULL. */

    KzSway *sway;
    uint64_t swayed_revision; /* Of the pose, as the sway left it. 0 until it is first advanced. */
    bool is_behind;           /* Its face and sway have yet to follow the last advance. */
    bool is_watched;          /* The user has its pose, so that may never be behind. */
    float *expressions;       /* For each of the model's. 0 leaves it to the clips. */
    bool is_looking;
    vec3s look_target;
    float dt;          /* Of the last advance. */
    float footings[2]; /* Metres from its origin up to the ground under each foot, smoothed. */
    KZ_ARRAY(KzAttachment) attachments;
    KzAnimator animator;
    KzTransform transform;
    KzAffine fit; /* From the model's space to the character's: its height and footing. */
    KzMover mover;
    int overlay_count;
    KzOverlay *overlays; /* KZ_CHARACTER_MAX_OVERLAYS of them, from the first use on. */
} KzCharacter;

/* NULL for a stale id. The character is not behind. */
KzCharacter *kz_character_find(const KzWorld *world, KzCharacterId id);

/* Makes all that depends on its model. Even after a failure, kz_character_undress must follow. */
bool kz_character_dress(KzCharacter *character, KzWorld *world, KzError *err);
void kz_character_undress(KzCharacter *character, KzWorld *world);

void kz_character_place(KzCharacter *character, KzTransform transform);

/* Metres in one of its model's units. */
float kz_character_scale(const KzCharacter *character);

/* Sets the expressions and the gaze that the user has asked for. */
void kz_character_pose_face(KzCharacter *character);

/* The part of an advance that can wait for the frame, and be shared among threads there. */
void kz_character_catch_up(KzCharacter *character);

/* Lays the sway over any change to the pose since then. */
void kz_character_relay_sway(KzCharacter *character);

/* Moves what is attached. */
void kz_character_carry(KzCharacter *character, KzWorld *world);

/* Even after a failure, kz_character_destroy_parts must follow. */
bool kz_character_create_parts(KzCharacter *character, KzWorld *world, KzError *err);
void kz_character_destroy_parts(KzCharacter *character, KzWorld *world);
