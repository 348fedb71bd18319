/* A world's particles and trails. Both become quads, which are drawn as one stream, far first. */
#pragma once

#include "core/sort.h"
#include "render/particles/particle.h"
#include "render/shader.h"
#include "render/uniforms.h"

#include <kaze/trail.h>

enum { KZ_PARTICLES_MAX = 1 << 17, KZ_TRAIL_MAX_POINTS = 128 };

typedef struct KzFlow {
    double amount; /* Particles due so far from its rates, with the fraction of the next. */
    double bursts; /* Made so far. */
} KzFlow;

typedef struct KzPlaying {
    KzEffectId effect;
    const KzEffectData *data;
    KzSourceState source, next; /* After the last advance, and after the coming one. */
    KzColor tint;
    uint64_t seed;
    double time;
    float rate;
    bool stopped;
    int particles;
    KzFlow flows[KZ_EMITTERS_MAX];
} KzPlaying;

typedef struct KzTrailPoint {
    vec3s position;
    vec3s side; /* From the middle to one edge. Zero turns to the camera. */
    float age;
    bool starts; /* It is not joined to the point before. */
    bool fresh;  /* It was placed for the moment that the coming advance reaches. */
} KzTrailPoint;

typedef struct KzTrail {
    KzTrailDesc desc; /* With the defaults written out. */
    bool broken;
    int count;
    KzTrailPoint points[KZ_TRAIL_MAX_POINTS]; /* Oldest first. */
} KzTrail;

/* Mirrors the attributes of shaders/particles.glsl. It runs from its foot to its head. */
typedef struct KzBillboard {
    vec3s foot;
    float luck;
    vec3s head;
    float glow;
    vec3s foot_side; /* From the middle to the right edge. */
    float lift;      /* Metres toward the eye, so that what it touches does not cut it. */
    vec3s head_side;
    float erosion; /* Or a ribbon's softness. */
    vec4s uvs;     /* At the foot's left, and the head's right. */
    uint8_t foot_color[4], head_color[4];
    uint8_t shape, additive, lit, textured;
    KzTextureId texture;
    float precedence; /* It is sorted as if this many metres nearer. */
} KzBillboard;

typedef struct KzEffects {
    KzPool playings, trails;
    KZ_ARRAY(KzParticle) particles;
    uint64_t next_seed;
    KzHandle painter;

    /* The frame being drawn. */
    KZ_ARRAY(KzBillboard) sprites, sorted;
    KzSorter furthest;
} KzEffects;

/* effects.c */

/* The world's, made on first use. */
KzEffects *kz_effects_of(KzWorld *world);
void kz_effects_destroy(KzWorld *world);

/* particles.c and trail.c */

void kz_playings_advance(KzWorld *world, float dt);
void kz_trails_advance(KzEffects *effects, float dt);

/* sprites.c */

/* Fills `sprites` with all that may be in view. */
void kz_sprites_gather(KzEffects *effects, const KzFrameUniforms *frame);

/* draw.c */

extern const KzAssetKind kz_painter_kind;

/* Adds a user to the programs and the buffer that all worlds share. */
KzHandle kz_painter_share(KzAssets *assets);

/* Draws the renderer's translucent runs, with the particles and trails in their places between. */
void kz_effects_submit_among(KzWorld *world, const KzFrameUniforms *frame, KzPass pass,
                             uint32_t features);
