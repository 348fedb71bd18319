#include "render/source.h"

#include "render/uniforms.h"

KzGfxProgram *kz_source_compile(KzGfx *gfx, const KzCompileDesc *desc, KzError *err)
{
    KzSource whole = {0};
    kz_string_printf(&whole.text, "%s", desc->defines);

    KzGfxProgram *program = NULL;
    if (kz_source_add_own(&whole, kz_render_shaders, desc->name, desc->game, err)) {
        KzGfxProgramDesc bindings = {
            .source = whole.text.items,
            .files = (const char *const *)whole.files.items,
            .file_count = (int)whole.files.count,
            .textures = {[KZ_UNIT_PALETTES] = "kz_palettes",
                         [KZ_UNIT_DEFORMS] = "kz_deforms",
                         [KZ_UNIT_SKY] = "kz_sky_map",
                         [KZ_UNIT_SHADOW] = "kz_shadow_map",
                         [KZ_UNIT_LAMPS] = "kz_lamps",
                         [KZ_UNIT_CLUSTERS] = "kz_clusters"},
            .blocks = {[KZ_SLOT_FRAME] = "KzFrame",
                       [KZ_SLOT_PASS] = "KzPass",
                       [KZ_SLOT_MATERIAL] = "KzMaterial"},
        };
        for (int i = 0; desc->samplers[i]; i++) bindings.textures[i] = desc->samplers[i];
        program = kz_gfx_program_create(gfx, &bindings, err);
    }
    kz_source_free(&whole);
    return program;
}
