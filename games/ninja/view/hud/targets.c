/* Marks on things in the world: the next anchor, the cars and the lock. */
#include "view/hud/parts.h"

#define EDGE 64.0f /* How far inside the screen a marker keeps. */

void draw_pointer(KzCanvas *canvas, vec2s at, float angle, float size, KzColor color)
{
    const vec2s corners[] = {{{0, -size}},
                             {{0.8f * size, 0.8f * size}},
                             {{0, 0.4f * size}},
                             {{-0.8f * size, 0.8f * size}}};
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, at);
    kz_canvas_rotate(canvas, angle);
    kz_canvas_polygon(canvas, corners, KZ_COUNT(corners), (KzPaint){color, kz_rgb(INK), 2});
    kz_canvas_pop(canvas);
}

/* Anchors are often above the picture, so the mark keeps to its edge. */
static void draw_anchor(const Hud *hud, KzCanvas *canvas, vec2s screen)
{
    vec2s at;
    if (hud->anchor_opacity < 0.01f ||
        !kz_camera_project(hud->frame.camera, screen, hud->anchor, &at))
        return;
    kz_canvas_push(canvas);
    kz_canvas_fade(canvas, 0.9f * hud->anchor_opacity);
    kz_canvas_translate(canvas, kz_vec2(glm_clamp(at.x, MARGIN, screen.x - MARGIN),
                                        glm_clamp(at.y, MARGIN, screen.y - MARGIN)));
    kz_canvas_rotate(canvas, KZ_PI / 4);
    kz_canvas_rect(canvas, (KzRect){-11, -11, 22, 22},
                   (KzPaint){kz_rgba(INK, 0.5f), kz_rgb(IVORY), 2, 3});
    kz_canvas_rect(canvas, (KzRect){-4, -4, 8, 8}, (KzPaint){kz_rgb(GOLD)});
    kz_canvas_pop(canvas);
}

static void draw_lock(const Hud *hud, KzCanvas *canvas, vec2s at, KzColor color)
{
    float radius = 30 + 70 * hud->lock_pop,
          spin = 2 * (hud->game->ticks + hud->frame.blend) * KZ_TICK;
    if (hud->game->hunt.in_reach) color = kz_rgb(GOLD);
    for (int i = 0; i < 4; i++) {
        float from = spin + i * KZ_PI / 2;
        kz_canvas_arc(canvas, at, radius, from - 0.05f, from + 1.05f, 8, kz_rgba(INK, 0.8f));
        kz_canvas_arc(canvas, at, radius, from, from + 1, 4.5f, color);
    }
}

/* Clear of the clock and the map, which hold the left corners, and of the speed at bottom right. */
static vec2s clear_of_corners(vec2s at, vec2s screen)
{
    const float width = 270, top = 160, bottom = 290;
    vec2s speed = glms_vec2_subs(screen, 210);
    if (at.x > speed.x && at.y > speed.y)
        return at.x < screen.x - EDGE - 1 ? kz_vec2(speed.x, at.y) : kz_vec2(at.x, speed.y);
    if (at.x > width || (at.y > top && at.y < screen.y - bottom)) return at;
    if (at.x > EDGE + 1) return kz_vec2(width, at.y);
    return kz_vec2(at.x, glm_clamp(at.y, top, screen.y - bottom));
}

typedef struct Label {
    vec2s at;
    float distance;
} Label;

static Label draw_car(const Hud *hud, KzCanvas *canvas, vec2s screen, int index)
{
    const Car *car = &hud->game->cars[index];
    vec3s position = raised(vehicle_transform(&car->vehicle, hud->frame.blend).position, 0.7f);
    KzHudMarker marker = kz_hud_marker(hud->ui, hud->frame.camera, position, EDGE);
    vec2s label = kz_vec2(marker.position.x, marker.position.y - 48);
    if (!marker.on_screen) {
        vec2s at = clear_of_corners(marker.position, screen);
        draw_pointer(canvas, at, marker.angle, 17, car_color(index));
        label = kz_vec2(at.x, at.y + (at.y > screen.y / 2 ? -30 : 30));
    } else if (hud->game->hunt.lock == index) {
        draw_lock(hud, canvas, marker.position, car_color(index));
    } else {
        draw_pointer(canvas, kz_vec2(label.x, label.y + 22), KZ_PI, 12, car_color(index));
    }
    return (Label){label, glms_vec3_distance(position, hud->frame.moment.position)};
}

/* Of labels that would overlap, the nearest car's is kept. */
static void draw_labels(KzCanvas *canvas, const Label *labels, int count)
{
    KzTextStyle style = outlined(17, IVORY, KZ_ALIGN_CENTER);
    for (int i = 0; i < count; i++) {
        bool is_covered = false;
        for (int j = 0; j < count; j++)
            is_covered |= labels[j].distance < labels[i].distance &&
                          fabsf(labels[j].at.x - labels[i].at.x) < 58 &&
                          fabsf(labels[j].at.y - labels[i].at.y) < 20;
        if (!is_covered)
            kz_canvas_printf(canvas, labels[i].at, &style, "%.0f m", labels[i].distance);
    }
}

static int nearest_car(const Game *game)
{
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < CAR_COUNT; i++) {
        float distance = glms_vec3_distance(car_roof(&game->cars[i]), game->hero.position);
        if (game->cars[i].state != CAR_LOOSE || distance > least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

/* The streets run on past the unseen fence. */
static void warn_of_edge(KzUi *ui, vec2s screen, const Game *game)
{
    vec3s at = game->hero.position;
    KzBox bounds = game->arena->bounds;
    float room = fminf(fminf(at.x - bounds.min.x, bounds.max.x - at.x),
                       fminf(at.z - bounds.min.z, bounds.max.z - at.z));
    if (room > 3) return;
    KzTextStyle style = outlined(28, IVORY, KZ_ALIGN_CENTER);
    kz_canvas_text(canvas_of(ui), kz_vec2(screen.x / 2, 0.3f * screen.y), &style,
                   kz_ui_text(ui, "hud.edge"));
}

void draw_targets(KzUi *ui, const void *user, vec2s size)
{
    const Hud *hud = user;
    const Game *game = hud->game;
    draw_anchor(hud, canvas_of(ui), size);
    Label labels[CAR_COUNT];
    int count = 0;
    for (int i = 0; i < CAR_COUNT; i++)
        if (game->cars[i].revealed || game->hunt.lock == i || nearest_car(game) == i)
            labels[count++] = draw_car(hud, canvas_of(ui), size, i);
    draw_labels(canvas_of(ui), labels, count);
    warn_of_edge(ui, size, game);
    if (!game->hunt.in_reach) return;
    KzTextStyle style = outlined(34, GOLD, KZ_ALIGN_CENTER);
    kz_prompt_draw(ui, kz_vec2(size.x / 2, 0.2f * size.y), &style, kz_ui_text(ui, "hud.fly"));
}
