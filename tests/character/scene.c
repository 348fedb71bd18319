#include "character/scene.h"

Scene open_scene(void)
{
    Drawing *drawing = drawing_open(SIDE, SIDE, KZ_QUALITY_MEDIUM);
    Scene scene = {drawing,
                   drawing->assets,
                   kz_world_create(drawing->assets),
                   {kz_vec3(0, 1, 5), kz_vec3(0, 1, 0), .ortho_height = 4, .far_plane = 50}};
    KzLook look = {.sky = {.kind = KZ_SKY_COLOR, .horizon = kz_rgb(BLACK)},
                   .sun = {kz_vec3(0, 1, 1), kz_rgb(0xffffff)},
                   .finish = {KZ_TONE_NONE, .no_bloom = true, .no_occlusion = true}};
    assert_true(kz_world_set_look(scene.world, &look, NULL));
    return scene;
}

void close_scene(Scene *scene)
{
    kz_world_destroy(scene->world);
    drawing_close(scene->drawing);
}

static void draw(KzApp *app, void *user)
{
    (void)app;
    Scene *scene = user;
    kz_world_draw(scene->world, &scene->camera, scene->time);
}

const KzImage *look(Scene *scene)
{
    return drawing_frame(scene->drawing, draw, scene);
}

KzCharacterId add(Scene *scene, KzCharacterDesc desc)
{
    KzError err;
    KzCharacterId character = kz_character_create(scene->world, &desc, &err);
    assert_ok(character.generation, err);
    return character;
}
