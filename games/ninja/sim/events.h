/* What happened in a tick, for the view to turn into sound and effects. */
#pragma once

#include <kaze/math.h>

typedef enum EventKind {
    EVENT_START, /* Everything is back where it began. */
    EVENT_JUMP,
    EVENT_LAND,     /* `speed` is that of the fall. */
    EVENT_BUMP,     /* Flew into a wall; `speed` is what it lost. */
    EVENT_THROW,    /* `position` is the anchor. */
    EVENT_ATTACH,   /* `position` is the anchor. */
    EVENT_RELEASE,  /* Also of a chain that had not arrived. `speed` is the boost, perhaps 0. */
    EVENT_FOOTFALL, /* On the ground or a wall. */
    EVENT_ROLL,     /* Comes with its EVENT_LAND. */
    EVENT_WALL,     /* Began to run on one. `position` is on it. */
    EVENT_VAULT,
    EVENT_LEAP,   /* Off a wall, or a car that is caught. */
    EVENT_HIT,    /* By a reckless car. */
    EVENT_RESCUE, /* He was put back on firm ground: cut the camera. */
    EVENT_HORN,   /* `position` is a driver whom he is holding up. */
    EVENT_SONAR,
    EVENT_PAST_PAR, /* The clock passed 120 s. */
    EVENT_WON,
    EVENT_LOST,

    /* These have a `car`, and `position` is its roof. */
    EVENT_DRIFT, /* It entered a corner. */
    EVENT_ECHO,  /* The sonar reached it. */
    EVENT_LOCK,
    EVENT_FLY,
    EVENT_BOARD,
    EVENT_STRIKE,     /* A cue was answered. */
    EVENT_THROWN_OFF, /* A cue was not. */
    EVENT_FINISH,     /* The finishing move began, */
    EVENT_CAPTURE,    /* and its blow landed. */
    EVENT_TAKEN_AWAY, /* A car that was caught has vanished. */
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    vec3s position; /* The hero's feet, unless the kind says otherwise. */
    float speed;    /* m/s */
    int car;        /* Or -1. */
} Event;
