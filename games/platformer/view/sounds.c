#include "view/parts.h"

#include <stdio.h>

static const struct {
    const char *name;
    float volume;
} REPLIES[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {"jump", 0.3f},
    [EVENT_LAND] = {"land", 0.3f},
    [EVENT_BUMP] = {"bump", 0.6f},
    [EVENT_SHATTER] = {"shatter", 0.7f},
    [EVENT_COIN] = {"coin", 0.4f},
    [EVENT_PRIZE] = {"prize", 0.6f},
    [EVENT_POWER] = {"power", 0.6f},
    [EVENT_POP] = {"pop", 0.8f},
    [EVENT_STOMP] = {"stomp", 0.6f},
    [EVENT_GRAB] = {"grab", 0.4f},
    [EVENT_THROW] = {"throw", 0.5f},
    [EVENT_KNOCK] = {"knock", 0.6f},
    [EVENT_THUD] = {"land", 0.5f},
    [EVENT_SEIZE] = {"seize", 0.6f},
    [EVENT_STRUGGLE] = {"struggle", 0.5f},
    [EVENT_PIPE] = {"pipe", 0.5f},
    [EVENT_CHECKPOINT] = {"checkpoint", 0.6f},
    [EVENT_LIFE] = {"life", 0.6f},
    [EVENT_HURRY] = {"hurry", 0.5f},
    [EVENT_DIE] = {"fall", 0.6f},
};

static KzSoundId load(KzAudio *audio, const char *name, KzError *err)
{
    char path[64];
    snprintf(path, sizeof path, "platformer/sounds/%s.ogg", name);
    return kz_sound_load(audio, path, err);
}

bool sounds_load(Sounds *sounds, KzAudio *audio, KzError *err)
{
    *sounds = (Sounds){audio, .random = kz_random_seed(1)};
    for (int i = 0; i < EVENT_KIND_COUNT; i++) {
        if (!REPLIES[i].name) continue;
        sounds->replies[i] = load(audio, REPLIES[i].name, err);
        if (!sounds->replies[i].generation) return false;
    }
    sounds->step = load(audio, "step", err);
    return sounds->step.generation != 0;
}

void sounds_free(Sounds *sounds)
{
    if (!sounds->audio) return;
    kz_bus_stop(sounds->audio, KZ_BUS_EFFECTS, 0);
    for (int i = 0; i < EVENT_KIND_COUNT; i++) kz_sound_release(sounds->audio, sounds->replies[i]);
    kz_sound_release(sounds->audio, sounds->step);
}

static void play_music(KzAudio *audio, const char *name, bool once)
{
    char path[64];
    KzError err;
    snprintf(path, sizeof path, "platformer/sounds/music-%s.ogg", name);
    if (!kz_music_play(audio, &(KzMusicDesc){path, 0.55f, 0.2f, .once = once}, &err))
        kz_log(KZ_LOG_WARNING, "%s: %s", err.file, err.cause);
}

void sounds_hear(Sounds *sounds, const Game *game, const Event *event, const char *level_music)
{
    kz_sound_play(sounds->audio, sounds->replies[event->kind],
                  &(KzVoiceDesc){.volume = REPLIES[event->kind].volume});
    if (event->kind == EVENT_APPEAR)
        play_music(sounds->audio, game->is_title ? "title" : level_music, false);
    if (event->kind == EVENT_DIE) kz_music_stop(sounds->audio, 0.2f);
    if (event->kind == EVENT_CLEAR) play_music(sounds->audio, "clear", true);
    if (event->kind == EVENT_END)
        play_music(sounds->audio, game->outcome == OUTCOME_WON ? "title" : "over",
                   game->outcome == OUTCOME_LOST);
}

void sounds_step(Sounds *sounds)
{
    kz_sound_play(
        sounds->audio, sounds->step,
        &(KzVoiceDesc){.volume = 0.14f, .pitch = kz_random_range(&sounds->random, 0.9f, 1.15f)});
}
