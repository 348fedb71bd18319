/* Easing curves, and numbers that glide along them. Plain data, which a simulation may hold.
 * Times are in seconds. */
#pragma once

#include <stdbool.h>

typedef enum KzEase {
    KZ_EASE_OUT, /* Answers at once, then settles: the usual wish. */
    KZ_EASE_IN,
    KZ_EASE_IN_OUT,
    KZ_EASE_LINEAR,
    KZ_EASE_BACK,    /* Overshoots once, by a tenth. */
    KZ_EASE_ELASTIC, /* Rings around its goal. */
    KZ_EASE_BOUNCE,  /* Drops on to its goal, and never passes it. */
} KzEase;

/* Exactly 0 up to a `t` of 0, and exactly 1 from 1 on. */
float kz_ease(KzEase ease, float t);

/* How far a step of a timeline has come at `time`, if it begins at `start` and lasts `duration`. */
float kz_ease_span(KzEase ease, float time, float start, float duration);

/* The zero value rests at 0, and {.to = x} at x. */
typedef struct KzTween {
    float from, to;
    float elapsed, duration;
    KzEase ease;
} KzTween;

/* Heads for `to` from wherever it is. If that is already its goal nothing changes, so this can be
 * called on every frame. */
void kz_tween_to(KzTween *tween, float to, float duration, KzEase ease);

/* Returns the new value. */
float kz_tween_step(KzTween *tween, float dt);

float kz_tween_value(const KzTween *tween);
bool kz_tween_is_finished(const KzTween *tween);
