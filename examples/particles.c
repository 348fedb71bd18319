/* The stock effects in a row, and a comet with a trail that circles above them. */
#include <kaze/kaze.h>

static const char *const names[] = {"stock:dust", "stock:sparks", "stock:smoke",
                                    "stock:fire", "stock:hit",    "stock:splash"};

typedef struct Show {
    KzWorld *world;
    KzEffectId effects[KZ_COUNT(names)];
    KzParticlesId playing[KZ_COUNT(names)];
    KzTrailId trail;
} Show;

static bool start(KzApp *app, void *user, KzError *err)
{
    Show *show = user;
    show->world = kz_world_create(kz_app_assets(app));
    KzLook dusk = {.sky = {KZ_SKY_COLOR, .horizon = kz_rgb(0x46506e)}};
    show->trail = kz_trail_create(
        show->world, &(KzTrailDesc){.life = 0.8f, .color = kz_rgb(0x50d0ff), .glow = 2}, NULL);
    for (int i = 0; i < KZ_COUNT(names); i++) {
        show->effects[i] = kz_effect_load(kz_app_assets(app), names[i], err);
        if (!show->effects[i].generation) return false;
    }
    return kz_world_set_look(show->world, &dusk, err);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Show *show = user;
    for (int i = 0; i < KZ_COUNT(names); i++) {
        /* An effect that has played out is gone by itself. Smoke and fire never end. */
        if (kz_particles_exists(show->world, show->playing[i])) continue;
        KzParticlesDesc desc = {show->effects[i], {kz_vec3(1.7f * (i - 2.5f), 0, 0)}};
        show->playing[i] = kz_particles_play(show->world, &desc);
    }
    float turn = 3 * frame.time;
    kz_trail_move(show->world, show->trail, kz_vec3(3 * cosf(turn), 2.8f, 2 * sinf(turn)));
    kz_world_update(show->world, frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    const Show *show = user;
    KzCamera camera = {.position = kz_vec3(0, 1.6f, 5.5f), .target = kz_vec3(0, 1.2f, 0)};
    kz_world_draw(show->world, &camera, frame.time);
}

static void stop(KzApp *app, void *user)
{
    const Show *show = user;
    for (int i = 0; i < KZ_COUNT(names); i++)
        kz_effect_release(kz_app_assets(app), show->effects[i]);
    kz_world_destroy(show->world);
}

int main(int argc, char **argv)
{
    Show show = {0};
    return kz_app_run(&(KzAppDesc){
        .argc = argc,
        .argv = argv,
        .user = &show,
        .start = start,
        .update = update,
        .draw = draw,
        .stop = stop,
    });
}
