/* How a menu answers the player. */
#include "ui/menu_layout.h"

enum { GRIP_NONE, GRIP_SLIDER, GRIP_SCROLL_BAR };
enum { DEFAULT_STEPS = 20, NO_ITEM = -1 };

static const float glide_half_life = 0.028f; /* Seconds. */
static const float feedback_time = 0.25f;

/* The next item that can have the focus, or `from` if there is none. */
static int neighbour(const KzMenu *menu, int count, int from, int direction, bool wraps)
{
    for (int i = 1; i < count; i++) {
        int index = from + i * direction;
        if (!wraps && (index < 0 || index >= count)) break;
        index = (index + count) % count;
        if (!menu->items[index].heading) return index;
    }
    return from;
}

/* Scrolls until the focus shows, with the rows beside it if there is room. */
static void reveal_focus(KzMenu *menu, const KzMenuLayout *layout)
{
    int beside = layout->rows >= 3 ? 1 : 0;
    menu->top =
        kz_int_clamp(menu->top, menu->focus + beside + 1 - layout->rows, menu->focus - beside);
}

/* The game may have changed the items, and the player the window. */
static void keep_in_range(KzMenu *menu, const KzMenuLayout *layout)
{
    menu->focus = kz_int_clamp(menu->focus, 0, layout->count - 1);
    if (layout->count > 0 && menu->items[menu->focus].heading)
        menu->focus = neighbour(menu, layout->count, menu->focus, 1, true);
    menu->top = kz_int_clamp(menu->top, 0, layout->count - layout->rows);
}

void kz_menu_open(KzUi *ui, KzMenu *menu, int focus)
{
    KzMenuLayout layout = kz_menu_layout(ui, menu);
    menu->focus = focus;
    menu->top = menu->grip = 0;
    reveal_focus(menu, &layout);
    keep_in_range(menu, &layout);
    menu->shown_focus = menu->focus;
    menu->shown_top = menu->top;
    menu->age = menu->flash = menu->shake = 0;
    kz_ui_take_input(ui);
}

static void move_focus(KzUi *ui, KzMenu *menu, int focus)
{
    if (focus != menu->focus) kz_ui_play(ui, KZ_CUE_MOVE);
    menu->focus = focus;
}

/* Items */

static float slider_step(const KzMenuItem *item)
{
    vec2s range = kz_menu_range(item);
    return item->step > 0 ? item->step : (range.y - range.x) / DEFAULT_STEPS;
}

static KzMenuEventKind set_slider(KzUi *ui, const KzMenuItem *item, float value)
{
    vec2s range = kz_menu_range(item);
    float step = slider_step(item);
    value = glm_clamp(range.x + roundf((value - range.x) / step) * step, range.x, range.y);
    if (value == *item->slider) return KZ_MENU_NOTHING;
    *item->slider = value;
    kz_ui_play(ui, KZ_CUE_SLIDER);
    return KZ_MENU_CHANGED;
}

static KzMenuEventKind adjust(KzUi *ui, const KzMenuItem *item, int direction)
{
    if (item->slider) return set_slider(ui, item, *item->slider + direction * slider_step(item));
    int count = kz_menu_choice_count(item);
    if (item->toggle)
        *item->toggle = !*item->toggle;
    else if (item->choice && count > 1)
        *item->choice = (kz_int_clamp(*item->choice, 0, count - 1) + direction + count) % count;
    else
        return KZ_MENU_NOTHING;
    kz_ui_play(ui, KZ_CUE_SLIDER);
    return KZ_MENU_CHANGED;
}

/* `direction` is the way in which a choice turns. */
static KzMenuEventKind activate(KzUi *ui, KzMenu *menu, int direction)
{
    const KzMenuItem *item = &menu->items[menu->focus];
    if (item->heading) return KZ_MENU_NOTHING;
    if (item->disabled) {
        menu->shake = 1;
        kz_ui_play(ui, KZ_CUE_REFUSE);
        return KZ_MENU_NOTHING;
    }
    if (item->slider) return KZ_MENU_NOTHING;
    menu->flash = 1;
    if (item->toggle || item->choice) return adjust(ui, item, direction);
    kz_ui_play(ui, KZ_CUE_CONFIRM);
    return KZ_MENU_CHOSEN;
}

/* The mouse */

static int item_under_pointer(const KzUi *ui, const KzMenu *menu, const KzMenuLayout *layout)
{
    vec2s pointer = kz_ui_pointer(ui);
    if (ui->app->mouse_captured || !kz_rect_contains(layout->list, pointer)) return NO_ITEM;
    int index = (int)((pointer.y - layout->list.y) / layout->row_height + menu->shown_top);
    return index >= 0 && index < layout->count && !menu->items[index].heading ? index : NO_ITEM;
}

static KzMenuEventKind drag(KzUi *ui, KzMenu *menu, const KzMenuLayout *layout)
{
    vec2s pointer = kz_ui_pointer(ui);
    const KzMenuItem *item = &menu->items[menu->focus];
    if (menu->grip == GRIP_SCROLL_BAR) {
        float share = glm_clamp_zo((pointer.y - layout->list.y) / layout->list.height);
        menu->top = (int)roundf(share * layout->count - layout->rows / 2.0f);
    }
    if (menu->grip != GRIP_SLIDER || !item->slider) return KZ_MENU_NOTHING;
    KzRect track = kz_menu_track(layout, layout->list);
    vec2s range = kz_menu_range(item);
    return set_slider(ui, item, glm_lerp(range.x, range.y, (pointer.x - track.x) / track.width));
}

static KzMenuEventKind click(KzUi *ui, KzMenu *menu, const KzMenuLayout *layout)
{
    vec2s pointer = kz_ui_pointer(ui);
    if (kz_rect_contains(layout->scroll_bar, pointer)) menu->grip = GRIP_SCROLL_BAR;
    int index = item_under_pointer(ui, menu, layout);
    if (index == NO_ITEM) return drag(ui, menu, layout);

    menu->focus = index;
    const KzMenuItem *item = &menu->items[index];
    KzRect value = kz_menu_value_rect(layout, layout->list);
    bool on_value = pointer.x > value.x - layout->em;
    if (!item->slider || item->disabled)
        return activate(ui, menu, on_value && pointer.x < value.x + value.width / 4 ? -1 : 1);
    if (on_value) menu->grip = GRIP_SLIDER;
    return drag(ui, menu, layout);
}

static KzMenuEventKind follow_mouse(KzUi *ui, KzMenu *menu, const KzMenuLayout *layout)
{
    const KzStrokes *strokes = kz_ui_strokes(ui);
    if (menu->grip != GRIP_NONE) {
        KzMenuEventKind kind = drag(ui, menu, layout);
        if (!kz_input_is_down(ui->app->input, KZ_MOUSE_LEFT)) menu->grip = GRIP_NONE;
        return kind;
    }
    for (int i = 0; i < strokes->count; i++) {
        KzControl control = strokes->events[i].control;
        menu->top += (control == KZ_MOUSE_WHEEL_DOWN) - (control == KZ_MOUSE_WHEEL_UP);
    }
    /* A pointer at rest leaves the focus to the keys. */
    int index = strokes->mouse_moved ? item_under_pointer(ui, menu, layout) : NO_ITEM;
    if (index != NO_ITEM) move_focus(ui, menu, index);
    return KZ_MENU_NOTHING;
}

/* A frame */

static KzMenuEventKind follow_step(KzUi *ui, KzMenu *menu, const KzMenuLayout *layout)
{
    const KzMenuItem *item = &menu->items[menu->focus];
    bool is_repeat = ui->steps.is_repeat;
    KzUiStep step = kz_ui_take_step(ui);
    int direction = step == KZ_UI_UP || step == KZ_UI_LEFT ? -1 : 1;
    switch (step) {
    case KZ_UI_UP:
    case KZ_UI_DOWN:
        /* A held direction stops at the end, where a fresh press goes round. */
        move_focus(ui, menu, neighbour(menu, layout->count, menu->focus, direction, !is_repeat));
        reveal_focus(menu, layout);
        return KZ_MENU_NOTHING;
    case KZ_UI_LEFT:
    case KZ_UI_RIGHT:
        if (item->disabled || (is_repeat && !item->slider)) return KZ_MENU_NOTHING;
        return adjust(ui, item, direction);
    case KZ_UI_CONFIRM: reveal_focus(menu, layout); return activate(ui, menu, 1);
    case KZ_UI_CLICK: return click(ui, menu, layout);
    case KZ_UI_BACK:
        if (menu->no_back) return KZ_MENU_NOTHING;
        kz_ui_play(ui, KZ_CUE_BACK);
        return KZ_MENU_BACK;
    default: return KZ_MENU_NOTHING;
    }
}

static float glide(float shown, int wanted, float dt)
{
    shown = glm_lerp(shown, wanted, kz_smoothing(glide_half_life, dt));
    return fabsf(shown - wanted) < 0.005f ? wanted : shown;
}

KzMenuEvent kz_menu_update(KzUi *ui, KzMenu *menu)
{
    KzMenuLayout layout = kz_menu_layout(ui, menu);
    keep_in_range(menu, &layout);
    KzMenuEventKind kind = KZ_MENU_NOTHING;
    if (layout.count > 0) kind = follow_mouse(ui, menu, &layout);
    if (layout.count > 0 && kind == KZ_MENU_NOTHING) kind = follow_step(ui, menu, &layout);
    if (layout.count == 0 && kz_ui_take_step(ui) == KZ_UI_BACK && !menu->no_back)
        kind = KZ_MENU_BACK;
    keep_in_range(menu, &layout);

    menu->age += ui->dt;
    menu->flash = fmaxf(menu->flash - ui->dt / feedback_time, 0);
    menu->shake = fmaxf(menu->shake - ui->dt / feedback_time, 0);
    menu->shown_focus = glide(menu->shown_focus, menu->focus, ui->dt);
    menu->shown_top = glide(menu->shown_top, menu->top, ui->dt);
    return (KzMenuEvent){kind,
                         kind == KZ_MENU_CHOSEN || kind == KZ_MENU_CHANGED ? menu->focus : NO_ITEM};
}
