/* Ordinary traffic. It follows lanes and signals, and leaves the middle of the road free. */
#pragma once

#include "sim/vehicle.h"

#define TRAFFIC_OFFSET 2.2f /* Metres from the middle of the road. */
enum { TRAFFIC_MAX_DRIVERS = 1024 };

typedef struct Driver {
    Vehicle vehicle;
    float cruise;  /* m/s */
    bool admitted; /* To the box at the end of its lane. */
    int came;      /* Its last lane, while its tail is still in that box; or -1. */
    int waited;    /* Ticks for which the hero has stood in its way. */
    int ahead;     /* The next driver on its lane, or -1. */
} Driver;

/* Who is using a junction's box. */
typedef struct Crossing {
    int claim;     /* The reckless car for which it is being cleared, or -1. */
    int count;     /* Drivers in it or admitted to it, */
    int lanes[2];  /* the lanes that they came by, */
    bool crossing; /* and whether one of them turns across the oncoming lane. */
} Crossing;

typedef struct Queue {
    int last; /* The driver nearest to the lane's start, or -1. */
    int load; /* Drivers on the lane or admitted toward it. */
} Queue;

typedef struct Traffic {
    Driver *drivers; /* Their number and kinds never change. */
    int count;
    Crossing *crossings; /* For each junction. */
    Queue *queues;       /* For each lane. */
    KzRandom random;
} Traffic;
