#include "render/particles/particle.h"

static const vec3s up = {{0, 1, 0}};

const KzSourceState kz_source_at_origin = {{.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}}};

static float pick(KzRandom *random, KzRange range)
{
    return kz_random_range(random, range.low, range.high);
}

/* A unit vector between two angles from +Y, spread evenly over that band of the sphere. */
static vec3s pick_direction(KzRandom *random, KzRange degrees)
{
    float y = kz_random_range(random, cosf(glm_rad(degrees.high)), cosf(glm_rad(degrees.low)));
    float level = sqrtf(fmaxf(1 - y * y, 0)), turn = kz_random_range(random, 0, 2 * KZ_PI);
    return kz_vec3(level * cosf(turn), y, level * sinf(turn));
}

static vec3s pick_place(KzRandom *random, const KzEmitter *emitter)
{
    const KzRange anywhere = {0, 180}, level = {90, 90};
    float share = kz_random_unit(random), radius = emitter->radius;
    vec3s place = GLMS_VEC3_ZERO_INIT;
    switch (emitter->origin) {
    case KZ_ORIGIN_SPHERE:
        return glms_vec3_scale(pick_direction(random, anywhere), radius * cbrtf(share));
    case KZ_ORIGIN_DISC:
        return glms_vec3_scale(pick_direction(random, level), radius * sqrtf(share));
    case KZ_ORIGIN_RING: return glms_vec3_scale(pick_direction(random, level), radius);
    case KZ_ORIGIN_BOX:
        for (int i = 0; i < 3; i++)
            place.raw[i] = emitter->box.raw[i] * (kz_random_unit(random) - 0.5f);
        return place;
    default: return place;
    }
}

static vec3s pick_velocity(KzRandom *random, const KzEmitter *emitter, vec3s place)
{
    /* One angle is the edge of a solid cone, and two are a hollow one. */
    KzRange spread = emitter->spread;
    if (spread.low == spread.high) spread.low = 0;
    vec3s direction = pick_direction(random, spread);
    if (!glms_vec3_eq(emitter->direction, 0))
        direction = glms_quat_rotatev(
            glms_quat_from_vecs(up, glms_vec3_normalize(emitter->direction)), direction);
    vec3s velocity = glms_vec3_scale(direction, pick(random, emitter->speed));
    return kz_vec3_along(velocity, glms_vec3_normalize(place), pick(random, emitter->outward));
}

KzParticle kz_particle_make(const KzEmitter *emitter, const KzSourceState *source, KzRandom random)
{
    if (emitter->attached) source = &kz_source_at_origin;
    KzTransform frame = source->transform;
    KzParticle particle = {
        .rotation = frame.rotation, .scale = fabsf(frame.scale.x), .floor = frame.position.y};

    vec3s place = pick_place(&random, emitter);
    vec3s velocity = glms_quat_rotatev(frame.rotation, pick_velocity(&random, emitter, place));
    place = glms_quat_rotatev(frame.rotation, glms_vec3_add(place, emitter->offset));
    particle.position = kz_vec3_along(frame.position, place, particle.scale);
    particle.velocity = kz_vec3_along(glms_vec3_scale(velocity, particle.scale), source->velocity,
                                      emitter->inherit);
    particle.life = pick(&random, emitter->life);
    particle.size = pick(&random, emitter->size) * particle.scale;
    particle.angle = glm_rad(pick(&random, emitter->angle));
    particle.spin = glm_rad(pick(&random, emitter->spin));
    particle.luck = kz_random_unit(&random);
    return particle;
}

/* A slow, smooth stray from the path, which starts at nothing. */
static vec3s wander(float luck, float age)
{
    vec3s stray;
    for (int axis = 0; axis < 3; axis++) {
        float phase = luck * (float)(211 + 97 * axis), rate = 2.5f + sinf(3 * phase);
        stray.raw[axis] = (sinf(phase + rate * age) - sinf(phase)) / 2;
    }
    return stray;
}

KzParticleMotion kz_particle_motion(const KzParticle *particle, const KzEmitter *emitter, float age)
{
    /* The solution of v' = g - drag * v. With little drag its terms cancel, so use their limits. */
    const float negligible = 1e-3f;
    float drag = emitter->drag, kept = expf(-drag * age);
    bool drags = drag * age > negligible;
    float coasted = drags ? -expm1f(-drag * age) / drag : age;
    float fallen = drags ? (age - coasted) / drag : age * age / 2;

    float gravity = emitter->gravity * particle->scale;
    KzParticleMotion motion = {kz_vec3_along(particle->position, particle->velocity, coasted),
                               glms_vec3_scale(particle->velocity, kept)};
    motion.position.y -= gravity * fallen;
    motion.velocity.y -= gravity * coasted;
    if (emitter->wander > 0)
        motion.position = kz_vec3_along(motion.position, wander(particle->luck, age),
                                        emitter->wander * particle->scale);
    if (emitter->floor && motion.position.y < particle->floor) {
        motion.position.y = particle->floor;
        motion.velocity.y = 0;
    }
    return motion;
}
