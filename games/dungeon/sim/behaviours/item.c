#include "sim/behaviour.h"

static void step(Turn turn)
{
    float *collected = turn.memory;
    if (turn.thing->is_touched && *collected == 0) {
        *collected = 1;
        turn.room->switches[(int)turn.settings[0].number] = true;
        turn.room->noises |= NOISE_ITEM;
    }
    turn.thing->hidden |= *collected != 0;
    thing_walk(turn.room, turn.thing, 0);
}

const Behaviour item_behaviour = {
    "item",
    {"Item", "アイテム"},
    {"Falls and rides lifts. Collecting it turns a switch on.",
     "落ちたりリフトに乗ったりします。拾うとスイッチが入ります。"},
    {SWITCH_FIELD},
    .step = step,
};
