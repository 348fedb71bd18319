/* A round map that turns with the camera. What is beyond it keeps to its rim. */
#include "view/hud/parts.h"

#define MAP_RANGE 240.0f /* Metres from the middle to the rim. */

typedef struct Map {
    KzCanvas *canvas;
    vec3s center, up;
    float radius;
} Map;

/* From the middle of the map. */
static vec2s on_map(const Map *map, vec3s point)
{
    vec3s offset = glms_vec3_scale(glms_vec3_sub(point, map->center), map->radius / MAP_RANGE);
    return kz_vec2(-glms_vec3_dot(offset, left_of(map->up)), -glms_vec3_dot(offset, map->up));
}

static float bearing(const Map *map, float yaw)
{
    return yaw_of(map->up) - yaw;
}

/* Draws the part of a line that is inside the rim. */
static void draw_road(const Map *map, vec2s from, vec2s to)
{
    const float width = 4.5f;
    vec2s along = glms_vec2_sub(to, from);
    float length = glms_vec2_norm(along), radius = map->radius - width;
    along = glms_vec2_divs(along, length);
    float nearest = -glms_vec2_dot(from, along);
    float half_chord2 = radius * radius - (glms_vec2_norm2(from) - nearest * nearest);
    if (half_chord2 <= 0) return;
    float start = fmaxf(nearest - sqrtf(half_chord2), 0),
          end = fminf(nearest + sqrtf(half_chord2), length);
    if (start < end)
        kz_canvas_line(map->canvas, glms_vec2_add(from, glms_vec2_scale(along, start)),
                       glms_vec2_add(from, glms_vec2_scale(along, end)), width, kz_rgb(0x6c6a90));
}

static void draw_blip(const Map *map, vec3s position, float yaw, KzColor color)
{
    vec2s at = on_map(map, position);
    if (glms_vec2_norm(at) < map->radius)
        draw_pointer(map->canvas, at, bearing(map, yaw), 10, color);
    else
        kz_canvas_circle(map->canvas, glms_vec2_scale_as(at, map->radius), 8,
                         (KzPaint){color, kz_rgb(INK), 2});
}

void draw_map(KzUi *ui, const void *user, vec2s size)
{
    const Hud *hud = user;
    const Game *game = hud->game;
    const vec2s middle = {0};
    Map map = {canvas_of(ui), hud->frame.moment.position, direction_of(hud->frame.heading),
               size.x / 2};
    kz_canvas_translate(map.canvas, glms_vec2_scale(size, 0.5f));
    kz_canvas_circle(map.canvas, middle, map.radius, (KzPaint){kz_rgba(INK, 0.78f)});
    for (const Lane *lane = game->roads.lanes; lane < game->roads.lanes + game->roads.lane_count;
         lane++)
        if (lane->from < lane->to)
            draw_road(&map, on_map(&map, game->roads.junctions[lane->from].position),
                      on_map(&map, game->roads.junctions[lane->to].position));
    float pulse = game->hunt.sonar.radius / MAP_RANGE;
    if (pulse > 0 && pulse < 1)
        kz_canvas_circle(map.canvas, middle, pulse * map.radius,
                         (KzPaint){kz_rgba(CYAN, 0.15f), kz_rgb(CYAN), 3});
    kz_canvas_circle(map.canvas, middle, map.radius + 1, (KzPaint){.outline = kz_rgb(IVORY), 2.5f});

    KzTextStyle north = outlined(16, IVORY, KZ_ALIGN_CENTER);
    vec2s toward_north = on_map(&map, glms_vec3_sub(map.center, GLMS_ZUP));
    draw_bold(ui, glms_vec2_scale_as(toward_north, map.radius - 14), north,
              kz_ui_text(ui, "hud.north"));
    if (hud->frame.ghost)
        draw_blip(&map, hud->frame.ghost->position, hud->frame.ghost->facing, kz_rgb(CYAN));
    for (int i = 0; i < CAR_COUNT; i++) {
        const Car *car = &game->cars[i];
        if (car->state == CAR_LOOSE)
            draw_blip(&map, vehicle_transform(&car->vehicle, hud->frame.blend).position,
                      car->vehicle.place.yaw, car_color(i));
    }
    draw_blip(&map, map.center, hud->frame.moment.facing, kz_rgb(IVORY));
}
