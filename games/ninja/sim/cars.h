/* The reckless cars. They tear down the middle of the road, between the lanes of traffic. */
#pragma once

#include "sim/vehicle.h"

#define CAR_SPEED 25.0f
enum { CAR_COUNT = 3 };

typedef enum CarState {
    CAR_GONE,   /* Not in the city: there is no hunt, or it has been taken away. */
    CAR_LOOSE,  /* To be caught. */
    CAR_CAUGHT, /* Skidding to a halt, or standing. */
} CarState;

typedef struct Car {
    Vehicle vehicle;
    CarState state;
    float slip;       /* Radians by which its nose leads its path in a drift; part of its yaw. */
    int revealed;     /* Ticks for which the sonar still shows it through walls. */
    int caught_ticks; /* Since it was caught. */
} Car;

/* The middle of its roof, where the hero rides. */
vec3s car_roof(const Car *car);

/* From 0 to 1: how hard its tyres are sliding, in a drift or to a halt. */
float car_skid(const Car *car);
