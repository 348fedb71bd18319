#include "sim/level.h"

#include "sim/vectors.h"

#include <kaze/hash.h>
#include <kaze/level.h>
#include <kaze/log.h>

#include <stdlib.h>
#include <string.h>

static const float HEAD_ROOM = 200, MARGIN = 1; /* Metres above its meshes, and round them. */

static void find_start(Arena *arena, const KzLevel *scene)
{
    int start = kz_level_find_node(scene, "Start", -1);
    if (start < 0) kz_log(KZ_LOG_WARNING, "%s: it has no node named Start", arena->level);
    KzTransform place = kz_transform_resolve(kz_level_node(scene, start).transform);
    arena->start = place.position;
    arena->start_yaw = yaw_of(glms_quat_rotatev(place.rotation, GLMS_ZUP));
    arena->bounds = kz_box_add_point(arena->bounds, arena->start);
}

static int junction_named(const KzLevel *scene, const int *nodes, int count, const char *name,
                          size_t length)
{
    for (int i = 0; i < count; i++) {
        const char *own = kz_level_node(scene, nodes[i]).name;
        if (strncmp(own, name, length) == 0 && !own[length]) return i;
    }
    return -1;
}

static bool add_roads(Level *loaded, const KzLevel *scene, const int *nodes, int from, KzError *err)
{
    static const char gaps[] = " ,\t";
    Arena *arena = &loaded->arena;
    KzLevelNode node = kz_level_node(scene, nodes[from]);
    const char *name = kz_properties_text(node.properties, "roads", "");
    for (size_t length; (length = strcspn(name += strspn(name, gaps), gaps)); name += length) {
        int to = junction_named(scene, nodes, arena->junction_count, name, length);
        if (to < 0 || level_length(glms_vec3_sub(loaded->junctions[to], loaded->junctions[from])) <
                          ARENA_MIN_ROAD)
            return kz_error_set(err, KZ_ERROR_FORMAT, arena->level,
                                "%s has a road to %.*s, which is %s", node.name, (int)length, name,
                                to < 0 ? "no junction" : "under 24 m away");
        if (arena->road_count == KZ_COUNT(loaded->roads))
            return kz_error_set(err, KZ_ERROR_LIMIT, arena->level, "it has over %d roads",
                                arena->road_count);
        loaded->roads[arena->road_count++] = (ArenaRoad){from, to};
    }
    return true;
}

static bool find_roads(Level *loaded, const KzLevel *scene, KzError *err)
{
    Arena *arena = &loaded->arena;
    int nodes[ARENA_MAX_JUNCTIONS];
    for (int node = -1; (node = kz_level_find_node(scene, "Junction", node)) >= 0;) {
        if (arena->junction_count == ARENA_MAX_JUNCTIONS)
            return kz_error_set(err, KZ_ERROR_LIMIT, arena->level, "it has over %d junctions",
                                ARENA_MAX_JUNCTIONS);
        vec3s position = kz_level_node(scene, node).transform.position;
        arena->bounds = kz_box_add_point(arena->bounds, position);
        nodes[arena->junction_count] = node;
        loaded->junctions[arena->junction_count++] = position;
    }
    for (int i = 0; i < arena->junction_count; i++)
        if (!add_roads(loaded, scene, nodes, i, err)) return false;
    return true;
}

static bool read_scene(Level *loaded, const KzLevel *scene, KzError *err)
{
    Arena *arena = &loaded->arena;
    KzLevelFacts facts = kz_level_facts(scene);
    if (kz_box_is_empty(facts.bounds))
        return kz_error_set(err, KZ_ERROR_FORMAT, arena->level, "it has no mesh to stand on");
    KzBox fence = kz_level_node(scene, kz_level_find_node(scene, "Bounds", -1)).bounds;
    arena->bounds = kz_box_is_empty(fence) ? facts.bounds : fence;
    arena->hash = kz_hash_int(facts.hash, (int64_t)arena->seed);
    for (int node = -1; (node = kz_level_find_node(scene, "Building", node)) >= 0;)
        loaded->building_count++;
    find_start(arena, scene);
    if (!find_roads(loaded, scene, err)) return false;
    arena->bounds.min = glms_vec3_subs(arena->bounds.min, MARGIN);
    arena->bounds.max = raised(glms_vec3_adds(arena->bounds.max, MARGIN), HEAD_ROOM);
    return true;
}

Level *level_load(const char *path, uint64_t seed, KzError *err)
{
    KzLevel *scene = kz_level_load(NULL, &(KzLevelDesc){path}, err);
    if (!scene) return NULL;
    Level *loaded = calloc(1, sizeof *loaded);
    if (loaded)
        loaded->arena =
            (Arena){seed, .level = path, .junctions = loaded->junctions, .roads = loaded->roads};
    bool ok = loaded ? read_scene(loaded, scene, err)
                     : kz_error_set(err, KZ_ERROR_LIMIT, path, "out of memory");
    kz_level_destroy(scene);
    if (ok) return loaded;
    free(loaded);
    return NULL;
}
