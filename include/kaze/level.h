/* A glTF scene as a level: what a simulation needs of it. kaze/scenery.h draws the same file, and
 * docs/levels.md is the guide.
 *
 * Nodes are numbered from 0 in the file's order. A number out of range gives the zero value.
 * Strings and properties last as long as the level. */
#pragma once

#include <kaze/file.h>
#include <kaze/geometry.h>
#include <kaze/physics.h>
#include <kaze/properties.h>

typedef struct KzLevel KzLevel;

typedef struct KzLevelDesc {
    const char *path;   /* A .glb or .gltf file. Required. */
    KzPhysics *physics; /* It gains a static body for each node that collides. May be NULL. */
    uint32_t layers;    /* As in KzBodyDesc, unless a node has the property "layers". */
    uint64_t user_data; /* Of all its bodies. */
} KzLevelDesc;

typedef struct KzLevelNode {
    const char *name;
    int parent;            /* -1 for a root. */
    KzTransform transform; /* In the world. */
    KzBox bounds;          /* Around its own mesh, in the world. Empty if it has none. */
    KzBodyId body;         /* Zero if it does not collide. The game may destroy it. */
    KzProperties properties;
} KzLevelNode;

typedef struct KzLevelFacts {
    int nodes, bodies, shapes;
    KzBox bounds;            /* Around all its meshes. */
    KzProperties properties; /* Of the scene as a whole. */
    /* Of its nodes, geometry and properties, for a replay. Materials are no part of it. */
    uint64_t hash;
} KzLevelFacts;

/* Keeps no pointer from `desc` but `physics`. On failure returns NULL, and has added nothing. */
KzLevel *kz_level_load(const KzFiles *files, const KzLevelDesc *desc, KzError *err);

/* Removes its bodies, so call it before kz_physics_destroy. NULL is ignored. */
void kz_level_destroy(KzLevel *level);

KzLevelFacts kz_level_facts(const KzLevel *level);
KzLevelNode kz_level_node(const KzLevel *level, int node);

/* One surface of a node's mesh, in the node's own space. Past the last, it has no indices. */
KzMeshData kz_level_surface(const KzLevel *level, int node, int surface);

/* The next node after the one numbered `after` that has this name, or -1. Start with -1. Blender's
 * copies count: "Coin" also finds "Coin.001". */
int kz_level_find_node(const KzLevel *level, const char *name, int after);

/* The same, for the nodes that have a property. With `text` not NULL, it must have that value. */
int kz_level_find_node_with(const KzLevel *level, const char *name, const char *text, int after);

/* The node that a hit or an event is about, or -1 if the body is not the level's. */
int kz_level_body_node(const KzLevel *level, KzBodyId body);
