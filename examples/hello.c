/* The smallest program. It already has --headless, --screenshot and the other common flags. */
#include <kaze/kaze.h>

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_hsv(frame.time / 20, 0.5f, 0.4f));
    kz_canvas_text(canvas, kz_vec2(40, 40), &(KzTextStyle){.size = 48}, "Hello, 世界");
}

int main(int argc, char **argv)
{
    return kz_app_run(&(KzAppDesc){.argc = argc, .argv = argv, .draw = draw});
}
