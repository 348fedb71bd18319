#include "view/parts.h"

static void add_line(void *world, vec3s from, vec3s to, KzColor color)
{
    kz_debug_line(world, from, to, color);
}

static void add_box(KzWorld *world, KzRect box, uint32_t color)
{
    kz_debug_box(world, (KzBox){{{box.x, box.y}}, {{box.x + box.width, box.y + box.height}}},
                 kz_rgb(color));
}

static void outline_thing(void *world, void *actor, KzActorId id)
{
    (void)id;
    const Thing *thing = actor;
    if (thing->awake && !thing->solid.generation) add_box(world, thing_box(thing), 0xffe030);
}

void overlay_add_lines(const Scene *scene)
{
    const KzWalker *hero = &scene->game->hero.walker;
    kz_physics2_draw(scene->game->level.physics, add_line, scene->world);
    kz_actors_each(scene->game->level.things, outline_thing, scene->world);
    add_box(scene->world, kz_walker_box(hero), 0xff50d0);
    kz_debug_arrow(scene->world, scene->hero,
                   kz_vec3_along(scene->hero, in_3d(hero->velocity), 0.2f), kz_rgb(0xff3030));
}

typedef struct Labeller {
    KzCanvas *canvas;
    const Scene *scene;
} Labeller;

static void label(const Labeller *labeller, vec2s at, const char *state, int ticks)
{
    vec2s pixel;
    KzTextStyle style = {.size = 18,
                         .weight = 0.5f,
                         .align_x = KZ_ALIGN_CENTER,
                         .align_y = KZ_ALIGN_END,
                         .outline_width = 1.5f};
    if (kz_camera_project(labeller->scene->camera, kz_canvas_size(labeller->canvas), in_3d(at),
                          &pixel))
        kz_canvas_printf(labeller->canvas, pixel, &style, "%s %d", state, ticks);
}

static void label_thing(void *labeller, void *actor, KzActorId id)
{
    (void)id;
    static const char *const states[STATE_COUNT] = {
        "usual", "rising", "reached", "flat", "knocked", "dazed", "holding", "thrown", "winding"};
    const Thing *thing = actor;
    if (thing->awake && (thing->state || thing->walker.desc.speed > 0))
        label(labeller, kz_vec2(thing->position.x, thing->position.y + 1.1f), states[thing->state],
              thing->ticks);
}

void overlay_draw_labels(KzCanvas *canvas, const Scene *scene)
{
    static const char *const states[HERO_STATE_COUNT] = {"in the air", "seized", "sinking",
                                                         "emerging",   "dying",  "cheering"};
    const Hero *hero = &scene->game->hero;
    Labeller labeller = {canvas, scene};
    const char *state = states[hero->machine.state];
    if (hero->machine.state == HERO_FREE)
        state = hero->walker.climbing       ? "climbing"
                : hero->walker.ground.found ? "on the ground"
                                            : state;
    kz_actors_each(scene->game->level.things, label_thing, &labeller);
    label(&labeller, kz_vec2(scene->hero.x, scene->hero.y + HERO_HEIGHT + 0.3f), state,
          hero->machine.ticks);
}
