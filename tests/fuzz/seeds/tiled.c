#include "fixtures/tiled.h"
#include "seed.h"

#include <string.h>

int main(void)
{
    static const char chunks[] = "<map orientation='hexagonal' hexsidelength='4' staggeraxis='x' "
                                 "tilewidth='8' tileheight='8' infinite='1'>"
                                 "<tileset firstgid='1' source='sets/ground.tsx'/><layer><data "
                                 "encoding='base64' compression='zlib'>"
                                 "<chunk x='-2' y='4' width='2' "
                                 "height='2'>eJxjZIAAJgYGBxYgDQABgABI</chunk></data></layer></map>";
    static const char *const parts[] = {"sets/ground.tsx", "sets/things.tsj", "parts/key.tx"};
    write_sample("map.tmx", tiled_xml_map, strlen(tiled_xml_map));
    write_sample("map.tmj", tiled_json_map, strlen(tiled_json_map));
    write_sample("chunks.tmx", chunks, sizeof chunks - 1);
    KzFiles *files = tiled_files();
    KzBytes bytes;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (kz_files_read(files, parts[i], &bytes, NULL))
            write_and_free(kz_path_name(parts[i]), bytes);
    kz_files_destroy(files);
    return 0;
}
