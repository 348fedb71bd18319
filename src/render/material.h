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
    bool casts_shadow;
    bool invisible;        /* Blended with an alpha of 0, as a blush is until it is called for. */
    bool is_solid;         /* It fills every pixel of its triangles, just where they are. */
    bool has_moving_holes; /* So its shadow changes with time. */
    float vertex_reach, outline_reach; /* Metres beyond its triangles that it may draw. */
    uint32_t caster_edits;             /* How many updates may have changed its shadow. */
    KzGfxBuffer *uniforms;
    KzGfxTexture *textures[KZ_MATERIAL_UNITS]; /* NULL where it has none. */
    KzSampler samplers[KZ_MATERIAL_UNITS];

    /* A crowd's objects dissolve, from this level of their mesh, once a pixel is this wide in the
     * mesh's units. Any impostor, which the crowd owns, then takes their place. */
    float far_pixel;
    uint32_t fading_level;
    const struct KzMaterial *impostor;
} KzMaterial;

extern const KzAssetKind kz_material_kind;

static inline bool kz_material_is_translucent(const KzMaterial *material)
{
    return material->features & KZ_FEATURES_TRANSLUCENT;
}

/* One of a desc's KZ_MATERIAL_UNITS maps. */
KzTextureMap *kz_material_map(KzMaterialDesc *desc, int unit);

KzMaterialUniforms kz_material_uniforms(const KzMaterialDesc *desc);

/* After a shader has been reloaded. */
void kz_materials_follow_shader(KzAssets *assets, const KzShader *shader);
