/* Battle is heard where it is, from the ground under the camera. News is heard anywhere. */
#include "view/parts.h"

#include <stdio.h>
#include <string.h>

static const char *const REPLIES[EVENT_KIND_COUNT] = {
    [EVENT_CLASH] = "clash", [EVENT_VOLLEY] = "volley", [EVENT_BATTER] = "batter",
    [EVENT_BUILD] = "build", [EVENT_ROUT] = "rout",     [EVENT_RAISE] = "raise",
    [EVENT_ALARM] = "alarm", [EVENT_BREACH] = "breach", [EVENT_CAPTURE] = "capture"};

static bool load(KzAudio *audio, const char *name, KzSoundId *sound, KzError *err)
{
    char path[64];
    snprintf(path, sizeof path, "strategy/sounds/%s.ogg", name);
    *sound = kz_sound_load(audio, path, err);
    return sound->generation != 0;
}

bool sounds_load(Sounds *sounds, KzAudio *audio, KzError *err)
{
    *sounds = (Sounds){audio, .music = ""};
    for (int i = 0; i < EVENT_KIND_COUNT; i++)
        if (REPLIES[i] && !load(audio, REPLIES[i], &sounds->replies[i], err)) return false;
    if (!load(audio, "feet", &sounds->feet, err) || !load(audio, "hooves", &sounds->hooves, err))
        return false;
    for (int i = 0; i < KZ_COUNT(sounds->marching); i++) {
        sounds->marching[i] =
            kz_sound_play(audio, i ? sounds->hooves : sounds->feet,
                          &(KzVoiceDesc){KZ_BUS_AMBIENCE, .loop = true, .priority = 1});
        kz_voice_set_volume(audio, sounds->marching[i], 0);
    }
    return true;
}

void sounds_free(Sounds *sounds)
{
    if (!sounds->audio) return;
    kz_bus_stop(sounds->audio, KZ_BUS_EFFECTS, 0);
    kz_bus_stop(sounds->audio, KZ_BUS_AMBIENCE, 0);
    for (int i = 0; i < EVENT_KIND_COUNT; i++) kz_sound_release(sounds->audio, sounds->replies[i]);
    kz_sound_release(sounds->audio, sounds->feet);
    kz_sound_release(sounds->audio, sounds->hooves);
}

void sounds_hear(Sounds *sounds, const Scene *scene, const Event *event)
{
    const Game *game = scene->game;
    bool is_of_a_castle = event->kind >= EVENT_ALARM;
    bool is_own = event->subject != NOBODY &&
                  game->player == (is_of_a_castle ? game->castles[event->subject].faction
                                                  : faction_of(event->subject));
    bool is_news = game->player != NOBODY &&
                   (event->kind == EVENT_CAPTURE || (is_own && event->kind >= EVENT_ROUT));
    if (event->kind == EVENT_BEGIN) sounds->calm = INFINITY;
    if (is_own && event->kind >= EVENT_CLASH && event->kind <= EVENT_BATTER) sounds->calm = 0;
    if (!is_news && (event->kind == EVENT_ALARM || event->kind == EVENT_RAISE)) return;
    kz_sound_play(
        sounds->audio, sounds->replies[event->kind],
        &(KzVoiceDesc){.volume = 0.55f,
                       .pitch = is_news ? 1 : 0.9f + 0.2f * quirk(game->ticks, event->subject),
                       .priority = is_news,
                       .positional = !is_news,
                       scenario_footing(game->scenario, event->place),
                       .radius = 35,
                       .range = 420});
}

static void choose_music(Sounds *sounds, const Game *game)
{
    const float lull = 25; /* Seconds. */
    const char *music = game->player == NOBODY         ? "title"
                        : game->outcome == OUTCOME_WON ? "won"
                        : game->outcome                ? "lost"
                        : sounds->calm < lull          ? "battle"
                                                       : "march";
    if (strcmp(music, sounds->music) == 0) return;
    char path[64];
    KzError err;
    snprintf(path, sizeof path, "strategy/sounds/music-%s.ogg", sounds->music = music);
    if (!kz_music_play(
            sounds->audio,
            &(KzMusicDesc){path, 0.5f, game->outcome ? 0.3f : 2.5f, .once = game->outcome}, &err))
        kz_log(KZ_LOG_WARNING, "%s: %s", err.file, err.cause);
}

void sounds_update(Sounds *sounds, const Scene *scene, float dt, bool is_running)
{
    KzCamera ear = scene->eye.camera;
    ear.position = glms_vec3_lerp(ear.position, ear.target, 0.75f);
    kz_audio_listen(sounds->audio, &ear, glms_vec3_zero());
    sounds->calm += is_running ? dt : 0;
    choose_music(sounds, scene->game);
    float loudest[2] = {0};
    for (const Unit *unit = scene->game->units; is_running && unit < scene->game->units + MAX_UNITS;
         unit++) {
        if (!unit->formation.count || !unit->formation.marching) continue;
        float distance = glms_vec3_distance(
            ear.position, scenario_footing(scene->game->scenario, unit_front(unit)));
        loudest[unit->arm == ARM_CAVALRY] =
            fmaxf(loudest[unit->arm == ARM_CAVALRY], 0.6f / (1 + distance * distance / 2500));
    }
    for (int i = 0; i < KZ_COUNT(loudest); i++)
        kz_voice_set_volume(sounds->audio, sounds->marching[i], loudest[i]);
}
