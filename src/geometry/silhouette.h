/* The outline of what is opaque in a picture. */
#pragma once

#include "core/array.h"

#include <kaze/math.h>

typedef struct KzSilhouetteEdge {
    vec2s from,
        to; /* Pixels, with +Y down. What is opaque lies to the right, as the picture is seen. */
} KzSilhouetteEdge;

typedef KZ_ARRAY(KzSilhouetteEdge) KzSilhouetteEdges;

/* Appends straight edges that stray at most `tolerance` pixels from the outlines of RGBA bytes. */
void kz_silhouette_trace(const uint8_t *pixels, int width, int height, float tolerance,
                         KzSilhouetteEdges *edges);
