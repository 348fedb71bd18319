#include "view/eye.h"

static const float OVERHEAD_FOV = 0.6f, SADDLE_FOV = 0.9f;
static const float NEAREST = 9; /* Metres: one horseman fills the picture. */

static float farthest(const Scenario *scenario)
{
    return 1.62f * fmaxf(scenario->terrain->bounds.max.x, scenario->terrain->bounds.max.z);
}

void eye_cut(Eye *eye, const Scenario *scenario, vec2s focus, float distance)
{
    if (distance == 0) distance = farthest(scenario);
    *eye = (Eye){focus, distance, eye->yaw, .rider = NOBODY, .shown_focus = focus, distance};
}

void eye_pan(Eye *eye, vec2s shift)
{
    float metres = 2 * tanf(OVERHEAD_FOV / 2) * fmaxf(eye->distance, 30);
    eye->focus = glms_vec2_add(
        eye->focus, glms_vec2_rotate(kz_vec2(shift.x * metres, -shift.y * metres), -eye->yaw));
}

void eye_turn(Eye *eye, vec2s turn)
{
    if (eye->rider != NOBODY) {
        eye->glance = kz_vec2(kz_angle_wrap(eye->glance.x - turn.x),
                              glm_clamp(eye->glance.y + turn.y, -0.7f, 0.7f));
        return;
    }
    eye->yaw -= turn.x;
    eye->tilt = glm_clamp(eye->tilt - turn.y, -0.7f, 1.4f);
}

void eye_zoom(Eye *eye, const Scenario *scenario, float notches, vec2s toward)
{
    float distance = glm_clamp(eye->distance * powf(0.8f, notches), NEAREST, farthest(scenario));
    if (distance < eye->distance)
        eye->focus = glms_vec2_lerp(eye->focus, toward, 1 - distance / eye->distance);
    eye->distance = distance;
}

void eye_mount(Eye *eye, const Game *game, int officer)
{
    eye->rider = officer;
    eye->glance = glms_vec2_zero();
    if (officer != NOBODY) eye->heading = game->units[officer].formation.members[0].yaw;
}

static void ride(Eye *eye, const Game *game, float share, float dt)
{
    const float height = 3.08f, behind = 0.5f, downward = 0.1f;
    const Unit *unit = &game->units[eye->rider];
    /* The rider's head keeps its bearing while the horse turns under it, and comes round after. */
    float turn =
        kz_angle_wrap(unit->formation.members[0].yaw - eye->heading) * kz_smoothing(0.25f, dt);
    eye->heading += turn;
    if (turn * eye->glance.x > 0)
        eye->glance.x -= glm_clamp(turn, -fabsf(eye->glance.x), fabsf(eye->glance.x));
    eye->focus = eye->shown_focus = soldier_place(unit, 0, share);
    float yaw = eye->heading + eye->glance.x, pitch = eye->glance.y - downward;
    vec3s seat =
        glms_vec3_add(scenario_footing(game->scenario, eye->focus),
                      kz_vec3(-behind * sinf(eye->heading), height, -behind * cosf(eye->heading)));
    eye->camera = (KzCamera){
        seat,
        glms_vec3_add(seat, kz_vec3(sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch))),
        .fov = SADDLE_FOV, .near_plane = 0.35f, .far_plane = 2 * farthest(game->scenario)};
    eye->yaw = yaw + KZ_PI;
}

/* The farther out it is, the nearer it keeps to the middle. */
static void confine(Eye *eye, const Scenario *scenario)
{
    vec2s half = kz_vec2(scenario->terrain->bounds.max.x / 2, scenario->terrain->bounds.max.z / 2);
    vec2s reach = glms_vec2_scale(
        half, 0.98f * (1 - glm_smoothstep(0.15f, 1, eye->distance / farthest(scenario))));
    eye->focus = glms_vec2_minv(glms_vec2_maxv(eye->focus, glms_vec2_sub(half, reach)),
                                glms_vec2_add(half, reach));
}

void eye_update(Eye *eye, const Game *game, float share, float dt)
{
    if (eye->rider != NOBODY) {
        ride(eye, game, share, dt);
        return;
    }
    confine(eye, game->scenario);
    float ease = kz_smoothing(0.06f, dt);
    eye->shown_focus = glms_vec2_lerp(eye->shown_focus, eye->focus, ease);
    eye->shown_distance = glm_lerp(eye->shown_distance, eye->distance, ease);
    float distance = eye->shown_distance,
          out = logf(distance / NEAREST) / logf(farthest(game->scenario) / NEAREST);
    float pitch = glm_clamp(0.1f + 0.78f * sqrtf(fmaxf(out, 0)) * (0.55f + 0.45f * out) + eye->tilt,
                            0.03f, 1.55f);
    vec3s target = scenario_footing(game->scenario, eye->shown_focus);
    float clearance = fmaxf(1.5f, 0.35f * distance - 20);
    /* From afar, the mountains that pass under it do not jolt it. */
    target.y = glm_lerp(target.y + 1.7f, 0, glm_smoothstep(150, 900, distance));
    vec3s position = kz_vec3_along(
        target, kz_vec3(sinf(eye->yaw) * cosf(pitch), sinf(pitch), cosf(eye->yaw) * cosf(pitch)),
        distance);
    position.y =
        fmaxf(position.y,
              scenario_footing(game->scenario, kz_vec2(position.x, position.z)).y + clearance);
    eye->camera = (KzCamera){position, target, .fov = OVERHEAD_FOV, .near_plane = distance / 16,
                             .far_plane = 3 * farthest(game->scenario)};
}
