/* The easing curves, each with a ball that follows it. */
#include <kaze/kaze.h>

static void draw(KzApp *app, void *user, KzFrame frame)
{
    static const char *const names[] = {"out",  "in",      "in and out", "linear",
                                        "back", "elastic", "bounce"};
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x1c2434));
    kz_canvas_fit(canvas, kz_vec2(640, 360));
    for (KzEase ease = 0; ease <= KZ_EASE_BOUNCE; ease++) {
        float y = 42 + 46.0f * ease;
        float share = kz_ease_span(ease, fmodf(frame.time, 3), 0.5f, 2);
        kz_canvas_text(canvas, kz_vec2(30, y),
                       &(KzTextStyle){.size = 20, .align_y = KZ_ALIGN_CENTER}, names[ease]);
        kz_canvas_line(canvas, kz_vec2(180, y), kz_vec2(520, y), 4, kz_rgb(0x38445c));
        kz_canvas_circle(canvas, kz_vec2(glm_lerp(180, 520, share), y), 14,
                         (KzPaint){kz_hsv(ease / 7.0f, 0.6f, 1)});
    }
}

int main(int argc, char **argv)
{
    return kz_app_run(&(KzAppDesc){.argc = argc, .argv = argv, .draw = draw});
}
