#include "orbit.h"
#include "stage.h"
#include "tool.h"

#include <kaze/kaze.h>

#include <stdlib.h>
#include <string.h>

#define FADE 0.2f /* Seconds from one clip to the next. */
#define DEFAULT_SCREENSHOT "kaze-view.png"

typedef struct Viewer {
    const char *path, *clip_name, *sky;
    float time; /* NAN unless --time is given. */
    float yaw_degrees, pitch_degrees;
    bool rest;

    Stage stage;
    const KzModelData *model;
    Orbit orbit;
    int clip;
    bool paused;
} Viewer;

static const KzAction actions[] = {
    {"turn", {{KZ_MOUSE_LEFT}}},
    {"pan", {{KZ_MOUSE_RIGHT}, {KZ_MOUSE_MIDDLE}}},
    {"next", {{KZ_KEY_DOWN}}},
    {"previous", {{KZ_KEY_UP}}},
    {"scrub", {{KZ_KEY_RIGHT, KZ_KEY_LEFT}}},
    {"pause", {{KZ_KEY_SPACE}}},
    {"frame", {{KZ_KEY_F}}},
    {"floor", {{KZ_KEY_G}}},
    {"quit", {{KZ_KEY_ESCAPE}}},
    {0},
};

static const char key_help[] = "Drag: turn   Right drag: pan   Wheel: zoom   F: frame   G: floor\n"
                               "Up, Down: clip   Space: pause   Left, Right: scrub   Esc: quit";

static KzAnimator *animator_of(const Viewer *viewer)
{
    return kz_character_animator(viewer->stage.world, viewer->stage.character);
}

static float clip_time(const Viewer *viewer)
{
    const KzAnimator *animator = animator_of(viewer);
    return animator->tracks[animator->current].time;
}

static KzBox clip_reach(const Viewer *viewer)
{
    return stage_reach(&viewer->stage, viewer->clip, 0,
                       kz_model_data_clip(viewer->model, viewer->clip).duration);
}

static void play(Viewer *viewer, int clip)
{
    viewer->clip = clip;
    kz_character_play(viewer->stage.world, viewer->stage.character,
                      &(KzPlayDesc){.clip = clip, .fade = FADE});
    stage_fit_floor(&viewer->stage, clip_reach(viewer));
}

/* Frames the whole of a clip that is playing, and otherwise just this moment of it. */
static void frame_model(Viewer *viewer, KzApp *app)
{
    KzSettings settings = kz_app_settings(app);
    float now = clip_time(viewer);
    KzBox reach =
        viewer->paused ? stage_reach(&viewer->stage, viewer->clip, now, now) : clip_reach(viewer);
    viewer->orbit = orbit_frame(reach, viewer->orbit.yaw, viewer->orbit.pitch,
                                (float)settings.width / (float)settings.height);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Viewer *viewer = user;
    if (!stage_open(&viewer->stage, kz_app_assets(app), viewer->path, viewer->sky, err))
        return false;
    viewer->model = kz_character_data(viewer->stage.world, viewer->stage.character);
    int clip = viewer->rest || !kz_model_data_facts(viewer->model).clips ? KZ_CLIP_REST : 0;
    if (viewer->clip_name) {
        clip = choose_clip(viewer->model, viewer->path, viewer->clip_name, err);
        if (clip < 0) return false;
    }
    play(viewer, clip);
    viewer->paused = !isnan(viewer->time);
    if (viewer->paused) {
        /* Just short of the end, where a loop would wrap: a time past it shows the last frame. */
        float last = nextafterf(kz_model_data_clip(viewer->model, clip).duration, 0);
        kz_animator_seek(animator_of(viewer), glm_clamp(viewer->time, 0, last));
    }
    viewer->orbit =
        (Orbit){.yaw = glm_rad(viewer->yaw_degrees), .pitch = glm_rad(viewer->pitch_degrees)};
    frame_model(viewer, app);
    return true;
}

static void tick(KzApp *app, void *user)
{
    (void)user;
    KzSettings settings = kz_app_settings(app);
    bool wants_one_frame = settings.headless && !settings.ticks && !kz_app_is_replaying(app);
    if (wants_one_frame || kz_input_pressed(kz_app_input(app), "quit")) kz_app_quit(app);
}

static void steer_camera(Viewer *viewer, KzApp *app)
{
    KzInput *input = kz_app_input(app);
    vec2s drag = glms_vec2_divs(kz_input_mouse_motion(input), (float)kz_app_settings(app).height);
    if (kz_input_held(input, "turn")) orbit_turn(&viewer->orbit, drag);
    if (kz_input_held(input, "pan")) orbit_pan(&viewer->orbit, drag);
    orbit_zoom(&viewer->orbit, kz_input_mouse_wheel(input));
    if (kz_input_pressed(input, "frame")) frame_model(viewer, app);
}

static void steer_clips(Viewer *viewer, KzInput *input, float dt)
{
    /* The rest pose has a place in the ring of clips. */
    int step = kz_input_pressed(input, "next") - kz_input_pressed(input, "previous");
    int choices = kz_model_data_facts(viewer->model).clips + 1;
    if (step) play(viewer, (viewer->clip - KZ_CLIP_REST + step + choices) % choices + KZ_CLIP_REST);

    const float scrub_speed = 0.25f;
    float scrub = kz_input_axis(input, "scrub");
    if (kz_input_pressed(input, "pause")) viewer->paused = !viewer->paused;
    if (scrub != 0) viewer->paused = true;
    kz_animator_set_speed(animator_of(viewer), viewer->paused ? scrub * scrub_speed : 1);
    kz_character_advance(viewer->stage.world, viewer->stage.character, dt);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Viewer *viewer = user;
    steer_camera(viewer, app);
    steer_clips(viewer, kz_app_input(app), frame.dt);
    if (kz_input_pressed(kz_app_input(app), "floor")) stage_toggle_floor(&viewer->stage);
}

static void draw_labels(const Viewer *viewer, KzCanvas *canvas)
{
    const float margin = 14;
    KzModelFacts facts = kz_model_data_facts(viewer->model);
    KzModelClip clip = kz_model_data_clip(viewer->model, viewer->clip);
    KzTextStyle style = {.size = 16, .outline_width = 1.5f, .outline = kz_rgba(0x14181f, 0.8f)};
    vec2s screen = kz_canvas_fit(canvas, kz_vec2(720, 720));
    vec3s size = kz_box_size(facts.bounds);
    kz_canvas_printf(canvas, kz_vec2(margin, margin), &style,
                     "%s\n%lld triangles, %d joints\n%.3g x %.3g x %.3g m",
                     kz_path_name(viewer->path), (long long)facts.triangles, facts.joints, size.x,
                     size.y, size.z);

    style.align_x = KZ_ALIGN_END;
    vec2s top_right = kz_vec2(screen.x - margin, margin);
    if (viewer->clip == KZ_CLIP_REST)
        kz_canvas_text(canvas, top_right, &style, "rest pose");
    else
        kz_canvas_printf(canvas, top_right, &style, "clip %d%s%s\n%s%.2f of %.2f s", viewer->clip,
                         clip.name[0] ? ": " : "", clip.name, viewer->paused ? "paused at " : "",
                         clip_time(viewer), clip.duration);

    style.align_x = KZ_ALIGN_START;
    style.align_y = KZ_ALIGN_END;
    kz_canvas_text(canvas, kz_vec2(margin, screen.y - margin), &style, key_help);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const Viewer *viewer = user;
    KzCamera camera = orbit_camera(&viewer->orbit);
    kz_world_draw(viewer->stage.world, &camera, frame.time);
    if (!kz_app_settings(app).headless) draw_labels(viewer, kz_app_canvas(app));
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Viewer *viewer = user;
    stage_close(&viewer->stage);
}

static bool has_flag(int argc, char **argv, const char *flag)
{
    for (int i = 1; i < argc; i++)
        if (strncmp(argv[i], flag, strlen(flag)) == 0) return true;
    return false;
}

static int run(int argc, char **argv)
{
    Viewer viewer = {.time = NAN, .yaw_degrees = 25, .pitch_degrees = 12};
    const KzFlag flags[] = {
        {"FILE", NULL, "A .gltf or .glb model.", .path = &viewer.path, .required = true},
        {"--clip", "NAME|INDEX", "Play this clip, not the first.", .text = &viewer.clip_name},
        {"--rest", NULL, "Show the rest pose, not the first clip.", .on = &viewer.rest},
        {"--time", "T", "Pause T seconds into the clip.", .number = &viewer.time},
        {"--yaw", "DEGREES", "Look from this side: 0 is the front.", .number = &viewer.yaw_degrees},
        {"--pitch", "DEGREES", "Look from this far above.", .number = &viewer.pitch_degrees},
        {"--sky", "FILE.hdr", "Light it with this panorama alone.", .path = &viewer.sky},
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
        .user = &viewer,
        .start = start,
        .tick = tick,
        .update = update,
        .draw = draw,
        .stop = stop,
    });
}

int view_command(int argc, char **argv)
{
    if (!has_flag(argc, argv, "--headless") || has_flag(argc, argv, "--screenshot"))
        return run(argc, argv);
    char **longer = calloc((size_t)argc + 3, sizeof *longer);
    if (!longer) return STATUS_FAILED;
    longer[0] = argv[0];
    longer[1] = "--screenshot";
    longer[2] = DEFAULT_SCREENSHOT;
    memcpy(longer + 3, argv + 1, (size_t)(argc - 1) * sizeof *argv);
    int status = run(argc + 2, longer);
    if (status == STATUS_DONE && !has_flag(argc, argv, "--help"))
        kz_log(KZ_LOG_INFO, "saved " DEFAULT_SCREENSHOT);
    free(longer);
    return status;
}
