/* The catalogue of buildings, which is the same for every seed. A model stands at the origin and
 * faces +Z. Its meshes and its solids both come from these numbers, so they agree. */
#pragma once

#include "sim/city_shape.h"

#define CITY_SHOP_HEIGHT 4.8f    /* Metres: the ground floor. */
#define CITY_FLOOR_HEIGHT 3.4f   /* Every floor above it. */
#define CITY_PARAPET_HEIGHT 0.8f /* Above its deck. */
#define CITY_PARAPET_WIDTH 0.5f  /* Outward from the glass; no pier or band stands out further. */

typedef enum CityLot {
    CITY_LOT_NARROW, /* 9 m wide and 18 m deep. */
    CITY_LOT_WIDE,   /* 18 m square. */
    CITY_LOT_TOWER,  /* 36 m square. */
    CITY_LOT_COUNT,
} CityLot;

enum {
    CITY_MODELS_PER_LOT = 12, /* Each lot's models lie together, from low to tall. */
    CITY_MODEL_COUNT = CITY_LOT_COUNT * CITY_MODELS_PER_LOT,
    CITY_MAX_TIERS = 4,
    CITY_MAX_MASSES = 3,
    CITY_MAX_FIXTURES = 9,
    CITY_MAX_MODEL_SOLIDS = 128,
};

typedef enum CityFacade {
    CITY_FACADE_PUNCHED, /* Separate windows in a wall. */
    CITY_FACADE_RIBBON,  /* Unbroken rows of windows. */
    CITY_FACADE_RIBBED,  /* Deep piers. */
    CITY_FACADE_FRAMED,  /* Wide bays between pale floor slabs. */
    CITY_FACADE_CURTAIN, /* Mirror glass: plain, */
    CITY_FACADE_FINNED,  /* with upright fins, */
    CITY_FACADE_BANDED,  /* or with a band at each floor. */
    CITY_FACADE_COUNT,
} CityFacade;

typedef enum CityCrown {
    CITY_CROWN_DECK,      /* A flat roof with fixtures. */
    CITY_CROWN_HOARDING,  /* The same, and one mass: a poster along its front. */
    CITY_CROWN_TILES,     /* A tiled roof in place of the last deck. */
    CITY_CROWN_SPIRE,     /* Masses: three steps. */
    CITY_CROWN_CASTLE,    /* Masses: a keep, then its tiled roof. */
    CITY_CROWN_HELIPAD,   /* Masses: a stem and a pad. */
    CITY_CROWN_NAMEPLATE, /* Masses: a block with a sign on each side. */
} CityCrown;

typedef enum CityFixtureKind {
    CITY_FIXTURE_STAIRS,
    CITY_FIXTURE_TANK,
    CITY_FIXTURE_CHILLER,
    CITY_FIXTURE_UNITS,
    CITY_FIXTURE_DUCTS,
    CITY_FIXTURE_SHRINE,
} CityFixtureKind;

/* A run of like floors under a deck. */
typedef struct CityTier {
    CityOutline outline; /* Of the glass. */
    float bottom, top;
    int floors;
    CityFacade facade;
} CityTier;

/* Something that stands on the highest deck. */
typedef struct CityFixture {
    CityFixtureKind kind;
    vec3s position;
    float yaw;
} CityFixture;

/* A hipped roof that steepens from its eaves to its ridge. */
typedef struct CityTiledRoof {
    CityOutline eaves;
    float bottom, rise;
    float run; /* Metres inward from the eaves to the ridge. */
} CityTiledRoof;

typedef struct CityModel {
    CityLot lot;
    CityCrown crown;
    bool balconies;
    float height;                   /* Of the last tier's top. */
    CityTier tiers[CITY_MAX_TIERS]; /* The first stands on the shops, and shares their outline. */
    CitySolid masses[CITY_MAX_MASSES]; /* The crown's plain blocks. */
    CityFixture fixtures[CITY_MAX_FIXTURES];
    int tier_count, mass_count, fixture_count;
    CityTiledRoof roof; /* Its rise is 0 if there is none. */
} CityModel;

/* `index` is below CITY_MODEL_COUNT. */
CityModel city_model(int index);

/* Writes what the hero can touch of a model, and returns how many solids that is. */
int city_model_solids(const CityModel *model, CitySolid solids[CITY_MAX_MODEL_SOLIDS]);

/* Metres: the box that holds the bulk of a fixture. Zero for those that are walked through. */
vec3s city_fixture_size(CityFixtureKind kind);

/* The height of a roof at `share` of the way from its eaves to its ridge. */
float city_roof_height(const CityTiledRoof *roof, float share);
