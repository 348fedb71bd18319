/* `kaze view` for a sprite sheet: every sequence plays at once, or with --clip just one. */
#include "tool.h"

#include <kaze/kaze.h>

#include <stdlib.h>

enum { MOST_SHOWN = 64 };

typedef struct SheetView {
    const char *path, *clip, *cell;
    float time; /* NAN unless --time is given. */
    KzSheetId sheet;
    const KzSheetData *data;
    KzSheetPlayer players[MOST_SHOWN];
    float rests[MOST_SHOWN]; /* Seconds since each finished. */
    int first, count;        /* Of the sequences shown. */
    bool paused;
} SheetView;

static const KzAction actions[] = {{"pause", {{KZ_KEY_SPACE}}}, {"quit", {{KZ_KEY_ESCAPE}}}, {0}};

static bool choose_sequences(SheetView *view, KzError *err)
{
    view->count = kz_int_min(view->data->sequence_count, MOST_SHOWN);
    if (!view->clip) return true;
    char *end;
    long number = strtol(view->clip, &end, 10);
    view->count = 1;
    view->first = kz_sheet_data_find_sequence(view->data, view->clip);
    if (view->first < 0 && !*end && number >= 0 && number < view->data->sequence_count)
        view->first = (int)number;
    return view->first >= 0 || kz_error_set(err, KZ_ERROR_NOT_FOUND, view->path,
                                            "it has no sequence \"%s\"", view->clip);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    SheetView *view = user;
    KzSheetDesc desc = {view->path};
    char *rest = "";
    if (view->cell) desc.cell.y = desc.cell.x = strtof(view->cell, &rest);
    if (*rest == 'x') desc.cell.y = strtof(rest + 1, &rest);
    if (*rest)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "--cell takes a size such as 16x24");
    view->sheet = kz_sheet_load(kz_app_assets(app), &desc, err);
    view->data = kz_sheet_data(kz_app_assets(app), view->sheet);
    if (!view->data || !choose_sequences(view, err)) return false;
    view->paused = !isnan(view->time);
    for (int i = 0; i < view->count; i++) {
        view->players[i].sequence = view->first + i;
        kz_sheet_player_step(&view->players[i], view->data, view->paused ? view->time : 0);
    }
    return true;
}

static void tick(KzApp *app, void *user)
{
    const float rest = 1; /* Seconds before one that has finished plays again. */
    SheetView *view = user;
    view->paused ^= kz_input_pressed(kz_app_input(app), "pause");
    if (wants_one_frame(app) || kz_input_pressed(kz_app_input(app), "quit")) kz_app_quit(app);
    for (int i = 0; !view->paused && i < view->count; i++) {
        view->rests[i] = view->players[i].finished ? view->rests[i] + KZ_TICK : 0;
        if (view->rests[i] > rest) view->players[i] = (KzSheetPlayer){view->first + i};
        kz_sheet_player_step(&view->players[i], view->data, KZ_TICK);
    }
}

static void draw_player(KzCanvas *canvas, const SheetView *view, const KzSheetPlayer *player,
                        KzRect room)
{
    const float label = 26;
    vec2s size = view->data->frames[player->frame].size;
    float scale =
        0.8f * fminf(room.width / fmaxf(size.x, 1), (room.height - label) / fmaxf(size.y, 1));
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, kz_vec2(roundf(room.x + room.width / 2),
                                        roundf(room.y + (room.height - label) / 2)));
    kz_canvas_scale(canvas, scale > 1 ? floorf(scale) : scale);
    kz_canvas_translate(canvas, glms_vec2_scale(size, -0.5f));
    kz_canvas_rect(canvas, (KzRect){0, 0, size.x, size.y}, (KzPaint){kz_rgb(0x8a94a6)});
    kz_canvas_frame(canvas, view->sheet, player->frame, &(KzSprite){.sampler.nearest = true});
    for (const KzSheetSlice *key = view->data->slices;
         key < view->data->slices + view->data->slice_count; key++)
        if (key == kz_sheet_data_find_slice(view->data, key->name, player->frame))
            kz_canvas_rect(canvas, key->bounds, (KzPaint){.outline = kz_rgb(0x30e0ff), 2 / scale});
    kz_canvas_pop(canvas);
    kz_canvas_printf(canvas, kz_vec2(room.x + room.width / 2, room.y + room.height - label - 8),
                     &(KzTextStyle){.size = 18, .align_x = KZ_ALIGN_CENTER}, "%s: %d",
                     view->data->sequences[player->sequence].name, player->frame);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    const float margin = 40;
    const SheetView *view = user;
    KzCanvas *canvas = kz_app_canvas(app);
    vec2s screen = kz_canvas_size(canvas);
    int columns = kz_int_min((int)ceilf(sqrtf(view->count * screen.x / screen.y)), view->count);
    int rows = (view->count + columns - 1) / columns;
    vec2s room = kz_vec2(screen.x / columns, fmaxf(screen.y - 2 * margin, screen.y / 2) / rows);
    kz_canvas_fill(canvas, kz_rgb(0x505866));
    for (int i = 0; i < view->count; i++) {
        int column = i % columns, row = i / columns;
        draw_player(canvas, view, &view->players[i],
                    (KzRect){column * room.x, margin + row * room.y, room.x, room.y});
    }
    draw_captions(app, kz_path_name(view->path), "Space: pause   Esc: quit");
}

static void stop(KzApp *app, void *user)
{
    const SheetView *view = user;
    kz_sheet_release(kz_app_assets(app), view->sheet);
}

int view_sheet(int argc, char **argv)
{
    SheetView view = {.time = NAN};
    const KzFlag flags[] = {
        {"SHEET", NULL, "Aseprite's JSON; or with --cell, an image.", .path = &view.path,
         .required = true},
        {"--cell", "WxH", "Cut the image into frames of this size.", .text = &view.cell},
        {"--clip", "NAME|INDEX", "Play this sequence alone.", .text = &view.clip},
        {"--time", "T", "Pause T seconds in.", .number = &view.time},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "kaze view",
        .summary = "Plays the sequences of a sprite sheet.",
        .argc = argc,
        .argv = argv,
        .flags = flags,
        .actions = actions,
        .user = &view,
        .start = start,
        .tick = tick,
        .draw = draw,
        .stop = stop,
    });
}
