#include <kaze/tween.h>

#include <kaze/math.h>

static float cube(float x)
{
    return x * x * x;
}

static float overshoot(float t)
{
    const float pull = 1.7f; /* Gives a peak of 1.1. */
    float left = 1 - t;
    return 1 - (pull + 1) * cube(left) + pull * left * left;
}

/* A fall, then hops that each last half as long as the one before. */
static float bounce(float t)
{
    const float fall = 1 / 2.75f; /* The hops take 1, 1/2 and 1/4 of this. */
    float time = t / fall - 1, hop = 1;
    if (time < 0) return (time + 1) * (time + 1);
    while (time > hop && hop > 0.25f) {
        time -= hop;
        hop /= 2;
    }
    return fminf(1 - time * (hop - time), 1);
}

float kz_ease(KzEase ease, float t)
{
    const float rings = 3;
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    switch (ease) {
    case KZ_EASE_OUT: return 1 - cube(1 - t);
    case KZ_EASE_IN: return cube(t);
    case KZ_EASE_IN_OUT: return t < 0.5f ? 4 * cube(t) : 1 - 4 * cube(1 - t);
    case KZ_EASE_BACK: return overshoot(t);
    case KZ_EASE_ELASTIC: return 1 - cube(1 - t) * (1 - t) * cosf(2 * KZ_PI * rings * t);
    case KZ_EASE_BOUNCE: return bounce(t);
    default: return t;
    }
}

float kz_ease_span(KzEase ease, float time, float start, float duration)
{
    if (duration > 0) return kz_ease(ease, (time - start) / duration);
    return time >= start ? 1 : 0;
}

void kz_tween_to(KzTween *tween, float to, float duration, KzEase ease)
{
    if (to != tween->to) *tween = (KzTween){kz_tween_value(tween), to, 0, duration, ease};
}

float kz_tween_step(KzTween *tween, float dt)
{
    tween->elapsed = fminf(tween->elapsed + dt, tween->duration);
    return kz_tween_value(tween);
}

float kz_tween_value(const KzTween *tween)
{
    if (kz_tween_is_finished(tween)) return tween->to;
    return glm_lerp(tween->from, tween->to, kz_ease(tween->ease, tween->elapsed / tween->duration));
}

bool kz_tween_is_finished(const KzTween *tween)
{
    return tween->elapsed >= tween->duration;
}
