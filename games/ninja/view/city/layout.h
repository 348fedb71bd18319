/* What the city's view and its export agree on: colours, props, and where the sights stand. */
#pragma once

#include "view/city/makers.h"
#include "view/city/scenery.h"

enum { PROP_VARIANTS = 2, RAILWAY_BLOCKS = 20, SIGHT_COUNT = 5 };

/* A model that stands `count` times, a block apart from west to east. */
typedef struct Sight {
    const char *name;
    void (*make)(Kit *kit);
    vec3s middle;
    int count;
} Sight;

extern const Sight SIGHTS[SIGHT_COUNT];

vec3s sight_position(const Sight *sight, int index);

uint32_t wall_tint(uint32_t variety);
uint32_t car_tint(CityPropKind kind, uint32_t variety);

/* Whether a wall stands on a pavement. Sides are counted in quarter turns from the front. */
bool faces_street(const CityBuilding *building, const CityModel *model, int side);

/* Trees and people have PROP_VARIANTS, and the rest one. */
int prop_variants(CityPropKind kind);
void make_prop(Kit *kit, CityPropKind kind, int variant);
Placement place_prop(const CityProp *prop);
