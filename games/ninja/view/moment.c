#include "view/moment.h"

Moment moment_of(const Game *game, float blend)
{
    const Hero *before = &game->previous_hero, *after = &game->hero;
    HeroState state = after->machine.state;
    return (Moment){
        .position = glms_vec3_lerp(before->position, after->position, blend),
        .velocity = glms_vec3_lerp(before->velocity, after->velocity, blend),
        .facing = before->facing + kz_angle_wrap(after->facing - before->facing) * blend,
        .state = state,
        .wall_normal = after->wall.normal,
        .animator = kz_animator_lerp(&before->animator, &after->animator, blend),
        .chain_out = state == HERO_THROW || state == HERO_SWING,
        .chain_reach = glm_lerp(before->chain.reach, after->chain.reach, blend),
        .anchor = after->chain.anchor.position,
        .has_next_anchor = after->has_aim,
        .next_anchor = after->aim.position,
        .chained_swings = after->swing.chained,
    };
}
