#include "sketch.h"

#include "core/text.h"

const char *sketch_save(const char *picture, const char *objects)
{
    static const char marks[] = " #B?!^ocabjSCG";
    static const int tiles[] = {0, 1, 9, 10, 11, 16, 22, 24, 25, 26, 27, 28, 29, 30};
    int columns = (int)strcspn(picture, "|"), rows = (int)strlen(picture) / (columns + 1);
    KzString text = {0};
    kz_string_printf(
        &text,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='32' tileheight='32'>"
        "<properties><property name='seconds' type='int' value='20'/></properties>"
        "<tileset firstgid='1' source='" LEVELS_FOLDER
        "toys.tsx'/><layer name='ground' width='%d' height='%d'><data encoding='csv'>",
        columns, rows, columns, rows);
    for (const char *at = picture; *at; at++)
        if (*at != '|') kz_string_printf(&text, "%d,", tiles[strchr(marks, *at) - marks]);
    kz_string_printf(&text, "</data></layer><objectgroup name='toys'>%s</objectgroup></map>",
                     objects);
    const char *path = scratch_file("sketch.tmx", text.items, text.count);
    KZ_FREE(text);
    return path;
}

Game *sketch_play(const char *picture, const char *objects)
{
    static Game *game;
    static const char *paths[2];
    game_destroy(game);
    paths[0] = sketch_save(picture, objects);
    KzError err;
    game = game_create(NULL, paths, &err);
    assert_ok(game, err);
    game_step(game, (Input){.start = 1});
    return game;
}

void hold(Game *game, Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) game_step(game, input);
}

void hold_until(Game *game, Input input, EventKind kind)
{
    for (int i = 0; i < 30 * KZ_TICK_RATE; i++) {
        game_step(game, input);
        if (game_event(game, kind)) return;
    }
    fail_msg("event %d never came", kind);
}

typedef struct Search {
    Kind kind;
    Thing *found;
} Search;

static void consider(void *user, void *actor, KzActorId id)
{
    (void)id;
    Search *search = user;
    if (!search->found && ((Thing *)actor)->kind == search->kind) search->found = actor;
}

Thing *find_thing(const Game *game, Kind kind)
{
    Search search = {kind};
    kz_actors_each(game->level.things, consider, &search);
    return search.found;
}
