/* Pip, or an avatar in her place: the engine's stock motions, with squash and stretch. */
#include "view/parts.h"

static const float SIDEWAYS = 1.15f; /* Radians that she turns from the audience to run. */

bool figure_create(Figure *figure, KzWorld *world, const char *avatar, KzError *err)
{
    KzCharacterDesc desc = {avatar ? avatar : "platformer/pip.vrm", .height = HERO_HEIGHT + 0.15f,
                            .shadow = KZ_SHADOW_SHARP};
    *figure = (Figure){kz_character_create(world, &desc, err), .stretch = 1};
    return figure->character.generation != 0;
}

void figure_hear(Figure *figure, KzWorld *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_JUMP:
    case EVENT_STOMP: figure->stretch_speed = 5; break;
    case EVENT_LAND: figure->stretch_speed = -0.36f * event->amount; break;
    case EVENT_STRUGGLE:
    case EVENT_POWER: figure->stretch_speed = 4; break;
    case EVENT_APPEAR: figure->balloon = in_3d(event->position); break;
    case EVENT_POP: kz_character_overlay(world, figure->character, KZ_BONE_SPINE, "hurt"); break;
    default: break;
    }
}

/* What she does instead of walking, running and jumping; or NULL. */
static const char *choose_act(const Game *game)
{
    const Hero *hero = &game->hero;
    if (game->is_title) return "wave";
    if (hero->machine.state == HERO_DYING) return "die";
    if (hero->machine.state == HERO_SEIZED) return "fall";
    if (hero->machine.state == HERO_CHEERING && hero->walker.ground.found) return "victory";
    if (hero->machine.state == HERO_SINKING || hero->machine.state == HERO_EMERGING) return "idle";
    return hero->walker.climbing ? "climb" : NULL;
}

static void act(Figure *figure, const Scene *scene)
{
    const float nimblest = 5; /* m/s that her short legs seem to run at. */
    const KzWalker *walker = &scene->game->hero.walker;
    const char *name = choose_act(scene->game);
    if (name != figure->acting)
        kz_character_perform(scene->world, figure->character, name ? name : "idle");
    figure->acting = name;
    vec3s velocity =
        kz_vec3(glm_clamp(walker->velocity.x, -nimblest, nimblest), walker->velocity.y, 0);
    if (!name)
        kz_character_move(scene->world, figure->character, scene->hero, velocity,
                          walker->ground.found);
    if (walker->climbing)
        kz_animator_set_speed(kz_character_animator(scene->world, figure->character),
                              0.6f * glms_vec2_norm(walker->velocity));
}

static void make_face(const Figure *figure, const Scene *scene)
{
    int state = scene->game->hero.machine.state;
    kz_character_express(scene->world, figure->character, "surprised", state == HERO_SEIZED);
    kz_character_express(scene->world, figure->character, "happy", state == HERO_CHEERING);
}

/* Both arms go up for a beetle, and her key turns as fast as she goes. */
static void adjust_pose(Figure *figure, const Scene *scene)
{
    const Game *game = scene->game;
    for (int side = 0; hero_partner(game) && game->hero.machine.state == HERO_FREE && side < 2;
         side++) {
        vec3s aside = glms_quat_rotatev(kz_quat_from_yaw(figure->yaw),
                                        kz_vec3(side ? -0.45f : 0.45f, HERO_HEIGHT + 0.3f, 0.1f));
        kz_character_reach(scene->world, figure->character,
                           side ? KZ_BONE_RIGHT_HAND : KZ_BONE_LEFT_HAND,
                           glms_vec3_add(scene->hero, aside), 1);
    }
    if (game->hero.machine.state != HERO_DYING)
        figure->key_turn += (2 + fabsf(game->hero.walker.velocity.x)) * scene->frame.dt;
    kz_pose_rotate(kz_character_pose(scene->world, figure->character),
                   kz_character_find_node(scene->world, figure->character, "key"),
                   turn_about(GLMS_ZUP, figure->key_turn));
}

static void show_balloon(Figure *figure, const Scene *scene)
{
    vec3s over = glms_vec3_add(scene->hero, kz_vec3(-0.45f * scene->game->hero.facing,
                                                    2.05f + 0.05f * sinf(3 * scene->time), -0.35f));
    figure->balloon = glms_vec3_lerp(figure->balloon, over, kz_smoothing(0.04f, scene->frame.dt));
    if (scene->game->hero.has_balloon)
        props_show(scene->props, BALLOON,
                   (KzTransform){figure->balloon,
                                 turn_about(GLMS_ZUP, 0.7f * (scene->hero.x - figure->balloon.x))},
                   (KzColor){0});
}

void figure_show(Figure *figure, const Scene *scene)
{
    const float stiffness = 320, damping = 17;
    const Hero *hero = &scene->game->hero;
    act(figure, scene);
    make_face(figure, scene);
    bool faces_audience = figure->acting && hero->machine.state != HERO_DYING;
    float yaw = hero->walker.climbing ? KZ_PI * hero->facing
                : faces_audience      ? 0.2f
                                      : SIDEWAYS * hero->facing;
    figure->yaw = glm_lerp(figure->yaw, yaw, kz_smoothing(0.035f, scene->frame.dt));
    for (int steps = (int)(scene->frame.dt / 0.005f) + 1, i = 0; i < steps; i++) {
        float dt = scene->frame.dt / steps;
        figure->stretch_speed +=
            (stiffness * (1 - figure->stretch) - damping * figure->stretch_speed) * dt;
        figure->stretch = glm_clamp(figure->stretch + figure->stretch_speed * dt, 0.6f, 1.4f);
    }
    vec3s feet = kz_vec3(
        scene->hero.x, scene->hero.y - hero->walker.sink,
        hero->machine.state == HERO_SEIZED || hero->machine.state == HERO_DYING ? 0.55f : 0);
    kz_character_set_transform(
        scene->world, figure->character,
        (KzTransform){feet, kz_quat_from_yaw(figure->yaw), stretched(figure->stretch)});
    kz_character_set_hidden(scene->world, figure->character, hero->shielded / 4 % 3 == 2);
    KzClipSpan span = kz_character_update(scene->world, figure->character, scene->frame.dt);
    KzMotionEvent event = kz_motion_next_event(&span);
    figure->stepped = event == KZ_MOTION_EVENT_LEFT_STEP || event == KZ_MOTION_EVENT_RIGHT_STEP;
    adjust_pose(figure, scene);
    show_balloon(figure, scene);
}
