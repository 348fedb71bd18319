/* What each quality spends on a frame. */
#pragma once

#include "render/uniforms.h"

typedef struct KzBudget {
    bool deferred; /* With a G-buffer and post-processing; otherwise forward and finished in place.
                    */
    float pixels;  /* The scene is drawn with as near this many as the next two allow. */
    float least_scale, most_scale; /* Of the screen's width. */
    float detail;                  /* Scales the distances of mesh levels. */
    float far_detail;              /* And of impostors. */
    bool no_minor;                 /* It leaves out minor objects and lights. */
    int cascades;
    bool has_sharp_layer; /* Otherwise the cascades take the sharp casters too. */
    int shadow_size;      /* Texels along a layer. */
    int shadow_stride;    /* Texels by which a cascade's map moves at a time. */
    float shadow_reach;   /* The share of the look's shadow distance that is drawn. */
    int sky_size;         /* Texels along a face. */
    uint32_t lamps;
} KzBudget;

const KzBudget *kz_budget(const KzGfx *gfx);
