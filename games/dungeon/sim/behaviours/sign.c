#include "sim/behaviour.h"

static void step(Turn turn)
{
    if (turn.thing->is_touched) turn.room->speech = turn.settings[0].text;
}

const Behaviour sign_behaviour = {
    "sign",
    {"Sign", "看板"},
    {"Shows its message to whoever stands at it.", "前に立った人にメッセージを見せます。"},
    {MESSAGE_FIELD},
    .step = step,
};
