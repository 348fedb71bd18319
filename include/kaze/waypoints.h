/* A graph of places and the ways between them: roads, patrols, ziplines.
 * Points are numbered from 0 as they are added. A number out of range gives zero, or -1. */
#pragma once

#include <kaze/math.h>
#include <kaze/random.h>

typedef struct KzWaypoints KzWaypoints;

typedef struct KzLinkDesc {
    int from, to;
    float weight; /* Its cost is its length times this. 0 means 1. */
    bool one_way;
} KzLinkDesc;

/* An empty graph. The caller destroys it. */
KzWaypoints *kz_waypoints_create(void);

/* NULL is ignored. */
void kz_waypoints_destroy(KzWaypoints *waypoints);

/* Returns the new point's number. */
int kz_waypoints_add(KzWaypoints *waypoints, vec3s position);

/* Joins two points, or gives their link a new weight. False if either is missing, if they are the
 * same, or if the weight is negative. */
bool kz_waypoints_link(KzWaypoints *waypoints, const KzLinkDesc *desc);

/* Closes the way from one point to another. The way back stays as it is. */
void kz_waypoints_unlink(KzWaypoints *waypoints, int from, int to);

int kz_waypoints_count(const KzWaypoints *waypoints);
vec3s kz_waypoints_position(const KzWaypoints *waypoints, int point);
int kz_waypoints_nearest(const KzWaypoints *waypoints, vec3s position);

/* The points that links lead to from `point`, in the order in which they were linked. */
int kz_waypoints_exit_count(const KzWaypoints *waypoints, int point);
int kz_waypoints_exit(const KzWaypoints *waypoints, int point, int index);

/* One of those at random. It is `previous` only at a dead end, and -1 where no link leaves. */
int kz_waypoints_wander(const KzWaypoints *waypoints, int point, int previous, KzRandom *random);

/* Finds the cheapest route, and returns how many points it has, counting both ends; 0 if there is
 * none. The first `capacity` of them are written to `route`. */
int kz_waypoints_route(KzWaypoints *waypoints, int from, int to, int *route, int capacity);
