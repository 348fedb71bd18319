#include "sim/behaviour.h"

static void step(Turn turn)
{
    turn.thing->caption = turn.settings[0].text;
}

const Behaviour label_behaviour = {
    "label",
    {"Label", "ラベル"},
    {"Words that always show over it.", "上にいつも文字を出します。"},
    {{"text", {"Text", "文字"}, FIELD_TEXT, .high = 40}},
    .step = step,
};
