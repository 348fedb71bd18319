#include "sim/behaviour.h"

static void step(Turn turn)
{
    turn.thing->solidity = KZ_SOLID_FULL;
}

const Behaviour solid_behaviour = {
    "solid",
    {"Solid", "壁"},
    {"Nothing passes through it.", "通り抜けられません。"},
    .step = step,
};
