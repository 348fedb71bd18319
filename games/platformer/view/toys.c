/* How each kind of thing looks and moves. Models stand half a metre under their origin. */
#include "view/parts.h"

static const KzColor PLAIN = {0};

typedef struct Toy {
    const Scene *scene;
    const Thing *thing;
    vec3s middle;  /* Half a metre over its feet. */
    float seconds; /* In its state. */
} Toy;

static void show(const Toy *toy, Model model, vec3s offset, versors rotation, vec3s scale)
{
    props_show(toy->scene->props, model,
               (KzTransform){glms_vec3_add(toy->middle, offset), rotation, scale}, PLAIN);
}

static void show_plain(const Toy *toy, Model model)
{
    props_show(toy->scene->props, model, (KzTransform){toy->middle}, PLAIN);
}

static void show_walker(const Toy *toy)
{
    const Thing *thing = toy->thing;
    bool walks = thing_patrols(thing);
    float phase = (thing->state == STATE_DAZED ? 22 : 11) * toy->scene->time + thing->home.x;
    float roll =
        walks || thing->state == STATE_FLAT ? 0.09f * sinf(phase) : KZ_PI + 0.12f * sinf(phase / 2);
    if (thing->state == STATE_KNOCKED) roll = 9 * toy->seconds;
    if (thing->state == STATE_THROWN)
        roll = kz_body2_state(toy->scene->game->level.physics, thing->body).angle;
    float tall = thing->state == STATE_FLAT
                     ? glm_lerp(1, 0.25f, kz_ease(KZ_EASE_BACK, toy->seconds / 0.12f))
                     : 1 + 0.04f * sinf(2 * phase);
    versors turn = glms_quat_mul(
        turn_about(GLMS_ZUP, roll),
        kz_quat_from_yaw(thing->facing * (thing->kind == THING_ACORN ? 0.6f : 0.95f)));
    bool is_over = thing->state == STATE_DAZED || thing->state == STATE_HOLDING;
    vec3s lift = kz_vec3(0, (tall - 1) / 2 - (is_over ? 0.27f : 0) - thing->walker.sink, 0);
    show(toy, thing->kind == THING_ACORN ? ACORN : BEETLE, lift, turn, stretched(tall));
    for (int side = -1; side <= 1 && thing->state != STATE_FLAT; side += 2) {
        vec3s foot = kz_vec3(0.2f * side, -0.42f + 0.06f * fmaxf(side * cosf(phase), 0),
                             0.06f + 0.16f * side * sinf(phase));
        show(toy, FOOT, glms_vec3_add(lift, glms_quat_rotatev(turn, foot)), turn, glms_vec3_one());
    }
}

static void show_jack(const Toy *toy)
{
    const Thing *jack = toy->thing;
    float time = toy->scene->time,
          shiver = jack->state == STATE_WINDING ? 0.1f * sinf(60 * time) : 0;
    vec3s head = kz_vec3(0.06f * sinf(2 * time), 0.72f + 0.06f * sinf(3.1f * time), 0);
    vec3s hands = kz_vec3(0, 0.5f, 0.35f);
    float tilt = -head.x, apart = 0.5f;
    if (jack->state == STATE_WINDING)
        head.y = glm_lerp(head.y, 0.3f, kz_ease(KZ_EASE_OUT, toy->seconds / 0.2f));
    if (jack->state == STATE_DAZED) {
        head = kz_vec3(0.55f + 0.12f * sinf(4 * time), 0.62f, 0.1f * cosf(4 * time));
        tilt = -1.1f;
        hands.y = 0.1f;
    }
    if (jack->state == STATE_HOLDING) {
        head = kz_vec3(0.45f * jack->facing + 0.1f * sinf(9 * time),
                       0.3f + 2.1f * kz_ease(KZ_EASE_ELASTIC, toy->seconds / 0.6f), -0.15f);
        hands = glms_vec3_add(glms_vec3_sub(toy->scene->hero, toy->middle), kz_vec3(0, 0.6f, 0.6f));
        apart = 0.27f;
    }
    versors spin = turn_about(GLMS_ZUP, jack->state == STATE_KNOCKED ? 9 * toy->seconds : shiver);
    head = glms_quat_rotatev(spin, head);
    show(toy, JACK_BOX, glms_vec3_zero(), spin, glms_vec3_one());
    show(toy, COIL, glms_vec3_zero(), glms_quat_from_vecs(GLMS_YUP, glms_vec3_normalize(head)),
         kz_vec3(1, glms_vec3_norm(head), 1));
    show(toy, JACK_HEAD, head,
         glms_quat_mul(turn_about(GLMS_ZUP, tilt), kz_quat_from_yaw(0.4f * jack->facing)),
         glms_vec3_broadcast(1.15f));
    for (int side = -1; side <= 1; side += 2)
        show(toy, GLOVE,
             kz_vec3(hands.x + side * apart, hands.y + 0.05f * sinf(5 * time + side), hands.z),
             turn_about(GLMS_ZUP, -0.5f * side), glms_vec3_one());
}

static void show_body(const Toy *toy)
{
    const Thing *thing = toy->thing;
    Props *props = toy->scene->props;
    KzTransform place =
        kz_body2_interpolate(toy->scene->game->level.physics, thing->body, toy->scene->frame.blend);
    if (thing->kind == THING_CRATE)
        place.scale = kz_vec3(thing->home.width, thing->home.height, thing->home.width);
    if (thing->kind == THING_SEESAW) {
        props_show(props, TRESTLE, (KzTransform){place.position}, PLAIN);
        place.scale = kz_vec3(thing->home.width / 6, 1, 1);
    }
    if (thing->kind == THING_LIFT) {
        place.position.y += LIFT_THICKNESS / 2 - 0.5f;
        place.scale = kz_vec3(thing->home.width / 3, 1, 1);
    }
    props_show(props,
               thing->kind == THING_CRATE  ? CRATE
               : thing->kind == THING_LIFT ? LIFT
                                           : PLANK,
               place, PLAIN);
}

static void show_marker(const Toy *toy)
{
    float time = toy->scene->time;
    bool is_reached = toy->thing->state == STATE_REACHED;
    if (toy->thing->kind == THING_GOAL) {
        float raised = is_reached ? kz_ease(KZ_EASE_IN_OUT, toy->seconds / 1.2f) : 0;
        show_plain(toy, GOAL);
        show(toy, FLAG, kz_vec3(0.05f, 1.7f + 3.1f * raised, -0.45f),
             kz_quat_from_yaw(0.22f * sinf(3 * time)), glms_vec3_one());
        return;
    }
    float size = is_reached ? 0.6f + 0.5f * kz_ease(KZ_EASE_ELASTIC, toy->seconds / 0.8f) : 0.6f;
    show_plain(toy, CHECKPOINT);
    show(toy, PINWHEEL, kz_vec3(0, 1.4f, -0.5f),
         turn_about(GLMS_ZUP, is_reached ? -7 * toy->seconds : 0.2f), glms_vec3_broadcast(size));
}

/* In the picture that its level gives it. */
static void show_art(const Toy *toy, float spin)
{
    const Thing *thing = toy->thing;
    const Level *level = &toy->scene->game->level;
    KzRect own = kz_tilemap_tile(level->map, thing->art)->box;
    KzTransform place = {
        kz_vec3(toy->middle.x, toy->middle.y - 0.5f + thing->home.height / 2, 0),
        kz_quat_from_yaw(spin),
        kz_vec3(thing->home.width * level->pixels_per_metre / fmaxf(own.width, 1),
                thing->home.height * level->pixels_per_metre / fmaxf(own.height, 1), 1)};
    if (thing->kind == THING_CRATE)
        place.rotation =
            kz_body2_interpolate(level->physics, thing->body, toy->scene->frame.blend).rotation;
    props_show_art(toy->scene->props, thing->art, thing->body.generation ? 1.2f : 0.1f, place);
}

static void show_thing(void *user, void *actor, KzActorId id)
{
    (void)id;
    const Thing *thing = actor;
    const Scene *scene = user;
    if (!thing->awake) return;
    Toy toy = {scene, thing,
               in_3d(glms_vec2_lerp(thing->previous, thing->position, scene->frame.blend)),
               (thing->ticks + scene->frame.blend) * KZ_TICK};
    toy.middle.y += 0.5f;
    float spin = 2.6f * scene->time + 0.5f * thing->home.x;
    bool has_own_moves = thing->kind == THING_ACORN || thing->kind == THING_BEETLE ||
                         thing->kind == THING_JACK || thing->kind == THING_SEESAW;
    if (thing->art && !has_own_moves && thing->kind != THING_SPIKES) {
        show_art(&toy, thing->kind == THING_COIN ? 0.5f * sinf(spin) : 0);
        return;
    }
    float risen = thing->state == STATE_RISING
                      ? kz_ease(KZ_EASE_BACK, toy.seconds * KZ_TICK_RATE / RISING_TICKS)
                      : 1;
    switch (thing->kind) {
    case THING_COIN:
        show(&toy, COIN, glms_vec3_zero(), kz_quat_from_yaw(spin - 0.4f * sinf(2 * spin)),
             glms_vec3_one());
        break;
    case THING_BALLOON:
        show(&toy, BALLOON, kz_vec3(0, 1.25f * risen - 1 + 0.06f * sinf(spin), 0),
             glms_quat_identity(), glms_vec3_one());
        break;
    case THING_ACORN:
    case THING_BEETLE: show_walker(&toy); break;
    case THING_JACK: show_jack(&toy); break;
    case THING_CRATE:
    case THING_SEESAW:
    case THING_LIFT: show_body(&toy); break;
    case THING_SIGN: show_plain(&toy, SIGN); break;
    case THING_CHECKPOINT:
    case THING_GOAL: show_marker(&toy); break;
    default: break;
    }
}

void toys_show(const Scene *scene)
{
    kz_actors_each(scene->game->level.things, show_thing, (void *)scene);
}
