/* A body of troops that marches over a grid behind its leader. It is plain data that lives in a
 * game's state. Points are metres, and their `y` is the world's z. docs/routes.md is the guide. */
#pragma once

#include <kaze/grid.h>

enum { KZ_FORMATION_MAX_MEMBERS = 256, KZ_FORMATION_MAX_TRACK = 128 };

typedef enum KzFormationShape {
    KZ_FORMATION_COLUMN,
    KZ_FORMATION_LINE,
    KZ_FORMATION_WEDGE
} KzFormationShape;

/* Any of this may change between steps. */
typedef struct KzFormationDesc {
    KzFormationShape shape;
    int kind;      /* The grid's kind of unit. */
    float speed;   /* m/s over cells that cost 1. 0 means 2. */
    vec2s spacing; /* Metres across a rank, and between ranks. Zero means 1.3 by 1.6. */
    float lead;    /* Metres from its leader back to its first rank. 0 means 3. */
    int files;     /* Members abreast. 0 suits the shape and their number. */
} KzFormationDesc;

typedef struct KzMember {
    vec2s position;
    float yaw; /* As kz_quat_from_yaw takes it. */
} KzMember;

/* Set `desc` and `count`, and place it. Read its fields freely. `count` may fall at any time. */
typedef struct KzFormation {
    KzFormationDesc desc;
    int count;
    KzMember members[KZ_FORMATION_MAX_MEMBERS]; /* The first leads. */

    vec2s track[KZ_FORMATION_MAX_TRACK]; /* The way that it has come, and then the way ahead. */
    int track_count;
    int head; /* The point of the track that is its front. */
    vec2s goal;
    float cost_left; /* Of the way ahead, as kz_grid_line_cost counts. Over its speed, seconds. */
    bool marching;
    bool settled; /* It has halted, and every member is in place. Clear it after changing `desc`. */
} KzFormation;

/* Stands it in its shape, with its front there. Fails if that cell is impassable. */
bool kz_formation_place(KzFormation *formation, KzGrid *grid, vec2s front, float yaw);

/* Sets off by the cheapest route. If that leads back through its own ranks, it turns about. With no
 * route it fails, and carries on as it was. */
bool kz_formation_march(KzFormation *formation, KzGrid *grid, vec2s goal);

void kz_formation_halt(KzFormation *formation);

/* Advances it by `dt` seconds, in which no member should cross more than a cell. If its way becomes
 * blocked it finds another, or halts. */
void kz_formation_step(KzFormation *formation, KzGrid *grid, float dt);

static inline vec2s kz_formation_front(const KzFormation *formation)
{
    return formation->track[formation->head];
}
