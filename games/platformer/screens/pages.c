/* The title, the pause and the two endings; and the progress that the title offers. */
#include "screens/program.h"

#include "view/theatre.h"

#include <string.h>

static const char *const ACTS[LEVEL_COUNT] = {"level.1", "level.2", "level.3"};

/* A level's field in the save is its best time in ticks, and is absent until it is cleared. */
static int best_ticks(const Program *program, int level)
{
    int64_t ticks = kz_store_int(program->save, ACTS[level], 0);
    return ticks > 0 && ticks < INT32_MAX - KZ_TICK_RATE ? (int)ticks : 0;
}

void page_save_progress(Program *program)
{
    const Game *game = program->game;
    if (program->own_level[0] || program->autoplay) return;
    int best = best_ticks(program, game->level_index);
    if (!best || game->clock < best)
        kz_store_set_int(program->save, ACTS[game->level_index], game->clock);
    kz_ui_save_store(program->ui, program->save);
}

/* Returns the item that should have the focus: the first level that is yet to be cleared. */
static int list_title(Program *program)
{
    KzMenuItem *item = program->items;
    int focus = 0;
    if (program->own_level[0]) *item++ = (KzMenuItem){"menu.play"};
    for (int level = 0; !program->own_level[0] && level < LEVEL_COUNT; level++) {
        int best = best_ticks(program, level);
        program->best_times[level] = clock_text(best);
        *item++ = (KzMenuItem){ACTS[level], .value = best ? program->best_times[level].text : NULL,
                               .disabled = level > 0 && !best_ticks(program, level - 1)};
        if (best && focus == level) focus = (level + 1) % LEVEL_COUNT;
    }
    *item++ = (KzMenuItem){"ui.options"};
    *item = (KzMenuItem){"menu.quit"};
    return focus;
}

void page_show(Program *program, Page page)
{
    static const KzMenuItem pause[] = {{"menu.resume"}, {"ui.options"}, {"menu.title"}},
                            ending[] = {{"menu.again"}, {"menu.title"}};
    program->page = page;
    program->page_time = 0;
    program->menu = (KzMenu){0};
    memset(program->items, 0, sizeof program->items);
    if (page == PAGE_PLAY || kz_app_is_replaying(program->app)) return;
    int focus = page == PAGE_TITLE ? list_title(program) : 0;
    program->menu = (KzMenu){program->items, .place = {.margin = {{210, 140}}, {{470, 0}}},
                             .no_back = page != PAGE_PAUSE};
    if (page == PAGE_PAUSE) {
        memcpy(program->items, pause, sizeof pause);
        program->menu.title = "pause.title";
        program->menu.place.margin = glms_vec2_zero();
    }
    if (page == PAGE_ENDING) {
        memcpy(program->items, ending, sizeof ending);
        program->menu.place.margin = kz_vec2(0, 250);
    }
    kz_menu_open(program->ui, &program->menu, focus);
}

static void choose(Program *program, int item)
{
    const Game *game = program->game;
    const char *label = program->items[item].label;
    if (strcmp(label, "ui.options") == 0) {
        program->in_options = true;
        kz_options_open(program->options);
    } else if (strcmp(label, "menu.quit") == 0) {
        kz_app_quit(program->app);
    } else if (strcmp(label, "menu.resume") == 0) {
        page_show(program, PAGE_PLAY);
    } else if (strcmp(label, "menu.again") == 0) {
        program_begin(program, game->outcome == OUTCOME_LOST ? game->level_index + 1 : 1);
    } else {
        program_begin(program, program->page == PAGE_TITLE ? item + 1 : START_TITLE);
    }
}

void page_update(Program *program)
{
    bool pauses = kz_input_pressed(kz_app_input(program->app), "pause");
    if (program->in_options) {
        program->in_options = kz_options_update(program->options);
    } else if (kz_scene_is_leaving(program->app) || program->start) {
        return;
    } else if (program->page == PAGE_PLAY) {
        if (pauses) page_show(program, PAGE_PAUSE);
    } else if (program->menu.items) {
        KzMenuEvent event = kz_menu_update(program->ui, &program->menu);
        if (event.kind == KZ_MENU_CHOSEN) choose(program, event.item);
        if (event.kind == KZ_MENU_BACK || (pauses && program->page == PAGE_PAUSE))
            page_show(program, PAGE_PLAY);
    }
}

/* Its letters bob in turn. */
static void draw_logo(const Program *program, KzCanvas *canvas, vec2s at)
{
    static const char *const letters[] = {"P", "i", "p", "!"};
    static const float places[] = {-128, -42, 44, 142};
    static const uint32_t colors[] = {RED, YELLOW, 0x4db8ff, 0x8fdc4a};
    for (int i = 0; i < KZ_COUNT(letters); i++) {
        float drop =
            300 * (1 - kz_ease_span(KZ_EASE_BOUNCE, program->page_time, 0.3f + 0.1f * i, 0.7f));
        draw_lettering(
            canvas,
            kz_vec2(at.x + places[i], at.y - drop + 5 * sinf(2.5f * program->page_time - i)), 170,
            colors[i], KZ_ALIGN_CENTER, letters[i]);
    }
    draw_lettering(canvas, kz_vec2(at.x, at.y + 140), 34, CREAM, KZ_ALIGN_CENTER,
                   kz_ui_text(program->ui, "title.subtitle"));
}

void page_draw(const Program *program)
{
    KzUi *ui = program->ui;
    KzCanvas *canvas = kz_ui_push_canvas(ui);
    vec2s screen = kz_ui_screen(ui);
    if (program->page == PAGE_PAUSE || program->in_options)
        kz_canvas_fill(canvas, kz_rgba(PLUM, 0.4f));
    if (program->page == PAGE_TITLE && !program->in_options)
        draw_logo(program, canvas, kz_vec2(screen.x / 2 + 210, screen.y / 2 - 188));
    if (program->page == PAGE_ENDING) {
        bool has_won = program->game->outcome == OUTCOME_WON;
        vec2s at = kz_vec2(screen.x / 2, screen.y / 2 - (has_won ? 190 : 60));
        kz_canvas_fade(canvas, kz_ease_span(KZ_EASE_OUT, program->page_time, 0, 0.4f));
        draw_lettering(canvas, at, 84, has_won ? YELLOW : CREAM, KZ_ALIGN_CENTER,
                       kz_ui_text(ui, has_won ? "banner.won" : "banner.lost"));
        draw_lettering(
            canvas, kz_vec2(at.x, at.y + 78), 30, CREAM, KZ_ALIGN_CENTER,
            kz_ui_phrase(ui, "banner.coins", KZ_WITH({"coins", .number = program->game->coins}))
                .text);
    }
    kz_canvas_pop(canvas);
    if (program->menu.items && !program->in_options) kz_menu_draw(ui, &program->menu);
    kz_options_draw(program->options);
}
