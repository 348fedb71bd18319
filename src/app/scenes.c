#include "app/app.h"

/* Less than any step of a fade, and more than the error of adding the steps up. */
static const float cover_rounding = 1e-4f;

void kz_scene_change(KzApp *app, const KzScene *scene, KzFade fade)
{
    app->scenes.next = scene;
    app->scenes.fade = fade;
    app->scenes.leaving = true;
}

const KzScene *kz_scene_current(const KzApp *app)
{
    return app->scenes.current;
}

bool kz_scene_is_leaving(const KzApp *app)
{
    return app->scenes.leaving;
}

static void *user_of(const KzApp *app, const KzScene *scene)
{
    return scene->user ? scene->user : app->desc.user;
}

void kz_scenes_leave(KzApp *app)
{
    const KzScene *scene = app->scenes.current;
    if (scene && scene->leave) scene->leave(app, user_of(app, scene));
    app->scenes.current = NULL;
}

void kz_scenes_settle(KzApp *app)
{
    KzScenes *scenes = &app->scenes;
    if (!scenes->leaving || (scenes->fade.out > 0 && scenes->cover < 1)) return;
    kz_scenes_leave(app);

    /* Read only now, as `leave` may have made a request of its own. */
    const KzScene *scene = scenes->next;
    scenes->leaving = false;
    scenes->cover = scenes->previous_cover = scenes->fade.in > 0 ? 1 : 0;
    scenes->current = scene;
    KzError err = {0};
    if (scene && scene->enter && !scene->enter(app, user_of(app, scene), &err)) {
        scenes->current = NULL;
        kz_app_fail(app, &err);
    }
}

/* The share of a fade that one tick covers. */
static float fade_step(float seconds)
{
    return 1 / fmaxf(roundf(seconds * KZ_TICK_RATE), 1);
}

void kz_scenes_tick(KzApp *app)
{
    KzScenes *scenes = &app->scenes;
    const KzScene *scene = scenes->current;
    if (scene && scene->tick) scene->tick(app, user_of(app, scene));

    scenes->previous_cover = scenes->cover;
    if (scenes->leaving) {
        scenes->cover += fade_step(scenes->fade.out);
        if (scenes->cover > 1 - cover_rounding) scenes->cover = 1;
    } else {
        scenes->cover -= fade_step(scenes->fade.in);
        if (scenes->cover < cover_rounding) scenes->cover = 0;
    }
    kz_scenes_settle(app);
}

void kz_scenes_update(KzApp *app)
{
    const KzScene *scene = app->scenes.current;
    if (scene && scene->update) scene->update(app, user_of(app, scene), app->frame);
}

void kz_scenes_draw(KzApp *app)
{
    const KzScene *scene = app->scenes.current;
    if (scene && scene->draw) scene->draw(app, user_of(app, scene), app->frame);
}

void kz_scenes_draw_fade(KzApp *app)
{
    const KzScenes *scenes = &app->scenes;
    KzColor color = kz_color_or(scenes->fade.color, kz_rgb(0x000000));
    color.a *= glm_lerp(scenes->previous_cover, scenes->cover, app->frame.blend);
    if (color.a > 0) kz_canvas_fill(app->canvas, color);
}
