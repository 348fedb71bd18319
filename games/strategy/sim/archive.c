/* Every field of the state, listed once: to be saved, loaded or hashed. */
#include "sim/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum Mode { MODE_HASH, MODE_SAVE, MODE_LOAD } Mode;

typedef struct Archive {
    Mode mode;
    KzStore *store;
    uint64_t hash;
    const char *group; /* Of the fields that follow, with its number; or NULL. */
    int number;
    char key[64], fault[64]; /* The latter is the first field that would not load. */
} Archive;

static const float FARTHEST = 1e6f; /* No number is larger. */

static const char *key_of(Archive *archive, const char *name)
{
    if (!archive->group) return name;
    snprintf(archive->key, sizeof archive->key, "%s.%d.%s", archive->group, archive->number, name);
    return archive->key;
}

static void refuse(Archive *archive, const char *name)
{
    if (!archive->fault[0])
        snprintf(archive->fault, sizeof archive->fault, "%s", key_of(archive, name));
}

/* Returns the value, or what was loaded in its place. */
static int whole(Archive *archive, const char *name, int value, int low, int high)
{
    if (archive->mode == MODE_HASH) archive->hash = kz_hash_int(archive->hash, value);
    if (archive->mode == MODE_SAVE) kz_store_set_int(archive->store, key_of(archive, name), value);
    if (archive->mode != MODE_LOAD) return value;
    int64_t loaded = kz_store_int(archive->store, key_of(archive, name), INT64_MIN);
    if (loaded >= low && loaded <= high) return (int)loaded;
    refuse(archive, name);
    return low;
}

#define WHOLE(owner, field, low, high) \
    ((owner)->field = whole(archive, #field, (owner)->field, low, high))

static void numbers(Archive *archive, const char *name, void *floats, size_t size)
{
    int count = (int)(size / sizeof(float));
    if (archive->mode == MODE_HASH) archive->hash = kz_hash_bytes(archive->hash, floats, size);
    if (archive->mode == MODE_SAVE)
        kz_store_set_numbers(archive->store, key_of(archive, name), floats, count);
    if (archive->mode != MODE_LOAD) return;
    bool ok = kz_store_numbers(archive->store, key_of(archive, name), floats, count);
    for (int i = 0; ok && i < count; i++) ok = fabsf(((float *)floats)[i]) <= FARTHEST;
    if (!ok) refuse(archive, name);
}

#define NUMBERS(owner, field) numbers(archive, #field, &(owner)->field, sizeof((owner)->field))

static uint64_t bits(Archive *archive, const char *name, uint64_t value)
{
    char text[20];
    if (archive->mode == MODE_HASH) archive->hash = kz_hash_int(archive->hash, (int64_t)value);
    if (archive->mode == MODE_SAVE && snprintf(text, sizeof text, "%016" PRIx64, value) > 0)
        kz_store_set_text(archive->store, name, text);
    if (archive->mode != MODE_LOAD) return value;
    const char *loaded = kz_store_text(archive->store, name, "");
    if (strlen(loaded) != 16) refuse(archive, name);
    return strtoull(loaded, NULL, 16);
}

static void visit_formation(Archive *archive, KzFormation *formation)
{
    WHOLE(formation, track_count, 1, KZ_FORMATION_MAX_TRACK);
    WHOLE(formation, head, 0, kz_int_min(formation->track_count - 1, KZ_FORMATION_MAX_TRACK / 2));
    WHOLE(formation, marching, 0, 1);
    WHOLE(formation, settled, 0, 1);
    formation->desc.shape =
        whole(archive, "present_shape", formation->desc.shape, 0, KZ_FORMATION_WEDGE);
    NUMBERS(formation, goal);
    NUMBERS(formation, cost_left);
    /* Those who keep still were hashed while they moved. */
    if (archive->mode == MODE_HASH && formation->settled) return;
    numbers(archive, "track", formation->track, formation->track_count * sizeof(vec2s));
    numbers(archive, "members", formation->members, formation->count * sizeof(KzMember));
}

static void visit_unit(Archive *archive, Game *game, Unit *unit)
{
    const KzTerrain *terrain = game->scenario->terrain;
    WHOLE(unit, arm, 0, ARM_COUNT - 1);
    WHOLE(unit, rest, 0, INT32_MAX);
    if (!WHOLE(&unit->formation, count, 0, arm_size(unit->arm))) return;
    WHOLE(unit, shape, 0, SHAPE_COUNT - 1);
    WHOLE(unit, order.kind, 0, ORDER_FENCE);
    WHOLE(unit, order.target, 0,
          (unit->order.kind == ORDER_SIEGE ? game->scenario->site_count : MAX_UNITS) - 1);
    WHOLE(unit, has_plan, 0, 1);
    WHOLE(unit, is_blocked, 0, 1);
    WHOLE(unit, obstacle.x, 0, terrain->columns - 1);
    WHOLE(unit, obstacle.y, 0, terrain->rows - 1);
    WHOLE(unit, foe, NOBODY, MAX_UNITS - 1);
    WHOLE(unit, activity, 0, ACTIVITY_COUNT - 1);
    NUMBERS(unit, order.place);
    NUMBERS(unit, order.end);
    NUMBERS(unit, wounds);
    NUMBERS(unit, aim);
    visit_formation(archive, &unit->formation);
}

static void visit(Archive *archive, Game *game)
{
    game->seed = bits(archive, "seed", game->seed);
    game->random.state = bits(archive, "random", game->random.state);
    WHOLE(game, player, 0, FACTIONS - 1);
    WHOLE(game, difficulty, 0, DIFFICULTY_COUNT - 1);
    WHOLE(game, outcome, 0, OUTCOME_LOST);
    WHOLE(game, most_soldiers, 0, INT32_MAX);
    WHOLE(game, most_in_water, 0, INT32_MAX);
    WHOLE(game, fence_count, 0, MAX_FENCES);
    /* The hash is kept from beat to beat, so it leaves the ticks to its user. */
    if (archive->mode != MODE_HASH) WHOLE(game, ticks, 0, INT32_MAX / 2);
    archive->group = "castle";
    for (archive->number = 0; archive->number < game->scenario->site_count; archive->number++) {
        Castle *castle = &game->castles[archive->number];
        WHOLE(castle, faction, 0, FACTIONS - 1);
        WHOLE(castle, raising, 0, ARM_COUNT - 1);
        WHOLE(castle, seizure, 0, INT32_MAX / 2);
        WHOLE(castle, quiet, 0, INT32_MAX / 2);
        NUMBERS(castle, gates);
        NUMBERS(castle, levy);
    }
    archive->group = "fence";
    for (archive->number = 0; archive->number < game->fence_count; archive->number++) {
        Fence *fence = &game->fences[archive->number];
        WHOLE(fence, spot.x, 0, game->scenario->terrain->columns - 1);
        WHOLE(fence, spot.y, 0, game->scenario->terrain->rows - 1);
        NUMBERS(fence, strength);
        NUMBERS(fence, yaw);
    }
    archive->group = "unit";
    for (archive->number = 0; archive->number < MAX_UNITS; archive->number++)
        visit_unit(archive, game, &game->units[archive->number]);
}

uint64_t game_hash(const Game *game)
{
    Archive archive = {MODE_HASH};
    visit(&archive, (Game *)game);
    return archive.hash;
}

void game_save(const Game *game, KzStore *store)
{
    Archive archive = {MODE_SAVE, store};
    bits(&archive, "scenario", game->scenario->hash);
    visit(&archive, (Game *)game);
}

static void resume(Game *game)
{
    game_lay_grid(game);
    for (int i = 0; i < MAX_UNITS; i++) {
        Unit *unit = &game->units[i];
        KzFormation loaded = unit->formation;
        unit_dress(game, i);
        unit->formation.desc.shape = loaded.desc.shape;
        unit->formation.settled = loaded.settled;
        memcpy(unit->before, loaded.members, sizeof unit->before);
    }
    game->hash = game_hash(game);
    game_emit(game, (Event){EVENT_BEGIN});
}

bool game_load(Game *game, const KzStore *store, const char *name, KzError *err)
{
    Archive archive = {MODE_LOAD, (KzStore *)store};
    if (bits(&archive, "scenario", 0) != game->scenario->hash)
        return kz_error_set(err, KZ_ERROR_FORMAT, name,
                            archive.fault[0] ? "it holds no campaign"
                                             : "it was saved in another scenario");
    Game *loaded = calloc(1, sizeof *loaded);
    if (!loaded) return kz_error_set(err, KZ_ERROR_LIMIT, name, "out of memory");
    loaded->scenario = game->scenario;
    loaded->grid = game->grid;
    loaded->fence_revision = game->fence_revision + 1;
    visit(&archive, loaded);
    if (!archive.fault[0]) {
        *game = *loaded;
        resume(game);
    }
    free(loaded);
    return !archive.fault[0] ||
           kz_error_set(err, KZ_ERROR_FORMAT, name, "its field \"%s\" is missing or out of range",
                        archive.fault);
}
