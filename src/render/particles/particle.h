/* One particle. All that it will do is settled at its birth, and its place is a formula of its age,
 * which is why an effect is the same at any frame rate. */
#pragma once

#include "render/particles/effect.h"

#include <kaze/random.h>

typedef struct KzSourceState {
    KzTransform transform; /* Resolved. */
    vec3s velocity;
} KzSourceState;

extern const KzSourceState kz_source_at_origin;

/* In the world's space; or in its source's, if its emitter is attached. */
typedef struct KzParticle {
    double born; /* Seconds into its playing. */
    float life;
    vec3s position, velocity;
    versors rotation; /* Its source's, at birth. */
    float scale;      /* Likewise. */
    float floor;      /* The height of its source. */
    float size, angle, spin;
    float luck; /* From 0 to 1. It varies the shape, shade and wander. */
    uint32_t playing, emitter;
} KzParticle;

typedef struct KzParticleMotion {
    vec3s position, velocity;
} KzParticleMotion;

KzParticle kz_particle_make(const KzEmitter *emitter, const KzSourceState *source, KzRandom random);

KzParticleMotion kz_particle_motion(const KzParticle *particle, const KzEmitter *emitter,
                                    float age);
