/* Named actions, and drawing between ticks. Try it with --record FILE, and then --replay FILE. */
#include <kaze/kaze.h>

static const KzAction actions[] = {
    {"move", {KZ_BIND_WASD, KZ_BIND_ARROWS, KZ_BIND_LEFT_STICK}},
    {"paint", {{KZ_KEY_SPACE}, {KZ_MOUSE_LEFT}, {KZ_PAD_A}}},
    {"quit", {{KZ_KEY_ESCAPE}}},
    {0},
};

typedef struct Ball {
    vec2s position, previous_position; /* From the middle of the screen. */
    float hue;
} Ball;

static void tick(KzApp *app, void *user)
{
    const float speed = 240; /* Units of the layout each second. */
    KzInput *input = kz_app_input(app);
    Ball *ball = user;
    ball->previous_position = ball->position;
    vec2s move = kz_input_stick(input, "move");
    ball->position.x += move.x * speed * KZ_TICK;
    ball->position.y -= move.y * speed * KZ_TICK;
    if (kz_input_pressed(input, "paint")) ball->hue += 0.17f;
    if (kz_input_pressed(input, "quit")) kz_app_quit(app);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const Ball *ball = user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x1d2b45));
    vec2s size = kz_canvas_fit(canvas, kz_vec2(640, 360));
    bool has_pad = kz_input_last_device(kz_app_input(app)) == KZ_DEVICE_PAD;
    kz_canvas_text(canvas, kz_vec2(16, 12), &(KzTextStyle){.size = 16},
                   has_pad ? "The left stick moves. A paints." : "WASD moves. Space paints.");

    kz_canvas_translate(canvas, glms_vec2_scale(size, 0.5f));
    vec2s position = glms_vec2_lerp(ball->previous_position, ball->position, frame.blend);
    kz_canvas_circle(canvas, position, 20, (KzPaint){.fill = kz_hsv(ball->hue, 0.7f, 1)});
}

int main(int argc, char **argv)
{
    Ball ball = {0};
    KzAppDesc desc = {
        .argc = argc,
        .argv = argv,
        .actions = actions,
        .user = &ball,
        .tick = tick,
        .draw = draw,
    };
    return kz_app_run(&desc);
}
