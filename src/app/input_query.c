/* The game's questions about input, answered from the current snapshot. */
#include "app/input_state.h"

#include "core/misuse.h"

#include <kaze/hash.h>
#include <kaze/log.h>

#include <string.h>

static const KzSnapshot *snapshot(const KzInput *input)
{
    return input->in_tick ? &input->tick.seen : &input->frame.seen;
}

static void warn_of_unknown_action(KzInput *input, const char *name)
{
    uint64_t hash = kz_hash_bytes(0, name, strlen(name));
    for (uint32_t i = 0; i < input->unknown_names.count; i++)
        if (input->unknown_names.items[i] == hash) return;
    *KZ_PUSH(input->unknown_names) = hash;
    kz_log(KZ_LOG_WARNING, "there is no action named \"%s\"", name);
}

/* Its index, or -1. */
static int index_of(const KzInput *input, const char *name)
{
    for (int i = 0; i < input->action_count; i++)
        if (strcmp(input->actions[i].desc.name, name) == 0) return i;
    return -1;
}

bool kz_input_has_action(const KzInput *input, const char *name)
{
    return index_of(input, name) >= 0;
}

static int find_action(KzInput *input, const char *name)
{
    if (!kz_check(name != NULL, "KzInput", "`action`", "is NULL")) return -1;
    int index = index_of(input, name);
    if (index < 0) warn_of_unknown_action(input, name);
    return index;
}

static KzActionState state_of(KzInput *input, const char *name)
{
    int index = find_action(input, name);
    return index < 0 ? (KzActionState){0} : snapshot(input)->actions[index];
}

bool kz_input_held(KzInput *input, const char *action)
{
    return state_of(input, action).held;
}

bool kz_input_pressed(KzInput *input, const char *action)
{
    return state_of(input, action).pressed;
}

bool kz_input_released(KzInput *input, const char *action)
{
    return state_of(input, action).released;
}

float kz_input_axis(KzInput *input, const char *action)
{
    return state_of(input, action).stick.x;
}

vec2s kz_input_stick(KzInput *input, const char *action)
{
    return state_of(input, action).stick;
}

vec2s kz_input_travel(KzInput *input, const char *action)
{
    return state_of(input, action).travel;
}

vec2s kz_input_mouse_position(const KzInput *input)
{
    return snapshot(input)->mouse_position;
}

vec2s kz_input_mouse_motion(const KzInput *input)
{
    return snapshot(input)->mouse_motion;
}

float kz_input_mouse_wheel(const KzInput *input)
{
    return snapshot(input)->wheel;
}

KzControl kz_input_any_pressed(const KzInput *input)
{
    return snapshot(input)->any_pressed;
}

KzDevice kz_input_last_device(const KzInput *input)
{
    return input->last_device;
}

int kz_input_pad_count(const KzInput *input)
{
    return input->pad_count;
}

static KzBinding *find_binding(KzInput *input, const char *action, int slot)
{
    int index = find_action(input, action);
    if (index < 0 || slot < 0 || slot >= KZ_ACTION_MAX_BINDINGS) return NULL;
    return &input->actions[index].desc.bindings[slot];
}

KzBinding kz_input_binding(KzInput *input, const char *action, int slot)
{
    const KzBinding *found = find_binding(input, action, slot);
    return found ? *found : (KzBinding){0};
}

void kz_input_rebind(KzInput *input, const char *action, int slot, KzBinding binding)
{
    if (!KZ_IN_RANGE(slot, KZ_ACTION_MAX_BINDINGS)) return;
    KzBinding *found = find_binding(input, action, slot);
    if (!found) return;
    *found = binding;
    kz_input_evaluate(input);
}
