/* Any motion on any humanoid. docs/animation.md is the guide. */
#pragma once

#include <kaze/animator.h>
#include <kaze/humanoid.h>
#include <kaze/model_data.h>

/* The engine's own motions. Each is a clip number on every humanoid, and kz_model_data_find_clip
 * finds it by its name, such as "wave", unless the model has a clip of that name itself.
 * One is fitted to a model the first time that it is used. */
typedef enum KzMotion {
    KZ_MOTION_IDLE = 1 << 24,
    KZ_MOTION_WALK,
    KZ_MOTION_RUN,
    KZ_MOTION_JUMP,
    KZ_MOTION_FALL,
    KZ_MOTION_LAND,
    KZ_MOTION_CROUCH,
    KZ_MOTION_CLIMB,
    KZ_MOTION_ATTACK,
    KZ_MOTION_HURT,
    KZ_MOTION_DIE,
    KZ_MOTION_CARRY,
    KZ_MOTION_THROW,
    KZ_MOTION_WAVE,
    KZ_MOTION_VICTORY,
    KZ_MOTION_END, /* One past the last. */
} KzMotion;

/* What a simulation, which has no model, needs to know of one. */
typedef struct KzMotionFacts {
    const char *name; /* Such as "walk". */
    float duration;   /* Seconds. */
    float speed;      /* Of the walk and the run: metres a second, on legs 0.86 m long. */
    bool once;        /* It is not a loop. */
} KzMotionFacts;

/* The zero value, named "", for any other number. */
KzMotionFacts kz_motion_facts(int motion);

typedef enum KzMotionEvent {
    KZ_MOTION_EVENT_NONE,
    KZ_MOTION_EVENT_LEFT_STEP, /* A foot comes down, in the walk, the run or any gait. */
    KZ_MOTION_EVENT_RIGHT_STEP,
    KZ_MOTION_EVENT_HIT,     /* The attack lands. */
    KZ_MOTION_EVENT_RELEASE, /* The throw lets go. */
} KzMotionEvent;

/* kz_clip_span_next_event, with the events of the stock motions. */
KzMotionEvent kz_motion_next_event(KzClipSpan *span);

/* Whether it has hips, a head, and both arms and legs, so that any motion can play on it. */
bool kz_model_data_is_humanoid(const KzModelData *model);

/* The node that is this bone, or -1. */
int kz_model_data_bone(const KzModelData *model, KzBone bone);

/* Corrects the map: the bone is now `node`, or with -1 is missing. The stock motions follow at
 * once; motions that were added before do not. Fails for a number out of range. */
bool kz_model_data_set_bone(KzModelData *model, KzBone bone, int node);

/* Appends the clips of a VRMA, VMD or glTF file to the model's, and returns the number of the
 * first; or -1 on failure. A clip made for another skeleton is retargeted, and a lone clip
 * takes the name of its file. Tracks that match nothing add warnings to the model. */
int kz_model_data_add_motion(KzModelData *model, const KzFiles *files, const char *path,
                             KzError *err);

/* The same, from a file that is loaded already: so that its own map can be corrected first, or to
 * serve many models. Keeps no pointer from `motion`. `name` stands for its path. */
int kz_model_data_add_clips(KzModelData *model, const KzModelData *motion, const char *name,
                            KzError *err);

/* Root motion: how far over the ground a clip has carried the body at `time` seconds, in the
 * model's space. A table of these serves kz_clip_span_travel, which needs no model. */
vec3s kz_model_data_travel(const KzModelData *model, int clip, float time);

/* Any walking or running clip as a gait, in the model's units. Its speed is found from how its feet
 * move while they are down, which takes some time: keep the result. 0 if it is no humanoid's. */
KzGait kz_model_data_gait(const KzModelData *model, int clip);
