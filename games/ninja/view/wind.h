/* Streaks of air that pass the camera at speed. */
#pragma once

#include <kaze/camera.h>
#include <kaze/canvas.h>

/* The zero value is still air. */
typedef struct Wind {
    vec3s velocity; /* The hero's, smoothed. */
    double passes;  /* How many times a streak has come by. */
} Wind;

void wind_update(Wind *wind, vec3s velocity, float dt);

void wind_draw(const Wind *wind, KzCanvas *canvas, KzCamera camera);
