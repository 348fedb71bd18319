/* A named weight that changes a model: a VRM's expression, or an MMD model's morph. */
#pragma once

#include <kaze/math.h>

/* What an expression means, whatever its file calls it. VRM 1.0's set. */
typedef enum KzPreset {
    KZ_PRESET_NONE,
    KZ_PRESET_HAPPY,
    KZ_PRESET_ANGRY,
    KZ_PRESET_SAD,
    KZ_PRESET_RELAXED,
    KZ_PRESET_SURPRISED,
    KZ_PRESET_NEUTRAL,
    KZ_PRESET_AA,
    KZ_PRESET_IH,
    KZ_PRESET_OU,
    KZ_PRESET_EE,
    KZ_PRESET_OH,
    KZ_PRESET_BLINK,
    KZ_PRESET_BLINK_LEFT,
    KZ_PRESET_BLINK_RIGHT,
    KZ_PRESET_LOOK_UP,
    KZ_PRESET_LOOK_DOWN,
    KZ_PRESET_LOOK_LEFT,
    KZ_PRESET_LOOK_RIGHT,
    KZ_PRESET_COUNT,
} KzPreset;

/* As VRM 1.0 spells it, such as "blinkLeft". "" for none. */
const char *kz_preset_name(KzPreset preset);

/* The preset that a name stands for in VRM 1.0, VRM 0.x or MMD, in any letter case. */
KzPreset kz_preset_find(const char *name);

/* Adds `amount` times the expression's weight to one of a pose's morph weights. */
typedef struct KzMorphBind {
    int weight; /* A node's `first_weight` plus the number of its target. */
    float amount;
} KzMorphBind;

/* At full weight, adds `offset` to a node's position and turns it further about its own axes. */
typedef struct KzBoneBind {
    int node;
    vec3s offset;
    versors rotation;
} KzBoneBind;

/* Passes `amount` times the weight on to another expression. Groups may nest, and may even form a
 * ring: a weight is passed down at most KZ_GROUP_MAX_DEPTH times. */
typedef struct KzGroupBind {
    int expression;
    float amount;
} KzGroupBind;

enum { KZ_GROUP_MAX_DEPTH = 4 };

/* Each is four numbers. Those that are not listed are unused. */
typedef enum KzMaterialValue {
    KZ_VALUE_COLOR,         /* Red, green, blue, alpha. */
    KZ_VALUE_EMISSION,      /* Red, green, blue. */
    KZ_VALUE_SHADE,         /* Red, green, blue. */
    KZ_VALUE_MATCAP,        /* Red, green, blue. */
    KZ_VALUE_RIM,           /* Red, green, blue. */
    KZ_VALUE_OUTLINE,       /* Red, green, blue, alpha. */
    KZ_VALUE_OUTLINE_WIDTH, /* In the units of the material's own. */
    KZ_VALUE_UV,            /* Scale u and v, offset u and v; of every map but the matcap. */
    KZ_VALUE_SPECULAR,      /* Red, green, blue, power. */
    KZ_VALUE_AMBIENT,       /* Red, green, blue. */
    KZ_VALUE_TEXTURE_TINT,  /* MMD's factors on three textures: red, green, blue, alpha. */
    KZ_VALUE_SPHERE_TINT,
    KZ_VALUE_RAMP_TINT,
    KZ_VALUE_COUNT,
} KzMaterialValue;

/* With w for the weight, a value is its own times all the products, plus all the sums. */
typedef enum KzMaterialChange {
    KZ_CHANGE_TOWARD,   /* Sums (amount - own) * w. */
    KZ_CHANGE_ADD,      /* Sums amount * w. */
    KZ_CHANGE_MULTIPLY, /* Multiplies by 1 + (amount - 1) * w. */
} KzMaterialChange;

/* Colours are in the same space as the material's own. */
typedef struct KzMaterialBind {
    int material; /* -1 is every one. */
    KzMaterialValue value;
    KzMaterialChange change;
    float amount[4];
} KzMaterialBind;

/* What an expression does to the blinks, the gaze or the vowels while it shows. */
typedef enum KzOverride { KZ_OVERRIDE_NONE, KZ_OVERRIDE_BLOCK, KZ_OVERRIDE_BLEND } KzOverride;

typedef struct KzExpressionData {
    const char *name;
    KzPreset preset;
    bool is_clamped; /* Its weight is held within 0 to 1. */
    bool is_binary;  /* Above a half it is 1, and otherwise 0. */
    bool is_flip;    /* Its weight picks one of `groups`, which is set to its `amount`. */
    KzOverride over_blink, over_gaze, over_mouth;
    KzMorphBind *morphs;
    KzBoneBind *bones;
    KzGroupBind *groups;
    KzMaterialBind *materials;
    int morph_count, bone_count, group_count, material_count;
} KzExpressionData;
