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
    KZ_SHADING_TOON, /* VRM's MToon: two tones and a rim. */
    KZ_SHADING_UNLIT,
    KZ_SHADING_MMD, /* MikuMikuDance's: a ramp, a sphere map and a highlight. */
} KzShading;

typedef enum KzAlphaMode {
    KZ_ALPHA_OPAQUE,
    KZ_ALPHA_MASK,  /* Holes where alpha is under the cutoff. */
    KZ_ALPHA_BLEND, /* Translucent: drawn back to front. */
    KZ_ALPHA_ADD,   /* The same, but adds its light to what is behind. */
} KzAlphaMode;

/* A texture as a material reads it. The uvs are scaled, then rotated, then offset. */
typedef struct KzTextureMap {
    KzTextureId texture; /* Zero for none. */
    KzSampler sampler;
    bool second_uvs;
    vec2s offset;
    float rotation; /* Radians, as KHR_texture_transform counts them. */
    vec2s scale;    /* All zero means 1. */
} KzTextureMap;

typedef struct KzToon {
    KzColor shade;  /* Multiplies the side away from the light. Zero is a cool violet. */
    float shift;    /* Added to the cosine of the light. At 1 the surface is never turned away. */
    float softness; /* 0 to 1: the width of the edge between the tones. One less MToon's toony. */
    KzColor rim;    /* Light along the silhouette; alpha is its strength. Zero for none. */
    KzTextureMap shade_map;
    bool own_shade; /* `shade` and its map take the place of the colour and its map, as in VRM. */
    KzTextureMap shift_map; /* Linear. Red, times `shift_map_scale`, adds to the shift. */
    float shift_map_scale;
    float relief;            /* 0 to 1: how far the sky's light follows the normal. */
    float rim_power;         /* The higher, the thinner. 0 means 5. */
    float rim_lift;          /* Spreads the rim inward. */
    float rim_glow;          /* 0 to 1: how far the rim and matcap shine without any light. */
    KzTextureMap rim_map;    /* Multiplies the rim and matcap. */
    KzTextureMap matcap_map; /* A picture of a ball, read by the normal and added. */
    KzColor matcap;          /* Multiplies it. Zero is white. */
} KzToon;

typedef struct KzMmdShading {
    KzColor specular; /* Zero for no highlight. */
    float shininess;  /* Its exponent. */
    KzTextureMap
        ramp_map; /* Multiplies: its top toward the light, and its bottom away and in shadow. */
    KzTextureMap
        sphere_map; /* A picture of a ball, read by the normal; or by the second uvs if it says. */
    bool sphere_adds; /* Otherwise it multiplies. */
    /* Each multiplies a map, and its alpha is the share of that map that shows. Zero is white. */
    KzColor color_tint, sphere_tint, ramp_tint;
} KzMmdShading;

typedef enum KzOutlineMode {
    KZ_OUTLINE_ADAPTIVE, /* Metres, but kept visible far off and thin close up. */
    KZ_OUTLINE_WORLD,    /* Metres. */
    KZ_OUTLINE_SCREEN,   /* A share of the picture's height, until a figure is small in it. */
} KzOutlineMode;

/* A line round the silhouette. It needs smooth normals. */
typedef struct KzOutline {
    float width;          /* 0 for none. */
    KzColor color;        /* Zero is near black. */
    bool by_vertex_alpha; /* Each vertex's alpha scales the width. */
    KzOutlineMode mode;
    KzTextureMap width_map; /* Linear. Green scales the width. */
    float lighting;         /* 0 to 1: how far a toon surface's own shaded colour multiplies it. */
} KzOutline;

/* Moves the uvs of a material's maps with time, before each map's own transform. */
typedef struct KzUvMotion {
    vec2s scroll;          /* Uvs a second. */
    float spin;            /* Radians a second, about (0.5, 0.5). */
    KzTextureMap mask_map; /* Linear. Blue scales both. */
} KzUvMotion;

enum { KZ_MATERIAL_PARAMS = 16, KZ_MATERIAL_TEXTURES = 2 };

/* The zero value is matt white. */
typedef struct KzMaterialDesc {
    KzShading shading;
    KzColor color; /* Zero is white. Multiplied by the map, vertex colours and object's tint. */
    KzTextureMap color_map;
    float metallic;                   /* 0 to 1. */
    float smoothness;                 /* 0 is matt and 1 a mirror: one less glTF's roughness. */
    KzTextureMap metal_roughness_map; /* Linear. Blue scales metallic, and green roughness. */
    KzTextureMap normal_map;          /* Linear, tangent space, green up. */
    float normal_strength;            /* 0 means 1. */
    KzTextureMap occlusion_map;       /* Linear. Red scales the sky's light. */
    float occlusion_strength;         /* 0 means 1. */
    KzTextureMap
        reflection_map; /* Linear. Red scales the sky's reflection: glass but not frames. */
    KzColor emission;
    float emission_strength; /* 0 means 1. Above 1 it blooms. */
    KzTextureMap emission_map;
    KzAlphaMode alpha_mode;
    float alpha_cutoff; /* 0 means 0.5. */
    int order;          /* Surfaces draw by rising order first, and by distance second. */
    bool writes_depth;  /* Though translucent, it hides what is drawn later, and casts a shadow. */
    bool double_sided, no_vertex_colors;
    bool tint_by_alpha; /* A vertex's alpha is how far the object's tint colours it: a uniform. */
    bool no_shadow;
    bool takes_no_shadow; /* For toon and MMD shading. */
    KzToon toon;
    KzMmdShading mmd;
    KzOutline outline;
    KzUvMotion uv_motion;
    KzShaderId shader;                           /* A game's own; zero for none. It is given: */
    float params[KZ_MATERIAL_PARAMS];            /* as kz_params[0] to [3], */
    KzTextureMap textures[KZ_MATERIAL_TEXTURES]; /* as kz_texture0 and kz_texture1. */
    float vertex_reach; /* Metres, at most, that its vertex() moves a point. 0 means 0.5. */
} KzMaterialDesc;

/* Becomes a user of its textures and shader. On failure returns a zero id. */
KzMaterialId kz_material_create(KzAssets *assets, const KzMaterialDesc *desc, KzError *err);

/* Replaces every setting, for all objects that use it. On failure it stays as it was. */
bool kz_material_set(KzAssets *assets, KzMaterialId material, const KzMaterialDesc *desc,
                     KzError *err);

/* Its settings, to change or to base another on. The zero value for a stale id. */
KzMaterialDesc kz_material_desc(const KzAssets *assets, KzMaterialId material);

void kz_material_release(KzAssets *assets, KzMaterialId material);

/* Loads GLSL that defines `void surface(inout KzSurface s)`, `void vertex(inout KzVertex v)` or
 * both. A compile error names the file and line. On failure returns a zero id. */
KzShaderId kz_shader_load(KzAssets *assets, const char *path, KzError *err);

void kz_shader_release(KzAssets *assets, KzShaderId shader);
