/* A model on show: what is playing, where the camera is, and what is drawn over it. */
#pragma once

#include "orbit.h"
#include "stage.h"

#include <kaze/app.h>

typedef enum Toggle {
    TOGGLE_SKELETON,
    TOGGLE_COLLIDERS,
    TOGGLE_WIREFRAME,
    TOGGLE_FLOOR,
    TOGGLE_FACE,   /* The camera keeps to the head. */
    TOGGLE_CAMERA, /* A motion's own camera takes over. */
    TOGGLE_COUNT,
} Toggle;

/* The zero value shows nothing. */
typedef struct Viewer {
    KzAssets *assets;
    const char *sky; /* A panorama's path, or NULL. */
    char name[256];  /* Of the file. */
    Stage stage;
    const KzModelData *model;
    KzModelData *camera_work; /* The latest motion file that has a camera track, or NULL. */
    float *expressions;       /* The weight that is asked of each. */
    Orbit orbit;
    int clip;
    bool paused;
    bool toggles[TOGGLE_COUNT];
} Viewer;

/* Replaces the model. On failure the old one stays. */
bool viewer_open(Viewer *viewer, const char *path, KzError *err);

/* Adds a motion file's clips, and plays the first. A camera track films the clip that is playing.
 */
bool viewer_add_motion(Viewer *viewer, const char *path, KzError *err);

void viewer_close(Viewer *viewer);

/* The rest pose, the model's clips, and on a humanoid the stock motions, as one list. */
int viewer_choice_count(const Viewer *viewer);
int viewer_choice_clip(const Viewer *viewer, int choice);

/* `fade`, and the times below, are in seconds. */
void viewer_play(Viewer *viewer, int clip, float fade);
float viewer_time(const Viewer *viewer);
float viewer_duration(const Viewer *viewer);

/* Pauses there. A time past the end shows the last frame. */
void viewer_seek(Viewer *viewer, float time);

void viewer_set_expression(Viewer *viewer, int expression, float weight);
bool viewer_can_toggle(const Viewer *viewer, Toggle toggle);

/* Fits the camera to the face, to this moment if it is paused, or else to the whole clip. */
void viewer_frame(Viewer *viewer, float aspect);

void viewer_advance(Viewer *viewer, float dt);

/* `covered` is the width of what hides the picture's left side, in picture heights. */
void viewer_draw(const Viewer *viewer, float covered, float time);
