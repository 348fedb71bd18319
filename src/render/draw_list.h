/* Turns the objects that a view can see into instanced draws. */
#pragma once

#include "core/sort.h"
#include "render/shader.h"
#include "render/spatial.h"

#include <kaze/world.h>

/* Mirrors the instance attributes of shaders/vertex.glsl. */
typedef struct KzInstance {
    float rows[3][4];
    uint8_t tint[4]; /* sRGB. At the two levels below, alpha is how far it has dissolved. */
    uint32_t palette;
    vec2s data;
} KzInstance;

/* Past a mesh's own levels: its last, while it dissolves; and its impostor. */
enum { KZ_LEVEL_FADING = KZ_MESH_MAX_LEVELS, KZ_LEVEL_IMPOSTOR, KZ_LEVELS };

/* Instances in a row that share a batch and a level. */
typedef struct KzRun {
    uint32_t batch, level;
    uint32_t first, count;
} KzRun;

typedef KZ_ARRAY(KzRun) KzRuns;

/* The zero value is empty. */
typedef struct KzDrawList {
    KzIndexList visible; /* The objects from which it is built. */
    KZ_ARRAY(KzInstance) instances;
    KzRuns opaque;      /* By their materials' order, then near first. */
    KzRuns translucent; /* By their materials' order, then far first. */
    /* Scratch. */
    KzIndexList group_sizes;
    KZ_ARRAY(struct KzListed) listed;
    KzSorter nearest, furthest;
} KzDrawList;

typedef struct KzListDesc {
    vec3s eye;
    vec3s forward; /* Set for an orthographic view, in which only depth orders things. */
    float detail;  /* Scales the distances of mesh levels. */
    float pixel, pixel_growth; /* Metres across a pixel at the eye, and more for each metre away. */
    float far_detail;          /* Scales the distances of impostors. */
    bool no_minor;
    uint32_t casters; /* Unless 0: keep, as opaque, only the casters with these bits of KzShadow, */
    float least_size; /* and that are at least this many metres across. */
} KzListDesc;

/* For the camera's own view. */
KzListDesc kz_list_desc(const KzWorld *world, const KzFrameUniforms *frame);

/* It only reads the world, so several threads may each build one. */
void kz_draw_list_build(KzDrawList *list, const KzWorld *world, const KzListDesc *desc);

/* Makes its instances those that kz_submit draws. */
void kz_draw_list_upload(const KzDrawList *list, const KzWorld *world);

void kz_draw_list_free(KzDrawList *list);

/* Which of the opaque runs a call draws. */
typedef enum KzSelection { KZ_SELECT_ALL, KZ_SELECT_DEFERRED, KZ_SELECT_FORWARD } KzSelection;

/* Draws runs of the uploaded list in the current pass. `features` are added to each run's own.
 * A forward pass draws outlines too. */
void kz_submit(const KzWorld *world, const KzRuns *runs, KzPass pass, KzSelection selection,
               uint32_t features);
