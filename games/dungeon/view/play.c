#include "view/client.h"

enum { TICKS_A_REPORT = KZ_TICK_RATE / 10, EMOTE_TICKS = 2 * KZ_TICK_RATE };

const json_t *play_passage(const Play *play, const Door *door, int *count)
{
    const json_t *first = NULL, *chosen = NULL;
    *count = 0;
    for (size_t i = 0; i < json_array_size(play->passages); i++) {
        const json_t *passage = json_array_get(play->passages, i);
        if (number_in(passage, "door") != door->id) continue;
        if (!first) first = passage;
        if ((*count)++ == play->chosen[door - play->room->map->doors]) chosen = passage;
    }
    return chosen ? chosen : first;
}

const Door *play_near_door(const Play *play)
{
    const float reach = 2 * CELL;
    const Map *map = play->room->map;
    for (const Door *door = map->doors; door < map->doors + map->door_count; door++) {
        KzRect box = door_box(map, door);
        if (kz_rect_contains((KzRect){box.x - reach, box.y - reach, box.width + 2 * reach,
                                      box.height + 2 * reach},
                             to_pixels(play->room->player.position)))
            return door;
    }
    return NULL;
}

/* The door that he came in by leads back to where he came from. */
static void choose_way_back(Play *play, int entrance, int from)
{
    const Map *map = play->room->map;
    for (int i = 0; i < map->door_count; i++) {
        int count = 1;
        for (play->chosen[i] = 0; map->doors[i].id == entrance && play->chosen[i] < count;
             play->chosen[i]++)
            if (number_in(play_passage(play, &map->doors[i], &count), "toMap") == from) break;
    }
}

void play_enter(Client *client, const json_t *message)
{
    Play *play = &client->play;
    const Map *map = client->scenery.map;
    int door = (int)number_in(message, "door");
    play->room = room_create(map, door, number_in(message, "clock"));
    if (!play->room) return;
    play->passages = json_incref(json_object_get(message, "passages"));
    play->camera = (KzCamera2){.whole_pixels = true,
                               .slack = {{CELL, 2 * CELL}},
                               .bounds = {0, 0, map->columns * CELL, map->rows * CELL}};
    choose_way_back(play, door, (int)number_in(message, "from"));
}

void play_leave(Client *client)
{
    Play *play = &client->play;
    others_hear_roster(play->others, kz_app_assets(client->app), NULL);
    room_destroy(play->room);
    json_decref(play->passages);
    *play = (Play){.usual = play->usual, .own = play->own};
}

Place play_place(const Play *play, float blend)
{
    const Room *room = play->room;
    vec2s feet = glms_vec2_lerp(room->previous, room->player.position, blend);
    feet.y -= room->player.sink;
    return (Place){to_pixels(feet), 2 * (int)room_player_sequence(room) + room->faces_left,
                   play->emote_ticks ? play->emote : 0};
}

static void work_doors(Client *client)
{
    Play *play = &client->play;
    const Door *near = play_near_door(play), *pushed = play->room->pushed;
    int count;
    if (near && play_passage(play, near, &count) &&
        kz_input_pressed(kz_app_input(client->app), "next")) {
        int *chosen = &play->chosen[near - play->room->map->doors];
        *chosen = (*chosen % count + 1) % count;
    }
    const json_t *passage = pushed && !play->is_leaving ? play_passage(play, pushed, &count) : NULL;
    if (!passage) return;
    play->is_leaving = true;
    client_post(client, "cross", json_deep_copy(passage));
}

static void work_emotes(Play *play, KzInput *input)
{
    static const char *const actions[EMOTES] = {"emote1", "emote2", "emote3", "emote4"};
    play->emote_ticks -= play->emote_ticks > 0;
    for (int i = 0; i < EMOTES; i++) {
        if (!kz_input_pressed(input, actions[i])) continue;
        play->emote = i + 1;
        play->emote_ticks = EMOTE_TICKS;
    }
}

void play_tick(Client *client)
{
    const float full_tilt = 0.7f; /* So that a diagonal on the keys is no slower across. */
    Play *play = &client->play;
    Room *room = play->room;
    KzInput *input = kz_app_input(client->app);
    room_step(room, (Input){glms_vec2_clamp(
                                glms_vec2_divs(kz_input_stick(input, "move"), full_tilt), -1, 1),
                            kz_input_held(input, "jump")});
    work_emotes(play, input);
    work_doors(client);
    if (room->noises)
        kz_cue_play(kz_app_audio(client->app), room->noises & NOISE_ITEM     ? KZ_CUE_CONFIRM
                                               : room->noises & NOISE_SWITCH ? KZ_CUE_BACK
                                                                             : KZ_CUE_MOVE);
    if (room->speech != play->speech) {
        play->speech = room->speech;
        play->speech_age = 0;
        client_post(client, "speech", json_pack("{ss}", "text", play->speech ? play->speech : ""));
    }
    Place place = play_place(play, 1);
    if (kz_app_ticks(client->app) % TICKS_A_REPORT == 0)
        client_post(client, "at",
                    json_pack("{s[iiii]}", "at", (int)lroundf(place.feet.x),
                              (int)lroundf(place.feet.y), place.pose, place.emote));
}

void play_update(Client *client, KzFrame frame)
{
    const vec2s least_view = {{12 * CELL, 12 * CELL}};
    Play *play = &client->play;
    vec2s screen = kz_canvas_size(kz_app_canvas(client->app)),
          feet = play_place(play, frame.blend).feet;
    play->age += frame.dt;
    play->speech_age += frame.dt;
    play->gliding = play->room->looks_away ? 1 : fmaxf(play->gliding - frame.dt, 0);
    play->camera.height = fmaxf(least_view.y, least_view.x * screen.y / screen.x);
    play->camera.lag = glms_vec2_fill(glm_lerp(0.14f, 0.45f, play->gliding));
    kz_camera2_follow(&play->camera,
                      play->room->looks_away ? to_pixels(play->room->look_at)
                                             : kz_vec2(feet.x, feet.y - 1.5f * CELL),
                      screen, frame.dt);
}
