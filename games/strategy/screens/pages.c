/* The title, the menu and the ending; saving and loading. */
#include "screens/program.h"

#include <string.h>

static bool has_save(const Program *program)
{
    return kz_store_int(program->save, "ticks", -1) >= 0;
}

static void list_title(Program *program)
{
    static const char *const lords[] = {"faction.liu", "faction.cao", "faction.sun", NULL};
    static const char *const difficulties[] = {"difficulty.easy", "difficulty.normal",
                                               "difficulty.saddle", NULL};
    const KzMenuItem items[] = {{"menu.begin"},
                                {"menu.lord", .choice = &program->faction, .choices = lords},
                                {"menu.difficulty", "menu.difficulty.help",
                                 .choice = &program->difficulty, .choices = difficulties},
                                {"menu.load", .disabled = !has_save(program)},
                                {"ui.options"},
                                {"menu.quit"}};
    memcpy(program->items, items, sizeof items);
    program->menu.place = (KzPlace){KZ_ANCHOR_BOTTOM_LEFT, {{48, 56}}, {{430, 0}}};
}

void page_show(Program *program, Page page)
{
    const KzMenuItem pause[] = {{"menu.resume"},
                                {"menu.save"},
                                {"menu.load", .disabled = !has_save(program)},
                                {"ui.options"},
                                {"menu.title"}};
    const KzMenuItem ending[] = {{"menu.title"}, {"menu.load", .disabled = !has_save(program)}};
    program->page = page;
    program->page_time = 0;
    program->menu = (KzMenu){0};
    memset(program->items, 0, sizeof program->items);
    if (page == PAGE_PLAY || program->autoplay || kz_app_is_replaying(program->app)) return;
    program->menu = (KzMenu){program->items, .place.size.x = 400, .no_back = page != PAGE_MENU};
    if (page == PAGE_TITLE) list_title(program);
    if (page == PAGE_MENU) memcpy(program->items, pause, sizeof pause);
    if (page == PAGE_MENU) program->menu.title = "menu.heading";
    if (page == PAGE_ENDING) memcpy(program->items, ending, sizeof ending);
    if (page == PAGE_ENDING) program->menu.place.margin.y = 170;
    kz_menu_open(program->ui, &program->menu, 0);
}

static void load(Program *program)
{
    KzError err;
    program->game->event_count = 0;
    if (game_load(program->game, program->save, "campaign.json", &err)) {
        program_hear(program);
        program->command.speed = 0;
        return;
    }
    kz_error_log(&err);
    kz_ui_notify(program->ui,
                 kz_ui_phrase(program->ui, "notice.not_loaded", KZ_WITH({"why", err.cause})).text);
}

static void save(Program *program)
{
    game_save(program->game, program->save);
    if (!kz_ui_save_store(program->ui, program->save)) {
        /* What can be loaded is still what the file holds. */
        kz_store_destroy(program->save);
        program->save = kz_ui_load_store(program->ui, "campaign", SAVE_VERSION);
        return;
    }
    kz_ui_notify(program->ui, kz_ui_text(program->ui, "notice.saved"));
    page_show(program, PAGE_PLAY);
}

static void choose(Program *program, const char *label)
{
    if (strcmp(label, "menu.begin") == 0) {
        program->starts = true;
    } else if (strcmp(label, "ui.options") == 0) {
        program->in_options = true;
        kz_options_open(program->options);
    } else if (strcmp(label, "menu.save") == 0) {
        save(program);
    } else if (strcmp(label, "menu.load") == 0) {
        load(program);
    } else if (strcmp(label, "menu.quit") == 0) {
        kz_app_quit(program->app);
    } else {
        page_show(program, strcmp(label, "menu.resume") == 0 ? PAGE_PLAY : PAGE_TITLE);
    }
}

static bool has_a_castle(const Program *program)
{
    for (int i = 0; i < program->scenario->site_count; i++)
        if (program->scenario->sites[i].faction == program->faction) return true;
    return false;
}

void page_update(Program *program)
{
    if (program->page == PAGE_TITLE) program->items[0].disabled = !has_a_castle(program);
    if (program->in_options) {
        program->in_options = kz_options_update(program->options);
    } else if (program->command.wants_menu) {
        program->command.wants_menu = false;
        page_show(program, PAGE_MENU);
    } else if (program->menu.items) {
        KzMenuEvent event = kz_menu_update(program->ui, &program->menu);
        if (event.kind == KZ_MENU_CHOSEN) choose(program, program->items[event.item].label);
        if (event.kind == KZ_MENU_BACK) page_show(program, PAGE_PLAY);
    }
}

/* A lacquered tablet, with a line under it. */
static void draw_tablet(const Program *program, KzCanvas *canvas, vec2s middle, const char *kanji,
                        const char *line)
{
    KzRect box = {middle.x - 215, middle.y - 82, 430, 190};
    kz_canvas_push(canvas);
    kz_canvas_fade(canvas, kz_ease_span(KZ_EASE_OUT, program->page_time, 0, 0.5f));
    kz_canvas_rect(canvas, box, (KzPaint){kz_rgba(INK, 0.9f), kz_rgb(LACQUER), 9, 6});
    kz_canvas_rect(canvas, (KzRect){box.x + 13, box.y + 13, box.width - 26, box.height - 26},
                   (KzPaint){.outline = kz_rgb(GOLD), 1.5f});
    draw_words(canvas, kz_vec2(middle.x, middle.y - 8), 92, GOLD, KZ_ALIGN_CENTER, kanji);
    draw_words(canvas, kz_vec2(middle.x, middle.y + 68), 22, IVORY, KZ_ALIGN_CENTER, line);
    kz_canvas_pop(canvas);
}

void page_draw(const Program *program, KzCanvas *canvas)
{
    vec2s screen = kz_ui_screen(program->ui);
    if (program->page == PAGE_MENU || program->page == PAGE_ENDING || program->in_options)
        kz_canvas_fill(canvas, kz_rgba(INK, 0.35f));
    if (program->page == PAGE_TITLE && !program->in_options)
        draw_tablet(program, canvas, kz_vec2(263, 140), "荊州争覇",
                    kz_ui_text(program->ui, "title.line"));
    if (program->page != PAGE_ENDING) return;
    bool has_won = program->game->outcome == OUTCOME_WON;
    KzPhrase time = clock_text(program->game->ticks * KZ_TICK);
    draw_tablet(program, canvas, kz_vec2(screen.x / 2, screen.y / 2 - 80),
                has_won ? "荊州平定" : "落城",
                kz_ui_phrase(program->ui, has_won ? "ending.won" : "ending.lost",
                             KZ_WITH({"time", time.text}))
                    .text);
}
