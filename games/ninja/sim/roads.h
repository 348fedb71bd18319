/* The arena's roads, as lanes between junctions. Traffic keeps left. They never change in play. */
#pragma once

#include "sim/arena.h"

#include <kaze/spline.h>
#include <kaze/waypoints.h>

typedef struct Junction {
    vec3s position;
    float radius;               /* Metres to its stop lines. Within them lies its box. */
    int first_lane, lane_count; /* Of those that leave it. */
} Junction;

/* One way along a road, from one junction's box to the next. */
typedef struct Lane {
    int from, to;
    int back;               /* The lane that runs the other way. */
    vec3s start, direction; /* On the middle of the road. */
    float length;
    float walls; /* From 0 to 1: how good the road is to swing along. */
} Lane;

typedef struct Roads {
    Junction *junctions;
    Lane *lanes;
    int junction_count, lane_count;
    KzWaypoints *graph; /* The same junctions, for finding routes. */
} Roads;

/* A place on the roads: along a lane, and past its end along the turn into the next. */
typedef struct Course {
    int lane, next; /* `next` is -1 until it is chosen. */
    float along;    /* Metres from the lane's start. */
    float offset;   /* Metres to the left of the middle of the road. */
    KzBezier turn;
} Course;

/* Fails, naming the road, if one is too short or joins junctions that do not exist. */
bool roads_build(Roads *roads, const Arena *arena, KzError *err);
void roads_free(Roads *roads);

/* -1 if no road joins them. */
int roads_lane_between(const Roads *roads, int from, int to);

/* Metres over the ground from a point to the lane's road, junctions included. */
float roads_distance(const Roads *roads, int lane, vec3s point);

/* Radians by which a driver turns from one lane into the next; positive to the left. */
float roads_turn_angle(const Roads *roads, int lane, int next);

/* A lane that leaves the end of `lane`, at random. It turns back only at a dead end. */
int roads_wander(const Roads *roads, int lane, KzRandom *random);

void course_choose(Course *course, const Roads *roads, int next);

/* Metres of its lane and its turn together. */
float course_length(const Course *course, const Roads *roads);

/* Returns true if that took it into the next lane, from which another has then to be chosen. */
bool course_advance(Course *course, const Roads *roads, float metres);

KzCurvePoint course_point(const Course *course, const Roads *roads);
