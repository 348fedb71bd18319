/* What is drawn over the city: the controls, the speed, the run of swings and the next anchor. */
#pragma once

#include "view/moment.h"

#include <kaze/app.h>
#include <kaze/camera.h>

/* Start it at zero. Opacities run from 0 to 1. */
typedef struct Hud {
    bool pad;        /* The hints are for a gamepad. */
    bool mouse_free; /* The player has let go of the mouse. */
    float hint_age;  /* Seconds of play since the hints last changed. */
    float speed;     /* m/s, smoothed so that it can be read. */
    int swings;      /* The run that is showing, which lingers after it ends. */
    float swings_opacity;
    float swings_pop; /* 1 as the count rises, and falling. */
    vec3s marker;
    float marker_opacity;
} Hud;

/* `scripted` is whether the autopilot or a replay is playing. */
void hud_update(Hud *hud, KzApp *app, const Moment *moment, bool scripted, float dt);

void hud_draw(const Hud *hud, KzApp *app, KzCamera camera);
