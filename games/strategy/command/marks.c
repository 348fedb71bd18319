/* What is drawn over the province itself. */
#include "command/command.h"

static const float PLATES_WITHIN = 620; /* Metres. Farther units are only marked. */

static KzCamera camera_of(const Command *command)
{
    return command->view->scene.eye.camera;
}

static KzBox box_of(const Command *command, int index)
{
    const Unit *unit = &command->game->units[index];
    KzBox box = kz_box_empty();
    for (int i = 0; i < unit->formation.count; i += 3)
        box = kz_box_add_point(
            box, scenario_footing(command->game->scenario, unit->formation.members[i].position));
    float margin = 1 + 0.004f * kz_box_distance(box, camera_of(command).position);
    return (KzBox){glms_vec3_subs(box.min, margin),
                   glms_vec3_add(box.max, kz_vec3(margin, margin + 1.5f, margin))};
}

void marks_find_boxes(const Command *command, int faction, KzBox boxes[MAX_UNITS])
{
    for (int i = 0; i < MAX_UNITS; i++) {
        bool counts = command->game->units[i].formation.count &&
                      (faction == NOBODY || faction_of(i) == faction) &&
                      i != command->view->scene.eye.rider;
        boxes[i] = counts ? box_of(command, i) : kz_box_empty();
    }
}

/* Whether the ground hides a point from a rider. */
static bool is_hidden(const Command *command, vec3s point)
{
    vec3s eye = camera_of(command).position, hit;
    return command->view->scene.eye.rider != NOBODY &&
           kz_terrain_ray(command->game->scenario->terrain,
                          (KzRay){eye, glms_vec3_normalize(glms_vec3_sub(point, eye))}, &hit) &&
           glms_vec3_distance2(eye, hit) < glms_vec3_distance2(eye, point);
}

void marks_update(Command *command, float dt)
{
    const Game *game = command->game;
    const Scene *scene = &command->view->scene;
    float height = scene->eye.rider == NOBODY ? scene->eye.shown_distance : 20;
    float reach = fminf(70 + 3 * height, PLATES_WITHIN);
    for (int i = 0; i < MAX_UNITS; i++) {
        const Unit *unit = &game->units[i];
        KzLabel *label = &command->labels[i];
        label->position = kz_vec3_along(
            scenario_footing(game->scenario, soldier_place(unit, 0, scene->share)), GLMS_YUP, 4.6f);
        bool shows = unit->formation.count && i != scene->eye.rider && game->player != NOBODY &&
                     (command->chosen[i] ||
                      glms_vec3_distance(label->position, camera_of(command).position) < reach) &&
                     !is_hidden(command, label->position);
        label->text = shows ? game->scenario->officers[i].name : NULL;
        label->size = 14;
        label->color = kz_rgb(FACTION_COLORS[faction_of(i)]);
        label->border = kz_rgb(command->chosen[i] ? 0xffffff : GOLD);
        label->gauge = (float)unit->formation.count / arm_size(unit->arm);
        label->priority = command->chosen[i];
    }
    for (int i = 0; i < game->scenario->site_count; i++) {
        KzLabel *label = &command->labels[MAX_UNITS + i];
        label->position =
            kz_vec3_along(scenario_footing(game->scenario, castle_middle(game, i)), GLMS_YUP,
                          19 + 0.014f * scene->eye.shown_distance * (scene->eye.rider == NOBODY));
        bool is_far =
            glms_vec3_distance(label->position, camera_of(command).position) > 400 + 4 * height;
        label->text =
            is_far || is_hidden(command, label->position) ? NULL : game->scenario->sites[i].name;
        label->size = 21;
        label->color = kz_rgb(FACTION_COLORS[game->castles[i].faction]);
        label->border = kz_rgb(command->castle == i ? 0xffffff : GOLD);
        label->priority = 2;
        label->gauge = 0;
        for (int side = 0; side < 4; side++) {
            float share = fmaxf(game->castles[i].gates[side] / GATE_STRENGTH, 0.01f);
            if (game->scenario->sites[i].has_gate[side] && share < 1 &&
                (label->gauge == 0 || share < label->gauge))
                label->gauge = share;
        }
    }
    kz_labels_arrange(command->labels, KZ_COUNT(command->labels), kz_world_assets(scene->world),
                      camera_of(command), kz_ui_screen(command->ui), dt);
}

static bool project(const Command *command, vec2s point, vec2s *pixel)
{
    return kz_camera_project(camera_of(command), kz_ui_screen(command->ui),
                             scenario_footing(command->game->scenario, point), pixel);
}

/* It follows the ground. */
static void draw_stroke(const Command *command, KzCanvas *canvas, vec2s from, vec2s to, float width,
                        KzColor color)
{
    int pieces = 1 + (int)fminf(glms_vec2_distance(from, to) / 4, 64);
    for (int i = 0; i < pieces; i++) {
        vec2s a, b;
        if (project(command, glms_vec2_lerp(from, to, (float)i / pieces), &a) &&
            project(command, glms_vec2_lerp(from, to, (i + 1.0f) / pieces), &b))
            kz_canvas_line(canvas, a, b, width, color);
    }
}

static void draw_ring(const Command *command, KzCanvas *canvas, vec2s middle, float radius,
                      float width, KzColor color)
{
    enum { SIDES = 40 };
    for (int i = 0; i < SIDES; i++)
        draw_stroke(
            command, canvas,
            glms_vec2_add(middle, glms_vec2_rotate(kz_vec2(radius, 0), 2 * KZ_PI * i / SIDES)),
            glms_vec2_add(middle,
                          glms_vec2_rotate(kz_vec2(radius, 0), 2 * KZ_PI * (i + 1) / SIDES)),
            width, color);
}

static void draw_route(const Command *command, KzCanvas *canvas, int index, float width,
                       KzColor color)
{
    const KzFormation *formation = &command->game->units[index].formation;
    for (int i = formation->head; i + 1 < formation->track_count; i++)
        draw_stroke(command, canvas, formation->track[i], formation->track[i + 1], width, color);
    vec2s end;
    if (formation->marching && project(command, formation->goal, &end))
        kz_canvas_circle(canvas, end, width + 2, (KzPaint){color});
}

static void draw_chosen(const Command *command, KzCanvas *canvas, int index, int pass)
{
    const Unit *unit = &command->game->units[index];
    KzColor color = kz_rgb(pass ? FACTION_COLORS[faction_of(index)] : IVORY);
    KzBox box = box_of(command, index);
    vec3s middle = kz_box_center(box), size = kz_box_size(box);
    vec2s end;
    if (pass < 2 && unit->formation.desc.shape != KZ_FORMATION_COLUMN &&
        command->view->scene.eye.rider == NOBODY)
        draw_ring(command, canvas, kz_vec2(middle.x, middle.z), hypotf(size.x, size.z) * 0.47f,
                  pass ? 1.5f : 4, color);
    if (faction_of(index) != command->game->player) return;
    if (pass < 2) draw_route(command, canvas, index, pass ? 3.5f : 6.5f, color);
    if (pass == 0 && unit->order.kind == ORDER_FENCE)
        draw_stroke(command, canvas, unit->order.place, unit->order.end, 4, kz_rgb(0xc89050));
    if (pass == 2 && unit->formation.marching && project(command, unit->formation.goal, &end))
        draw_words(canvas, kz_vec2(end.x, end.y + 19), 16, IVORY, KZ_ALIGN_CENTER,
                   clock_text(unit_seconds_left(unit)).text);
}

static void draw_far_unit(const Command *command, KzCanvas *canvas, int index)
{
    vec2s at;
    if (command->view->scene.eye.rider != NOBODY || command->view->scene.eye.shown_distance < 100 ||
        !project(command,
                 soldier_place(&command->game->units[index], 0, command->view->scene.share), &at))
        return;
    const vec2s pennant[] = {
        {{at.x, at.y - 2}}, {{at.x - 4.5f, at.y - 11}}, {{at.x + 4.5f, at.y - 11}}};
    kz_canvas_polygon(canvas, pennant, KZ_COUNT(pennant),
                      (KzPaint){kz_rgb(FACTION_COLORS[faction_of(index)]), kz_rgb(IVORY), 1});
}

void marks_draw(const Command *command, KzCanvas *canvas)
{
    const float ping_seconds = 0.5f;
    const Game *game = command->game;
    vec2s pointer = kz_ui_pointer(command->ui), point;
    for (int i = 0; game->player != NOBODY && i < MAX_UNITS; i++)
        if (game->units[i].formation.count && !command->labels[i].text)
            draw_far_unit(command, canvas, i);
    for (int i = 0; i < 3 * MAX_UNITS; i++)
        if (command->chosen[i % MAX_UNITS] && game->units[i % MAX_UNITS].formation.count)
            draw_chosen(command, canvas, i % MAX_UNITS, i / MAX_UNITS);
    if (command->ping_age < ping_seconds)
        draw_ring(command, canvas, command->ping,
                  0.04f * command->view->scene.eye.shown_distance *
                      (1 - command->ping_age / ping_seconds),
                  2.5f, kz_rgb(IVORY));
    kz_canvas_labels(canvas, command->labels, KZ_COUNT(command->labels));
    if (command->drag == DRAG_FENCE && command_point(command, &point))
        draw_stroke(command, canvas, command->fence_from, point, 5, kz_rgb(0xc89050));
    vec2s corner = glms_vec2_minv(pointer, command->drag_from),
          size = glms_vec2_sub(glms_vec2_maxv(pointer, command->drag_from), corner);
    if (command->drag == DRAG_BOX)
        kz_canvas_rect(canvas, (KzRect){corner.x, corner.y, size.x, size.y},
                       (KzPaint){kz_rgba(IVORY, 0.12f), kz_rgb(IVORY), 1.5f});
}
