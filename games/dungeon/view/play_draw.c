#include "view/client.h"

#include <stdio.h>
#include <string.h>

enum { INK = 0x14101e, PAPER = 0xf6ecd4, AMBER = 0xf0c060 };

static KzRect box_of(const Thing *thing, float blend)
{
    vec2s middle = to_pixels(glms_vec2_lerp(thing->previous, thing->position, blend));
    KzRect box = thing->part->box;
    return (KzRect){middle.x - box.width / 2,
                    middle.y - box.height / 2 + (thing->walker ? thing->walker->sink * CELL : 0),
                    box.width, box.height};
}

static void draw_people(const Client *client, Shot shot, float blend)
{
    const Play *play = &client->play;
    for (const Door *door = play->room->map->doors;
         door < play->room->map->doors + play->room->map->door_count; door++)
        scenery_draw_door(&client->scenery, shot, door,
                          play_passage(play, door, &(int){0}) != NULL);
    for (const Other *other = play->others; other < play->others + MAX_OTHERS; other++)
        if (other->trail_count)
            avatar_draw(other->avatar.texture.generation ? &other->avatar : &play->usual, shot,
                        other_place(other, client->now));
    avatar_draw(play->own.texture.generation ? &play->own : &play->usual, shot,
                play_place(play, blend));
}

static void draw_layer(const Client *client, Shot shot, int layer, float blend)
{
    const Room *room = client->play.room;
    scenery_use_layer(&client->scenery, shot, layer);
    scenery_draw_tiles(&client->scenery, shot, layer);
    for (const Thing *thing = room->things; thing < room->things + room->map->part_count; thing++) {
        if (thing->part->layer != layer || thing->hidden) continue;
        Part shown = {thing->part->art,     layer,
                      box_of(thing, blend), thing->part->flip_x != thing->turned,
                      thing->part->flip_y,  thing->part->repeats};
        scenery_draw_part(&client->scenery, shot, &shown, thing->sequence,
                          (int)(thing - room->things));
    }
    if (layer == PLAY_LAYER) draw_people(client, shot, blend);
}

/* Words keep their size on the page at any zoom. `unit` is one of its pixels. */
static void draw_caption(KzCanvas *canvas, vec2s over, float unit, uint32_t color, const char *text)
{
    KzTextStyle style = {.size = 14 * unit,
                         .color = kz_rgb(color),
                         KZ_ALIGN_CENTER,
                         KZ_ALIGN_END,
                         .outline_width = 2 * unit,
                         .outline = kz_rgb(INK)};
    kz_canvas_text(canvas, over, &style, text);
}

static void draw_emote(KzCanvas *canvas, Place place, float lift)
{
    static const struct {
        const char *sign;
        uint32_t color;
    } emotes[EMOTES] = {{"♥", 0xd83858}, {"!", 0xd87018}, {"?", 0x3868c8}, {"♪", 0x289050}};
    if (place.emote < 1 || place.emote > EMOTES) return;
    vec2s middle = kz_vec2(place.feet.x, place.feet.y - 2.2f * CELL - lift);
    const vec2s tail[] = {
        {{middle.x - 2, middle.y + 5}}, {{middle.x + 2, middle.y + 5}}, {{middle.x, middle.y + 9}}};
    kz_canvas_rect(canvas, (KzRect){middle.x - 7, middle.y - 7, 14, 13},
                   (KzPaint){kz_rgb(PAPER), .corner_radius = 3});
    kz_canvas_polygon(canvas, tail, KZ_COUNT(tail), (KzPaint){kz_rgb(PAPER)});
    kz_canvas_text(canvas, middle,
                   &(KzTextStyle){.size = 10,
                                  .color = kz_rgb(emotes[place.emote - 1].color),
                                  KZ_ALIGN_CENTER,
                                  KZ_ALIGN_CENTER,
                                  .weight = 0.3f},
                   emotes[place.emote - 1].sign);
}

static void draw_signpost(const Client *client, KzCanvas *canvas, float unit)
{
    static const char *const arrows[] = {"←", "→", "↑", "↓"};
    const Door *door = play_near_door(&client->play);
    int count;
    const json_t *passage = door ? play_passage(&client->play, door, &count) : NULL;
    if (!passage) return;
    char text[300];
    int length =
        snprintf(text, sizeof text, "%s %.240s", arrows[door->side], text_in(passage, "title"));
    if (count > 1) snprintf(text + length, sizeof text - (size_t)length, "  [E] +%d", count - 1);
    KzRect box = door_box(client->scenery.map, door), view = kz_canvas_view(canvas);
    float half =
        kz_text_measure(kz_app_assets(client->app), &(KzTextStyle){.size = 14 * unit}, text).x / 2 +
        4;
    vec2s over =
        kz_vec2(fmaxf(fminf(box.x + box.width / 2, view.x + view.width - half), view.x + half),
                box.y + (door->side == SIDE_TOP      ? 2 * CELL
                         : door->side == SIDE_BOTTOM ? -CELL
                                                     : -4));
    draw_caption(canvas, over, unit, AMBER, text);
}

static void draw_captions(const Client *client, Shot shot, float blend)
{
    const Play *play = &client->play;
    KzCanvas *canvas = shot.canvas;
    float unit = client->density *
                 kz_camera2_view(shot.camera, kz_canvas_size(canvas), GLMS_VEC2_ONE).width /
                 kz_canvas_size(canvas).x;
    for (const Thing *thing = play->room->things;
         thing < play->room->things + play->room->map->part_count; thing++) {
        if (!thing->caption || thing->hidden) continue;
        KzRect box = box_of(thing, blend);
        scenery_use_layer(&client->scenery, shot, thing->part->layer);
        draw_caption(canvas, kz_vec2(box.x + box.width / 2, box.y - 1), unit, PAPER,
                     thing->caption);
    }
    scenery_use_layer(&client->scenery, shot, PLAY_LAYER);
    for (const Other *other = play->others; other < play->others + MAX_OTHERS; other++) {
        if (!other->trail_count) continue;
        Place place = other_place(other, client->now);
        draw_caption(canvas, kz_vec2(place.feet.x, place.feet.y - 1.6f * CELL), unit, 0xb8e4ff,
                     other->name);
        draw_emote(canvas, place, 16 * unit);
    }
    draw_emote(canvas, play_place(play, blend), 0);
    draw_signpost(client, canvas, unit);
}

/* It lies across the top, clear of the thumbs, and its lines appear one after another. */
static void draw_speech(const Client *client, KzCanvas *canvas)
{
    enum { MOST_LINES = 24 };
    const float padding = 14, lines_a_second = 12;
    KzAssets *assets = kz_app_assets(client->app);
    kz_canvas_scale(canvas, client->density);
    float screen = kz_canvas_view(canvas).width, width = fminf(screen - 2 * padding, 620);
    KzTextStyle style = {
        .size = screen < 500 ? 15 : 18, .color = kz_rgb(PAPER), .line_spacing = 1.4f};
    KzTextLine lines[MOST_LINES];
    int count = 0;
    for (const char *at = client->play.speech; *at && count < MOST_LINES; at += lines[count++].next)
        lines[count] = kz_text_wrap(assets, &style, at, width - 2 * padding);
    KzRect box = {(screen - width) / 2, padding, width,
                  count * style.size * style.line_spacing + 2 * padding};
    kz_canvas_rect(canvas, box, (KzPaint){kz_rgba(INK, 0.92f), kz_rgb(0xb07c48), 2, 4});
    const char *at = client->play.speech;
    for (int i = 0; i < count && i < client->play.speech_age * lines_a_second;
         at += lines[i++].next)
        kz_canvas_printf(
            canvas, kz_vec2(box.x + padding, box.y + padding + i * style.size * style.line_spacing),
            &style, "%.*s", lines[i].length, at);
}

void play_draw(Client *client, KzFrame frame)
{
    const float fade_seconds = 0.18f;
    const Play *play = &client->play;
    KzCanvas *canvas = kz_app_canvas(client->app);
    Shot shot = {canvas, &play->camera, true, client->now};
    kz_canvas_push(canvas);
    scenery_use_layer(&client->scenery, shot, PLAY_LAYER);
    kz_canvas_clip(canvas, play->camera.bounds);
    kz_canvas_fill(canvas, kz_rgb(play->room->map->background));
    for (int layer = 0; layer < LAYERS; layer++) draw_layer(client, shot, layer, frame.blend);
    draw_captions(client, shot, frame.blend);
    kz_canvas_pop(canvas);
    if (play->age < fade_seconds)
        kz_canvas_fill(canvas, kz_rgba(INK, 0.7f * (1 - play->age / fade_seconds)));
    if (play->speech && *play->speech) draw_speech(client, canvas);
}
