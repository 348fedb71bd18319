#include "view/figure.h"

#include "sim/vectors.h"

#include <kaze/motion.h>

#define MODEL_PATH "ninja/hero.vrm"
#define MOVES_PATH "ninja/moves.vrma"
#define HANG_HALF_LIFE 0.04f /* Seconds. */
#define PALM_LENGTH 0.33f    /* From the wrist to the middle of the fist, in forearms. */
#define HEAD_ROOM 0.12f      /* The least slope of his raised arm, away from his head. */

/* Air, in m/s. Straight behind him, the camera would see only the end of his scarf. */
#define BREEZE 1.3f
#define CROSSWIND 3.0f /* At a dash, as are: */
#define UPDRAUGHT 2.2f
#define RIPPLE 3.0f
#define RIPPLES_A_SECOND 4.5f

bool figure_init(Figure *figure, KzWorld *world, const char *avatar, KzShadow shadow, KzError *err)
{
    KzCharacterDesc desc = {
        .path = avatar ? avatar : MODEL_PATH, .height = avatar ? HERO_HEIGHT : 0, .shadow = shadow};
    KzCharacterId character = kz_character_create(world, &desc, err);
    if (character.generation == 0) return false;
    const KzModelData *model = kz_character_data(world, character);
    *figure = (Figure){world, character, kz_model_data_is_humanoid(model)};
    if (!figure->is_humanoid) {
        if (kz_model_data_facts(model).clips > 0)
            kz_character_play(world, character, &(KzPlayDesc){.clip = 0});
        return true;
    }
    if (kz_character_add_motion(world, character, MOVES_PATH, err) < 0) return false;
    for (int clip = 0; clip < CLIP_COUNT; clip++)
        figure->clips[clip] = kz_character_find_clip(world, character, CLIPS[clip].name);
    return true;
}

static vec3s bone_at(const Figure *figure, KzBone bone)
{
    return kz_character_bone(figure->world, figure->character, bone).position;
}

/* An anchor to his left would take his arm through his head, so he reaches straight up for it. */
static void reach_up_chain(const Figure *figure, KzTransform body, vec3s anchor)
{
    vec3s left = glms_quat_rotatev(body.rotation, kz_vec3(1, 0, 0));
    vec3s reach = glms_vec3_sub(anchor, bone_at(figure, KZ_BONE_RIGHT_UPPER_ARM));
    float across = glms_vec3_dot(reach, left) + HEAD_ROOM * glms_vec3_norm(reach);
    const KzModelData *model = kz_character_data(figure->world, figure->character);
    kz_character_aim(figure->world, figure->character,
                     kz_model_data_bone(model, KZ_BONE_RIGHT_UPPER_ARM),
                     kz_model_data_bone(model, KZ_BONE_RIGHT_HAND),
                     kz_vec3_along(anchor, left, -fmaxf(across, 0)), figure->hang);
}

static vec3s stir_air(Figure *figure, const Moment *moment, float dt)
{
    float rush = ramp(glms_vec3_norm(moment->velocity), 0, DASH_SPEED);
    float rate = glm_lerp(0.1f, 1, rush) * RIPPLES_A_SECOND;
    figure->ripple = kz_angle_wrap(figure->ripple + 2 * KZ_PI * rate * dt);
    float across = glm_lerp(BREEZE, CROSSWIND, rush) * (1 + 0.4f * cosf(figure->ripple));
    return raised(glms_vec3_scale(direction_of(moment->facing + KZ_PI / 2), across),
                  rush * (UPDRAUGHT + RIPPLE * sinf(figure->ripple)));
}

void figure_update(Figure *figure, const Moment *moment, float dt)
{
    KzWorld *world = figure->world;
    KzCharacterId character = figure->character;
    KzTransform body = lean_update(&figure->lean, moment, dt);
    kz_character_set_transform(world, character, body);
    kz_character_set_wind(world, character, stir_air(figure, moment, dt));
    if (!figure->is_humanoid) {
        kz_character_update(world, character, dt);
        figure->hand = kz_transform_point(body, kz_vec3(0, 0.75f * HERO_HEIGHT, 0));
        return;
    }

    figure->hang = glm_lerp(figure->hang, moment->chain_out, kz_smoothing(HANG_HALF_LIFE, dt));
    kz_pose_animate(kz_character_pose(world, character), &moment->animator, figure->clips);
    reach_up_chain(figure, body, moment->anchor);
    kz_character_update(world, character, dt);
    figure->hand = glms_vec3_lerp(bone_at(figure, KZ_BONE_RIGHT_LOWER_ARM),
                                  bone_at(figure, KZ_BONE_RIGHT_HAND), 1 + PALM_LENGTH);
}
