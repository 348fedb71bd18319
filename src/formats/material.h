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

#define KZ_NO_MAP ((KzMapData){.image = -1, .scale = {{1, 1}}})

typedef enum KzCoverage { KZ_COVERAGE_OPAQUE, KZ_COVERAGE_MASK, KZ_COVERAGE_BLEND } KzCoverage;

typedef enum KzMaterialStyle { KZ_STYLE_GLTF, KZ_STYLE_MTOON, KZ_STYLE_MMD } KzMaterialStyle;

typedef enum KzMToonOutline {
    KZ_MTOON_OUTLINE_NONE,
    KZ_MTOON_OUTLINE_WORLD,  /* The width is in metres. */
    KZ_MTOON_OUTLINE_SCREEN, /* The width is a share of the screen's height. */
} KzMToonOutline;

/* VRMC_materials_mtoon 1.0, in its own terms. Colours are linear. */
typedef struct KzMToonData {
    vec3s shade, matcap, rim, outline_color;
    float shift, shift_map_scale, toony, gi_equalization;
    float rim_power, rim_lift, rim_lighting_mix;
    KzMToonOutline outline_mode;
    float outline_width, outline_lighting_mix;
    vec2s scroll;      /* Uvs a second. */
    float spin;        /* Radians a second. */
    bool writes_depth; /* Though it is blended. */
    int queue_offset;  /* -9 to 9. */
    KzMapData shade_map, shift_map, matcap_map, rim_map, outline_width_map, motion_mask_map;
} KzMToonData;

/* What the specification gives a material that states nothing. */
static inline KzMToonData kz_mtoon_defaults(void)
{
    KzMToonData mtoon = {.shade = {{1, 1, 1}}, .matcap = {{1, 1, 1}}, .shift_map_scale = 1};
    mtoon.toony = mtoon.gi_equalization = 0.9f;
    mtoon.rim_power = 5;
    mtoon.rim_lighting_mix = mtoon.outline_lighting_mix = 1;
    mtoon.shade_map = mtoon.shift_map = mtoon.matcap_map = mtoon.rim_map = KZ_NO_MAP;
    mtoon.outline_width_map = mtoon.motion_mask_map = KZ_NO_MAP;
    return mtoon;
}

/* Numbered as PMX numbers them. */
typedef enum KzMmdSphere {
    KZ_MMD_SPHERE_NONE,
    KZ_MMD_SPHERE_MULTIPLY,
    KZ_MMD_SPHERE_ADD,
    KZ_MMD_SPHERE_SUBTEXTURE, /* Multiplies, and is read by the mesh's second uvs. */
} KzMmdSphere;

enum { KZ_MMD_SHARED_RAMPS = 10 };

/* A PMD or PMX material. Colours are as the file has them, for MMD lights sRGB values directly.
 * Of KzMaterialData's own fields it uses only the name, color_map and double_sided. A model's
 * materials are drawn in the order of their list, blended and writing depth. */
typedef struct KzMmdMaterialData {
    vec3s diffuse, specular, ambient, edge_color;
    float alpha, shininess, edge_alpha;
    float edge_size; /* The file's number, of which 1 is usual. */
    bool has_edge, casts_shadow, receives_shadow;
    KzMmdSphere sphere_mode;
    int sphere_image; /* Or -1. */
    int ramp_image;   /* A toon ramp of its own, or -1. */
    int shared_ramp;  /* 1 to 10 for toon01.bmp to toon10.bmp, or 0. It stands in for a lost own. */
} KzMmdMaterialData;

/* Colours are linear, and 0 means 0. */
typedef struct KzMaterialData {
    const char *name;
    vec3s color, emission; /* Emission may be above 1. */
    float alpha, alpha_cutoff, metallic, roughness, normal_strength, occlusion_strength;
    KzCoverage coverage;
    bool unlit, double_sided;
    KzMapData color_map, metal_roughness_map, normal_map, occlusion_map, emission_map;
    KzMaterialStyle style; /* Says which of these is filled. Either takes the place of `unlit`. */
    KzMToonData mtoon;
    KzMmdMaterialData mmd;
} KzMaterialData;
