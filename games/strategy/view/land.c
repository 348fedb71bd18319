#include "view/parts.h"

#include <stdlib.h>

static void repaint(uint8_t *types, const Scenario *scenario)
{
    const KzTerrain *terrain = scenario->terrain;
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        types[i] = terrain->types[i] == GROUND_BRIDGE ? GROUND_WATER : terrain->types[i];
    for (const Site *site = scenario->sites; site < scenario->sites + scenario->site_count; site++)
        for (int y = site->middle.y - WALL_CELLS - 1; y <= site->middle.y + WALL_CELLS + 1; y++)
            for (int x = site->middle.x - WALL_CELLS - 1; x <= site->middle.x + WALL_CELLS + 1; x++)
                types[y * terrain->columns + x] = GROUND_BRIDGE;
}

bool land_create(Land *land, Scene *scene, KzError *err)
{
    KzTerrain painted = *scene->game->scenario->terrain;
    painted.types = land->types = malloc((size_t)painted.columns * painted.rows);
    if (!land->types) return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    repaint(land->types, scene->game->scenario);
    land->landscape =
        kz_landscape_create(scene->world,
                            &(KzLandscapeDesc){&painted, .shader = "strategy/shaders/ground.glsl",
                                               .textures = {{scene->noise}}},
                            err);
    plants_scatter(land, scene, &painted);
    return land->landscape && decks_build(scene, err) && sky_add_clouds(scene, err);
}

void land_free(Land *land)
{
    kz_landscape_destroy(land->landscape);
    free(land->types);
}
