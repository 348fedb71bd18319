#include "sim/behaviour.h"

static void step(Turn turn)
{
    if (turn.thing->is_touched) turn.room->gravity = turn.settings[0].number;
}

const Behaviour gravity_behaviour = {
    "gravity",
    {"Gravity zone", "重力ゾーン"},
    {"Changes gravity within it. Below 0, it lifts.",
     "中の重力を変えます。0 より小さいと浮きます。"},
    {{"strength", {"Times the usual", "ふだんの何倍"}, FIELD_NUMBER, -2, 3, 0.3f}},
    .step = step,
};
