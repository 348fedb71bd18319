#include "sim/behaviour.h"

enum { MESSAGE, RANGE };

enum { WAY, SECONDS_LEFT, CHOICES_MADE };

static bool has_floor_ahead(const Turn *turn, float way)
{
    vec2s ahead =
        kz_vec2(turn->thing->position.x + way * turn->thing->size.x / 2, turn->thing->position.y);
    return kz_solids_sweep(turn->room->solids, ahead, glms_vec2_zero(),
                           kz_vec2(0, -turn->thing->size.y / 2 - 1))
        .touch.found;
}

static void step(Turn turn)
{
    const float pace = 1.6f, earshot = 1.8f;
    Thing *thing = turn.thing;
    float *memory = turn.memory, home = (thing->part->box.x + thing->part->box.width / 2) / CELL;
    memory[SECONDS_LEFT] -= KZ_TICK;
    if (memory[SECONDS_LEFT] <= 0) {
        KzRandom random = kz_random_seed((uint64_t)(thing - turn.room->things) << 32 |
                                         (uint32_t)memory[CHOICES_MADE]++);
        memory[WAY] = kz_random_below(&random, 3) - 1;
        memory[SECONDS_LEFT] = kz_random_range(&random, 1, 2.5f);
    }
    vec2s to_player = glms_vec2_sub(turn.room->player.position, thing->position);
    bool talks = !thing->hidden && fabsf(to_player.x) < earshot &&
                 fabsf(to_player.y + thing->size.y / 2) < 1;
    if (talks || (thing->position.x - home) * memory[WAY] >= turn.settings[RANGE].number ||
        !has_floor_ahead(&turn, memory[WAY]))
        memory[WAY] = 0;
    if (talks) turn.room->speech = turn.settings[MESSAGE].text;
    if (talks || memory[WAY] != 0)
        thing->turned = ((talks ? to_player.x : memory[WAY]) < 0) != thing->part->flip_x;
    thing->sequence = memory[WAY] != 0 ? SEQUENCE_WALK : SEQUENCE_IDLE;
    thing_walk(turn.room, thing, pace * memory[WAY]);
}

const Behaviour townsperson_behaviour = {
    "townsperson",
    {"Townsperson", "町の人"},
    {"Wanders, and stops to talk.", "歩き回り、近づくと立ち止まって話します。"},
    {MESSAGE_FIELD, {"range", {"Cells each way", "歩く範囲（マス）"}, FIELD_NUMBER, 0, 64, 3}},
    .step = step,
};
