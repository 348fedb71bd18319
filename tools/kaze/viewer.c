#include "viewer.h"

#include <kaze/camera_track.h>
#include <kaze/debug.h>
#include <kaze/face.h>

#include <stdio.h>
#include <stdlib.h>

bool viewer_open(Viewer *viewer, const char *path, KzError *err)
{
    Stage stage;
    if (!stage_open(&stage, viewer->assets, path, viewer->sky, err)) {
        stage_close(&stage);
        return false;
    }
    viewer_close(viewer);
    viewer->stage = stage;
    viewer->model = kz_character_data(stage.world, stage.character);
    viewer->expressions =
        calloc((size_t)kz_model_data_expression_count(viewer->model) + 1, sizeof(float));
    viewer->paused = false;
    snprintf(viewer->name, sizeof viewer->name, "%s", kz_path_name(path));
    viewer_play(viewer, kz_model_data_facts(viewer->model).clips ? 0 : KZ_CLIP_REST, 0);
    return viewer->expressions || kz_error_set(err, KZ_ERROR_LIMIT, path, "out of memory");
}

static bool take_camera_work(Viewer *viewer, const char *path)
{
    KzModelData *motion = kz_model_data_load(NULL, path, NULL);
    if (!kz_camera_track_sample(motion, 0, &(KzCamera){0})) {
        kz_model_data_destroy(motion);
        return false;
    }
    kz_model_data_destroy(viewer->camera_work);
    viewer->camera_work = motion;
    viewer->toggles[TOGGLE_CAMERA] = true;
    return true;
}

bool viewer_add_motion(Viewer *viewer, const char *path, KzError *err)
{
    if (take_camera_work(viewer, path) && viewer->clip != KZ_CLIP_REST) return true;
    int clip = kz_character_add_motion(viewer->stage.world, viewer->stage.character, path, err);
    if (clip < 0) return false;
    viewer->paused = false;
    viewer_play(viewer, clip, 0);
    return true;
}

void viewer_close(Viewer *viewer)
{
    stage_close(&viewer->stage);
    free(viewer->expressions);
    kz_model_data_destroy(viewer->camera_work);
    viewer->camera_work = NULL;
}

int viewer_choice_count(const Viewer *viewer)
{
    int stock = kz_model_data_is_humanoid(viewer->model) ? KZ_MOTION_END - KZ_MOTION_IDLE : 0;
    return 1 + kz_model_data_facts(viewer->model).clips + stock;
}

int viewer_choice_clip(const Viewer *viewer, int choice)
{
    int own = kz_model_data_facts(viewer->model).clips;
    return choice <= own ? KZ_CLIP_REST + choice : KZ_MOTION_IDLE + choice - own - 1;
}

static KzAnimator *animator_of(const Viewer *viewer)
{
    return kz_character_animator(viewer->stage.world, viewer->stage.character);
}

float viewer_time(const Viewer *viewer)
{
    const KzAnimator *animator = animator_of(viewer);
    return animator->tracks[animator->current].time;
}

float viewer_duration(const Viewer *viewer)
{
    return kz_model_data_clip(viewer->model, viewer->clip).duration;
}

static KzBox clip_reach(const Viewer *viewer)
{
    return stage_reach(&viewer->stage, viewer->clip, 0, viewer_duration(viewer));
}

void viewer_play(Viewer *viewer, int clip, float fade)
{
    viewer->clip = clip;
    kz_character_play(viewer->stage.world, viewer->stage.character,
                      &(KzPlayDesc){.clip = clip, .fade = fade});
    stage_fit_floor(&viewer->stage, clip_reach(viewer));
}

void viewer_seek(Viewer *viewer, float time)
{
    /* Just short of the end, where a loop would wrap. */
    float last = nextafterf(viewer_duration(viewer), 0);
    kz_animator_seek(animator_of(viewer), glm_clamp(time, 0, last));
    viewer->paused = true;
}

void viewer_set_expression(Viewer *viewer, int expression, float weight)
{
    viewer->expressions[expression] = weight;
    kz_character_express(viewer->stage.world, viewer->stage.character,
                         kz_model_data_expression(viewer->model, expression).name, weight);
}

bool viewer_can_toggle(const Viewer *viewer, Toggle toggle)
{
    switch (toggle) {
    case TOGGLE_SKELETON:
    case TOGGLE_COLLIDERS: return kz_model_data_facts(viewer->model).joints > 0;
    case TOGGLE_FACE: return kz_model_data_bone(viewer->model, KZ_BONE_HEAD) >= 0;
    case TOGGLE_CAMERA: return viewer->camera_work != NULL;
    default: return true;
    }
}

static bool is_on(const Viewer *viewer, Toggle toggle)
{
    return viewer->toggles[toggle] && viewer_can_toggle(viewer, toggle);
}

void viewer_frame(Viewer *viewer, float aspect)
{
    float now = viewer_time(viewer);
    KzBox box = is_on(viewer, TOGGLE_FACE) ? stage_head(&viewer->stage)
                : viewer->paused           ? stage_reach(&viewer->stage, viewer->clip, now, now)
                                           : clip_reach(viewer);
    viewer->orbit = orbit_frame(box, viewer->orbit.yaw, viewer->orbit.pitch, aspect);
}

void viewer_advance(Viewer *viewer, float dt)
{
    const KzColor wire = kz_rgba(0x10141c, 0.55f);
    const Stage *stage = &viewer->stage;
    kz_animator_set_speed(animator_of(viewer), viewer->paused ? 0 : 1);
    kz_character_update(stage->world, stage->character, dt);
    if (is_on(viewer, TOGGLE_FACE)) viewer->orbit.target = kz_box_center(stage_head(stage));
    kz_object_set_hidden(stage->world, stage->floor,
                         !is_on(viewer, TOGGLE_FLOOR) || is_on(viewer, TOGGLE_WIREFRAME));
    kz_world_set_wireframe(stage->world, is_on(viewer, TOGGLE_WIREFRAME) ? wire : (KzColor){0});
}

void viewer_draw(const Viewer *viewer, float covered, float time)
{
    const Stage *stage = &viewer->stage;
    if (is_on(viewer, TOGGLE_SKELETON)) kz_character_draw_skeleton(stage->world, stage->character);
    if (is_on(viewer, TOGGLE_COLLIDERS))
        kz_character_draw_colliders(stage->world, stage->character);
    Orbit orbit = viewer->orbit;
    orbit_pan(&orbit, kz_vec2(covered / 2, 0));
    KzCamera camera = orbit_camera(&orbit);
    if (is_on(viewer, TOGGLE_CAMERA))
        kz_camera_track_sample(viewer->camera_work, viewer_time(viewer), &camera);
    kz_world_draw(stage->world, &camera, time);
}
