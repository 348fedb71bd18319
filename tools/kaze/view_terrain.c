/* `kaze view` of a heightmap. */
#include "orbit.h"
#include "tool.h"

#include <kaze/kaze.h>

typedef struct TerrainView {
    const char *path;
    float height, yaw_degrees, pitch_degrees;
    bool wireframe;
    KzWorld *world;
    KzLandscape *landscape;
    Orbit orbit;
    KzBox bounds;
} TerrainView;

static bool start(KzApp *app, void *user, KzError *err)
{
    TerrainView *view = user;
    KzTerrain *terrain =
        kz_terrain_load(NULL, &(KzTerrainDesc){view->path, .high = view->height}, err);
    if (!terrain) return false;
    view->world = kz_world_create(kz_app_assets(app));
    view->landscape = kz_landscape_create(view->world, &(KzLandscapeDesc){terrain}, err);
    view->bounds = terrain->bounds;
    kz_terrain_destroy(terrain);
    KzSettings settings = kz_app_settings(app);
    view->orbit =
        orbit_frame(view->bounds, glm_rad(view->yaw_degrees), glm_rad(view->pitch_degrees),
                    (float)settings.width / settings.height);
    if (view->wireframe) kz_world_set_wireframe(view->world, kz_rgba(0x10141c, 0.5f));
    return view->landscape != NULL;
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    TerrainView *view = user;
    KzInput *input = kz_app_input(app);
    vec2s drag = glms_vec2_divs(kz_input_mouse_motion(input), kz_app_settings(app).height);
    if (kz_input_held(input, "turn")) orbit_turn(&view->orbit, drag);
    if (kz_input_held(input, "pan")) orbit_pan(&view->orbit, drag);
    orbit_zoom(&view->orbit, kz_input_mouse_wheel(input));
    KzSun sun = {kz_vec3(-0.7f, 0.55f, 0.4f),
                 .shadow_distance = exp2f(ceilf(log2f(2 * view->orbit.distance)))};
    kz_world_set_look(view->world, &(KzLook){sun, .finish.no_occlusion = true}, NULL);
    if (wants_one_frame(app)) kz_app_quit(app);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const TerrainView *view = user;
    KzCamera camera = orbit_camera(&view->orbit);
    camera.far_plane = view->orbit.distance + 2 * glms_vec3_norm(kz_box_size(view->bounds));
    kz_world_draw(view->world, &camera, frame.time);
    draw_captions(app, kz_path_name(view->path),
                  "Drag to turn, right-drag to pan, and scroll to zoom.");
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    TerrainView *view = user;
    kz_landscape_destroy(view->landscape);
    kz_world_destroy(view->world);
}

int view_terrain(int argc, char **argv)
{
    static const KzAction actions[] = {
        {"turn", {{KZ_MOUSE_LEFT}}}, {"pan", {{KZ_MOUSE_RIGHT}, {KZ_MOUSE_MIDDLE}}}, {NULL}};
    TerrainView view = {.pitch_degrees = 38};
    const KzFlag flags[] = {
        {"FILE", NULL, "A heightmap.", .path = &view.path, .required = true},
        {"--height", "CELLS", "How far white is above black.", .number = &view.height},
        {"--yaw", "DEGREES", "Look from this side.", .number = &view.yaw_degrees},
        {"--pitch", "DEGREES", "Look from this far above.", .number = &view.pitch_degrees},
        {"--wireframe", NULL, "Draw its triangles' edges.", .on = &view.wireframe},
        {NULL},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "kaze view",
        .summary = "Shows a heightmap as a landscape.",
        .argc = argc,
        .argv = argv,
        .settings.quality = has_flag(argc, argv, "--headless") ? KZ_QUALITY_HIGH : KZ_QUALITY_AUTO,
        .flags = flags,
        .actions = actions,
        .user = &view,
        .start = start,
        .update = update,
        .draw = draw,
        .stop = stop});
}
