/* A world to draw in tests, seen from straight above: the picture shows x and z from -4 to 4, with
 * +X to the right and +Z down, so a metre is 16 pixels. */
#pragma once

#include "support/drawing.h"

enum { STAGE_SIZE = 128 };

typedef struct Stage {
    Drawing *drawing;
    KzAssets *assets;
    KzWorld *world;
    KzCamera camera;
    KzMeshId tile; /* 1 m square, facing up, with an image's top toward -Z. */
    KzMeshId cube; /* 1 m, about its middle. */
    KzMeshId ball; /* 1 m across. */
    int assets_before;
} Stage;

/* A black sky, a white sun overhead, and no finish: a pixel is its surface's light, in sRGB. */
KzLook bare_look(void);

Stage stage_open(KzQuality quality);

/* Fails the test if there was an OpenGL error, or an asset is left. */
void stage_close(Stage *stage);

/* Closes the app that stages share, and fails if a GPU object is left. Run it as the last test. */
void nothing_is_left_on_the_gpu(void **state);

void stage_look(Stage *stage, KzLook look);

/* Adds an object with a material of its own. */
KzObjectId stage_add(Stage *stage, KzMeshId mesh, KzMaterialDesc material, KzTransform transform);

/* Adds a tile that fills the picture, at a height of 0. */
KzObjectId stage_floor(Stage *stage, KzMaterialDesc material);

/* A texture from rows of 0xRRGGBBAA. The caller releases it. */
KzTextureId stage_texture(Stage *stage, int width, int height, const uint32_t *pixels, bool linear);

const KzImage *stage_draw(Stage *stage);

/* The pixel that shows a place on the floor. */
Pixel pixel_over(const KzImage *picture, float x, float z);

/* The linear light of a channel's byte. */
float light_of(int byte);

#define assert_over(picture, x, z, rgb, tolerance) \
    assert_pixel(picture, (int)(((x) + 4) * 16), (int)(((z) + 4) * 16), rgb, tolerance)
