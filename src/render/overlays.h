/* What is drawn over the lit scene: the wireframe, debug lines, and silhouettes through walls. */
#pragma once

#include "render/draw_list.h"
#include "render/uniforms.h"

typedef struct KzSilhouette {
    uint32_t slot; /* Of its object. */
    uint8_t color[4];
    float ahead; /* Metres from the camera to the plane that it is drawn in, in this frame. */
} KzSilhouette;

/* The zero value has none. */
typedef struct KzOverlays {
    KzColor wireframe;
    KZ_ARRAY(KzSilhouette) silhouettes;
    KzSorter furthest; /* Scratch, as is: */
    KzRuns runs;
} KzOverlays;

/* Ends the scene's pass, whose draw list and depth it spends. */
void kz_overlays_draw(KzWorld *world, const KzFrameUniforms *frame, bool linear_target);

void kz_overlays_free(KzOverlays *overlays);
