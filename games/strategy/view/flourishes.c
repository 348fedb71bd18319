/* What is only for show: the fallen, flights of arrows, and dust. */
#include "view/parts.h"

static const float SEEN_WITHIN = 520; /* Metres. */

static void add(Flourishes *flourishes, const Scene *scene, Flourish flourish)
{
    Flourish *slot = &flourishes->all[flourishes->next++ % MAX_FLOURISHES];
    kz_copy_destroy(scene->crowds[slot->model], slot->id);
    *slot = flourish;
}

static vec3s footing(const Scene *scene, vec2s point)
{
    return scenario_footing(scene->game->scenario, point);
}

static void loose_arrows(Flourishes *flourishes, const Scene *scene, const Event *event)
{
    const float speed = 42, wall_height = 7;
    for (int i = 0; i < 22; i++) {
        int dice = flourishes->next;
        const KzFormation *archers =
            event->subject == NOBODY ? NULL : &scene->game->units[event->subject].formation;
        vec2s scatter = kz_vec2(quirk(dice, 1) - 0.5f, quirk(dice, 2) - 0.5f);
        vec3s from =
            footing(scene, archers && archers->count
                               ? archers->members[(int)(quirk(dice, 3) * archers->count)].position
                               : glms_vec2_add(event->place, glms_vec2_scale(scatter, 5)));
        vec3s to = footing(scene, glms_vec2_add(event->toward, glms_vec2_scale(scatter, 12)));
        from.y += archers ? 1.6f : wall_height;
        add(flourishes, scene,
            (Flourish){ARROW, .from = from, to, .began = scene->time + 0.6f * quirk(dice, 4),
                       0.3f + glms_vec3_distance(from, to) / speed});
    }
}

static void fall(Flourishes *flourishes, const Scene *scene, int index, vec2s place, vec2s facing)
{
    add(flourishes, scene,
        (Flourish){(Model)scene->game->units[index].arm, .from = footing(scene, place),
                   kz_vec3(facing.x, 0, facing.y), kz_rgb(FACTION_COLORS[faction_of(index)]),
                   scene->time, 9});
}

void flourishes_hear(Flourishes *flourishes, const Scene *scene, const Event *event)
{
    for (int i = 0; event->kind == EVENT_BEGIN && i < MAX_FLOURISHES; i++)
        add(flourishes, scene, (Flourish){0});
    if (glms_vec3_distance(footing(scene, event->place), scene->eye.camera.position) > SEEN_WITHIN)
        return;
    if (event->kind == EVENT_VOLLEY) loose_arrows(flourishes, scene, event);
    if (event->kind == EVENT_FALL)
        fall(flourishes, scene, event->subject, event->place, event->toward);
    /* The last of a unit go down where they stood. */
    for (int i = 1;
         event->kind == EVENT_ROUT && i < arm_size(scene->game->units[event->subject].arm) / 7;
         i++) {
        KzMember member = scene->game->units[event->subject].formation.members[i];
        fall(flourishes, scene, event->subject, member.position,
             kz_vec2(sinf(member.yaw), cosf(member.yaw)));
    }
    float size =
        event->kind == EVENT_BREACH ? 8
        : event->kind == EVENT_CLASH || event->kind == EVENT_BATTER || event->kind == EVENT_BUILD
            ? 3
            : 0;
    vec2s at =
        event->kind == EVENT_CLASH || event->kind == EVENT_BATTER ? event->toward : event->place;
    if (size > 0)
        kz_particles_play(scene->world,
                          &(KzParticlesDesc){flourishes->dust, standing(scene, at, 0, size)});
}

static KzCopy fly(const Flourish *arrow, float share)
{
    vec3s run = glms_vec3_sub(arrow->to, arrow->from);
    float arch = 0.2f * glms_vec3_norm(run);
    vec3s at = kz_vec3_along(glms_vec3_lerp(arrow->from, arrow->to, share), GLMS_YUP,
                             4 * arch * share * (1 - share));
    vec3s way = glms_vec3_normalize(kz_vec3_along(run, GLMS_YUP, 4 * arch * (1 - 2 * share)));
    return (KzCopy){{at, glms_quat_from_vecs(GLMS_ZUP, way), glms_vec3_broadcast(1.6f)},
                    .hidden = share < 0};
}

static KzCopy lie(const Flourish *body, float age)
{
    const float falling = 0.7f, sinking = 2; /* Seconds. */
    vec3s at = kz_vec3_along(body->from, GLMS_YUP,
                             -0.9f * fmaxf(age - body->lasts + sinking, 0) / sinking);
    return (KzCopy){{at, kz_quat_from_yaw(atan2f(body->to.x, body->to.z))},
                    body->tint,
                    .clip = CLIP_FALL,
                    glm_clamp_zo(age / falling)};
}

void flourishes_show(Flourishes *flourishes, const Scene *scene)
{
    for (Flourish *own = flourishes->all; own < flourishes->all + MAX_FLOURISHES; own++) {
        float age = scene->time - own->began;
        if (own->lasts == 0 || age >= own->lasts) {
            kz_copy_destroy(scene->crowds[own->model], own->id);
            *own = (Flourish){0};
            continue;
        }
        KzCopy copy = own->model == ARROW ? fly(own, age / own->lasts) : lie(own, age);
        if (!own->id.generation) own->id = kz_copy_create(scene->crowds[own->model], &copy, NULL);
        kz_copy_set(scene->crowds[own->model], own->id, &copy);
    }
}
