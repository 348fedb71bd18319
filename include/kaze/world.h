/* The 3D scene. Add one object for each thing, and draw the world once a frame: culling, batching
 * and instancing happen by themselves. Use a world from the app's thread.
 * A call given a stale id warns, and does nothing. */
#pragma once

#include <kaze/camera.h>
#include <kaze/material.h>
#include <kaze/mesh.h>

typedef struct KzWorld KzWorld;

typedef struct KzObjectId {
    uint32_t index, generation;
} KzObjectId;

typedef enum KzShadow {
    KZ_SHADOW_NORMAL,
    KZ_SHADOW_NONE,
    KZ_SHADOW_SHARP, /* For the hero: such objects share a shadow map that fits them closely. */
} KzShadow;

typedef struct KzObjectDesc {
    KzMeshId mesh;         /* Required. */
    KzMaterialId material; /* Zero is matt white. */
    KzTransform transform;
    KzColor tint; /* Zero is white. Objects that differ in tint or data still share a draw. */
    vec2s data;   /* Reaches a game's shader as kz_data. */
    KzShadow shadow;
    bool hidden;
    bool minor; /* Low quality does without it. */
} KzObjectDesc;

/* What the last kz_world_draw did. */
typedef struct KzWorldStats {
    int objects;         /* In the world. */
    int visible_objects; /* Left after culling for the camera. */
    int visible_lights;
    int64_t triangles; /* Of the visible objects, at the levels drawn. */
} KzWorldStats;

/* An empty world under the default look. The caller destroys it before the app ends. */
KzWorld *kz_world_create(KzAssets *assets);

/* Destroys its objects, lights and characters too. NULL is ignored. */
void kz_world_destroy(KzWorld *world);

KzAssets *kz_world_assets(const KzWorld *world);

/* Fills the frame, under the canvas. `time` is in seconds, and reaches shaders as kz_time. */
void kz_world_draw(KzWorld *world, const KzCamera *camera, float time);

KzWorldStats kz_world_stats(const KzWorld *world);

/* Whether what large opaque objects hide is left out, as at first it is. The picture is the same.
 */
void kz_world_set_occlusion_culling(KzWorld *world, bool on);

/* Adds an object, which becomes a user of its mesh and material. On failure returns a zero id. */
KzObjectId kz_object_create(KzWorld *world, const KzObjectDesc *desc, KzError *err);

void kz_object_destroy(KzWorld *world, KzObjectId object);
bool kz_object_exists(const KzWorld *world, KzObjectId object);
void kz_object_set_transform(KzWorld *world, KzObjectId object, KzTransform transform);
void kz_object_set_material(KzWorld *world, KzObjectId object, KzMaterialId material);
void kz_object_set_tint(KzWorld *world, KzObjectId object, KzColor tint);
void kz_object_set_data(KzWorld *world, KzObjectId object, vec2s data);
void kz_object_set_hidden(KzWorld *world, KzObjectId object, bool hidden);

/* Shows the object in this colour wherever something stands between the camera and its bounds.
 * Alpha is its opacity, and zero turns it off. Objects of one colour that touch count as one. */
void kz_object_set_silhouette(KzWorld *world, KzObjectId object, KzColor color);

/* Draws every triangle's edges over the picture in this colour. Zero turns it off. */
void kz_world_set_wireframe(KzWorld *world, KzColor color);
