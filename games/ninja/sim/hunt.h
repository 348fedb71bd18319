/* The hunt: sonar, lock-on, the clock and the missions. docs/ninja-hunt.md gives the rules. */
#pragma once

#include <kaze/math.h>

#define LOCK_RANGE 100.0f
#define LOCK_ANGLE (KZ_PI / 4) /* To either side of the camera's heading. */
#define FLY_RANGE 30.0f
#define SONAR_SPEED 400.0f /* m/s */

enum {
    SONAR_TICKS = 3 * KZ_TICK_RATE,    /* For which a pulse spreads, before there can be another. */
    REVEAL_TICKS = 10 * KZ_TICK_RATE,  /* For which it shows a car. */
    PAR_TICKS = 120 * KZ_TICK_RATE,    /* Of MISSION_IN_TIME. */
    ESCAPE_TICKS = 600 * KZ_TICK_RATE, /* After which the cars have got away. */
};

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef enum Mission {
    MISSION_CATCH_ALL,
    MISSION_IN_TIME,
    MISSION_NO_FAILURE,
    MISSION_COUNT
} Mission;

/* One step for each mission that is done. */
typedef enum Rank { RANK_NONE, RANK_CLEAR, RANK_GREAT, RANK_PERFECT } Rank;

typedef struct Sonar {
    vec3s origin;
    float radius; /* Metres. 0 while no pulse is spreading. */
    int ticks_left;
} Sonar;

typedef struct Hunt {
    Outcome outcome;
    int ticks;     /* The clock. It stops with the outcome. */
    int caught;    /* Cars. */
    int failures;  /* Of the quick-time event. */
    int lock;      /* The car that is locked on to, or -1. */
    bool in_reach; /* Of that car: `fly` would work now. */
    Sonar sonar;
} Hunt;

/* How a mission stands. None is done until the hunt is won. */
Outcome hunt_mission(const Hunt *hunt, Mission mission);

Rank hunt_rank(const Hunt *hunt);

/* "playing", "won" or "lost", as a report has it. */
const char *outcome_name(Outcome outcome);
