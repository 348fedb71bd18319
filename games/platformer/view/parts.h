/* What the parts of the view share. Each has a file of its own. */
#pragma once

#include "sim/game.h"
#include "view/props.h"

/* One frame. */
typedef struct Scene {
    const Game *game;
    KzWorld *world;
    Props *props;
    KzFrame frame; /* Its `dt` is 0 while the game is paused, */
    float time;    /* and so this stands still. */
    float opened;  /* The time at which the curtains last began to part. */
    vec3s hero;    /* Her feet. */
    KzCamera camera;
    float aspect; /* The screen's width over its height. */
} Scene;

static inline versors turn_about(vec3s axis, float radians)
{
    return glms_quatv(radians, axis);
}

/* A scale that is `stretch` times as tall, and keeps its volume. */
static inline vec3s stretched(float stretch)
{
    return kz_vec3(1 / sqrtf(stretch), stretch, 1 / sqrtf(stretch));
}

/* backdrop.c */

typedef struct Theme Theme;

typedef struct Backdrop {
    const Theme *theme;
    KzObjectId sky;
} Backdrop;

/* Sets the light and the sky that the level asks for. */
bool backdrop_dress(Backdrop *backdrop, KzWorld *world, const KzTilemap *map, KzError *err);
const char *backdrop_music(const Backdrop *backdrop);
void backdrop_show(const Backdrop *backdrop, const Scene *scene);

/* figure.c */

typedef struct Figure {
    KzCharacterId character;
    float yaw, stretch, stretch_speed, key_turn;
    vec3s balloon; /* It trails behind her. */
    const char *acting;
    bool stepped; /* A foot came down in this frame. */
} Figure;

bool figure_create(Figure *figure, KzWorld *world, const char *avatar, KzError *err);
void figure_hear(Figure *figure, KzWorld *world, const Event *event);
void figure_show(Figure *figure, const Scene *scene);

/* toys.c */
void toys_show(const Scene *scene);

/* flourishes.c */

enum { MAX_CHUNKS = 48, MAX_HOPS = 8, EFFECT_COUNT = 4 };

typedef struct Flourishes {
    KzEffectId effects[EFFECT_COUNT];
    KzPhysics2 *physics; /* Of the debris, which never touches the game. */
    struct {
        KzBody2Id body;
        int ticks;
    } chunks[MAX_CHUNKS];
    struct {
        Event event; /* A block that is hopping, or a coin that has come out of one. */
        float began;
    } hops[MAX_HOPS];
    int next_chunk, next_hop;
    KzRandom random;
} Flourishes;

bool flourishes_load(Flourishes *flourishes, KzAssets *assets, KzError *err);
void flourishes_free(Flourishes *flourishes, KzAssets *assets);
void flourishes_hear(Flourishes *flourishes, const Scene *scene, const Event *event);
void flourishes_tick(Flourishes *flourishes);
void flourishes_show(const Flourishes *flourishes, const Scene *scene);

/* sounds.c */

typedef struct Sounds {
    KzAudio *audio;
    KzSoundId replies[EVENT_KIND_COUNT], step;
    KzRandom random;
} Sounds;

bool sounds_load(Sounds *sounds, KzAudio *audio, KzError *err);
void sounds_free(Sounds *sounds);
void sounds_hear(Sounds *sounds, const Game *game, const Event *event, const char *level_music);
void sounds_step(Sounds *sounds);

/* hud.c */
void hud_draw(KzUi *ui, const Scene *scene);

/* overlay.c: bodies and states, for debugging. Its lines go before the world is drawn. */
void overlay_add_lines(const Scene *scene);
void overlay_draw_labels(KzCanvas *canvas, const Scene *scene);
