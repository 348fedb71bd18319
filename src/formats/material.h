/* A material as plain data, the same whichever format it came from. */
#pragma once

#include <kaze/math.h>

typedef enum KzMapWrap { KZ_MAP_REPEAT, KZ_MAP_CLAMP, KZ_MAP_MIRROR } KzMapWrap;

typedef struct KzMapData {
    int image;
    KzMapWrap wrap_u, wrap_v;
    bool nearest, no_mipmaps, second_uvs;
    vec2s offset, scale;
    float rotation;
} KzMapData;

typedef enum KzCoverage { KZ_COVERAGE_OPAQUE, KZ_COVERAGE_MASK, KZ_COVERAGE_BLEND } KzCoverage;

/* Colours are linear, and 0 means 0. */
typedef struct KzMaterialData {
    const char *name;
    vec3s color, emission; /* Emission may be above 1. */
    float alpha, alpha_cutoff, metallic, roughness, normal_strength, occlusion_strength;
    KzCoverage coverage;
    bool unlit, double_sided;
    KzMapData color_map, metal_roughness_map, normal_map, occlusion_map, emission_map;
} KzMaterialData;
