#include "strip.h"

/* In ticks, as a game would, so that hair and clothes swing true. */
static void run_for(Viewer *viewer, float seconds)
{
    int steps = (int)ceilf(seconds / KZ_TICK);
    for (int i = 0; i < steps; i++) viewer_advance(viewer, seconds / (float)steps);
}

static bool take_row(Strip *strip, Viewer *viewer, KzApp *app, int moments, KzError *err)
{
    for (int i = 0; i < moments; i++) {
        viewer_advance(viewer, 0);
        KzImage image = kz_app_screenshot(app);
        KzTextureDesc desc = {.image = &image, .no_mipmaps = true};
        strip->frames[strip->count] = kz_texture_create(viewer->assets, &desc, err);
        kz_image_free(&image);
        if (!strip->frames[strip->count++].generation) return false;
        if (moments > 1) run_for(viewer, viewer_duration(viewer) / (float)moments);
    }
    return true;
}

bool strip_take(Strip *strip, Viewer *viewer, KzApp *app, int moments, int sides, KzError *err)
{
    const float longest_warm_up = 3; /* Seconds. A short loop is played once first. */
    if (moments < 1 || sides < 1 || moments > STRIP_MOST_FRAMES / sides)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "--strip times --sides must be from 1 to %d", STRIP_MOST_FRAMES);
    KzSettings whole = kz_app_settings(app);
    int columns = moments > 1 ? moments : sides, rows = moments * sides / columns;
    int width = (whole.width + columns - 1) / columns, height = (whole.height + rows - 1) / rows;
    kz_app_set_size(app, width, height);
    if (moments > 1) viewer->paused = false;
    if (moments > 1 && viewer_duration(viewer) < longest_warm_up)
        run_for(viewer, viewer_duration(viewer));
    bool ok = true;
    for (int side = 0; side < sides && ok; side++) {
        /* Each side is framed at the first one's distance or more, so that sizes compare. */
        float least = side ? viewer->orbit.distance : 0;
        viewer_frame(viewer, (float)width / (float)height);
        viewer->orbit.distance = fmaxf(viewer->orbit.distance, least);
        ok = take_row(strip, viewer, app, moments, err);
        viewer->orbit.yaw += 2 * KZ_PI / (float)sides;
    }
    kz_app_set_size(app, whole.width, whole.height);
    strip->columns = columns;
    strip->rows = rows;
    return ok;
}

void strip_draw(const Strip *strip, KzCanvas *canvas)
{
    vec2s whole = kz_canvas_size(canvas);
    vec2s size =
        kz_vec2(ceilf(whole.x / (float)strip->columns), ceilf(whole.y / (float)strip->rows));
    for (int i = 0; i < strip->count; i++) {
        int row = i / strip->columns, column = i % strip->columns;
        kz_canvas_sprite(canvas, &(KzSprite){strip->frames[i],
                                             kz_vec2((float)column * size.x, (float)row * size.y)});
    }
}

void strip_free(Strip *strip, KzAssets *assets)
{
    for (int i = 0; i < strip->count; i++) kz_texture_release(assets, strip->frames[i]);
}
