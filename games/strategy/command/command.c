/* The mouse and the keys. */
#include "command/command.h"

#include <string.h>

const KzAction CONTROLS[] = {
    {"choose", {{KZ_MOUSE_LEFT}}},
    {"order", {{KZ_MOUSE_RIGHT}}},
    {"orbit", {{KZ_MOUSE_MIDDLE}, {KZ_KEY_LEFT_ALT}}},
    {"more", {{KZ_KEY_LEFT_SHIFT}, {KZ_KEY_RIGHT_SHIFT}}},
    {"pan", {KZ_BIND_WASD, KZ_BIND_ARROWS}},
    {"turn", {{KZ_KEY_E, KZ_KEY_Q}}},
    {"zoom", {{KZ_KEY_Z, KZ_KEY_X}}},
    {"next", {{KZ_KEY_TAB}}},
    {"halt", {{KZ_KEY_H}}},
    {"fence", {{KZ_KEY_F}}},
    {"saddle", {{KZ_KEY_V}}},
    {"pause", {{KZ_KEY_SPACE}}},
    {"speed1", {{KZ_KEY_1}}},
    {"speed2", {{KZ_KEY_2}}},
    {"speed4", {{KZ_KEY_3}}},
    {"speed8", {{KZ_KEY_4}}},
    {"menu", {{KZ_KEY_ESCAPE}, {KZ_PAD_START}}},
    {NULL},
};

const char *const REBINDABLE[] = {"pan",   "turn",   "zoom",  "next", "halt",
                                  "fence", "saddle", "pause", NULL};

static const float CLICK_SLOP = 5;

static KzInput *input_of(const Command *command)
{
    return kz_app_input(kz_ui_app(command->ui));
}

static KzRay ray_of(const Command *command)
{
    return kz_camera_ray(command->view->scene.eye.camera, kz_ui_screen(command->ui),
                         kz_ui_pointer(command->ui));
}

void command_begin(Command *command)
{
    const Game *game = command->game;
    *command = (Command){command->ui,          command->options,
                         command->view,        game,
                         command->minimap,     .castle = NOBODY,
                         .speed = 1,           1,
                         .ping_age = INFINITY, .hints_done = command->hints_done};
    int first = command_next_unit(command, NOBODY);
    Eye *eye = &command->view->scene.eye;
    eye->yaw = 0;
    eye_cut(eye, game->scenario,
            first == NOBODY ? castle_middle(game, 0) : unit_front(&game->units[first]), 330);
}

bool command_point(const Command *command, vec2s *point)
{
    const KzTerrain *terrain = command->game->scenario->terrain;
    KzRect map = minimap_box(command);
    vec2s pointer = kz_ui_pointer(command->ui);
    vec3s hit;
    if (kz_rect_contains(map, pointer) || command->drag == DRAG_MINIMAP)
        hit = kz_vec3((pointer.x - map.x) / map.width * terrain->bounds.max.x, 0,
                      (pointer.y - map.y) / map.height * terrain->bounds.max.z);
    else if (!kz_terrain_ray(terrain, ray_of(command), &hit))
        return false;
    *point = kz_vec2(hit.x, hit.z);
    return true;
}

typedef struct Aim {
    int unit, castle; /* Either may be NOBODY. */
} Aim;

/* Nameplates come first, then soldiers, and then walls. */
static Aim aim_of(const Command *command)
{
    const Game *game = command->game;
    vec2s pointer = kz_ui_pointer(command->ui), point;
    bool is_on_the_map = kz_rect_contains(minimap_box(command), pointer);
    int label = is_on_the_map ? NOBODY
                              : kz_labels_pick(command->labels, KZ_COUNT(command->labels), pointer);
    if (label >= 0)
        return label < MAX_UNITS ? (Aim){label, NOBODY} : (Aim){NOBODY, label - MAX_UNITS};
    KzBox boxes[MAX_UNITS];
    marks_find_boxes(command, NOBODY, boxes);
    Aim aim = {is_on_the_map ? NOBODY : kz_pick_ray(ray_of(command), boxes, MAX_UNITS), NOBODY};
    for (int i = 0;
         aim.unit == NOBODY && i < game->scenario->site_count && command_point(command, &point);
         i++) {
        vec2s offset = glms_vec2_sub(point, castle_middle(game, i));
        if (fmaxf(fabsf(offset.x), fabsf(offset.y)) <
            (WALL_CELLS + (is_on_the_map ? 5 : 0.5f)) * CELL_SIZE)
            aim.castle = i;
    }
    return aim;
}

static void choose(Command *command)
{
    vec2s pointer = kz_ui_pointer(command->ui);
    int first = command_first_chosen(command), player = command->game->player;
    if (!kz_input_held(input_of(command), "more") ||
        (first != NOBODY && faction_of(first) != player))
        command_choose_only(command, NOBODY, NOBODY);
    command->castle = NOBODY;
    if (glms_vec2_distance(pointer, command->drag_from) < CLICK_SLOP) {
        Aim aim = aim_of(command);
        if (aim.unit != NOBODY && faction_of(aim.unit) == player)
            command->chosen[aim.unit] = !command->chosen[aim.unit];
        else if (aim.unit != NOBODY || aim.castle != NOBODY)
            command_choose_only(command, aim.unit, aim.castle);
    } else {
        KzBox boxes[MAX_UNITS];
        int picked[MAX_UNITS];
        marks_find_boxes(command, player, boxes);
        int count = kz_pick_drag(command->view->scene.eye.camera, kz_ui_screen(command->ui),
                                 command->drag_from, pointer, boxes, MAX_UNITS, picked);
        for (int i = 0; i < count; i++) command->chosen[picked[i]] = true;
    }
    if (command_first_chosen(command) == NOBODY) return;
    command->hints_done |= 1 << HINT_CHOOSE;
    kz_cue_play(kz_app_audio(kz_ui_app(command->ui)), KZ_CUE_MOVE);
}

static void give_order(Command *command)
{
    const Game *game = command->game;
    Aim aim = aim_of(command);
    Order order = {ORDER_MARCH};
    if (aim.unit != NOBODY && faction_of(aim.unit) != game->player)
        order =
            (Order){ORDER_ATTACK, .target = aim.unit, .place = unit_front(&game->units[aim.unit])};
    else if (aim.castle != NOBODY && game->castles[aim.castle].faction != game->player)
        order =
            (Order){ORDER_SIEGE, .target = aim.castle, .place = castle_middle(game, aim.castle)};
    else if (aim.castle != NOBODY)
        order.place = kz_grid_middle(game->grid, site_spot(&game->scenario->sites[aim.castle],
                                                           game->scenario->sites[aim.castle].facing,
                                                           COURT_CELLS));
    else if (!command_point(command, &order.place))
        return;
    command_order(command, order);
    command->ping = order.place;
    command->ping_age = command->waiting_count ? 0 : INFINITY;
}

static void press(Command *command, vec2s pointer)
{
    Button buttons[MAX_BUTTONS];
    for (int i = 0, count = panels_list_buttons(command, buttons); i < count; i++)
        if (kz_rect_contains(buttons[i].box, pointer))
            command_do(command, buttons[i].deed, buttons[i].choice);
    command->drag_from = pointer;
    if (kz_rect_contains(minimap_box(command), pointer))
        command->drag = DRAG_MINIMAP;
    else if (!panels_cover(command, pointer))
        command->drag = command->lays_fence && command_point(command, &command->fence_from)
                            ? DRAG_FENCE
                            : DRAG_BOX;
}

static void work_mouse(Command *command)
{
    KzInput *input = input_of(command);
    Eye *eye = &command->view->scene.eye;
    vec2s pointer = kz_ui_pointer(command->ui), point;
    if (kz_input_pressed(input, "choose")) press(command, pointer);
    if (command->drag == DRAG_MINIMAP && command_point(command, &point)) eye->focus = point;
    if (command->drag && !kz_input_held(input, "choose")) {
        if (command->drag == DRAG_BOX) choose(command);
        if (command->drag == DRAG_FENCE && command_point(command, &point))
            command_order(command, (Order){ORDER_FENCE, .place = command->fence_from, point});
        command->drag = DRAG_NONE;
        command->lays_fence = false;
    }
    if (!kz_input_pressed(input, "order") || panels_cover(command, pointer)) return;
    if (!command->lays_fence) give_order(command);
    command->lays_fence = false;
}

/* Forward rides the way that he is looking, and back draws rein. */
static void ride(Command *command, float forward, float dt)
{
    const float stretch = 30, interval = 0.4f;
    const Eye *eye = &command->view->scene.eye;
    command->spur -= dt;
    if (forward == 0 || command->spur > 0) return;
    command->has_ridden = true;
    command->spur = interval;
    vec3s way = glms_vec3_sub(eye->camera.target, eye->camera.position);
    Order order = {
        forward > 0 ? ORDER_MARCH : ORDER_HALT,
        .place = glms_vec2_add(eye->focus, glms_vec2_scale_as(kz_vec2(way.x, way.z), stretch))};
    order_choose(&order, eye->rider);
    command_order(command, order);
}

static void work_camera(Command *command, float dt)
{
    const float keys_turn = 1.6f, mouse_turn = 0.004f, keys_zoom = 7, keys_pan = 1.1f;
    KzInput *input = input_of(command);
    Eye *eye = &command->view->scene.eye;
    vec2s pan = kz_input_stick(input, "pan"), motion = kz_input_mouse_motion(input), point;
    vec2s turn = kz_vec2(
        (kz_input_axis(input, "turn") + (eye->rider == NOBODY ? 0 : pan.x)) * keys_turn * dt, 0);
    if (kz_input_held(input, "orbit"))
        turn =
            glms_vec2_add(turn, kz_options_look(command->options, kz_vec2(motion.x * mouse_turn,
                                                                          -motion.y * mouse_turn)));
    eye_turn(eye, turn);
    if (eye->rider != NOBODY) {
        ride(command, pan.y, dt);
        return;
    }
    float wheel = kz_input_mouse_wheel(input),
          notches = wheel + kz_input_axis(input, "zoom") * keys_zoom * dt;
    eye_pan(eye, glms_vec2_scale(pan, keys_pan * dt));
    if (notches == 0) return;
    eye_zoom(eye, command->game->scenario, notches,
             wheel > 0 && command_point(command, &point) ? point : eye->focus);
    command->hints_done |= 1 << HINT_LOOK;
}

static void work_keys(Command *command)
{
    static const struct {
        const char *action;
        Deed deed;
        int choice;
    } keys[] = {{"pause", DEED_SPEED},     {"speed1", DEED_SPEED, 1}, {"speed2", DEED_SPEED, 2},
                {"speed4", DEED_SPEED, 4}, {"speed8", DEED_SPEED, 8}, {"halt", DEED_HALT},
                {"fence", DEED_FENCE},     {"saddle", DEED_SADDLE},   {"menu", DEED_MENU}};
    Eye *eye = &command->view->scene.eye;
    for (int i = 0; i < KZ_COUNT(keys); i++)
        if (kz_input_pressed(input_of(command), keys[i].action))
            command_do(command, keys[i].deed, keys[i].choice);
    int next = kz_input_pressed(input_of(command), "next")
                   ? command_next_unit(command, command_first_chosen(command))
                   : NOBODY;
    if (next == NOBODY) return;
    command_choose_only(command, next, NOBODY);
    eye->focus = unit_front(&command->game->units[next]);
    if (eye->rider != NOBODY) eye_mount(eye, command->game, next);
}

void command_update(Command *command, float dt)
{
    for (int i = 0; i < MAX_UNITS; i++)
        command->chosen[i] &= command->game->units[i].formation.count > 0;
    command->ping_age += dt;
    work_keys(command);
    work_mouse(command);
    work_camera(command, dt);
}

Input command_take_input(Command *command)
{
    Input input = {.speed = command->speed};
    if (!command->waiting_count) return input;
    input.order = command->waiting[0];
    memmove(command->waiting, command->waiting + 1, --command->waiting_count * sizeof(Order));
    return input;
}
