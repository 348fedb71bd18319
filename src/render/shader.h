/* A material's shader, and the variants of it that the passes need. */
#pragma once

#include "assets/bank.h"
#include "render/uniforms.h"

#include <kaze/material.h>

typedef enum KzPass {
    KZ_PASS_SHADOW,
    KZ_PASS_GBUFFER,
    KZ_PASS_FORWARD,
    KZ_PASS_OUTLINE,
    KZ_PASS_PLAIN,
    KZ_PASS_SILHOUETTE,
    KZ_PASS_WIREFRAME,
    KZ_PASS_CAPTURE, /* Into an impostor. */
} KzPass;

/* Each is a #define in shaders/object.glsl. A map's is the bit of its unit, and these follow. */
enum {
    KZ_FEATURE_TOON = 1 << KZ_MATERIAL_MAPS,
    KZ_FEATURE_UNLIT = KZ_FEATURE_TOON << 1,
    KZ_FEATURE_MMD = KZ_FEATURE_TOON << 2,
    KZ_FEATURE_ALPHA_MASK = KZ_FEATURE_TOON << 3,
    KZ_FEATURE_ALPHA_BLEND = KZ_FEATURE_TOON << 4,
    KZ_FEATURE_ALPHA_ADD = KZ_FEATURE_TOON << 5,
    KZ_FEATURE_UV_MOTION = KZ_FEATURE_TOON << 6,
    KZ_FEATURE_NORMALS = KZ_FEATURE_TOON << 7,
    KZ_FEATURE_TANGENTS = KZ_FEATURE_TOON << 8,
    KZ_FEATURE_COLORS = KZ_FEATURE_TOON << 9,
    KZ_FEATURE_SKINNED = KZ_FEATURE_TOON << 10,
    KZ_FEATURE_SPHERICAL = KZ_FEATURE_TOON << 11,
    KZ_FEATURE_MORPHED = KZ_FEATURE_TOON << 12,
    KZ_FEATURE_LAMPS = KZ_FEATURE_TOON << 13,
    KZ_FEATURE_FADING = KZ_FEATURE_TOON << 14,
    KZ_FEATURE_IMPOSTOR = KZ_FEATURE_TOON << 15,
    KZ_FEATURE_TINT_BY_ALPHA = KZ_FEATURE_TOON << 16,

    KZ_FEATURES_SHADING = KZ_FEATURE_TOON | KZ_FEATURE_UNLIT | KZ_FEATURE_MMD,
    KZ_FEATURES_TRANSLUCENT = KZ_FEATURE_ALPHA_BLEND | KZ_FEATURE_ALPHA_ADD,
    KZ_FEATURES_DEFORM = KZ_FEATURE_SKINNED | KZ_FEATURE_SPHERICAL | KZ_FEATURE_MORPHED,
};

/* Low quality mirrors the sky only in such a material. An enum has no room for this bit. */
#define KZ_FEATURE_GLOSSY ((uint32_t)KZ_FEATURE_TOON << 17)

typedef struct KzShader KzShader;

extern const KzAssetKind kz_shader_kind;

/* What a game's own code may do, going by the words in it. */
typedef struct KzShaderHabits {
    bool moves_vertices, discards, reads_time;
} KzShaderHabits;

KzShaderHabits kz_shader_habits(const KzShader *shader);

/* Adds a user to the shader of materials that bring none. */
KzShaderId kz_shader_standard(KzAssets *assets);

/* One of the engine's files in shaders/, followed by a game's file or else by `fallback`, another
 * of the engine's. On failure returns a zero id. */
KzShaderId kz_shader_compose(KzAssets *assets, const char *first, const char *path,
                             const char *fallback, KzError *err);

/* Compiles the variant on first use. If that fails it logs why, once, and returns NULL. */
KzGfxProgram *kz_shader_variant(KzShader *shader, KzGfx *gfx, KzPass pass, uint32_t features);
