/* At swinging speed the hero covers four bones' lengths in a tick, which is too much for a chain of
 * particles. So each bone holds only a direction, which chases the air and the bone before it. */
#include "view/scarf.h"

#include "sim/vectors.h"

#include <stdio.h>

#define WEIGHT 2.0f          /* The wind, in m/s, that holds it out at 45 degrees. */
#define BREEZE 0.9f          /* m/s, so that it stirs at rest. */
#define FULL_WIND 10.0f      /* m/s at which it flutters most. */
#define SIDE_DRIFT 0.34f     /* Straight behind him, the camera would see only its end. */
#define BACK_CLEARANCE 0.55f /* How steeply it leaves his back, to hang clear of the sword. */

typedef struct TailStyle {
    const char *bone_prefix;
    float lift; /* In a full wind, above the line of the air. */
    float phase;
} TailStyle;

static const TailStyle styles[SCARF_TAILS] = {{"scarfLong", 0.26f, 0},
                                              {"scarfShort", -0.02f, 1.9f}};

Scarf scarf_make(const KzWorld *world, KzCharacterId hero)
{
    Scarf scarf = {.chest = kz_character_find_node(world, hero, "chest")};
    for (int t = 0; t < SCARF_TAILS; t++) {
        ScarfTail *tail = &scarf.tails[t];
        for (int i = 0; i < SCARF_BONES; i++) {
            char name[32];
            snprintf(name, sizeof name, "%s%d", styles[t].bone_prefix, i);
            tail->nodes[i] = kz_character_find_node(world, hero, name);
            tail->directions[i] = tail->previous[i] = kz_vec3(0, -1, 0);
        }
    }
    return scarf;
}

void scarf_step(Scarf *scarf, vec3s velocity, float facing)
{
    float wind = fminf(glms_vec3_norm(velocity) / FULL_WIND, 1);
    float ripples_a_second = glm_lerp(0.5f, 4.5f, wind);
    scarf->ripple = kz_angle_wrap(scarf->ripple + 2 * KZ_PI * ripples_a_second * KZ_TICK);

    vec3s left = direction_of(facing + KZ_PI / 2);
    vec3s air = glms_vec3_sub(kz_vec3_along(kz_vec3(0, -WEIGHT, 0), left, BREEZE), velocity);
    air = kz_vec3_along(glms_vec3_normalize(air), left, SIDE_DRIFT * wind);
    float follow = kz_smoothing(glm_lerp(0.05f, 0.015f, wind), KZ_TICK);

    for (int t = 0; t < SCARF_TAILS; t++) {
        ScarfTail *tail = &scarf->tails[t];
        for (int i = 0; i < SCARF_BONES; i++) {
            float wave = scarf->ripple - 1.15f * i - styles[t].phase;
            float flutter = glm_lerp(0.12f + 0.03f * i, 0.3f + 0.08f * i, wind);
            vec3s goal = kz_vec3_along(air, left, 0.8f * flutter * cosf(wave));
            goal.y += wind * (styles[t].lift + flutter * sinf(wave));
            if (i > 0) goal = glms_vec3_lerp(goal, tail->previous[i - 1], 0.35f);
            tail->previous[i] = tail->directions[i];
            tail->directions[i] =
                glms_vec3_normalize(glms_vec3_lerp(tail->directions[i], goal, follow));
        }
    }
}

void scarf_pose(const Scarf *scarf, KzWorld *world, KzCharacterId hero, float blend)
{
    versors chest = kz_character_node(world, hero, scarf->chest).rotation;
    vec3s behind = glms_quat_rotatev(chest, kz_vec3(0, 0, -1));
    for (int t = 0; t < SCARF_TAILS; t++) {
        const ScarfTail *tail = &scarf->tails[t];
        /* The last bone has nothing to aim by, and keeps its clip's flutter. */
        for (int i = 0; i + 1 < SCARF_BONES; i++) {
            vec3s direction = glms_vec3_lerp(tail->previous[i], tail->directions[i], blend);
            float too_close = BACK_CLEARANCE * (1 - i / 3.5f) - glms_vec3_dot(direction, behind);
            direction = kz_vec3_along(direction, behind, fmaxf(too_close, 0));
            vec3s root = kz_character_node(world, hero, tail->nodes[i]).position;
            kz_character_aim(world, hero, tail->nodes[i], tail->nodes[i + 1],
                             glms_vec3_add(root, direction), 1);
        }
    }
}
