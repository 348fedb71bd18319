/* Sliders in the overlay that F3 shows, for finding the right value while the game runs. Letting go
 * of one logs its value. They hold still while a run is recorded or replayed. */
#pragma once

#include <kaze/app.h>

/* Adds a slider, or replaces the one of that name, which is copied. The variable must outlive the
 * app, or be taken away again by passing NULL. */
void kz_app_tune(KzApp *app, const char *name, float *variable, float low, float high);
void kz_app_tune_int(KzApp *app, const char *name, int *variable, int low, int high);
