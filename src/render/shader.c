#include "render/shader.h"

#include "core/memory.h"
#include "render/material.h"
#include "render/source.h"

typedef struct Variant {
    KzPass pass;
    KzQuality quality;
    uint32_t features;
    KzGfxProgram *program;
} Variant;

struct KzShader {
    KzSource source;              /* The game's; empty in the standard shader. */
    char *path;                   /* Of the game's file, or NULL. */
    const char *first, *fallback; /* As kz_shader_compose takes them, or NULL. */
    bool has_surface, has_vertex;
    bool discards, reads_time;
    KZ_ARRAY(Variant) variants;
};

static void destroy(KzAssets *assets, void *data)
{
    KzShader *shader = data;
    for (uint32_t i = 0; i < shader->variants.count; i++)
        kz_gfx_program_destroy(kz_assets_gfx(assets), shader->variants.items[i].program);
    KZ_FREE(shader->variants);
    kz_source_free(&shader->source);
    free(shader->path);
    free(shader);
}

const KzAssetKind kz_shader_kind = {"shader", destroy};

KzShaderHabits kz_shader_habits(const KzShader *shader)
{
    return (KzShaderHabits){shader->has_vertex, shader->discards, shader->reads_time};
}

/* Whether a pass draws only the shape, and reads the material just for the holes in it. */
static bool is_flat(KzPass pass)
{
    return pass == KZ_PASS_SHADOW || pass == KZ_PASS_SILHOUETTE || pass == KZ_PASS_WIREFRAME;
}

static bool runs_surface(const KzShader *shader, KzPass pass, uint32_t features)
{
    return shader->has_surface && pass != KZ_PASS_PLAIN &&
           (!is_flat(pass) || features & KZ_FEATURE_ALPHA_MASK);
}

static KzGfxProgram *compile(const KzShader *shader, KzGfx *gfx, Variant variant, KzError *err)
{
    static const char *const passes[] = {"SHADOW", "GBUFFER",    "FORWARD",   "OUTLINE",
                                         "PLAIN",  "SILHOUETTE", "WIREFRAME", "CAPTURE"};
    /* In the order of their bits. */
    static const char *const features[] = {
        "COLOR_MAP",
        "METAL_ROUGHNESS_MAP",
        "NORMAL_MAP",
        "OCCLUSION_MAP",
        "REFLECTION_MAP",
        "EMISSION_MAP",
        "SHADE_MAP",
        "SHIFT_MAP",
        "RIM_MAP",
        "MATCAP_MAP",
        "RAMP_MAP",
        "SPHERE_MAP",
        "WIDTH_MAP",
        "MOTION_MAP",
        "TOON",
        "UNLIT",
        "MMD",
        "ALPHA_MASK",
        "ALPHA_BLEND",
        "ALPHA_ADD",
        "UV_MOTION",
        "HAS_NORMALS",
        "HAS_TANGENTS",
        "HAS_COLORS",
        "SKINNED",
        "SPHERICAL",
        "MORPHED",
        "LAMPS",
        "FADING",
        "IMPOSTOR",
        "TINT_BY_ALPHA",
        "GLOSSY",
    };
    static const char *const samplers[] = {
        "kz_color_map",
        "kz_metal_roughness_map",
        "kz_normal_map",
        "kz_occlusion_map",
        "kz_reflection_map",
        "kz_emission_map",
        "kz_shade_map",
        "kz_shift_map",
        "kz_rim_map",
        "kz_matcap_map",
        "kz_ramp_map",
        "kz_sphere_map",
        "kz_width_map",
        "kz_motion_map",
        "kz_texture0",
        "kz_texture1",
        NULL,
    };

    KzString defines = {0};
    kz_string_printf(&defines, "#define KZ_PASS_%s\n#define KZ_QUALITY %d\n", passes[variant.pass],
                     variant.quality - KZ_QUALITY_LOW);
    for (int i = 0; i < KZ_COUNT(features); i++)
        if (variant.features >> i & 1) kz_string_printf(&defines, "#define KZ_%s\n", features[i]);
    if (runs_surface(shader, variant.pass, variant.features))
        kz_string_printf(&defines, "#define KZ_GAME_SURFACE\n");
    if (shader->has_vertex) kz_string_printf(&defines, "#define KZ_GAME_VERTEX\n");

    KzCompileDesc desc = {"object.glsl", defines.items, &shader->source, samplers};
    KzGfxProgram *program = kz_source_compile(gfx, &desc, err);
    KZ_FREE(defines);
    return program;
}

/* The features that make a difference to a pass. */
static uint32_t seen_by(KzPass pass, uint32_t features)
{
    const uint32_t cover = 1 << KZ_UNIT_COLOR | 1 << KZ_UNIT_MOTION | KZ_FEATURE_UV_MOTION |
                           KZ_FEATURE_COLORS | KZ_FEATURE_ALPHA_MASK | KZ_FEATURE_IMPOSTOR |
                           KZ_FEATURE_TINT_BY_ALPHA;
    const uint32_t shaded = cover | KZ_FEATURES_DEFORM | KZ_FEATURES_TRANSLUCENT |
                            KZ_FEATURE_NORMALS | KZ_FEATURE_FADING;
    if (is_flat(pass))
        return KZ_FEATURES_DEFORM | (features & KZ_FEATURE_ALPHA_MASK ? cover : 0) |
               (pass == KZ_PASS_SILHOUETTE ? KZ_FEATURE_NORMALS : 0);
    if (pass == KZ_PASS_PLAIN) return shaded | KZ_FEATURE_UNLIT;
    if (pass == KZ_PASS_OUTLINE)
        return shaded | KZ_FEATURE_TOON | 1 << KZ_UNIT_WIDTH | 1 << KZ_UNIT_SHADE;
    uint32_t unseen = 1 << KZ_UNIT_WIDTH;
    if (pass != KZ_PASS_FORWARD || features & KZ_FEATURE_UNLIT) unseen |= KZ_FEATURE_LAMPS;
    if (!(features & 1 << KZ_UNIT_NORMAL)) unseen |= KZ_FEATURE_TANGENTS;
    return ~unseen;
}

/* Drops the features that cannot show, so that more materials share a variant. */
static uint32_t relevant_features(const KzShader *shader, KzPass pass, uint32_t features)
{
    if ((is_flat(pass) || pass == KZ_PASS_CAPTURE) && features & KZ_FEATURES_TRANSLUCENT)
        features |= KZ_FEATURE_ALPHA_MASK;
    if (pass == KZ_PASS_WIREFRAME) features &= ~KZ_FEATURE_ALPHA_MASK;
    uint32_t seen = seen_by(pass, features);
    if (shader->has_vertex || runs_surface(shader, pass, features))
        seen |= KZ_FEATURE_NORMALS | KZ_FEATURE_COLORS;
    return features & seen;
}

KzGfxProgram *kz_shader_variant(KzShader *shader, KzGfx *gfx, KzPass pass, uint32_t features)
{
    Variant wanted = {pass, kz_gfx_quality(gfx), relevant_features(shader, pass, features)};
    if (wanted.quality != KZ_QUALITY_LOW || pass != KZ_PASS_FORWARD)
        wanted.features &= ~KZ_FEATURE_GLOSSY;
    /* Only lighting, impostors and a game's own code depend on the quality. */
    bool is_lit = pass == KZ_PASS_FORWARD || pass == KZ_PASS_OUTLINE;
    if (!is_lit && !(features & KZ_FEATURE_IMPOSTOR) && !shader->has_surface && !shader->has_vertex)
        wanted.quality = KZ_QUALITY_HIGH;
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

/* Compiles one cheap variant, so that a mistake is reported by the load. */
static bool try_shader(KzAssets *assets, KzShader *shader, const char *path, KzError *err)
{
    shader->has_surface = kz_source_defines(&shader->source, "surface");
    shader->has_vertex = kz_source_defines(&shader->source, "vertex");
    shader->discards = kz_source_has_word(&shader->source, "discard") ||
                       kz_source_has_word(&shader->source, "gl_FragDepth");
    shader->reads_time = kz_source_has_word(&shader->source, "kz_time");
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

/* NULL on failure. */
static KzShader *read_shader(KzAssets *assets, const char *first, const char *path,
                             const char *fallback, KzError *err)
{
    KzShader *shader = KZ_NEW(KzShader);
    *shader = (KzShader){.path = path ? kz_strdup(path) : NULL, first, fallback};
    KzSource *source = &shader->source;
    if ((!first || kz_source_add_own(source, kz_render_shaders, first, NULL, err)) &&
        (path ? kz_source_load(source, kz_assets_files(assets), path, err)
              : kz_source_add_own(source, kz_render_shaders, fallback, NULL, err)) &&
        try_shader(assets, shader, path, err))
        return shader;
    destroy(assets, shader);
    return NULL;
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path;
    KzShader *shader = subject;
    KzShader *fresh = read_shader(assets, shader->first, shader->path, shader->fallback, err);
    if (!fresh) return false;
    KZ_SWAP(KzShader, *shader, *fresh);
    destroy(assets, fresh);
    kz_watch_source(assets, &shader->source, reload, shader);
    kz_materials_follow_shader(assets, shader);
    return true;
}

static KzShaderId add(KzAssets *assets, KzShader *shader, const char *key)
{
    if (!shader) return (KzShaderId){0};
    kz_watch_source(assets, &shader->source, reload, shader);
    KzHandle handle = kz_asset_add(assets, &kz_shader_kind, key, shader);
    return KZ_ID(KzShaderId, handle);
}

KzShaderId kz_shader_load(KzAssets *assets, const char *path, KzError *err)
{
    char key[KZ_PATH_MAX];
    if (!kz_files_find(kz_assets_files(assets), path, key, err)) return (KzShaderId){0};
    KzHandle handle = kz_asset_share(assets, &kz_shader_kind, key);
    if (handle.generation) return KZ_ID(KzShaderId, handle);
    return add(assets, read_shader(assets, NULL, path, NULL, err), key);
}

KzShaderId kz_shader_compose(KzAssets *assets, const char *first, const char *path,
                             const char *fallback, KzError *err)
{
    return add(assets, read_shader(assets, first, path, fallback, err), NULL);
}

void kz_shader_release(KzAssets *assets, KzShaderId shader)
{
    KZ_GIVE_UP(assets, &kz_shader_kind, shader);
}
