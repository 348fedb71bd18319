#include "sim/behaviour.h"

enum { SWITCH, EFFECT };

enum { SHOW, HIDE, SOLIDIFY };

static void step(Turn turn)
{
    bool on = turn.room->switches[(int)turn.settings[SWITCH].number];
    int effect = (int)turn.settings[EFFECT].number;
    turn.thing->hidden |= (effect == SHOW && !on) || (effect == HIDE && on);
    if (on) turn.thing->sequence = SEQUENCE_ON;
    if (on && effect == SOLIDIFY) turn.thing->solidity = KZ_SOLID_FULL;
}

const Behaviour switched_behaviour = {
    "switched",
    {"Worked by a switch", "スイッチで変わる"},
    {"Changes while a numbered switch is on.", "番号のスイッチが入っている間、変わります。"},
    {SWITCH_FIELD,
     {"effect",
      {"While it is on", "入っている間"},
      FIELD_CHOICE,
      .choices = {{"show", {"It appears", "現れる"}},
                  {"hide", {"It is gone", "消える"}},
                  {"solidify", {"It is solid", "固くなる"}}}}},
    .step = step,
};
