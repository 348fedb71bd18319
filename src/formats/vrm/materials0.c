/* VRM 0.x's materials, which are the properties of Unity shaders, in the terms of MToon 1.0. */
#include "formats/vrm/reader.h"

#include <kaze/color.h>

#include <string.h>

enum { QUEUE_RANKS = 10 };
enum { DEPTH_WRITING_QUEUE = 2501, TRANSPARENT_QUEUE = 3000 }; /* What a queue of -1 means. */
enum { BLEND_OPAQUE, BLEND_CUTOUT, BLEND_TRANSPARENT, BLEND_WRITING_DEPTH };

typedef struct Properties {
    KzGltf *gltf;
    const json_t *floats, *vectors, *textures, *keywords;
    float uv[4]; /* As KZ_VALUE_UV. The main texture's goes for them all. */
} Properties;

/* Unity's v runs up the image. It has the offset first. */
static void convert_uv(float uv[4])
{
    const float converted[] = {uv[2], uv[3], uv[0], 1 - uv[3] - uv[1]};
    memcpy(uv, converted, sizeof converted);
}

static void overwrite(float values[4], const json_t *numbers)
{
    for (size_t i = 0; i < 4 && i < json_array_size(numbers); i++) {
        double number = json_number_value(json_array_get(numbers, i));
        values[i] = fabs(number) <= KZ_GLTF_MAX_NUMBER ? (float)number : 0;
    }
}

static void make_linear(float color[4])
{
    KzColor srgb = {glm_clamp_zo(color[0]), glm_clamp_zo(color[1]), glm_clamp_zo(color[2]), 1};
    memcpy(color, kz_color_to_linear(srgb).raw, sizeof(vec3s));
}

bool kz_vrm0_material_value(const char *property, const json_t *numbers, KzMaterialBind *bind)
{
    static const struct {
        const char *name;
        KzMaterialValue value;
        bool is_srgb;
    } known[] = {{"_Color", KZ_VALUE_COLOR, true},
                 {"_ShadeColor", KZ_VALUE_SHADE, true},
                 {"_OutlineColor", KZ_VALUE_OUTLINE, true},
                 {"_EmissionColor", KZ_VALUE_EMISSION, false},
                 {"_RimColor", KZ_VALUE_RIM, false}};
    overwrite(bind->amount, numbers);
    for (int i = 0; i < KZ_COUNT(known); i++) {
        if (strcmp(property, known[i].name) != 0) continue;
        bind->value = known[i].value;
        if (known[i].is_srgb) make_linear(bind->amount);
        return true;
    }
    return false;
}

static float number(const Properties *from, const char *name, float fallback)
{
    return kz_gltf_number(from->gltf, from->floats, name, fallback);
}

/* Leaves `color` and `alpha`, which may be NULL, alone if the property is absent. */
static void read_color(const Properties *from, const char *name, vec3s *color, float *alpha)
{
    json_t *numbers = kz_gltf_array(from->gltf, from->vectors, name);
    KzMaterialBind bind = {.amount = {0, 0, 0, 1}};
    if (!numbers || !kz_vrm0_material_value(name, numbers, &bind)) return;
    *color = kz_vec3(bind.amount[0], bind.amount[1], bind.amount[2]);
    if (alpha) *alpha = bind.amount[3];
}

static KzMapData read_map(const Properties *from, const char *name)
{
    KzGltf *gltf = from->gltf;
    KzMapData map = KZ_NO_MAP;
    int texture = kz_vrm_link(gltf, kz_gltf_field(from->textures, name),
                              kz_gltf_count(gltf, "textures"), "texture");
    if (texture >= 0) kz_gltf_read_texture(gltf, texture, &map);
    map.scale = kz_vec2(from->uv[0], from->uv[1]);
    map.offset = kz_vec2(from->uv[2], from->uv[3]);
    return map;
}

static void read_surface(const Properties *from, int blend, KzMaterialData *material)
{
    material->style = KZ_STYLE_MTOON;
    material->unlit = false;
    material->mtoon = kz_mtoon_defaults();
    material->mtoon.writes_depth = blend == BLEND_WRITING_DEPTH;
    material->coverage = blend >= BLEND_TRANSPARENT ? KZ_COVERAGE_BLEND
                         : blend == BLEND_CUTOUT    ? KZ_COVERAGE_MASK
                                                    : KZ_COVERAGE_OPAQUE;
    material->alpha_cutoff = number(from, "_Cutoff", material->alpha_cutoff);
    read_color(from, "_Color", &material->color, &material->alpha);
    material->color_map = read_map(from, "_MainTex");
    material->emission = glms_vec3_zero();
}

/* The keywords are what the shader obeys, but some exporters write only the mode. */
static int read_blend(const Properties *from)
{
    int mode = (int)glm_clamp(number(from, "_BlendMode", 0), BLEND_OPAQUE, BLEND_WRITING_DEPTH);
    if (json_is_true(kz_gltf_field(from->keywords, "_ALPHABLEND_ON")))
        return number(from, "_ZWrite", mode == BLEND_WRITING_DEPTH ? 1 : 0) > 0
                   ? BLEND_WRITING_DEPTH
                   : BLEND_TRANSPARENT;
    return json_is_true(kz_gltf_field(from->keywords, "_ALPHATEST_ON")) ? BLEND_CUTOUT : mode;
}

static void read_shading(const Properties *from, KzMaterialData *material)
{
    KzMToonData *mtoon = &material->mtoon;
    read_color(from, "_ShadeColor", &mtoon->shade, NULL);
    mtoon->shade_map = read_map(from, "_ShadeTexture");
    /* Unity lights such a material's shade with the main texture too, by a quirk. */
    if (mtoon->shade_map.image < 0) mtoon->shade_map = material->color_map;

    /* 0.x goes from shade to light between these cosines; 1.0 states their middle and gap. */
    float dark = glm_clamp(number(from, "_ShadeShift", 0), -1, 1);
    float lit = glm_lerp(1, dark, glm_clamp_zo(number(from, "_ShadeToony", mtoon->toony)));
    mtoon->shift = -(dark + lit) / 2;
    mtoon->toony = 1 - (lit - dark) / 2;
    mtoon->gi_equalization = glm_clamp_zo(1 - number(from, "_IndirectLightIntensity", 0.1f));
}

static void read_highlights(const Properties *from, KzMaterialData *material)
{
    KzMToonData *mtoon = &material->mtoon;
    read_color(from, "_EmissionColor", &material->emission, NULL);
    material->emission_map = read_map(from, "_EmissionMap");
    read_color(from, "_RimColor", &mtoon->rim, NULL);
    mtoon->rim_map = read_map(from, "_RimTexture");
    mtoon->rim_power = number(from, "_RimFresnelPower", 1);
    mtoon->rim_lift = number(from, "_RimLift", 0);
    mtoon->rim_lighting_mix = number(from, "_RimLightingMix", 0);
    mtoon->matcap_map = read_map(from, "_SphereAdd");
    mtoon->matcap_map.scale = glms_vec2_one();
    mtoon->matcap_map.offset = glms_vec2_zero();
}

static void read_outline(const Properties *from, KzMToonData *mtoon)
{
    mtoon->outline_mode = (int)glm_clamp(number(from, "_OutlineWidthMode", 0),
                                         KZ_MTOON_OUTLINE_NONE, KZ_MTOON_OUTLINE_SCREEN);
    /* Centimetres, or hundredths of half the screen's height. */
    float unit = mtoon->outline_mode == KZ_MTOON_OUTLINE_SCREEN ? 0.005f : 0.01f;
    mtoon->outline_width = unit * number(from, "_OutlineWidth", 0);
    mtoon->outline_width_map = read_map(from, "_OutlineWidthTexture");
    read_color(from, "_OutlineColor", &mtoon->outline_color, NULL);
    bool is_lit = number(from, "_OutlineColorMode", 0) > 0;
    mtoon->outline_lighting_mix = is_lit ? number(from, "_OutlineLightingMix", 1) : 0;
}

static void read_mtoon(const Properties *from, KzMaterialData *material)
{
    KzMToonData *mtoon = &material->mtoon;
    read_surface(from, read_blend(from), material);
    material->double_sided = number(from, "_CullMode", material->double_sided ? 0 : 2) < 2;
    material->normal_map = read_map(from, "_BumpMap");
    material->normal_strength = number(from, "_BumpScale", 1);
    read_shading(from, material);
    read_highlights(from, material);
    read_outline(from, mtoon);
    mtoon->motion_mask_map = read_map(from, "_UvAnimMaskTexture");
    mtoon->scroll = kz_vec2(number(from, "_UvAnimScrollX", 0), -number(from, "_UvAnimScrollY", 0));
    mtoon->spin = 2 * KZ_PI * number(from, "_UvAnimRotation", 0);
}

/* The first UniVRM's shaders. An MToon whose shade is its colour keeps their render queue. */
static void read_unlit(const Properties *from, const char *shader, KzMaterialData *material)
{
    int blend = strstr(shader, "ZWrite")        ? BLEND_WRITING_DEPTH
                : strstr(shader, "Transparent") ? BLEND_TRANSPARENT
                : strstr(shader, "Cutout")      ? BLEND_CUTOUT
                                                : BLEND_OPAQUE;
    read_surface(from, blend, material);
    material->mtoon.shade = material->color;
    material->mtoon.shade_map = material->color_map;
}

static void read_material(KzGltf *gltf, const json_t *json, KzMaterialData *material)
{
    Properties from = {gltf,
                       kz_gltf_object(gltf, json, "floatProperties"),
                       kz_gltf_object(gltf, json, "vectorProperties"),
                       kz_gltf_object(gltf, json, "textureProperties"),
                       kz_gltf_object(gltf, json, "keywordMap"),
                       {0, 0, 1, 1}};
    overwrite(from.uv, kz_gltf_array(gltf, from.vectors, "_MainTex"));
    convert_uv(from.uv);
    /* Any other shader is left to the glTF material that stands in for it. */
    const char *shader = kz_gltf_text(gltf, json, "shader");
    if (strcmp(shader, "VRM/MToon") == 0)
        read_mtoon(&from, material);
    else if (strncmp(shader, "VRM/Unlit", 9) == 0 || strncmp(shader, "Unlit/", 6) == 0)
        read_unlit(&from, shader, material);
}

static bool is_queued(const KzMaterialData *material, bool writes_depth)
{
    return material->style == KZ_STYLE_MTOON && material->coverage == KZ_COVERAGE_BLEND &&
           material->mtoon.writes_depth == writes_depth;
}

/* Keeps the order of Unity's queues: from 0 up if they write depth, and else from 0 down. */
static void rank_queues(KzMaterialData *materials, const float *queues, int count,
                        bool writes_depth)
{
    int sign = writes_depth ? 1 : -1;
    float passed = -INFINITY;
    for (int rank = 0; rank < QUEUE_RANKS; rank++) {
        float next = INFINITY;
        for (int i = 0; i < count; i++) {
            float queue = (float)sign * queues[i];
            if (!is_queued(&materials[i], writes_depth) || queue <= passed) continue;
            materials[i].mtoon.queue_offset = sign * rank;
            next = fminf(next, queue);
        }
        passed = next;
    }
}

void kz_vrm0_read_materials(KzGltf *gltf, const json_t *vrm)
{
    KzMaterialData *materials = gltf->model->materials;
    json_t *list = kz_gltf_array(gltf, vrm, "materialProperties");
    int count = kz_gltf_count(gltf, "materials");
    if (json_array_size(list) < (size_t)count) count = (int)json_array_size(list);
    float *queues = kz_gltf_scratch(gltf, count, sizeof *queues);
    if (!queues) return;
    for (int i = 0; i < count; i++) {
        gltf->place = (KzGltfPlace){"material", i};
        read_material(gltf, json_array_get(list, i), &materials[i]);
        queues[i] = kz_gltf_number(gltf, json_array_get(list, i), "renderQueue", -1);
        if (queues[i] < 0)
            queues[i] = materials[i].mtoon.writes_depth ? DEPTH_WRITING_QUEUE : TRANSPARENT_QUEUE;
    }
    rank_queues(materials, queues, count, true);
    rank_queues(materials, queues, count, false);
    gltf->place = (KzGltfPlace){0};
}
