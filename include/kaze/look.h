/* A world's light and air, and how its picture is finished. The zero value is a clear afternoon. */
#pragma once

#include <kaze/world.h>

typedef struct KzSun {
    vec3s direction;       /* Toward the sun. Zero is high, in front and to one side. */
    KzColor color;         /* Zero is warm white. */
    float intensity;       /* The brightness of a white wall that faces it. 0 means 1. */
    float hardness;        /* 0 fades with the angle as real light does; 1 comes on at once. */
    float shadow_distance; /* Metres from the camera that shadows reach. 0 means 150. */
    bool no_shadow;
    bool off;
} KzSun;

typedef enum KzSkyKind {
    KZ_SKY_PROCEDURAL,
    KZ_SKY_PANORAMA, /* paths[0] is equirectangular, usually .hdr. Its middle lies toward -Z. */
    KZ_SKY_CUBE,     /* Six square images, in OpenGL's order: +X, -X, +Y, -Y, +Z, -Z. */
    KZ_SKY_COLOR,    /* `horizon` in every direction. */
} KzSkyKind;

/* The backdrop, which also lights the world and shows in its reflections. */
typedef struct KzSky {
    KzSkyKind kind;
    const char *paths[6];
    float intensity; /* 0 means 1. */
    /* The procedural sky's colours, from the top down. Zero picks daylight's. */
    KzColor zenith, middle, horizon, ground;
    KzColor glow; /* The horizon under the sun. It is drawn at twice this brightness. */
    float clouds; /* 0 to 1: how many heaps and streaks there are. */
    KzColor cloud_lit, cloud_shade;
} KzSky;

/* Diffuse light where the sun does not reach. */
typedef struct KzAmbient {
    KzColor above, below; /* If `above` is set, these stand in for the sky's own light. */
    float intensity;      /* 0 means 1. */
} KzAmbient;

typedef struct KzHaze {
    float density;   /* The share of light lost in each metre at height 0. 0 for no haze. */
    float start;     /* Metres of clear air around the camera. */
    float height;    /* Metres over which it thins to a third. 0 keeps it even. */
    KzColor color;   /* Zero is the sky's horizon. */
    KzColor sunward; /* Toward the sun, at twice this brightness. Zero is `color`. */
} KzHaze;

typedef enum KzToneMap {
    KZ_TONE_NEUTRAL, /* Keeps authored colours, and rolls off only the highlights. */
    KZ_TONE_FILM,    /* Lifts the shade and compresses widely, for scenes with a hard sun. */
    KZ_TONE_NONE,
} KzToneMap;

typedef struct KzFinish {
    KzToneMap tone_map;
    float exposure; /* Stops. */
    float contrast; /* 0 to 1. */
    float vignette; /* 0 to 1. */
    float bloom;    /* How much the light above 1 spreads. 0 means 0.2. */
    bool no_bloom;
    float occlusion; /* The depth of contact shade. 0 means 1. */
    bool no_occlusion;
    float ink;         /* 0 to 1: lines along creases and edges, drawn at medium and high. */
    KzColor ink_color; /* Multiplies the surface. Zero is a dark violet. */
} KzFinish;

typedef struct KzLook {
    KzSun sun;
    KzSky sky;
    KzAmbient ambient;
    KzHaze haze;
    KzFinish finish;
    /* The cheapest look, at any quality: each vertex is lit by 0.35 + 0.65 * max(n.sun, 0),
     * straight on its sRGB colour, over sky.horizon. Lights, shadows, haze and finish are off. */
    bool plain;
} KzLook;

/* Keeps no pointer from `look`. Changing the sky or the sun's direction bakes the sky again, which
 * takes a moment; the rest is free to change every frame. On failure the old look stays. */
bool kz_world_set_look(KzWorld *world, const KzLook *look, KzError *err);
