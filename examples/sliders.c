/* One line makes a variable a slider. F3 hides them. */
#include <kaze/kaze.h>

static float turn = 137.5f, spacing = 7;
static int seeds = 500;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user, (void)err;
    kz_app_tune(app, "turn", &turn, 130, 145);
    kz_app_tune(app, "spacing", &spacing, 2, 15);
    kz_app_tune_int(app, "seeds", &seeds, 1, 2000);
    kz_app_set_overlay_shown(app, true);
    return true;
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x283848));
    kz_canvas_translate(canvas, glms_vec2_scale(kz_canvas_fit(canvas, kz_vec2(640, 360)), 0.5f));
    kz_canvas_rotate(canvas, frame.time / 10);
    for (int i = 1; i <= seeds; i++) {
        kz_canvas_rotate(canvas, glm_rad(turn));
        kz_canvas_circle(canvas, kz_vec2(spacing * sqrtf(i), 0), spacing * 0.6f,
                         (KzPaint){kz_hsv(0.16f * i / seeds, 0.8f, 1)});
    }
}

int main(int argc, char **argv)
{
    return kz_app_run(&(KzAppDesc){.argc = argc, .argv = argv, .start = start, .draw = draw});
}
