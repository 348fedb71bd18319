#include "view/view.h"

#include "view/city/city_view.h"
#include "view/city/materials.h"
#include "view/effects.h"
#include "view/ghost_view.h"
#include "view/hud/hud.h"
#include "view/sounds.h"
#include "view/traffic_view.h"
#include "view/wind.h"

#include <kaze/scenery.h>

#include <stdlib.h>

struct View {
    KzApp *app;
    const Game *game;
    KzWorld *world;
    float time; /* Seconds into the game. */
    CityView *city;
    KzScenery *level;
    TrafficView traffic;
    Figure figure;
    ChainView chain;
    GhostView ghost;
    ChaseCamera chase;
    Effects effects;
    Sounds sounds;
    Wind wind;
    Hud hud;
};

static bool add_place(View *view, const City *city, KzError *err)
{
    if (city)
        view->city = city_view_create(view->world, city, &view->game->roads, err);
    else
        view->level = kz_scenery_load(view->world, view->game->arena->level, err);
    KzLook look = evening_look();
    return (view->city || view->level) && kz_world_set_look(view->world, &look, err);
}

View *view_create(const ViewDesc *desc, KzError *err)
{
    View *view = calloc(1, sizeof *view);
    if (!view) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
        return NULL;
    }
    view->app = kz_ui_app(desc->ui);
    view->game = desc->game;
    view->chase = chase_camera_make(desc->game->hero.facing);
    KzWorld *world = view->world = kz_world_create(kz_app_assets(view->app));
    hud_init(&view->hud, desc->ui, desc->game);
    /* The place takes longest, so a bad avatar is reported before it. */
    if (figure_init(&view->figure, world, desc->avatar, KZ_SHADOW_SHARP, err) &&
        chain_view_init(&view->chain, world, err) &&
        ghost_view_init(&view->ghost, world, desc->avatar, err) &&
        traffic_view_init(&view->traffic, world, desc->game, err) &&
        effects_load(&view->effects, world, err) &&
        sounds_load(&view->sounds, kz_app_audio(view->app), err) &&
        add_place(view, desc->city, err))
        return view;
    view_destroy(view);
    return NULL;
}

void view_destroy(View *view)
{
    if (!view) return;
    sounds_free(&view->sounds);
    effects_free(&view->effects);
    city_view_destroy(view->city);
    kz_scenery_destroy(view->level);
    kz_world_destroy(view->world);
    free(view);
}

void view_race(View *view, const Ghost *ghost)
{
    view->ghost.ghost = ghost;
}

void view_tick(View *view)
{
    const Game *game = view->game;
    if (game_event(game, EVENT_START) || game_event(game, EVENT_RESCUE)) {
        view->chase = chase_camera_make(game->hero.facing);
        view->figure.lean = (Lean){0};
        view->chain.reach = 0;
        view->wind = (Wind){0};
    }
    chase_camera_hear(&view->chase, game);
    effects_hear(&view->effects, game);
    sounds_hear(&view->sounds, game);
    hud_hear(&view->hud);
}

void view_update(View *view, Steering steering, KzFrame frame)
{
    const Game *game = view->game;
    float blend = game->paused ? 1 : frame.blend, dt = game->paused ? 0 : frame.dt;
    view->time = fmaxf(game->ticks - 1 + blend, 0) * KZ_TICK;

    Moment moment = moment_of(game, blend);
    figure_update(&view->figure, &moment, dt);
    chain_view_update(&view->chain, &moment, view->figure.hand, dt);
    chase_camera_update(&view->chase, game->physics, &moment, steering, dt);
    kz_character_set_hidden(view->world, view->figure.character,
                            chase_camera_is_cramped(&view->chase, &moment));
    ghost_view_update(&view->ghost, view->time, view->chase.camera.position, dt);

    if (view->city) city_view_update(view->city, view->time);
    traffic_view_update(&view->traffic, game, blend);
    effects_update(&view->effects, game, moment.position, blend, dt);
    wind_update(&view->wind, moment.velocity, dt);
    sounds_update(&view->sounds, game, &view->chase.camera);
    hud_update(&view->hud,
               &(HudFrame){moment, blend, view->chase.camera, view->chase.heading,
                           steering.scripted, view->ghost.is_running ? &view->ghost.moment : NULL},
               dt);
}

void view_draw(const View *view)
{
    kz_world_draw(view->world, &view->chase.camera, view->time);
    wind_draw(&view->wind, kz_app_canvas(view->app), view->chase.camera);
    hud_draw(&view->hud);
}

float view_heading(const View *view)
{
    return view->chase.heading;
}
