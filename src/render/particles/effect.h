/* An effect as its file describes it. docs/particles.md explains each field. */
#pragma once

#include "assets/bank.h"

#include <kaze/particles.h>

enum { KZ_EMITTERS_MAX = 16, KZ_CURVE_MAX_KEYS = 8 };

typedef enum KzOrigin {
    KZ_ORIGIN_POINT,
    KZ_ORIGIN_SPHERE,
    KZ_ORIGIN_DISC,
    KZ_ORIGIN_RING,
    KZ_ORIGIN_BOX,
} KzOrigin;

/* shaders/particles.glsl draws these. */
typedef enum KzSpriteShape {
    KZ_SPRITE_SOFT,
    KZ_SPRITE_DISC,
    KZ_SPRITE_PUFF,
    KZ_SPRITE_RING,
    KZ_SPRITE_SPARK,
    KZ_SPRITE_STAR,
    KZ_SPRITE_FLAME,
    KZ_SPRITE_PETAL,
    KZ_SPRITE_SQUARE,
    KZ_SPRITE_RIBBON,
    KZ_SPRITE_TEXTURE,
} KzSpriteShape;

/* Each particle takes its own value between the two. */
typedef struct KzRange {
    float low, high;
} KzRange;

/* Straight lines between keys, over a life from 0 to 1. A curve of numbers uses only x. */
typedef struct KzLifeCurve {
    int count;
    float times[KZ_CURVE_MAX_KEYS];
    vec3s values[KZ_CURVE_MAX_KEYS];
} KzLifeCurve;

/* Choices are ints, as one table reads them all. Angles are in degrees. */
typedef struct KzEmitter {
    float delay, duration, burst, every, rate, per_metre;
    KzRange life;

    int origin; /* A KzOrigin. */
    float radius;
    vec3s box, offset, direction;
    KzRange spread, speed, outward;
    float inherit, gravity, drag, wander;
    int attached, floor;

    KzRange size, angle, spin;
    float aspect, stretch, glow, vary, order;
    KzLifeCurve grow, color, alpha, erode;
    KzLifeCurve palette; /* Its times mean nothing. */
    int shape;           /* A KzSpriteShape. */
    int additive, lit, flat;
    char texture_path[256];
    float columns, rows, frame_rate;
    KzTextureId texture;
} KzEmitter;

typedef struct KzEffectData {
    int count;
    KzEmitter emitters[KZ_EMITTERS_MAX];
} KzEffectData;

extern const KzAssetKind kz_effect_kind;

/* Reads `size` bytes of text, and loads no textures. */
bool kz_effect_parse(const char *text, size_t size, const char *name, KzEffectData *effect,
                     KzError *err);

vec3s kz_life_curve_at(const KzLifeCurve *curve, float share);

/* Seconds into the effect after which it emits no more. It may be infinite. */
float kz_emitter_end(const KzEmitter *emitter);
