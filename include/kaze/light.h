/* Point and spot lights. They cast no shadows. A world may hold any number; a frame uses the
 * nearest of those in view, as many as its quality allows. */
#pragma once

#include <kaze/world.h>

typedef struct KzLightId {
    uint32_t index, generation;
} KzLightId;

typedef struct KzLightDesc {
    vec3s position;
    KzColor color;   /* Zero is white. */
    float intensity; /* The brightness of a white wall 1 m away. 0 means 10. */
    float range;     /* Metres at which it has faded to nothing. 0 means 10. */
    vec3s direction; /* Zero for a point light; otherwise where the spot shines. */
    float cone;      /* Radians from a spot's axis to its edge. 0 means 45 degrees. */
    float hardness;  /* The share of the cone, 0 to 1, that is at full brightness. */
    bool minor;      /* Low quality, where any lamp slows every pixel, does without it. */
} KzLightDesc;

/* The world owns the light. On failure returns a zero id. */
KzLightId kz_light_create(KzWorld *world, const KzLightDesc *desc, KzError *err);

/* Replaces every setting. */
void kz_light_set(KzWorld *world, KzLightId light, const KzLightDesc *desc);

void kz_light_destroy(KzWorld *world, KzLightId light);
