/* Each of these begins a model on the kit, and makes it about the origin. */
#pragma once

#include "sim/city.h"
#include "view/city/kit.h"

/* buildings.c: all that a building has wherever it stands. */
void make_building(Kit *kit, int index);

/* frontages.c: the shops and signs that a wall gets where it faces a street. They are made on the
 * front or on the +X side, and a half turn takes them to the opposite wall. */
void make_frontage(Kit *kit, int index, bool flank);

/* trees.c */
void make_tree(Kit *kit, int variant);

/* street.c */
#define LAMP_HEAD kz_vec3(0, 7.9f, 2.2f)
void make_lamp(Kit *kit);
void make_signal(Kit *kit);
void make_person(Kit *kit, int variant);

/* vehicles.c */
#define CARRIAGE_LENGTH 18.0f
#define TRACK_Z 1.7f /* From the middle of the viaduct to each of its two tracks. */
void make_car(Kit *kit, CityPropKind kind);
void make_racer(Kit *kit);
void make_carriage(Kit *kit);

/* ground.c */
void make_block_ground(Kit *kit, CityBlockKind kind);
void make_lawn(Kit *kit);
void make_bridge(Kit *kit);
void make_viaduct(Kit *kit);

/* monuments.c */
void make_landmark(Kit *kit);
void make_pagoda(Kit *kit);

/* horizon.c */
#define SUBURB_RADIUS 1750.0f
void make_suburb(Kit *kit, int variant);
void make_hills(Kit *kit);
