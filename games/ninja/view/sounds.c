#include "view/sounds.h"

#include "sim/vectors.h"

#include <stdio.h>

// clang-format off
typedef enum Sound {
    SILENCE, STEP, WALL_STEP = STEP + 4, JUMP = WALL_STEP + 3, LAND, LAND_HARD, ROLL, VAULT,
    CHAIN_THROW, CHAIN_ATTACH, CHAIN_RELEASE, SWING, SONAR, LOCK_ON, FLIGHT, ROOF_THUD, PROMPT, HIT,
    MISS, THROWN, FINISH, CAPTURE, CRASH, HORN, COUNT, GO, WIND, STREETS, ENGINE, SCREECH, SOUND_COUNT
} Sound;

static const char *const NAMES[SOUND_COUNT] = {
    NULL, "step-1", "step-2", "step-3", "step-4", "wall-step-1", "wall-step-2", "wall-step-3", "jump",
    "land", "land-hard", "roll", "vault", "chain-throw", "chain-attach", "chain-release", "swing",
    "sonar", "lock-on", "flight", "roof-thud", "prompt", "hit", "miss", "thrown", "finish", "capture",
    "crash", "horn", "count", "go", "wind", "city", "engine", "screech"};
// clang-format on

_Static_assert((int)SOUND_COUNT <= (int)SOUNDS_MAX, "there is room for every sound");

typedef struct Reply {
    EventKind event;
    Sound sound;
    float volume;
    float radius; /* Metres, for one that comes from the event's place; 0 for the hero's own. */
} Reply;

static const Reply REPLIES[] = {
    {EVENT_START, GO, 0.6f},
    {EVENT_JUMP, JUMP, 0.5f},
    {EVENT_LEAP, JUMP, 0.7f},
    {EVENT_BUMP, LAND, 0.6f},
    {EVENT_ROLL, ROLL, 0.6f},
    {EVENT_WALL, WALL_STEP, 0.6f},
    {EVENT_VAULT, VAULT, 0.55f},
    {EVENT_THROW, CHAIN_THROW, 0.5f},
    {EVENT_ATTACH, CHAIN_ATTACH, 0.7f, 25},
    {EVENT_ATTACH, SWING, 0.45f},
    {EVENT_RELEASE, CHAIN_RELEASE, 0.45f},
    {EVENT_HIT, THROWN, 0.9f},
    {EVENT_HORN, HORN, 0.7f, 10},
    {EVENT_SONAR, SONAR, 0.7f},
    {EVENT_ECHO, PROMPT, 0.5f},
    {EVENT_LOCK, LOCK_ON, 0.5f},
    {EVENT_FLY, FLIGHT, 0.8f},
    {EVENT_BOARD, ROOF_THUD, 0.9f},
    {EVENT_STRIKE, HIT, 0.9f},
    {EVENT_THROWN_OFF, MISS, 0.7f},
    {EVENT_THROWN_OFF, THROWN, 0.8f},
    {EVENT_FINISH, FINISH, 0.9f},
    {EVENT_CAPTURE, CRASH, 1},
    {EVENT_CAPTURE, CAPTURE, 0.8f},
    {EVENT_PAST_PAR, MISS, 0.5f},
};

static const float HARD_FALL = 17; /* m/s */

enum { COUNTDOWN_TICKS = 5 * KZ_TICK_RATE };

KzLoading *sounds_load_early(KzApp *app)
{
    static const char *const longest[] = {"ninja/sounds/city.ogg", "ninja/sounds/wind.ogg"};
    return kz_loading_create(app, longest, KZ_COUNT(longest));
}

bool sounds_load(Sounds *sounds, KzAudio *audio, KzError *err)
{
    *sounds = (Sounds){audio};
    for (Sound sound = STEP; sound < SOUND_COUNT; sound++) {
        char path[64];
        snprintf(path, sizeof path, "ninja/sounds/%s.ogg", NAMES[sound]);
        sounds->files[sound] = kz_sound_load(audio, path, err);
        if (!sounds->files[sound].generation) return false;
    }
    return true;
}

void sounds_free(Sounds *sounds)
{
    if (!sounds->audio) return;
    kz_bus_stop(sounds->audio, KZ_BUS_EFFECTS, 0);
    kz_bus_stop(sounds->audio, KZ_BUS_AMBIENCE, 0);
    for (Sound sound = STEP; sound < SOUND_COUNT; sound++)
        kz_sound_release(sounds->audio, sounds->files[sound]);
}

/* No two footfalls are quite alike. */
static void play_varied(Sounds *sounds, Sound first, int takes, float volume)
{
    KzSoundId sound = sounds->files[first + kz_random_below(&sounds->random, takes)];
    kz_sound_play(
        sounds->audio, sound,
        &(KzVoiceDesc){.volume = volume, .pitch = kz_random_range(&sounds->random, 0.93f, 1.07f)});
}

static void hear_event(Sounds *sounds, const Game *game, const Event *event)
{
    for (const Reply *reply = REPLIES; reply < REPLIES + KZ_COUNT(REPLIES); reply++) {
        if (reply->event != event->kind) continue;
        KzVoiceDesc voice = {.volume = reply->volume,
                             .positional = reply->radius > 0,
                             .position = event->position,
                             .radius = reply->radius};
        if (event->kind == EVENT_STRIKE) voice.pitch = 1 + 0.08f * game->hero.ride.cues.done;
        kz_sound_play(sounds->audio, sounds->files[reply->sound], &voice);
    }
    bool on_wall = game->hero.machine.state == HERO_WALL;
    if (event->kind == EVENT_FOOTFALL)
        play_varied(sounds, on_wall ? WALL_STEP : STEP,
                    on_wall ? JUMP - WALL_STEP : WALL_STEP - STEP,
                    glm_lerp(0.15f, 0.4f, ramp(event->speed, 0, DASH_SPEED)));
    if (event->kind == EVENT_LAND)
        play_varied(sounds, event->speed > HARD_FALL ? LAND_HARD : LAND, 1,
                    glm_lerp(0.2f, 0.9f, ramp(event->speed, 0, 2 * HARD_FALL)));
}

void sounds_hear(Sounds *sounds, const Game *game)
{
    if (game->is_demo || game->paused) return;
    for (int i = 0; i < game->event_count; i++) hear_event(sounds, game, &game->events[i]);
    int left = PAR_TICKS - game->hunt.ticks;
    if (game->hunt.outcome == OUTCOME_PLAYING && left > 0 && left <= COUNTDOWN_TICKS &&
        left % KZ_TICK_RATE == 0)
        kz_sound_play(sounds->audio, sounds->files[COUNT], &(KzVoiceDesc){.volume = 0.5f});
}

/* Keeps a loop going for as long as it has any volume. */
static void sustain(Sounds *sounds, KzVoiceId *voice, Sound sound, KzVoiceDesc desc)
{
    const float fade = 0.12f; /* Seconds. */
    if (desc.volume <= 0) {
        kz_voice_stop(sounds->audio, *voice, fade);
        *voice = (KzVoiceId){0};
        return;
    }
    desc.loop = true;
    desc.fade = fade;
    desc.priority = 1;
    if (!kz_voice_is_playing(sounds->audio, *voice))
        *voice = kz_sound_play(sounds->audio, sounds->files[sound], &desc);
    kz_voice_set_volume(sounds->audio, *voice, desc.volume);
    kz_voice_set_pitch(sounds->audio, *voice, desc.pitch);
    if (desc.positional) kz_voice_move(sounds->audio, *voice, desc.position, desc.velocity);
}

static void sustain_car(Sounds *sounds, const Game *game, int index)
{
    const Car *car = &game->cars[index];
    float pace = car->vehicle.speed / CAR_SPEED;
    bool is_heard = !game->is_demo && car->state != CAR_GONE;
    KzVoiceDesc voice = {.volume = is_heard && car->state == CAR_LOOSE ? 0.55f : 0,
                         .pitch = 0.7f + 0.45f * pace + 0.06f * index,
                         .positional = true,
                         .position = car_roof(car),
                         .velocity = vehicle_velocity(&car->vehicle),
                         .radius = 9};
    sustain(sounds, &sounds->engines[index], ENGINE, voice);
    voice.volume = is_heard ? 0.7f * car_skid(car) : 0;
    voice.pitch = 0.85f + 0.2f * pace;
    sustain(sounds, &sounds->tyres[index], SCREECH, voice);
}

void sounds_update(Sounds *sounds, const Game *game, const KzCamera *camera)
{
    const Hero *hero = &game->hero;
    kz_audio_listen(sounds->audio, camera, hero->velocity);
    kz_bus_set_paused(sounds->audio, KZ_BUS_EFFECTS, game->paused);
    kz_bus_set_paused(sounds->audio, KZ_BUS_AMBIENCE, game->paused);
    float rush = ramp(glms_vec3_norm(hero->velocity), 0.8f * DASH_SPEED, TOP_SPEED);
    float height = ramp(hero->position.y - game->arena->start.y, 0, 80);
    sustain(sounds, &sounds->wind, WIND,
            (KzVoiceDesc){KZ_BUS_AMBIENCE, game->is_demo ? 0 : 0.03f + 0.1f * height + 0.7f * rush,
                          0.8f + 0.5f * rush});
    sustain(sounds, &sounds->streets, STREETS,
            (KzVoiceDesc){KZ_BUS_AMBIENCE, game->is_demo ? 0 : glm_lerp(0.35f, 0.08f, height), 1});
    for (int i = 0; i < CAR_COUNT; i++) sustain_car(sounds, game, i);
}
