#include "view/client.h"

#include "sim/behaviour.h"

#include <stdlib.h>
#include <string.h>

static const KzAction CONTROLS[] = {
    {"move", {KZ_BIND_WASD, KZ_BIND_ARROWS, KZ_BIND_LEFT_STICK, KZ_BIND_DPAD}},
    {"jump", {{KZ_KEY_SPACE}, {KZ_KEY_Z}, {KZ_PAD_A}}},
    {"next", {{KZ_KEY_E}, {KZ_PAD_B}}},
    {"emote1", {{KZ_KEY_1}, {KZ_PAD_X}}},
    {"emote2", {{KZ_KEY_2}, {KZ_PAD_Y}}},
    {"emote3", {{KZ_KEY_3}, {KZ_PAD_LEFT_SHOULDER}}},
    {"emote4", {{KZ_KEY_4}, {KZ_PAD_RIGHT_SHOULDER}}},
    {"use", {{KZ_MOUSE_LEFT}}},
    {"undo", {{KZ_MOUSE_RIGHT}}},
    {"pan", {{KZ_MOUSE_MIDDLE}}},
    {"hand", {{KZ_KEY_SPACE}}},
    {"more", {{KZ_KEY_LEFT_SHIFT}, {KZ_KEY_RIGHT_SHIFT}}},
    {"finish", {{KZ_KEY_ENTER}}},
    {NULL},
};

void client_post(Client *client, const char *type, json_t *message)
{
    json_object_set_new(message, "type", json_string(type));
    char *text = json_dumps(message, JSON_COMPACT);
    if (text) (client->post ? client->post : kz_app_post)(client->app, text);
    free(text);
    json_decref(message);
}

static bool load_map(Client *client, const json_t *message)
{
    KzError err;
    Scenery loaded = {0};
    if (!scenery_load(&loaded, kz_app_assets(client->app), json_object_get(message, "map"), &err)) {
        client->play.is_leaving = false;
        client_post(client, "refused", json_pack("{ss}", "why", err.cause));
        return false;
    }
    play_leave(client);
    scenery_free(&client->scenery, kz_app_assets(client->app));
    client->scenery = loaded;
    return true;
}

static void hear_music(Client *client, const json_t *message)
{
    const float fade = 0.8f, volume = 0.7f;
    KzAudio *audio = kz_app_audio(client->app);
    const char *hash = text_in(message, "hash");
    if (!*hash || !kz_music_play(audio, &(KzMusicDesc){hash, volume, fade}, NULL))
        kz_music_stop(audio, fade);
}

static void hear_arrival(Client *client, const char *hash)
{
    KzAssets *assets = kz_app_assets(client->app);
    const Map *map = client->scenery.map;
    Avatar *brush = &client->stage.brush;
    for (int i = 0; map && i < map->art_count; i++)
        if (strcmp(map->arts[i].image, hash) == 0)
            picture_load(&client->scenery.textures[i], assets, &map->arts[i]);
    if (strcmp(brush->art.image, hash) == 0) picture_load(&brush->texture, assets, &brush->art);
}

static void hear_settings(Client *client, const json_t *message)
{
    KzAssets *assets = kz_app_assets(client->app);
    if (number_in(message, "density") > 0) client->density = (float)number_in(message, "density");
    if (json_object_get(message, "volume"))
        kz_bus_set_volume(kz_app_audio(client->app), KZ_BUS_MASTER,
                          (float)number_in(message, "volume"));
    if (json_object_get(message, "usual"))
        avatar_set(&client->play.usual, assets, json_object_get(message, "usual"));
    if (json_object_get(message, "own"))
        avatar_set(&client->play.own, assets, json_object_get(message, "own"));
}

static void hear(KzApp *app, void *user, const char *text)
{
    Client *client = user;
    json_t *message = json_loads(text, 0, NULL);
    const char *type = text_in(message, "type");
    if (strcmp(type, "play") == 0 && load_map(client, message)) play_enter(client, message);
    if (strcmp(type, "edit") == 0 && load_map(client, message))
        client_post(client, "accepted", json_object());
    if (strcmp(type, "stage") == 0) stage_set(client, message);
    if (strcmp(type, "arrived") == 0) hear_arrival(client, text_in(message, "hash"));
    if (strcmp(type, "music") == 0) hear_music(client, message);
    if (strcmp(type, "settings") == 0) hear_settings(client, message);
    if (strcmp(type, "roster") == 0)
        others_hear_roster(client->play.others, kz_app_assets(app),
                           json_object_get(message, "who"));
    if (strcmp(type, "places") == 0)
        others_hear_places(client->play.others, json_object_get(message, "at"), client->now);
    if (strcmp(type, "passages") == 0) {
        json_decref(client->play.passages);
        client->play.passages = json_incref(json_object_get(message, "passages"));
        client->play.is_leaving = false;
    }
    json_decref(message);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)err;
    Client *client = user;
    client->app = app;
    client->density = 1;
    client->stage.zoom = 2;
    client->stage.snap = 1;
    client_post(client, "ready", json_pack("{so}", "behaviours", behaviours_describe()));
    return true;
}

static void tick(KzApp *app, void *user)
{
    (void)app;
    Client *client = user;
    if (client->play.room) play_tick(client);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Client *client = user;
    client->now += frame.dt;
    if (client->play.room)
        play_update(client, frame);
    else if (client->scenery.map)
        stage_update(client);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    Client *client = user;
    kz_canvas_fill(kz_app_canvas(app), kz_rgb(0x0d0b14));
    if (client->scenery.map) (client->play.room ? play_draw : stage_draw)(client, frame);
}

static void stop(KzApp *app, void *user)
{
    Client *client = user;
    KzAssets *assets = kz_app_assets(app);
    play_leave(client);
    avatar_set(&client->play.usual, assets, NULL);
    avatar_set(&client->play.own, assets, NULL);
    avatar_set(&client->stage.brush, assets, NULL);
    scenery_free(&client->scenery, assets);
}

KzAppDesc client_describe(Client *client)
{
    return (KzAppDesc){"kaze-dungeon", .actions = CONTROLS, .user = client,
                       .start = start, .tick = tick,        .update = update,
                       .draw = draw,   .stop = stop,        .message = hear};
}
