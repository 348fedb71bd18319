/* `kaze view` for a Tiled map. */
#include "tool.h"

#include <kaze/kaze.h>

typedef struct MapView {
    const char *path;
    float time;    /* NAN unless --time is given. */
    bool has_size; /* --size is given. */
    bool is_exact; /* It is being saved at its own size, as Tiled would. */
    KzTilemap *map;
    KzTileArt *art;
    KzRect whole;
    KzCamera2 camera;
} MapView;

static const KzAction actions[] = {
    {"pan", {{KZ_MOUSE_LEFT}, {KZ_MOUSE_RIGHT}, {KZ_MOUSE_MIDDLE}}},
    {"frame", {{KZ_KEY_F}}},
    {"quit", {{KZ_KEY_ESCAPE}}},
    {0},
};

/* The offsets of its layers enlarge it, and tall tiles and objects do not. */
static KzRect measure(const KzTilemap *map)
{
    vec2s low = {0}, high = {0};
    for (const KzMapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        low = glms_vec2_minv(low, kz_vec2(floorf(layer->offset.x), floorf(layer->offset.y)));
        high = glms_vec2_maxv(high, kz_vec2(ceilf(layer->offset.x), ceilf(layer->offset.y)));
    }
    KzRect bounds = map->bounds;
    return (KzRect){bounds.x + low.x, bounds.y + low.y, fmaxf(bounds.width + high.x - low.x, 1),
                    fmaxf(bounds.height + high.y - low.y, 1)};
}

static void frame_all(MapView *view, KzApp *app)
{
    KzSettings settings = kz_app_settings(app);
    KzRect whole = view->whole;
    view->camera =
        (KzCamera2){fmaxf(whole.height, whole.width * settings.height / settings.width),
                    .center = kz_vec2(whole.x + whole.width / 2, whole.y + whole.height / 2)};
}

static bool start(KzApp *app, void *user, KzError *err)
{
    const float largest = 8192; /* Pixels a side. A larger map is saved smaller. */
    MapView *view = user;
    view->map = kz_tilemap_load(NULL, view->path, err);
    view->art = view->map ? kz_tile_art_create(kz_app_assets(app), view->map, err) : NULL;
    if (!view->art) return false;
    for (int i = 0; i < view->map->warning_count; i++)
        kz_log(KZ_LOG_WARNING, "%s: %s", view->path, view->map->warnings[i]);
    view->whole = measure(view->map);
    view->is_exact = kz_app_settings(app).headless && !view->has_size;
    float scale = fminf(largest / fmaxf(view->whole.width, view->whole.height), 1);
    if (view->is_exact)
        kz_app_set_size(app, (int)ceilf(view->whole.width * scale),
                        (int)ceilf(view->whole.height * scale));
    frame_all(view, app);
    return true;
}

static void tick(KzApp *app, void *user)
{
    (void)user;
    if (wants_one_frame(app) || kz_input_pressed(kz_app_input(app), "quit")) kz_app_quit(app);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    MapView *view = user;
    KzInput *input = kz_app_input(app);
    KzCamera2 *camera = &view->camera;
    if (kz_input_held(input, "pan"))
        camera->center = glms_vec2_sub(
            camera->center, glms_vec2_scale(kz_input_mouse_motion(input),
                                            camera->height / kz_app_settings(app).height));
    if (kz_input_mouse_wheel(input) != 0)
        camera->height =
            glm_clamp(camera->height * powf(0.85f, kz_input_mouse_wheel(input)), 16, 1e6f);
    if (kz_input_pressed(input, "frame")) frame_all(view, app);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const MapView *view = user;
    KzCanvas *canvas = kz_app_canvas(app);
    bool is_headless = kz_app_settings(app).headless;
    if (!is_headless) kz_canvas_fill(canvas, kz_color_or(view->map->background, kz_rgb(0x505866)));
    kz_canvas_use_camera(canvas, &view->camera, glms_vec2_one());
    kz_canvas_tilemap(canvas, view->art,
                      &(KzTileDrawDesc){isnan(view->time) ? frame.time : view->time,
                                        .nearest = true, .no_parallax = is_headless});
    draw_captions(app, kz_path_name(view->path),
                  "Drag: pan   Wheel: zoom   F: show it all   Esc: quit");
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    const MapView *view = user;
    kz_tile_art_destroy(view->art);
    kz_tilemap_destroy(view->map);
}

int view_map(int argc, char **argv)
{
    MapView view = {.time = NAN, .has_size = has_flag(argc, argv, "--size")};
    const KzFlag flags[] = {
        {"MAP", NULL, "A Tiled map, in XML or JSON.", .path = &view.path, .required = true},
        {"--time", "T", "Pause its animated tiles T seconds in.", .number = &view.time},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "kaze view",
        .summary =
            "Shows a Tiled map. Headless, it saves it at its own size, on a clear background.",
        .argc = argc,
        .argv = argv,
        .settings.transparent = true,
        .flags = flags,
        .actions = actions,
        .user = &view,
        .start = start,
        .tick = tick,
        .update = update,
        .draw = draw,
        .stop = stop,
    });
}
