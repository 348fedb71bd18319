#include "render/shader.h"

#include "core/memory.h"
#include "render/source.h"

typedef struct Variant {
    KzPass pass;
    KzQuality quality;
    uint32_t features;
    KzGfxProgram *program;
} Variant;

struct KzShader {
    KzSource source; /* The game's; empty in the standard shader. */
    bool has_surface, has_vertex;
    KZ_ARRAY(Variant) variants;
};

static void destroy(KzAssets *assets, void *data)
{
    KzShader *shader = data;
    for (uint32_t i = 0; i < shader->variants.count; i++)
        kz_gfx_program_destroy(kz_assets_gfx(assets), shader->variants.items[i].program);
    KZ_FREE(shader->variants);
    kz_source_free(&shader->source);
    free(shader);
}

const KzAssetKind kz_shader_kind = {"shader", destroy};

static KzGfxProgram *compile(const KzShader *shader, KzGfx *gfx, Variant variant, KzError *err)
{
    static const char *const passes[] = {"SHADOW", "GBUFFER", "FORWARD", "OUTLINE", "PLAIN"};
    /* In the order of KzFeature's bits. */
    static const char *const features[] = {"COLOR_MAP",
                                           "METAL_ROUGHNESS_MAP",
                                           "NORMAL_MAP",
                                           "OCCLUSION_MAP",
                                           "REFLECTION_MAP",
                                           "EMISSION_MAP",
                                           "TOON",
                                           "UNLIT",
                                           "ALPHA_MASK",
                                           "ALPHA_BLEND",
                                           "ALPHA_ADD",
                                           "DOUBLE_SIDED",
                                           "OUTLINE_BY_ALPHA",
                                           "HAS_NORMALS",
                                           "HAS_TANGENTS",
                                           "HAS_UVS",
                                           "HAS_UVS2",
                                           "HAS_COLORS",
                                           "SKINNED",
                                           "MORPHED",
                                           "LAMPS"};
    static const char *const samplers[] = {"kz_color_map",
                                           "kz_metal_roughness_map",
                                           "kz_normal_map",
                                           "kz_occlusion_map",
                                           "kz_reflection_map",
                                           "kz_emission_map",
                                           "kz_texture0",
                                           "kz_texture1",
                                           NULL};

    KzString defines = {0};
    kz_string_printf(&defines, "#define KZ_PASS_%s\n#define KZ_QUALITY %d\n", passes[variant.pass],
                     variant.quality - KZ_QUALITY_LOW);
    for (int i = 0; i < KZ_COUNT(features); i++)
        if (variant.features >> i & 1) kz_string_printf(&defines, "#define KZ_%s\n", features[i]);
    bool solid_shadow =
        variant.pass == KZ_PASS_SHADOW && !(variant.features & KZ_FEATURE_ALPHA_MASK);
    if (shader->has_surface && !solid_shadow && variant.pass != KZ_PASS_PLAIN)
        kz_string_printf(&defines, "#define KZ_GAME_SURFACE\n");
    if (shader->has_vertex) kz_string_printf(&defines, "#define KZ_GAME_VERTEX\n");

    KzCompileDesc desc = {"object.glsl", defines.items, &shader->source, samplers};
    KzGfxProgram *program = kz_source_compile(gfx, &desc, err);
    KZ_FREE(defines);
    return program;
}

/* Drops the features that a pass cannot see, so that more materials share a variant. */
static uint32_t relevant_features(const KzShader *shader, KzPass pass, uint32_t features)
{
    if (pass != KZ_PASS_FORWARD || features & KZ_FEATURE_UNLIT) features &= ~KZ_FEATURE_LAMPS;
    if (pass == KZ_PASS_SHADOW && !shader->has_vertex && !(features & KZ_FEATURE_ALPHA_MASK))
        features &= KZ_FEATURE_SKINNED | KZ_FEATURE_MORPHED;
    return features;
}

KzGfxProgram *kz_shader_variant(KzShader *shader, KzGfx *gfx, KzPass pass, uint32_t features)
{
    Variant wanted = {pass, kz_gfx_quality(gfx), relevant_features(shader, pass, features)};
    for (uint32_t i = 0; i < shader->variants.count; i++) {
        const Variant *made = &shader->variants.items[i];
        if (made->features == wanted.features && made->pass == pass &&
            made->quality == wanted.quality)
            return made->program;
    }
    KzError err;
    wanted.program = compile(shader, gfx, wanted, &err);
    if (!wanted.program) kz_error_log(&err);
    *KZ_PUSH(shader->variants) = wanted;
    return wanted.program;
}

KzShaderId kz_shader_standard(KzAssets *assets)
{
    const char *key = "(standard)";
    KzHandle handle = kz_asset_share(assets, &kz_shader_kind, key);
    if (!handle.generation) handle = kz_asset_add(assets, &kz_shader_kind, key, KZ_NEW(KzShader));
    return KZ_ID(KzShaderId, handle);
}

/* Reads the source and compiles one cheap variant, so that a mistake is reported by the load. */
static bool read_shader(KzAssets *assets, KzShader *shader, const char *path, KzError *err)
{
    if (!kz_source_load(&shader->source, kz_assets_files(assets), path, err)) return false;
    shader->has_surface = kz_source_defines(&shader->source, "surface");
    shader->has_vertex = kz_source_defines(&shader->source, "vertex");
    if (!shader->has_surface && !shader->has_vertex)
        return kz_error_set(err, KZ_ERROR_FORMAT, path,
                            "it defines neither void surface(inout KzSurface s) nor "
                            "void vertex(inout KzVertex v)");
    KzGfx *gfx = kz_assets_gfx(assets);
    Variant trial = {KZ_PASS_GBUFFER, kz_gfx_quality(gfx), KZ_FEATURE_NORMALS};
    KzGfxProgram *program = compile(shader, gfx, trial, err);
    bool compiled = program != NULL;
    kz_gfx_program_destroy(gfx, program);
    return compiled;
}

KzShaderId kz_shader_load(KzAssets *assets, const char *path, KzError *err)
{
    char key[KZ_PATH_MAX];
    if (!kz_files_find(kz_assets_files(assets), path, key, err)) return (KzShaderId){0};
    KzHandle handle = kz_asset_share(assets, &kz_shader_kind, key);
    if (handle.generation) return KZ_ID(KzShaderId, handle);

    KzShader *shader = KZ_NEW(KzShader);
    if (read_shader(assets, shader, path, err))
        handle = kz_asset_add(assets, &kz_shader_kind, key, shader);
    else
        destroy(assets, shader);
    return KZ_ID(KzShaderId, handle);
}

void kz_shader_release(KzAssets *assets, KzShaderId shader)
{
    kz_asset_release(assets, &kz_shader_kind, KZ_HANDLE(shader));
}
