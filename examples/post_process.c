/* A shader over the whole picture, with a caption that stays clear of it. */
#include <kaze/kaze.h>

static KzTilemap *map;
static KzTileArt *art;
static KzPixelShaderId tube;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    KzAssets *assets = kz_app_assets(app);
    map = kz_tilemap_load(kz_assets_files(assets), "examples/cave.tmx", err);
    if (map) art = kz_tile_art_create(assets, map, err);
    tube = kz_pixel_shader_load(assets, "examples/tube.glsl", err);
    return art && tube.generation;
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, map->background);
    KzCamera2 camera = {160, .bounds = map->bounds};
    kz_camera2_follow(&camera, kz_vec2(300 + 120 * sinf(frame.time / 3), 200),
                      kz_canvas_size(canvas), 0);
    kz_canvas_use_camera(canvas, &camera, glms_vec2_one());
    kz_canvas_tilemap(canvas, art, &(KzTileDrawDesc){frame.time, .nearest = true});
    kz_canvas_post_process(canvas, &(KzPixelShading){tube});
    kz_canvas_fit(canvas, kz_vec2(640, 360));
    kz_canvas_text(canvas, kz_vec2(48, 32), &(KzTextStyle){.color = kz_rgb(0x70ff70)}, "Channel 2");
}

static void stop(KzApp *app, void *user)
{
    (void)user;
    kz_pixel_shader_release(kz_app_assets(app), tube);
    kz_tile_art_destroy(art);
    kz_tilemap_destroy(map);
}

int main(int argc, char **argv)
{
    return kz_app_run(
        &(KzAppDesc){.argc = argc, .argv = argv, .start = start, .draw = draw, .stop = stop});
}
