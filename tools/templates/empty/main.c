/* What the player sees, hears and presses. The rules are in game.c. */
#include "game.h"

#include <kaze/kaze.h>

typedef struct Program {
    Game game;
    Command command;
    bool autoplay;
} Program;

static void control(KzApp *app, void *user)
{
    Program *program = user;
    program->command = (Command){kz_input_stick(kz_app_input(app), "move")};
    if (program->autoplay) program->command = game_autopilot(&program->game);
}

static void tick(KzApp *app, void *user)
{
    (void)app;
    Program *program = user;
    game_step(&program->game, program->command);
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    return game_hash(&((const Program *)user)->game);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    vec2s position = ((const Program *)user)->game.position;
    KzCanvas *canvas = kz_app_canvas(app);
    vec2s screen = kz_canvas_fit(canvas, kz_vec2(1280, 720));
    kz_canvas_fill(canvas, kz_rgb(0x1c2433));
    kz_canvas_circle(canvas, kz_vec2(screen.x / 2 + position.x, screen.y / 2 - position.y), 24,
                     (KzPaint){kz_rgb(0xffd060)});
}

int main(int argc, char **argv)
{
    static Program program;
    static const KzAction actions[] = {
        {"move", {KZ_BIND_WASD, KZ_BIND_ARROWS, KZ_BIND_LEFT_STICK}},
        {0},
    };
    static const KzFlag flags[] = {
        {"--autoplay", NULL, "Let the autopilot play.", .on = &program.autoplay},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .name = "@NAME@",
        .argc = argc,
        .argv = argv,
        .flags = flags,
        .actions = actions,
        .command = &program.command,
        .command_fields = COMMAND_FIELDS,
        .user = &program,
        .control = control,
        .tick = tick,
        .draw = draw,
        .hash = hash,
    });
}
