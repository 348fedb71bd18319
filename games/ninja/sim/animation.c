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
};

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

static const Event *find_event(const Game *game, EventKind kind)
{
    for (int i = 0; i < game->event_count; i++) {
        if (game->events[i].kind == kind) return &game->events[i];
    }
    return NULL;
}

static const KzAnimatorTrack *current_track(const Hero *hero)
{
    return &hero->animator.tracks[hero->animator.current];
}

static bool is_playing(const Hero *hero, Clip clip)
{
    return kz_animator_clip(&hero->animator) == (int)clip && !kz_animator_finished(&hero->animator);
}

/* Walk and run start on the same foot, so the one takes up the other's phase. */
static void play_gait(Hero *hero, Clip gait, float rate)
{
    const KzAnimatorTrack *track = current_track(hero);
    Clip other = gait == CLIP_WALK ? CLIP_RUN : CLIP_WALK;
    bool changing = is_playing(hero, other);
    float start = changing ? track->time / track->duration * CLIPS[gait].duration : 0;
    play(hero, gait, rate, start);
}

static void animate_ground(Game *game)
{
    Hero *hero = &game->hero;
    float speed = level_length(hero->velocity);
    bool steering = input_is_steering(&game->input);
    const Event *landing = find_event(game, EVENT_LAND);
    if (landing && landing->speed > HARD_LANDING && (!steering || speed < RUN_FROM_SPEED))
        play(hero, CLIP_LAND, 1, 0);
    if (is_playing(hero, CLIP_LAND) && (!steering || current_track(hero)->time < LANDING_CROUCH))
        return;

    if (speed < STILL_SPEED)
        play(hero, CLIP_IDLE, 1, 0);
    else if (speed < RUN_FROM_SPEED)
        play_gait(hero, CLIP_WALK, speed / WALK_SPEED);
    else
        play_gait(hero, CLIP_RUN, fminf(speed / DASH_SPEED, MAX_RUN_RATE));
}

static void animate_air(Game *game)
{
    Hero *hero = &game->hero;
    const Event *release = find_event(game, EVENT_RELEASE);
    float rise = hero->velocity.y + hero->boost.velocity.y;
    if (find_event(game, EVENT_JUMP))
        play(hero, CLIP_JUMP, 1, 0);
    else if (release && release->speed > BOOST_SPEED / 2 && rise > FLIP_RISE)
        play(hero, CLIP_FLIP, 1, 0);
    else if (!is_playing(hero, CLIP_JUMP) && !is_playing(hero, CLIP_FLIP) && hero->coyote == 0)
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

void animate_hero(Game *game)
{
    Hero *hero = &game->hero;
    if (hero->machine.state == HERO_GROUND)
        animate_ground(game);
    else if (hero->machine.state == HERO_AIR)
        animate_air(game);
    else
        animate_chain(hero);
    kz_animator_step(&hero->animator, KZ_TICK);
}
