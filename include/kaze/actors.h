/* A set of a game's own structs, such as enemies or coins, which may spawn and destroy one another
 * while they are being visited. An actor never moves in memory. Keep its id between ticks. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct KzActors KzActors;

typedef struct KzActorId {
    uint32_t index, generation;
} KzActorId;

typedef void KzActorVisitor(void *user, void *actor, KzActorId id);

/* An empty set of actors of `actor_size` bytes each. The caller destroys it. */
KzActors *kz_actors_create(size_t actor_size);

/* NULL is ignored. */
void kz_actors_destroy(KzActors *actors);

int kz_actors_count(const KzActors *actors);

/* Visits the living actors, oldest first. One destroyed before its turn is passed over, and one
 * spawned meanwhile waits for the next call. Calls may nest. */
void kz_actors_each(KzActors *actors, KzActorVisitor *visit, void *user);

/* Adds a zeroed actor and returns it. `id` may be NULL. */
void *kz_actor_create(KzActors *actors, KzActorId *id);

/* The id goes stale at once, but the actor's memory is left alone until the outermost
 * kz_actors_each returns. A stale id is ignored. */
void kz_actor_destroy(KzActors *actors, KzActorId id);

/* NULL for a stale id. */
void *kz_actor_find(const KzActors *actors, KzActorId id);
