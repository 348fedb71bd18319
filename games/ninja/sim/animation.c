/* Which clip the hero plays. The rules never depend on it. */
#include "sim/moves.h"

const ClipInfo CLIPS[CLIP_COUNT] = {
    [CLIP_IDLE] = {"idle", 3.2f, 0.2f},
    [CLIP_WALK] = {"walk", 40 / 60.0f, 0.14f},
    [CLIP_RUN] = {"run", 28 / 60.0f, 0.14f},
    [CLIP_JUMP] = {"jump", 0.5f, 0.06f, .once = true},
    [CLIP_FALL] = {"fall", 0.8f, 0.25f},
    [CLIP_SWING] = {"swing", 1, 0.22f, .once = true},
    [CLIP_FLIP] = {"flip", 0.7f, 0.1f, .once = true},
    [CLIP_LAND] = {"land", 0.6f, 0.05f, .once = true},
    [CLIP_ROLL] = {"roll", 0.5f, 0.05f, .once = true},
    [CLIP_WALL_UP] = {"wall_up", 28 / 60.0f, 0.1f},
    [CLIP_WALL_LEFT] = {"wall_left", 28 / 60.0f, 0.1f},
    [CLIP_WALL_RIGHT] = {"wall_right", 28 / 60.0f, 0.1f},
    [CLIP_VAULT] = {"vault", 0.55f, 0.06f, .once = true},
    [CLIP_WALL_LEAP] = {"wall_leap", 0.6f, 0.06f, .once = true},
    [CLIP_FLY] = {"fly", 0.8f, 0.1f, .once = true},
    [CLIP_RIDE] = {"ride", 1.2f, 0.12f},
    [CLIP_STRIKE_0] = {"strike_0", 0.4f, 0.04f, .once = true},
    [CLIP_STRIKE_1] = {"strike_1", 0.4f, 0.04f, .once = true},
    [CLIP_STRIKE_2] = {"strike_2", 0.4f, 0.04f, .once = true},
    [CLIP_STRIKE_3] = {"strike_3", 0.4f, 0.04f, .once = true},
    [CLIP_FINISH] = {"finish", 1.3f, 0.06f, .once = true},
    [CLIP_THROWN] = {"thrown", 0.8f, 0.06f, .once = true},
    [CLIP_GET_UP] = {"get_up", 0.8f, 0.08f, .once = true},
    [CLIP_VICTORY] = {"victory", 2, 0.2f, .once = true},
};

/* Every gait starts on one footfall and has the other half way. */
static const Clip GAITS[] = {CLIP_WALK, CLIP_RUN, CLIP_WALL_UP, CLIP_WALL_LEFT, CLIP_WALL_RIGHT};

static const float STILL_SPEED = 0.2f, RUN_FROM_SPEED = 5;
static const float MAX_RUN_RATE = 1.6f;    /* Any faster and the legs are a blur. */
static const float HARD_LANDING = 17;      /* m/s: a fall of 5 m. */
static const float LANDING_CROUCH = 0.25f; /* Seconds of it that are played even if steering. */
static const float FLIP_RISE = 9;          /* m/s upward that leave time for a somersault. */
static const float ARC_HALF_ANGLE = 0.9f; /* Radians from the middle of the swing clip to an end. */

static void play(Hero *hero, Clip clip, float speed, float start)
{
    const ClipInfo *info = &CLIPS[clip];
    KzPlayDesc desc = {clip, info->duration, info->fade, speed, start, info->once};
    kz_animator_play(&hero->animator, &desc);
}

static const KzAnimatorTrack *current_track(const Hero *hero)
{
    return &hero->animator.tracks[hero->animator.current];
}

static bool is_playing(const Hero *hero, Clip clip)
{
    return kz_animator_clip(&hero->animator) == (int)clip &&
           !kz_animator_is_finished(&hero->animator);
}

static bool is_striding(const Hero *hero)
{
    for (int i = 0; i < KZ_COUNT(GAITS); i++) {
        if (is_playing(hero, GAITS[i])) return true;
    }
    return false;
}

static float phase(const Hero *hero)
{
    return current_track(hero)->time / current_track(hero)->duration;
}

/* One gait takes up another's phase. */
static void play_gait(Hero *hero, Clip gait, float rate)
{
    play(hero, gait, rate, is_striding(hero) ? phase(hero) * CLIPS[gait].duration : 0);
}

static void animate_ground(Game *game)
{
    Hero *hero = &game->hero;
    float speed = level_length(hero->velocity);
    bool steering = input_is_steering(&game->input);
    const Event *landing = game_event(game, EVENT_LAND);
    if (landing && landing->speed > HARD_LANDING && (!steering || speed < RUN_FROM_SPEED))
        play(hero, CLIP_LAND, 1, 0);
    if (is_playing(hero, CLIP_LAND) && (!steering || current_track(hero)->time < LANDING_CROUCH))
        return;

    if (speed < STILL_SPEED)
        play(hero, game->hunt.outcome == OUTCOME_WON ? CLIP_VICTORY : CLIP_IDLE, 1, 0);
    else if (speed < RUN_FROM_SPEED)
        play_gait(hero, CLIP_WALK, speed / WALK_SPEED);
    else
        play_gait(hero, CLIP_RUN, fminf(speed / DASH_SPEED, MAX_RUN_RATE));
}

static void animate_air(Game *game)
{
    Hero *hero = &game->hero;
    const Event *release = game_event(game, EVENT_RELEASE);
    float rise = hero->velocity.y + hero->boost.velocity.y;
    if (game_event(game, EVENT_JUMP))
        play(hero, CLIP_JUMP, 1, 0);
    else if (game_event(game, EVENT_LEAP))
        play(hero, hero->machine.previous == HERO_WALL ? CLIP_WALL_LEAP : CLIP_FLIP, 1, 0);
    else if (release && release->speed > BOOST_SPEED / 2 && rise > FLIP_RISE)
        play(hero, CLIP_FLIP, 1, 0);
    else if (!is_playing(hero, CLIP_JUMP) && !is_playing(hero, CLIP_FLIP) &&
             !is_playing(hero, CLIP_WALL_LEAP) && !is_playing(hero, CLIP_VAULT) &&
             hero->coyote == 0)
        play(hero, CLIP_FALL, 1, 0);
}

static void animate_chain(Hero *hero)
{
    /* A somersault that is cut short would unwind, so it is hurried to its end instead. */
    if (is_playing(hero, CLIP_FLIP)) {
        kz_animator_set_speed(&hero->animator, 1.8f);
        return;
    }
    float time =
        ramp(hero->swing.angle, -ARC_HALF_ANGLE, ARC_HALF_ANGLE) * CLIPS[CLIP_SWING].duration;
    play(hero, CLIP_SWING, 1, time);
    kz_animator_set_speed(&hero->animator, 0);
    kz_animator_seek(&hero->animator, time);
}

static void animate_wall(Hero *hero)
{
    const Wall *wall = &hero->wall;
    Clip gait =
        glms_vec3_dot(left_of(wall->run), wall->normal) < 0 ? CLIP_WALL_LEFT : CLIP_WALL_RIGHT;
    float rate = glm_clamp(glms_vec3_norm(wall->run) / DASH_SPEED, 1 / MAX_RUN_RATE, MAX_RUN_RATE);
    play_gait(hero, wall_is_climb(wall) ? CLIP_WALL_UP : gait, rate);
}

static void animate_ride(Game *game)
{
    Hero *hero = &game->hero;
    Clip strike = (Clip)(CLIP_STRIKE_0 + (hero->ride.cues.done + hero->ride.car + 3) % 4);
    if (game_event(game, EVENT_STRIKE))
        play(hero, strike, 1, 0);
    else if (!is_playing(hero, strike))
        play(hero, CLIP_RIDE, 1, 0);
}

static void choose_clip(Game *game)
{
    static const Clip own_clips[HERO_STATE_COUNT] = {
        [HERO_ROLL] = CLIP_ROLL,     [HERO_VAULT] = CLIP_VAULT,   [HERO_FLY] = CLIP_FLY,
        [HERO_FINISH] = CLIP_FINISH, [HERO_THROWN] = CLIP_THROWN, [HERO_GET_UP] = CLIP_GET_UP};
    Hero *hero = &game->hero;
    switch (hero->machine.state) {
    case HERO_GROUND: animate_ground(game); break;
    case HERO_AIR: animate_air(game); break;
    case HERO_THROW:
    case HERO_SWING: animate_chain(hero); break;
    case HERO_WALL: animate_wall(hero); break;
    case HERO_RIDE: animate_ride(game); break;
    default: play(hero, own_clips[hero->machine.state], 1, 0); break;
    }
}

void animate_hero(Game *game)
{
    Hero *hero = &game->hero;
    choose_clip(game);
    bool on_left_foot = phase(hero) < 0.5f;
    kz_animator_step(&hero->animator, KZ_TICK);
    if (is_striding(hero) && on_left_foot != (phase(hero) < 0.5f))
        game_emit(game, EVENT_FOOTFALL, hero->position, glms_vec3_norm(hero->velocity));
}
