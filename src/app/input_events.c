/* Follows the devices: the value of each control, and the strokes of each frame. */
#include "app/input_state.h"

#include "core/misuse.h"

#include <string.h>

/* How far a control must be pushed to count as the player touching it, and letting go. */
static const float touch_level = 0.5f, let_go_level = 0.35f;

static void add_stroke(KzInput *input, KzEvent event)
{
    KzStrokes *strokes = &input->strokes[input->filling];
    size_t size = event.text ? strlen(event.text) + 1 : 0;
    if (strokes->count == KZ_MAX_STROKES || size > KZ_STROKE_TEXT_SIZE - strokes->text_size) return;
    if (event.text) event.text = memcpy(strokes->text + strokes->text_size, event.text, size);
    strokes->text_size += size;
    strokes->events[strokes->count++] = event;
}

void kz_input_swap_strokes(KzInput *input)
{
    input->strokes[input->filling].mouse_position = input->mouse_position;
    input->filling = !input->filling;
    input->strokes[input->filling] = (KzStrokes){0};
}

const KzStrokes *kz_input_strokes(const KzInput *input)
{
    return &input->strokes[!input->filling];
}

bool kz_input_is_down(const KzInput *input, KzControl control)
{
    for (int pad = 0; pad < KZ_INPUT_MAX_PADS; pad++)
        if (input->down[pad][control]) return true;
    return false;
}

void kz_input_set_typing(KzInput *input, bool typing)
{
    input->typing = typing;
}

static void handle_control(KzInput *input, const KzEvent *event)
{
    KzControl control = event->control;
    if (!kz_is_control(control)) return;
    KzDevice device = kz_control_device(control);
    float value = event->value > 0 ? fminf(event->value, 1) : 0;
    bool *down = &input->down[event->pad][control], was_down = *down;
    *down = value > (was_down ? let_go_level : touch_level);
    if (*down && !was_down) {
        input->last_device = device;
        input->tick.any_pressed = input->frame.any_pressed = control;
        add_stroke(input, *event);
    }
    if (input->typing && device == KZ_DEVICE_KEYBOARD) value = 0;
    for (int i = 0; i < KZ_INPUT_MAX_PADS; i++)
        if (i == event->pad || device != KZ_DEVICE_PAD) input->values[i][control] = value;
    kz_input_evaluate(input);
}

void kz_input_push(KzInput *input, KzControl control, float value)
{
    if (KZ_IN_RANGE(control, KZ_CONTROL_COUNT))
        handle_control(input, &(KzEvent){KZ_EVENT_CONTROL, control, value});
}

void kz_input_push_mouse(KzInput *input, vec2s position, vec2s motion)
{
    input->mouse_position = position;
    input->tick.mouse_motion = glms_vec2_add(input->tick.mouse_motion, motion);
    input->frame.mouse_motion = glms_vec2_add(input->frame.mouse_motion, motion);
    if (motion.x == 0 && motion.y == 0) return;
    input->last_device = KZ_DEVICE_MOUSE;
    input->strokes[input->filling].mouse_moved = true;
}

static void turn_wheel(KzInput *input, float notches)
{
    input->tick.wheel += notches;
    input->frame.wheel += notches;
    float whole;
    input->wheel_remainder = modff(input->wheel_remainder + notches, &whole);
    KzControl control = whole > 0 ? KZ_MOUSE_WHEEL_UP : KZ_MOUSE_WHEEL_DOWN;
    int taps = (int)fminf(fabsf(whole), KZ_MAX_QUEUED_TAPS);
    for (int i = 0; i < taps; i++) {
        kz_input_push(input, control, 1);
        kz_input_push(input, control, 0);
    }
}

static void remove_pad(KzInput *input, int pad)
{
    for (int control = KZ_PAD_A; control < KZ_CONTROL_COUNT; control++)
        input->values[pad][control] = 0;
    memset(&input->down[pad][KZ_PAD_A], 0, (KZ_CONTROL_COUNT - KZ_PAD_A) * sizeof(bool));
    kz_input_evaluate(input);
    input->pad_count--;
    if (input->pad_count == 0 && input->last_device == KZ_DEVICE_PAD)
        input->last_device = KZ_DEVICE_KEYBOARD;
}

void kz_input_handle(KzInput *input, const KzEvent *event)
{
    switch (event->kind) {
    case KZ_EVENT_CONTROL: handle_control(input, event); break;
    case KZ_EVENT_REPEAT:
    case KZ_EVENT_TEXT:
    case KZ_EVENT_COMPOSITION: add_stroke(input, *event); break;
    case KZ_EVENT_MOUSE: kz_input_push_mouse(input, event->position, event->motion); break;
    case KZ_EVENT_WHEEL: turn_wheel(input, event->value); break;
    case KZ_EVENT_PAD_ADDED: input->pad_count++; break;
    case KZ_EVENT_PAD_REMOVED: remove_pad(input, event->pad); break;
    case KZ_EVENT_FOCUS_LOST:
        memset(input->values, 0, sizeof input->values);
        memset(input->down, 0, sizeof input->down);
        kz_input_evaluate(input);
        break;
    case KZ_EVENT_DROP:
    case KZ_EVENT_MESSAGE:
    case KZ_EVENT_QUIT: break;
    }
}
