#include "character/cast.h"

#include "core/memory.h"

/* The least work that repays waking other threads. */
enum { LEAST_SWAYING = 4, LEAST_NODES = 30000 };

static KzCharacter *at_slot(const KzCast *cast, uint32_t index)
{
    KzCharacter **slot = index < kz_pool_slots(&cast->pool) ? kz_pool_at(&cast->pool, index) : NULL;
    return slot ? *slot : NULL;
}

/* NULL for an empty slot. It sends for those that follow. */
static KzCharacter *in_turn(const KzCast *cast, uint32_t index)
{
    const KzCharacter *far = at_slot(cast, index + 16), *near = at_slot(cast, index + 8);
    if (far) kz_prefetch(far, offsetof(KzCharacter, animator));
    if (near) kz_pose_prefetch(near->pose);
    return at_slot(cast, index);
}

static void finish_sway(void *user, int piece)
{
    KzCharacter *character = ((KzCast *)user)->swaying.items[piece];
    kz_character_catch_up(character);
    kz_character_relay_sway(character);
}

/* One character may move another, so all are finished before any is shown. */
static void finish_poses(KzCast *cast, KzJobs *jobs)
{
    bool lays_out = kz_pool_count(&cast->pool) >= KZ_MAX_LANES;
    cast->swaying.count = cast->carrying.count = 0;
    for (uint32_t i = 0; i < kz_pool_slots(&cast->pool); i++) {
        KzCharacter *character = in_turn(cast, i);
        if (!character) continue;
        kz_pose_prepare(character->pose, lays_out);
        character->model->open_troupe = 0;
        if (character->is_behind || character->sway) *KZ_PUSH(cast->swaying) = character;
        if (character->attachments.count) *KZ_PUSH(cast->carrying) = character;
    }
    kz_jobs_run(cast->swaying.count >= LEAST_SWAYING ? jobs : NULL, (int)cast->swaying.count,
                finish_sway, cast);
    for (uint32_t i = 0; i < cast->carrying.count; i++)
        kz_character_carry(cast->carrying.items[i], cast->world);
}

static void join_troupe(KzCast *cast, KzCharacter *character, int width)
{
    KzModel *model = character->model;
    if (!model->open_troupe || cast->troupes.items[model->open_troupe - 1].count == width) {
        *KZ_PUSH(cast->troupes) = (KzTroupe){0};
        model->open_troupe = cast->troupes.count;
    }
    KzTroupe *troupe = &cast->troupes.items[model->open_troupe - 1];
    troupe->members[troupe->count++] = character;
}

/* Of those that have changed. Returns how many nodes they have in all. */
static int64_t form_troupes(KzCast *cast, int width)
{
    cast->troupes.count = 0;
    for (uint32_t i = 0; i < kz_pool_slots(&cast->pool); i++) {
        KzCharacter *character = in_turn(cast, i);
        if (!character || character->hidden || !character->model->data->part_count) continue;
        if (character->moved || character->shown_revision != kz_pose_revision(character->pose))
            join_troupe(cast, character, width);
    }
    int64_t nodes = 0;
    uint32_t places = 0;
    for (uint32_t i = 0; i < cast->troupes.count; i++) {
        KzTroupe *troupe = &cast->troupes.items[i];
        const KzModelData *data = troupe->members[0]->model->data;
        troupe->first_place = places;
        places += troupe->count * data->part_count;
        nodes += (int64_t)troupe->count * data->node_count;
    }
    KZ_RESIZE(cast->places, places);
    return nodes;
}

static void pose_troupes(void *user, int piece)
{
    KzCast *cast = user;
    uint64_t count = cast->troupes.count;
    for (uint64_t i = count * piece / cast->piece_count;
         i < count * (piece + 1) / cast->piece_count; i++) {
        const KzTroupe *troupe = &cast->troupes.items[i];
        if (i + 2 < count) kz_troupe_prefetch(troupe + 2, troupe + 1);
        kz_troupe_pose(troupe, cast->world, &cast->batches[piece],
                       cast->places.items + troupe->first_place);
    }
}

void kz_cast_show(KzWorld *world, void *state)
{
    KzCast *cast = state;
    const KzMachine *machine = kz_assets_machine(kz_world_assets(world));
    const KzLaneKernels *kernels = kz_pose_kernels(machine->no_avx2);
    finish_poses(cast, machine->jobs);
    bool is_much = form_troupes(cast, kernels->width) >= LEAST_NODES;
    if (!cast->troupes.count) return;
    cast->piece_count = is_much && machine->jobs ? kz_jobs_threads(machine->jobs) : 1;
    for (int i = 0; i < cast->piece_count; i++) cast->batches[i].kernels = kernels;
    kz_palettes_touch(world);
    kz_jobs_run(machine->jobs, cast->piece_count, pose_troupes, cast);
    for (uint32_t i = 0; i < cast->troupes.count; i++) {
        const KzTroupe *troupe = &cast->troupes.items[i];
        if (i + 2 < cast->troupes.count) kz_troupe_prefetch(troupe + 2, troupe + 1);
        kz_troupe_show(troupe, world, cast->places.items + troupe->first_place);
    }
}

void kz_cast_free(KzCast *cast)
{
    kz_pool_free(&cast->pool);
    KZ_FREE(cast->swaying);
    KZ_FREE(cast->carrying);
    KZ_FREE(cast->troupes);
    KZ_FREE(cast->places);
    for (int i = 0; i < KZ_MAX_THREADS; i++) kz_pose_batch_free(&cast->batches[i]);
    free(cast);
}
