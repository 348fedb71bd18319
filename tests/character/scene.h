/* A world in which to look at characters. */
#pragma once

#include "support/drawing.h"

enum { SIDE = 64, BLACK = 0x000000, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff };

typedef struct Scene {
    Drawing *drawing;
    KzAssets *assets;
    KzWorld *world;
    KzCamera camera;
    float time;
} Scene;

/* Black, with colours left as they are, seen flat from +Z: x from -2 to 2, and y from -1 to 3. */
Scene open_scene(void);
void close_scene(Scene *scene);

KzCharacterId add(Scene *scene, KzCharacterDesc desc);
const KzImage *look(Scene *scene);

/* Draws, and checks the pixel over a point of the plane z = 0. */
#define assert_shows(scene, x, y, rgb) \
    assert_pixel(look(scene), (int)(((x) + 2) * SIDE / 4), (int)((3 - (y)) * SIDE / 4), rgb, 6)
