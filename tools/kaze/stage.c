#include "stage.h"

#include <kaze/builder.h>
#include <kaze/look.h>

#define MODEL_SIZE 2.0f   /* Metres along the diagonal of its box. */
#define FLOOR_SIZE 300.0f /* Metres. The haze hides its edge. */
#define FLOOR_GAP 0.002f  /* Metres under the model, so that a flat base does not flicker. */
enum { REACH_SAMPLES = 24 };

static bool light_stage(KzWorld *world, const char *sky, KzError *err)
{
    KzColor backdrop = kz_rgb(0x687385);
    KzLook look = {
        .sun = {.direction = kz_vec3(-0.45f, 0.75f, 0.6f),
                .intensity = 0.8f,
                .shadow_distance = 20},
        .sky = {.zenith = kz_rgb(0xeef1f6),
                .middle = kz_rgb(0xc4cbd6),
                .horizon = backdrop,
                .ground = kz_rgb(0x70747b),
                .glow = kz_rgb(0x4c5462)},
        .haze = {.density = 0.12f, .start = 8, .color = backdrop},
    };
    if (sky) look = (KzLook){.sun.off = true, .sky = {.kind = KZ_SKY_PANORAMA, .paths = {sky}}};
    return kz_world_set_look(world, &look, err);
}

/* It has one side, so it never hides the model from below. */
static bool lay_floor(Stage *stage, KzError *err)
{
    KzAssets *assets = kz_world_assets(stage->world);
    KzBuilder *builder = kz_builder_create();
    float half = FLOOR_SIZE / 2;
    const vec3s corners[4] = {
        {{-half, 0, half}}, {{half, 0, half}}, {{half, 0, -half}}, {{-half, 0, -half}}};
    kz_builder_set_color(builder, kz_rgb(0x667082));
    kz_builder_quad(builder, corners, NULL);
    KzObjectDesc desc = {.transform.position.y = -FLOOR_GAP, .shadow = KZ_SHADOW_NONE};
    desc.mesh = kz_mesh_create_from_builder(assets, builder, err);
    if (desc.mesh.generation) stage->floor = kz_object_create(stage->world, &desc, err);
    kz_mesh_release(assets, desc.mesh);
    kz_builder_destroy(builder);
    return stage->floor.generation != 0;
}

static KzTransform stand_at_origin(KzBox bounds)
{
    float size = glms_vec3_norm(kz_box_size(bounds)),
          scale = isnormal(size) ? MODEL_SIZE / size : 1;
    vec3s feet = kz_box_center(bounds);
    feet.y = bounds.min.y;
    return (KzTransform){glms_vec3_scale(feet, -scale), .scale = glms_vec3_broadcast(scale)};
}

/* Such a figure's outlines, springs and motions' cameras are made for its own size and origin. */
static bool is_life_size(const KzModelData *model)
{
    const float shortest = 0.5f, tallest = 4, most_gap = 0.1f; /* Metres. */
    KzBox bounds = kz_model_data_facts(model).bounds;
    return kz_model_data_is_humanoid(model) && bounds.max.y > shortest && bounds.max.y < tallest &&
           fabsf(bounds.min.y) < most_gap;
}

bool stage_open(Stage *stage, KzAssets *assets, const char *path, const char *sky, KzError *err)
{
    *stage = (Stage){.world = kz_world_create(assets)};
    stage->character = kz_character_create(
        stage->world, &(KzCharacterDesc){.path = path, .shadow = KZ_SHADOW_SHARP}, err);
    if (!stage->character.generation) return false;
    KzBox bounds = kz_model_data_facts(kz_character_data(stage->world, stage->character)).bounds;
    if (kz_box_is_empty(bounds))
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, path,
                            "its scene has no mesh to show; kaze inspect lists what it holds");
    if (!is_life_size(kz_character_data(stage->world, stage->character)))
        stage->placement = stand_at_origin(bounds);
    kz_character_set_transform(stage->world, stage->character, stage->placement);
    const float least_head = 0.1f; /* Metres. */
    float top = kz_transform_point(stage->placement, bounds.max).y;
    vec3s neck = kz_character_bone(stage->world, stage->character, KZ_BONE_HEAD).position;
    stage->head_height = fmaxf(top - neck.y, least_head);
    return light_stage(stage->world, sky, err) && lay_floor(stage, err);
}

void stage_close(Stage *stage)
{
    kz_world_destroy(stage->world);
}

KzBox stage_reach(const Stage *stage, int clip, float from, float to)
{
    const KzModelData *model = kz_character_data(stage->world, stage->character);
    KzPose *pose = kz_pose_create(model);
    KzBox reach = kz_box_empty();
    for (int i = 0; i <= REACH_SAMPLES; i++) {
        kz_pose_sample(pose, clip, glm_lerp(from, to, (float)i / REACH_SAMPLES));
        reach = kz_box_union(reach, kz_pose_bounds(pose));
    }
    kz_pose_destroy(pose);
    /* A clip may shrink the model to nothing, or throw it out of all range. */
    if (!isnormal(glms_vec3_norm(kz_box_size(reach)))) reach = kz_model_data_facts(model).bounds;
    return (KzBox){kz_transform_point(stage->placement, reach.min),
                   kz_transform_point(stage->placement, reach.max)};
}

void stage_fit_floor(const Stage *stage, KzBox reach)
{
    /* A skinned figure's clips are made for the floor that it stands on, and its box is loose. */
    bool is_figure =
        kz_model_data_facts(kz_character_data(stage->world, stage->character)).joints > 0;
    float height = is_figure ? 0 : fminf(reach.min.y, 0);
    kz_object_set_transform(stage->world, stage->floor,
                            (KzTransform){kz_vec3(0, height - FLOOR_GAP, 0)});
}

KzBox stage_head(const Stage *stage)
{
    KzTransform head = kz_character_bone(stage->world, stage->character, KZ_BONE_HEAD);
    vec3s middle = kz_transform_point(head, kz_vec3(0, 0.38f * stage->head_height, 0));
    vec3s half = glms_vec3_scale(kz_vec3(0.42f, 0.6f, 0.42f), stage->head_height);
    return (KzBox){glms_vec3_sub(middle, half), glms_vec3_add(middle, half)};
}
