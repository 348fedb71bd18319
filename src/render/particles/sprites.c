/* Turns particles and trails into quads for one camera. */
#include "render/particles/effects.h"
#include "render/view.h"

static vec3s toward_eye(const KzFrameUniforms *frame, vec3s point)
{
    if (frame->orthographic > 0) return glms_vec3_negate(frame->forward);
    return glms_vec3_normalize(glms_vec3_sub(frame->eye, point));
}

static bool is_in_view(const KzFrameUniforms *frame, vec3s center, float radius)
{
    vec3s point = kz_view_point(frame, center);
    vec2s half = frame->half_view;
    if (frame->orthographic == 0) half = glms_vec2_scale(half, point.z + radius);
    return point.z + radius > 0 && fabsf(point.x) - radius < half.x &&
           fabsf(point.y) - radius < half.y;
}

typedef struct Axes {
    vec3s right, up;
} Axes;

static Axes turned(Axes axes, float angle)
{
    float c = cosf(angle), s = sinf(angle);
    return (Axes){kz_vec3_along(glms_vec3_scale(axes.right, c), axes.up, s),
                  kz_vec3_along(glms_vec3_scale(axes.up, c), axes.right, -s)};
}

static vec4s frame_uvs(const KzEmitter *emitter, float age, float share)
{
    float frames = emitter->columns * emitter->rows;
    float frame = emitter->frame_rate > 0 ? fmodf(floorf(age * emitter->frame_rate), frames)
                                          : fminf(floorf(share * frames), frames - 1);
    float row = floorf(frame / emitter->columns), column = frame - row * emitter->columns;
    return (vec4s){{column / emitter->columns, (row + 1) / emitter->rows,
                    (column + 1) / emitter->columns, row / emitter->rows}};
}

static KzBillboard paint_particle(const KzParticle *particle, const KzEmitter *emitter,
                                  KzColor tint, float age)
{
    float share = age / particle->life;
    KzBillboard sprite = {
        .luck = particle->luck,
        .glow = emitter->glow,
        .erosion = kz_life_curve_at(&emitter->erode, share).x,
        .shape = (uint8_t)emitter->shape,
        .additive = (uint8_t)emitter->additive,
        .lit = (uint8_t)emitter->lit,
        .textured = emitter->shape == KZ_SPRITE_TEXTURE,
        .texture = emitter->texture,
    };
    if (sprite.textured) sprite.uvs = frame_uvs(emitter, age, share);
    vec3s rgb = glms_vec3_scale(kz_life_curve_at(&emitter->color, share),
                                1 - emitter->vary * particle->luck);
    /* By luck's low digits, so that the darker ones are of every colour. */
    int pick = (int)(particle->luck * 4096) % emitter->palette.count;
    rgb = glms_vec3_mul(rgb, emitter->palette.values[pick]);
    KzColor color = {rgb.x * tint.r, rgb.y * tint.g, rgb.z * tint.b,
                     kz_life_curve_at(&emitter->alpha, share).x * tint.a};
    kz_color_to_bytes(color, sprite.foot_color);
    for (int i = 0; i < 4; i++) sprite.head_color[i] = sprite.foot_color[i];
    return sprite;
}

static void add_particle(KzEffects *effects, const KzParticle *particle,
                         const KzFrameUniforms *frame)
{
    const KzPlaying *playing = kz_pool_at(&effects->playings, particle->playing);
    const KzEmitter *emitter = &playing->data->emitters[particle->emitter];
    float age = (float)(playing->time - particle->born);
    float radius = particle->size * kz_life_curve_at(&emitter->grow, age / particle->life).x / 2;
    KzParticleMotion motion = kz_particle_motion(particle, emitter, age);
    versors rotation = particle->rotation;
    if (emitter->attached) {
        KzTransform source = playing->source.transform;
        float scale = fabsf(source.scale.x);
        rotation = source.rotation;
        radius *= scale;
        motion.position =
            kz_vec3_along(source.position, glms_quat_rotatev(rotation, motion.position), scale);
        motion.velocity = glms_vec3_scale(glms_quat_rotatev(rotation, motion.velocity), scale);
    }

    Axes axes = {frame->right, frame->up};
    if (emitter->flat)
        axes = (Axes){glms_quat_rotatev(rotation, kz_vec3(1, 0, 0)),
                      glms_quat_rotatev(rotation, kz_vec3(0, 0, -1))};
    float angle = particle->angle + particle->spin * age, streak = 0;
    if (emitter->stretch > 0) {
        /* Along its motion as it is seen, and reaching back no further than its birth. */
        float x = glms_vec3_dot(motion.velocity, axes.right);
        float y = glms_vec3_dot(motion.velocity, axes.up);
        angle = atan2f(-x, y);
        streak = hypotf(x, y) * fminf(emitter->stretch, age);
    }
    float length = radius * emitter->aspect;
    if (radius <= 0 || !is_in_view(frame, motion.position, radius + length + streak)) return;

    axes = turned(axes, angle);
    KzBillboard *sprite = KZ_PUSH(effects->sprites);
    *sprite = paint_particle(particle, emitter, playing->tint, age);
    sprite->foot = kz_vec3_along(motion.position, axes.up, -length - streak);
    sprite->head = kz_vec3_along(motion.position, axes.up, length);
    sprite->foot_side = sprite->head_side = glms_vec3_scale(axes.right, radius);
    sprite->precedence = emitter->order * particle->size;
    sprite->lift = emitter->flat ? 0 : radius;
}

/* One end of a piece of ribbon. */
typedef struct Rib {
    vec3s position, side;
    float share; /* Of the trail's life. */
} Rib;

static Rib rib_at(const KzTrail *trail, int index, const KzFrameUniforms *frame)
{
    const KzTrailPoint *point = &trail->points[index];
    Rib rib = {point->position, point->side, point->age / trail->desc.life};
    if (!glms_vec3_eq(rib.side, 0)) return rib;
    const KzTrailPoint *before = point->starts ? point : point - 1;
    const KzTrailPoint *after = index + 1 < trail->count && !point[1].starts ? point + 1 : point;
    vec3s along = glms_vec3_sub(after->position, before->position);
    vec3s across = glms_vec3_normalize(glms_vec3_cross(along, toward_eye(frame, rib.position)));
    rib.side = glms_vec3_scale(across, trail->desc.width / 2);
    return rib;
}

static void paint_rib(const KzTrailDesc *desc, Rib rib, vec3s *side, uint8_t color[4])
{
    KzColor a = desc->color, b = desc->end_color;
    float t = rib.share;
    *side = glms_vec3_scale(rib.side, desc->no_taper ? 1 : 1 - t);
    kz_color_to_bytes((KzColor){glm_lerp(a.r, b.r, t), glm_lerp(a.g, b.g, t), glm_lerp(a.b, b.b, t),
                                glm_lerp(a.a, b.a, t)},
                      color);
}

static void add_trail(KzEffects *effects, const KzTrail *trail, const KzFrameUniforms *frame)
{
    const KzTrailDesc *desc = &trail->desc;
    for (int i = 1; i < trail->count; i++) {
        if (trail->points[i].starts) continue;
        Rib foot = rib_at(trail, i - 1, frame), head = rib_at(trail, i, frame);
        if (foot.share > 1) {
            float cut = (foot.share - 1) / (foot.share - head.share);
            foot = (Rib){glms_vec3_lerp(foot.position, head.position, cut),
                         glms_vec3_lerp(foot.side, head.side, cut), 1};
        }
        float radius = glms_vec3_distance(foot.position, head.position) +
                       glms_vec3_norm(foot.side) + glms_vec3_norm(head.side);
        if (!is_in_view(frame, head.position, radius)) continue;
        KzBillboard *sprite = KZ_PUSH(effects->sprites);
        *sprite = (KzBillboard){
            .foot = foot.position,
            .head = head.position,
            .glow = desc->glow,
            .erosion = desc->softness,
            .uvs = {{0, foot.share, 1, head.share}},
            .shape = KZ_SPRITE_RIBBON,
            .additive = desc->additive,
            .lit = desc->lit,
            .textured = desc->texture.generation != 0,
            .texture = desc->texture,
        };
        paint_rib(desc, foot, &sprite->foot_side, sprite->foot_color);
        paint_rib(desc, head, &sprite->head_side, sprite->head_color);
    }
}

void kz_sprites_gather(KzEffects *effects, const KzFrameUniforms *frame)
{
    effects->sprites.count = 0;
    for (uint32_t slot = 0; slot < kz_pool_slots(&effects->trails); slot++) {
        const KzTrail *trail = kz_pool_at(&effects->trails, slot);
        if (trail) add_trail(effects, trail, frame);
    }
    for (uint32_t i = 0; i < effects->particles.count; i++)
        add_particle(effects, &effects->particles.items[i], frame);
}
