#include "sim/behaviour.h"

static void step(Turn turn)
{
    static const KzSolidity ways[] = {KZ_SOLID_FLOOR, KZ_SOLID_PASS_LEFT, KZ_SOLID_PASS_RIGHT};
    turn.thing->solidity = ways[(int)turn.settings[0].number];
}

const Behaviour oneway_behaviour = {
    "oneway",
    {"One-way floor or wall", "一方通行の床・壁"},
    {"It can be passed in one direction only.", "一方向にだけ通れます。"},
    {{"way",
      {"Passed going", "通れる向き"},
      FIELD_CHOICE,
      .choices = {{"up", {"Up", "上"}}, {"left", {"Left", "左"}}, {"right", {"Right", "右"}}}}},
    .step = step,
};
