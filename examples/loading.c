/* A loading screen that keeps moving while other threads read a model, and then the model. */
#include <kaze/kaze.h>

typedef struct Show {
    const char *path;
    KzLoading *loading;
    KzWorld *world;
    KzCharacterId hero;
} Show;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)err;
    Show *show = user;
    show->loading = kz_loading_create(app, &show->path, 1);
    show->world = kz_world_create(kz_app_assets(app));
    return true;
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Show *show = user;
    KzError err = {0};
    if (show->loading && kz_loading_state(show->loading, &err) == KZ_LOAD_READY) {
        /* The model is in the bank, so this returns at once. */
        KzCharacterDesc desc = {.path = show->path, .height = 1.7f};
        show->hero = kz_character_create(show->world, &desc, &err);
        kz_character_perform(show->world, show->hero, "wave");
        kz_loading_destroy(show->loading);
        show->loading = NULL;
    }
    if (err.code != KZ_OK) kz_app_fail(app, &err);
    kz_character_update(show->world, show->hero, frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    const Show *show = user;
    if (!show->loading) {
        kz_world_draw(show->world, &(KzCamera){kz_vec3(0, 1.3f, 2.4f), kz_vec3(0, 1, 0)},
                      frame.time);
        return;
    }
    KzCanvas *canvas = kz_app_canvas(app);
    vec2s middle = glms_vec2_scale(kz_canvas_fit(canvas, kz_vec2(640, 360)), 0.5f);
    float done = kz_loading_progress(show->loading), turn = 5 * frame.time;
    kz_canvas_fill(canvas, kz_rgb(0x1b2033));
    kz_canvas_arc(canvas, middle, 50, turn, turn + 1 + done * (2 * KZ_PI - 1), 8, kz_rgb(0xffc857));
    KzTextStyle style = {.align_x = KZ_ALIGN_CENTER, .align_y = KZ_ALIGN_CENTER};
    kz_canvas_printf(canvas, middle, &style, "%.0f%%", 100 * done);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    const Show *show = user;
    kz_loading_destroy(show->loading);
    kz_world_destroy(show->world);
}

int main(int argc, char **argv)
{
    Show show = {0};
    const KzFlag flags[] = {
        {"FILE", NULL, "A glTF, VRM, PMX or PMD model.", .path = &show.path, .required = true},
        {0},
    };
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .flags = flags,
                                   .user = &show,
                                   .start = start,
                                   .update = update,
                                   .draw = draw,
                                   .stop = stop});
}
