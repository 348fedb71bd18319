/* Nameplates over places in the world. Nearer ones lie over farther ones, and where they crowd they
 * step up on stalks. They use the canvas's current units. docs/labels.md is the guide. */
#pragma once

#include <kaze/camera.h>
#include <kaze/canvas.h>

enum { KZ_LABELS_MAX_COUNT = 1024 };

/* Fill in the first part at any time, and leave the rest zero. */
typedef struct KzLabel {
    vec3s position;   /* What it points down at. */
    const char *text; /* NULL hides it. */
    float size;       /* Of its text. 0 means 18. */
    KzColor color;    /* Of its ends. Zero is grey. */
    KzColor border;   /* Zero is gold. */
    float gauge;      /* Above 0, a bar that is this full, up to 1. */
    int priority;     /* Higher ones take their places first. Among equals, nearer ones do. */

    KzRect box;   /* Where it is. */
    vec2s anchor; /* Where `position` is. */
    /* The rest is the engine's own. */
    float depth, lift, opacity;
    int step; /* Places above its own; or -1, if there was no room. */
} KzLabel;

/* Finds their places on a screen of `size`, and eases them there over `dt` seconds. Any past
 * KZ_LABELS_MAX_COUNT are ignored. */
void kz_labels_arrange(KzLabel *labels, int count, KzAssets *assets, KzCamera camera, vec2s size,
                       float dt);

void kz_canvas_labels(KzCanvas *canvas, const KzLabel *labels, int count);

/* The nearest that shows at a point; or -1. */
int kz_labels_pick(const KzLabel *labels, int count, vec2s point);
