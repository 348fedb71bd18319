/* Every soldier is a copy in a crowd, a little out of step with the rest. */
#include "view/parts.h"

static Model model_of(const Troop *troop, int member)
{
    return member ? (Model)troop->arm : OFFICER;
}

static void resize(Troop *troop, const Scene *scene, int count, Arm arm)
{
    const KzCopy unplaced = {.hidden = true};
    for (int kept = arm == troop->arm ? count : 0; troop->count > kept;) {
        troop->count--;
        kz_copy_destroy(scene->crowds[model_of(troop, troop->count)],
                        troop->soldiers[troop->count]);
    }
    troop->arm = arm;
    for (; troop->count < count; troop->count++)
        troop->soldiers[troop->count] =
            kz_copy_create(scene->crowds[model_of(troop, troop->count)], &unplaced, NULL);
    for (int i = 0; i < KZ_COUNT(troop->banners); i++) {
        if (!troop->banners[i].generation)
            troop->banners[i] = kz_copy_create(scene->crowds[BANNER], &unplaced, NULL);
        kz_copy_set(scene->crowds[BANNER], troop->banners[i], &unplaced);
    }
    troop->is_current = troop->is_placed = false;
}

static bool is_at_work(const Unit *unit, int member)
{
    const int front_ranks = 48;
    if (unit->arm == ARM_ARCHERS && unit->activity != ACTIVITY_NONE)
        return member > 0 || unit->activity == ACTIVITY_MELEE;
    if (unit->activity == ACTIVITY_BATTERING)
        return member > 0 &&
               glms_vec2_distance(unit->formation.members[member].position, unit->aim) < 22;
    return unit->activity != ACTIVITY_NONE && member < front_ranks;
}

/* A horse leans with the slope under it. */
static versors on_slope(const Scene *scene, vec2s point, float yaw)
{
    vec2s half = kz_vec2(0.7f * sinf(yaw), 0.7f * cosf(yaw));
    float rise = scenario_footing(scene->game->scenario, glms_vec2_add(point, half)).y -
                 scenario_footing(scene->game->scenario, glms_vec2_sub(point, half)).y;
    return glms_quat_mul(kz_quat_from_yaw(yaw), glms_quatv(-atan2f(rise, 1.4f), GLMS_XUP));
}

/* Colours brighten with distance, or a far army would be a dark smudge. */
static KzColor livery(const Scene *scene, int faction, vec3s at)
{
    static const uint32_t bright[FACTIONS] = {0x08d4a0, 0x5090ff, 0xff5038};
    return mix_colors(FACTION_COLORS[faction], bright[faction],
                      glm_smoothstep(30, 140, glms_vec3_distance(at, scene->eye.camera.position)));
}

static KzCopy pose_soldier(const Scene *scene, int index, int member)
{
    static const float cycles_a_second[] = {
        [CLIP_STAND] = 0.3f, [CLIP_WALK] = 1.45f, [CLIP_FIGHT] = 0.85f, [CLIP_GALLOP] = 1.9f};
    const float walking = 0.4f, galloping = 4.4f; /* m/s */
    const Unit *unit = &scene->game->units[index];
    const KzMember *now = &unit->formation.members[member], *before = &unit->before[member];
    bool rides = member == 0 || unit->arm == ARM_CAVALRY;
    float speed = glms_vec2_distance(now->position, before->position) * BEAT_RATE,
          own = quirk(index, member);
    vec2s point = soldier_place(unit, member, scene->share);
    float yaw = glm_lerp(before->yaw, now->yaw, scene->share) + 0.16f * (own - 0.5f);
    Clip clip = rides && speed > galloping ? CLIP_GALLOP
                : speed > walking          ? CLIP_WALK
                : is_at_work(unit, member) ? CLIP_FIGHT
                                           : CLIP_STAND;
    if (clip == CLIP_FIGHT && unit->activity != ACTIVITY_MELEE)
        yaw = atan2f(unit->aim.x - point.x, unit->aim.y - point.y);
    /* Men on foot keep nearly in step. */
    float phase =
        scene->time * cycles_a_second[clip] + own * (clip == CLIP_WALK && !rides ? 0.3f : 1);
    KzCopy copy = {standing(scene, point, yaw, member ? 0.96f + 0.09f * own : 1.12f),
                   .data.y = member ? 1.9f * quirk(member, index) - 1.2f : 0, clip, phase};
    copy.tint = livery(scene, faction_of(index), copy.transform.position);
    if (rides) copy.transform.rotation = on_slope(scene, point, yaw);
    return copy;
}

static void show_troop(Armies *armies, const Scene *scene, int index)
{
    Troop *troop = &armies->troops[index];
    for (int member = 0; member < troop->count; member++) {
        KzCopy copy = pose_soldier(scene, index, member);
        bool is_ridden = member == 0 && index == scene->eye.rider;
        if (is_ridden) kz_copy_set(scene->crowds[MOUNT], armies->mount, &copy);
        copy.hidden = is_ridden;
        kz_copy_set(scene->crowds[model_of(troop, member)], troop->soldiers[member], &copy);
        if (member != 4 && member != 21) continue;
        copy.transform.position =
            kz_transform_point(copy.transform, kz_vec3(0.45f, troop->arm == ARM_CAVALRY, -0.2f));
        kz_copy_set(scene->crowds[BANNER], troop->banners[member != 4],
                    &(KzCopy){{copy.transform.position,
                               kz_quat_from_yaw(quirk(index, member) * 0.7f - 0.5f),
                               glms_vec3_broadcast(0.85f)},
                              copy.tint,
                              .data.x = faction_of(index)});
    }
}

/* Whether it, its shadow, or where it was last drawn may be on the screen. */
static bool may_show(const Scene *scene, vec3s front)
{
    const float reach = 70, widest = 2.5f; /* Metres round its front; and the screen's shape. */
    KzCamera camera = kz_camera_resolve(scene->eye.camera);
    vec3s forward = glms_vec3_normalize(glms_vec3_sub(camera.target, camera.position));
    vec3s offset = glms_vec3_sub(front, camera.position);
    float half = tanf(camera.fov / 2) * (glms_vec3_dot(offset, forward) + reach);
    return fabsf(glms_vec3_dot(offset, camera.up)) < half + reach &&
           fabsf(glms_vec3_dot(offset, glms_vec3_cross(forward, camera.up))) <
               widest * half + reach;
}

void armies_forget(Armies *armies)
{
    for (int i = 0; i < MAX_UNITS; i++)
        armies->troops[i].is_current = armies->troops[i].is_placed = false;
}

void armies_show(Armies *armies, const Scene *scene)
{
    const float seen_to_breathe = 140; /* Metres. */
    /* Beyond that, a soldier moves under a pixel in two ticks. So he moves on the odd ones, which
     * have no beat to pay for. */
    int step = (scene->game->ticks + 1) / 2;
    if (!armies->mount.generation)
        armies->mount = kz_copy_create(scene->crowds[MOUNT], &(KzCopy){0}, NULL);
    kz_copy_set(scene->crowds[MOUNT], armies->mount, &(KzCopy){.hidden = true});
    for (int i = 0; i < MAX_UNITS; i++) {
        const Unit *unit = &scene->game->units[i];
        Troop *troop = &armies->troops[i];
        if (troop->count != unit->formation.count || troop->arm != unit->arm)
            resize(troop, scene, unit->formation.count, unit->arm);
        if (!troop->count) continue;
        vec3s front = scenario_footing(scene->game->scenario, unit_front(unit));
        float strayed = glms_vec2_distance(troop->front, unit_front(unit));
        if (troop->is_placed && strayed < 8 && !may_show(scene, front)) {
            troop->is_current &= unit->formation.settled && !unit->activity;
            continue;
        }
        bool is_far = glms_vec3_distance(front, scene->eye.camera.position) > seen_to_breathe;
        if (is_far && troop->is_placed && troop->shown_step == step) continue;
        troop->shown_step = step;
        bool rests = is_far && unit->formation.settled && !unit->activity;
        if (!rests || !troop->is_current || strayed > 0) show_troop(armies, scene, i);
        troop->is_current = rests;
        troop->is_placed = true;
        troop->front = unit_front(unit);
    }
}
