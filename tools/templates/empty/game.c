#include "game.h"

const KzField COMMAND_FIELDS[] = {
    {"move", KZ_FIELD_VEC2, offsetof(Command, move)},
    {0},
};

void game_step(Game *game, Command command)
{
    const float speed = 300;
    game->position = glms_vec2_add(game->position, glms_vec2_scale(command.move, speed * KZ_TICK));
}

uint64_t game_hash(const Game *game)
{
    return kz_hash_float(kz_hash_float(0, game->position.x), game->position.y);
}

Command game_autopilot(const Game *game)
{
    return (Command){.move.x = game->position.x < 400 ? 1 : 0};
}
