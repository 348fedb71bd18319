/* The rank, the time and the missions, beside the hero's last pose. */
#include "screens/program.h"

#include "view/hud/hud.h"

enum { AGAIN, RACE, TITLE };

#define WIDTH 440.0f
#define SIDE 44.0f

void results_show(Program *program)
{
    const KzMenuItem items[] = {[AGAIN] = {"menu.again"},
                                [RACE] = {"menu.race", .disabled = !program->records.ghost.count},
                                [TITLE] = {"menu.title"},
                                {0}};
    program_show(
        program, SCREEN_RESULTS,
        &(KzMenu){items, .place = {KZ_ANCHOR_RIGHT, {{SIDE, 212}}, {{WIDTH, 0}}}, .no_back = true});
}

void results_choose(Program *program, KzMenuEvent event)
{
    if (event.kind == KZ_MENU_CHOSEN)
        program_begin(program, event.item == TITLE ? START_DEMO : START_HUNT, event.item == RACE);
}

/* It comes down like a seal. */
static void stamp_rank(KzUi *ui, vec2s at, Rank rank, float time)
{
    static const uint32_t colors[] = {0xc4bcd4, IVORY, CYAN, GOLD};
    KzCanvas *canvas = canvas_of(ui);
    float landed = kz_ease_span(KZ_EASE_IN, time, 0.35f, 0.2f);
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, at);
    kz_canvas_rotate(canvas, -0.05f);
    kz_canvas_scale(canvas, 1.8f - 0.8f * landed);
    kz_canvas_fade(canvas, landed);
    kz_ui_draw_bar(ui, (KzRect){-WIDTH / 2 - 12, -46, WIDTH + 24, 92},
                   kz_rgb(rank == RANK_NONE ? 0x4a4668 : RED));
    draw_bold(ui, kz_vec2(0, 0), outlined(62, colors[rank], KZ_ALIGN_CENTER),
              kz_ui_text(ui, rank_name(rank)));
    kz_canvas_pop(canvas);
}

static void draw_time(KzUi *ui, KzRect row, const char *key, int ticks, float size, uint32_t color)
{
    KzTextStyle style = kz_ui_style(ui, 0.85f, KZ_ALIGN_START);
    style.color = kz_rgb(color);
    kz_canvas_text(canvas_of(ui), kz_vec2(row.x, row.y), &style, kz_ui_text(ui, key));
    style.size = size;
    style.align_x = KZ_ALIGN_END;
    kz_canvas_text(canvas_of(ui), kz_vec2(row.x + row.width, row.y), &style, clock_of(ticks).text);
}

void results_draw(const Program *program)
{
    KzUi *ui = program->ui;
    const Hunt *hunt = &program->game->hunt;
    KzRect panel = kz_ui_place(ui, (KzPlace){KZ_ANCHOR_RIGHT, {{SIDE, -68}}, {{WIDTH, 374}}});
    kz_canvas_fade(canvas_of(ui), kz_ease_span(KZ_EASE_OUT, program->screen_time, 0, 0.25f));
    kz_ui_draw_panel(ui, panel);
    KzRect row = {panel.x + 36, panel.y + 130, WIDTH - 72};
    draw_time(ui, row, program->is_record ? "results.record" : "results.time", hunt->ticks, 44,
              program->is_record ? GOLD : IVORY);
    row.y += 48;
    if (program->records.ticks)
        draw_time(ui, row, "results.best", program->records.ticks, 24, 0xc4bcd4);
    draw_missions(ui, hunt, (KzRect){row.x, row.y + 36, row.width, 138});
    stamp_rank(ui, kz_vec2(panel.x + WIDTH / 2, panel.y + 30), hunt_rank(hunt),
               program->screen_time);
}
