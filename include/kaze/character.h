/* A model in a world, posed and drawn: a hero, or just as well a crate. Characters of one file
 * share its meshes, materials and clips, and are drawn as instances.
 * A call given a stale id does nothing, or gives NULL, -1 or the zero value. */
#pragma once

#include <kaze/model.h>
#include <kaze/pose.h>
#include <kaze/world.h>

typedef struct KzCharacterId {
    uint32_t index, generation;
} KzCharacterId;

typedef struct KzCharacterDesc {
    const char *path;      /* A .gltf or .glb file; or */
    KzModelId model;       /* a model that is loaded already. */
    KzTransform transform; /* Of its feet. It faces +Z. */
    float height; /* Metres. The rest pose is scaled to this and stood on the transform's origin.
                   * 0 keeps the size and the origin of the file. */
    KzShadow shadow;
    bool hidden;
} KzCharacterDesc;

/* Adds a character in its rest pose. The world owns it, and it is a user of its model.
 * Keeps no pointer from `desc`. On failure returns a zero id. */
KzCharacterId kz_character_create(KzWorld *world, const KzCharacterDesc *desc, KzError *err);

void kz_character_destroy(KzWorld *world, KzCharacterId character);
bool kz_character_exists(const KzWorld *world, KzCharacterId character);
void kz_character_set_transform(KzWorld *world, KzCharacterId character, KzTransform transform);
void kz_character_set_hidden(KzWorld *world, KzCharacterId character, bool hidden);
void kz_character_set_tint(KzWorld *world, KzCharacterId character, KzColor tint);

/* A box in the world that holds it as it is now posed. Empty if it has no meshes. */
KzBox kz_character_bounds(KzWorld *world, KzCharacterId character);

/* Its model's facts, and the names of its nodes, clips and materials. */
const KzModelData *kz_character_data(const KzWorld *world, KzCharacterId character);

/* As kz_model_data_find_node and its like: a number, or -1. */
int kz_character_find_node(const KzWorld *world, KzCharacterId character, const char *name);
int kz_character_find_clip(const KzWorld *world, KzCharacterId character, const char *name);
int kz_character_find_material(const KzWorld *world, KzCharacterId character, const char *name);

/* The material that this character shows in one of its model's slots. Do not release it. */
KzMaterialId kz_character_material(const KzWorld *world, KzCharacterId character, int slot);

/* Swaps it for this character alone, which becomes a user of it. Zero restores the model's. */
void kz_character_set_material(KzWorld *world, KzCharacterId character, int slot,
                               KzMaterialId material);

/* Its pose, to change with kaze/pose.h; kz_world_draw shows the result. It lasts as long as the
 * character. A game whose simulation owns an animator calls kz_pose_animate on it each frame. */
KzPose *kz_character_pose(KzWorld *world, KzCharacterId character);

/* A small program can leave the animator to the character. This is kz_animator_play with the
 * model's clip numbers, and a `duration` of 0 means the clip's own. */
void kz_character_play(KzWorld *world, KzCharacterId character, const KzPlayDesc *desc);

/* Steps that animator by `dt` seconds and sets the pose from it. The result gives its events. */
KzClipSpan kz_character_advance(KzWorld *world, KzCharacterId character, float dt);

/* That animator, to ask whether a clip has finished, or to seek. */
KzAnimator *kz_character_animator(KzWorld *world, KzCharacterId character);

/* A node in the world as it is now posed: where a hand is, to put a sword in it. */
KzTransform kz_character_node(KzWorld *world, KzCharacterId character, int node);

/* kz_pose_aim, with `target` in the world. Set the character's transform first. */
void kz_character_aim(KzWorld *world, KzCharacterId character, int node, int tip, vec3s target,
                      float share);
