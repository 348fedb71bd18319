/* Particle effects. An effect is a text file (docs/particles.md), loaded once into the resource
 * bank and played any number of times in a world. The id of what has ended by itself is ignored. */
#pragma once

#include <kaze/world.h>

typedef struct KzEffectId {
    uint32_t index, generation;
} KzEffectId;

/* Loads an .effect file, or one of the engine's own by the name "stock:dust", "stock:sparks",
 * "stock:smoke", "stock:fire", "stock:hit" or "stock:splash". On failure returns a zero id. */
KzEffectId kz_effect_load(KzAssets *assets, const char *path, KzError *err);

void kz_effect_release(KzAssets *assets, KzEffectId effect);

typedef struct KzEffectFacts {
    int emitters;
    float duration; /* Seconds until its last particle has gone; if endless, until it is steady. */
    bool endless;   /* It emits until it is stopped. */
    KzBox reach;    /* About what it fills when it stands still at the origin. */
} KzEffectFacts;

/* Zero for a stale id. */
KzEffectFacts kz_effect_facts(const KzAssets *assets, KzEffectId effect);

/* One playing of an effect. */
typedef struct KzParticlesId {
    uint32_t index, generation;
} KzParticlesId;

typedef struct KzParticlesDesc {
    KzEffectId effect;     /* Required. */
    KzTransform transform; /* Its scale's x enlarges the whole effect. */
    vec3s direction; /* If not zero, the effect's +Y points this way, whatever the rotation. */
    vec3s velocity;  /* Of its source, m/s, for emitters that inherit some. */
    KzColor tint;    /* Zero is white. */
    uint64_t seed;   /* 0 takes the world's next, so that no two playings look alike. */
} KzParticlesDesc;

/* Starts an effect, and is a user of it until its last particle has gone. Then the id goes stale:
 * there is nothing to destroy. Returns a zero id if the effect is stale. */
KzParticlesId kz_particles_play(KzWorld *world, const KzParticlesDesc *desc);

/* Says where the source will be after the next update. Particles are born along the way. */
void kz_particles_move(KzWorld *world, KzParticlesId particles, KzTransform transform,
                       vec3s velocity);

/* Multiplies the steady rates of emission. It starts at 1, and 0 holds them back. */
void kz_particles_set_rate(KzWorld *world, KzParticlesId particles, float rate);

/* Emits no more. The particles in the air live out their lives. */
void kz_particles_stop(KzWorld *world, KzParticlesId particles);

/* Removes it at once. */
void kz_particles_destroy(KzWorld *world, KzParticlesId particles);

bool kz_particles_exists(const KzWorld *world, KzParticlesId particles);

/* How many of its particles are alive. */
int kz_particles_count(const KzWorld *world, KzParticlesId particles);

/* Advances all of the world's particles and trails by `dt` seconds. Call it in `update`, after
 * moving them. */
void kz_world_update(KzWorld *world, float dt);
