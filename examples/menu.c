/* A HUD with prompts, and a pause menu that leads to the options screen. */
#include <kaze/kaze.h>

enum { RESUME, SIZE, SHAPE, OUTLINE, LOAD, OPTIONS, QUIT, ITEMS };

typedef struct Demo {
    KzUi *ui;
    KzOptions *options;
    KzMenuItem items[ITEMS + 1];
    KzMenu menu;
    KzHudElement hud[3];
    bool paused, in_options, outline;
    float size;
    int shape;
    vec2s position;
} Demo;

static void draw_gauge(KzUi *ui, const void *user, vec2s size)
{
    const Demo *demo = user;
    kz_hud_draw_gauge(ui, (KzRect){0, 0, size.x, size.y}, demo->size / 2, kz_rgb(0x6fdc5a));
}

static void draw_hint(KzUi *ui, const void *user, vec2s size)
{
    (void)user;
    KzTextStyle style = kz_ui_style(ui, 1, KZ_ALIGN_CENTER);
    kz_prompt_draw(ui, glms_vec2_scale(size, 0.5f), &style, "[move] Move    [pause] Menu");
}

static bool start(KzApp *app, void *user, KzError *err)
{
    static const char *const shapes[] = {"Square", "Round", NULL};
    static const char *const rebindable[] = {"move", NULL};
    Demo *demo = user;
    *demo = (Demo){
        .ui = kz_ui_create(app, &(KzUiDesc){.theme.corner_radius = 14}, err),
        .items = {{"Resume"},
                  {"Size", .slider = &demo->size, .low = 0.5f, .high = 2, .step = 0.1f},
                  {"Shape", .choice = &demo->shape, .choices = shapes},
                  {"Outline", .toggle = &demo->outline},
                  {"Load", "There is no saved game.", .disabled = true},
                  {"ui.options"},
                  {"Quit"}},
        .menu = {demo->items, "Paused"},
        .hud = {{draw_gauge, {KZ_ANCHOR_TOP_LEFT, {{32, 32}}, {{240, 24}}}},
                {draw_hint, {KZ_ANCHOR_BOTTOM, {{0, 24}}, {{600, 40}}}}},
        .paused = true,
        .size = 1,
    };
    if (demo->ui) demo->options = kz_options_create(demo->ui, &(KzOptionsDesc){rebindable});
    return demo->ui != NULL;
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Demo *demo = user;
    KzInput *input = kz_app_input(app);
    kz_ui_update(demo->ui, frame.dt);
    if (demo->in_options) {
        demo->in_options = kz_options_update(demo->options);
    } else if (demo->paused) {
        KzMenuEvent event = kz_menu_update(demo->ui, &demo->menu);
        demo->paused = event.kind != KZ_MENU_BACK && event.item != RESUME;
        demo->in_options = event.item == OPTIONS;
        if (demo->in_options) kz_options_open(demo->options);
        if (event.item == QUIT) kz_app_quit(app);
    } else {
        demo->position = glms_vec2_add(demo->position, kz_input_travel(input, "move"));
        demo->paused = kz_input_pressed(input, "pause");
        if (demo->paused) kz_menu_open(demo->ui, &demo->menu, RESUME);
    }
    demo->hud[1].hidden = demo->paused;
    kz_hud_update(demo->ui, demo->hud);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)frame;
    const Demo *demo = user;
    KzCanvas *canvas = kz_ui_push_canvas(demo->ui);
    kz_canvas_fill(canvas, kz_rgb(0x3c5a74));
    float side = 100 * demo->size;
    KzPlace place = {.margin = glms_vec2_mul(demo->position, kz_vec2(400, -400)), {{side, side}}};
    KzColor outline = kz_rgba(0xffffff, demo->outline);
    kz_canvas_rect(canvas, kz_ui_place(demo->ui, place),
                   (KzPaint){kz_rgb(0xffc857), outline, 6, demo->shape * side});
    kz_canvas_pop(canvas);

    kz_hud_draw(demo->ui, demo->hud, demo);
    if (demo->paused && !demo->in_options) kz_menu_draw(demo->ui, &demo->menu);
    kz_options_draw(demo->options);
    kz_ui_draw(demo->ui);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Demo *demo = user;
    kz_options_destroy(demo->options);
    kz_ui_destroy(demo->ui);
}

int main(int argc, char **argv)
{
    const KzAction actions[] = {{"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
                                {"pause", {{KZ_KEY_ESCAPE}, {KZ_PAD_START}}},
                                {0}};
    Demo demo = {0};
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .actions = actions,
                                   .user = &demo,
                                   .start = start,
                                   .update = update,
                                   .draw = draw,
                                   .stop = stop});
}
