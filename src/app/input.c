#include "app/input_state.h"

#include "core/memory.h"
#include "core/text.h"

#include <string.h>

static const float default_dead_zone = 0.2f;
static const float default_mouse_pixels = 1000;

/* Past the dead zone. They differ so that a trigger resting at one does not chatter. */
static const float press_level = 0.25f, release_level = 0.15f;

static void add_field(KzInput *input, const char *owner, const char *part, KzFieldType type,
                      const void *member)
{
    KzString name = {0};
    kz_string_printf(&name, "%s.%s", owner, part);
    *KZ_PUSH(input->field_names) = name.items;
    size_t offset = (size_t)((const char *)member - (const char *)&input->tick.seen);
    *KZ_PUSH(input->fields) = (KzField){name.items, type, offset};
}

static void describe_command(KzInput *input)
{
    const KzSnapshot *seen = &input->tick.seen;
    for (int i = 0; i < input->action_count; i++) {
        const char *name = input->actions[i].desc.name;
        add_field(input, name, "held", KZ_FIELD_BOOL, &seen->actions[i].held);
        add_field(input, name, "pressed", KZ_FIELD_BOOL, &seen->actions[i].pressed);
        add_field(input, name, "released", KZ_FIELD_BOOL, &seen->actions[i].released);
        add_field(input, name, "stick", KZ_FIELD_VEC2, &seen->actions[i].stick);
        add_field(input, name, "travel", KZ_FIELD_VEC2, &seen->actions[i].travel);
    }
    add_field(input, "mouse", "position", KZ_FIELD_VEC2, &seen->mouse_position);
    add_field(input, "mouse", "motion", KZ_FIELD_VEC2, &seen->mouse_motion);
    add_field(input, "mouse", "wheel", KZ_FIELD_FLOAT, &seen->wheel);
    *KZ_PUSH(input->fields) = (KzField){0};
}

static bool check_action(const KzAction *actions, int index, KzError *err)
{
    const KzAction *action = &actions[index];
    if (index == KZ_INPUT_MAX_ACTIONS)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "there are more than %d actions",
                            KZ_INPUT_MAX_ACTIONS);
    const char *fault = NULL;
    if (!(action->dead_zone >= 0 && action->dead_zone < 1)) fault = "a dead_zone outside [0, 1)";
    if (action->pad < 0 || action->pad > KZ_INPUT_MAX_PADS) fault = "a pad that cannot exist";
    for (int i = 0; i < index; i++)
        if (strcmp(actions[i].name, action->name) == 0) fault = "the name of another";
    if (!fault) return true;
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the action \"%s\" has %s", action->name,
                        fault);
}

KzInput *kz_input_create(const KzAction *actions, KzError *err)
{
    int count = 0;
    for (; actions && actions[count].name; count++)
        if (!check_action(actions, count, err)) return NULL;

    KzInput *input = KZ_NEW(KzInput);
    input->action_count = count;
    for (int i = 0; i < count; i++) {
        KzAction *desc = &input->actions[i].desc;
        *desc = actions[i];
        if (desc->dead_zone == 0) desc->dead_zone = default_dead_zone;
        if (desc->mouse_pixels == 0) desc->mouse_pixels = default_mouse_pixels;
    }
    describe_command(input);
    return input;
}

void kz_input_destroy(KzInput *input)
{
    if (!input) return;
    for (uint32_t i = 0; i < input->field_names.count; i++) free(input->field_names.items[i]);
    KZ_FREE(input->field_names);
    KZ_FREE(input->fields);
    KZ_FREE(input->unknown_names);
    free(input);
}

void *kz_input_command(KzInput *input)
{
    return &input->tick.seen;
}

const KzField *kz_input_command_fields(const KzInput *input)
{
    return input->fields.items;
}

void kz_input_follow_replay(KzInput *input)
{
    input->follows_replay = true;
}

/* From controls to actions */

static float value_of(const float *values, KzControl control)
{
    return kz_is_control(control) ? values[control] : 0;
}

static vec2s binding_vector(KzBinding binding, const float *values)
{
    return kz_vec2(value_of(values, binding.positive) - value_of(values, binding.negative),
                   value_of(values, binding.up) - value_of(values, binding.down));
}

/* Keeps the direction, and stretches the lengths outside the dead zone over 0 to 1. */
static vec2s apply_dead_zone(vec2s raw, float dead_zone)
{
    float length = glms_vec2_norm(raw);
    if (length <= dead_zone) return kz_vec2(0, 0);
    float wanted = fminf((length - dead_zone) / (1 - dead_zone), 1);
    vec2s stick = glms_vec2_scale(raw, wanted / length);
    /* Rounding can leave it a hair too long. */
    return glms_vec2_norm2(stick) > 1 ? glms_vec2_scale(stick, 1 - 2 * FLT_EPSILON) : stick;
}

static vec2s action_stick(const KzInput *input, const KzAction *action)
{
    vec2s furthest = kz_vec2(0, 0);
    for (int pad = 0; pad < KZ_INPUT_MAX_PADS; pad++) {
        if (action->pad != 0 && action->pad != pad + 1) continue;
        for (int i = 0; i < KZ_ACTION_MAX_BINDINGS; i++) {
            vec2s raw = binding_vector(action->bindings[i], input->values[pad]);
            if (glms_vec2_norm2(raw) > glms_vec2_norm2(furthest)) furthest = raw;
        }
    }
    return apply_dead_zone(furthest, action->dead_zone);
}

static void queue_edge(KzInputView *view, int action)
{
    /* A full queue forgets a whole tap, so that it still ends as the devices are. */
    view->edges[action] += view->edges[action] < 2 * KZ_MAX_QUEUED_TAPS ? 1 : -1;
}

void kz_input_evaluate(KzInput *input)
{
    for (int i = 0; i < input->action_count; i++) {
        KzLiveAction *action = &input->actions[i];
        action->stick = action_stick(input, &action->desc);
        bool held = glms_vec2_norm(action->stick) > (action->held ? release_level : press_level);
        if (held) action->held_stick = action->stick;
        if (held == action->held) continue;
        action->held = held;
        queue_edge(&input->tick, i);
        queue_edge(&input->frame, i);
    }
}

/* Snapshots */

/* Takes at most one release and then one press, so that every press is held for a whole snapshot.
 */
static void take_edges(KzActionState *state, uint8_t *edges)
{
    state->released = state->held && *edges > 0;
    if (state->released) {
        state->held = false;
        --*edges;
    }
    state->pressed = !state->held && *edges > 0;
    if (state->pressed) {
        state->held = true;
        --*edges;
    }
}

static vec2s mouse_travel(const KzAction *action, const float *motion_values)
{
    vec2s pixels = kz_vec2(0, 0);
    for (int i = 0; i < KZ_ACTION_MAX_BINDINGS; i++)
        pixels = glms_vec2_add(pixels, binding_vector(action->bindings[i], motion_values));
    return glms_vec2_divs(pixels, action->mouse_pixels);
}

static void take_snapshot(const KzInput *input, KzInputView *view, float seconds)
{
    vec2s motion = view->mouse_motion;
    const float motion_values[KZ_CONTROL_COUNT] = {
        [KZ_MOUSE_MOVE_RIGHT] = fmaxf(motion.x, 0),
        [KZ_MOUSE_MOVE_LEFT] = fmaxf(-motion.x, 0),
        [KZ_MOUSE_MOVE_DOWN] = fmaxf(motion.y, 0),
        [KZ_MOUSE_MOVE_UP] = fmaxf(-motion.y, 0),
    };
    for (int i = 0; i < input->action_count; i++) {
        const KzLiveAction *live = &input->actions[i];
        KzActionState *state = &view->seen.actions[i];
        take_edges(state, &view->edges[i]);
        state->stick = state->held ? live->held_stick : live->stick;
        state->travel = glms_vec2_add(glms_vec2_scale(state->stick, seconds),
                                      mouse_travel(&live->desc, motion_values));
    }
    view->seen.mouse_position = input->mouse_position;
    view->seen.mouse_motion = motion;
    view->seen.wheel = view->wheel;
    view->seen.any_pressed = view->any_pressed;
    view->mouse_motion = kz_vec2(0, 0);
    view->wheel = 0;
    view->any_pressed = KZ_CONTROL_NONE;
}

static void add_snapshot(KzSnapshot *sum, const KzSnapshot *tick, int action_count)
{
    sum->mouse_position = tick->mouse_position;
    sum->mouse_motion = glms_vec2_add(sum->mouse_motion, tick->mouse_motion);
    sum->wheel += tick->wheel;
    for (int i = 0; i < action_count; i++) {
        KzActionState before = sum->actions[i], *state = &sum->actions[i];
        *state = tick->actions[i];
        state->pressed |= before.pressed;
        state->released |= before.released;
        state->travel = glms_vec2_add(state->travel, before.travel);
    }
}

/* Keeps what is held, and forgets what has happened. */
static void clear_changes(KzSnapshot *snapshot, int action_count)
{
    snapshot->mouse_motion = kz_vec2(0, 0);
    snapshot->wheel = 0;
    for (int i = 0; i < action_count; i++) {
        KzActionState *state = &snapshot->actions[i];
        *state = (KzActionState){.held = state->held, .stick = state->stick};
    }
}

void kz_input_begin_tick(KzInput *input)
{
    input->in_tick = true;
    if (!input->follows_replay) take_snapshot(input, &input->tick, KZ_TICK);
}

void kz_input_end_tick(KzInput *input)
{
    input->in_tick = false;
    if (input->follows_replay)
        add_snapshot(&input->replayed, &input->tick.seen, input->action_count);
}

void kz_input_begin_frame(KzInput *input, float seconds)
{
    kz_input_swap_strokes(input);
    if (input->follows_replay) {
        input->frame.seen = input->replayed;
        clear_changes(&input->replayed, input->action_count);
    } else {
        take_snapshot(input, &input->frame, seconds);
    }
}
