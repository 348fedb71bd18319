/* A fence takes one cell, and blocks every faction until it is hacked down. */
#include "sim/rules.h"

#include <stdlib.h>

static const float FENCE_STRENGTH = 25;

static bool is_stood_on(const Game *game, KzSpot spot)
{
    for (const Unit *unit = game->units; unit < game->units + MAX_UNITS; unit++)
        for (int i = 0; unit->formation.count && i <= unit->formation.count; i++) {
            KzSpot at = kz_grid_locate(game->grid, i < unit->formation.count
                                                       ? unit->formation.members[i].position
                                                       : unit_front(unit));
            if (at.x == spot.x && at.y == spot.y) return true;
        }
    return false;
}

static bool is_in_a_castle(const Game *game, KzSpot spot)
{
    for (const Site *site = game->scenario->sites;
         site < game->scenario->sites + game->scenario->site_count; site++)
        if (abs(site->middle.x - spot.x) <= WALL_CELLS + 1 &&
            abs(site->middle.y - spot.y) <= WALL_CELLS + 1)
            return true;
    return false;
}

bool fence_raise(Game *game, KzSpot spot, float yaw)
{
    if (game->fence_count == MAX_FENCES || kz_grid_cost(game->grid, 0, spot) == 0 ||
        is_in_a_castle(game, spot) || is_stood_on(game, spot))
        return false;
    game->fences[game->fence_count++] = (Fence){spot, FENCE_STRENGTH, yaw};
    game->fence_revision++;
    return kz_grid_set_type(game->grid, spot, GROUND_FENCE);
}

void fence_batter(Game *game, KzSpot spot, float damage)
{
    for (Fence *fence = game->fences; fence < game->fences + game->fence_count; fence++) {
        if (fence->spot.x != spot.x || fence->spot.y != spot.y) continue;
        fence->strength -= damage;
        if (fence->strength > 0) return;
        *fence = game->fences[--game->fence_count];
        game->fence_revision++;
        kz_grid_set_type(
            game->grid, spot,
            kz_terrain_type(game->scenario->terrain, kz_grid_middle(game->grid, spot)));
        return;
    }
}
