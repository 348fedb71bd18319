/* Drawing on a texture: a second camera gives a live portrait for the HUD. */
#include <kaze/kaze.h>

static KzWorld *world;
static KzCharacterId hero;
static KzTextureId portrait;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    world = kz_world_create(kz_app_assets(app));
    portrait =
        kz_texture_create(kz_app_assets(app), &(KzTextureDesc){.width = 384, .height = 384}, err);
    hero = kz_character_create(world, &(KzCharacterDesc){"ninja/hero.vrm", .height = 1.7f}, err);
    return hero.generation && kz_character_perform(world, hero, "wave");
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)user;
    kz_character_update(world, hero, frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    vec3s face =
        kz_vec3_along(kz_character_bone(world, hero, KZ_BONE_HEAD).position, GLMS_YUP, 0.08f);
    if (kz_canvas_begin_texture(canvas, portrait)) {
        kz_world_draw(world, &(KzCamera){kz_vec3_along(face, GLMS_ZUP, 1), face, .fov = 0.45f},
                      frame.time);
        kz_canvas_end_texture(canvas);
    }
    kz_world_draw(world, &(KzCamera){kz_vec3(0.6f, 1.2f, 2.2f), kz_vec3(-0.6f, 0.9f, 0)},
                  frame.time);
    kz_canvas_fit(canvas, kz_vec2(640, 360));
    kz_canvas_rect(canvas, (KzRect){24, 24, 172, 172},
                   (KzPaint){kz_rgb(0x202838), .corner_radius = 8});
    kz_canvas_sprite(canvas, &(KzSprite){portrait, kz_vec2(30, 30), kz_vec2(160, 160)});
}

static void stop(KzApp *app, void *user)
{
    (void)user;
    kz_texture_release(kz_app_assets(app), portrait);
    kz_world_destroy(world);
}

int main(int argc, char **argv)
{
    return kz_app_run(&(KzAppDesc){
        .argc = argc, .argv = argv, .start = start, .update = update, .draw = draw, .stop = stop});
}
