#include "view/view.h"

#include "view/chain_view.h"
#include "view/city/city_view.h"
#include "view/figure.h"
#include "view/hud.h"
#include "view/wind.h"

#include <stdlib.h>

struct View {
    KzApp *app;
    const Game *game;
    KzWorld *world;
    CityView *city;
    Figure figure;
    ChainView chain;
    ChaseCamera chase;
    Wind wind;
    Hud hud;
};

View *view_create(KzApp *app, const Game *game, const City *city, const char *avatar, KzError *err)
{
    View *view = calloc(1, sizeof *view);
    if (!view) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
        return NULL;
    }
    view->app = app;
    view->game = game;
    view->world = kz_world_create(kz_app_assets(app));
    view->chase = chase_camera_make(game->hero.facing);

    /* The city takes longest, so a bad avatar is reported before it. */
    if (figure_init(&view->figure, view->world, avatar, err) &&
        chain_view_init(&view->chain, view->world, err))
        view->city = city_view_create(view->world, city, err);
    if (!view->city) {
        view_destroy(view);
        return NULL;
    }
    return view;
}

void view_destroy(View *view)
{
    if (!view) return;
    city_view_destroy(view->city);
    kz_world_destroy(view->world);
    free(view);
}

void view_update(View *view, Steering steering, KzFrame frame)
{
    Moment moment = moment_of(view->game, frame.blend);
    figure_update(&view->figure, &moment, frame.dt);
    chain_view_update(&view->chain, &moment, view->figure.hand, frame.dt);
    chase_camera_update(&view->chase, view->game->physics, &moment, steering, frame.dt);
    kz_character_set_hidden(view->world, view->figure.character,
                            chase_camera_is_cramped(&view->chase, &moment));
    city_view_update(view->city, frame.time);
    wind_update(&view->wind, moment.velocity, frame.dt);
    hud_update(&view->hud, view->app, &moment, steering.scripted, frame.dt);
}

void view_draw(const View *view, KzFrame frame)
{
    kz_world_draw(view->world, &view->chase.camera, frame.time);
    wind_draw(&view->wind, kz_app_canvas(view->app), view->chase.camera);
    hud_draw(&view->hud, view->app, view->chase.camera);
}

float view_heading(const View *view)
{
    return view->chase.heading;
}
