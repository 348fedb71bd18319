#include "view_effect.h"

#include "orbit.h"
#include "tool.h"

#include <kaze/kaze.h>

#include <stdio.h>
#include <string.h>

#define TRACK_RADIUS 3.0f /* Metres: the circle that --speed drives the source round. */

typedef struct Preview {
    const char *name;
    float time; /* NAN unless --time is given. */
    float speed, yaw_degrees, pitch_degrees;

    char path[KZ_PATH_MAX];
    KzWorld *world;
    KzEffectId effect;
    KzParticlesId particles;
    KzError fault; /* Of the last reload. */
    Orbit orbit;
    float clock;
    bool paused;
} Preview;

static const KzAction actions[] = {
    {"turn", {{KZ_MOUSE_LEFT}}}, {"pan", {{KZ_MOUSE_RIGHT}, {KZ_MOUSE_MIDDLE}}},
    {"reload", {{KZ_KEY_R}}},    {"pause", {{KZ_KEY_SPACE}}},
    {"quit", {{KZ_KEY_ESCAPE}}}, {0},
};

static bool is_stock(const char *name)
{
    return strncmp(name, "stock:", strlen("stock:")) == 0;
}

bool names_an_effect(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (is_stock(argv[i]) || kz_path_has_ending(argv[i], ".effect")) return true;
    return false;
}

/* Squares of a metre, to judge sizes by. */
static bool lay_floor(KzWorld *world, float height, KzError *err)
{
    enum { HALF = 24 };
    KzBuilder *builder = kz_builder_create();
    for (int z = -HALF; z < HALF; z++)
        for (int x = -HALF; x < HALF; x++) {
            const vec3s corners[4] = {
                {{x, 0, z + 1}}, {{x + 1, 0, z + 1}}, {{x + 1, 0, z}}, {{x, 0, z}}};
            kz_builder_set_color(builder, kz_rgb((x + z) % 2 ? 0x5a6476 : 0x535c6e));
            kz_builder_quad(builder, corners, NULL);
        }
    KzObjectDesc desc = {.transform.position.y = height};
    desc.mesh = kz_mesh_create_from_builder(kz_world_assets(world), builder, err);
    bool ok = desc.mesh.generation && kz_object_create(world, &desc, err).generation;
    kz_mesh_release(kz_world_assets(world), desc.mesh);
    kz_builder_destroy(builder);
    return ok;
}

static KzTransform source_place(const Preview *preview)
{
    if (preview->speed == 0) return (KzTransform){0};
    float turn = preview->clock * preview->speed / TRACK_RADIUS;
    return (KzTransform){glms_vec3_scale(kz_vec3(sinf(turn), 0, cosf(turn)), TRACK_RADIUS),
                         kz_quat_from_yaw(turn + KZ_PI / 2)};
}

static void advance(Preview *preview, float dt)
{
    KzWorld *world = preview->world;
    if (!kz_particles_exists(world, preview->particles))
        preview->particles =
            kz_particles_play(world, &(KzParticlesDesc){preview->effect, source_place(preview)});
    preview->clock += dt;
    KzTransform place = source_place(preview);
    vec3s velocity = glms_vec3_cross(kz_vec3(0, preview->speed / TRACK_RADIUS, 0), place.position);
    kz_particles_move(world, preview->particles, place, velocity);
    kz_world_update(world, dt);
}

static bool reload(Preview *preview, KzError *err)
{
    KzAssets *assets = kz_world_assets(preview->world);
    kz_particles_destroy(preview->world, preview->particles);
    kz_effect_release(assets, preview->effect);
    preview->fault = (KzError){0};
    preview->effect = kz_effect_load(assets, preview->path, err);
    return preview->effect.generation != 0;
}

static bool set_stage(Preview *preview, KzApp *app, KzBox reach, KzError *err)
{
    const float furthest = 20; /* Metres of the effect that are framed. */
    KzSettings settings = kz_app_settings(app);
    float track = preview->speed != 0 ? TRACK_RADIUS : 0;
    vec3s margin = kz_vec3(track, 0, track);
    reach.min = glms_vec3_clamp(glms_vec3_sub(reach.min, margin), -furthest, 0);
    reach.max = glms_vec3_clamp(glms_vec3_add(reach.max, margin), 0, furthest);
    /* What only spills below its source stands on the floor; a burst in the air hangs above it. */
    if (reach.min.y > -reach.max.y / 2) reach.min.y = 0;
    preview->orbit =
        orbit_frame(reach, glm_rad(preview->yaw_degrees), glm_rad(preview->pitch_degrees),
                    (float)settings.width / (float)settings.height);
    KzColor backdrop = kz_rgb(0x687385);
    KzLook look = {
        .sun = {.direction = kz_vec3(-0.6f, 0.7f, 0.4f), .no_shadow = true},
        .sky = {KZ_SKY_COLOR, .horizon = backdrop},
        .ambient = {kz_rgb(0xa4aed0), kz_rgb(0x70747b)},
        .haze = {.density = 0.15f, .start = preview->orbit.distance + 4},
    };
    return kz_world_set_look(preview->world, &look, err) &&
           lay_floor(preview->world, reach.min.y, err);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    const float longest = 60; /* Seconds that --time may run. */
    Preview *preview = user;
    preview->world = kz_world_create(kz_app_assets(app));
    if (is_stock(preview->name))
        strncat(preview->path, preview->name, sizeof preview->path - 1);
    else if (!kz_path_absolute(preview->name, preview->path, err))
        return false;
    if (!reload(preview, err)) return false;

    KzEffectFacts facts = kz_effect_facts(kz_app_assets(app), preview->effect);
    if (isnan(preview->time) && wants_one_frame(app))
        preview->time = facts.endless ? facts.duration : facts.duration / 5;
    preview->paused = !isnan(preview->time);
    if (preview->paused) {
        float time = glm_clamp(preview->time, 0, longest);
        int steps = (int)(time * KZ_TICK_RATE) + 1;
        for (int i = 0; i < steps; i++) advance(preview, time / (float)steps);
    }
    return set_stage(preview, app, facts.reach, err);
}

static void tick(KzApp *app, void *user)
{
    (void)user;
    if (wants_one_frame(app) || kz_input_pressed(kz_app_input(app), "quit")) kz_app_quit(app);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Preview *preview = user;
    KzInput *input = kz_app_input(app);
    vec2s drag = glms_vec2_divs(kz_input_mouse_motion(input), (float)kz_app_settings(app).height);
    if (kz_input_held(input, "turn")) orbit_turn(&preview->orbit, drag);
    if (kz_input_held(input, "pan")) orbit_pan(&preview->orbit, drag);
    orbit_zoom(&preview->orbit, kz_input_mouse_wheel(input));
    if (kz_input_pressed(input, "pause")) preview->paused = !preview->paused;
    if (kz_input_pressed(input, "reload") && reload(preview, &preview->fault))
        preview->paused = false;
    if (!preview->paused) advance(preview, frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const Preview *preview = user;
    KzCamera camera = orbit_camera(&preview->orbit);
    kz_world_draw(preview->world, &camera, frame.time);
    char heading[2 * KZ_PATH_MAX];
    snprintf(heading, sizeof heading, "%s\n%d particles\n%s", kz_path_name(preview->path),
             kz_particles_count(preview->world, preview->particles), preview->fault.cause);
    draw_captions(app, heading,
                  "Drag: turn   Right drag: pan   Wheel: zoom\n"
                  "R: read the file again   Space: pause   Esc: quit");
}

static void stop(KzApp *app, void *user)
{
    const Preview *preview = user;
    kz_effect_release(kz_app_assets(app), preview->effect);
    kz_world_destroy(preview->world);
}

int view_effect(int argc, char **argv)
{
    Preview preview = {.time = NAN, .yaw_degrees = 0, .pitch_degrees = 15};
    const KzFlag flags[] = {
        {"EFFECT", NULL, "An .effect file, or stock:NAME.", .text = &preview.name,
         .required = true},
        {"--time", "T", "Pause T seconds in.", .number = &preview.time},
        {"--speed", "M/S", "Drive its source round a circle.", .number = &preview.speed},
        {"--yaw", "DEGREES", "Look from this side.", .number = &preview.yaw_degrees},
        {"--pitch", "DEGREES", "Look from this far above.", .number = &preview.pitch_degrees},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "kaze view",
        .summary = "Plays a particle effect over and over.",
        .argc = argc,
        .argv = argv,
        .flags = flags,
        .actions = actions,
        .user = &preview,
        .start = start,
        .tick = tick,
        .update = update,
        .draw = draw,
        .stop = stop,
    });
}
