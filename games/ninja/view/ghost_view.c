#include "view/ghost_view.h"

#include "sim/vectors.h"

#define NEAREST 2.2f /* Metres from the camera. */

bool ghost_view_init(GhostView *view, KzWorld *world, const char *avatar, KzError *err)
{
    if (!figure_init(&view->figure, world, avatar, KZ_SHADOW_NONE, err) ||
        !chain_view_init(&view->chain, world, err))
        return false;
    KzMaterialDesc desc = {.shading = KZ_SHADING_TOON,
                           .color = kz_rgba(0x58d8ff, 0.5f),
                           .emission = kz_rgb(0x186888),
                           .toon.rim = kz_rgb(0xe0ffff),
                           .alpha_mode = KZ_ALPHA_BLEND,
                           .writes_depth = true,
                           .no_vertex_colors = true};
    KzMaterialId mist = kz_material_create(kz_world_assets(world), &desc, err);
    KzCharacterId character = view->figure.character;
    for (int i = 0; i < kz_model_data_facts(kz_character_data(world, character)).materials; i++)
        kz_character_set_material(world, character, i, mist);
    kz_material_release(kz_world_assets(world), mist);
    return mist.generation != 0;
}

static void take_pose(Moment *moment, GhostPose pose, float dt)
{
    const ClipInfo *clip = &CLIPS[pose.clip];
    kz_animator_play(&moment->animator,
                     &(KzPlayDesc){pose.clip, clip->duration, clip->fade, .once = clip->once});
    kz_animator_step(&moment->animator, dt);
    kz_animator_seek(&moment->animator, pose.clip_time);
    moment->position = pose.position;
    moment->velocity = pose.velocity;
    moment->facing = pose.facing;
    moment->state = pose.state;
    moment->anchor = pose.anchor;
    moment->chain_out = pose.state == HERO_THROW || pose.state == HERO_SWING;
    moment->chain_reach =
        moment->chain_out ? fminf(moment->chain_reach + dt / (CHAIN_FLIGHT_TICKS * KZ_TICK), 1) : 0;
    /* A ghost keeps no walls, but its clip tells which side one is on. */
    float side = pose.clip == CLIP_WALL_LEFT ? -0.5f : pose.clip == CLIP_WALL_RIGHT ? 0.5f : 1;
    moment->wall_normal = direction_of(pose.facing + side * KZ_PI);
}

void ghost_view_update(GhostView *view, float seconds, vec3s eye, float dt)
{
    GhostPose pose;
    view->is_running = view->ghost && ghost_pose(view->ghost, seconds, &pose);
    view->moment.chain_out = false;
    if (view->is_running) {
        take_pose(&view->moment, pose, dt);
        figure_update(&view->figure, &view->moment, dt);
    }
    chain_view_update(&view->chain, &view->moment, view->figure.hand, dt);
    bool is_near = glms_vec3_distance(raised(view->moment.position, HERO_MIDDLE), eye) < NEAREST;
    kz_character_set_hidden(view->figure.world, view->figure.character,
                            !view->is_running || is_near);
}
