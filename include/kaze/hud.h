/* What is shown over the game: elements that keep their places in any window, and markers. */
#pragma once

#include <kaze/camera.h>
#include <kaze/tween.h>
#include <kaze/ui.h>

/* A table of these ends with a NULL `draw`. */
typedef struct KzHudElement {
    /* Draws from (0, 0), the top left of its place, to `size`. It is not clipped. */
    void (*draw)(KzUi *ui, const void *user, vec2s size);
    KzPlace place;    /* With no size, it covers the screen. */
    int layer;        /* Higher ones lie over lower ones; within one, later over earlier. */
    bool hidden;      /* Set it at will: the element fades, and slides towards its edge. */
    KzTween presence; /* Its own state: from 0, gone, to 1. */
} KzHudElement;

void kz_hud_update(KzUi *ui, KzHudElement *elements);
void kz_hud_draw(KzUi *ui, const KzHudElement *elements, const void *user);

/* A gauge that is `share` full, from 0 to 1, in the canvas's current units. */
void kz_hud_draw_gauge(KzUi *ui, KzRect rect, float share, KzColor color);

typedef struct KzHudMarker {
    vec2s position;
    bool on_screen;
    float angle; /* From the middle of the screen towards it: radians clockwise from up. */
} KzHudMarker;

/* Where to mark a point of the world. One that is out of the picture, or behind the camera, is
 * marked `margin` inside the edge that the player should turn towards. */
KzHudMarker kz_hud_marker(const KzUi *ui, KzCamera camera, vec3s point, float margin);
