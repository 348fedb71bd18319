#include "sim/behaviour.h"

static void step(Turn turn)
{
    turn.thing->solidity = KZ_SOLID_LADDER;
}

const Behaviour ladder_behaviour = {
    "ladder",
    {"Ladder", "はしご"},
    {"It is climbed, and its top is a floor.", "登れます。てっぺんは床になります。"},
    .step = step,
};
