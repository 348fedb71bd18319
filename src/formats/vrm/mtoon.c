/* VRMC_materials_mtoon, which any glTF material may have. */
#include "formats/vrm/reader.h"

enum { MAX_QUEUE_OFFSET = 9 };

static void read_shading(KzGltf *gltf, const json_t *json, KzMToonData *mtoon)
{
    mtoon->shade = kz_vrm_vector(gltf, json, "shadeColorFactor", mtoon->shade);
    mtoon->shade_map = kz_gltf_read_map(gltf, json, "shadeMultiplyTexture");
    mtoon->shift = kz_gltf_number(gltf, json, "shadingShiftFactor", 0);
    mtoon->shift_map = kz_gltf_read_map(gltf, json, "shadingShiftTexture");
    mtoon->shift_map_scale =
        kz_gltf_number(gltf, kz_gltf_field(json, "shadingShiftTexture"), "scale", 1);
    mtoon->toony = kz_gltf_number(gltf, json, "shadingToonyFactor", mtoon->toony);
    mtoon->gi_equalization =
        kz_gltf_number(gltf, json, "giEqualizationFactor", mtoon->gi_equalization);
}

static void read_rim(KzGltf *gltf, const json_t *json, KzMToonData *mtoon)
{
    mtoon->matcap = kz_vrm_vector(gltf, json, "matcapFactor", mtoon->matcap);
    mtoon->matcap_map = kz_gltf_read_map(gltf, json, "matcapTexture");
    mtoon->rim = kz_vrm_vector(gltf, json, "parametricRimColorFactor", mtoon->rim);
    mtoon->rim_map = kz_gltf_read_map(gltf, json, "rimMultiplyTexture");
    mtoon->rim_power =
        kz_gltf_number(gltf, json, "parametricRimFresnelPowerFactor", mtoon->rim_power);
    mtoon->rim_lift = kz_gltf_number(gltf, json, "parametricRimLiftFactor", 0);
    mtoon->rim_lighting_mix = kz_gltf_number(gltf, json, "rimLightingMixFactor", 1);
}

static void read_outline(KzGltf *gltf, const json_t *json, KzMToonData *mtoon)
{
    static const char *const modes[] = {"none", "worldCoordinates", "screenCoordinates", NULL};
    mtoon->outline_mode = kz_gltf_choice(gltf, json, "outlineWidthMode", modes);
    mtoon->outline_width = kz_gltf_number(gltf, json, "outlineWidthFactor", 0);
    mtoon->outline_width_map = kz_gltf_read_map(gltf, json, "outlineWidthMultiplyTexture");
    mtoon->outline_color = kz_vrm_vector(gltf, json, "outlineColorFactor", mtoon->outline_color);
    mtoon->outline_lighting_mix = kz_gltf_number(gltf, json, "outlineLightingMixFactor", 1);
}

static void read_motion(KzGltf *gltf, const json_t *json, KzMToonData *mtoon)
{
    mtoon->motion_mask_map = kz_gltf_read_map(gltf, json, "uvAnimationMaskTexture");
    mtoon->scroll.x = kz_gltf_number(gltf, json, "uvAnimationScrollXSpeedFactor", 0);
    mtoon->scroll.y = kz_gltf_number(gltf, json, "uvAnimationScrollYSpeedFactor", 0);
    mtoon->spin = kz_gltf_number(gltf, json, "uvAnimationRotationSpeedFactor", 0);
}

void kz_gltf_read_mtoon(KzGltf *gltf, const json_t *owner, KzMaterialData *material)
{
    json_t *glow = kz_gltf_extension(gltf, owner, "VRMC_materials_hdr_emissiveMultiplier");
    material->emission =
        glms_vec3_scale(material->emission, kz_gltf_number(gltf, glow, "emissiveMultiplier", 1));

    json_t *json = kz_gltf_extension(gltf, owner, "VRMC_materials_mtoon");
    if (!json) return;
    material->style = KZ_STYLE_MTOON;
    material->unlit = false;
    KzMToonData *mtoon = &material->mtoon;
    *mtoon = kz_mtoon_defaults();
    read_shading(gltf, json, mtoon);
    read_rim(gltf, json, mtoon);
    read_outline(gltf, json, mtoon);
    read_motion(gltf, json, mtoon);
    if (material->coverage != KZ_COVERAGE_BLEND) return;
    mtoon->writes_depth = kz_gltf_flag(gltf, json, "transparentWithZWrite");
    mtoon->queue_offset = (int)glm_clamp(kz_gltf_number(gltf, json, "renderQueueOffsetNumber", 0),
                                         -MAX_QUEUE_OFFSET, MAX_QUEUE_OFFSET);
}
