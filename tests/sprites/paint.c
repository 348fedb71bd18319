#include "sprites/paint.h"

const char *paint_tiles(void)
{
    uint8_t pixels[24][24][4];
    for (int y = 0; y < 24; y++)
        for (int x = 0; x < 24; x++) {
            int tile = y / 8 * 3 + x / 8 + 1;
            uint32_t rgb = tile == 5 ? GREEN : tile > 1 ? MAGENTA : x < 4 && y < 4 ? BLUE : RED;
            memcpy(pixels[y][x], (uint8_t[]){rgb >> 16, rgb >> 8, rgb, 255}, 4);
        }
    const char *path = scratch_path("tiles.png");
    assert_true(kz_image_save_png(&(KzImage){24, 24, .pixels = pixels}, path, NULL));
    return path;
}

KzTilemap *paint_map(const char *attributes, const char *layers)
{
    char text[4096];
    int size = snprintf(
        text, sizeof text,
        "<map tilewidth='8' tileheight='8' %s><tileset firstgid='1' tilewidth='8' tileheight='8'>"
        "<image source='tiles.png' width='24' height='24'/><tile id='8'><animation>"
        "<frame tileid='4' duration='100'/><frame tileid='0' "
        "duration='100'/></animation></tile></tileset>%s</map>",
        attributes, layers);
    paint_tiles();
    KzError err;
    KzTilemap *map = kz_tilemap_load(NULL, scratch_file("map.tmx", text, size), &err);
    assert_ok(map, err);
    return map;
}
