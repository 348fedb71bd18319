/* What the game sounds like: a sound for each event, and loops for wind, streets and engines. */
#pragma once

#include "sim/game.h"

#include <kaze/audio.h>
#include <kaze/loading.h>
#include <kaze/random.h>

enum { SOUNDS_MAX = 40 };

typedef struct Sounds {
    KzAudio *audio;
    KzSoundId files[SOUNDS_MAX];
    KzVoiceId wind, streets, engines[CAR_COUNT], tyres[CAR_COUNT];
    KzRandom random;
} Sounds;

/* Even after a failure, sounds_free must follow. */
/* Begins to decode the longest on other threads, for sounds_load to find. */
KzLoading *sounds_load_early(KzApp *app);

bool sounds_load(Sounds *sounds, KzAudio *audio, KzError *err);
void sounds_free(Sounds *sounds);

/* For each tick: plays its events. */
void sounds_hear(Sounds *sounds, const Game *game);

/* For each frame. */
void sounds_update(Sounds *sounds, const Game *game, const KzCamera *camera);
