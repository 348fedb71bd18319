#include "sim/behaviour.h"

#include <stdlib.h>

static const KzWalkerDesc PLAYER = {{{0.6f, 1.3f}},      .speed = 6.5f,       .gravity = 45,
                                    .jump_height = 3.3f, .climb_speed = 4.5f, .step_height = 0.3f};

static KzRect box_of(const Thing *thing)
{
    return (KzRect){thing->position.x - thing->size.x / 2, thing->position.y - thing->size.y / 2,
                    thing->size.x, thing->size.y};
}

void thing_walk(Room *room, Thing *thing, float speed)
{
    vec2s down = kz_vec2(0, thing->size.y / 2);
    if (!thing->walker) {
        thing->walker = malloc(sizeof *thing->walker);
        if (!thing->walker) return;
        *thing->walker = (KzWalker){{kz_vec2(0.7f * thing->size.x, 0.9f * thing->size.y)},
                                    glms_vec2_sub(thing->position, down)};
    }
    if (thing->hidden) return;
    thing->walker->desc.speed = fabsf(speed);
    kz_walker_step(thing->walker, room->solids, (KzWalkerInput){.move.x = glm_signf(speed)},
                   KZ_TICK);
    thing->position = glms_vec2_add(thing->walker->position, down);
}

static void step_thing(Room *room, Thing *thing)
{
    const float skin = 0.05f; /* So that a solid can be touched too. */
    KzRect reach = kz_walker_box(&room->player);
    reach =
        (KzRect){reach.x - skin, reach.y - skin, reach.width + 2 * skin, reach.height + 2 * skin};
    thing->previous = thing->position;
    thing->was_touched = thing->is_touched;
    thing->is_touched = !thing->hidden && kz_rect_overlaps(box_of(thing), reach);
    thing->hidden = false;
    thing->solidity = KZ_SOLID_NONE;
    thing->sequence = SEQUENCE_IDLE;
    for (int i = 0; i < thing->part->attachment_count; i++) {
        const Attachment *attachment = &thing->part->attachments[i];
        attachment->behaviour->step((Turn){room, thing, attachment->settings, thing->memory[i]});
    }
    KzSolidity solidity = thing->hidden || thing->walker ? KZ_SOLID_NONE : thing->solidity;
    if (!thing->solid.generation && solidity != KZ_SOLID_NONE)
        thing->solid =
            kz_solid_create(room->solids, &(KzSolidDesc){thing->position, thing->size}, NULL);
    kz_solid_set_solidity(room->solids, thing->solid, solidity);
    kz_solid_move_to(room->solids, thing->solid, thing->position);
}

static vec2s entrance(const Map *map, int door)
{
    for (const Door *own = map->doors; own < map->doors + map->door_count; own++) {
        KzRect box = door_box(map, own);
        if (own->id == door)
            return from_pixels(kz_vec2(box.x + box.width / 2,
                                       box.y + (own->side == SIDE_TOP ? 2 * CELL : box.height)));
    }
    return from_pixels(kz_vec2(glm_clamp(map->start.x, CELL, (map->columns - 1) * CELL),
                               glm_clamp(map->start.y, 2 * CELL, map->rows * CELL)));
}

/* A lift is already on its way when the room is made. What was drawn on it starts there too. */
static void board_lifts(Room *room)
{
    Thing *end = room->things + room->map->part_count;
    for (Thing *rider = room->things; rider < end; rider++)
        for (const Thing *lift = room->things; rider->walker && lift < end; lift++) {
            KzRect drawn = rider->part->box, deck = lift->part->box;
            if (!lift->solid.generation ||
                !kz_rect_overlaps(
                    (KzRect){drawn.x, drawn.y + drawn.height, drawn.width, CELL / 2.0f}, deck))
                continue;
            vec2s feet = from_pixels(
                kz_vec2(drawn.x + (drawn.width - deck.width) / 2 - deck.x, -deck.height / 2 - 1));
            *rider->walker = (KzWalker){rider->walker->desc, glms_vec2_add(lift->position, feet)};
            break;
        }
}

Room *room_create(const Map *map, int door, double time)
{
    Room *room = calloc(1, sizeof *room);
    if (!room) return NULL;
    *room = (Room){map, kz_solids_create(&(KzSolidsDesc){0}, NULL),
                   calloc((size_t)map->part_count + 1, sizeof(Thing)), time};
    if (!room->solids || !room->things) {
        room_destroy(room);
        return NULL;
    }
    room_lay_ground(room);
    room->player = (KzWalker){PLAYER, entrance(map, door)};
    room->previous = room->player.position;
    room->faces_left = room->previous.x > map->columns - 1;
    for (int i = 0; i < map->part_count; i++) {
        KzRect box = map->parts[i].box;
        Thing *thing = &room->things[i];
        *thing = (Thing){&map->parts[i],
                         from_pixels(kz_vec2(box.x + box.width / 2, box.y + box.height / 2)),
                         .size = kz_vec2(box.width / CELL, box.height / CELL), .hidden = true};
        step_thing(room, thing);
        thing->previous = thing->position;
    }
    board_lifts(room);
    return room;
}

void room_destroy(Room *room)
{
    if (!room) return;
    for (int i = 0; room->things && i < room->map->part_count; i++) free(room->things[i].walker);
    kz_solids_destroy(room->solids);
    free(room->things);
    free(room);
}

/* The map's edge is solid all round. To leave is to push against it, within a door. */
static const Door *find_pushed_door(const Room *room, Input input)
{
    const float touching = 0.05f, firmly = 0.5f;
    const Map *map = room->map;
    KzRect body = kz_walker_box(&room->player);
    const bool pushes[] = {
        [SIDE_LEFT] =
            body.x < touching &&
            input.move.x<-firmly, [SIDE_RIGHT] = body.x + body.width> map->columns - touching &&
            input.move.x > firmly,
        [SIDE_TOP] = body.y + body.height > -touching,
        [SIDE_BOTTOM] = body.y < touching - map->rows && input.move.y < -firmly,
    };
    vec2s middle = to_pixels(kz_vec2(body.x + body.width / 2, body.y + body.height / 2));
    for (const Door *door = map->doors; door < map->doors + map->door_count; door++)
        if (pushes[door->side] && kz_rect_contains(door_box(map, door), middle)) return door;
    return NULL;
}

/* A jump starts as fast in any gravity, so that it goes higher where that is weak. */
static void feel_gravity(KzWalker *player, float gravity)
{
    const float weakest = 0.1f, fastest_rise = 9;
    float strength = fmaxf(gravity, weakest);
    player->desc.gravity = PLAYER.gravity * strength;
    player->desc.jump_height = PLAYER.jump_height / strength;
    if (gravity >= weakest || player->climbing) return;
    if (player->velocity.y < fastest_rise)
        player->velocity.y += (weakest - gravity) * PLAYER.gravity * KZ_TICK;
    if (gravity < 0) player->ground = (KzTouch){0};
}

void room_step(Room *room, Input input)
{
    const char *earlier_speech = room->speech;
    room->time += 1.0 / KZ_TICK_RATE;
    room->gravity = 1;
    room->speech = NULL;
    room->looks_away = false;
    room->noises = 0;
    kz_solids_step(room->solids);
    for (int i = 0; i < room->map->part_count; i++) step_thing(room, &room->things[i]);
    if (room->speech && room->speech != earlier_speech) room->noises |= NOISE_SPEECH;

    if (room->looks_away) input = (Input){0};
    room->previous = room->player.position;
    feel_gravity(&room->player, room->gravity);
    kz_walker_step(&room->player, room->solids, (KzWalkerInput){input.move, input.jump}, KZ_TICK);
    if (room->player.crushed) {
        room->player = (KzWalker){PLAYER, entrance(room->map, 0)};
        room->previous = room->player.position;
    }
    if (input.move.x != 0) room->faces_left = input.move.x < 0;
    room->pushed = find_pushed_door(room, input);
}

Sequence room_player_sequence(const Room *room)
{
    const float strolling = 0.5f;
    if (room->player.climbing) return SEQUENCE_CLIMB;
    if (!room->player.ground.found) return SEQUENCE_JUMP;
    return fabsf(room->player.velocity.x) > strolling ? SEQUENCE_WALK : SEQUENCE_IDLE;
}
