/* What the parts of the view share. Each has a file of its own. */
#pragma once

#include "view/eye.h"

#include <kaze/kaze.h>

extern const uint32_t FACTION_COLORS[FACTIONS];

// clang-format off
typedef enum Model {
    SPEARMAN, ARCHER, HORSEMAN, OFFICER, MOUNT, /* These have clips. The first three go by Arm. */
    TREE, PINE, WILLOW, STONE, REEDS, GRASS, FLOWERS,
    WALL, GATEHOUSE, DOOR, TOWER, PALACE, HOUSE, PAGODA, FARM, JUNK, FENCE, BANNER, ARROW,
    MODEL_COUNT
} Model;
// clang-format on

typedef enum Clip { CLIP_STAND, CLIP_WALK, CLIP_FIGHT, CLIP_FALL, CLIP_GALLOP } Clip;

typedef struct Scene {
    const Game *game;
    KzWorld *world;
    KzTextureId noise;
    KzMaterialId paint; /* Of every model. */
    KzCrowd *crowds[MODEL_COUNT];
    Eye eye;
    float share; /* How far the game's beat has been drawn. */
    float time;  /* Seconds of the campaign, at that share. */
} Scene;

static inline KzTransform standing(const Scene *scene, vec2s point, float yaw, float size)
{
    return (KzTransform){scenario_footing(scene->game->scenario, point), kz_quat_from_yaw(yaw),
                         glms_vec3_broadcast(size)};
}

/* The same number from 0 to 1, whenever it is asked for the same two. */
static inline float quirk(int a, int b)
{
    uint32_t mixed = ((uint32_t)a * 1597334673u) ^ ((uint32_t)b * 3812015801u);
    return (float)((mixed ^ mixed >> 15) * 1597334673u >> 8) / (1 << 24);
}

static inline KzColor mix_colors(uint32_t from, uint32_t to, float share)
{
    KzColor a = kz_rgb(from), b = kz_rgb(to);
    return (KzColor){glm_lerp(a.r, b.r, share), glm_lerp(a.g, b.g, share),
                     glm_lerp(a.b, b.b, share), 1};
}

/* models.c */
bool models_load(Scene *scene, KzError *err);
void models_free(Scene *scene);

/* land.c */
enum { SOWN_SIDE = 48 };

typedef struct Land {
    KzLandscape *landscape;
    uint8_t *types; /* As the ground is painted: a bridge is water, and a castle's ground takes its
                       type. */
    int tree_count;
    struct {
        KzCopyId id;
        KzSpot tile;
    } tufts[SOWN_SIDE][SOWN_SIDE];
} Land;

bool land_create(Land *land, Scene *scene, KzError *err);
void land_free(Land *land);

/* plants.c */
void plants_scatter(Land *land, Scene *scene, const KzTerrain *painted);
void plants_sow_grass(Land *land, const Scene *scene);

/* sky.c */
bool sky_add_clouds(Scene *scene, KzError *err);
void sky_set_look(const Scene *scene);

/* decks.c */
bool decks_build(Scene *scene, KzError *err);

/* works.c: castles and fences. */
enum { CASTLE_BANNERS = 8 };

typedef struct Works {
    struct {
        KzCopyId gatehouses[4], doors[4][2], banners[CASTLE_BANNERS];
        float open[4];
        int faction;
    } castles[MAX_CASTLES];
    KzCopyId fences[MAX_FENCES];
    int fence_count, fence_revision;
    float time;
} Works;

void works_build(Works *works, Scene *scene);
void works_show(Works *works, const Scene *scene);

/* armies.c */
typedef struct Troop {
    KzCopyId soldiers[KZ_FORMATION_MAX_MEMBERS], banners[2];
    int count;
    Arm arm;
    bool is_placed;
    int shown_step;
    bool is_current; /* It is far off and at rest, and has been placed so, */
    vec2s front;     /* here. */
} Troop;

typedef struct Armies {
    Troop troops[MAX_UNITS];
    KzCopyId mount;
} Armies;

void armies_forget(Armies *armies);
void armies_show(Armies *armies, const Scene *scene);

/* flourishes.c: the fallen, arrows and dust. */
enum { MAX_FLOURISHES = 768 };

typedef struct Flourish {
    Model model;
    KzCopyId id;
    vec3s from, to;
    KzColor tint;
    float began, lasts;
} Flourish;

typedef struct Flourishes {
    Flourish all[MAX_FLOURISHES];
    int next;
    KzEffectId dust;
} Flourishes;

void flourishes_hear(Flourishes *flourishes, const Scene *scene, const Event *event);
void flourishes_show(Flourishes *flourishes, const Scene *scene);

/* sounds.c */
typedef struct Sounds {
    KzAudio *audio;
    KzSoundId replies[EVENT_KIND_COUNT], feet, hooves;
    KzVoiceId marching[2];
    float calm; /* Seconds since the player's troops last fought. */
    const char *music;
} Sounds;

bool sounds_load(Sounds *sounds, KzAudio *audio, KzError *err);
void sounds_free(Sounds *sounds);
void sounds_hear(Sounds *sounds, const Scene *scene, const Event *event);
void sounds_update(Sounds *sounds, const Scene *scene, float dt, bool is_running);
