/* A row of characters from one file, each fading to its next clip every two seconds. An avatar
 * that has none plays the stock motions. Try it with games/ninja/assets/hero.vrm. */
#include <kaze/kaze.h>

typedef struct Show {
    const char *path;
    KzWorld *world;
    KzCharacterId dancers[5];
} Show;

static bool start(KzApp *app, void *user, KzError *err)
{
    Show *show = user;
    show->world = kz_world_create(kz_app_assets(app));
    /* The file is read once, and the five are drawn together as instances. */
    for (int i = 0; i < KZ_COUNT(show->dancers); i++) {
        KzCharacterDesc desc = {
            .path = show->path,
            .transform = {kz_vec3(1.5f * (i - 2), 0, 0), kz_quat_from_yaw(0.5f)},
            .height = 1.7f,
        };
        show->dancers[i] = kz_character_create(show->world, &desc, err);
        if (!show->dancers[i].generation) return false;
    }
    return true;
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Show *show = user;
    int clips = kz_model_data_facts(kz_character_data(show->world, show->dancers[0])).clips;
    int first = clips ? 0 : KZ_MOTION_IDLE, count = clips ? clips : KZ_MOTION_END - first;
    for (int i = 0; i < KZ_COUNT(show->dancers); i++) {
        /* Asking for the clip that is playing already does not restart it. */
        KzPlayDesc play = {.clip = first + (i + (int)(frame.time / 2)) % count, .fade = 0.3f};
        kz_character_play(show->world, show->dancers[i], &play);
        kz_character_update(show->world, show->dancers[i], frame.dt);
    }
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    const Show *show = user;
    KzCamera camera = {.position = kz_vec3(0, 1.3f, 4.5f), .target = kz_vec3(0, 1, 0)};
    kz_world_draw(show->world, &camera, frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    const Show *show = user;
    kz_world_destroy(show->world);
}

int main(int argc, char **argv)
{
    Show show = {0};
    const KzFlag flags[] = {
        {"FILE", NULL, "A glTF, VRM, PMX or PMD model.", .path = &show.path, .required = true},
        {0},
    };
    return kz_app_run(&(KzAppDesc){
        .argc = argc,
        .argv = argv,
        .flags = flags,
        .user = &show,
        .start = start,
        .update = update,
        .draw = draw,
        .stop = stop,
    });
}
