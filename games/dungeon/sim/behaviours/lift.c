#include "sim/behaviour.h"

enum { RIGHT, UP, SPEED, REST };

static vec2s run_of(const Setting *settings)
{
    return kz_vec2(settings[RIGHT].number, settings[UP].number);
}

static void step(Turn turn)
{
    vec2s run = run_of(turn.settings);
    float rest = turn.settings[REST].number,
          travel = fmaxf(glms_vec2_norm(run) / turn.settings[SPEED].number, 0.1f);
    float at = (float)fmod(turn.room->time, 2 * (rest + travel));
    float share = glm_smoothstep(rest, rest + travel, at) -
                  glm_smoothstep(2 * rest + travel, 2 * (rest + travel), at);
    /* It adds only its own movement, so that a part can have two. */
    turn.thing->position =
        glms_vec2_add(turn.thing->position, glms_vec2_scale(run, share - turn.memory[0]));
    turn.memory[0] = share;
    if (turn.thing->solidity == KZ_SOLID_NONE) turn.thing->solidity = KZ_SOLID_FLOOR;
}

const Behaviour lift_behaviour = {
    "lift",
    {"Lift", "リフト"},
    {"Goes to and fro, with whatever stands on it.", "人や物を乗せて往復します。"},
    {{"right", {"Cells to the right", "右へのマス数"}, FIELD_NUMBER, -MAX_COLUMNS, MAX_COLUMNS},
     {"up", {"Cells up", "上へのマス数"}, FIELD_NUMBER, -MAX_ROWS, MAX_ROWS, 4},
     {"speed", {"Cells a second", "速さ（マス/秒）"}, FIELD_NUMBER, 0.5f, 12, 3},
     {"rest", {"Seconds at each end", "端で待つ秒数"}, FIELD_NUMBER, 0, 30, 1}},
    .step = step,
    .travel = run_of,
};
