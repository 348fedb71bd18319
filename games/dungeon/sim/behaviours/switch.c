#include "sim/behaviour.h"

enum { SWITCH, ACTION };

enum { TURN_ON, TURN_OFF, FLIP };

static void step(Turn turn)
{
    bool *on = &turn.room->switches[(int)turn.settings[SWITCH].number], before = *on;
    int action = (int)turn.settings[ACTION].number;
    if (turn.thing->is_touched && !turn.thing->was_touched)
        *on = action == FLIP ? !*on : action == TURN_ON;
    if (*on != before) turn.room->noises |= NOISE_SWITCH;
    turn.thing->sequence = *on ? SEQUENCE_ON : SEQUENCE_IDLE;
}

const Behaviour switch_behaviour = {
    "switch",
    {"Switch", "スイッチ"},
    {"Trips a numbered switch when it is touched.", "触れると番号のスイッチが動きます。"},
    {SWITCH_FIELD,
     {"action",
      {"A touch", "触れると"},
      FIELD_CHOICE,
      .choices = {{"on", {"Turns it on", "入る"}},
                  {"off", {"Turns it off", "切れる"}},
                  {"toggle", {"Flips it", "切り替わる"}}}}},
    .step = step,
};
