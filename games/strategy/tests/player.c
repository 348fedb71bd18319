#include "player.h"

#include "support/drawing.h"

Program program;
static Hands hands;

static void push_control(KzControl control, bool down)
{
    kz_input_push(kz_app_input(program.app), control, down);
}

static void push_pointer(vec2s pixel)
{
    kz_input_push_mouse(kz_app_input(program.app), pixel, glms_vec2_zero());
}

static void pass_frames(int count)
{
    for (int i = 0; i < count; i++) kz_app_run_frame(program.app, KZ_TICK);
}

void player_wait(float seconds)
{
    static int pictures;
    pass_frames((int)(seconds * KZ_TICK_RATE));
    KzImage picture = kz_app_screenshot(program.app);
    char name[32];
    snprintf(name, sizeof name, "strategy-%02d", pictures++);
    picture_keep(&picture, name);
    kz_image_free(&picture);
}

void player_begin(const Hands *own, const char *const *flags)
{
    static const char *argv[16] = {"kaze-strategy"};
    hands = own ? *own : (Hands){push_control, push_pointer};
    program = (Program){0};
    KzAppDesc desc = program_describe(&program);
    for (desc.argc = 1; *flags; flags++) argv[desc.argc++] = *flags;
    desc.argv = (char **)argv;
    KzError err;
    assert_ok(kz_app_create(&desc, &err), err);
    pass_frames(30);
}

uint64_t player_end(void)
{
    KzAppResult result = kz_app_destroy(program.app);
    assert_ok(result.error.code == KZ_OK, result.error);
    assert_true(result.gl_errors == 0 && result.leaked_objects == 0);
    return result.state_hash;
}

static void set(KzControl control, bool down)
{
    hands.set(control, down);
    pass_frames(4);
}

static void point_at(vec2s point)
{
    hands.point(
        glms_vec2_scale(point, kz_app_settings(program.app).height / kz_ui_screen(program.ui).y));
    pass_frames(4);
}

void player_tap(KzControl control)
{
    set(control, true);
    set(control, false);
}

void player_click(KzControl button, vec2s point)
{
    point_at(point);
    player_tap(button);
}

void player_drag(vec2s from, vec2s to)
{
    point_at(from);
    set(KZ_MOUSE_LEFT, true);
    point_at(to);
    set(KZ_MOUSE_LEFT, false);
}

static vec2s middle_of(KzRect box)
{
    return kz_vec2(box.x + box.width / 2, box.y + box.height / 2);
}

void player_press(Deed deed, int choice)
{
    Button buttons[MAX_BUTTONS];
    int found = panels_list_buttons(&program.command, buttons) - 1;
    while (found >= 0 && (buttons[found].deed != deed || buttons[found].choice != choice)) found--;
    assert_true(found >= 0);
    player_click(KZ_MOUSE_LEFT, middle_of(buttons[found].box));
}

void player_choose(const char *menu_item)
{
    for (int i = 0;
         i < MENU_MAX_ITEMS && strcmp(program.items[program.menu.focus].label, menu_item) != 0; i++)
        player_tap(KZ_KEY_DOWN);
    assert_string_equal(program.items[program.menu.focus].label, menu_item);
    player_tap(KZ_KEY_ENTER);
}

vec2s player_sees(vec2s ground)
{
    vec2s point;
    assert_true(kz_camera_project(program.view->scene.eye.camera, kz_ui_screen(program.ui),
                                  scenario_footing(program.scenario, ground), &point));
    return point;
}

static vec2s on_the_minimap(vec2s ground)
{
    KzRect map = minimap_box(&program.command);
    return glms_vec2_add(
        kz_vec2(map.x, map.y),
        glms_vec2_scale(ground, map.width / program.scenario->terrain->bounds.max.x));
}

static void march_fence_and_ride(void)
{
    const Unit *unit = &program.game->units[1];
    player_wait(0.5f);
    player_click(KZ_MOUSE_LEFT, middle_of(program.command.labels[1].box));
    assert_int_equal(command_first_chosen(&program.command), 1);
    player_click(KZ_MOUSE_RIGHT, player_sees(kz_vec2(190, 170)));
    assert_true(unit->formation.marching &&
                glms_vec2_distance(unit->order.place, kz_vec2(190, 170)) < 3);
    player_wait(0.2f);

    player_press(DEED_FENCE, 0);
    player_drag(player_sees(kz_vec2(160, 160)), player_sees(kz_vec2(160, 190)));
    player_press(DEED_SPEED, 8);
    player_wait(5);
    assert_between(program.game->fence_count, 6, 12);

    player_press(DEED_SADDLE, 0);
    assert_int_equal(program.view->scene.eye.rider, 1);
    vec2s before = unit_front(unit);
    set(KZ_KEY_W, true);
    player_wait(0.5f);
    set(KZ_KEY_W, false);
    assert_between(glms_vec2_distance(unit_front(unit), before), 3, 60);
    player_tap(KZ_KEY_V);
}

static void choose_everyone(void)
{
    set(KZ_KEY_X, true);
    pass_frames(90);
    set(KZ_KEY_X, false);
    pass_frames(30);
    player_drag(kz_vec2(kz_ui_screen(program.ui).x - 10, 45), kz_vec2(10, 710));
}

/* The computer's host is met at the end of the bridge, and then its castle is stormed. */
void player_wage_war(void)
{
    const Game *game = program.game;
    player_click(KZ_MOUSE_LEFT, kz_vec2(900, 100));
    player_tap(KZ_KEY_DOWN);
    player_tap(KZ_KEY_DOWN);
    player_tap(KZ_KEY_LEFT);
    player_choose("menu.begin");
    assert_true(game->player == LIU && game->difficulty == DIFFICULTY_EASY);
    march_fence_and_ride();
    for (int round = 0; round < 30 && !game->outcome; round++) {
        choose_everyone();
        bool is_stronger = soldiers_of(game, LIU) > soldiers_of(game, CAO) + 500;
        player_click(KZ_MOUSE_RIGHT,
                     on_the_minimap(is_stronger ? castle_middle(game, 1) : kz_vec2(190, 121)));
        pass_frames(12 * KZ_TICK_RATE);
    }
    player_wait(1);
    assert_true(game->outcome == OUTCOME_WON && program.page == PAGE_ENDING &&
                game->most_in_water == 0);
    player_choose("menu.title");
    assert_int_equal(program.page, PAGE_TITLE);
}
