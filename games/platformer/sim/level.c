#include "sim/level.h"

#include "sim/rules.h"

#include <ctype.h>
#include <string.h>

enum { MAX_THINGS = 20000, USUAL_SECONDS = 200, MAX_WARNINGS = 16 };

static const char *const CLASSES[THING_KIND_COUNT] = {
    "coin", "balloon", "acorn", "beetle", "jack",       "crate", "seesaw",
    "lift", "spikes",  "pipe",  "sign",   "checkpoint", "goal",  "start"};

typedef struct Loader {
    Level *level;
    int warnings_left;
    bool has_start;
} Loader;

typedef struct Word {
    char letters[64];
} Word;

static Word lower_case(const char *text)
{
    Word word = {""};
    for (size_t i = 0; text[i] && i + 1 < sizeof word.letters; i++)
        word.letters[i] = (char)tolower((unsigned char)text[i]);
    return word;
}

/* With no class of its own, a thing goes by the name of its layer, as in many games' maps. */
static Kind kind_of(const char *type, const KzMapLayer *layer)
{
    static const struct {
        const char *word;
        Kind kind;
    } hints[] = {{"coin", THING_COIN},    {"enem", THING_ACORN},    {"moving", THING_LIFT},
                 {"death", THING_SPIKES}, {"hazard", THING_SPIKES}, {"spike", THING_SPIKES}};
    Word own = lower_case(type), name = lower_case(layer->name);
    for (Kind kind = 0; kind < THING_KIND_COUNT; kind++)
        if (strcmp(own.letters, CLASSES[kind]) == 0) return kind;
    for (int i = 0; !*type && i < KZ_COUNT(hints); i++)
        if (strstr(name.letters, hints[i].word)) return hints[i].kind;
    return THING_KIND_COUNT;
}

Kind level_object_kind(const KzTilemap *map, int layer, const KzMapObject *object)
{
    Kind kind = kind_of(object->type, &map->layers[layer]);
    return kind == THING_KIND_COUNT && !*object->type ? kind_of(object->name, &map->layers[layer])
                                                      : kind;
}

KzRect level_cell_box(const Level *level, int layer, int x, int y)
{
    KzRect box = kz_tilemap_cell_box(level->map, x, y);
    return kz_tilemap_object_box(level->map, layer, &(KzMapObject){.box = box},
                                 level->pixels_per_metre);
}

Thing *level_spawn(Level *level, Kind kind, KzRect box)
{
    KzActorId id;
    Thing *thing = kz_actor_create(level->things, &id);
    *thing = (Thing){
        kind,         .id = id,  .home = box, .position = foot_of(box), .previous = foot_of(box),
        .facing = -1, .text = ""};
    level->coins += kind == THING_COIN;
    level->has_goal |= kind == THING_GOAL;
    return thing;
}

static void read_properties(const Level *level, Thing *thing, KzProperties properties)
{
    const float farthest = 1000, usual_rise = 3;
    float dx = kz_properties_number(properties, "dx", 0);
    thing->text = kz_properties_text(properties, "text", "");
    if (thing->kind == THING_LIFT) {
        thing->travel = glms_vec2_clamp(
            kz_vec2(dx, kz_properties_number(properties, "dy", dx != 0 ? 0 : usual_rise)),
            -farthest, farthest);
        thing->period =
            (int)(glm_clamp(kz_properties_number(properties, "seconds", 5), 1, 600) * KZ_TICK_RATE);
    }
    int to = (int)glm_clamp(kz_properties_number(properties, "to", 0), 0, 1e9f);
    for (int layer = 0; thing->kind == THING_PIPE && to && layer < level->map->layer_count; layer++)
        for (int i = 0; i < level->map->layers[layer].object_count; i++) {
            const KzMapObject *other = &level->map->layers[layer].objects[i];
            if (other->id != to) continue;
            KzRect box = kz_tilemap_object_box(level->map, layer, other, level->pixels_per_metre);
            thing->travel = kz_vec2(box.x + box.width / 2, box.y + box.height);
            thing->period = 1;
        }
}

static void add_thing(Loader *loader, Kind kind, KzRect box, KzCell cell, KzProperties properties)
{
    Level *level = loader->level;
    /* A point stands for a thing of the usual size. */
    vec2s usual = kz_vec2(kind == THING_SEESAW ? 6 : kind == THING_LIFT ? 3 : 1, 1);
    if (box.width < 0.1f || box.height < 0.1f) box = box_at(foot_of(box), usual.x, usual.y);
    if (kind == THING_START) {
        level->start = foot_of(box);
        loader->has_start = true;
    }
    if (kind == THING_START || kz_actors_count(level->things) > MAX_THINGS) return;
    Thing *thing = level_spawn(level, kind, box);
    thing->art =
        kz_properties_find(kz_tilemap_tile(level->map, cell)->properties, "model") ? 0 : cell;
    if (cell & KZ_CELL_FLIP_X) thing->facing = 1;
    read_properties(level, thing, properties);
    props_equip(level, thing);
    enemy_equip(thing);
}

static void read_cells(Loader *loader, int layer)
{
    KzTilemap *map = loader->level->map;
    for (int y = map->cells.y; y < map->cells.y + map->cells.rows; y++)
        for (int x = map->cells.x; x < map->cells.x + map->cells.columns; x++) {
            KzCell cell = kz_tilemap_cell(map, layer, x, y);
            const KzTile *tile = kz_tilemap_tile(map, cell);
            Kind kind = cell ? kind_of(tile->type, &map->layers[layer]) : THING_KIND_COUNT;
            if (kind == THING_KIND_COUNT) continue;
            add_thing(loader, kind, level_cell_box(loader->level, layer, x, y), cell,
                      tile->properties);
            if (kind != THING_SPIKES) kz_tilemap_set_cell(map, layer, x, y, 0);
        }
}

static bool is_collision(const char *type)
{
    static const char *const words[] = {"solid",      "one-way", "pass-left",
                                        "pass-right", "ladder",  "none"};
    for (int i = 0; i < KZ_COUNT(words); i++)
        if (strcmp(lower_case(type).letters, words[i]) == 0) return true;
    return false;
}

static void read_objects(Loader *loader, int index)
{
    const KzTilemap *map = loader->level->map;
    const KzMapLayer *layer = &map->layers[index];
    for (const KzMapObject *object = layer->objects;
         object && object < layer->objects + layer->object_count; object++) {
        Kind kind = level_object_kind(map, index, object);
        if (kind != THING_KIND_COUNT)
            add_thing(loader, kind,
                      kz_tilemap_object_box(map, index, object, loader->level->pixels_per_metre),
                      object->cell, object->properties);
        else if (*object->type && !is_collision(object->type) && loader->warnings_left-- > 0)
            kz_log(KZ_LOG_WARNING,
                   "%s: object %d of the layer \"%s\" is a \"%s\", which the game does not know",
                   map->path, object->id, layer->name, object->type);
    }
}

/* On the lowest floor with head room, as far left as there is one. */
static vec2s guess_start(const Level *level)
{
    const int farthest = 4096; /* Metres that are searched. */
    for (int x = 1; x < fminf(level->size.x, farthest); x++)
        for (int y = 0; y < fminf(level->size.y, farthest); y++) {
            vec2s at = kz_vec2(x + 0.5f, y + 0.5f);
            if (kz_solids_contains(level->solids, at, KZ_SOLID_FULL) ||
                kz_solids_contains(level->solids, kz_vec2(at.x, at.y + 1), KZ_SOLID_FULL))
                continue;
            KzSweep down = kz_solids_sweep(level->solids, at, glms_vec2_zero(), kz_vec2(0, -1));
            if (down.touch.found) return at;
        }
    return kz_vec2(level->size.x / 2, level->size.y);
}

static void warn_of_gaps(const Loader *loader)
{
    const KzTilemap *map = loader->level->map;
    for (int i = 0; i < map->warning_count; i++)
        kz_log(KZ_LOG_WARNING, "%s: %s", map->path, map->warnings[i]);
    if (!loader->has_start)
        kz_log(KZ_LOG_WARNING,
               "%s: no layer has an object of the class \"start\", so she starts at the left",
               map->path);
    if (!loader->level->has_goal)
        kz_log(KZ_LOG_WARNING,
               "%s: no layer has an object of the class \"goal\", so its last coin clears it",
               map->path);
}

KzSolids *level_make_solids(const Level *level, KzError *err)
{
    KzSolids *solids = kz_solids_create(&(KzSolidsDesc){level->map, level->pixels_per_metre}, err);
    for (int side = 0; solids && side < 2; side++)
        kz_solid_create(solids,
                        &(KzSolidDesc){kz_vec2(side * (level->size.x + 1) - 0.5f, 0),
                                       kz_vec2(1, 4 * level->size.y + 40)},
                        NULL);
    return solids;
}

static bool make_worlds(Level *level, KzError *err)
{
    const KzTilemap *map = level->map;
    float scale = kz_properties_number(map->properties, "pixels_per_metre", map->cell_size.y);
    level->pixels_per_metre = glm_clamp(scale, map->cell_size.y / 8, map->cell_size.y * 8);
    level->size =
        glms_vec2_divs(kz_vec2(map->bounds.width, map->bounds.height), level->pixels_per_metre);
    level->solids = level_make_solids(level, err);
    if (!level->solids) return false;
    level->physics = kz_physics2_create(
        &(KzPhysics2Desc){
            {{0, -PROP_GRAVITY}}, .map = map, .pixels_per_metre = level->pixels_per_metre},
        err);
    return level->physics != NULL;
}

bool level_load(Level *level, const KzFiles *files, const char *path, bool warns, KzError *err)
{
    *level = (Level){kz_tilemap_load(files, path, err), .things = kz_actors_create(sizeof(Thing))};
    if (!level->map || !make_worlds(level, err)) return false;
    level->hash = kz_hash_tilemap(0, level->map);
    level->time_limit =
        (int)glm_clamp(kz_properties_number(level->map->properties, "seconds", USUAL_SECONDS), 1,
                       5999) *
        KZ_TICK_RATE;
    Loader loader = {level, warns ? MAX_WARNINGS : 0};
    for (int layer = 0; layer < level->map->layer_count; layer++) {
        if (level->map->layers[layer].kind == KZ_MAP_TILE_LAYER) read_cells(&loader, layer);
        read_objects(&loader, layer);
    }
    if (kz_actors_count(level->things) > MAX_THINGS)
        return kz_error_set(err, KZ_ERROR_LIMIT, path,
                            "it has over %d coins, enemies and other things", MAX_THINGS);
    if (!loader.has_start) level->start = guess_start(level);
    if (warns) warn_of_gaps(&loader);
    return true;
}

void level_free(Level *level)
{
    kz_actors_destroy(level->things);
    kz_physics2_destroy(level->physics);
    kz_solids_destroy(level->solids);
    kz_tilemap_destroy(level->map);
    *level = (Level){0};
}
