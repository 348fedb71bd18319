#include "sim/behaviour.h"

enum { SWITCH, SECONDS };

enum { WAS_ON, SECONDS_LEFT };

static void step(Turn turn)
{
    bool on = turn.room->switches[(int)turn.settings[SWITCH].number];
    if (on && turn.memory[WAS_ON] == 0) turn.memory[SECONDS_LEFT] = turn.settings[SECONDS].number;
    turn.memory[WAS_ON] = on;
    if (turn.memory[SECONDS_LEFT] <= 0) return;
    turn.memory[SECONDS_LEFT] -= KZ_TICK;
    turn.room->looks_away = true;
    turn.room->look_at = turn.thing->position;
}

const Behaviour camera_behaviour = {
    "camera",
    {"Camera target", "カメラの注目先"},
    {"When a switch comes on, the camera glides here and back.",
     "スイッチが入ると、カメラがここへ来て戻ります。"},
    {SWITCH_FIELD, {"seconds", {"Seconds", "秒数"}, FIELD_NUMBER, 0.5f, 10, 2}},
    .step = step,
};
