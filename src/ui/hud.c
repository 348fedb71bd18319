#include <kaze/hud.h>

#include "ui/ui.h"

#include <limits.h>

static const float fade_time = 0.25f; /* Seconds. */

void kz_hud_update(KzUi *ui, KzHudElement *elements)
{
    for (KzHudElement *element = elements; element->draw; element++) {
        kz_tween_to(&element->presence, element->hidden ? 0 : 1, fade_time, KZ_EASE_OUT);
        kz_tween_step(&element->presence, ui->dt);
    }
}

static void draw_element(KzUi *ui, const KzHudElement *element, const void *user)
{
    float presence = kz_tween_value(&element->presence);
    if (presence <= 0) return;
    KzPlace place = element->place;
    if (place.size.x == 0 && place.size.y == 0) place.size = kz_ui_screen(ui);
    KzRect rect = kz_ui_place(ui, place);
    vec2s outwards = glms_vec2_subs(kz_anchor_share(place.anchor), 0.5f);
    vec2s slide = glms_vec2_scale(outwards, 2 * ui->theme.text_size * (1 - presence));

    KzCanvas *canvas = kz_ui_push_canvas(ui);
    kz_canvas_translate(canvas, glms_vec2_add(kz_vec2(rect.x, rect.y), slide));
    kz_canvas_fade(canvas, presence);
    element->draw(ui, user, kz_vec2(rect.width, rect.height));
    kz_canvas_pop(canvas);
}

void kz_hud_draw(KzUi *ui, const KzHudElement *elements, const void *user)
{
    /* Each pass draws one layer, and finds the next. */
    for (int64_t layer = INT_MIN, next; layer <= INT_MAX; layer = next) {
        next = INT64_MAX;
        for (const KzHudElement *element = elements; element->draw; element++) {
            if (element->layer == layer) draw_element(ui, element, user);
            if (element->layer > layer && element->layer < next) next = element->layer;
        }
    }
}

void kz_hud_draw_gauge(KzUi *ui, KzRect rect, float share, KzColor color)
{
    float rim = rect.height / 5;
    kz_ui_draw_bar(ui, rect, ui->theme.panel);
    KzRect filled = {rect.x + rim, rect.y + rim, (rect.width - 2 * rim) * glm_clamp_zo(share),
                     rect.height - 2 * rim};
    if (filled.width > 0) kz_ui_draw_bar(ui, filled, color);
}

/* Which way across the screen a point behind the camera lies. It leans down, as such a point is
 * found by turning round, and never by looking up. */
static vec2s direction_behind(KzCamera camera, vec3s point)
{
    camera = kz_camera_resolve(camera);
    vec3s forward = glms_vec3_normalize(glms_vec3_sub(camera.target, camera.position));
    vec3s offset = glms_vec3_sub(point, camera.position);
    float down = -glms_vec3_dot(offset, camera.up) - glms_vec3_dot(offset, forward);
    return kz_vec2(glms_vec3_dot(offset, glms_vec3_cross(forward, camera.up)), down);
}

KzHudMarker kz_hud_marker(const KzUi *ui, KzCamera camera, vec3s point, float margin)
{
    vec2s screen = kz_ui_screen(ui), middle = glms_vec2_scale(screen, 0.5f), at;
    bool in_front = kz_camera_project(camera, screen, point, &at);
    vec2s offset = in_front ? glms_vec2_sub(at, middle) : direction_behind(camera, point);
    if (!in_front && offset.x == 0 && offset.y == 0) offset.y = 1;

    vec2s room = glms_vec2_maxv(glms_vec2_subs(middle, margin), kz_vec2(1, 1));
    float reach = fmaxf(fabsf(offset.x) / room.x, fabsf(offset.y) / room.y);
    bool on_screen = in_front && reach <= 1;
    if (!on_screen) offset = glms_vec2_divs(offset, reach);
    return (KzHudMarker){glms_vec2_add(middle, offset), on_screen, atan2f(offset.x, -offset.y)};
}
