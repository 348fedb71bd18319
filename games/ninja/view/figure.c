#include "view/figure.h"

#include "sim/vectors.h"

#define MODEL_PATH "ninja/hero.glb"
#define SHADER_PATH "ninja/hero.glsl"
#define LEAN_CENTER 1.15f /* In the air he leans about this height (m), so he stays in the frame. \
                           */
#define LEAN_HALF_LIFE 0.07f
#define CHAIN_LEAN 0.72f   /* The share of the chain's slant that his body takes. */
#define BANK_GRAVITY 55.0f /* m/s² of turning that would bank him by 45 degrees. */
#define MAX_BANK 0.4f      /* As a slope. */

static KzMaterialId material_named(const Figure *figure, const char *name)
{
    int slot = kz_character_find_material(figure->world, figure->character, name);
    return kz_character_material(figure->world, figure->character, slot);
}

/* Core glTF has no way to ask for toon shading or outlines. */
static bool paint_ninja(const Figure *figure, KzError *err)
{
    KzAssets *assets = kz_world_assets(figure->world);
    KzOutline outline = {0.009f, kz_rgb(0x120e24), .by_vertex_alpha = true};
    KzMaterialDesc face = {.shading = KZ_SHADING_UNLIT, .outline = outline};
    KzMaterialDesc body = {.shading = KZ_SHADING_TOON,
                           .toon = {.shade = kz_rgb(0xcfc2e0), .softness = 0.03f},
                           .outline = outline,
                           .shader = kz_shader_load(assets, SHADER_PATH, err)};
    bool ok = body.shader.generation != 0 &&
              kz_material_update(assets, material_named(figure, "body"), &body, err) &&
              kz_material_update(assets, material_named(figure, "face"), &face, err);
    kz_shader_release(assets, body.shader);
    return ok;
}

bool figure_init(Figure *figure, KzWorld *world, const char *avatar, KzError *err)
{
    KzCharacterDesc desc = {.path = avatar ? avatar : MODEL_PATH,
                            .height = avatar ? HERO_HEIGHT : 0,
                            .shadow = KZ_SHADOW_SHARP};
    KzCharacterId character = kz_character_create(world, &desc, err);
    if (character.generation == 0) return false;
    *figure = (Figure){world, character, .is_avatar = avatar != NULL, .up = kz_vec3(0, 1, 0)};
    if (avatar) {
        if (kz_model_data_facts(kz_character_data(world, character)).clips > 0)
            kz_character_play(world, character, &(KzPlayDesc){.clip = 0});
        return true;
    }
    for (int clip = 0; clip < CLIP_COUNT; clip++)
        figure->clips[clip] = kz_character_find_clip(world, character, CLIPS[clip].name);
    figure->upper_arm = kz_character_find_node(world, character, "rightUpperArm");
    figure->grip = kz_character_find_node(world, character, "rightGrip");
    figure->scarf = scarf_make(world, character);
    return paint_ninja(figure, err);
}

void figure_step(Figure *figure, const Moment *moment)
{
    if (!figure->is_avatar) scarf_step(&figure->scarf, moment->velocity, moment->facing);
}

/* Along the chain if he hangs from it, and into any turn. */
static vec3s wanted_up(const Moment *moment, float turn_rate)
{
    vec3s up = kz_vec3(0, 1, 0);
    if (moment->chain_out) {
        vec3s chain = glms_vec3_normalize(glms_vec3_sub(moment->anchor, moment->position));
        up = glms_vec3_lerp(up, chain, CHAIN_LEAN * moment->chain_reach);
    }
    vec3s left = direction_of(moment->facing + KZ_PI / 2);
    float turning = turn_rate * level_length(moment->velocity);
    return kz_vec3_along(up, left, glm_clamp(turning / BANK_GRAVITY, -MAX_BANK, MAX_BANK));
}

static KzTransform lean(Figure *figure, const Moment *moment, float dt)
{
    float turn_rate = dt > 0 ? kz_angle_wrap(moment->facing - figure->facing) / dt : 0;
    figure->facing = moment->facing;
    figure->up = glms_vec3_normalize(
        glms_vec3_lerp(figure->up, wanted_up(moment, turn_rate), kz_smoothing(LEAN_HALF_LIFE, dt)));

    /* The least turn from +Y to `up`. cglm's own would snap small ones to none. */
    vec3s up = figure->up;
    versors tilt = glms_quat_normalize(glms_quat_init(up.z, 0, -up.x, 1 + up.y));
    vec3s about_center = glms_vec3_sub(kz_vec3(0, 1, 0), up);
    return (KzTransform){kz_vec3_along(moment->position, about_center, LEAN_CENTER * figure->hang),
                         glms_quat_mul(tilt, kz_quat_from_yaw(moment->facing))};
}

/* An anchor to his left would take his arm through his head, so he reaches straight up for it. */
static vec3s reach_target(const Figure *figure, KzTransform body, vec3s anchor)
{
    vec3s shoulder =
        kz_character_node(figure->world, figure->character, figure->upper_arm).position;
    vec3s left = glms_quat_rotatev(body.rotation, kz_vec3(1, 0, 0));
    float across = glms_vec3_dot(glms_vec3_sub(anchor, shoulder), left);
    return kz_vec3_along(anchor, left, -fmaxf(across, 0));
}

void figure_update(Figure *figure, const Moment *moment, KzFrame frame)
{
    KzWorld *world = figure->world;
    KzCharacterId character = figure->character;
    figure->hang = glm_lerp(figure->hang, moment->chain_out, kz_smoothing(0.04f, frame.dt));
    KzTransform body = lean(figure, moment, frame.dt);
    kz_character_set_transform(world, character, body);

    if (figure->is_avatar) {
        kz_character_advance(world, character, frame.dt);
        figure->hand = kz_transform_point(body, kz_vec3(0, 0.75f * HERO_HEIGHT, 0));
        return;
    }
    kz_pose_animate(kz_character_pose(world, character), &moment->animator, figure->clips);
    kz_character_aim(world, character, figure->upper_arm, figure->grip,
                     reach_target(figure, body, moment->anchor), figure->hang);
    scarf_pose(&figure->scarf, world, character, frame.blend);
    figure->hand = kz_character_node(world, character, figure->grip).position;
}
