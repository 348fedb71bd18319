/* A map that is being played, by one visitor: switches and items are his own. Lengths here are
 * cells, with +Y up, so that a point of the map is at (x, -y) / CELL. */
#pragma once

#include "sim/map.h"

enum { SWITCHES = 99 };

typedef struct Input {
    vec2s move;
    bool jump;
} Input;

/* A part, as it is now. */
typedef struct Thing {
    const Part *part;
    vec2s position, previous; /* Of its middle. */
    vec2s size;
    bool hidden; /* Then it neither collides nor is touched. */
    bool turned; /* It faces the other way. */
    Sequence sequence;
    const char *caption; /* Over it; or NULL. */

    KzSolidity solidity; /* The room makes its solid follow this, and its position. */
    KzSolidId solid;
    KzWalker *walker; /* Once it has been given a body. */
    bool is_touched, was_touched;
    float memory[MAX_BEHAVIOURS][4];
} Thing;

typedef enum Noise { NOISE_SWITCH = 1, NOISE_ITEM = 2, NOISE_SPEECH = 4 } Noise;

typedef struct Room {
    const Map *map;
    KzSolids *solids;
    Thing *things; /* One for each part. */
    double time;   /* Seconds on the server's clock, so that everyone's lifts keep together. */
    bool switches[SWITCHES + 1];

    KzWalker player;
    vec2s previous;
    bool faces_left;

    /* These hold for one tick. */
    float gravity;      /* Times the usual. */
    const char *speech; /* That the player is reading; or NULL. */
    bool looks_away;
    vec2s look_at;
    unsigned noises;
    const Door *pushed; /* That the player is trying to leave by; or NULL. */
} Room;

static inline vec2s from_pixels(vec2s point)
{
    return kz_vec2(point.x / CELL, -point.y / CELL);
}

static inline vec2s to_pixels(vec2s point)
{
    return kz_vec2(point.x * CELL, -point.y * CELL);
}

/* Borrows the map. The player comes in by the door with that id, or else stands at the start. The
 * caller destroys the result, which is NULL if memory runs out. */
Room *room_create(const Map *map, int door, double time);

/* NULL is ignored. */
void room_destroy(Room *room);

void room_step(Room *room, Input input);

Sequence room_player_sequence(const Room *room);

/* Makes it fall, ride lifts and walk. Call it on every tick. */
void thing_walk(Room *room, Thing *thing, float speed);

/* ground.c: the solids of its tiles, shapes and edges. */
void room_lay_ground(Room *room);
