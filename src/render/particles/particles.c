/* Effects that are playing: when and where their particles are born. */
#include "render/particles/effects.h"
#include "render/world.h"

#include <kaze/hash.h>

static KzPlaying *find(const KzWorld *world, KzParticlesId id)
{
    return world->effects ? kz_pool_find(&world->effects->playings, KZ_HANDLE(id)) : NULL;
}

KzParticlesId kz_particles_play(KzWorld *world, const KzParticlesDesc *desc)
{
    desc = KZ_OR_EMPTY(KzParticlesDesc, desc);
    KzHandle effect = KZ_HANDLE(desc->effect), handle;
    const KzEffectData *data =
        KZ_EXPECT(kz_asset_data(world->assets, &kz_effect_kind, effect), desc->effect);
    if (!data) return (KzParticlesId){0};
    kz_asset_retain(world->assets, &kz_effect_kind, effect);

    KzSourceState source = {kz_transform_resolve(desc->transform), desc->velocity};
    if (!glms_vec3_eq(desc->direction, 0))
        source.transform.rotation =
            glms_quat_from_vecs(kz_vec3(0, 1, 0), glms_vec3_normalize(desc->direction));
    KzEffects *effects = kz_effects_of(world);
    *(KzPlaying *)kz_pool_add(&effects->playings, &handle) = (KzPlaying){
        .effect = desc->effect,
        .data = data,
        .source = source,
        .next = source,
        .tint = kz_color_or(desc->tint, kz_rgb(0xffffff)),
        .seed = desc->seed ? desc->seed : ~effects->next_seed++,
        .rate = 1,
    };
    return KZ_ID(KzParticlesId, handle);
}

void kz_particles_move(KzWorld *world, KzParticlesId particles, KzTransform transform,
                       vec3s velocity)
{
    KzPlaying *playing = find(world, particles);
    if (!playing) return;
    playing->next = (KzSourceState){kz_transform_resolve(transform), velocity};
}

void kz_particles_set_rate(KzWorld *world, KzParticlesId particles, float rate)
{
    KzPlaying *playing = find(world, particles);
    if (playing) playing->rate = fmaxf(rate, 0);
}

void kz_particles_stop(KzWorld *world, KzParticlesId particles)
{
    KzPlaying *playing = find(world, particles);
    if (playing) playing->stopped = true;
}

static void remove_playing(KzWorld *world, uint32_t slot)
{
    KzPool *playings = &world->effects->playings;
    const KzPlaying *playing = kz_pool_at(playings, slot);
    kz_asset_release(world->assets, &kz_effect_kind, KZ_HANDLE(playing->effect));
    kz_pool_remove(playings, kz_pool_handle(playings, slot));
}

/* Drops the particles that are `ahead` seconds from their end, and those that have no playing. */
static void sweep(KzEffects *effects, float ahead)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < effects->particles.count; i++) {
        const KzParticle *particle = &effects->particles.items[i];
        KzPlaying *playing = kz_pool_at(&effects->playings, particle->playing);
        if (!playing) continue;
        if (playing->time + ahead - particle->born < particle->life)
            effects->particles.items[kept++] = *particle;
        else
            playing->particles--;
    }
    effects->particles.count = kept;
}

void kz_particles_destroy(KzWorld *world, KzParticlesId particles)
{
    if (!find(world, particles)) return;
    remove_playing(world, particles.index);
    sweep(world->effects, 0);
}

bool kz_particles_exists(const KzWorld *world, KzParticlesId particles)
{
    return find(world, particles) != NULL;
}

int kz_particles_count(const KzWorld *world, KzParticlesId particles)
{
    const KzPlaying *playing = find(world, particles);
    return playing ? playing->particles : 0;
}

/* One emitter's part of one advance. */
typedef struct Step {
    KzEffects *effects;
    KzPlaying *playing;
    uint32_t slot, emitter;
    double from, to; /* Seconds into the playing. */
} Step;

/* `serial` tells a particle from the others of its emitter, whatever frame it is born in. */
static void emit(const Step *step, double time, double serial)
{
    KzPlaying *playing = step->playing;
    const KzEmitter *emitter = &playing->data->emitters[step->emitter];
    float share =
        step->to > step->from ? (float)((time - step->from) / (step->to - step->from)) : 1;
    KzSourceState source = {
        kz_transform_lerp(playing->source.transform, playing->next.transform, share),
        glms_vec3_lerp(playing->source.velocity, playing->next.velocity, share),
    };
    const double identity[] = {step->emitter, serial};
    KzRandom random = kz_random_seed(kz_hash_bytes(playing->seed, identity, sizeof identity));
    KzParticle particle = kz_particle_make(emitter, &source, random);
    if (step->to - time >= particle.life || step->effects->particles.count == KZ_PARTICLES_MAX)
        return;
    particle.born = time;
    particle.playing = step->slot;
    particle.emitter = step->emitter;
    *KZ_PUSH(step->effects->particles) = particle;
    playing->particles++;
}

static void emit_bursts(const Step *step, const KzEmitter *emitter, KzFlow *flow)
{
    if (step->to < emitter->delay) return;
    double due = 1;
    if (emitter->every > 0) {
        due += floor((step->to - emitter->delay) / emitter->every);
        if (emitter->duration > 0) due = fmin(due, ceilf(emitter->duration / emitter->every));
    }
    /* The work of one advance is bounded, however long it is: the earliest are passed over. */
    double count = fmin(due - flow->bursts, floorf(KZ_PARTICLES_MAX / emitter->burst));
    for (int i = 0; i < (int)count; i++) {
        double burst = due - count + i;
        for (int n = 1; n <= (int)emitter->burst; n++)
            emit(step, emitter->delay + burst * emitter->every, -(burst * emitter->burst + n));
    }
    flow->bursts = due;
}

static void emit_flow(const Step *step, const KzEmitter *emitter, KzFlow *flow)
{
    const KzPlaying *playing = step->playing;
    double from = fmax(step->from, emitter->delay), to = fmin(step->to, kz_emitter_end(emitter));
    if (to <= from) return;
    double metres =
        glms_vec3_distance(playing->source.transform.position, playing->next.transform.position);
    double rate =
        (emitter->rate + emitter->per_metre * metres / (step->to - step->from)) * playing->rate;
    if (!isfinite(rate)) return;

    /* Particle n is born as the amount passes n, so that the first comes at once. */
    double before = flow->amount;
    flow->amount += rate * (to - from);
    double due = ceil(flow->amount), count = fmin(due - ceil(before), KZ_PARTICLES_MAX);
    for (int i = 0; i < (int)count; i++) {
        double serial = due - count + i;
        emit(step, from + (serial - before) / rate, serial);
    }
}

/* Returns whether it may emit again. */
static bool advance_playing(KzEffects *effects, uint32_t slot, float dt)
{
    KzPlaying *playing = kz_pool_at(&effects->playings, slot);
    Step step = {effects, playing, slot, 0, playing->time, playing->time + dt};
    bool emits = false;
    for (; !playing->stopped && (int)step.emitter < playing->data->count; step.emitter++) {
        const KzEmitter *emitter = &playing->data->emitters[step.emitter];
        if (emitter->burst > 0) emit_bursts(&step, emitter, &playing->flows[step.emitter]);
        emit_flow(&step, emitter, &playing->flows[step.emitter]);
        emits = emits || step.to < kz_emitter_end(emitter);
    }
    playing->time = step.to;
    playing->source = playing->next;
    return emits;
}

void kz_playings_advance(KzWorld *world, float dt)
{
    KzEffects *effects = world->effects;
    sweep(effects, dt);
    for (uint32_t slot = 0; slot < kz_pool_slots(&effects->playings); slot++) {
        const KzPlaying *playing = kz_pool_at(&effects->playings, slot);
        if (playing && !advance_playing(effects, slot, dt) && !playing->particles)
            remove_playing(world, slot);
    }
}
