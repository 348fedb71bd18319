/* Each patch of bridge cells gets one straight, arched deck that covers it. */
#pragma once

#include <kaze/base.h>

enum { MAX_BRIDGES = 254 };

typedef struct Bridge {
    vec2s start, along; /* The middle of one end, and the unit direction to the other. */
    float length, half_width;
    float heights[2]; /* Of its ends. */
} Bridge;

typedef struct Bridges {
    Bridge all[MAX_BRIDGES];
    int count;
    const KzTerrain *terrain;
    uint8_t *numbers; /* For each cell, from 1: the bridge that may be over it. */
} Bridges;

/* `path` is for errors. Free them even if this fails. */
bool bridges_find(Bridges *bridges, const KzTerrain *terrain, const char *path, KzError *err);
void bridges_free(Bridges *bridges);

/* A point on the deck, so many metres along it and to one side. */
vec3s bridge_point(const Bridge *bridge, float along, float aside);

/* Of any deck there; or minus infinity. */
float bridges_height(const Bridges *bridges, vec2s point);
