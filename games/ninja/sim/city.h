/* The city as plain data, grown from a seed. The simulation collides with its solids, and the view
 * draws its buildings and props. docs/ninja-city.md has a map. */
#pragma once

#include "sim/arena.h"
#include "sim/city_map.h"
#include "sim/city_models.h"

typedef struct CityBuilding {
    int model; /* For city_model. */
    vec3s position;
    float yaw;
    uint32_t variety; /* Random bits, from which the view picks colours and signs. */
} CityBuilding;

typedef enum CityPropKind {
    CITY_PROP_CHERRY,
    CITY_PROP_GREEN_TREE,
    CITY_PROP_LAMP,   /* Its arm reaches along +Z. */
    CITY_PROP_SIGNAL, /* Its arm reaches along +X, and its lights face +Z. */
    CITY_PROP_TAXI,   /* Cars are parked, and face +Z. */
    CITY_PROP_COUPE,
    CITY_PROP_VAN,
    CITY_PROP_PERSON, /* Has no solid. */
    CITY_PROP_COUNT,
} CityPropKind;

typedef struct CityProp {
    CityPropKind kind;
    vec3s position;
    float yaw;
    uint32_t variety;
} CityProp;

enum { CITY_JUNCTION_COUNT = (2 * CITY_REACH + 1) * (2 * CITY_REACH + 1) };

typedef struct City {
    uint64_t seed;
    uint64_t hash; /* Of everything below. */
    KzBox bounds;  /* Keep the hero inside. Its sides are not among the solids. */
    vec3s start;   /* The hero's feet, on the main avenue. */
    float start_yaw;
    CityBuilding *buildings;
    CityProp *props;
    CitySolid *solids; /* Everything to stand on or run into, the ground too. They overlap. */
    int building_count, prop_count, solid_count;
    vec3s junctions[CITY_JUNCTION_COUNT];
    ArenaRoad roads[2 * CITY_JUNCTION_COUNT];
    Arena arena; /* The city as the rules see it. */
} City;

/* The caller destroys it. NULL if memory runs out. */
City *city_create(uint64_t seed);

/* NULL is ignored. */
void city_destroy(City *city);

/* Metres: the box that holds a car, a trunk or a post. Zero for a person. */
vec3s city_prop_size(CityPropKind kind);
