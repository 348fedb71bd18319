#include "command/command.h"

#include <stdlib.h>

bool minimap_create(Command *command, KzError *err)
{
    static const uint32_t colors[GROUND_PAINTED] = {0x9cb85c, 0xb8c060, 0x58884c, 0xb8ac68,
                                                    0x8a9c8c, 0x3c90a8, 0xf0dcae, 0xf0dcae};
    const KzTerrain *terrain = command->game->scenario->terrain;
    KzImage image = {terrain->columns, terrain->rows,
                     .pixels = malloc((size_t)terrain->columns * terrain->rows * 4)};
    if (!image.pixels) return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    for (int i = 0; i < image.width * image.height; i++) {
        KzColor color = kz_rgb(colors[terrain->types[i]]);
        float light =
            1 - 0.4f * kz_terrain_normal(terrain,
                                         kz_grid_middle(command->game->grid,
                                                        (KzSpot){i % image.width, i / image.width}))
                           .x;
        kz_color_to_bytes((KzColor){color.r * light, color.g * light, color.b * light, 1},
                          (uint8_t *)image.pixels + 4 * (size_t)i);
    }
    command->minimap = kz_texture_create(kz_app_assets(kz_ui_app(command->ui)),
                                         &(KzTextureDesc){.image = &image}, err);
    kz_image_free(&image);
    return command->minimap.generation != 0;
}

KzRect minimap_box(const Command *command)
{
    const KzTerrain *terrain = command->game->scenario->terrain;
    vec2s size = glms_vec2_scale(kz_vec2(terrain->columns, terrain->rows),
                                 190.0f / kz_int_max(terrain->columns, terrain->rows));
    return kz_ui_place(command->ui, (KzPlace){KZ_ANCHOR_BOTTOM_RIGHT, {{16, 16}}, size});
}

static vec2s on_map(const Command *command, KzRect box, vec2s point)
{
    float scale = box.width / command->game->scenario->terrain->bounds.max.x;
    return kz_vec2(box.x + point.x * scale, box.y + point.y * scale);
}

/* Round the ground that the camera sees. */
static void draw_outlook(const Command *command, KzCanvas *canvas, KzRect box)
{
    const Eye *eye = &command->view->scene.eye;
    float farthest = eye->rider == NOBODY ? 3 * eye->shown_distance + 100 : 260;
    vec2s screen = kz_ui_screen(command->ui), corners[4];
    for (int i = 0; i < 4; i++) {
        KzRay ray = kz_camera_ray(eye->camera, screen,
                                  kz_vec2(i == 1 || i == 2 ? screen.x : 0, i / 2 ? screen.y : 0));
        float height = ray.from.y - scenario_footing(command->game->scenario, eye->shown_focus).y;
        vec3s point = kz_vec3_along(ray.from, ray.direction,
                                    fminf(height / fmaxf(-ray.direction.y, 1e-4f), farthest));
        corners[i] = on_map(command, box, kz_vec2(point.x, point.z));
    }
    kz_canvas_push(canvas);
    kz_canvas_clip(canvas, box);
    for (int i = 0; i < 4; i++)
        kz_canvas_line(canvas, corners[i], corners[(i + 1) % 4], 1.2f, kz_rgb(0xffffff));
    kz_canvas_pop(canvas);
}

void minimap_draw(const Command *command, KzCanvas *canvas)
{
    const Game *game = command->game;
    KzRect box = minimap_box(command);
    kz_ui_draw_panel(command->ui, (KzRect){box.x - 5, box.y - 5, box.width + 10, box.height + 10});
    kz_canvas_sprite(canvas, &(KzSprite){command->minimap, kz_vec2(box.x, box.y),
                                         kz_vec2(box.width, box.height)});
    for (int i = 0; i < game->scenario->site_count; i++) {
        vec2s at = on_map(command, box, castle_middle(game, i));
        bool flashes = game->castles[i].quiet == 0 && game->ticks / 20 % 2;
        kz_canvas_rect(canvas, (KzRect){at.x - 5, at.y - 5, 10, 10},
                       (KzPaint){kz_rgb(FACTION_COLORS[game->castles[i].faction]),
                                 kz_rgb(flashes ? 0xffe040 : INK), 1.5f});
    }
    for (int i = 0; i < MAX_UNITS; i++)
        if (game->units[i].formation.count)
            kz_canvas_circle(canvas, on_map(command, box, unit_front(&game->units[i])),
                             command->chosen[i] ? 3.2f : 2.4f,
                             (KzPaint){kz_rgb(FACTION_COLORS[faction_of(i)]),
                                       kz_rgba(command->chosen[i] ? 0xffffff : INK, 0.9f), 0.8f});
    draw_outlook(command, canvas, box);
}
