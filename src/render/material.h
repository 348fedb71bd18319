/* A material as the passes use it. */
#pragma once

#include "render/shader.h"
#include "render/uniforms.h"

enum { KZ_MATERIAL_UNITS = KZ_MATERIAL_MAPS + KZ_MATERIAL_TEXTURES };

typedef struct KzMaterial {
    KzMaterialDesc desc;
    KzShaderId shader_id; /* The desc's, or the standard one. */
    KzShader *shader;
    uint32_t features;
    KzGfxBuffer *uniforms;
    KzGfxTexture *textures[KZ_MATERIAL_UNITS]; /* NULL where it has none. */
    KzSampler samplers[KZ_MATERIAL_UNITS];
} KzMaterial;

extern const KzAssetKind kz_material_kind;

static inline bool kz_material_is_translucent(const KzMaterial *material)
{
    return material->features & (KZ_FEATURE_ALPHA_BLEND | KZ_FEATURE_ALPHA_ADD);
}
