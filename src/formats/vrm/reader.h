/* What the parts of the VRM reader share. It runs once the glTF beneath it has been read.
 *
 * Exporters leave behind links to things that the artist has deleted, so a link that leads nowhere
 * is a warning, and what needed it is left out. */
#pragma once

#include "formats/gltf/reader.h"
#include "formats/vrm.h"

/* json.c */

/* A value that is an index among `count` things of a `kind`. -1 if it is absent or negative. */
int kz_vrm_link(KzGltf *gltf, const json_t *value, int count, const char *kind);
int kz_vrm_node(KzGltf *gltf, const json_t *object, const char *key);

/* An array of at most KZ_VRM_MAX_ITEMS, or NULL. */
json_t *kz_vrm_list(KzGltf *gltf, const json_t *object, const char *key);

vec3s kz_vrm_vector(KzGltf *gltf, const json_t *object, const char *key, vec3s fallback);

/* VRM 0.x's {"x", "y", "z"}, which is in Unity's left-handed axes. */
vec3s kz_vrm0_vector(KzGltf *gltf, const json_t *object, const char *key, vec3s fallback);

/* materials0.c */

/* The value that a property of VRM 0.x's shaders, such as "_Color", sets. False if none. */
bool kz_vrm0_material_value(const char *property, const json_t *numbers, KzMaterialBind *bind);

/* The stages. `vrm` is the extension of that version. */

void kz_vrm0_turn_model(KzModelData *model);
void kz_vrm0_read_materials(KzGltf *gltf, const json_t *vrm);
void kz_vrm0_read_expressions(KzGltf *gltf, const json_t *vrm);
void kz_vrm0_read_springs(KzGltf *gltf, const json_t *vrm, KzVrmRig *rig);
void kz_vrm1_read_expressions(KzGltf *gltf, const json_t *vrm);
void kz_vrm1_read_springs(KzGltf *gltf, KzVrmRig *rig);
void kz_vrm1_read_constraints(KzGltf *gltf, KzVrmRig *rig);
void kz_vrm_read_credits(KzGltf *gltf, const json_t *vrm, bool is_version0);

/* Turns the tracks of a VRMA's stand-in nodes into tracks of expressions and of the gaze. */
void kz_vrma_convert_tracks(KzGltf *gltf, const json_t *vrma);
