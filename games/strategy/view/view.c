#include "view/view.h"

#include <stdlib.h>

View *view_create(KzApp *app, const Game *game, KzError *err)
{
    View *view = calloc(1, sizeof *view);
    if (!view) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
        return NULL;
    }
    view->scene = (Scene){game, kz_world_create(kz_app_assets(app))};
    view->flourishes.dust = kz_effect_load(kz_app_assets(app), "stock:dust", NULL);
    if (!models_load(&view->scene, err) || !land_create(&view->land, &view->scene, err) ||
        !sounds_load(&view->sounds, kz_app_audio(app), err)) {
        view_destroy(view);
        return NULL;
    }
    works_build(&view->works, &view->scene);
    eye_cut(&view->scene.eye, game->scenario, castle_middle(game, 0), 0);
    view_update(view, (KzFrame){0}, 0);
    return view;
}

void view_destroy(View *view)
{
    if (!view) return;
    sounds_free(&view->sounds);
    land_free(&view->land);
    models_free(&view->scene);
    kz_effect_release(kz_world_assets(view->scene.world), view->flourishes.dust);
    kz_world_destroy(view->scene.world);
    free(view);
}

void view_tick(View *view)
{
    const Game *game = view->scene.game;
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->kind == EVENT_BEGIN) armies_forget(&view->armies);
        flourishes_hear(&view->flourishes, &view->scene, event);
        sounds_hear(&view->sounds, &view->scene, event);
    }
}

void view_update(View *view, KzFrame frame, int speed)
{
    Scene *scene = &view->scene;
    const Game *game = scene->game;
    if (game->outcome) speed = 0;
    /* The latest beat is drawn over the ticks that follow it. */
    float ticks = game->ticks % BEAT_TICKS + frame.blend * speed;
    scene->share = fminf(ticks / BEAT_TICKS, 1);
    scene->time = (game->ticks + frame.blend * speed) * KZ_TICK;
    if (scene->eye.rider != NOBODY && !game->units[scene->eye.rider].formation.count)
        eye_cut(&scene->eye, game->scenario, scene->eye.focus, 60);
    eye_update(&scene->eye, game, scene->share, frame.dt);
    sounds_update(&view->sounds, scene, frame.dt, speed > 0);
    kz_world_update(scene->world, frame.dt * speed);
}

void view_draw(View *view, float time)
{
    Scene *scene = &view->scene;
    sky_set_look(scene);
    plants_sow_grass(&view->land, scene);
    works_show(&view->works, scene);
    armies_show(&view->armies, scene);
    flourishes_show(&view->flourishes, scene);
    kz_world_draw(scene->world, &scene->eye.camera, time);
}
