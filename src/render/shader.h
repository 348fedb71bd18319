/* A material's shader, and the variants of it that the passes need. */
#pragma once

#include "assets/bank.h"

#include <kaze/material.h>

typedef enum KzPass {
    KZ_PASS_SHADOW,
    KZ_PASS_GBUFFER,
    KZ_PASS_FORWARD,
    KZ_PASS_OUTLINE,
    KZ_PASS_PLAIN,
} KzPass;

/* Each is a #define in shaders/object.glsl. */
typedef enum KzFeature {
    KZ_FEATURE_COLOR_MAP = 1 << 0, /* The maps come first, in the order of their units. */
    KZ_FEATURE_METAL_ROUGHNESS_MAP = 1 << 1,
    KZ_FEATURE_NORMAL_MAP = 1 << 2,
    KZ_FEATURE_OCCLUSION_MAP = 1 << 3,
    KZ_FEATURE_REFLECTION_MAP = 1 << 4,
    KZ_FEATURE_EMISSION_MAP = 1 << 5,
    KZ_FEATURE_TOON = 1 << 6,
    KZ_FEATURE_UNLIT = 1 << 7,
    KZ_FEATURE_ALPHA_MASK = 1 << 8,
    KZ_FEATURE_ALPHA_BLEND = 1 << 9,
    KZ_FEATURE_ALPHA_ADD = 1 << 10,
    KZ_FEATURE_DOUBLE_SIDED = 1 << 11,
    KZ_FEATURE_OUTLINE_BY_ALPHA = 1 << 12,
    KZ_FEATURE_NORMALS = 1 << 13,
    KZ_FEATURE_TANGENTS = 1 << 14,
    KZ_FEATURE_UVS = 1 << 15,
    KZ_FEATURE_UVS2 = 1 << 16,
    KZ_FEATURE_COLORS = 1 << 17,
    KZ_FEATURE_SKINNED = 1 << 18,
    KZ_FEATURE_MORPHED = 1 << 19,
    KZ_FEATURE_LAMPS = 1 << 20,
} KzFeature;

typedef struct KzShader KzShader;

extern const KzAssetKind kz_shader_kind;

/* Adds a user to the shader of materials that bring none. */
KzShaderId kz_shader_standard(KzAssets *assets);

/* Compiles the variant on first use. If that fails it logs why, once, and returns NULL. */
KzGfxProgram *kz_shader_variant(KzShader *shader, KzGfx *gfx, KzPass pass, uint32_t features);
