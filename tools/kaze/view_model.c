#include "view_model.h"

#include "panel.h"
#include "strip.h"
#include "tool.h"

#include <kaze/face.h>
#include <kaze/log.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FADE 0.2f /* Seconds from one clip to the next. */

typedef struct Show {
    const char *path, *motion, *clip_name, *expression;
    float time; /* NAN unless --time is given. */
    float yaw_degrees, pitch_degrees;
    int moments, sides;
    bool rest, has_panel;

    Viewer viewer;
    Panel panel;
    Strip strip;
} Show;

static const KzAction actions[] = {
    {"point", {{KZ_MOUSE_LEFT}}},
    {"pan", {{KZ_MOUSE_RIGHT}, {KZ_MOUSE_MIDDLE}}},
    {"next", {{KZ_KEY_DOWN}}},
    {"previous", {{KZ_KEY_UP}}},
    {"scrub", {{KZ_KEY_RIGHT, KZ_KEY_LEFT}}},
    {"pause", {{KZ_KEY_SPACE}}},
    {"frame", {{KZ_KEY_F}}},
    {"panel", {{KZ_KEY_TAB}}},
    {"quit", {{KZ_KEY_ESCAPE}}},
    {0},
};

static float covered(const Show *show, const KzApp *app)
{
    return show->has_panel ? panel_cover(app) : 0;
}

static void frame_model(Show *show, const KzApp *app)
{
    const float room_for_bars = 1.1f;
    KzSettings settings = kz_app_settings(app);
    viewer_advance(&show->viewer, 0);
    viewer_frame(&show->viewer,
                 (float)settings.width / (float)settings.height - covered(show, app));
    if (show->has_panel) show->viewer.orbit.distance *= room_for_bars;
}

/* From "NAME" or "NAME=WEIGHT". */
static bool show_expression(Show *show, KzError *err)
{
    char name[256];
    const char *equals = strrchr(show->expression, '=');
    size_t length = equals ? (size_t)(equals - show->expression) : strlen(show->expression);
    snprintf(name, sizeof name, "%.*s", (int)length, show->expression);
    char *end = NULL;
    float weight = equals ? strtof(equals + 1, &end) : 1;
    if (equals && (end == equals + 1 || *end || !isfinite(weight)))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "--expression needs a number after =");
    int expression = kz_model_data_find_expression(show->viewer.model, name);
    if (expression < 0)
        return kz_error_set(err, KZ_ERROR_NOT_FOUND, show->path, "no expression \"%s\"", name);
    viewer_set_expression(&show->viewer, expression, weight);
    return true;
}

static bool choose_pose(Show *show, KzError *err)
{
    Viewer *viewer = &show->viewer;
    if (show->motion && !viewer_add_motion(viewer, show->motion, err)) return false;
    if (show->rest) viewer_play(viewer, KZ_CLIP_REST, 0);
    if (show->clip_name) {
        int clip = choose_clip(viewer->model, show->path, show->clip_name, err);
        if (clip < 0) return false;
        viewer_play(viewer, clip, 0);
    }
    if (!isnan(show->time)) viewer_seek(viewer, show->time);
    return !show->expression || show_expression(show, err);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Show *show = user;
    Viewer *viewer = &show->viewer;
    viewer->assets = kz_app_assets(app);
    viewer->toggles[TOGGLE_FLOOR] = !viewer->sky; /* A panorama brings its own ground. */
    viewer->orbit =
        (Orbit){.yaw = glm_rad(show->yaw_degrees), .pitch = glm_rad(show->pitch_degrees)};
    if (!viewer_open(viewer, show->path, err) || !choose_pose(show, err)) return false;
    bool is_strip = show->moments != 1 || show->sides != 1;
    show->has_panel = !is_strip && (show->has_panel || !kz_app_settings(app).headless);
    frame_model(show, app);
    return !is_strip || strip_take(&show->strip, viewer, app, show->moments, show->sides, err);
}

static void drop(KzApp *app, void *user, const char *path)
{
    Show *show = user;
    KzError err = {0};
    /* A file with nothing to show may still hold motions. */
    bool ok = viewer_open(&show->viewer, path, &err) ||
              (err.code == KZ_ERROR_UNSUPPORTED && viewer_add_motion(&show->viewer, path, &err));
    show->panel.notice = ok ? (KzError){0} : err;
    if (ok)
        frame_model(show, app);
    else
        kz_error_log(&err);
}

static void tick(KzApp *app, void *user)
{
    (void)user;
    KzSettings settings = kz_app_settings(app);
    bool wants_one_frame = settings.headless && !settings.ticks && !kz_app_is_replaying(app);
    if (wants_one_frame || kz_input_pressed(kz_app_input(app), "quit")) kz_app_quit(app);
}

static void steer_camera(Orbit *orbit, KzApp *app)
{
    KzInput *input = kz_app_input(app);
    vec2s drag = glms_vec2_divs(kz_input_mouse_motion(input), (float)kz_app_settings(app).height);
    /* The move that brought the pointer to where it was pressed is no part of the drag. */
    if (kz_input_held(input, "point") && !kz_input_pressed(input, "point")) orbit_turn(orbit, drag);
    if (kz_input_held(input, "pan") && !kz_input_pressed(input, "pan")) orbit_pan(orbit, drag);
    orbit_zoom(orbit, kz_input_mouse_wheel(input));
}

static void steer_clips(Viewer *viewer, KzInput *input, float dt)
{
    int step = kz_input_pressed(input, "next") - kz_input_pressed(input, "previous");
    int count = viewer_choice_count(viewer);
    for (int i = 0; step && i < count; i++) {
        if (viewer_choice_clip(viewer, i) != viewer->clip) continue;
        viewer_play(viewer, viewer_choice_clip(viewer, (i + step + count) % count), FADE);
        break;
    }
    const float scrub_speed = 0.25f;
    float scrub = kz_input_axis(input, "scrub");
    if (kz_input_pressed(input, "pause")) viewer->paused = !viewer->paused;
    if (scrub != 0) viewer_seek(viewer, viewer_time(viewer) + scrub * scrub_speed * dt);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Show *show = user;
    KzInput *input = kz_app_input(app);
    if (kz_input_pressed(input, "panel")) show->has_panel = !show->has_panel;
    if (!show->has_panel || !panel_update(&show->panel, &show->viewer, app))
        steer_camera(&show->viewer.orbit, app);
    steer_clips(&show->viewer, input, frame.dt);
    viewer_advance(&show->viewer, frame.dt);
    if (kz_input_pressed(input, "frame") || show->panel.wants_framing) frame_model(show, app);
    show->panel.wants_framing = false;
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    Show *show = user;
    if (show->strip.columns) {
        strip_draw(&show->strip, kz_app_canvas(app));
        return;
    }
    viewer_draw(&show->viewer, covered(show, app),
                isnan(show->time) ? frame.time : show->time + frame.time);
    if (show->has_panel) panel_draw(&show->panel, &show->viewer, app);
}

static void stop(KzApp *app, void *user)
{
    Show *show = user;
    strip_free(&show->strip, kz_app_assets(app));
    viewer_close(&show->viewer);
}

int view_model(int argc, char **argv)
{
    Show show = {.time = NAN, .yaw_degrees = 25, .pitch_degrees = 8, .moments = 1, .sides = 1};
    bool *toggles = show.viewer.toggles;
    const KzFlag flags[] = {
        {"FILE", NULL, "A glTF, VRM, PMX or PMD model, or its zip.", .path = &show.path,
         .required = true},
        {"--motion", "FILE", "Play this VRMA, VMD or glTF motion.", .path = &show.motion},
        {"--clip", "NAME|INDEX", "Play this clip or stock motion.", .text = &show.clip_name},
        {"--rest", NULL, "Show the rest pose, not the first clip.", .on = &show.rest},
        {"--time", "T", "Pause T seconds into the clip.", .number = &show.time},
        {"--expression", "NAME[=W]", "Show this expression or morph.", .text = &show.expression},
        {"--yaw", "DEGREES", "Look from this side: 0 is the front.", .number = &show.yaw_degrees},
        {"--pitch", "DEGREES", "Look from this far above.", .number = &show.pitch_degrees},
        {"--face", NULL, "Look closely at the head.", .on = &toggles[TOGGLE_FACE]},
        {"--strip", "N", "Show N moments of the clip side by side.", .integer = &show.moments},
        {"--sides", "N", "Show it from N sides.", .integer = &show.sides},
        {"--skeleton", NULL, "Draw its joints.", .on = &toggles[TOGGLE_SKELETON]},
        {"--colliders", NULL, "Draw what its hair collides with.",
         .on = &toggles[TOGGLE_COLLIDERS]},
        {"--wireframe", NULL, "Draw its triangles' edges.", .on = &toggles[TOGGLE_WIREFRAME]},
        {"--panel", NULL, "Draw the controls even when headless.", .on = &show.has_panel},
        {"--sky", "FILE.hdr", "Light it with this panorama alone.", .path = &show.viewer.sky},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "kaze view",
        .summary =
            "Shows a model. Headless, it saves one frame, by default as " DEFAULT_SCREENSHOT ".",
        .argc = argc,
        .argv = argv,
        /* One frame can afford the best, even on a software rasteriser. */
        .settings.quality = has_flag(argc, argv, "--headless") ? KZ_QUALITY_HIGH : KZ_QUALITY_AUTO,
        .flags = flags,
        .actions = actions,
        .user = &show,
        .start = start,
        .drop = drop,
        .tick = tick,
        .update = update,
        .draw = draw,
        .stop = stop,
    });
}
