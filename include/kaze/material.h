/* How surfaces look. docs/shaders.md describes the shaders that a game can add. */
#pragma once

#include <kaze/color.h>
#include <kaze/texture.h>

typedef struct KzMaterialId {
    uint32_t index, generation;
} KzMaterialId;

typedef struct KzShaderId {
    uint32_t index, generation;
} KzShaderId;

typedef enum KzShading {
    KZ_SHADING_PBR,  /* glTF's metal and roughness model. */
    KZ_SHADING_TOON, /* Two tones and a rim. */
    KZ_SHADING_UNLIT,
} KzShading;

typedef enum KzAlphaMode {
    KZ_ALPHA_OPAQUE,
    KZ_ALPHA_MASK,  /* Holes where alpha is under the cutoff. */
    KZ_ALPHA_BLEND, /* Translucent: drawn back to front, and casts no shadow. */
    KZ_ALPHA_ADD,   /* The same, but adds its light to what is behind. */
} KzAlphaMode;

/* A texture as a material reads it. The uvs are scaled, then rotated, then offset. */
typedef struct KzMap {
    KzTextureId texture; /* Zero for none. */
    KzSampler sampler;
    bool second_uvs;
    vec2s offset;
    float rotation; /* Radians, as KHR_texture_transform counts them. */
    vec2s scale;    /* All zero means 1. */
} KzMap;

typedef struct KzToon {
    KzColor shade;  /* Multiplies the side away from the sun. Zero is a cool violet. */
    float shift;    /* -1 to 1. Above 0 the lit side reaches further round; 1 is never shaded. */
    float softness; /* 0 to 1: the width of the edge between the tones. */
    KzColor rim;    /* Light along the silhouette; alpha is its strength. Zero for none. */
} KzToon;

/* A line round the silhouette. It needs smooth normals. */
typedef struct KzOutline {
    float width;          /* Metres; 0 for none. It is kept visible far off and thin close up. */
    KzColor color;        /* Zero is near black. */
    bool by_vertex_alpha; /* Each vertex's alpha scales the width. */
} KzOutline;

enum { KZ_MATERIAL_PARAMS = 16, KZ_MATERIAL_TEXTURES = 2 };

/* The zero value is matt white. */
typedef struct KzMaterialDesc {
    KzShading shading;
    KzColor color; /* Zero is white. Multiplied by the map, vertex colours and object's tint. */
    KzMap color_map;
    float metallic;            /* 0 to 1. */
    float smoothness;          /* 0 is matt and 1 a mirror: one less glTF's roughness. */
    KzMap metal_roughness_map; /* Linear. Blue scales metallic, and green roughness. */
    KzMap normal_map;          /* Linear, tangent space, green up. */
    float normal_strength;     /* 0 means 1. */
    KzMap occlusion_map;       /* Linear. Red scales the sky's light. */
    float occlusion_strength;  /* 0 means 1. */
    KzMap reflection_map;      /* Linear. Red scales the sky's reflection: glass but not frames. */
    KzColor emission;
    float emission_strength; /* 0 means 1. Above 1 it blooms. */
    KzMap emission_map;
    KzAlphaMode alpha_mode;
    float alpha_cutoff; /* 0 means 0.5. */
    int order;          /* Translucents draw by rising order first, and by distance second. */
    bool double_sided;
    KzToon toon;
    KzOutline outline;
    KzShaderId shader;                    /* A game's own; zero for none. It is given: */
    float params[KZ_MATERIAL_PARAMS];     /* as kz_params[0] to [3], */
    KzMap textures[KZ_MATERIAL_TEXTURES]; /* as kz_texture0 and kz_texture1. */
} KzMaterialDesc;

/* Becomes a user of its textures and shader. On failure returns a zero id. */
KzMaterialId kz_material_create(KzAssets *assets, const KzMaterialDesc *desc, KzError *err);

/* Replaces every setting, for all objects that use it. On failure it stays as it was. */
bool kz_material_update(KzAssets *assets, KzMaterialId material, const KzMaterialDesc *desc,
                        KzError *err);

/* Its settings, to change or to base another on. The zero value for a stale id. */
KzMaterialDesc kz_material_desc(const KzAssets *assets, KzMaterialId material);

void kz_material_release(KzAssets *assets, KzMaterialId material);

/* Loads GLSL that defines `void surface(inout KzSurface s)`, `void vertex(inout KzVertex v)` or
 * both. A compile error names the file and line. On failure returns a zero id. */
KzShaderId kz_shader_load(KzAssets *assets, const char *path, KzError *err);

void kz_shader_release(KzAssets *assets, KzShaderId shader);
