#include "sim/demo.h"

void demo_start(Demo *demo, const Game *game)
{
    demo->is_live = false;
    demo->pilot = autopilot_start(game);
}

Input demo_play(Demo *demo, const Game *game)
{
    int played = game->ticks + 1;
    if (!demo->is_live && (played >= kz_replay_ticks(demo->recording) ||
                           !kz_replay_check_tick(demo->recording, played, game_hash(game), NULL))) {
        demo->is_live = true;
        demo->pilot = autopilot_start(game);
    }
    if (demo->is_live) return autopilot_play(&demo->pilot, game);
    Input input = {0};
    kz_replay_read(demo->recording, played + 1, INPUT_FIELDS, &input);
    return input;
}

bool demo_is_over(const Demo *demo, const Game *game)
{
    return game->ticks + 1 >= kz_replay_ticks(demo->recording) ||
           game->hunt.outcome != OUTCOME_PLAYING;
}
