#include "view/view.h"

#include "view/parts.h"

#include <stdlib.h>

static const float VIEW_HEIGHT = 12.5f, CLOSE_UP = 6.5f; /* Metres; and on the title. */

/* From the stage to the camera: a little above, to show the tops of things. */
static const vec3s TOWARD_AUDIENCE = {{0, 4.4f, 17}};

struct View {
    KzUi *ui;
    Scene scene;
    Props props;
    KzStage *stage;
    KzCamera2 follower;
    Backdrop backdrop;
    Figure figure;
    Flourishes flourishes;
    Sounds sounds;
};

static bool takes_object(void *user, int layer, const KzMapObject *object, KzRect box)
{
    (void)box;
    Kind kind = level_object_kind(user, layer, object);
    return kind != THING_KIND_COUNT && kind != THING_SPIKES;
}

static bool set_stage(View *view, KzError *err)
{
    const float pixel_art = 32; /* Pixels along a tile, below which they are shown square. */
    const Level *level = &view->scene.game->level;
    kz_stage_destroy(view->stage);
    view->stage = kz_stage_create(view->scene.world,
                                  &(KzStageDesc){level->map, level->pixels_per_metre,
                                                 .nearest = level->map->cell_size.y <= pixel_art,
                                                 .take = takes_object, .user = level->map},
                                  err);
    props_use_stage(&view->props, view->stage);
    return view->stage && backdrop_dress(&view->backdrop, view->scene.world, level->map, err);
}

/* She stays in the middle from side to side, and moves freely in the middle sixth of the height. */
static void cut_camera(View *view)
{
    const float sky = 100;
    const Game *game = view->scene.game;
    float height = game->is_title ? CLOSE_UP : VIEW_HEIGHT;
    view->follower = (KzCamera2){height, .lag.y = 0.14f, .slack.y = height / 6,
                                 .bounds = {0, 0.35f, 0, game->level.size.y + sky}};
}

bool view_tick(View *view, KzError *err)
{
    const Game *game = view->scene.game;
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->kind == EVENT_LEVEL && !set_stage(view, err)) return false;
        if (event->kind == EVENT_APPEAR) cut_camera(view);
        if (event->kind == EVENT_APPEAR && game->hero.machine.state != HERO_EMERGING)
            view->scene.opened = view->scene.time;
        figure_hear(&view->figure, view->scene.world, event);
        flourishes_hear(&view->flourishes, &view->scene, event);
        sounds_hear(&view->sounds, game, event, backdrop_music(&view->backdrop));
    }
    if (!game->input.paused) flourishes_tick(&view->flourishes);
    return true;
}

View *view_create(KzUi *ui, const Game *game, const char *avatar, KzError *err)
{
    KzApp *app = kz_ui_app(ui);
    View *view = calloc(1, sizeof *view);
    if (!view) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
        return NULL;
    }
    view->ui = ui;
    view->scene = (Scene){game, kz_world_create(kz_app_assets(app)), &view->props};
    if (props_load(&view->props, view->scene.world, err) &&
        figure_create(&view->figure, view->scene.world, avatar, err) &&
        flourishes_load(&view->flourishes, kz_app_assets(app), err) &&
        sounds_load(&view->sounds, kz_app_audio(app), err) && view_tick(view, err))
        return view;
    view_destroy(view);
    return NULL;
}

void view_destroy(View *view)
{
    if (!view) return;
    sounds_free(&view->sounds);
    flourishes_free(&view->flourishes, kz_world_assets(view->scene.world));
    kz_stage_destroy(view->stage);
    props_free(&view->props);
    kz_world_destroy(view->scene.world);
    free(view);
}

static void aim_camera(View *view)
{
    const float title_shift = 1.9f; /* Metres, to leave the menu room. */
    Scene *scene = &view->scene;
    KzSettings settings = kz_app_settings(kz_ui_app(view->ui));
    vec2s screen = kz_vec2(settings.width, settings.height),
          target = kz_vec2(scene->hero.x, scene->hero.y + HERO_HEIGHT / 2);
    if (scene->game->is_title) target = glms_vec2_add(target, kz_vec2(title_shift, 0.8f));
    kz_camera2_follow(&view->follower, target, screen, scene->frame.dt);
    KzRect seen = kz_camera2_view(&view->follower, screen, glms_vec2_one());
    vec3s middle = in_3d(view->follower.center);
    scene->camera = (KzCamera){glms_vec3_add(middle, TOWARD_AUDIENCE), middle, .near_plane = 8,
                               .far_plane = 100, .ortho_height = seen.height};
    scene->aspect = seen.width / seen.height;
    kz_stage_update(view->stage, seen, scene->time);
}

void view_update(View *view, KzFrame frame)
{
    Scene *scene = &view->scene;
    const Game *game = scene->game;
    if (!view->stage) return;
    scene->frame = game->input.paused ? (KzFrame){.blend = 1} : frame;
    scene->time += scene->frame.dt;
    scene->hero =
        in_3d(glms_vec2_lerp(game->hero.previous, game->hero.walker.position, scene->frame.blend));
    aim_camera(view);
    backdrop_show(&view->backdrop, scene);
    toys_show(scene);
    figure_show(&view->figure, scene);
    flourishes_show(&view->flourishes, scene);
    props_end_frame(&view->props);
    kz_world_update(scene->world, scene->frame.dt);
    if (view->figure.stepped) sounds_step(&view->sounds);
}

void view_draw(const View *view, bool with_overlay)
{
    if (with_overlay) overlay_add_lines(&view->scene);
    kz_world_draw(view->scene.world, &view->scene.camera, view->scene.time);
    if (with_overlay) overlay_draw_labels(kz_app_canvas(kz_ui_app(view->ui)), &view->scene);
    hud_draw(view->ui, &view->scene);
}

KzCamera view_camera(const View *view)
{
    return view->scene.camera;
}
