/* What an ordinary car and a reckless one have in common. */
#pragma once

#include "sim/roads.h"

/* In the order of the city's parked cars. */
typedef enum VehicleKind {
    VEHICLE_TAXI,
    VEHICLE_COUPE,
    VEHICLE_VAN,
    VEHICLE_KIND_COUNT
} VehicleKind;

typedef struct VehiclePlace {
    vec3s position; /* On the road, under its middle. It faces +Z. */
    float yaw, pitch;
} VehiclePlace;

typedef struct Vehicle {
    VehicleKind kind;
    uint32_t variety;             /* Random bits, from which the view picks its paint. */
    VehiclePlace place, previous; /* After and before the latest tick. */
    float speed;                  /* m/s */
    bool braking;
    Course course;
} Vehicle;

/* Metres: the box that holds it. */
vec3s vehicle_size(VehicleKind kind);

/* For drawing: a blend of 0 gives its place before the latest tick, and 1 its place after. */
KzTransform vehicle_transform(const Vehicle *vehicle, float blend);

vec3s vehicle_velocity(const Vehicle *vehicle);

/* A point of the world in its own space. */
vec3s vehicle_local(const Vehicle *vehicle, vec3s point);

/* Sets its place from its course. */
void vehicle_place(Vehicle *vehicle, const Roads *roads);

/* The speed from which braking at `braking` m/s² stops it in `room` metres. */
float vehicle_safe_speed(float room, float braking);
