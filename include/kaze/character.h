/* A model in a world, posed and drawn: a hero, or just as well a crate. Characters of one file
 * share its meshes, materials and clips, and are drawn as instances.
 * A call given a stale id warns, and does nothing, or gives NULL, -1 or the zero value. */
#pragma once

#include <kaze/model.h>
#include <kaze/physics.h>
#include <kaze/pose.h>
#include <kaze/world.h>

typedef struct KzCharacterId {
    uint32_t index, generation;
} KzCharacterId;

typedef struct KzCharacterDesc {
    const char *path;      /* A VRM, PMX, PMD or glTF file, or a zip that holds one; or */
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

/* As kz_object_set_silhouette. */
void kz_character_set_silhouette(KzWorld *world, KzCharacterId character, KzColor color);

/* Debug lines (kaze/debug.h) along its joints, or round what its hair and clothes collide with. */
void kz_character_draw_skeleton(KzWorld *world, KzCharacterId character);
void kz_character_draw_colliders(KzWorld *world, KzCharacterId character);

/* Hides or shows the meshes whose node or material has this name. Says whether there is one. */
bool kz_character_set_mesh_hidden(KzWorld *world, KzCharacterId character, const char *name,
                                  bool hidden);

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

/* Motion. Say what it is to do, and then advance it once a frame. */

/* kz_model_data_add_motion, for every character of its model. A file is added only once. */
int kz_character_add_motion(KzWorld *world, KzCharacterId character, const char *path,
                            KzError *err);

/* kz_model_data_set_bone for the node of that name, or with NULL for none, and for every character
 * of its model. Fails if there is no such node. */
bool kz_character_set_bone(KzWorld *world, KzCharacterId character, KzBone bone, const char *node);

/* Fades to a clip or stock motion, such as "wave". Says whether there is one of that name. */
bool kz_character_perform(KzWorld *world, KzCharacterId character, const char *name);

/* Puts its feet there, turns it the way that it is going, and has it idle, walk, run, jump, fall or
 * land to suit. What it was asked to perform plays to its end first; a loop, until it moves. */
void kz_character_move(KzWorld *world, KzCharacterId character, vec3s feet, vec3s velocity,
                       bool on_ground);

enum { KZ_CHARACTER_MAX_OVERLAYS = 4 };

/* Performs a clip on `bone` and all below it, over whatever the rest of the body does, until it
 * ends or is replaced. A NULL name fades it out. Later bones lie over earlier ones. Fails for an
 * unknown name, a missing bone, or one bone more than KZ_CHARACTER_MAX_OVERLAYS. */
bool kz_character_overlay(KzWorld *world, KzCharacterId character, KzBone bone, const char *name);

/* For full control: kz_animator_play with the model's clip numbers. A `duration` of 0 means the
 * clip's own. */
void kz_character_play(KzWorld *world, KzCharacterId character, const KzPlayDesc *desc);

/* Its animator, to ask whether a clip has finished, or to seek. */
KzAnimator *kz_character_animator(KzWorld *world, KzCharacterId character);

/* Moves its clips, face, hair and clothes on by `dt` seconds. Set its transform first. The result
 * gives the events and the travel of the clip that is playing. If none is, the pose is left as you
 * have set it. */
KzClipSpan kz_character_update(KzWorld *world, KzCharacterId character, float dt);

/* Root motion: how far, in the world, a clip played `in_place` would have taken it. */
vec3s kz_character_travel(const KzWorld *world, KzCharacterId character, KzClipSpan span);

/* The face and the wind. These last until they are set again. */

/* By its own name or a common one (kaze/face.h). 0 leaves it to the clips. Says if there is one. */
bool kz_character_express(KzWorld *world, KzCharacterId character, const char *name, float weight);

/* Keeps its eyes on a point in the world, which is copied. NULL leaves them to the clips. */
void kz_character_look_at(KzWorld *world, KzCharacterId character, const vec3s *target);

/* Metres a second, on its hair and clothes. */
void kz_character_set_wind(KzWorld *world, KzCharacterId character, vec3s wind);

/* The pose. Adjust it in each frame, after kz_character_update. Points are in the world. */

/* To change with kaze/pose.h; kz_world_draw shows the result. It lasts as long as the character.
 * A game whose simulation owns an animator calls kz_pose_animate on it, and then advances. */
KzPose *kz_character_pose(KzWorld *world, KzCharacterId character);

/* As kz_pose_node and kz_pose_bone. */
KzTransform kz_character_node(KzWorld *world, KzCharacterId character, int node);
KzTransform kz_character_bone(KzWorld *world, KzCharacterId character, KzBone bone);

/* As kz_pose_aim and kz_pose_reach. */
void kz_character_aim(KzWorld *world, KzCharacterId character, int node, int tip, vec3s target,
                      float share);
void kz_character_reach(KzWorld *world, KzCharacterId character, KzBone end, vec3s target,
                        float share);

/* Stands each foot on the slope or step that is under it. */
void kz_character_plant_feet(KzWorld *world, KzCharacterId character, const KzPhysics *physics);

/* Things that it holds or wears */

typedef struct KzAttachDesc {
    KzObjectId object;       /* What is attached; or */
    KzCharacterId character; /* a model, such as a sword. */
    KzBone bone;             /* Where; or */
    const char *node;        /* the name of any node. */
    KzTransform offset;      /* In metres, along the axes of kz_character_bone or of the node. */
} KzAttachDesc;

/* Has the thing follow the bone until it is detached, or either is destroyed. Fails if the thing or
 * the place does not exist. */
bool kz_character_attach(KzWorld *world, KzCharacterId character, const KzAttachDesc *desc);

/* Leaves the desc's thing where it is. */
void kz_character_detach(KzWorld *world, KzCharacterId character, const KzAttachDesc *desc);
