#include "assets/texture.h"
#include "render/particles/effects.h"
#include "render/world.h"

#include <string.h>

static KzTrail *find(const KzWorld *world, KzTrailId id)
{
    return world->effects ? kz_pool_find(&world->effects->trails, KZ_HANDLE(id)) : NULL;
}

static bool check(const KzWorld *world, const KzTrailDesc *desc, KzError *err)
{
    if (desc->texture.generation && !kz_texture_gfx(world->assets, desc->texture))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzTrailDesc.texture is stale");
    return kz_field_is_within(desc->life, "KzTrailDesc.life", 0, FLT_MAX, err) &&
           kz_field_is_within(desc->width, "KzTrailDesc.width", 0, FLT_MAX, err) &&
           kz_field_is_within(desc->glow, "KzTrailDesc.glow", 0, FLT_MAX, err) &&
           kz_field_is_within(desc->softness, "KzTrailDesc.softness", 0, 1, err);
}

KzTrailId kz_trail_create(KzWorld *world, const KzTrailDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzTrailDesc, desc);
    if (!check(world, desc, err)) return (KzTrailId){0};
    KzHandle handle;
    KzTrail *trail = kz_pool_add(&kz_effects_of(world)->trails, &handle);
    KzColor color = kz_color_or(desc->color, kz_rgb(0xffffff));
    trail->desc = *desc;
    trail->desc.life = desc->life > 0 ? desc->life : 0.5f;
    trail->desc.width = kz_or(desc->width, 0.2f);
    trail->desc.glow = kz_or(desc->glow, 1);
    trail->desc.color = color;
    trail->desc.end_color = kz_color_or(desc->end_color, (KzColor){color.r, color.g, color.b, 0});
    kz_asset_retain(world->assets, &kz_texture_kind, KZ_HANDLE(desc->texture));
    return KZ_ID(KzTrailId, handle);
}

void kz_trail_destroy(KzWorld *world, KzTrailId trail_id)
{
    const KzTrail *trail = KZ_EXPECT(find(world, trail_id), trail_id);
    if (!trail) return;
    kz_asset_release(world->assets, &kz_texture_kind, KZ_HANDLE(trail->desc.texture));
    kz_pool_remove(&world->effects->trails, KZ_HANDLE(trail_id));
}

static void drop_oldest(KzTrail *trail, int count)
{
    trail->count -= count;
    memmove(trail->points, trail->points + count, (size_t)trail->count * sizeof *trail->points);
    trail->points[0].starts = true;
}

static void extend(KzTrail *trail, vec3s position, vec3s side)
{
    if (!trail) return;
    /* The head slides until it is a step past the point before, so that the points last a whole
     * life at any frame rate. */
    const int spare_points = 4;
    float step = trail->desc.life / (float)(KZ_TRAIL_MAX_POINTS - spare_points);
    bool starts = trail->broken || trail->count == 0;
    if (trail->count > 0) {
        const KzTrailPoint *head = &trail->points[trail->count - 1];
        /* A lone point draws nothing, and must not crowd out those that do. */
        if (starts ? head->starts : !head->starts && head[-1].age - head->age < step)
            trail->count--;
    }
    if (trail->count == KZ_TRAIL_MAX_POINTS) drop_oldest(trail, 1);
    trail->points[trail->count++] = (KzTrailPoint){position, side, .starts = starts, .fresh = true};
    trail->broken = false;
}

void kz_trail_move(KzWorld *world, KzTrailId trail, vec3s point)
{
    extend(KZ_EXPECT(find(world, trail), trail), point, kz_vec3(0, 0, 0));
}

void kz_trail_sweep(KzWorld *world, KzTrailId trail, vec3s from, vec3s to)
{
    vec3s middle = glms_vec3_center(from, to);
    extend(KZ_EXPECT(find(world, trail), trail), middle, glms_vec3_sub(to, middle));
}

void kz_trail_break(KzWorld *world, KzTrailId trail_id)
{
    KzTrail *trail = KZ_EXPECT(find(world, trail_id), trail_id);
    if (trail) trail->broken = true;
}

static void advance(KzTrail *trail, float dt)
{
    for (int i = 0; i < trail->count; i++) {
        if (!trail->points[i].fresh) trail->points[i].age += dt;
        trail->points[i].fresh = false;
    }
    int dead = 0;
    while (dead < trail->count && trail->points[dead].age >= trail->desc.life) dead++;
    /* The last dead point stays, as the tail lies between it and the next. */
    if (dead) drop_oldest(trail, dead == trail->count ? dead : dead - 1);
}

void kz_trails_advance(KzEffects *effects, float dt)
{
    for (uint32_t slot = 0; slot < kz_pool_slots(&effects->trails); slot++) {
        KzTrail *trail = kz_pool_at(&effects->trails, slot);
        if (trail) advance(trail, dt);
    }
}
