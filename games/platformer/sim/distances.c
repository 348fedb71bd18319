#include "sim/distances.h"

#include <stdlib.h>

enum { HEAD_ROOM = 4, MAX_SQUARES = 1 << 20 };

typedef struct Flood {
    Distances *distances;
    const Level *level;
    int queued;
} Flood;

static void reach(Flood *flood, int x, int y, float metres)
{
    Distances *own = flood->distances;
    if (x < 0 || y < 0 || x >= own->columns || y >= own->rows ||
        isfinite(own->metres[y * own->columns + x]))
        return;
    if (metres > 0 &&
        kz_solids_contains(flood->level->solids, kz_vec2(x + 0.5f, y + 0.6f), KZ_SOLID_FULL))
        return;
    own->metres[y * own->columns + x] = metres;
    own->queue[flood->queued++] = y * own->columns + x;
}

static void seed(void *user, void *actor, KzActorId id)
{
    (void)id;
    const Thing *thing = actor;
    Flood *flood = user;
    vec2s at = glms_vec2_clamp(thing->position, -1, MAX_SQUARES);
    if (thing->kind == (flood->level->has_goal ? THING_GOAL : THING_COIN))
        reach(flood, (int)at.x, (int)(at.y + 0.5f), 0);
}

void distances_measure(Distances *distances, const Level *level)
{
    distances_free(distances);
    vec2s size = kz_vec2(ceilf(level->size.x), ceilf(level->size.y) + HEAD_ROOM);
    if (size.x * size.y > MAX_SQUARES || size.x < 1) return;
    size_t count = (size_t)(size.x * size.y);
    Distances made = {(int)size.x, (int)size.y, malloc(count * sizeof(float)),
                      malloc(count * sizeof(int))};
    if (!made.metres || !made.queue) {
        free(made.metres);
        free(made.queue);
        return;
    }
    *distances = made;
    for (size_t i = 0; i < count; i++) made.metres[i] = INFINITY;
    Flood flood = {distances, level};
    kz_actors_each(level->things, seed, &flood);
    for (int done = 0; done < flood.queued; done++) {
        int square = made.queue[done], x = square % made.columns, y = square / made.columns;
        for (int i = 0; i < 4; i++)
            reach(&flood, x + (i == 0) - (i == 1), y + (i == 2) - (i == 3),
                  made.metres[square] + 1);
    }
}

void distances_free(Distances *distances)
{
    free(distances->metres);
    free(distances->queue);
    *distances = (Distances){0};
}

float distances_at(const Distances *distances, vec2s feet)
{
    float least = INFINITY;
    int column = (int)glm_clamp(feet.x, -2, MAX_SQUARES),
        y = (int)glm_clamp(feet.y + 0.6f, 0, fmaxf(distances->rows - 1, 0));
    for (int x = kz_int_max(column - 1, 0); x <= column + 1 && x < distances->columns; x++)
        least =
            fminf(least, distances->metres[y * distances->columns + x] + fabsf(feet.x - x - 0.5f));
    return least;
}
