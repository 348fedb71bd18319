/* From the player's presses to the steps that work a menu. */
#include "ui/ui.h"

#include <string.h>

/* Seconds. A direction repeats faster once it has been held for a while. */
static const float first_repeat = 0.38f, slow_repeat = 0.11f, fast_repeat = 0.05f;
static const float hurry_after = 1.3f;

static const KzControl step_controls[][4] = {
    [KZ_UI_UP] = {KZ_KEY_UP, KZ_KEY_W, KZ_PAD_UP, KZ_PAD_LEFT_STICK_UP},
    [KZ_UI_DOWN] = {KZ_KEY_DOWN, KZ_KEY_S, KZ_PAD_DOWN, KZ_PAD_LEFT_STICK_DOWN},
    [KZ_UI_LEFT] = {KZ_KEY_LEFT, KZ_KEY_A, KZ_PAD_LEFT, KZ_PAD_LEFT_STICK_LEFT},
    [KZ_UI_RIGHT] = {KZ_KEY_RIGHT, KZ_KEY_D, KZ_PAD_RIGHT, KZ_PAD_LEFT_STICK_RIGHT},
    [KZ_UI_CONFIRM] = {KZ_KEY_ENTER, KZ_KEY_NUM_ENTER, KZ_KEY_SPACE, KZ_PAD_A},
    [KZ_UI_BACK] = {KZ_KEY_ESCAPE, KZ_KEY_BACKSPACE, KZ_MOUSE_RIGHT, KZ_PAD_B},
    [KZ_UI_CLICK] = {KZ_MOUSE_LEFT},
};

static KzUiStep step_of(KzControl control)
{
    for (int step = KZ_UI_UP; step < KZ_COUNT(step_controls); step++)
        for (int i = 0; i < KZ_COUNT(step_controls[step]); i++)
            if (step_controls[step][i] == control) return (KzUiStep)step;
    return KZ_UI_NONE;
}

static void press(KzSteps *steps, KzControl control)
{
    /* A stick that is pushed down and strays sideways must not change a value. */
    if (control >= KZ_PAD_LEFT_STICK_RIGHT && steps->held >= KZ_PAD_LEFT_STICK_RIGHT) return;
    KzUiStep step = step_of(control);
    if (step == KZ_UI_NONE || steps->count == KZ_UI_MAX_STEPS) return;
    steps->waiting[steps->count++] = step;
    steps->held = step <= KZ_UI_RIGHT ? control : KZ_CONTROL_NONE;
    steps->held_for = 0;
    steps->next_repeat = first_repeat;
}

static KzUiStep next_step(KzSteps *steps)
{
    steps->is_repeat = steps->count == 0;
    if (steps->count > 0) {
        KzUiStep step = steps->waiting[0];
        memmove(steps->waiting, steps->waiting + 1, --steps->count * sizeof step);
        return step;
    }
    if (!steps->held || steps->held_for < steps->next_repeat) return KZ_UI_NONE;
    steps->next_repeat =
        steps->held_for + (steps->held_for > hurry_after ? fast_repeat : slow_repeat);
    return step_of(steps->held);
}

void kz_ui_read_steps(KzUi *ui)
{
    KzSteps *steps = &ui->steps;
    const KzInput *input = ui->app->input;
    ui->input_taken = false;
    steps->held_for += ui->dt;
    if (!kz_input_is_down(input, steps->held)) steps->held = KZ_CONTROL_NONE;
    const KzStrokes *strokes = kz_input_strokes(input);
    for (int i = 0; i < strokes->count; i++)
        if (strokes->events[i].kind == KZ_EVENT_CONTROL) press(steps, strokes->events[i].control);
    steps->now = next_step(steps);
}

KzUiStep kz_ui_take_step(KzUi *ui)
{
    KzUiStep step = ui->steps.now;
    ui->steps.now = KZ_UI_NONE;
    return step;
}

const KzStrokes *kz_ui_strokes(const KzUi *ui)
{
    static const KzStrokes none;
    return ui->input_taken ? &none : kz_input_strokes(ui->app->input);
}

void kz_ui_take_input(KzUi *ui)
{
    ui->input_taken = true;
    ui->steps = (KzSteps){0};
}
