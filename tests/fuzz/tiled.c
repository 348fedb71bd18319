#include "fixtures/tiled.h"

#include <kaze/tilemap.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input is tried as a map, and as the tileset and the template of one. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char with_tileset[] =
        "<map orientation='isometric' tilewidth='8' tileheight='4'>"
        "<tileset firstgid='1' source='sets/input'/><objectgroup><object "
        "gid='2'/></objectgroup></map>";
    static const char with_template[] =
        "<map orientation='staggered' tilewidth='8' tileheight='4'>"
        "<objectgroup><object template='sets/input'/></objectgroup></map>";
    static const char *const paths[] = {"input", "with_tileset", "with_template"};
    KzFiles *files = tiled_files();
    kz_files_mount_memory(files, "input", data, size);
    kz_files_mount_memory(files, "sets/input", data, size);
    kz_files_mount_memory(files, "with_tileset", with_tileset, sizeof with_tileset - 1);
    kz_files_mount_memory(files, "with_template", with_template, sizeof with_template - 1);
    for (int i = 0; i < KZ_COUNT(paths); i++) {
        KzTilemap *map = kz_tilemap_load(files, paths[i], NULL);
        if (!map) continue;
        kz_tilemap_cells_in(map, map->bounds);
        KzSpot spot = kz_tilemap_locate(map, kz_vec2(map->bounds.x, map->bounds.y));
        kz_tilemap_frame(map, kz_tilemap_cell(map, 0, spot.x, spot.y), 1.5);
        kz_hash_tilemap(0, map);
        kz_tilemap_destroy(map);
    }
    kz_files_destroy(files);
    return 0;
}
