#include <kaze/actors.h>

#include "core/memory.h"
#include "core/pool.h"

#include <string.h>

enum { ACTORS_PER_BLOCK = 64 };

typedef struct Slot {
    bool destroyed; /* The slot stays taken until a sweep, so that its memory is not reused. */
} Slot;

struct KzActors {
    size_t actor_size;
    KzPool slots;
    KZ_ARRAY(unsigned char *) blocks; /* The actors, by slot. A block never moves. */
    KZ_ARRAY(uint32_t) order;         /* Slots, oldest first. */
    uint32_t destroyed_count;
    int visits; /* Calls of kz_actors_each in progress. */
};

KzActors *kz_actors_create(size_t actor_size)
{
    KzActors *actors = KZ_NEW(KzActors);
    actors->actor_size = actor_size;
    actors->slots.item_size = sizeof(Slot);
    return actors;
}

void kz_actors_destroy(KzActors *actors)
{
    if (!actors) return;
    for (uint32_t i = 0; i < actors->blocks.count; i++) free(actors->blocks.items[i]);
    KZ_FREE(actors->blocks);
    KZ_FREE(actors->order);
    kz_pool_free(&actors->slots);
    free(actors);
}

int kz_actors_count(const KzActors *actors)
{
    return (int)(actors->order.count - actors->destroyed_count);
}

static void *actor_at(const KzActors *actors, uint32_t index)
{
    unsigned char *block = actors->blocks.items[index / ACTORS_PER_BLOCK];
    return block + index % ACTORS_PER_BLOCK * actors->actor_size;
}

/* Frees the slots of the destroyed, once they are enough to pay for the pass. */
static void sweep(KzActors *actors)
{
    if (actors->visits > 0 || actors->destroyed_count * 4 <= actors->order.count) return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < actors->order.count; i++) {
        uint32_t index = actors->order.items[i];
        const Slot *slot = kz_pool_at(&actors->slots, index);
        if (slot->destroyed)
            kz_pool_remove(&actors->slots, kz_pool_handle(&actors->slots, index));
        else
            actors->order.items[kept++] = index;
    }
    actors->order.count = kept;
    actors->destroyed_count = 0;
}

void kz_actors_each(KzActors *actors, KzActorVisitor *visit, void *user)
{
    actors->visits++;
    uint32_t count = actors->order.count;
    for (uint32_t i = 0; i < count; i++) {
        KzHandle handle = kz_pool_handle(&actors->slots, actors->order.items[i]);
        KzActorId id = KZ_ID(KzActorId, handle);
        void *actor = kz_actor_find(actors, id);
        if (actor) visit(user, actor, id);
    }
    actors->visits--;
    sweep(actors);
}

void *kz_actor_create(KzActors *actors, KzActorId *id)
{
    KzHandle handle;
    kz_pool_add(&actors->slots, &handle);
    if (handle.index / ACTORS_PER_BLOCK == actors->blocks.count)
        *KZ_PUSH(actors->blocks) = kz_alloc(ACTORS_PER_BLOCK, actors->actor_size);
    *KZ_PUSH(actors->order) = handle.index;
    if (id) *id = KZ_ID(KzActorId, handle);
    return memset(actor_at(actors, handle.index), 0, actors->actor_size);
}

void kz_actor_destroy(KzActors *actors, KzActorId id)
{
    Slot *slot = kz_pool_find(&actors->slots, KZ_HANDLE(id));
    if (!slot || slot->destroyed) return;
    slot->destroyed = true;
    actors->destroyed_count++;
    sweep(actors);
}

void *kz_actor_find(const KzActors *actors, KzActorId id)
{
    const Slot *slot = kz_pool_find(&actors->slots, KZ_HANDLE(id));
    return slot && !slot->destroyed ? actor_at(actors, id.index) : NULL;
}
